// Keeps the dock above an on-screen keyboard, before the app runs and after.
// Android shrinks the page for it, as the viewport's meta asks. An iPhone shrinks only the visual viewport.

function watchKeyboard() {
  const leastKeyboard = 120; // pixels: more than a browser's own bars come and go by
  let width, tallest;

  const follow = () => {
    const height = visualViewport.height * visualViewport.scale; // a pinch is no keyboard
    if (width !== innerWidth) [width, tallest] = [innerWidth, 0]; // the phone has turned
    tallest = Math.max(tallest, height, html.clientHeight);
    const typing = document.activeElement?.matches("input:not([type]), textarea") ?? false;
    const open = typing && tallest - height > leastKeyboard;
    const covered = html.clientHeight - visualViewport.offsetTop - visualViewport.height;
    html.toggleAttribute("data-keyboard", open);
    html.style.setProperty("--keyboard", `${open ? Math.max(0, Math.round(covered)) : 0}px`);
    return open;
  };

  // The browser brings the field above the keyboard, but knows nothing of the dock.
  const uncover = () => {
    const dock = document.querySelector(".dock"), field = document.activeElement;
    if (!follow() || !dock || field.closest("dialog, .dock") || getComputedStyle(dock).position !== "fixed") return;
    const hidden = field.getBoundingClientRect().bottom + 8 - dock.getBoundingClientRect().top;
    if (hidden > 0) scrollBy(0, hidden);
  };

  visualViewport.addEventListener("resize", uncover);
  visualViewport.addEventListener("scroll", follow);
  document.addEventListener("focusin", uncover);
}

// Inline in the pages that no server writes, so it runs even if the boot script never comes.

document.getElementById("retry").onclick = () => location.reload();
addEventListener("DOMContentLoaded", () => {
  if (!globalThis.mouche) document.getElementById("failure").hidden = false;
});

// One page stands for every link of a static site, so its example is for the bare address alone.
if (!location.search && !location.hash) {
  const saved = document.cookie.match(/\bmouche-lang=(\w+)/)?.[1];
  const lang = [saved, ...navigator.languages].map((tag) => tag?.slice(0, 2)).find((tag) => tag === "fr" || tag === "en") ?? "fr";
  const example = document.querySelector(`body > template[lang=${lang}]`);
  if (example) {
    document.querySelector(".starting").replaceWith(example.content);
    document.documentElement.lang = lang;
    document.documentElement.removeAttribute("data-blank");
  }
}

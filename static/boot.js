// Starts the WebAssembly. The bundler puts Go's wasm_exec.js and the page's other scripts in the same scope.

const html = document.documentElement;
let crashed = false;

globalThis.goappGetenv = () => "";
globalThis.mouche = {
  // Either throws if it is blocked, and Go can only catch that in a call.
  storage: () => localStorage,
  session: () => sessionStorage,
  keys: (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)), // thousands, too slow to sift from Go
  handOver,
  reopen: (travel) => keepForReload([travel], []),
  upgrade,
};

// The app replaces the page, and a press that began on the old one would then be no tap.
async function pressEnds() {
  while (document.querySelector(".app :active")) await new Promise((done) => setTimeout(done, 50));
}

async function run() {
  const cache = await (async () => caches.open(cacheName))().catch(() => {}); // none over plain HTTP, or if blocked
  let wasm = await cache?.match(release.wasm), kept;
  if (!wasm) {
    html.toggleAttribute("data-loading", true);
    wasm = await download((done) => (document.getElementById("progress").value = done));
    kept = cache?.put(release.wasm, wasm.clone()).catch(() => {}); // where the service worker will find it
  }
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(wasm, go.importObject);
  await pressEnds();
  // go-app panics on a fragment such as #50%.
  const hash = location.hash.replace(/%(?![0-9a-f]{2})/gi, "%25");
  if (hash !== location.hash) history.replaceState(history.state, "", hash);
  const running = go.run(instance).finally(() => (crashed = true)); // the app never exits otherwise
  await kept;
  if (cache && workers) stayOffline().catch(console.warn);
  await running;
}

function showFailure(failed) {
  html.toggleAttribute("data-failed", failed);
  document.getElementById("failure").hidden = !failed;
}

async function start() {
  showFailure(false);
  await run().catch(console.error);
  document.querySelector("dialog")?.close();
  showFailure(true);
}

function boot() {
  const style = new CSSStyleSheet();
  style.replaceSync(release.style);
  document.adoptedStyleSheets = [style];
  if (!document.getElementById("failure")) document.body.insertAdjacentHTML("beforeend", release.status);
  // A download starts again in place, since a reload would lose what the server has yet to hear of.
  document.getElementById("retry").onclick = () => (crashed ? location.reload() : start());
  start();
}

watchKeyboard();
playEarly();
// A page that holds an answer paints it first. A hidden one has no frames to wait for.
if (pageRoot() && !document.hidden) requestAnimationFrame(() => setTimeout(boot));
else boot();

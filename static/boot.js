// Starts the WebAssembly and the service worker. The bundler puts Go's wasm_exec.js in the same scope.

// go-app reads every key of localStorage at start and each minute, deletes some, and panics if it is blocked.
// Go reaches JavaScript through Reflect, so this shows it an empty one. Mouche asks for the real one below.
const Reflect = Object.create(globalThis.Reflect, {
  get: { value: (object, key) => (key === "localStorage" ? {} : object[key]) },
});

const html = document.documentElement;
const workers = navigator.serviceWorker;
let registration;

globalThis.goappGetenv = () => "";
globalThis.mouche = {
  storage: () => localStorage,
  keys: (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)), // thousands, too slow to sift from Go
  upgrade() {
    if (!registration.waiting) return location.reload(); // another tab has switched already
    workers.addEventListener("controllerchange", () => location.reload());
    registration.waiting.postMessage("take over");
  },
};

function announce(news) {
  html.toggleAttribute(`data-${news}`, true);
  document.dispatchEvent(new Event("mouche"));
}

async function stayOffline() {
  registration = await workers.register("sw.js");
  const look = () => {
    if (registration.waiting && registration.active && workers.controller) announce("update-ready");
    if (workers.controller) announce("offline-ready");
  };
  const watch = () => registration.installing?.addEventListener("statechange", look);
  registration.addEventListener("updatefound", watch);
  workers.addEventListener("controllerchange", look);
  const ask = () => document.hidden || registration.update().catch(() => {}); // it fails offline
  document.addEventListener("visibilitychange", ask);
  if (registration.active) ask();
  registration.active?.postMessage("claim"); // a forced reload leaves the page without its worker
  watch();
  look();
}

async function start() {
  const style = new CSSStyleSheet();
  style.replaceSync(release.style);
  document.adoptedStyleSheets = [style];
  // go-app panics on a fragment such as #50%.
  history.replaceState(history.state, "", location.href.replace(/#.*/, (hash) => hash.replace(/%(?![0-9a-f]{2})/gi, "%25")));
  const cache = await (async () => caches.open(cacheName))().catch(() => {}); // none over plain HTTP, or if blocked
  let wasm = await cache?.match(release.wasm), kept;
  if (!wasm) {
    html.toggleAttribute("data-loading", true);
    wasm = await download((done) => (document.getElementById("progress").value = done));
    kept = cache?.put(release.wasm, wasm.clone()).catch(() => {}); // where the service worker will find it
  }
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(wasm, go.importObject);
  const running = go.run(instance);
  await kept;
  if (cache && workers) stayOffline().catch(console.warn);
  await running;
}

// Until the app runs, the odds on screen are not those of an edited form.
document.addEventListener("input", () => html.toggleAttribute("data-edited", true), { once: true });
document.getElementById("retry").addEventListener("click", () => location.reload());

// The app never exits but by a crash.
start().catch(console.error).finally(() => {
  document.querySelector("dialog")?.close();
  html.toggleAttribute("data-failed", true);
  document.getElementById("failure").hidden = false;
});

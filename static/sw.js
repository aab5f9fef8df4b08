// Keeps one release whole, and opens any link with it. A newer one waits until the user takes it.

const root = new URL("./", location).href;

async function missing() {
  const cache = await caches.open(cacheName);
  const kept = (await cache.keys()).map(({ url }) => url.slice(root.length));
  return [...release.files, release.wasm].filter((file) => !kept.includes(file));
}

async function fill() {
  const cache = await caches.open(cacheName), files = await missing();
  await cache.addAll(files.filter((file) => file !== release.wasm));
  if (files.includes(release.wasm)) await cache.put(release.wasm, await download());
}

// refill tells a page whether the release is whole, and makes it so if it can.
let filling;
async function refill(page) {
  if ((await missing()).length) {
    page.postMessage("incomplete");
    await (filling ??= fill().finally(() => (filling = undefined)));
  }
  page.postMessage("whole");
}

addEventListener("install", (event) => event.waitUntil(fill()));

addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await clients.claim();
})()));

addEventListener("message", (event) => {
  if (event.data === "claim") event.waitUntil(clients.claim());
  if (event.data === "take over") event.waitUntil(skipWaiting());
  if (event.data === "refill") event.waitUntil(refill(event.source).catch(() => {})); // it fails offline, and the page asks again
});

addEventListener("fetch", (event) => {
  const { request } = event, path = request.url.replace(/[?#].*/, "");
  const page = request.mode === "navigate" && (path === root || path === root + "index.html");
  const file = page ? release.shell : path.slice(root.length);
  if (request.method === "GET" && release.files.includes(file)) {
    event.respondWith(caches.match(file, { cacheName, ignoreVary: true }).then((kept) => {
      // A host may redirect the shell's address, and a navigation refuses a response that was redirected.
      return kept ? new Response(kept.body, kept) : fetch(request);
    }));
  }
});

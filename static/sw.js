// Keeps one release whole, and opens any link with it. A newer one waits until the user takes it.

const root = new URL("./", location).href;

addEventListener("install", (event) => event.waitUntil((async () => {
  const cache = await caches.open(cacheName);
  await cache.addAll(release.files);
  if (!(await cache.match(release.wasm))) await cache.put(release.wasm, await download());
})()));

addEventListener("activate", (event) => event.waitUntil((async () => {
  for (const name of await caches.keys()) {
    if (name.startsWith(cachePrefix) && name !== cacheName) await caches.delete(name);
  }
  await clients.claim();
})()));

addEventListener("message", (event) => event.waitUntil(event.data === "claim" ? clients.claim() : skipWaiting()));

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

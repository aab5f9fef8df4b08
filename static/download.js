// Shared by the boot script and the service worker. The bundler defines `release` above it.

// Several sites, or several copies of Mouche, may share an origin and thus its caches.
const cachePrefix = `mouche ${new URL("./", location).pathname} `;
const cacheName = cachePrefix + release.version;

// download returns the WebAssembly, whose body fails if it is cut short.
// A static site ships it packed, since its host may not compress.
async function download(progress) {
  let url = release.wasm, unpack, size = 0;
  for (const pack of release.packs ?? []) {
    try {
      unpack = new DecompressionStream(pack.format);
      url = pack.url;
      break;
    } catch {
      // This browser lacks the format.
    }
  }
  const response = await fetch(url, { priority: "low" }); // the page's own requests come first
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  const counted = new TransformStream({
    transform(chunk, out) {
      size += chunk.length;
      progress?.(size / release.size);
      out.enqueue(chunk);
    },
    async flush() {
      if (size === release.size) return;
      await fetch(url, { cache: "reload" }); // so that a retry does not get the same bytes
      throw new Error(`${url} is cut short`);
    },
  });
  const body = unpack ? response.body.pipeThrough(unpack) : response.body;
  return new Response(body.pipeThrough(counted), { headers: { "Content-Type": "application/wasm" } });
}

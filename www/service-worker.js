// Keeps one build whole, and serves it without the network.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** @type {{id: string, files: string[]}} Filled in by the build. */
const BUILD = { id: "", files: [] };
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `fourfall ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.id;

async function store() {
  const cache = await caches.open(CACHE);
  // A file in the build's own folder never changes, so the browser's copy will do.
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: file.includes(BUILD.id) ? "default" : "reload" })));
  const page = await (await cache.match("./"))?.text();
  if (!page?.includes(BUILD.id)) throw new Error("The host still serves the page of another build.");
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

// Keeps one build whole, and serves it without the network.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Filled in by the build. Its extras are kept only once they have been used: a language, and what other games need.
 * @type {{id: string, files: string[], extras: string[]}}
 */
const BUILD = { id: "", files: [], extras: [] };
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `fourfall ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.id;
const PAGE = new URL("index.html", worker.registration.scope).href;
/** Whoever has installed the page expects every game at full strength offline. */
const FOR_GAMES = /\/(books|nets)\//;
const IS_LOOPBACK = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** @param {string} file */
async function download(file) {
  // A file in the build's own folder never changes, so the browser's copy will do.
  const response = await fetch(file, { cache: file.includes(BUILD.id) ? "default" : "reload" });
  if (!response.ok) throw new Error(`The host has no ${file}.`);
  const body = await response.blob();
  if (file === "index.html" && !(await body.text()).includes(BUILD.id)) throw new Error("The host serves the page of another build.");
  // A copy, since a browser refuses a page that the worker got by a redirect.
  return new Response(body, { headers: { "content-type": response.headers.get("content-type") ?? "" } });
}

/** @param {string} file */
async function keep(file) {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(file))) await cache.put(file, await download(file));
}

/** The extras that were kept for an earlier build, by their names in this one. */
async function chosenExtras() {
  /** @type {string[]} */
  const kept = [];
  for (const name of (await ownCaches()).filter((name) => name !== CACHE)) {
    for (const { url } of await (await caches.open(name)).keys()) kept.push(url.replace(/.*\/build-[^/]+/, BUILD.id));
  }
  return BUILD.extras.filter((file) => kept.includes(file));
}

/** Stores the files that are missing, the page last: with the page there, all of the build is. */
async function store() {
  await Promise.all(BUILD.files.filter((file) => file !== "index.html").map(keep));
  await Promise.all((await chosenExtras()).map(keep));
  await keep("index.html");
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Older builds stay for as long as another tab may be running one. */
async function tidy() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(worker.registration.scope)).length > 1) return;
  const names = await ownCaches();
  // Caches are listed oldest first. A later one is an update on its way.
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

/** On a developer's machine, the next project may be served from the same port. */
async function isAnotherSite() {
  const script = await fetch(location.href, { cache: "no-store" }).catch(() => null);
  return script !== null && script.status < 500 && !(await script.text()).includes("fourfall");
}

/** @param {FetchEvent} event */
async function answerWithPage(event) {
  if (IS_LOOPBACK && (await isAnotherSite())) {
    await Promise.all([worker.registration.unregister(), ...(await ownCaches()).map((name) => caches.delete(name))]);
    return fetch(event.request);
  }
  // Another site of this origin may have deleted the cache.
  event.waitUntil(store().catch(() => {}));
  return (await caches.match(PAGE, { cacheName: CACHE })) ?? fetch(event.request);
}

/** @param {Request} request */
async function answerWithFile(request) {
  for (const cacheName of [CACHE, ...(await ownCaches())]) {
    const stored = await caches.match(request.url, { cacheName, ignoreSearch: true, ignoreVary: true });
    if (stored) return stored;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  else if (event.data === "keep all games") event.waitUntil(Promise.allSettled(BUILD.extras.filter((file) => FOR_GAMES.test(file)).map(keep)));
  else if (event.data.keep) event.waitUntil(Promise.allSettled(event.data.keep.map(keep)));
  else if (event.data === `running ${BUILD.id}`) event.waitUntil(tidy());
  else event.source?.postMessage("outdated");
});
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  if (event.request.method !== "GET" || !address.startsWith(worker.registration.scope)) return;
  const isPage = event.request.mode === "navigate" && [PAGE, worker.registration.scope].includes(address);
  event.respondWith(isPage ? answerWithPage(event) : answerWithFile(event.request));
});

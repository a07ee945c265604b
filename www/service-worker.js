// Keeps one build whole, and serves it without the network.
/* global BUILD */
import { cacheName } from "./cache-name.js";
import { download, isIntact } from "./download.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const SITE = worker.registration.scope;
const CACHE = cacheName(SITE, BUILD.id);
const PAGE = "index.html";
/** Whoever has installed the page expects every game at full strength offline. */
const FOR_GAMES = /\/(books|nets)\//;
const IS_LOOPBACK = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
const LOOPBACK_MILLIS = 2000;
const ASK_AGAIN_MILLIS = 3000;
/** Where the system posts what another app shares with this one, and how long that is held for the page. */
const SHARE_TARGET = `${SITE}shared`;
const SHARE_MILLIS = 60_000;

/** @type {FormDataEntryValue | undefined} Only in memory, since no picture is stored. */
let shared;

/**
 * The stored copy of a file, unless it is damaged.
 * @param {string} file
 */
async function intactCopy(file) {
  try {
    const stored = await caches.match(file, { cacheName: CACHE });
    if (stored && (await isIntact(await stored.clone().blob(), BUILD.hashes[file]))) return stored;
  } catch {
    // A copy that cannot be read is damaged too.
  }
  return undefined;
}

/** Hosts add to a page or shrink it, and then no hash fits. So the build has the same page as text, which they leave alone. */
async function downloadPage() {
  const text = await download(`${BUILD.id}/page.txt`, BUILD.hashes[PAGE]);
  return new Blob([text], { type: "text/html" });
}

/** @param {string} file */
async function keep(file) {
  if (await intactCopy(file)) return;
  const body = file === PAGE ? await downloadPage() : await download(file, BUILD.hashes[file]);
  const cache = await caches.open(CACHE);
  await cache.put(file, new Response(body));
}

async function ownCaches() {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(cacheName(SITE, "")));
}

/** The extras that have been kept for any build, by their names in this one. */
async function chosenExtras() {
  const kept = new Set();
  for (const name of await ownCaches()) {
    const cache = await caches.open(name);
    for (const { url } of await cache.keys()) kept.add(url.replace(/.*\/build-[^/]+/, BUILD.id));
  }
  return BUILD.extras.filter((file) => kept.has(file));
}

/** Stores the files that are missing or damaged, the page last: with the page there, all of the build is. */
async function store() {
  const files = [...BUILD.files, ...(await chosenExtras())];
  // One at a time, which leaves the connection to a worker that the player waits for.
  for (const file of files.filter((file) => file !== PAGE)) await keep(file);
  await keep(PAGE);
}

/** Older builds stay for as long as another tab may be running one. */
async function tidy() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(SITE)).length > 1) return;
  const names = await ownCaches();
  // Caches are listed oldest first. A later one is an update on its way.
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

/** @param {string} address */
async function isAnothersFile(address) {
  try {
    const response = await fetch(address, { cache: "no-store", signal: AbortSignal.timeout(LOOPBACK_MILLIS) });
    return response.status < 500 && !/fourfall/i.test(await response.text());
  } catch {
    return false;
  }
}

/** On a developer's machine, the next project may be served from the same port. One bad answer does not show that. */
async function isAnotherSite() {
  return IS_LOOPBACK && (await isAnothersFile(location.href)) && (await isAnothersFile(PAGE));
}

/** @param {Request} request */
async function answerWithPage(request) {
  if (await isAnotherSite()) {
    await Promise.all([worker.registration.unregister(), ...(await ownCaches()).map((name) => caches.delete(name))]);
    return fetch(request);
  }
  return (await intactCopy(PAGE)) ?? fetch(request);
}

/**
 * @param {Request} request
 * @param {string} file
 */
async function answerWithFile(request, file) {
  // What a script downloads, it checks itself. If that is bad, it asks again with "reload".
  const mustCheck = request.destination !== "" || request.cache === "reload";
  if (mustCheck && Object.hasOwn(BUILD.hashes, file)) return (await intactCopy(file)) ?? fetch(request);
  for (const name of [CACHE, ...(await ownCaches())]) {
    const stored = await caches.match(SITE + file, { cacheName: name, ignoreVary: true });
    if (stored) return stored;
  }
  return fetch(request);
}

/** @param {Request} request */
async function receiveShared(request) {
  const form = await request.formData().catch(() => new FormData());
  const parts = [form.get("picture"), form.get("url"), form.get("text")];
  shared = parts.find((part) => (part instanceof File ? part.size : part)) ?? undefined;
  return Response.redirect(SITE, 303);
}

/** An idle worker would be stopped, and lose it. */
async function holdShared() {
  for (let waited = 0; shared && waited < SHARE_MILLIS; waited += 500) await new Promise((done) => setTimeout(done, 500));
  shared = undefined;
}

/** It waits for no page's word, since the page may be what is broken. An open tab still finds the files of its own build. */
async function install() {
  await store();
  worker.skipWaiting();
  // Chromium puts the change off for minutes if a request wakes the old worker just as that stops. Asking again ends the wait.
  setTimeout(() => worker.skipWaiting(), ASK_AGAIN_MILLIS);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => {
  if (event.data === "keep all games") {
    event.waitUntil(Promise.allSettled(BUILD.extras.filter((file) => FOR_GAMES.test(file)).map(keep)));
  } else if (event.data === "anything shared?") {
    if (shared) event.ports[0].postMessage(shared);
    shared = undefined;
  } else if (event.data === `running ${BUILD.id}`) {
    // The copy may have been damaged since the last visit, or deleted by another site of this origin.
    event.waitUntil(Promise.allSettled([tidy(), store()]));
  } else if (String(event.data).startsWith("running ")) {
    event.source?.postMessage("outdated");
  }
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === SHARE_TARGET) {
    const answer = receiveShared(request);
    event.respondWith(answer);
    event.waitUntil(answer.then(holdShared));
  }
  if (request.method !== "GET" || !request.url.startsWith(SITE)) return;
  const file = request.url.slice(SITE.length).replace(/[?#].*/, "");
  const isPage = request.mode === "navigate" && ["", PAGE].includes(file);
  event.respondWith(isPage ? answerWithPage(request) : answerWithFile(request, file));
});

// Starts the program that the worker is named after, and says so if it cannot: the page would otherwise wait in vain.
/* global wasm_bindgen */
// The page takes a message that it cannot read for a breakdown, and an error for a failure to load.
addEventListener("unhandledrejection", () => postMessage(null));
// Asked for first, so that it downloads while its script does.
const program = fetch(`${self.name}_bg.wasm`);
importScripts(`${self.name}.js`);
// @ts-expect-error The script above defines it.
wasm_bindgen({ module_or_path: program }).catch((error) => reportError(error));

/**
 * Adds a book or a network to this build's cache, by the name that `service-worker.js` gives it. The service worker cannot do
 * that itself: on a first visit, it may not yet see the download.
 * @param {string} file
 */
async function keep(file) {
  const [, scope, build] = /^(.*\/)([^/]+)\/[^/]+$/.exec(location.href) ?? [];
  const cache = await caches.open(`fourfall ${scope} ${build}`);
  if (!(await cache.match(file))) await cache.add(file);
}

// Without a cache, it is downloaded again next time.
Object.assign(self, { keepOffline: (/** @type {string} */ file) => void keep(file).catch(() => {}) });

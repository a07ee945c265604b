// Downloads a file whole or not at all. The page, its workers and the service worker all do it this way.

/** @typedef {(response: Response) => void} Preview Is given a copy of each answer as that begins, before any check. */

/** How long nothing at all may arrive. */
export const STALL_MILLIS = 15_000;

/** Downloads may wait in line for the connection, so they share one time limit. */
let downloads = new AbortController();
let timer = 0;

function restartTimeLimit() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    downloads.abort();
    downloads = new AbortController();
  }, STALL_MILLIS);
}

/**
 * Takes whatever the host sends, however slowly, unless it stalls.
 * @param {string} address
 * @param {RequestCache} cache
 * @param {Preview} [preview]
 */
export async function receive(address, cache, preview) {
  restartTimeLimit();
  // Only with this mode and these credentials does WebKit use what the page has preloaded.
  const response = await fetch(address, { cache, signal: downloads.signal, mode: "no-cors", credentials: "include" });
  if (!response.ok || !response.body) throw new Error(`The host has no ${address}.`);
  preview?.(response.clone());
  const reader = response.body.getReader();
  const pieces = [];
  for (;;) {
    restartTimeLimit();
    const piece = await reader.read();
    if (piece.done) return new Blob(pieces, { type: response.headers.get("content-type") ?? "" });
    pieces.push(piece.value);
  }
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function dataAddressOf(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result));
    reader.readAsDataURL(file);
  });
}

/**
 * Has the browser check a file that is already here. A download with `integrity` shows nothing until its end, so
 * that a slow one could not be told from one that has stalled.
 * @param {Blob} file
 * @param {string} integrity
 */
export async function isIntact(file, integrity) {
  // A blob's address is quicker, but a service worker cannot make one.
  const isServiceWorker = "registration" in self;
  const address = isServiceWorker ? await dataAddressOf(file) : URL.createObjectURL(file);
  const response = await fetch(address, { integrity }).catch(() => null);
  if (!isServiceWorker) URL.revokeObjectURL(address);
  return response !== null;
}

/**
 * Tries twice. The second try replaces what the browser's cache has kept of a bad answer.
 * @param {string} address
 * @param {string} integrity
 * @param {Preview} [preview]
 */
export async function download(address, integrity, preview) {
  const first = await receive(address, "default", preview).catch(() => null);
  if (first && (await isIntact(first, integrity))) return first;
  const second = await receive(address, "reload", preview);
  if (await isIntact(second, integrity)) return second;
  throw new Error(`The host's ${address} is not the file of this build.`);
}

// The files of this build, as the page and its workers get them.
/* global HASHES */
import { cacheName } from "./cache-name.js";
import { download, receive } from "./download.js";

/** @param {string} name From the build's folder. */
export const addressOf = (name) => new URL(name, import.meta.url).href;

export const BUILD_ID = addressOf(".").split("/").at(-2) ?? "";
/** By address. */
const hashes = new Map(Object.entries(HASHES).map(([name, hash]) => [addressOf(name), hash]));

/**
 * @param {string} address
 * @param {import("./download.js").Preview} [preview]
 */
export async function downloadFile(address, preview) {
  const hash = hashes.get(new URL(address, location.href).href);
  if (hash) return download(address, hash, preview);
  // The list of relays has no hash, since a host may change it. So the browser's copy is never taken on trust.
  const file = await receive(address, "reload");
  if (file.type.startsWith("text/html")) throw new Error(`The host has a page in place of ${address}.`);
  return file;
}

/**
 * Compiles a program while it arrives, and hands it over once it has been checked.
 * @param {string} name
 */
export async function compileProgram(name) {
  /** @type {Promise<WebAssembly.Module | null> | undefined} */
  let compiling;
  const file = await downloadFile(addressOf(name), (response) => {
    compiling = WebAssembly.compileStreaming(response).catch(() => null);
  });
  // That fails if the host gives the file the wrong type.
  return (await compiling) ?? WebAssembly.compile(await file.arrayBuffer());
}

/**
 * Adds a language, a book or a network to the offline copy. The service worker cannot: on a first visit, it may not see the download.
 * @param {string} address
 * @param {Blob} file As `downloadFile` gave it.
 */
export async function keepFile(address, file) {
  try {
    const cache = await caches.open(cacheName(addressOf(".."), BUILD_ID));
    if (!(await cache.match(address))) await cache.put(address, new Response(file));
  } catch {
    // Without a cache, it is downloaded again next time.
  }
}

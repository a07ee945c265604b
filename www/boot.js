// Starts the page.
/* global language */
import start from "./app.js";
import { keepOffline, offerInstalling } from "./install.js";
import { fetchPreloaded, loadPart, loadWords } from "./words.js";

/** @typedef {(letter: Uint8Array | null) => void} Listener */

const RETRY_MILLIS = 2000;

let loadings = 0;
/** Joins the app and the courier, which are two programs. */
const courierLine = {
  /** @type {Listener} */
  toPage() {},
  /** @type {Listener} */
  toCourier() {},
  /** @param {Listener} hear */
  listen(hear) {
    courierLine.toCourier = hear;
  },
  /** @param {Listener} hear It gets null if the courier cannot be loaded. */
  load(hear) {
    courierLine.toPage = hear;
    const retry = loadings++ ? `?${loadings}` : "";
    import(`./online/start.js${retry}`).then((courier) => courier.start(retry)).catch(() => hear(null));
  },
};
Object.assign(globalThis, { courierLine });

/**
 * Loads the code and the words that the first move does not need, however long that takes.
 * @param {WebAssembly.Exports} program What the page's first part exports.
 */
async function loadLater(program) {
  try {
    const [code] = await Promise.all([fetch(new URL("later.wasm", import.meta.url)), loadPart("-later")]);
    await WebAssembly.instantiate(await code.arrayBuffer(), { a: program });
    document.documentElement.removeAttribute("data-cut-off");
    dispatchEvent(new Event("later"));
  } catch {
    document.documentElement.toggleAttribute("data-cut-off", true);
    setTimeout(loadLater, RETRY_MILLIS, program);
  }
}

const wantsEmbed = () => /[#?&]view=embed(&|$)/i.test(location.href);
const isEmbedded = wantsEmbed();
// An embedded game and the page with the player's store are never one document.
/** @param {Event} event */
function reloadForEmbed(event) {
  if (!isEmbedded && !wantsEmbed()) return;
  event.stopImmediatePropagation();
  if (event.type === "hashchange") location.reload();
}
for (const name of ["popstate", "hashchange"]) addEventListener(name, reloadForEmbed, { capture: true });

document.documentElement.toggleAttribute("data-embed", isEmbedded);
document.documentElement.toggleAttribute("data-booted", true);
offerInstalling();
try {
  await loadWords();
  loadLater(await start({ module_or_path: fetchPreloaded(new URL("app_bg.wasm", import.meta.url)) }));
  if (!isEmbedded) keepOffline();
} catch (error) {
  console.error(error);
  language.sayFailure();
}

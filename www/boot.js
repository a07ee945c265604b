// Starts the page.
import start from "./app.js";
import { keepOffline, offerInstalling } from "./install.js";
import { loadLaterWords, loadWords } from "./words.js";

/** @typedef {(letter: Uint8Array | null) => void} Listener */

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

document.documentElement.toggleAttribute("data-booted", true);
offerInstalling();
try {
  await loadWords();
  await start();
  loadLaterWords();
  keepOffline();
} catch (error) {
  console.error(error);
  const alert = document.getElementById("alert");
  alert?.replaceChildren(alert.dataset.failure ?? "");
  document.getElementById("status-now")?.replaceChildren();
}

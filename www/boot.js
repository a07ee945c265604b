// Starts the page.
import start from "./app.js";
import { keepAwake } from "./awake.js";
import { wantsEmbed } from "./embed.js";
import { addressOf, compileProgram, downloadFile } from "./files.js";
import { keepOffline, offerInstalling } from "./install.js";
import { readClipboard, readPicture, takeShared } from "./pictures.js";
import { offerVoice } from "./voice.js";
import { loadWords } from "./words.js";

/** Gets the small worker into the browser's cache. The worker itself reports what it cannot load. */
function prefetchWorker() {
  for (const name of ["worker-loader.js", "worker_bg.wasm"]) {
    fetch(addressOf(name)).then((response) => response.blob()).catch(() => {});
  }
}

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
// This event and "start-failed" are for `rescue.js`.
dispatchEvent(new Event("booted"));
Object.assign(globalThis, { downloadFile, keepAwake, readClipboard, readPicture, takeShared });
offerInstalling();
if (!isEmbedded) offerVoice();
// The offline copy is a large download, which would delay the computer's first reply. An embedded page starts no worker.
addEventListener("worker-started", keepOffline, { once: true });
try {
  if (!document.documentElement.hasAttribute("data-whole")) throw new Error("The page was cut short.");
  const [program] = await Promise.all([compileProgram("app_bg.wasm"), loadWords()]);
  // The connection is now idle while the program starts.
  if (!isEmbedded && !navigator.serviceWorker?.controller) prefetchWorker();
  await start({ module_or_path: program });
} catch (error) {
  console.error(error);
  dispatchEvent(new Event("start-failed"));
}

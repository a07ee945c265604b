// Starts the page.
/* global language */
import start from "./app.js";
import { keepOffline, offerInstalling } from "./install.js";
import { fetchPreloaded, loadWords } from "./words.js";

/** Gets the small worker into the browser's cache. The worker itself reports what it cannot load. */
function prefetchWorker() {
  for (const file of ["worker-loader.js", "worker.js", "worker_bg.wasm"]) {
    fetch(new URL(file, import.meta.url)).then((response) => response.blob()).catch(() => {});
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
// The offline copy is a large download, which would delay the computer's first reply. An embedded page starts no worker.
addEventListener("worker-started", keepOffline, { once: true });
try {
  await loadWords();
  const response = await fetchPreloaded(new URL("app_bg.wasm", import.meta.url));
  // If the host gives it the wrong type, `start` compiles it in a slower way.
  const program = await WebAssembly.compileStreaming(response.clone()).catch(() => response);
  // The connection is now idle while the program starts.
  if (!isEmbedded && !navigator.serviceWorker?.controller) prefetchWorker();
  await start({ module_or_path: program });
} catch (error) {
  console.error(error);
  language.sayFailure();
  // An update may mend a stored copy. Without one, a build that does not start is not worth storing.
  if (!isEmbedded && navigator.serviceWorker?.controller) keepOffline();
}

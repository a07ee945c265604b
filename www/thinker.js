// Starts the worker's program, and says so if it cannot: the page would otherwise wait in vain.
/* global wasm_bindgen */
// The page takes a message that it cannot read for a breakdown, and an error for a failure to load.
addEventListener("unhandledrejection", () => postMessage(null));
importScripts("worker.js");
// @ts-expect-error The script above defines it.
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch((error) => reportError(error));

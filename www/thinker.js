// Starts the worker's program, and says so if it cannot: the page would otherwise wait in vain.
/* global wasm_bindgen */
addEventListener("unhandledrejection", () => postMessage({ Failed: "it broke down" }));
importScripts("worker.js");
// @ts-expect-error The script above defines it.
wasm_bindgen({ module_or_path: "worker_bg.wasm" }).catch(() => postMessage({ Failed: "it could not be loaded" }));

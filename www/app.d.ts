/** The app's glue, which wasm-bindgen writes. */
export default function start(): Promise<WebAssembly.Exports>;

/** The app's glue, which wasm-bindgen writes. */
export default function start(source: { module_or_path: Promise<Response> }): Promise<WebAssembly.Exports>;

/** The app's glue, which wasm-bindgen writes. */
export default function start(source: { module_or_path: WebAssembly.Module | Response }): Promise<WebAssembly.Exports>;

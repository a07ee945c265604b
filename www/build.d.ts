// What the build gives the scripts.

/** A program's glue, which wasm-bindgen writes: `app.js`, `worker.js`, `solver.js` and `reader.js`. */
declare module "*/app.js" {
  export default function start(source: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
}
declare module "*/worker.js" {
  export default function start(source: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
}
declare module "*/solver.js" {
  export default function start(source: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
}
declare module "*/reader.js" {
  export default function start(source: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
  export function readPixels(width: number, height: number, rgba: Uint8Array, outline: Float32Array): [object, ImageData] | undefined;
}

/** What the page asks of the picture reader's worker, and its answer. */
type PictureRequest = { source: Blob | ImageBitmap; outline: Float32Array; workingPixels: number };
type PictureAnswer = { problem: string } | { whole: Blob; flat?: Blob; reading?: object };

/** The hash of each file that the page or a worker downloads, by its name from the build's folder. */
declare const HASHES: Record<string, string>;

/** The text of `failure.css`. */
declare const FAILURE_STYLES: string;

/**
 * The offline copy, by addresses from the page's folder. Extras are kept only once they have been used: a language, the
 * picture reader, and what other games need.
 */
declare const BUILD: { id: string; files: string[]; extras: string[]; hashes: Record<string, string> };

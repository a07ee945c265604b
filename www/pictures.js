// Hands a picture to the reader's worker, which is downloaded only now.
import { addressOf, downloadFile, keepFile } from "./files.js";

/** A diagram has no pixels of its own. */
const DIAGRAM_PIXELS = 1000;

/** Counts the pictures, so that an earlier one which takes longer leaves what is shown alone. */
let latest = 0;
/** @type {string[]} The addresses of what is shown of the last picture. */
let shown = [];

/**
 * Its size is known once it has loaded, and it is not decoded until it is drawn.
 * @param {Blob} file
 * @returns {Promise<HTMLImageElement | null>}
 */
function opened(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  const loading = new Promise((done) => {
    image.onload = () => done(image);
    image.onerror = () => done(null);
  });
  return loading.finally(() => URL.revokeObjectURL(image.src));
}

/**
 * A worker cannot draw an SVG.
 * @param {HTMLImageElement} image
 */
function drawn(image) {
  const scale = DIAGRAM_PIXELS / Math.max(image.width, image.height);
  return createImageBitmap(image, { resizeWidth: Math.ceil(image.width * scale), resizeHeight: Math.ceil(image.height * scale) });
}

/**
 * A worker for each picture, so that its memory is given back.
 * @param {PictureRequest} request
 * @returns {Promise<PictureAnswer>}
 */
async function ask(request) {
  const script = addressOf("reader-worker.js");
  await keepFile(script, await downloadFile(script));
  const worker = new Worker(script);
  worker.postMessage(request);
  const answer = new Promise((done, failed) => {
    worker.onmessage = done;
    worker.onerror = failed;
  });
  return (await answer.finally(() => worker.terminate())).data;
}

/**
 * Gives a `Result<Sight, PictureProblem>` of `src/app/message.rs`.
 * @param {Blob} file
 * @param {Float32Array} outline
 * @param {number} mostPixels
 * @param {number} workingPixels
 */
export async function readPicture(file, outline, mostPixels, workingPixels) {
  const own = ++latest;
  const image = await opened(file);
  if (!image) return { Err: "NoPicture" };
  if (image.width * image.height > mostPixels) return { Err: "TooLarge" };
  const source = file.type === "image/svg+xml" ? await drawn(image) : file;
  const answer = await ask({ source, outline, workingPixels }).catch(() => ({ problem: "NotLoaded" }));
  if ("problem" in answer) return { Err: answer.problem };
  if (own !== latest) return { Err: "Failed" };
  for (const address of shown) URL.revokeObjectURL(address);
  shown = [answer.whole, answer.flat ?? answer.whole].map((picture) => URL.createObjectURL(picture));
  return { Ok: { whole: shown[0], flat: shown[1], reading: answer.reading } };
}

/** @returns {Promise<Blob | string>} A picture if there is one, and else the text. */
export async function readClipboard() {
  const items = await navigator.clipboard.read();
  for (const wanted of ["image/", "text/plain"]) {
    for (const item of items) {
      const type = item.types.find((type) => type.startsWith(wanted));
      if (type) return wanted === "image/" ? item.getType(type) : (await item.getType(type)).text();
    }
  }
  return "";
}

/**
 * Asks the service worker for what another app has shared with this one.
 * @param {(shared: Blob | string) => void} take
 */
export function takeShared(take) {
  const channel = new MessageChannel();
  channel.port1.onmessage = (event) => take(event.data);
  navigator.serviceWorker?.controller?.postMessage("anything shared?", [channel.port2]);
}

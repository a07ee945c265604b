// Reads the board in one picture. The picture goes nowhere else.
import { addressOf, downloadFile, keepFile } from "./files.js";
import start, { readPixels } from "./reader.js";

/** The longer side of the copy on which the player marks the corners. */
const PREVIEW_PIXELS = 900;

async function load() {
  const address = addressOf("reader_bg.wasm");
  const file = await downloadFile(address);
  await start({ module_or_path: await WebAssembly.compile(await file.arrayBuffer()) });
  // The page ends this worker as soon as it has answered.
  await keepFile(address, file);
}

/**
 * On white, as a viewer shows what is transparent.
 * @param {ImageBitmap | OffscreenCanvas} picture
 * @param {number} scale
 */
function shrunk(picture, scale) {
  const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "medium";
  pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return pen;
}

/** @param {OffscreenCanvas} canvas */
const encoded = (canvas) => canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 });

/**
 * @param {PictureRequest} request
 * @returns {Promise<PictureAnswer>}
 */
async function read({ source, outline, workingPixels }) {
  const decoding = createImageBitmap(source).catch(() => null);
  const loading = load().then(() => true, () => false);
  const [picture, isLoaded] = await Promise.all([decoding, loading]);
  if (!picture) return { problem: "NoPicture" };
  if (!isLoaded) return { problem: "NotLoaded" };
  const pen = shrunk(picture, Math.min(1, Math.sqrt(workingPixels / (picture.width * picture.height))));
  const { width, height } = pen.canvas;
  const found = readPixels(width, height, new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer), outline);
  const whole = await encoded(shrunk(pen.canvas, Math.min(1, PREVIEW_PIXELS / Math.max(width, height))).canvas);
  if (!found) return { whole };
  const [reading, flat] = found;
  return { whole, reading, flat: await encoded(shrunk(await createImageBitmap(flat), 1).canvas) };
}

addEventListener("message", async (event) => postMessage(await read(event.data).catch(() => ({ problem: "Failed" }))));

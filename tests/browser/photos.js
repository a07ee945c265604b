// Photos of a toy, drawn by the browser.

/** Runs in the page. The toy leans a little, and with `isTurned` the whole picture lies on its left side, as a phone stores it. */
async function draw({ rows, colours, width, height, isTurned, grain }) {
  const canvas = new OffscreenCanvas(isTurned ? height : width, isTurned ? width : height);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (isTurned) pen.setTransform(0, -1, 1, 0, 0, width);
  const wall = pen.createLinearGradient(0, 0, width, height);
  wall.addColorStop(0, "#d8d2c4");
  wall.addColorStop(1, "#7a6a58");
  pen.fillStyle = wall;
  pen.fillRect(0, 0, width, height);
  const cell = Math.min(width, height) / 11;
  pen.transform(cell, cell * 0.08, -cell * 0.04, cell, width / 2 - cell * 3.4, height / 2 - cell * 3.2);
  const frame = new Path2D();
  if (rows.length) frame.rect(-0.3, -0.3, rows[0].length + 0.6, rows.length + 0.6);
  rows.forEach((row, y) => [...row].forEach((disc, x) => {
    const hole = new Path2D();
    hole.arc(x + 0.5, y + 0.5, 0.38, 0, 7);
    frame.addPath(hole);
    pen.fillStyle = colours[disc - 1] ?? "transparent";
    pen.fill(hole);
  }));
  pen.fillStyle = "#1c48b0";
  pen.fill(frame, "evenodd");
  if (grain) {
    const image = pen.getImageData(0, 0, canvas.width, canvas.height);
    for (let at = 0; at < image.data.length; at++) image.data[at] += at % 4 === 3 ? 0 : (Math.random() - 0.5) * grain;
    pen.putImageData(image, 0, 0);
  }
  const reader = new FileReader();
  reader.readAsDataURL(await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 }));
  await new Promise((done) => (reader.onload = done));
  return reader.result.split(",")[1];
}

/** An EXIF block that says only: turn this a quarter clockwise. */
const TURN = Buffer.from("ffe100224578696600004d4d002a000000080001011200030000000100060000" + "00000000", "hex");

/** `rows` are the lowest of six, from the top. The result is for `setInputFiles`. */
export async function photoOf(page, rows, options = {}) {
  const all = rows.length ? [...Array(6 - rows.length).fill("0000000"), ...rows] : [];
  const jpeg = Buffer.from(await page.evaluate(draw, { rows: all, colours: ["#d82420", "#f0c818"], width: 800, height: 600, ...options }), "base64");
  const buffer = options.isTurned ? Buffer.concat([jpeg.subarray(0, 2), TURN, jpeg.subarray(2)]) : jpeg;
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer };
}

// Reading pictures in the page.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import { photoOf } from "../photos.js";
import { newPlayer, spread } from "./harness.js";

/** The rows that the page's reader finds, with either colour first, and whether it has a doubt. */
function read(page, bytes, type) {
  return page.evaluate(async ([base64, type]) => {
    const file = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], { type });
    const reading = (await window.readPicture(file, new Float32Array(), 110e6, 1.2e6)).Ok?.reading;
    if (!reading) return { boards: [], isDoubtful: false };
    const digits = (order) => reading.board.cells.map((cell, index) => (index && index % reading.board.width === 0 ? " " : "") + order.indexOf(cell)).join("");
    return { boards: [digits(["Empty", "First", "Second"]), digits(["Empty", "Second", "First"])], isDoubtful: reading.is_size_doubtful || reading.doubts.cells.includes(true) };
  }, [bytes.toString("base64"), type]);
}

function tally(counts, kind, name, reading, rows) {
  const count = (counts[kind] ??= { all: 0, right: 0, "right with a doubt": 0, "wrong without a doubt": 0 });
  const isRight = rows.length ? reading.boards.includes(rows.join(" ")) : !reading.boards.length;
  count.all++;
  if (isRight) count.right++;
  if (isRight && reading.isDoubtful) count["right with a doubt"]++;
  if (!isRight && reading.boards.length && !reading.isDoubtful) count["wrong without a doubt"]++;
  if (!isRight) console.log(`  ${name}: ${reading.boards[0] ?? "no board"}`);
}

/** A seeded game, which stops at its first line. */
function randomGame(random, width, height) {
  const columns = Array.from({ length: width }, () => []);
  const moves = [];
  const length = Math.floor(random() * width * height);
  for (let isWon = false; moves.length < length && !isWon; ) {
    const x = Math.floor(random() * width);
    if (columns[x].length === height) continue;
    const y = columns[x].push((moves.length % 2) + 1) - 1;
    moves.push(x + 1);
    const run = (across, up) => [1, 2, 3, 4].findIndex((step) => columns[x + step * across]?.[y + step * up] !== columns[x][y]);
    isWon = [[1, 0], [0, 1], [1, 1], [1, -1]].some(([across, up]) => run(across, up) + run(-across, -up) >= 3);
  }
  const rows = Array.from({ length: height }, (_, row) => columns.map((discs) => discs[height - 1 - row] ?? 0).join(""));
  return { link: `size=${width}x${height}&pos=${moves.join(width > 9 ? "-" : "")}`, rows };
}

/** FOURFALL_KEEP names a folder for the pictures, with their boards in `labels.jsonl`. */
function keep(name, bytes, rows) {
  const folder = process.env.FOURFALL_KEEP;
  if (!folder) return;
  fs.writeFileSync(path.join(folder, name), bytes);
  fs.appendFileSync(path.join(folder, "labels.jsonl"), `${JSON.stringify({ file: name, rows })}\n`);
}

async function ownPictures() {
  let seed = 20_000;
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const any = (choices) => choices[Math.floor(random() * choices.length)];
  const player = await newPlayer();
  const { page } = player;
  const counts = {};
  for (let number = 0; number < 200; number++) {
    const { link, rows } = randomGame(random, ...(number % 5 ? [7, 6] : any([[5, 4], [6, 5], [8, 7], [9, 7], [10, 10], [6, 7]])));
    await page.setViewportSize(any([{ width: 390, height: 664 }, { width: 1280, height: 720 }, { width: 768, height: 950 }]));
    await page.emulateMedia({ colorScheme: number % 2 ? "dark" : "light", reducedMotion: "reduce" });
    await player.open(`#${link}&colours=${any(["red,yellow", "red,yellow", "yellow,red", "green,purple", "orange,blue", "pink,brown", "black,white"])}`);
    await player.press("Settings");
    await player.choose(["Blue", "Wood", "Slate"][number % 3]);
    await player.press("Close", "Share");
    await player.dialog.getByText("Diagram, and code").evaluate((summary) => (summary.parentElement.open = true));
    await page.getByLabel("Black and white").setChecked(number % 4 < 2);
    await page.locator("#move-numbers").setChecked(number % 8 < 2);
    const [download] = await Promise.all([page.waitForEvent("download"), player.dialog.locator("details [name=picture]").click()]);
    await player.press("Close");
    await page.mouse.move(0, 0);
    for (const [kind, bytes] of [["screenshot", await page.screenshot()], ["diagram", fs.readFileSync(await download.path())]]) {
      keep(`${kind}-${number}.png`, bytes, rows);
      tally(counts, kind, `${kind} ${number}, ${link}`, await read(page, bytes, "image/png"), rows);
    }
  }
  console.table(counts);
}

/** FOURFALL_PICTURES names a folder whose `labels.jsonl` has each picture's `file`, `kind` and `rows`. */
async function labelledPictures() {
  const folder = process.env.FOURFALL_PICTURES;
  if (!folder) return;
  const { page } = await newPlayer();
  const counts = {};
  for (const line of fs.readFileSync(path.join(folder, "labels.jsonl"), "utf8").trim().split("\n")) {
    const { file, kind, rows } = JSON.parse(line);
    tally(counts, kind, file, await read(page, fs.readFileSync(path.join(folder, file)), ""), rows);
  }
  console.table(counts);
}

/** Chromium slows only the page, and not a worker. So the bound for a slow phone is four times the time at full speed. */
async function largePhoto() {
  const player = await newPlayer();
  const { page } = player;
  const photo = await photoOf(page, ["0002000", "0011200"], { width: 3024, height: 4032, isTurned: true, grain: 30 });
  // Playwright would unpack a buffer on the page's own thread.
  const file = path.join(fs.mkdtempSync(path.join(os.tmpdir(), "fourfall-")), photo.name);
  fs.writeFileSync(file, photo.buffer);
  await player.press("Help in a real game");
  await page.evaluate(() => {
    addEventListener("input", () => (window.begun = performance.now()), true);
    document.getElementById("photo").addEventListener("load", () => window.read(performance.now() - window.begun));
  });
  for (const rate of [1, 4]) {
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
    await player.longTasks();
    const millis = [];
    for (let run = 0; run < 7; run++) {
      await page.evaluate(() => void (window.reading = new Promise((done) => (window.read = done))));
      await player.choosePicture(file);
      millis.push(await page.evaluate(() => window.reading));
    }
    console.log(`12 megapixels, ${(photo.buffer.length / 1e6).toFixed(1)} MB, the page slowed ${rate} times: ${spread(millis)}. ${await player.status.textContent()}`);
    console.log(`  Long tasks: ${await player.longTasks()}`);
  }
  fs.rmSync(path.dirname(file), { recursive: true });
}

export const PICTURES = { ownPictures, labelledPictures, largePhoto };

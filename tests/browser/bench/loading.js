// What is downloaded, and how soon the page starts.
import fs from "node:fs";
import path from "node:path";
import zlib from "node:zlib";

import { readCatalogues } from "../../../scripts/catalogues.mjs";
import { Player, expect } from "../player.js";
import { DIST, SlowLine } from "../server.js";
import { browser, site, spread, sum } from "./harness.js";

const RUNS = Number(process.env.RUNS ?? 10);
const MOMENTS = { board: "a board is seen", disc: "a disc drops", answer: "Pip has answered" };

const read = (file) => fs.readFileSync(path.join(DIST, file));
const kilobytes = (files) => (sum(files.map((file) => zlib.gzipSync(read(file), { level: 9 }).length)) / 1000).toFixed(1);

/** Runs in the page: drops a disc at the first possible moment, and notes the times of MOMENTS. */
async function playAtOnce() {
  /** The end of the first frame in which something holds. */
  async function when(holds) {
    do await new Promise(requestAnimationFrame);
    while (!holds());
    await new Promise((drawn) => setTimeout(drawn));
    return performance.now();
  }
  const isShown = (selector) => document.querySelector(selector)?.offsetWidth > 0;
  const moves = () => document.querySelectorAll("#moves li").length;
  const board = await when(() => isShown(".empty-board") || isShown("#board[width]"));
  await when(() => document.querySelector("#columns [data-state=open]"));
  const before = moves();
  document.querySelector("#columns [data-state=open]").click();
  const disc = await when(() => moves() > before);
  const answer = await when(() => moves() > before + 1);
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  return { board: Math.max(board, paint.startTime), disc, answer };
}

/** Chromium slows only the page's own thread, and not its workers. */
async function timeSlowVisit({ page, url }) {
  // Opening a tab keeps the browser itself busy for a while.
  await page.waitForTimeout(1500);
  const inspector = await page.context().newCDPSession(page);
  await inspector.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(`window.times = (${playAtOnce})()`);
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate(() => window.times);
  await inspector.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return times;
}

export const LOADING = {
  size() {
    const build = JSON.parse(/const BUILD = (.*);/.exec(read("service-worker.js"))[1]);
    const inBuild = (...names) => names.map((name) => `${build.id}/${name}`);
    const page = ["index.html", ...inBuild("boot.js", "app_bg.wasm")];
    for (const { code } of readCatalogues()) {
      const words = inBuild(`words/${code}.txt`);
      console.log(`${code}, gzip: ${kilobytes([...page, ...words])} KB before the first move, ${kilobytes([...build.files, ...words])} KB kept for offline use`);
    }
    const files = fs.readdirSync(DIST, { recursive: true }).filter((file) => fs.statSync(path.join(DIST, file)).isFile());
    const parts = { "the page's program": /app_bg/, "the small worker": /worker(_bg|-loader)/, "the solver": /solver/, "the picture reader": /reader/, book: /book\.bin/, "the deep book": /books.7x6/, "other books": /books.(?!7x6)/, networks: /nets/, site: /./ };
    const sizeOf = (pattern) => kilobytes(files.filter((file) => pattern.test(file)));
    console.log(`gzip: ${Object.entries(parts).map(([name, pattern]) => `${name} ${sizeOf(pattern)} KB`).join(", ")}`);
  },

  async visits() {
    site.line = new SlowLine({ bitsPerSecond: 1.6e6, latencyMillis: 150 });
    for (const locale of ["en", "ru"]) {
      const visits = { first: [], later: [] };
      for (let run = 0; run < RUNS; run++) {
        const context = await browser.newContext({ locale, viewport: { width: 390, height: 844 } });
        for (const times of Object.values(visits)) {
          // On 127.0.0.1 the service worker asks the host before each visit, as it does nowhere else.
          const player = new Player(await context.newPage(), site.url.replace("127.0.0.1", "site.localhost"));
          times.push(await timeSlowVisit(player));
          if (locale === "en") await expect(player.status).toContainText("Pip");
          await player.keptOffline();
          await player.page.close();
        }
        await context.close();
      }
      for (const [visit, times] of Object.entries(visits)) {
        for (const [moment, words] of Object.entries(MOMENTS)) console.log(`${locale}, a ${visit} visit, ${words}: ${spread(times.map((time) => time[moment]))}`);
      }
    }
    site.line = null;
  },
};

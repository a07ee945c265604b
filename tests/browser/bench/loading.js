// What is downloaded, and how soon the page starts.
import fs from "node:fs";
import path from "node:path";

import { readCatalogues } from "../../../scripts/catalogues.mjs";
import { firstFiles, gzipKilobytes, keptFiles, totalKilobytes } from "../../../scripts/first-download.mjs";
import { Player } from "../player.js";
import { DIST } from "../server.js";
import { browser, site, spread, sum } from "./harness.js";

/** On a slow phone with a slow connection: the time until the board has been drawn with columns that take a disc. */
async function timeSlowVisit({ page, url }) {
  // Opening a tab keeps the browser itself busy for a while.
  await page.waitForTimeout(1500);
  const inspector = await page.context().newCDPSession(page);
  await inspector.send("Network.enable");
  await inspector.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 });
  await inspector.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    window.playable = new Promise((done) => {
      const look = () => (document.querySelector("#columns [data-state=open]") ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look));
      look();
    });
  });
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => window.playable);
}

export const LOADING = {
  size() {
    const files = fs.readdirSync(DIST, { recursive: true }).filter((file) => fs.statSync(path.join(DIST, file)).isFile());
    const kilobytes = (pattern) => sum(files.filter((file) => pattern.test(file)).map((file) => gzipKilobytes(path.join(DIST, file)))).toFixed(1);
    for (const { code } of readCatalogues()) {
      const [first, kept] = [firstFiles, keptFiles].map((list) => totalKilobytes(DIST, list(DIST, code)).toFixed(1));
      console.log(`${code}, gzip: ${first} KB before the first move, ${kept} KB kept for offline use`);
    }
    console.log(`gzip: book ${kilobytes(/book.bin/)} KB, other books ${kilobytes(/books/)} KB, worker ${kilobytes(/worker_bg/)} KB, site ${kilobytes(/./)} KB`);
  },

  async visits() {
    site.habit = "compresses";
    for (const locale of ["en", "ru"]) {
      const times = { first: [], later: [] };
      for (let run = 0; run < 10; run++) {
        const context = await browser.newContext({ locale, viewport: { width: 390, height: 844 } });
        for (const visit of ["first", "later"]) {
          const player = new Player(await context.newPage(), site.url);
          times[visit].push(await timeSlowVisit(player));
          await player.keptOffline();
          await player.page.waitForTimeout(1000);
          await player.page.close();
        }
        await context.close();
      }
      console.log(`${locale}, until a disc can be dropped: a first visit ${spread(times.first)}; a later one ${spread(times.later)}`);
    }
    site.habit = "";
  },
};

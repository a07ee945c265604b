// The browser and the site that every part measures, and the instruments that they share.
import fs from "node:fs";

import { chromium } from "@playwright/test";

import { CHROMIUM } from "../browsers.js";
import { Player } from "../player.js";
import { serve } from "../server.js";

export const site = await serve();
export const browser = await chromium.launch({ executablePath: CHROMIUM });

export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export function spread(millis) {
  const sorted = millis.toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1].toFixed(1)} ms, worst ${sorted.at(-1).toFixed(0)} ms, of ${sorted.length}`;
}

/** A page that notes its long tasks, and exposes `ask(game, task)` on workers of its own. */
export async function newPlayer(link = "") {
  const page = await (await browser.newContext({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" })).newPage();
  await page.addInitScript(() => {
    window.longTasks = [];
    new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map((task) => Math.round(task.duration)))).observe({ type: "longtask" });
    const workers = {};
    window.ask = async (game, task) => {
      // As `Task::worker` chooses.
      const name = task.Move && task.Move.opponent !== "unyielding" ? "worker" : "solver";
      if (!workers[name]) {
        workers[name] = new Worker(new URL("worker-loader.js", document.getElementById("boot").src), { name });
        await new Promise((ready) => (workers[name].onmessage = () => setTimeout(ready, 500)));
      }
      const id = (window.asked = (window.asked ?? 0) + 1);
      const start = performance.now();
      workers[name].postMessage({ Request: { id, game, task } });
      return new Promise((done, fail) => {
        workers[name].onmessage = ({ data: { Reply: reply } }) => {
          if (!reply) return fail(new Error(`The worker failed on ${game.slice(0, 80)}`));
          if (reply.id === id && (reply.is_final || reply.answer.Analysis?.is_complete)) done({ ...reply.answer, millis: performance.now() - start });
        };
      });
    };
  });
  const player = await new Player(page, site.url).open(link);
  player.ask = (game, task) => page.evaluate(([game, task]) => window.ask(game, task), [game, task]);
  player.longTasks = async () => (await page.evaluate(() => window.longTasks.splice(0))).join(", ") || "none";
  return player;
}

/** The renderer's private memory, the workers' included. Linux only. */
export async function megabytes() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const anonymous = ({ id }) => Number(/RssAnon:\s+(\d+)/.exec(fs.readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  // Chromium draws its own toolbar in a renderer too.
  const isPage = ({ id, type }) => type === "renderer" && !fs.readFileSync(`/proc/${id}/cmdline`, "utf8").includes("top-chrome");
  return Math.round(Math.max(...processInfo.filter(isPage).map(anonymous)) / 1024);
}

// The page's figures, in Chromium: node bench.js [part ...]. Each part is a function of PARTS.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

import { chromium } from "@playwright/test";

import { readCatalogues } from "../../scripts/catalogues.mjs";
import { firstFiles, gzipKilobytes, keptFiles, totalKilobytes } from "../../scripts/first-download.mjs";
import { CHROMIUM } from "./browsers.js";
import { monkey, seeded } from "./monkey.js";
import { Player } from "./player.js";
import { practice } from "./practice.js";
import { Friend, Relay } from "./relays.js";
import { DIST, serve } from "./server.js";

const site = await serve();
const browser = await chromium.launch({ executablePath: CHROMIUM });
const FOURFALL = path.join(import.meta.dirname, "../../target/release/fourfall");
const native = (input, ...args) => execFileSync(FOURFALL, [...args, "--json"], { input, encoding: "utf8", maxBuffer: 1 << 28 }).trim().split("\n").map((line) => JSON.parse(line));
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function spread(millis) {
  const sorted = millis.toSorted((a, b) => a - b);
  return `median ${sorted[sorted.length >> 1].toFixed(1)} ms, worst ${sorted.at(-1).toFixed(0)} ms, of ${sorted.length}`;
}

/** A page that notes its long tasks, and exposes `ask(game, task)` on a worker of its own. */
async function newPlayer(link = "") {
  const page = await (await browser.newContext({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" })).newPage();
  await page.addInitScript(() => {
    window.longTasks = [];
    new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map((task) => Math.round(task.duration)))).observe({ type: "longtask" });
    window.ask = async (game, task) => {
      if (!window.thinker) {
        window.thinker = new Worker(document.getElementById("boot").src.replace("boot.js", "thinker.js"));
        await new Promise((ready) => (window.thinker.onmessage = () => setTimeout(ready, 500)));
      }
      const [id, start] = [(window.asked = (window.asked ?? 0) + 1), performance.now()];
      window.thinker.postMessage({ Request: { id, game, task } });
      return new Promise((done, fail) => {
        window.thinker.onmessage = ({ data: { Reply: reply } }) => {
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

/** The renderer's private memory, the worker's included. Linux only. */
async function megabytes() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const anonymous = ({ id }) => Number(/RssAnon:\s+(\d+)/.exec(fs.readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  return Math.round(Math.max(...processInfo.filter((process) => process.type === "renderer").map(anonymous)) / 1024);
}

/** Unfinished 7x6 games of the given lengths. Every second one is random, and the others are Medium's play. */
function positions(lengths, seed) {
  const random = seeded(seed);
  const games = lengths.map(() => "pos=");
  for (let ply = 0; ply < Math.max(...lengths); ply++) {
    const played = native(games.join("\n"), "move", "--level", "medium", "--seed", String(random(1e6)));
    const next = games.map((game, index) => (ply >= lengths[index] ? game : game + (index % 2 && ply > 1 ? played[index].move : 1 + random(7))));
    // A move that ends the game or overfills a column is tried again elsewhere.
    const options = next.flatMap((game, index) => [game, ...[1, 2, 3, 4, 5, 6, 7].map((column) => games[index] + column), games[index]]);
    const shown = showAll(options);
    games.forEach((_, index) => (games[index] = options.slice(index * 9).find((_, offset) => shown[index * 9 + offset].turn)));
  }
  return games;
}

function showAll(games) {
  try {
    return native(games.join("\n"), "show");
  } catch (refused) {
    return refused.stdout.trim().split("\n").map((line) => JSON.parse(line));
  }
}

function fullBigGame(moves) {
  const [random, open] = [seeded(1), Array.from({ length: 9801 }, (_, index) => 1 + (index % 99))];
  return `v=lines&size=99x99&pos=${Array.from({ length: moves }, () => open.splice(random(open.length), 1)[0]).join("-")}`;
}

/** The time that a click on a column holds the main thread, storing included. */
const timeMoves = (player, count) =>
  player.page.evaluate(async (count) => {
    const times = [];
    while (times.length < count) {
      const [columns, start] = [document.querySelectorAll("#columns [data-state=open]"), performance.now()];
      columns[(times.length * 5) % columns.length].click();
      times.push(performance.now() - start);
      await new Promise((next) => setTimeout(next, 60));
    }
    return times;
  }, count);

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

const move = (opponent, seed = 1) => ({ Move: { opponent, seed, details: false } });

const PARTS = {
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

  async replies() {
    const player = await newPlayer();
    const tall = Array.from({ length: 900 }, (_, index) => 45 + ((index * 7 + (index >> 4)) % 11)).join("-");
    const games = ["pos=445", "size=10x10&pos=5-6-5", "size=8x7&pos=445", "v=popout&pos=445", "v=five&pos=556", `v=pop10&pos=${"1234567".repeat(6)}`,
      "v=power&discs=all&pos=445", "size=9x6&players=4&pos=556", "size=99x99&pos=50-51", "v=power&discs=all&size=99x99&pos=50-51",
      "v=popout&size=99x99&connect=10&pos=50-51", `v=lines&size=99x99&players=4&pos=${tall}`, fullBigGame(9000)];
    for (const opponent of ["rung1", "easy", "moderate", "medium", "hard", "rung11", "unyielding", "grader", "averager6", "minimax8"]) {
      const times = [];
      for (const game of games) times.push((await player.ask(game, move(opponent))).millis);
      console.log(`${opponent}, every variant up to 99x99: ${spread(times)}`);
    }
  },

  async perfect() {
    const [player, answers] = [await newPlayer(), []];
    for (const game of positions(Array.from({ length: 1000 }, (_, index) => index % 21), 1)) answers.push(await player.ask(game, move("unyielding")));
    const proven = answers.filter((answer) => answer.Move.is_best).length;
    console.log(`Unyielding on 7x6: ${spread(answers.map((answer) => answer.millis))}; ${proven} proven; ${await megabytes()} MB`);
  },

  async hardest() {
    const random = seeded(4);
    const drops = (count) => `pos=${Array.from({ length: count }, () => 1 + random(7)).join("")}`;
    const tries = Array.from({ length: 26_000 }, (_, index) => drops(8 + (index % 7)));
    const shown = showAll(tries);
    const games = tries.filter((_, index) => shown[index].turn).slice(0, 20_000);
    const nodes = native(games.join("\n"), "move", "--seed", "1").map((answer) => answer.nodes);
    const ranked = games.map((game, index) => ({ game, nodes: nodes[index] })).sort((a, b) => b.nodes - a.nodes);
    const [player, answers] = [await newPlayer(), []];
    for (const { game } of ranked.slice(0, 100)) answers.push(await player.ask(game, move("unyielding")));
    const proven = answers.filter((answer) => answer.Move.is_best).length;
    console.log(`the hardest of ${games.length}: ${spread(answers.map((answer) => answer.millis))}; ${proven} proven; ${await megabytes()} MB`);
  },

  async mastered() {
    const sizes = [4, 5, 6, 7, 8, 9, 10].flatMap((width) => [4, 5, 6, 7, 8, 9, 10].filter((height) => width * height <= 42).map((height) => `size=${width}x${height}`));
    const opponents = ["random", "careful", "easy", "medium", "hard", "minimax6", "rung11"];
    for (const rules of process.env.RULES?.split(" ") ?? [...sizes, "v=five&edges=filled"]) {
      const [player, answers] = [await newPlayer(), []];
      for (let number = 0; number < 100; number++) {
        for (let moves = []; native(`${rules}&pos=${moves.join("-")}`, "show")[0].turn; ) {
          const isTop = moves.length % 2 === number % 2;
          const opponent = isTop ? "unyielding" : opponents[number % opponents.length];
          const answer = await player.ask(`${rules}&pos=${moves.join("-")}`, move(opponent, number * 100 + moves.length));
          if (isTop) answers.push(answer);
          moves = [...moves, answer.Move.step.column + 1];
        }
      }
      const proven = answers.filter((answer) => answer.Move.is_best).length;
      console.log(`${rules}: ${spread(answers.map((answer) => answer.millis))}; ${proven} proven; ${await megabytes()} MB`);
      await player.page.context().close();
    }
  },

  async coach() {
    const [player, times, reviews] = [await newPlayer(), [], []];
    for (const game of positions(Array.from({ length: 200 }, (_, index) => index % 21), 2)) times.push((await player.ask(game, "Analyse")).millis);
    const explanations = [];
    for (const game of positions(Array(40).fill(40), 3)) {
      const { Review: entries, millis } = await player.ask(game, "Review");
      reviews.push(millis);
      const moves = game.replace("pos=", "");
      for (const [ply, { played, best }] of entries.entries()) {
        const result = ([, verdict]) => Object.keys(verdict.Proven)[0];
        if (result(played) === result(best)) continue;
        for (const [[step], isOwn] of [[played, false], [best, true]]) {
          explanations.push((await player.ask(`pos=${moves.slice(0, ply)}`, { Explain: { ply, step, is_own: isOwn } })).millis);
        }
      }
    }
    console.log(`all seven verdicts: ${spread(times)}\nreview of a game: ${spread(reviews)}\n${explanations.length} explanations: ${spread(explanations)}`);
    const firsts = [];
    for (const game of positions(Array(20).fill(40), 5)) {
      const fresh = await newPlayer(`#${game}`);
      await fresh.page.waitForTimeout(1000);
      firsts.push(await fresh.page.evaluate(async () => {
        const start = performance.now();
        document.querySelector("#review-so-far").click();
        const isTold = () => !/^(Working|$)/.test(document.querySelector("#reason").textContent + document.querySelector("#better").textContent);
        while (!isTold() && performance.now() < start + 9000) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      }));
      await fresh.page.close();
    }
    console.log(`from pressing Review to its first moment, explained, in a page just opened: ${spread(firsts)}`);
  },

  async wasm() {
    const [player, totals] = [await newPlayer(), [0, 0]];
    const games = positions(Array.from({ length: 100 }, (_, index) => 6 + (index % 10)), 4);
    await player.ask(games[0], "Solve");
    for (const game of games) {
      totals[0] += (await player.ask(game, "Solve")).Solved.millis;
      totals[1] += native(`${games[9]}\n${game}`, "solve", "--no-book", "--fresh")[1].micros / 1000;
    }
    console.log(`the page's solver takes ${(totals[0] / totals[1]).toFixed(2)} times as long as the native one`);
  },

  async game() {
    const player = await newPlayer("#seats=human,unyielding");
    await player.page.waitForTimeout(1000);
    await player.longTasks();
    await player.page.evaluate(() => {
      window.frames_ = [];
      const note = (time) => (window.frames_.push(time), requestAnimationFrame(note));
      requestAnimationFrame(note);
    });
    while (!/wins|draw/.test(await player.status.textContent())) {
      await player.page.locator("#columns [data-state=open]").first().click();
      await player.page.waitForTimeout(1100);
    }
    const gaps = await player.page.evaluate(() => window.frames_.slice(1).map((time, index) => time - window.frames_[index]));
    console.log(`a 7x6 game: tasks over 50 ms: ${await player.longTasks()}; ${gaps.filter((gap) => gap > 25).length} of ${gaps.length} frames dropped`);
  },

  async slowed() {
    const player = await newPlayer("#seats=human,human&pos=");
    await player.page.setViewportSize({ width: 390, height: 844 });
    await player.page.waitForTimeout(1000);
    await (await player.page.context().newCDPSession(player.page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await player.longTasks();
    // Pressed from within the page, since finding a button by its name is a long task of its own.
    for (const control of [..."3344556"].map((column) => `[name=column][value='${column - 1}']`).concat("#rematch")) {
      await player.page.evaluate((control) => setTimeout(() => document.querySelector(control).click()), control);
      await player.page.waitForTimeout(control.includes("5") ? 3500 : 1200);
    }
    console.log(`a game, its celebration and the rematch, slowed four times: tasks over 50 ms: ${await player.longTasks()}`);
  },

  async big() {
    for (const moves of [20, 9760]) {
      const player = await newPlayer(`#${fullBigGame(moves)}`);
      const opening = async () => Math.round(await player.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => drawn(window.readyAt)))));
      await player.page.addInitScript(() => new MutationObserver(() => document.querySelector("#moves li") && (window.readyAt ??= performance.now())).observe(document, { childList: true, subtree: true }));
      await player.page.reload();
      await player.ready();
      const fromStorage = await opening();
      await player.page.goto("about:blank");
      await player.open(`#${fullBigGame(moves)}`);
      const fromLink = await opening();
      await player.page.waitForTimeout(500);
      await player.longTasks();
      const times = await timeMoves(player, 41);
      await player.page.mouse.move(600, 400);
      for (let step = 0; step < 40; step++) {
        if (step < 10) await player.page.mouse.wheel(0, -100);
        if (step === 10) await player.page.mouse.down();
        await player.page.mouse.move(600 - step * 8, 400 - step * 4);
        await player.page.waitForTimeout(20);
      }
      console.log(`99x99 after ${moves} moves: opens in ${fromStorage} ms, from a link ${fromLink} ms; a move: ${spread(times)}; tasks over 50 ms: ${await player.longTasks()}; ${await megabytes()} MB`);
      await player.page.context().close();
    }
  },

  async saves() {
    for (const count of [10, 1000]) {
      const player = await newPlayer("#v=lines&size=9x9");
      await player.page.evaluate((count) => {
        for (let index = 0; index < count; index++) localStorage.setItem(`fourfall.game.${index}`, `save=1&id=${index}&date=${index}&pos=14555554444541111122222&moves=23`);
      }, count);
      const times = await timeMoves(player, 41);
      const opening = await player.page.evaluate(async () => {
        const start = performance.now();
        document.querySelector("[value=saves]").click();
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        return Math.round(performance.now() - start);
      });
      console.log(`${count} saved games: the list opens in ${opening} ms; a move: ${spread(times)}`);
    }
  },

  async year() {
    const player = await newPlayer();
    const random = seeded(6);
    const games = [...new Set(positions(Array(112).fill(24), 6).map((game) => game.replace("pos=", "")))].sort();
    const shared = (index) => [...games[index]].findIndex((move, ply) => move !== games[index - 1][ply]);
    const lines = games.slice(1).map((game, index) => `${shared(index + 1)}-${game.slice(shared(index + 1))}`);
    const notes = games.map((_, index) => `${index * 15}-${"A%20comment.%20".repeat(1 + random(8))}`);
    const study = `study=1&pos=${games[0]}&lines=${lines.join(",")}&notes=${notes.join(",")}`;
    const items = [...practice({ games: 2000, attempts: 5000, days: 365 }), ["fourfall.study.large", study]];
    await player.store(items);
    console.log(`a year's use is ${sum(items.flat().map((text) => text.length))} characters`);
    const press = (control) =>
      player.page.evaluate(async (control) => {
        await new Promise((later) => setTimeout(later, 700));
        const start = performance.now();
        document.querySelector(control).click();
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        return Math.round(performance.now() - start);
      }, control);
    const tabs = ["puzzles", "lessons", "openings", "progress", "studies"].map((tab) => `[name=tab][value=${tab}]`);
    const opening = "[name=open][value=learn]";
    for (const control of [opening, ...tabs, "[name=open-study]", "#lines li:last-child button", "#columns [data-state=open]", "[value=saves]", "[name=close]",
      opening, "[name=due]", opening, tabs[0], "[name=rated]", opening, tabs[2], "[name=explore]", "[value=new]"]) {
      console.log(`${control}: ${await press(control)} ms`, control.includes("=studies") ? await player.page.locator("#studies .small").textContent() : "");
    }
  },

  async homework() {
    for (const count of [0, 100]) {
      const player = await newPlayer();
      const finished = showAll(positions(Array(count + 1).fill(41), 7).flatMap((game) => [1, 2, 3, 4, 5, 6, 7].map((column) => game + column))).filter((game) => game.result);
      await player.store(finished.slice(0, count).map(({ game, result }, index) => [`fourfall.game.${index}`,
        `save=1&id=${index}&date=${1.79e9 + index}&seats=human,hard&${game}&origin=here&result=${result}&moves=${game.length - 4}`]));
      const times = [];
      for (let round = 0; round < 20; round++) {
        await player.open(`#seats=human,hard&id=round${round}`);
        await player.page.waitForTimeout(round === 0 ? 1500 : 150);
        times.push(await player.page.evaluate(() => new Promise((answered) => {
          const start = performance.now();
          const moves = document.getElementById("moves");
          new MutationObserver(() => moves.children.length === 2 && answered(performance.now() - start)).observe(moves, { childList: true });
          document.querySelector("[name=column][value='3']").click();
        })));
      }
      const reviewed = await player.page.evaluate(() => JSON.stringify(localStorage).split("-review-").length - 1);
      console.log(`from a first move to Hard's answer on the board, with ${count} games to review, of which ${reviewed} were: ${spread(times)}`);
    }
  },

  async paste() {
    const { page } = await newPlayer();
    for (const [name, piece] of [["moves", "4 "], ["grid", ". X O . . . .\n"], ["words", "a word "]]) {
      const time = (bytes) =>
        page.evaluate(async (text) => {
          document.querySelector("dialog[open] [name=close]")?.click();
          await new Promise((later) => setTimeout(later, 300));
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", text);
          const start = performance.now();
          document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
          while (!document.querySelector("#paste-problem:not(:empty), #paste-readings li, #dialog-alert p")) await new Promise((later) => setTimeout(later));
          return Math.round(performance.now() - start);
        }, piece.repeat(bytes / piece.length));
      console.log(`pasted ${name}: 2 KB ${await time(2e3)} ms, 20 KB ${await time(2e4)} ms, 200 KB ${await time(2e5)} ms, 2 MB refused in ${await time(2e6)} ms`);
    }
  },

  async closing() {
    const [context, random] = [await browser.newContext({ serviceWorkers: "block" }), seeded(5)];
    let [shown, lost] = [0, 0];
    for (let round = 0; round <= 100; round++) {
      const player = await new Player(await context.newPage(), site.url).open(round ? "" : "#v=lines&size=40x40");
      const count = () => Number(document.querySelector("#moves [aria-current] small")?.textContent ?? 0);
      lost += (await player.page.evaluate(count)) < shown;
      await player.page.exposeFunction("report", (moves) => (shown = Math.max(shown, moves)));
      await player.page.evaluate(`setInterval(() => { document.querySelector("#columns [data-state=open]")?.click(); report((${count})()); }, 15)`);
      await new Promise((later) => setTimeout(later, random(200)));
      await player.page.close();
    }
    console.log(`the tab closed 100 times in ${shown} moves: ${lost} lost a move that was shown`);
  },

  async monkey() {
    const player = await newPlayer();
    await monkey(player, 5000, 2);
    console.log(`5,000 random steps: ${player.problems.length} errors`, ...player.problems.slice(0, 3));
  },

  async online() {
    const relay = await Relay.of("nostr-sdk");
    site.relays = [relay.url];
    const friends = [];
    while (friends.length < 2) friends.push(new Friend(await (await browser.newContext({ serviceWorkers: "block" })).newPage(), site.url));
    const [ben, ada] = friends;
    await ben.join(await ada.invite("Ada"), "Ben");
    for (const { page } of friends) {
      await page.evaluate(() => {
        addEventListener("pointerup", () => (window.tapped = Date.now()), true);
        // The frame after the move has been listed is the first to show its disc.
        new MutationObserver(() => requestAnimationFrame(() => (window.drawn = Date.now()))).observe(document.getElementById("moves"), { childList: true });
      });
    }
    const delays = [];
    const catchUps = [];
    for (const [index, column] of [..."5471256622612712662157437715763153533344"].entries()) {
      const mover = friends[index % 2];
      const other = friends[1 - (index % 2)];
      const isInTunnel = index >= 30;
      await other.page.context().setOffline(isInTunnel);
      await mover.move(column);
      await mover.page.waitForTimeout(isInTunnel ? 6000 : 1200);
      const start = isInTunnel ? Date.now() : await mover.page.evaluate(() => window.tapped);
      await other.page.context().setOffline(false);
      await other.moves.nth(index).waitFor();
      await other.page.waitForTimeout(100);
      (isInTunnel ? catchUps : delays).push((await other.page.evaluate(() => window.drawn)) - start);
    }
    console.log(`from a tap to the disc on the other screen: ${spread(delays)}\nfrom the network's return: ${spread(catchUps)}`);
    await relay.kill();
  },

  async marathon() {
    const player = await newPlayer();
    await player.openOptions();
    await player.choose("Watch the computer");
    await player.page.locator("#games").selectOption("1000");
    await player.press("Start");
    await player.page.getByLabel("Speed").selectOption("Fast");
    const inspector = await player.page.context().newCDPSession(player.page);
    for (let minute = 2; minute <= 20; minute += 2) {
      await player.page.waitForTimeout(120_000);
      // What is only waiting to be collected is no growth.
      await inspector.send("HeapProfiler.collectGarbage");
      const [heap, { nodes }] = [await inspector.send("Runtime.getHeapUsage"), await inspector.send("Memory.getDOMCounters")];
      console.log(`minute ${minute}: ${await megabytes()} MB, of which the script's heap ${(heap.usedSize / 1e6).toFixed(1)}; ${nodes} nodes`);
    }
    console.log(`computers for 20 minutes: ${await player.page.locator("#tally").textContent()}; ${player.problems.length} errors`);
  },
};

const asked = process.argv.slice(2);
for (const part of asked.length ? asked : Object.keys(PARTS)) {
  await PARTS[part]();
  for (const context of browser.contexts()) await context.close();
}
await browser.close();
await site.stop();

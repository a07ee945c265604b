// How fast the page answers a player.
import { seeded } from "../monkey.js";
import { practice } from "../practice.js";
import { fullBigGame, positions, showAll } from "./games.js";
import { megabytes, newPlayer, spread, sum } from "./harness.js";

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

export const INTERFACE = {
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

  /** The page's own workers, at the screen of a phone. The highest reading counts. */
  async memory() {
    for (const opponent of ["rung1", "unyielding"]) {
      const player = await newPlayer(`#seats=human,${opponent}`);
      await player.page.setViewportSize({ width: 390, height: 844 });
      const press = (control, index = 0) => player.page.evaluate(([control, index]) => {
        const all = document.querySelectorAll(control);
        all[index % all.length].click();
      }, [control, index]);
      const mostDuring = async (seconds) => {
        let most = 0;
        for (let tick = 0; tick < seconds * 5; tick++) {
          await new Promise((later) => setTimeout(later, 200));
          most = Math.max(most, await megabytes());
        }
        return most;
      };
      const random = seeded(3);
      let inGame = 0;
      let latest = 0;
      while (await player.page.evaluate(() => !/win|draw/i.test(document.getElementById("status-now").textContent))) {
        inGame = Math.max(inGame, latest);
        await press("#columns [data-state=open]", 2 + random(3));
        latest = await mostDuring(1.6);
      }
      const afterGame = await mostDuring(4);
      await press("[name=review]");
      console.log(`against ${opponent}: ${inGame} MB in the game, ${Math.max(latest, afterGame)} from its last move on, ${await mostDuring(4)} in its review`);
      await player.page.context().close();
    }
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
    const tabs = ["puzzles", "map", "openings", "progress", "studies"].map((tab) => `[name=tab][value=${tab}]`);
    const opening = "[name=open][value=learn]";
    for (const control of [opening, ...tabs, "[name=open-study]", "#moves li:last-child button", "#columns [data-state=open]", "[value=saves]", "[name=close]",
      opening, tabs[0], "[name=due]", opening, tabs[0], "[name=rated]", opening, tabs[2], "[name=explore]", "[value=new]"]) {
      console.log(`${control}: ${await press(control)} ms`, control.includes("=studies") ? await player.page.locator("#studies .small").textContent() : "");
    }
  },

  async reviewing() {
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
};

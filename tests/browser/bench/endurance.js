// What long or rough use does to the page.
import { monkey, seeded } from "../monkey.js";
import { Player } from "../player.js";
import { browser, megabytes, newPlayer, site } from "./harness.js";

export const ENDURANCE = {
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

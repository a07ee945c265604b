// An earlier release has kept a bad file, and the host now serves this build. FOURFALL_OLD_DIST names that release's built site.
import { Player, expect } from "../player.js";
import { DIST } from "../server.js";
import { browser, site } from "./harness.js";

const OLD_DIST = process.env.FOURFALL_OLD_DIST;

/** Runs in the page: puts a bad answer in the place of a file of the offline copy. */
async function spoil([file, fault]) {
  const address = new URL(file, document.getElementById("boot").src);
  const cache = await caches.open((await caches.keys())[0]);
  const whole = await (await cache.match(address)).blob();
  const bad = fault === "html" ? new Blob(["<!doctype html>"], { type: "text/html" }) : whole.slice(0, whole.size / 2, whole.type);
  await cache.put(address, new Response(bad));
}

export const HEALING = {
  async healing() {
    if (!OLD_DIST) return console.log("healing: skipped, since FOURFALL_OLD_DIST is not set");
    for (const [file, fault] of [["app_bg.wasm", "html"], ["worker_bg.wasm", "cut"]]) {
      site.folder = OLD_DIST;
      const context = await browser.newContext({ reducedMotion: "reduce" });
      const player = await new Player(await context.newPage(), site.url).open("#pos=44&seats=human,easy");
      const { page } = player;
      await player.play("1");
      await expect(player.moves).toHaveCount(4);
      await player.keptOffline();
      await page.evaluate(spoil, [file, fault]);

      site.folder = DIST;
      await page.addInitScript(() => navigator.serviceWorker.addEventListener("controllerchange", () => (window.isReplaced = true)));
      await page.reload();
      await expect(player.alert).toContainText(/could not start|cannot think/);
      // The browser looks for the update by itself.
      await expect.poll(() => page.evaluate(() => window.isReplaced)).toBe(true);
      await page.reload();
      await expect(player.moves).toHaveCount(4);
      await player.play("7");
      await expect(player.moves).toHaveCount(6);
      await context.close();
      console.log(`after one reload, the game goes on from a copy with a bad ${file} (${fault})`);
    }
  },
};

// The site on hosts and beside neighbours that are not as one would wish, and its updates.
import fs from "node:fs";
import path from "node:path";

import { Player, expect, test } from "./player.js";
import { nextRelease } from "./server.js";

async function release(player, site, info) {
  site.folder = nextRelease(info.outputPath("next"));
  await player.lookForUpdate();
}

const cacheNames = (player) => player.page.evaluate(() => caches.keys());

test("the offline copy is not downloaded until the computer has started", async ({ player, page, site }) => {
  const asked = [];
  site.fails = (name) => void asked.push(path.basename(name));
  let arrive;
  const arrival = new Promise((done) => (arrive = done));
  site.delay = (name) => name.endsWith("worker_bg.wasm") && arrival;
  await (await player.open()).play("4");
  await expect(player.moves).toHaveCount(1);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(asked).not.toContain("service-worker.js");
  arrive();
  await player.keptOffline();
  for (const file of ["worker_bg.wasm", "solver_bg.wasm", "book.bin", "nets/four.net", "nets/order-four.net"]) expect(await player.isKept(file), file).toBe(true);
});

test("an update is offered in view in mid-game, and takes the game along", async ({ player, site }, info) => {
  await player.page.setViewportSize({ width: 360, height: 640 });
  await (await player.open("#pos=44776611&seats=human,easy")).keptOffline();
  await player.page.evaluate(() => caches.open("another site"));
  await release(player, site, info);
  await expect(player.button("Update ready")).toBeInViewport({ ratio: 1 });
  await player.play("1");
  const moves = player.page.locator("#moves li");
  await expect(moves).toHaveCount(10);
  await player.press("Update ready");
  await expect(player.page.locator("#boot")).toHaveAttribute("src", /build-next/);
  await expect(player.status).toContainText("Your turn");
  await expect(moves).toHaveCount(10);
  await expect.poll(() => cacheNames(player)).toEqual(["another site", expect.stringContaining("build-next")]);
});

test("a book is fetched once its game is chosen, and then stays offline, through an update too", async ({ player, site }, info) => {
  const fetched = new Set();
  site.fails = (name) => void (name.includes("/books/") && fetched.add(path.basename(name)));
  await (await player.open("#size=8x5&seats=human,human")).keptOffline();
  const isKept = () => player.isKept("books/8x5.bin");
  await expect.poll(isKept).toBe(true);
  await release(player, site, info);
  await player.press("Update ready");
  await expect(player.page.locator("#boot")).toHaveAttribute("src", /build-next/);
  await expect.poll(isKept).toBe(true);
  expect([...fetched]).toEqual(["8x5.bin"]);
  await site.stop();
  await player.page.goto("about:blank");
  await player.open("#size=8x5&view=analysis");
  for (let column = 1; column <= 8; column++) await expect(player.column(column)).toHaveAccessibleName(/wins in|draws|loses in/);
});

test("a network is fetched once its game is chosen, and the game can be played without it", async ({ player, site }) => {
  const isKept = () => player.isKept("nets/popout.net");
  site.fails = (name) => name.endsWith("/nets/popout.net");
  await (await player.open("#v=popout&seats=human,unyielding")).keptOffline();
  await player.play("1");
  await expect(player.moves).toHaveCount(2);
  expect(await isKept()).toBe(false);
  site.fails = () => false;
  await player.play("1");
  await expect(player.moves).toHaveCount(4);
  await expect.poll(isKept).toBe(true);
});

test("an update keeps the language, which then works offline", async ({ player, site }, info) => {
  await (await player.open("#pos=44")).keptOffline();
  await player.speak("fr");
  await expect.poll(() => player.isKept("words/fr.txt")).toBe(true);
  await release(player, site, info);
  await site.stop();
  await player.page.reload();
  await expect(player.page.locator("#boot")).toHaveAttribute("src", /build-next/);
  await player.press("Nouvelle partie");
  await expect(player.dialog).toContainText("Classique");
});

test("the empty board does not stand in for a game that is on its way", async ({ player, page, site }) => {
  await (await player.open()).play("4");
  await page.reload();
  await expect(page.locator(".empty-board")).toHaveCount(0);
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(`${site.url}#v=five`);
  await expect(page.locator(".empty-board")).toHaveCount(0);
});

test("a second tab reloads no tab, and an update keeps a puzzle", async ({ player, context, site }, info) => {
  await (await player.open("#puzzle=3")).keptOffline();
  await expect(player.page.getByText("Puzzle 3")).toBeVisible();
  await player.page.evaluate(() => (window.isUntouched = true));
  await release(player, site, info);
  const other = await new Player(await context.newPage(), site.url).open("#pos=44");
  await expect(other.page.locator("#boot")).toHaveAttribute("src", /build-next/);
  await other.play("1");
  await player.page.waitForTimeout(1000);
  expect(await player.page.evaluate(() => window.isUntouched)).toBe(true);
  // The old build's files are gone from the host, and this tab still finds them.
  expect(await player.page.evaluate(async () => (await fetch(document.getElementById("boot").src)).ok)).toBe(true);
  await player.press("Update ready");
  await expect(player.page.locator("#boot")).toHaveAttribute("src", /build-next/);
  await expect(player.page.getByText("Puzzle 3")).toBeVisible();
});

for (const [host, start] of [["redirects to index.html", ""], ["redirects from index.html", ""], ["has no directory index", "index.html"]]) {
  test(`a host that ${host} and adds to the page serves it again, and it works offline`, async ({ player, site }) => {
    site.habit = host;
    site.fault = (file) => file === "index.html" && ((page, response) => response.end(`${page}<!-- Served by a host -->`));
    await (await player.open(`${start}#pos=44`)).keptOffline();
    await player.page.goto("about:blank");
    await player.open(start);
    await site.stop();
    await player.page.reload();
    await player.play("1");
    await expect(player.moves).toHaveCount(3);
  });
}

test("another project on the same local port is not hidden by Fourfall", async ({ player, site }, info) => {
  await (await player.open()).keptOffline();
  site.folder = info.outputPath("other");
  fs.mkdirSync(site.folder, { recursive: true });
  fs.writeFileSync(path.join(site.folder, "index.html"), "<title>Another project</title>");
  await player.page.reload();
  await expect(player.page).toHaveTitle("Another project");
});

test("an address with a doubled slash keeps its game", async ({ browser, site }) => {
  site.prefix = "/";
  const page = await browser.newPage();
  await page.goto(`${new URL(site.url).origin}//#pos=4453`);
  await expect(page.locator("#moves li")).toHaveCount(4);
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  for (const [width, height, deviceScaleFactor] of [[390, 844, 3], [360, 640, 2], [844, 390, 2], [1366, 768, 1]]) {
    test(`at ${width}x${height} an empty board is there before the program, whose board takes its place`, async ({ browser, site }) => {
      const page = await browser.newPage({ viewport: { width, height }, deviceScaleFactor, serviceWorkers: "block" });
      let arrive;
      const arrival = new Promise((done) => (arrive = done));
      site.delay = (name) => name.endsWith("app_bg.wasm") && arrival;
      await page.goto(site.url, { waitUntil: "commit" });
      const standIn = page.locator(".empty-board");
      await expect(standIn).toBeVisible();
      await expect(page.locator("#status")).toContainText("Loading");
      await expect(page.locator("#dock > :not(#tools) button:visible")).toHaveCount(0);
      const before = await standIn.evaluate((board) => {
        const { x, y, width, height } = board.getBoundingClientRect();
        const rim = parseFloat(getComputedStyle(board).paddingTop);
        return [x + rim, y, width - 2 * rim, height];
      });
      arrive();
      await expect(standIn).toBeHidden();
      // The shade behind the frame is as wide as the cells, and as high as the frame.
      const after = await page.locator("#stage").evaluate((stage) => {
        const { x, y } = stage.getBoundingClientRect();
        const { left, top, width, height } = getComputedStyle(stage, "::before");
        return [x + parseFloat(left), y + parseFloat(top), parseFloat(width), parseFloat(height)];
      });
      expect(Math.max(...before.map((length, index) => Math.abs(length - after[index]))), `${before} became ${after}`).toBeLessThanOrEqual(1);
    });
  }

  test("a page whose build is gone loads the host's new one", async ({ player, site }, info) => {
    const next = nextRelease(info.outputPath("next"));
    // The release comes between the page and its first script.
    site.fails = (name) => {
      if (name.includes("/build-")) site.folder = next;
      return false;
    };
    await player.open("#pos=44");
    await expect(player.moves).toHaveCount(2);
  });
});

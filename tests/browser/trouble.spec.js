
import puppeteer from "puppeteer-core";

import { FIREFOX } from "./browsers.js";
import { monkey } from "./monkey.js";
import { expect, test } from "./player.js";

test.use({ serviceWorkers: "block" });

test("a worker that is killed in mid-thought is replaced", async ({ player, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      post.call(this, message);
      window.killed ??= setTimeout(() => this.terminate(), 100);
    };
  });
  await (await player.open("#size=10x10&seats=human,unyielding")).play("5");
  await expect(player.moves).toHaveCount(2, { timeout: 40_000 });
});

test("a worker that cannot load is reported, and can be woken", async ({ player, site }) => {
  site.fails = (name) => name.endsWith("worker_bg.wasm");
  await player.open("#pos=4&seats=human,easy");
  await expect(player.alert).toContainText("cannot think");
  site.fails = () => false;
  await player.press("Wake the computer");
  await expect(player.moves).toHaveCount(2);
});

test("Unyielding plays without its book", async ({ player, site }) => {
  site.fails = (name) => name.endsWith("book.bin");
  await (await player.open("#seats=human,unyielding")).play("4");
  await expect(player.moves).toHaveCount(2);
});

test("the solver makes do when its table cannot be allocated", async ({ playwright, launchOptions, site }) => {
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ["--js-flags=--wasm-max-mem-pages=640"] });
  const page = await browser.newPage();
  await page.goto(`${site.url}#pos=226744515337&view=analysis`);
  await expect(page.getByRole("button", { name: "Column 4, wins in 9, best" })).toBeVisible();
  await browser.close();
});

test("a game goes on with the processor slowed four times", async ({ player, page }) => {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await (await player.open("#seats=human,hard")).play("4");
  await expect(player.moves).toHaveCount(2);
});

test("random use raises no error", async ({ player }) => {
  await monkey(player, 250, 1);
  await expect(player.page.locator("#status")).not.toBeEmpty();
});

test("Firefox plays, keeps the game and analyses", async ({ site }) => {
  test.skip(!FIREFOX, "Firefox is not installed");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
  try {
    const [page, errors] = [await browser.newPage(), []];
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.goto(site.url);
    await (await page.waitForSelector("[aria-label='Column 4']")).click();
    await page.waitForSelector("#moves li:nth-child(2)");
    await page.reload();
    await page.waitForSelector("#moves li:nth-child(2)");
    await page.click("#analysis");
    await page.waitForSelector("#columns [aria-label$='best']");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});

test("the solver's deepest search fits the browser's stack", async ({ player, page }) => {
  await page.addInitScript(() => {
    const Real = Worker;
    window.workers = 0;
    window.Worker = function (address) {
      window.workers++;
      return new Real(address);
    };
  });
  await player.open("#size=4x31&view=analysis");
  await expect(player.column(1)).toHaveAccessibleName(/looks/);
  // The solver starts after the first estimates, and says nothing unless it fails.
  await page.waitForTimeout(3000);
  expect(await page.evaluate(() => window.workers)).toBe(1);
});

test("the words that load later fill in what is already shown", async ({ player, site }) => {
  site.fails = (name) => name.endsWith("en-later.txt");
  await player.open("#pos=4444444");
  await expect(player.alert).toContainText("cannot be opened");
  await expect(player.alert).not.toContainText("is full");
  site.fails = () => false;
  await expect(player.alert).toContainText("column 4 is full");
});

test("a game is played before the later code has come, and what needs it waits", async ({ player, site }) => {
  site.fails = (name) => name.endsWith("later.wasm");
  await (await player.open()).play("4");
  await expect(player.moves).toHaveCount(2);
  await player.press("Undo", "Hint", "New game");
  await expect(player.page.getByText("Part of the page has not arrived")).toBeVisible();
  await expect(player.dialog).toBeHidden();
  site.fails = () => false;
  await expect(player.dialog).toBeVisible();
});

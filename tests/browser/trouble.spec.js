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

test("the solver's deepest search fits the browser's stack", async ({ player, page }) => {
  await page.addInitScript(() => {
    const Real = Worker;
    window.workers = [];
    window.Worker = function (address, options) {
      window.workers.push(options.name);
      return new Real(address, options);
    };
  });
  await player.open("#size=4x31&view=analysis");
  await expect(player.column(1)).toHaveAccessibleName(/looks/);
  // The solver starts after the first estimates, and says nothing unless it fails.
  await page.waitForTimeout(3000);
  expect(await page.evaluate(() => window.workers)).toEqual(["worker", "solver"]);
});

test("a whole game against Pip asks for nothing of the solver's", async ({ player, site }) => {
  const asked = [];
  site.fails = (name) => /solver|book|\/nets\//.test(name) && asked.push(name);
  await player.page.emulateMedia({ reducedMotion: "reduce" });
  await player.open();
  for (let moves = 0; !/win|draw/.test(await player.status.textContent()); moves += 2) {
    expect(asked).toEqual([]);
    await player.page.locator("#columns [data-state=open]").first().click();
    await expect.poll(async () => (await player.moves.count()) === moves + 2 || /win|draw/.test(await player.status.textContent())).toBe(true);
  }
  await expect(player.page.locator("#players")).toContainText("Pip");
  await expect(player.alert).toBeEmpty();
});

test("a solver that cannot load is reported, and can be woken", async ({ player, site }) => {
  site.fails = (name) => name.endsWith("solver_bg.wasm");
  await player.open("#pos=4&seats=human,unyielding");
  await expect(player.alert).toContainText("cannot think");
  site.fails = () => false;
  await player.press("Wake the computer");
  await expect(player.moves).toHaveCount(2);
});

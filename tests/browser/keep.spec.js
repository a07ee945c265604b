import fs from "node:fs";

import { chromium } from "@playwright/test";

import { CHROMIUM } from "./browsers.js";
import { Player, expect, test } from "./player.js";

const games = (player) => player.page.getByRole("list", { name: "Games" }).getByRole("listitem");

test("after one visit everything works with the server gone", async ({ player, site }) => {
  await (await player.open()).keptOffline();
  await site.stop();
  await player.open("index.html?v=popout&pos=44&seats=human,hard");
  await player.play("p4");
  await expect(player.moves).toHaveCount(4);
  await player.open("?view=analysis");
  await expect(player.column(4)).toHaveAccessibleName(/wins in 21/);
  await player.open("#puzzle=5");
  await expect(player.page.getByText("Puzzle 5")).toBeVisible();
});

test("the browser finds nothing against installing it", async ({ site }, info) => {
  // Only the whole browser judges this.
  const context = await chromium.launchPersistentContext(info.outputPath("profile"), { executablePath: CHROMIUM });
  const player = await new Player(await context.newPage(), site.url).open();
  await player.keptOffline();
  const session = await context.newCDPSession(player.page);
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});

for (const [state, message, prepare] of [
  ["blocked", "does not let the page store", () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("refused") })],
  ["null", "does not let the page store", () => Object.defineProperty(window, "localStorage", { value: null })],
  ["full", "is full", () => {
    for (let size = 1 << 22, key = 0; size >= 1; size /= 2) {
      try {
        for (;;) localStorage.setItem(key++, "x".repeat(size));
      } catch { /* Try a smaller piece. */ }
    }
  }],
]) {
  test(`${state} storage is said to be so, play goes on, and the backup has the game`, async ({ player }) => {
    await player.page.addInitScript(prepare);
    await (await player.open()).play("4");
    await expect(player.alert).toContainText(message);
    await expect(player.moves).toHaveCount(2);
    await player.play("3");
    await expect(player.moves).toHaveCount(4);
    await expect(player.alert).toContainText(message);
    const download = player.page.waitForEvent("download");
    await player.press("Export all");
    expect(fs.readFileSync(await (await download).path(), "utf8")).toContain("moves=4");
  });
}

test("a damaged game is reported and kept", async ({ player }) => {
  await player.open("#pos=44");
  await player.page.evaluate(() => localStorage.setItem(Object.keys(localStorage).find((key) => key.startsWith("fourfall.game.")), "save=1&pos=4"));
  await player.page.reload();
  await expect(player.alert).toContainText("damaged");
  await player.play("4");
  await player.press("Saved games");
  await expect(games(player)).toHaveText([/In progress/, /cannot be opened/]);
});

test("a reload keeps a puzzle, and a dialog with what was typed", async ({ player, page }) => {
  await player.open("#puzzle=3");
  await expect(page.getByText("Puzzle 3")).toBeVisible();
  await player.openOptions();
  await page.getByLabel("Name of player 1").fill("Zoë");
  await page.reload();
  await expect(page.getByLabel("Name of player 1")).toHaveValue("Zoë");
  await page.goBack();
  await expect(player.dialog).toBeHidden();
  await expect(page.getByText("Puzzle 3")).toBeVisible();
});

test("two tabs that continue one game keep both", async ({ player, context, site }) => {
  await player.open("#pos=44");
  const other = await new Player(await context.newPage(), site.url).open();
  await player.play("1");
  await other.play("77");
  await player.page.reload();
  await player.press("Saved games");
  await expect(games(player)).toHaveCount(2);
  await expect(player.moves).toHaveCount(3);
});

test("a game by link between two profiles, with a name that looks like markup", async ({ player, browser, site }) => {
  const name = "<img src=x onerror=alert(1)>";
  await player.open(`#pos=4&names=${encodeURIComponent(name)}`);
  const friend = new Player(await browser.newPage(), site.url);
  await (await friend.open((await player.link()).slice(site.url.length))).play("3");
  await friend.press(`Send the game to ${name}`, "Close");
  await player.page.goto(await friend.link());
  await expect(player.status).toHaveText(`Yellow played column 3. Your turn, ${name}.`);
  await player.press("Saved games");
  await expect(games(player)).toHaveText([new RegExp("<img src=x onerror")]);
  const download = player.page.waitForEvent("download");
  await player.press("Export all");
  const file = await (await download).path();

  const third = await new Player(await browser.newPage(), site.url).open();
  await third.press("Saved games");
  await third.button("Import").setInputFiles(file);
  await expect(games(third)).toHaveText([/<img src=x onerror/]);
  for (const { page, problems } of [player, friend, third]) {
    expect([await page.locator("img").count(), problems]).toEqual([4, []]);
  }
});

test("a game is copied as emoji and saved as a picture", async ({ player, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await (await player.open("#pos=45")).press("Share", "Copy as emoji");
  await expect(player.dialog).toContainText("Copied");
  expect(await player.page.evaluate(() => navigator.clipboard.readText())).toMatch(/⚪⚪⚪🔴🟡⚪⚪\n🔴 to move$/);
  const download = player.page.waitForEvent("download");
  await player.press("Save as a picture");
  expect(fs.readFileSync(await (await download).path()).subarray(1, 4).toString()).toBe("PNG");
});

test("a file that was saved as UTF-16 imports", async ({ player }) => {
  await (await player.open()).press("Saved games");
  const buffer = Buffer.from("\ufeffpos=4453&names=Zoë,李\r\n", "utf16le");
  await player.button("Import").setInputFiles({ name: "games.txt", mimeType: "text/plain", buffer });
  await expect(games(player)).toHaveText([/Zoë.*李/]);
});

test("a game is embedded in another page, where it stores nothing", async ({ player, page, context, browser, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await (await player.open("#pos=4453")).press("Share");
  await player.dialog.getByText("Diagram, and code").click();
  await player.press("Copy the code for a web page");
  await expect(player.dialog).toContainText("Copied");
  const blog = await browser.newPage();
  await blog.goto(`${site.url}relays.txt`);
  await blog.setContent(await page.evaluate(() => navigator.clipboard.readText()));
  const frame = blog.frameLocator("iframe");
  await frame.getByRole("button", { name: "One move back" }).click();
  await expect(frame.getByRole("status")).toContainText("Move 3 of 4");
  await expect(frame.getByRole("button", { name: "New game" })).toBeHidden();
  const kept = async () => [localStorage.length, sessionStorage.length, await caches.keys(), await navigator.serviceWorker.getRegistrations()];
  expect(await blog.frames()[1].evaluate(kept)).toEqual([0, 0, [], []]);
  await blog.context().close();
  await player.open("#view=embed&pos=77");
  await expect(player.button("One move back")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("pos=77");
});

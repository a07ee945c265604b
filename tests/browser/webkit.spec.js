// The main journeys in the engine of every iPhone.
import { Key } from "selenium-webdriver";

import { photoOf } from "./photos.js";
import { expect, test as base } from "./player.js";
import { Friend, Relay } from "./relays.js";
import { HAS_WEBKIT, WebKitPlayer } from "./webkit.js";

const test = base.extend({
  webkit: async ({ site }, use, info) => {
    const player = await WebKitPlayer.start(site.url, info.outputPath("home"));
    await use(player);
    expect(await player.collectProblems().finally(() => player.stop())).toEqual([]);
  },
});

test.skip(!HAS_WEBKIT, "WebKitWebDriver or xvfb-run is not installed");

test("WebKit draws a game, keeps it, and plays on with the server gone", async ({ webkit, site }) => {
  let downloads = 0;
  site.fails = (name) => void (name.endsWith("app_bg.wasm") && downloads++);
  await (await webkit.open()).play("4");
  await webkit.count("#moves li").toBe(2);
  await webkit.text("#alert").toBe("");
  const redness = ({ x, y }) => {
    const canvas = document.querySelector("canvas");
    const box = canvas.getBoundingClientRect();
    const [red, green] = canvas.getContext("2d").getImageData(x + 20 - box.x, y - box.y, 1, 1).data;
    return red - green;
  };
  await expect.poll(async () => webkit.run(redness, await webkit.cell(4, 1))).toBeGreaterThan(100);
  await expect.poll(() => webkit.run(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  // What the page has preloaded serves both it and the service worker.
  expect(downloads).toBe(1);
  await site.stop();
  await webkit.open();
  await webkit.keys("1");
  await webkit.count("#moves li").toBe(4);
  await webkit.open("#view=analysis");
  await webkit.count("#columns [aria-label^='Column 4, wins in 21']").toBe(1);
});

test("WebKit wins, loses to the top level, and plays the variants", async ({ webkit }) => {
  await (await webkit.open("#pos=121212&seats=human,easy")).play("1");
  await webkit.text("#status").toContain("You win!");
  await webkit.press("Rematch");
  await webkit.text("#status").toContain("Clover played");
  await (await webkit.open("#pos=14141&seats=unyielding,human")).play("7");
  await webkit.text("#status").toContain("Quad wins");
  await (await webkit.open("#v=popout&pos=44&seats=human,unyielding")).press("Pop 4");
  await webkit.count("#moves li").toBe(4);
  await (await webkit.open("#v=power&discs=all&pos=44")).press("anvil", "Column 4");
  await webkit.text("#status").toContain("the anvil in column 4");
  await webkit.open("#v=lines&size=99x99&pos=50-50&seats=human,hard");
  await webkit.keys("1");
  await webkit.count("#moves li").toBe(4);
});

test("WebKit reviews a game, tries its mistake again, and does a lesson", async ({ webkit }) => {
  await (await webkit.open("#pos=4455673&seats=easy,human")).press("Review");
  await webkit.text().toContain("After column 5, Clover can make two threats at once");
  await webkit.press("Try again", "Column 6");
  await webkit.text("#status").toContain("Solved");
  await webkit.press("Learn", "Four in a line", "Column 4", "Next", "Column 4", "Next");
  await webkit.text("#exercise-title").toContain("3 of 5");
});

test("WebKit sets up a position, shares a study and imports a file", async ({ webkit }) => {
  await (await webkit.open()).press("Set up a position");
  await webkit.count("html[data-screen=editor]").toBe(1);
  await webkit.driver.actions().move(await webkit.cell(1, 2)).press().move(await webkit.cell(4, 2)).release().perform();
  await webkit.text("#status").toMatch(/floats.*already has a line/);
  await (await webkit.open("#pos=4453")).press("Analysis", "Undo", "Column 6", "Save as a study");
  await webkit.type("#comment", "Too slow");
  await webkit.press("Share");
  await webkit.value("#link").toMatch(/lines=3-6&notes=5-Too%20slow/);
  await webkit.count("dialog[open]").toBe(1);
  await webkit.keys(Key.ESCAPE);
  await webkit.count("dialog[open]").toBe(0);
  await webkit.press("Saved games");
  await webkit.count("dialog[open]").toBe(1);
  await webkit.chooseFile("[data-page=saves] [type=file]", "games.txt", Buffer.from("\ufeffpos=4453&names=Zoë,李\r\n", "utf16le"));
  await webkit.text("dialog").toMatch(/Zoë.*李/);
});

test("WebKit reads a photo that is turned by EXIF, and shows the best move", async ({ webkit, page }) => {
  const photo = await photoOf(page, ["2200000", "1110000"], { isTurned: true });
  await (await webkit.open()).press("Help in a real game");
  await webkit.chooseFile("#sources [type=file]:not([capture])", photo.name, photo.buffer);
  await webkit.press("Start");
  await webkit.text("#advice").toContain("Column 4 blocks Red");
});

test("WebKit changes its language, and keeps it", async ({ webkit }) => {
  await (await webkit.open("#pos=44")).press("Settings");
  await webkit.count("dialog[open]").toBe(1);
  await webkit.find("#language [value=ar]").click();
  await webkit.count("html[lang=ar][dir=rtl]").toBe(1);
  await webkit.open("#pos=4");
  await webkit.text("#status").toMatch(/\p{Script=Arabic}/u);
  expect((await webkit.cell(1, 1)).x).toBeLessThan((await webkit.cell(7, 1)).x);
});

test("Chromium plays WebKit online", async ({ webkit, page, site }) => {
  const relay = await Relay.of("nostr-sdk");
  try {
    site.relays = [relay.url];
    const ada = new Friend(page, site.url);
    await webkit.open(new URL(await ada.invite("Ada")).hash);
    await webkit.press("Join");
    for (const column of "4567") {
      await webkit.text("#status").toContain("Your turn");
      await webkit.play(column);
      if (column !== "7") await ada.move(column);
    }
    await webkit.text("#status").toContain("You win");
    await expect(ada.status).toContainText("wins");
  } finally {
    await relay.kill();
  }
});

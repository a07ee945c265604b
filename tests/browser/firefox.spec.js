// The main journeys in Firefox, through Puppeteer. Playwright can drive only its own build of it.
import fs from "node:fs";

import puppeteer from "puppeteer-core";

import { FIREFOX } from "./browsers.js";
import { photoOf } from "./photos.js";
import { expect, test } from "./player.js";

/** The page takes two presses within 600 ms for a double click. */
const BETWEEN_PRESSES = 650;

test.skip(!FIREFOX, "Firefox is not installed");

test("Firefox plays and keeps a game, reviews one, does a lesson and reads a photo", async ({ page: drawing, site }, info) => {
  const photo = info.outputPath("photo.jpg");
  fs.writeFileSync(photo, (await photoOf(drawing, ["2200000", "1110000"], { isTurned: true })).buffer);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    const text = (selector) => expect.poll(() => page.$eval(selector, (element) => element.textContent));
    const press = async (selector) => {
      await new Promise((later) => setTimeout(later, BETWEEN_PRESSES));
      await page.locator(selector).click();
    };
    const open = async (link) => {
      await page.goto("about:blank");
      await page.goto(site.url + link);
    };

    await open("");
    await press("[aria-label='Column 4']");
    await page.waitForSelector("#moves li:nth-child(2)");
    await page.reload();
    await page.waitForSelector("#moves li:nth-child(2)");
    await press("#analysis");
    await page.waitForSelector("#columns [aria-label$='best']");

    await open("#pos=4455673&seats=easy,human");
    await press("#review");
    await text("#reason").toContain("two threats at once");
    await press("#retry");
    await press("[name=column][value='5']");
    await text("#status").toContain("Solved");

    await open("#seats=human,rung1");
    await press("#welcome [value=learn]");
    await press("#next-step button");
    await press("[name=column][value='3']");
    await text("#status").toContain("Solved");

    await open("#seats=human,rung2");
    await press("#welcome [name=copy-board]");
    await (await page.$("#sources [type=file]:not([capture])")).uploadFile(photo);
    await text("#status").toContain("Yellow to move");
    await press("#copy-steps button");
    await text("#advice").toContain("Column 4 blocks Red");
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});

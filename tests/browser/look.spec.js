import fs from "node:fs";
import { fileURLToPath } from "node:url";

import { controlsInView, misfits } from "./fit.js";
import { inMadeUpLanguage, unmarkedWords } from "./made-up.js";
import { expect, test } from "./player.js";
import { FEW_CONTROLS, SCREENS, SIZES } from "./screens.js";

const AXE = fs.readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const wideFont = (file) => fileURLToPath(import.meta.resolve(`dejavu-fonts-ttf/ttf/${file}`));
const WIDE_FONTS = { normal: wideFont("DejaVuSans.ttf"), bold: wideFont("DejaVuSans-Bold.ttf") };

/** Runs in the page. DejaVu is the widest font that systems commonly use, so what fits in it fits in theirs. */
async function useWideFont(weights) {
  for (const weight of weights) document.fonts.add(await new FontFace("Wide", `url(wide-${weight}.ttf)`, { weight }).load());
  document.documentElement.style.fontFamily = "Wide";
}

async function expectAccessible(page) {
  const violations = await page.evaluate(async () => {
    const found = await window.axe.run({ resultTypes: ["violations"], rules: { "label-content-name-mismatch": { enabled: true } } });
    return found.violations.map((rule) => `${rule.id}: ${rule.nodes[0].html}`);
  });
  expect.soft(violations).toEqual([]);
}

/** Runs in the page, which hears of its new size in a later frame, and may need some more to settle. */
async function misfitsAt([width, height, mayScroll]) {
  const patience = performance.now() + 3000;
  while (innerWidth !== width || innerHeight !== height) await new Promise(requestAnimationFrame);
  let found;
  do {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    found = window.misfits(mayScroll);
  } while (found.length > 0 && performance.now() < patience);
  return found;
}

async function expectFitting(page, how, mayScroll = false) {
  const found = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const misfit of await page.evaluate(misfitsAt, [width, height, mayScroll])) found.push(`${width}x${height}: ${misfit}`);
  }
  expect.soft(found, how).toEqual([]);
}

const setTextSize = (page, size) => page.evaluate((size) => (document.documentElement.style.fontSize = size), size);

/** The made-up language takes this one's place. LANGUAGES=es,ja tries others than CI does. */
const MADE_UP = "it";
const LANGUAGES = process.env.LANGUAGES?.split(",") ?? ["de", "ar"];

test.use({ serviceWorkers: "block" });

for (const [name, reach] of Object.entries(SCREENS)) {
  test(`${name}: fits every size in any language, and breaks no accessibility rule`, async ({ player, page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await reach(player);
    if (FEW_CONTROLS.includes(name)) {
      await page.setViewportSize({ width: 390, height: 664 });
      expect.soft((await page.evaluate(controlsInView)).slice(8), "more than eight controls").toEqual([]);
    }
    await page.evaluate(`${AXE}; void (window.misfits = ${misfits})`);
    for (const [weight, path] of Object.entries(WIDE_FONTS)) await page.route(`**/wide-${weight}.ttf`, (route) => route.fulfill({ path }));
    await page.evaluate(useWideFont, Object.keys(WIDE_FONTS));
    await setTextSize(page, "200%");
    await expectFitting(page, "at 200%", true);
    await setTextSize(page, "100%");
    await expectFitting(page, "in English");
    // Contrast does not depend on the words, so each language is checked in another scheme.
    for (const [index, tag] of LANGUAGES.entries()) {
      await player.speak(tag);
      await expectFitting(page, `in ${tag}`);
      await page.emulateMedia({ colorScheme: index % 2 ? "dark" : "light" });
      await expectAccessible(page);
    }
    await page.route(`**/words/${MADE_UP}.txt`, async (route) => {
      const english = await route.fetch({ url: route.request().url().replace(`/words/${MADE_UP}`, "/words/en") });
      await route.fulfill({ body: inMadeUpLanguage(await english.text()) });
    });
    await page.evaluate(() => {
      // The made-up catalogue is not the build's, so it would fail the integrity check.
      const realFetch = fetch;
      window.fetch = (address, options) => realFetch(address, { ...options, integrity: "" });
    });
    await player.speak("en");
    await player.speak(MADE_UP);
    await expect.configure({ soft: true }).poll(() => page.evaluate(unmarkedWords), { timeout: 3000 }).toEqual([]);
    await expectFitting(page, "in the made-up language", true);
    await page.emulateMedia({ colorScheme: "light", forcedColors: "active" });
    await expectAccessible(page);
  });
}

import { fileURLToPath } from "node:url";

import axe from "axe-core";

import { controlsInView, misfits } from "./fit.js";
import { inMadeUpLanguage, unmarkedWords } from "./made-up.js";
import { expect, test } from "./player.js";
import { FEW_CONTROLS, SCREENS, SIZES } from "./screens.js";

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

const setOpacity = (page, opacity) => page.evaluate((opacity) => (document.documentElement.style.opacity = opacity), opacity);

async function expectFitting(page, how, mayScroll = false) {
  // Only the layout is measured, and painting it at each size would take a third of the time.
  await setOpacity(page, "0");
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    // That returns before the page has heard of it, which is in its next frame.
    await page.waitForFunction(([width, height]) => innerWidth === width && innerHeight === height && new Promise(requestAnimationFrame), [width, height]);
    await expect.configure({ soft: true }).poll(() => page.evaluate(misfits, mayScroll), { message: `${width}x${height} ${how}`, timeout: 3000 }).toEqual([]);
  }
  await setOpacity(page, "");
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
    await page.evaluate(axe.source);
    for (const media of [{ forcedColors: "active" }, { colorScheme: "dark", forcedColors: "none" }]) {
      await page.emulateMedia(media);
      await expectAccessible(page);
    }
    await page.emulateMedia({ colorScheme: "light" });
    for (const [weight, path] of Object.entries(WIDE_FONTS)) await page.route(`**/wide-${weight}.ttf`, (route) => route.fulfill({ path }));
    await page.evaluate(useWideFont, Object.keys(WIDE_FONTS));
    await setTextSize(page, "200%");
    await expectFitting(page, "at 200%", true);
    await setTextSize(page, "100%");
    await expectFitting(page, "in English");
    for (const tag of LANGUAGES) {
      await player.speak(tag);
      await expectFitting(page, `in ${tag}`);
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
    await expectAccessible(page);
  });
}

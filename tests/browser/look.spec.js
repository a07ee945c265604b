import { fileURLToPath } from "node:url";

import axe from "axe-core";

import { inMadeUpLanguage, unmarkedWords } from "./made-up.js";
import { expect, test } from "./player.js";
import { SCREENS, SIZES } from "./screens.js";

/** Runs in the page: what is cut off, or lies over something else. */
function misfits() {
  const found = [];
  const box = (element) => element.getBoundingClientRect();
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const [stage, board, panel, menu] = ["#stage", ".window", "#panel", "nav"].map((selector) => box(document.querySelector(selector)));
  if (board.top < -1 || board.left < -1 || board.right > innerWidth + 1 || board.bottom > innerHeight + 1) found.push("the board is cut off");
  if (Math.max(board.width / stage.width, board.height / stage.height) < 0.85) found.push("the board could be larger");
  if (overlap(stage, panel) || overlap(stage, menu) || overlap(panel, menu) || panel.height < 100) found.push("the parts overlap");
  const area = document.querySelector("dialog[open]") ?? document.querySelector("body");
  for (const element of area.querySelectorAll(":is(nav, #panel, dialog) :is(button, p, label, h2, h3, li, dd, dt)")) {
    if (!element.checkVisibility() || element.closest(".unseen")) continue;
    const isCut = element.scrollWidth > element.clientWidth + 2 && getComputedStyle(element).textOverflow !== "ellipsis";
    const frame = box(element.closest("nav, #panel, dialog"));
    if (isCut || box(element).right > frame.right + 1 || box(element).left < frame.left - 1) found.push(`“${element.textContent.slice(0, 30)}” is cut off`);
  }
  return found;
}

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

async function expectFitting(page, how) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    // That returns before the page has heard of it, which is in its next frame.
    await page.waitForFunction(([width, height]) => innerWidth === width && innerHeight === height && new Promise(requestAnimationFrame), [width, height]);
    await expect.configure({ soft: true }).poll(() => page.evaluate(misfits), { message: `${width}x${height} ${how}`, timeout: 3000 }).toEqual([]);
  }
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
    await page.evaluate(axe.source);
    for (const media of [{ forcedColors: "active" }, { colorScheme: "dark", forcedColors: "none" }]) {
      await page.emulateMedia(media);
      await expectAccessible(page);
    }
    await page.emulateMedia({ colorScheme: "light" });
    for (const [weight, path] of Object.entries(WIDE_FONTS)) await page.route(`**/wide-${weight}.ttf`, (route) => route.fulfill({ path }));
    await page.evaluate(useWideFont, Object.keys(WIDE_FONTS));
    await setTextSize(page, "200%");
    await expectFitting(page, "at 200%");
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
    await expectFitting(page, "in the made-up language");
    await expectAccessible(page);
  });
}

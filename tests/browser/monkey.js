// Random clicks, keys, resizes, reloads and Back presses.
import { SIZES } from "./screens.js";

const KEYS = ["1", "3", "4", "5", "7", "p", "a", "u", "r", "h", "l", "ArrowLeft", "ArrowRight", "ArrowUp", "Enter", "Tab", "Escape", "+", "End"];

/** Numbers from 0 up to `limit`, the same for the same seed. */
export function seeded(seed) {
  return (limit) => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
}

/** Runs in the page, unless Back has just left the site. */
function pressControl(pick) {
  if (location.href === "about:blank") return;
  const area = document.querySelector("dialog[open]") ?? document;
  const controls = [...area.querySelectorAll("button:not([name=column]), [type=radio], [type=checkbox]")].filter((control) => control.checkVisibility());
  controls[pick % controls.length].click();
}

/** A step back in the history can land in the middle of a later step. */
function unlessNavigated(error) {
  if (!error.message.includes("Execution context was destroyed")) throw error;
}

export async function monkey(player, steps, seed) {
  const [{ page }, random] = [player, seeded(seed)];
  page.on("filechooser", () => {});
  await player.open();
  for (let step = 0; step < steps; step++) {
    if (!page.url().startsWith(player.url)) await player.open();
    const [roll, { width, height }] = [random(100), page.viewportSize()];
    if (roll < 35) {
      await page.mouse.click(random(width), random(height));
    } else if (roll < 68) {
      await page.evaluate(pressControl, random(1000)).catch(unlessNavigated);
    } else if (roll < 94) {
      await page.keyboard.press(KEYS[random(KEYS.length)]);
    } else if (roll < 97) {
      const [width, height] = SIZES[random(SIZES.length - 1)];
      await page.setViewportSize({ width, height });
    } else {
      // Either may be overtaken by the page's own step back in the history.
      await (roll < 98 ? page.reload() : page.goBack()).catch(() => {});
      // That step can also land later still, and leave the site for the empty page that came before it.
      await page.locator("#columns button, body:empty").first().waitFor({ state: "attached" });
    }
  }
}

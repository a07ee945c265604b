// Large files: how long each takes to import, and what the player sees meanwhile.
import { newPlayer } from "./harness.js";

/** Seven moves that differ with `number`. */
const moves = (number) => [...(number + 1).toString(7).padStart(7, "0")].map((digit) => Number(digit) + 1).join("");

const LINES = {
  studies: (number) => `ff=1&study=1&pos=4453&lines=3-66,2-3&notes=0-Number%20${number}&title=Study%20${number}&changed=${number + 1}&ok=1`,
  "studies without a name": (number) => `ff=1&study=1&pos=4453&lines=3-66,2-3&notes=0-Number%20${number}%2E&changed=${number + 1}&ok=1`,
  "saved games": (number) => `save=1&id=g${number}&date=${number + 1}&seats=human,easy&pos=44443555533343543151177717771166&origin=here&result=2&moves=32`,
  "lists of moves": (number) => moves(number),
};

async function importFile(kind, count) {
  const player = await newPlayer();
  const { page } = player;
  await player.press("Saved games");
  await player.longTasks();
  const buffer = Buffer.from(Array.from({ length: count }, (_, number) => LINES[kind](number)).join("\n"));
  await page.evaluate(() => {
    const card = document.getElementById("import-card");
    document.addEventListener("change", () => (window.begun = performance.now()), { capture: true });
    new MutationObserver(() => {
      if (!card.hidden) window.shown ??= performance.now() - window.begun;
      if (!card.hidden && !document.getElementById("import-question").hidden) card.querySelector("[name=import-all]").click();
    }).observe(card, { attributes: true, subtree: true });
  });
  await player.button("Import").setInputFiles({ name: "many.txt", mimeType: "text/plain", buffer });
  await page.locator("#dialog-note").getByText(/imported/).waitFor({ timeout: 600_000 });
  const { millis, shown } = await page.evaluate(() => ({ millis: performance.now() - window.begun, shown: window.shown }));
  const longest = Math.max(0, ...(await page.evaluate(() => window.longTasks)));
  const progress = shown === undefined ? "none needed" : `after ${shown.toFixed(0)} ms`;
  console.log(`${count} ${kind}, ${(buffer.length / 1e6).toFixed(1)} MB: ${(millis / 1000).toFixed(1)} s; progress ${progress}; longest task ${longest} ms`);
  console.log(`  ${await page.locator("#dialog-note").innerText()}`);
  await page.context().close();
}

export const IMPORTING = {
  async importing() {
    for (const kind of Object.keys(LINES)) {
      for (const count of kind.startsWith("studies") ? [800, 8000] : [20_000, 200_000]) await importFile(kind, count);
    }
  },
};

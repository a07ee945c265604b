import { controlsInView } from "./fit.js";
import { expect, test } from "./player.js";

const PHONE = { width: 390, height: 664 };

test("a child follows the hand and the arrows through the first lesson, and is offered Pip", async ({ player }) => {
  const { page } = player;
  await page.setViewportSize(PHONE);
  await (await player.open()).press("Learn to win");
  await expect(page.locator("#animals button")).toHaveCount(12);
  const outsideMap = await page.locator("dialog button:not(#map *)").evaluateAll((all) => all.filter((one) => one.checkVisibility()).length);
  expect(outsideMap).toBeLessThanOrEqual(6);

  await page.locator("#next-step button").click();
  for (const column of "44344") {
    await expect(page.locator("#exercise-task")).not.toBeEmpty();
    if (!(await page.locator("#hand").isVisible())) await player.press("Hint");
    const hand = await page.locator("#hand").boundingBox();
    const under = await player.column(column).boundingBox();
    expect(Math.abs(hand.x + hand.width / 2 - under.x - under.width / 2)).toBeLessThan(under.width / 3);
    expect((await page.evaluate(controlsInView)).length).toBeLessThanOrEqual(8);
    await player.play(column);
    await page.locator("#exercise-next").click();
  }
  await page.locator("#next-step").getByText("A game against Pip").click();
  await expect(player.status).toContainText("Your turn");
});

test("tips are spoken only when asked for, and only by a voice on the device", async ({ player }) => {
  const { page } = player;
  await page.addInitScript(() => {
    const voices = [{ name: "remote", lang: "en-US", localService: false, default: true }];
    const speech = Object.assign(new EventTarget(), { voices, said: [], getVoices: () => voices, cancel() {} });
    speech.speak = ({ voice, text }) => speech.said.push(`${voice.name}: ${text}`);
    Object.defineProperty(globalThis, "speechSynthesis", { value: speech });
    globalThis.SpeechSynthesisUtterance = function (text) { this.text = text; };
  });
  const said = () => page.evaluate(() => speechSynthesis.said);
  await (await player.open()).visit("Pip", "Four in a line");
  const speaker = page.locator("#exercise").getByLabel("Read tips aloud");
  await expect(page.locator("#exercise-task")).toBeVisible();
  await expect(speaker).toBeHidden();

  await page.evaluate(() => {
    speechSynthesis.voices.push({ name: "german", lang: "de-DE", localService: true }, { name: "own", lang: "en_GB", localService: true });
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  });
  expect(await said()).toEqual([]);
  await speaker.check();
  await expect.poll(said).toEqual(["own: Get four in a line!"]);
  await player.play("4");
  await expect.poll(said).toEqual(["own: Get four in a line!", "own: “Peep! Well done!” Four in a line wins."]);
  await speaker.uncheck();
  await player.press("Next");
  await expect(page.locator("#exercise-task")).not.toBeEmpty();
  expect(await said()).toHaveLength(2);
});

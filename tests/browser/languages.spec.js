// Choosing a language, and the catalogues' own check.
import fs from "node:fs";

import { parseCatalogue, readCatalogues } from "../../scripts/catalogues.mjs";
import { faultsOf } from "../../scripts/compare-words.mjs";
import { Player, expect, test } from "./player.js";

const CATALOGUES = readCatalogues();
const inLanguage = (tag) => CATALOGUES.find((catalogue) => catalogue.code === tag);
const labelOf = (tag, id) => inLanguage(tag).spell(id);

test.describe("in a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("the page is Spanish from its first picture on, gets no other language, and works offline", async ({ player, page, site }) => {
    const catalogues = new Set();
    site.fails = (name) => void (name.includes("/words/") && catalogues.add(name.replace(/.*\//, "")));
    let look;
    const looked = new Promise((done) => (look = done));
    await page.route("**/boot.js", (route) => looked.then(() => route.continue()));
    await page.goto(site.url, { waitUntil: "commit" });
    await expect(player.status).toHaveText(labelOf("es", "loading"));
    await expect(page).toHaveTitle(labelOf("es", "page-title"));
    expect((await page.locator("body").innerText()).match(/\p{L}+/gu)).toEqual(["Fourfall", "Cargando"]);
    look();
    await player.keptOffline();
    expect([...catalogues]).toEqual(["es.txt"]);
    await page.unrouteAll();
    await site.stop();
    await page.reload();
    await player.press(labelOf("es", "menu-settings"));
    await page.getByLabel(labelOf("es", "language")).selectOption("Deutsch");
    await expect(player.dialog).toContainText(labelOf("es", "language-failed"));
    await expect(page.locator("#language")).toHaveValue("");
  });

  test("a page that cannot start says so in Spanish", async ({ player, site }) => {
    site.fails = (name) => name.includes("/words/");
    await player.page.goto(site.url);
    await expect(player.alert).toHaveText(labelOf("es", "start-failed"));
  });
});

test("a language that is chosen stays, reaches other tabs, and changes no link", async ({ player, page, context, site }) => {
  await player.open("#pos=4453&seats=human,human");
  const link = await player.link();
  const other = await new Player(await context.newPage(), site.url).open();
  await player.press("Settings");
  await page.getByLabel("Language").selectOption("日本語");
  await expect(player.dialog.getByRole("heading")).toHaveText(labelOf("ja", "menu-settings"));
  await expect(other.button(labelOf("ja", "hint"))).toBeVisible();
  await page.keyboard.press("Escape");
  await page.reload();
  await player.press(labelOf("ja", "share"));
  await expect(page.locator("#link")).toHaveValue(link);
  expect(await page.evaluate(() => localStorage["fourfall.language"])).toBe("version=1&language=ja");
});

test.describe("in an Egyptian browser", () => {
  test.use({ locale: "ar-EG" });

  test("the page runs right to left, but the board and its numbers do not", async ({ player, page }) => {
    await player.open("#seats=human,human");
    const left = async (selector) => (await page.locator(selector).boundingBox()).x;
    expect(await left("#panel")).toBeLessThan(await left("#stage"));
    expect(await left("#columns > :first-child")).toBeLessThan(await left("#columns > :last-child"));
    await page.locator("#columns > :nth-child(2)").click();
    await expect(player.status).toContainText("2");
    expect(await page.locator("#columns .index").evaluateAll((numbers) => numbers.map((number) => number.dataset.badge))).toEqual([..."1234567"]);
  });
});

test("a backup that was made in any language is imported in English, and brings its language", async ({ player, page, browser, site }) => {
  await (await player.open("#pos=445&seats=human,human")).play("3");
  await player.press("Saved games");
  for (const { code } of CATALOGUES) {
    await player.speak(code);
    const [download] = await Promise.all([page.waitForEvent("download"), player.press(labelOf(code, "export-all"))]);
    const reader = await new Player(await browser.newPage({ serviceWorkers: "block" }), site.url).open();
    await reader.press("Saved games");
    await reader.page.locator("[data-page=saves] [type=file]").first().setInputFiles(await download.path());
    await reader.press("Import all of it");
    await expect(reader.page.locator("html")).toHaveAttribute("lang", code);
    await reader.speak("en");
    await expect(reader.dialog).toContainText("1 game imported");
    await expect(reader.page.locator("#dialog-alert")).toBeEmpty();
    await reader.page.context().close();
  }
});

test("the check of a catalogue names each kind of fault", () => {
  const source = fs.readFileSync(new URL("../../www/words/en.ftl", import.meta.url), "utf8");
  const faults = (from, to, tag = "en") => faultsOf(parseCatalogue(tag, source.replace(from, to)), inLanguage("en")).join("\n");
  expect(faults(/^/, "\uFEFF")).toBe("");
  expect(faults(/\n/g, "\r\n")).toBe("");
  expect(faults("\nundo = Undo", "")).toBe("undo: it is missing, or is not well formed");
  expect(faults("\nundo = Undo", "\nundo = Undo\nspare = Spare")).toBe("spare: it is not used");
  expect(faults("\nundo = Undo", "\nundo = Undo\nundo = Again")).toBe("undo: it stands twice");
  expect(faults("\nundo = Undo", "\nundo = Undo\nthe move")).toContain("belongs to no message");
  expect(faults("{ $name } wins!", "{ $nome } wins!")).toBe("wins: its blanks are nome, and should be name");
  expect(faults("[wood]", "[madera]")).toBe("finish: it lacks [wood] of $finish\nfinish: [madera] of $finish is never chosen");
  expect(faults(".alt =", ".title =")).toBe("diagram: it has .title, and should have .alt");
  expect(faults("", "", "ru")).toContain("with-hints: $count lacks the plural forms: few, many");
  expect(faults("", "", "ru")).toContain("deleted: [one] also stands for 21");
});

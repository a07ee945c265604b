// The page as a player finds it: by roles and names.
import { test as base, expect as baseExpect } from "@playwright/test";

import { serve } from "./server.js";

/** On a narrow screen these are one press away, behind the button that is named first. */
const TUCKED_AWAY = {
  Menu: ["Learn", "Puzzles", "Saved games", "Set up a position", "Rules", "Settings"],
  More: ["Review", "Resign", "Restart", "Save", "Share", "Continue on another device", "Zoom in"],
};

export class Player {
  constructor(page, url) {
    Object.assign(this, { page, url, problems: [] });
    this.status = page.getByRole("status");
    this.alert = page.getByRole("alert");
    this.moves = page.getByRole("list", { name: "Moves" }).getByRole("listitem");
    this.dialog = page.getByRole("dialog");
    page.on("pageerror", (error) => this.problems.push(String(error)));
    page.on("console", (message) => /panicked|Content Security Policy/.test(message.text()) && this.problems.push(message.text()));
    page.on("request", (request) => /^(blob|data):/.test(request.url()) || request.url().startsWith(url) || this.problems.push(request.url()));
  }

  async open(link = "") {
    await this.page.goto(this.url + link);
    await this.ready();
    return this;
  }

  ready() {
    return this.page.locator("#columns button").first().waitFor({ state: "attached" });
  }

  /** Adds keys and their texts to the device's store, and starts the page on that. */
  async store(items) {
    await this.page.evaluate((items) => items.forEach(([key, text]) => localStorage.setItem(key, text)), items);
    await this.page.reload();
    await this.ready();
  }

  /** Whether a file of the running build is stored for offline use. */
  isKept(file) {
    return this.page.evaluate(async (file) => Boolean(await caches.match(new URL(file, document.getElementById("boot").src))), file);
  }

  /** The page asks for its language to be kept once it runs, so that comes apart from the other files. */
  keptOffline() {
    const isKept = async () => {
      const words = new URL(`words/${document.documentElement.lang}.txt`, document.getElementById("boot").src);
      const copies = await Promise.all(["index.html", words].map((file) => caches.match(file)));
      return Boolean(navigator.serviceWorker.controller) && copies.every(Boolean);
    };
    return expect.poll(() => this.page.evaluate(isKept)).toBe(true);
  }

  /** The browser does this by itself, but at a time of its own. */
  async lookForUpdate() {
    await this.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await expect(this.page.locator("#update")).toBeVisible();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  column(number) {
    return this.page.getByRole("button", { name: new RegExp(`^Column ${number}(,|$)`) });
  }

  async press(...names) {
    for (const name of names) {
      const opener = Object.keys(TUCKED_AWAY).find((opener) => TUCKED_AWAY[opener].includes(name));
      if (opener) await this.ready();
      if (opener && !(await this.button(name).isVisible())) await this.button(opener).click();
      await this.button(name).click();
    }
  }

  /** New game, with all of its options showing. */
  async openOptions() {
    await this.press("New game", "More: sizes, players, timer");
  }

  async openAdvancedSettings() {
    await this.press("Settings");
    await this.dialog.locator("[data-page=settings] summary").click();
  }

  /** Opens Learn on one of its tabs. */
  async learn(tab) {
    await this.press("Learn");
    await this.dialog.getByRole("button", { name: tab, exact: true }).click();
  }

  /** Opens an animal's chapter from the map, and starts the lesson or the game whose name begins so. */
  async visit(animal, stop) {
    await this.press("Learn");
    await this.dialog.getByRole("group", { name: "The path" }).getByRole("button", { name: new RegExp(`^${animal}`) }).click();
    if (stop) await this.dialog.getByRole("button", { name: new RegExp(`^${stop}`) }).click();
  }

  choose(name) {
    return this.page.getByRole("radio", { name }).check();
  }

  /** Chooses a language as Settings does, but leaves the screen as it is. */
  async speak(tag) {
    await this.page.locator("#language").evaluate((choice, tag) => {
      choice.value = tag;
      choice.dispatchEvent(new Event("change"));
    }, tag);
    await expect(this.page.locator("html")).toHaveAttribute("lang", tag);
  }

  /** Plays moves in game text, by pointer. A pass is left to the page. */
  async play(moves) {
    const specials = { a: "anvil", w: "wall", x: "double", b: "bomb" };
    for (const [, letter, column] of moves.matchAll(/([pawxbs]?)(\d?)/g)) {
      if (letter === "s") await expect(this.status).toContainText("passed");
      if (!column) continue;
      if (specials[letter]) await this.button(specials[letter]).click();
      await (letter === "p" ? this.button(`Pop ${column}`) : this.column(column)).click();
    }
  }

  async link() {
    await this.press("Share");
    const link = await this.page.getByLabel("Link to this game").inputValue();
    await this.press("Close");
    return link;
  }

  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  choosePicture(file) {
    return this.page.getByLabel("Choose a picture").setInputFiles(file);
  }

  /** Where a cell is on the screen, counted from 1 at the bottom left of a board of six rows. */
  async cell(column, row) {
    const box = await this.column(column).boundingBox();
    return [box.x + box.width / 2, box.y + box.height - (row - 0.1) * box.width];
  }

  /** The names of the columns that analysis marks best, as numbers. */
  async bestColumns() {
    const best = this.page.getByRole("button", { name: /^Column .*best$/ });
    await best.first().waitFor();
    return best.evaluateAll((buttons) => buttons.map((button) => Number(button.value) + 1));
  }
}

export const test = base.extend({
  // A page that a test has opened for itself would live on through all later tests, and its workers too.
  closesPages: [async ({ browser }, use) => {
    await use();
    await Promise.all(browser.contexts().map((context) => context.close()));
  }, { auto: true }],
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.stop();
  },
  player: async ({ page, site }, use) => {
    const player = new Player(page, site.url);
    await use(player);
    expect(player.problems).toEqual([]);
  },
});

/** The benchmarks run outside Playwright's runner, so this is not in its configuration. */
export const expect = baseExpect.configure({ timeout: 20_000 });

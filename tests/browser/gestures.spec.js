// One gesture acts once, controls stay under the finger, and the browser may not be as the code assumes.
import { Player, expect, test } from "./player.js";
import { SCREENS } from "./screens.js";

test.use({ serviceWorkers: "block" });

const PHONE = { width: 390, height: 844 };
const centre = (box) => [box.x + box.width / 2, box.y + box.height / 2];

/** Runs in the page: what has been played or painted, and the game that it is in. */
function discsOnBoard() {
  return [...document.querySelectorAll("#columns button")].map((column) => column.getAttribute("aria-description")).join();
}

const LOST_AT_A_RELOAD = ["watch", "diagram", "import", "settings", "photo", "corners"];
/** Each has only buttons that "puzzle" or "chapter" has too. */
const WITH_THE_SAME_BUTTONS = ["wordless", "lesson", "line", "hats"];
/** The list of moves and the two bars under it are the same on many screens. These show each of their buttons. */
const WITH_BARS = ["playing", "won", "online", "real", "analysis", "review", "plan", "puzzle", "editor"];

for (const [name, reach] of Object.entries(SCREENS).filter(([name]) => ![...LOST_AT_A_RELOAD, ...WITH_THE_SAME_BUTTONS].includes(name))) {
  test(`${name}: the second click on any button plays no disc`, async ({ player, page }) => {
    page.on("filechooser", () => {});
    await page.setViewportSize({ width: 700, height: 900 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    // During a double click no computer moves and no lesson arrives.
    await page.addInitScript(() => {
      const { fetch } = window;
      window.fetch = (...request) => (window.isDeaf ? new Promise(() => {}) : fetch(...request));
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        if (!window.isDeaf) post.call(this, message);
      };
    });
    await reach(player);
    // Both stores go back to this before each button.
    const stores = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    await page.addInitScript((stores) => {
      JSON.parse(stores).forEach((items, index) => {
        const store = [localStorage, sessionStorage][index];
        store.clear();
        Object.assign(store, items);
      });
    }, stores);
    const area = (await player.dialog.isVisible()) ? player.dialog : page.locator(name === "first" ? "header, #panel" : "#panel");
    // Of a row of like buttons, the first stands for all. Undo, Redo and Next are meant to be repeated.
    const triedElsewhere = WITH_BARS.includes(name) ? "" : ":not(:is(#moves, #game-actions, #tools) *)";
    const buttons = area.locator(`button:visible:not([aria-disabled], [name=undo], [name=redo], [name=next-moment])${triedElsewhere}`);
    const kinds = await buttons.evaluateAll((all) => all.map((button) => button.name + (button.name === "open" ? button.value : "")));
    for (const index of kinds.keys()) {
      if (kinds.indexOf(kinds[index]) !== index) continue;
      if (index > 0) await player.open("index.html");
      await expect(buttons).toHaveCount(kinds.length);
      await buttons.nth(index).scrollIntoViewIfNeeded();
      await page.evaluate(() => (window.isDeaf = true));
      await page.mouse.move(...centre(await buttons.nth(index).boundingBox()));
      await page.mouse.down();
      await page.mouse.up();
      const after = await page.evaluate(discsOnBoard);
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });
      expect(await page.evaluate(discsOnBoard), kinds[index]).toBe(after);
    }
  });
}

test("a double click on an opponent, Continue or Open drops no disc", async ({ player, page }) => {
  await (await player.open("#pos=44")).press("Saved games");
  await player.button("Continue").dblclick();
  await expect(player.moves).toHaveCount(2);
  await page.waitForTimeout(600);
  await player.paste("4453");
  await player.button("Open").dblclick();
  await expect(player.moves).toHaveCount(4);
  await player.button("New game").dblclick();
  await page.getByRole("button", { name: /^Ember/ }).dblclick();
  await expect(player.dialog).toBeHidden();
  await expect(player.moves).toHaveCount(0);
});

test("a double tap on a touch screen acts once", async ({ browser, site }) => {
  const player = await new Player(await browser.newPage({ hasTouch: true, viewport: { width: 1100, height: 700 } }), site.url).open("#pos=44");
  await player.button("Saved games").tap();
  const [x, y] = centre(await player.button("Continue").boundingBox());
  await player.page.touchscreen.tap(x, y);
  await player.page.touchscreen.tap(x + 5, y + 5);
  await expect(player.dialog).toBeHidden();
  await expect(player.moves).toHaveCount(2);
});

test("Enter on Undo, again and again, only undoes", async ({ player, page }) => {
  await player.open("#pos=45");
  await player.button("Undo").focus();
  for (let press = 0; press < 4; press++) await page.keyboard.press("Enter");
  await expect(player.status).toContainText("Move 0 of 2");
  await expect(player.button("Undo")).toBeFocused();
});

test("on a phone, Undo stays in its place after a finished game", async ({ player, page }) => {
  await page.setViewportSize(PHONE);
  await player.open("#pos=1212121");
  const place = await player.button("Undo").boundingBox();
  await player.press("Undo");
  expect(await player.button("Undo").boundingBox()).toEqual(place);
});

test("a drag that ends outside the dialog leaves it open, and a click there closes it", async ({ player, page }) => {
  await (await player.open("#pos=4")).press("Save");
  await page.getByLabel("Name of this game").fill("Kept");
  await page.mouse.move(...centre(await page.getByLabel("Name of this game").boundingBox()));
  await page.mouse.down();
  await page.mouse.move(5, 300, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByLabel("Name of this game")).toBeVisible();
  await page.mouse.click(5, 400);
  await expect(player.dialog).toBeHidden();
});

test("Escape closes a dialog even if a message comes before the dialog says so", async ({ player, page }) => {
  await (await player.open("#pos=4")).press("Rules");
  // As a moving mouse does, between the closing and its event.
  await page.evaluate(() => {
    const move = () => document.getElementById("stage").dispatchEvent(new PointerEvent("pointermove", { clientX: 200, clientY: 200 }));
    new MutationObserver(move).observe(document.getElementById("dialog"), { attributeFilter: ["open"] });
  });
  await page.keyboard.press("Escape");
  await page.waitForTimeout(300);
  await expect(player.dialog).toBeHidden();
});

test("shortcuts follow Shift, Caps Lock and a Cyrillic or AZERTY keyboard", async ({ player, page }) => {
  const press = (init) => page.evaluate((init) => document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true })), init);
  await player.open("#pos=445");
  await press({ key: "Z", code: "KeyZ", ctrlKey: true });
  await press({ key: "я", code: "KeyZ", ctrlKey: true });
  await expect(player.status).toContainText("Move 1 of 3");
  await press({ key: "z", code: "KeyZ", metaKey: true, shiftKey: true });
  await press({ key: "è", code: "Digit7" });
  await expect(player.status).toHaveText("Red played column 7. Yellow’s turn.");
});

test("after Start the focus is on the board", async ({ player }) => {
  await (await player.open()).press("New game", "Start");
  await expect(player.column(4)).toBeFocused();
});

test("each notice is still there a second later", async ({ browser, site }) => {
  const page = await browser.newPage({ hasTouch: true, viewport: PHONE, permissions: ["clipboard-write"] });
  const player = await new Player(page, site.url).open();
  const lasts = async (words) => {
    await expect(page.getByText(words)).toBeInViewport();
    await page.waitForTimeout(1000);
    await expect(page.getByText(words)).toBeInViewport({ timeout: 1 });
  };
  await player.openOptions();
  await page.getByLabel("Who starts").selectOption("Coin toss");
  await player.press("Start");
  await lasts("Coin toss:");
  await player.open("#size=30x20");
  await page.touchscreen.tap(...centre(await page.locator("#stage").boundingBox()));
  await lasts("Zoomed in");
  await (await player.open("#pos=444444")).play("43");
  await lasts("Column 4 is full");
  await player.press("Share", "Copy");
  await lasts("Copied");
  await player.open("#pos=4444444");
  await lasts("This link cannot be opened");
  await player.open("#pos=4&id=abc");
  await lasts("You are Yellow");
  await player.open("#pos=&timer=5");
  await lasts("Time ran out");
});

test("a repeated refusal is put into the page anew", async ({ player, page }) => {
  await (await player.open("#pos=444444")).play("4");
  await page.evaluate(() => new MutationObserver(() => (window.isAnnounced = true)).observe(document.getElementById("alert"), { childList: true, subtree: true }));
  await player.play("4");
  expect(await page.evaluate(() => window.isAnnounced)).toBe(true);
});

test("in forced colours a choice that is made looks different", async ({ player, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await (await player.open()).press("New game");
  const look = (name) => page.locator(".choice", { hasText: name }).first().evaluate((choice) => {
    const { backgroundColor, borderColor, outlineStyle } = getComputedStyle(choice);
    return [backgroundColor.replace(/rgba?\((\d+, \d+, \d+).*/, "$1"), borderColor, outlineStyle];
  });
  expect(await look("Classic")).not.toEqual(await look("PopOut"));
});

/** Runs in the page: which of the board's three colours cover a hundredth of a picture or more. */
async function coloursIn(png) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(png)]));
  const pen = new OffscreenCanvas(100, 100).getContext("2d", { willReadFrequently: true });
  pen.drawImage(picture, 0, 0, 100, 100);
  const { data } = pen.getImageData(0, 0, 100, 100);
  const counts = { red: 0, yellow: 0, blue: 0 };
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.slice(at, at + 3);
    if (blue > red + 60) counts.blue += 1;
    else if (red > green + 90) counts.red += 1;
    else if (green > blue + 90) counts.yellow += 1;
  }
  return Object.keys(counts).filter((colour) => counts[colour] >= 100);
}

test("the board comes back after the graphics process is lost", async ({ playwright, launchOptions, site }) => {
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ["--ignore-gpu-blocklist", "--use-angle=swiftshader", "--enable-gpu-rasterization"] });
  const page = await browser.newPage({ reducedMotion: "reduce" });
  await new Player(page, site.url).open("#pos=4453");
  await page.evaluate(() => document.querySelector("canvas").addEventListener("contextrestored", () => (window.wasLost = true)));
  const colours = async () => page.evaluate(coloursIn, [...(await page.locator("canvas").screenshot())]);
  await expect.poll(colours).toEqual(["red", "yellow", "blue"]);
  await (await browser.newBrowserCDPSession()).send("Browser.crashGpuProcess");
  await expect.poll(() => page.evaluate(() => window.wasLost)).toBe(true);
  await expect.poll(colours).toEqual(["red", "yellow", "blue"]);
  await browser.close();
});

test("the audio device is shut again after a sound", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
        this.addEventListener("statechange", () => (window.hasRun ||= this.state === "running"));
      }
    };
  });
  await (await player.open("#pos=4")).play("4");
  await expect.poll(() => page.evaluate(() => [window.hasRun, window.audio?.state])).toEqual([true, "suspended"]);
});

test("Back closes one thing at a time, by entries that were added with a gesture", async ({ player, page }) => {
  await (await player.open("#pos=44")).press("Set up a position", "Rules");
  // A browser skips an entry that a page adds in answer to Back.
  await page.evaluate(() => (history.pushState = () => (window.hasAdded = true)));
  await page.goBack();
  await expect(player.dialog).toBeHidden();
  await expect(player.button("Mirror")).toBeVisible();
  expect(await page.evaluate(() => window.hasAdded)).toBeUndefined();
  await page.goBack();
  await expect(player.moves).toHaveCount(2);
});

test("a large import reaches another tab's list in a few steps", async ({ player, context, site }) => {
  await (await player.open()).press("Saved games");
  await player.page.evaluate(() => {
    window.reads = 0;
    const get = Storage.prototype.getItem;
    Storage.prototype.getItem = function (key) {
      window.reads++;
      return get.call(this, key);
    };
  });
  const other = await new Player(await context.newPage(), site.url).open();
  const games = Array.from({ length: 1000 }, (_, index) => `save=1&id=g${index}&date=${index + 1}&pos=4453&moves=4`);
  await other.press("Saved games");
  await other.page.getByRole("button", { name: "Import" }).setInputFiles({ name: "many.txt", mimeType: "text/plain", buffer: Buffer.from(games.join("\n")) });
  await expect(player.button("Show more (980)")).toBeVisible();
  expect(await player.page.evaluate(() => window.reads)).toBeLessThan(10_000);
});

// Bad answers from the host, damaged copies, and a page that cannot start. `scripts/bench faults` tries every file of the site.
import fs from "node:fs";

import { readCatalogues } from "../../scripts/catalogues.mjs";
import { Player, expect, test } from "./player.js";
import { FAULTS, nextRelease } from "./server.js";

/** The browser then keeps a bad answer too. */
const CACHED = { "cache-control": "max-age=600" };

/** Their texts, by key. */
function savedGames(player) {
  return player.page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith("fourfall.game."))));
}

/** Resolves to the state in which the update ends. */
function tryUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state ?? "redundant";
  });
}

/** Overwrites files of the offline copy with their first halves. */
function damage(page, pattern) {
  return page.evaluate(async (pattern) => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) {
      if (!pattern.test(request.url)) continue;
      const file = await (await cache.match(request)).blob();
      await cache.put(request, new Response(file.slice(0, file.size / 2, file.type)));
    }
  }, pattern);
}

/** The size of each file of the offline copy. */
function keptSizes(page) {
  return page.evaluate(async () => {
    const sizes = {};
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) sizes[request.url] = (await (await cache.match(request)).blob()).size;
    }
    return sizes;
  });
}

async function importBackup(player, file) {
  await player.press("Saved games");
  await player.button("Import").setInputFiles(file);
  await player.press("Import all of it");
}

test("an update with a bad file leaves the old version working, and comes once the host is well", async ({ player, page, site }, info) => {
  site.headers = CACHED;
  await (await player.open("#pos=44")).keptOffline();
  site.folder = nextRelease(info.outputPath("next"));
  site.fault = (file) => file.endsWith("app_bg.wasm") && FAULTS.html;
  expect(await tryUpdate(page)).toBe("redundant");
  await page.reload();
  await player.play("1");
  await expect(player.moves).toHaveCount(3);
  await expect(page.locator("#boot")).not.toHaveAttribute("src", /build-next/);
  site.fault = () => {};
  // The reload has begun an update of its own, which may still be failing.
  await expect.poll(async () => (await tryUpdate(page)) && page.locator("#update").isVisible()).toBe(true);
  await player.press("Update ready");
  await expect(page.locator("#boot")).toHaveAttribute("src", /build-next/);
  await expect(player.moves).toHaveCount(3);
});

test("an offline copy that is damaged, or that a neighbour has deleted, is made whole again", async ({ player, page, site }) => {
  await (await player.open("#pos=44")).keptOffline();
  const whole = await keptSizes(page);
  const deleteCaches = () => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  for (const spoil of [deleteCaches, () => damage(page, /./)]) {
    await spoil();
    await page.reload();
    await expect(player.moves).toHaveCount(2);
    await expect.poll(() => keptSizes(page)).toEqual(whole);
  }
  await site.stop();
  await page.reload();
  await expect(player.moves).toHaveCount(2);
});

test("a copy that cannot start, and whose build the host no longer has, gives way to the new release", async ({ player, page, site }, info) => {
  await (await player.open("#pos=44")).keptOffline();
  await page.goto(`${site.url}relays.txt`);
  await damage(page, /app_bg/);
  site.folder = nextRelease(info.outputPath("next"));
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.locator("#boot")).toHaveAttribute("src", /build-next/);
  await expect(player.moves).toHaveCount(2);
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("bad answers that the browser has kept do not outlast the host's trouble", async ({ player, page, site }) => {
    site.headers = CACHED;
    const spoiled = new Set();
    // Each file's first answer is bad.
    site.fault = (file) => {
      if (!file.startsWith("build-") || spoiled.has(file)) return;
      spoiled.add(file);
      return /boot|app_bg/.test(file) ? FAULTS.html : FAULTS.cut;
    };
    await player.open("#size=8x5&pos=4&seats=human,unyielding");
    await expect(player.moves).toHaveCount(2);
    await expect(player.alert).toBeEmpty();
    const keptBook = async () => Object.entries(await keptSizes(page)).find(([address]) => address.endsWith("8x5.bin"))?.[1];
    await expect.poll(keptBook).toBe(fs.statSync(new URL("../../www/books/8x5.bin", import.meta.url)).size);
  });

  test("a download may take any time while it moves, and not once it stalls", async ({ player, page, site }) => {
    const answers = [];
    site.fault = (file) => file.endsWith("app_bg.wasm") && ((body, response) => answers.push({ body, response }));
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.addInitScript(() => {
      const read = ReadableStreamDefaultReader.prototype.read;
      window.arrivedBytes = 0;
      ReadableStreamDefaultReader.prototype.read = async function () {
        const piece = await read.call(this);
        window.arrivedBytes += piece.value?.length ?? 0;
        return piece;
      };
    });
    await page.goto(site.url, { waitUntil: "commit" });
    await expect(player.button("New game")).toBeVisible();
    await expect.poll(() => answers.length).toBe(1);
    const arrivedBytes = () => page.evaluate(() => window.arrivedBytes);
    const before = await arrivedBytes();
    const [{ body, response }] = answers;
    for (let sent = 0; sent < 10_000; sent += 2000) {
      response.write(body.subarray(sent, sent + 2000));
      await expect.poll(arrivedBytes, { intervals: [20] }).toBe(before + sent + 2000);
      await page.clock.runFor(14_000);
    }
    expect(answers).toHaveLength(1);
    await page.clock.runFor(2000);
    await expect.poll(() => answers.length).toBe(2);
    await page.clock.runFor(16_000);
    await expect(player.alert).toHaveText("Fourfall could not start");
  });

  test("a first script that is very late is reported, and still starts the page", async ({ player, page, site }) => {
    let arrive;
    const arrival = new Promise((done) => (arrive = done));
    site.delay = (name) => name.endsWith("boot.js") && arrival;
    await page.clock.install();
    await page.goto(`${site.url}#pos=44`, { waitUntil: "commit" });
    await expect(player.status).toContainText("Loading");
    await page.clock.fastForward(30_000);
    await expect(player.alert).toHaveText("Fourfall could not start");
    await expect(player.button("Save a backup")).toHaveCount(0);
    arrive();
    await expect(player.moves).toHaveCount(2);
  });

  test("a page that cannot start saves a backup, which imports", async ({ player, page, browser, site }) => {
    await (await player.open("#pos=44&seats=human,human")).play("5");
    await expect(player.moves).toHaveCount(3);
    const [key] = Object.keys(await savedGames(player));
    await page.goto(`${site.url}relays.txt`);
    await page.evaluate((key) => {
      localStorage.setItem("fourfall.settings", "version=1&theme=dark");
      localStorage.setItem("another.site", "version=1");
      // As when the device was full at the next move.
      sessionStorage.setItem(`fourfall.waiting.${key}`, `1 ${localStorage.getItem(key).replace("pos=445", "pos=4456").replace("moves=3", "moves=4")}`);
    }, key);
    site.fails = (name) => name.includes("/build-");
    await page.goto(site.url);
    await expect(player.alert).toHaveText("Fourfall could not start");
    const download = page.waitForEvent("download");
    await player.press("Save a backup");
    const file = await (await download).path();
    expect(fs.readFileSync(file, "utf8").trimEnd().split("\n")).toEqual([
      expect.stringMatching(/^save=1&.*pos=4456/),
      "profile=settings&version=1&theme=dark&ok=1",
    ]);

    await page.goto(`${site.url}?view=embed`);
    await expect(player.alert).toHaveText("Fourfall could not start");
    await expect(player.button("Save a backup")).toHaveCount(0);

    site.fails = () => false;
    const other = await new Player(await browser.newPage({ serviceWorkers: "block" }), site.url).open();
    await importBackup(other, file);
    await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect.poll(async () => Object.values(await savedGames(other))).toEqual([expect.stringContaining("pos=4456")]);
  });

  test("however the start fails, the page says so in the player's language, and offers the backup", async ({ context, site }) => {
    const { spell } = readCatalogues().find(({ code }) => code === "ar");
    await context.addInitScript(() => localStorage.setItem("fourfall.language", "version=1&language=ar"));
    const alterPage = (alter) => (site.fault = (file) => file === "index.html" && ((html, response) => response.end(alter(String(html)))));
    const WAYS = {
      "the page ends before its styles": () => alterPage((html) => html.slice(0, html.indexOf("<style>"))),
      "the program panics": () => alterPage((html) => html.replace('id="board"', "")),
      "the browser cannot read the script": () => {
        const script = (body, response) => response.end("not for this browser");
        const page = (html, response) => response.end(String(html).replace(/ integrity="[^"]*"/, ""));
        site.fault = (file) => (file.endsWith("boot.js") ? script : file === "index.html" && page);
      },
      "the browser lacks what is recent": (page) => page.addInitScript(() => {
        delete window.WebAssembly;
        delete Object.hasOwn;
        delete Element.prototype.replaceChildren;
      }),
    };
    for (const [way, arrange] of Object.entries(WAYS)) {
      const page = await context.newPage();
      site.fault = () => {};
      await arrange(page);
      await page.goto(site.url);
      await expect(page.getByRole("alert"), way).toHaveText(spell("start-failed"));
      await expect(page.getByRole("button", { name: spell("start-backup") }), way).toBeInViewport();
      await page.close();
    }
  });
});

// Every file of the site gets each bad answer, on a first visit and in an update. FOURFALL_CASES is a pattern that picks cases by name.
// The browser may keep the bad answer, which goes on until the page has shown what it makes of it. Then the host recovers,
// and one reload must do. With FOURFALL_ONCE set, only the first answer is bad. Time limits are waited for in full.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import { Player, expect as usualExpect } from "../player.js";
import { DIST, FAULTS, nextRelease, serve } from "../server.js";
import { browser } from "./harness.js";

const CASES = new RegExp(process.env.FOURFALL_CASES ?? "");
const IS_ONCE = Boolean(process.env.FOURFALL_ONCE);
/** A stalled case mostly waits, so that more of them can run at a time. */
const AT_A_TIME = { html: 2, cut: 2, stall: 6 };
/** A worker is started three times, and each may wait for two stalls. */
const PATIENCE_MILLIS = 150_000;
const expect = usualExpect.configure({ timeout: PATIENCE_MILLIS });

/** The browser reads these only to install the page, and chats to show a preview. */
const UNUSED = /^pictures\/|\.png$/;
/** Without these, or with half of the relays, the game goes on and the player is told nothing. */
const SILENT = /book|nets\/|icons\/|pictures\/|manifest|page\.txt|service-worker|relays/;

const withoutBuild = (file) => file.replace(/^build-[^/]+\//, "");
const movesOf = (player) => player.page.locator("#moves li");
const buildOf = (player) => player.page.locator("#boot").getAttribute("src");
const click = (player, selector) => player.page.locator(selector).first().dispatchEvent("click");

/** A visit that needs the file: its link, the browser's language, what the player does, and what shows that it works. */
function visitFor(file) {
  const answered = (player) => movesOf(player).nth(1);
  const visit = { link: "#pos=4&seats=human,easy", locale: "en", act: async () => {}, success: answered };
  const size = /books\/(\d+x\d+)/.exec(file)?.[1];
  const againstQuad = (rules) => ({ ...visit, link: `#${rules}&pos=2&seats=human,unyielding` });
  if (file.startsWith("words/")) return { ...visit, locale: path.basename(file, ".txt") };
  if (size === "7x6") return { ...visit, link: "#pos=4453221&seats=human,unyielding", success: (player) => movesOf(player).nth(7) };
  if (size) return againstQuad(`size=${size}`);
  if (file === "books/five.bin") return againstQuad("v=five&edges=filled");
  if (file.includes("five")) return againstQuad("v=five");
  if (file.includes("popout")) return againstQuad("v=popout");
  if (/solver|book|nets\//.test(file)) return againstQuad("size=7x6");
  if (/puzzles|lessons|openings/.test(file)) {
    const act = async (player) => {
      await player.ready();
      await player.page.evaluate(() => void (location.hash = "puzzle=3"));
    };
    return { ...visit, act, success: (player) => player.page.getByText("Puzzle 3") };
  }
  if (file === "relays.txt") {
    const act = async (player) => {
      await player.ready();
      await click(player, ".tile[name=open][value=invite]");
    };
    // The invitation names the relays that it uses.
    return { ...visit, act, success: (player) => player.dialog.getByText(/127\.0\.0\.1:1\b/).first() };
  }
  return visit;
}

/** Gives `file` the bad answer. What it returns counts those answers, and ends the trouble. */
function spoil(site, file, fault) {
  const responses = [];
  site.fault = (asked) => {
    if (withoutBuild(asked) !== file || (IS_ONCE && responses.length > 0)) return;
    return (body, response) => {
      responses.push(response);
      FAULTS[fault](body, response);
    };
  };
  function recover() {
    site.fault = () => {};
    // Other stalls are left hanging. This download is the browser's own, and no script can end it.
    if (file === "service-worker.js") for (const response of responses) response.destroy();
  }
  return { count: () => responses.length, recover };
}

/** Waits until the offline copy has all that it needs, and `file` if that is an extra. All that it has must be the host's bytes. */
async function expectWholeCopy(player, site, file) {
  const build = JSON.parse(/const BUILD = (.*);/.exec(fs.readFileSync(path.join(site.folder, "service-worker.js"), "utf8"))[1]);
  const needed = [...build.files, ...build.extras.filter((extra) => withoutBuild(extra) === file)];
  const keptHashes = async (id) => {
    const hashes = {};
    const name = (await caches.keys()).find((name) => name.endsWith(id));
    if (!name || !navigator.serviceWorker.controller) return hashes;
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const digest = await crypto.subtle.digest("SHA-256", await (await cache.match(request)).arrayBuffer());
      hashes[request.url] = `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
    }
    return hashes;
  };
  await expect(async () => {
    const kept = await player.page.evaluate(keptHashes, build.id);
    for (const name of needed) expect(Object.keys(kept)).toContain(site.url + name);
    for (const [address, hash] of Object.entries(kept)) expect(hash, address).toBe(build.hashes[address.slice(site.url.length)]);
  }).toPass({ timeout: PATIENCE_MILLIS });
}

async function open(player, visit) {
  await player.page.goto(player.url + visit.link, { waitUntil: "commit" });
  await visit.act(player);
}

async function expectWorking(player, visit) {
  await visit.act(player);
  await expect(visit.success(player)).toBeAttached();
}

/** Resolves once no service worker is being installed. */
function installationEnd(player) {
  const isInstalling = async () => Boolean((await navigator.serviceWorker.getRegistration())?.installing);
  return expect.poll(() => player.page.evaluate(isInstalling)).toBe(false);
}

async function firstVisit(player, site, file, fault) {
  const visit = visitFor(file);
  const trouble = spoil(site, file, fault);
  await open(player, visit);
  let outcome = "the game goes on";
  if (file === "index.html" && fault === "html") {
    await expect(player.page).toHaveTitle("One moment");
    outcome = "the host's own page shows";
  } else {
    const complaint = player.page.locator("[role=alert], .problem").filter({ hasText: /\S/, visible: true });
    await expect(visit.success(player).or(complaint).first()).toBeAttached();
    if ((await visit.success(player).count()) === 0) outcome = "the page says so";
    else if (!IS_ONCE) expect(file, "it worked without the file").toMatch(SILENT);
  }
  if (UNUSED.test(file)) {
    await expectWholeCopy(player, site, file);
    if (trouble.count() === 0) outcome = "never asked for";
  } else {
    await expect.poll(trouble.count).toBeGreaterThan(0);
  }
  if (outcome === "the game goes on" && file !== "service-worker.js") await installationEnd(player);
  trouble.recover();
  await player.page.reload({ waitUntil: "commit" });
  await expectWorking(player, visit);
  if (/book|nets\//.test(file)) await askTheSolver(player);
  await expectWholeCopy(player, site, file);
  return outcome;
}

/** A game that is resumed on the player's turn needs no book until they move. */
async function askTheSolver(player) {
  await click(player, "#columns [data-state=open]");
  await expect(movesOf(player).nth(3)).toBeAttached();
}

async function update(player, site, file, fault, next) {
  const visit = visitFor(file);
  await player.page.goto(player.url + visit.link);
  await expectWorking(player, visit);
  await expectWholeCopy(player, site, file);
  const old = await buildOf(player);
  const lookForUpdate = () => player.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update().catch(() => {})));
  const offer = player.page.locator("#update");

  site.folder = next;
  const trouble = spoil(site, file, fault);
  const looked = lookForUpdate();
  if (file === "service-worker.js") await expect.poll(trouble.count).toBeGreaterThan(0);
  if (file !== "service-worker.js" || fault !== "stall") await looked;
  looked.catch(() => {});
  await installationEnd(player);
  const isStored = await player.page.evaluate(async (cacheName) => Boolean(await caches.match("index.html", { cacheName })), `fourfall ${site.url} build-next`);
  let outcome = trouble.count() > 0 ? "the update arrives" : "never asked for";
  if (!isStored) {
    outcome = "the old version goes on";
    // To show that, and not to recover: the host is still in trouble.
    if (!IS_ONCE) {
      await player.page.reload({ waitUntil: "commit" });
      await expectWorking(player, visit);
      expect(await buildOf(player)).toBe(old);
    }
  }
  trouble.recover();
  // As when the player comes back to the tab. A try that began before the recovery may still fail.
  await expect.poll(async () => {
    await lookForUpdate();
    return offer.evaluate((button) => !button.hidden);
  }).toBe(true);
  await click(player, "#update");
  await expect(player.page.locator("#boot")).toHaveAttribute("src", /build-next/);
  await expectWorking(player, visit);
  await expectWholeCopy(player, site, file);
  return outcome;
}

async function runCase({ name, situation, file, fault }, next) {
  const site = await serve();
  site.headers = { "cache-control": "max-age=600" };
  // Half of this list is its first line. A part of an address would name another host.
  site.relays = ["ws://127.0.0.1:1", "ws://127.0.0.1:2"];
  const context = await browser.newContext({ locale: visitFor(file).locale, reducedMotion: "reduce", viewport: { width: 640, height: 480 } });
  context.setDefaultTimeout(PATIENCE_MILLIS);
  try {
    return await situation(new Player(await context.newPage(), site.url), site, file, fault, next);
  } catch (error) {
    console.error(`${name}: ${error.stack}`);
    process.exitCode = 1;
    return "FAILED";
  } finally {
    await context.close();
    await site.stop();
  }
}

export const FAULT_MATRIX = {
  async faults() {
    const next = nextRelease(fs.mkdtempSync(path.join(os.tmpdir(), "fourfall-")));
    const files = fs.readdirSync(DIST, { recursive: true }).filter((file) => fs.statSync(path.join(DIST, file)).isFile()).map(withoutBuild);
    for (const [when, situation] of [["first visit", firstVisit], ["update", update]]) {
      for (const fault of Object.keys(FAULTS)) {
        const cases = files.map((file) => ({ name: `${when}, ${fault}, ${file}`, situation, file, fault })).filter(({ name }) => CASES.test(name));
        const filesByOutcome = {};
        async function work() {
          while (cases.length > 0) {
            const one = cases.shift();
            const outcome = await runCase(one, next);
            (filesByOutcome[outcome] ??= []).push(one.file);
          }
        }
        await Promise.all(Array.from({ length: AT_A_TIME[fault] }, work));
        for (const [outcome, files] of Object.entries(filesByOutcome)) console.log(`${when}, ${fault}: ${outcome}, ${files.length}: ${files.sort().join(" ")}`);
      }
    }
    fs.rmSync(next, { recursive: true });
  },
};

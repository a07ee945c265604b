// Makes the icons, the pictures for chats and the install prompt, and those of the README, from the built site.
import fs from "node:fs";
import path from "node:path";

import { chromium } from "@playwright/test";

import { CHROMIUM } from "./browsers.js";
import { Player } from "./player.js";
import { serve } from "./server.js";

const ROOT = path.join(import.meta.dirname, "../..");
const PHONE = { width: 390, height: 844 };
const WIDE = { width: 1366, height: 768 };
const JPEG = { type: "jpeg", quality: 88 };
const site = await serve();
const browser = await chromium.launch({ executablePath: CHROMIUM });
const inline = (type, bytes) => `data:image/${type};base64,${bytes.toString("base64")}`;
const keep = (file, bytes) => fs.writeFileSync(path.join(ROOT, file), bytes);

/** The page at `link` after `use`, or the part of it that `selector` names. */
async function photograph(options, link, use = () => {}, selector = "body") {
  const page = await browser.newPage({ reducedMotion: "reduce", serviceWorkers: "block", ...options });
  await use(await new Player(page, site.url).open(link));
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  return page.locator(selector).screenshot(JPEG);
}

/** A game that was played on this device. One from a link would say that it does not count. */
async function resume(player, seats, moves) {
  const game = `id=pictured&seats=${seats}&pos=${moves}`;
  await player.store([["fourfall.game.pictured", `save=1&date=1&${game}&origin=here&moves=${moves.length}`]]);
  return player.open(`#${game}`);
}

async function compose(width, height, html, style = "", format = { omitBackground: true }) {
  const page = await browser.newPage({ viewport: { width, height } });
  await page.setContent(`<body style="display:flex;align-items:center;justify-content:center;height:100vh;margin:0;${style}">${html}`);
  return page.screenshot(format);
}

const icon = inline("svg+xml", fs.readFileSync(path.join(ROOT, "www/icons/icon.svg")));
for (const side of [192, 512]) keep(`www/icons/icon-${side}.png`, await compose(side, side, `<img src="${icon}" width="${side}">`));
keep("www/icons/maskable-512.png", await compose(512, 512, `<img src="${icon}" width="370">`, "background:#2457d6"));

const inGame = (player) => resume(player, "human,medium", "44443555363366");
const won = await photograph({ viewport: PHONE }, "", async (player) => (await resume(player, "human,rung5", "4556766737")).play("7"));
const ladder = await photograph({ viewport: PHONE }, "", (player) => player.press("New game"));
keep("www/pictures/wide.jpg", await photograph({ viewport: WIDE }, "", inGame));
keep("www/pictures/phone-game.jpg", won);
keep("www/pictures/phone-ladder.jpg", ladder);

const board = await photograph({ viewport: { width: 1200, height: 720 }, colorScheme: "light" }, "", inGame, "#stage");
const title = `<div style="font:500 34px/1.3 system-ui;color:#221f3a"><img src="${icon}" width="110"><h1 style="margin:0;font-size:88px">Fourfall</h1>Play and learn Connect Four</div>`;
keep("www/pictures/preview.jpg", await compose(1200, 630, `${title}<img src="${inline("jpeg", board)}" height="560">`, "gap:50px;background:#fffaf1", JPEG));

const study = await photograph({ viewport: PHONE, colorScheme: "dark" }, "#seats=human,hard&pos=44443555533343543151177717771166", (player) => player.press("Review", "Next"));
const phones = [ladder, won, study].map((bytes) => `<img src="${inline("jpeg", bytes)}" style="border:6px solid #221f3a;border-radius:32px">`);
keep("docs/phones.jpg", await compose(1270, 860, phones.join(""), "gap:28px;background:#fff", JPEG));

await browser.close();
await site.stop();

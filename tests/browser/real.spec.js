// Pictures, as only a browser can take them in.
import { photoOf } from "./photos.js";
import { expect, test } from "./player.js";

const THREAT = ["0000000", "2200000", "1110000"];

test("a copied screenshot is three presses from the best move, and a round two more", async ({ player, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.wakeLock.request = async () => ((window.isAwake = true), { release: () => (window.isAwake = false) })));
  await player.open("#pos=11223&colours=green,black");
  await expect(player.status).toContainText("Black");
  const screenshot = [...(await page.screenshot())];
  await page.evaluate((bytes) => navigator.clipboard.write([new ClipboardItem({ "image/png": new Blob([new Uint8Array(bytes)], { type: "image/png" }) })]), screenshot);
  await player.open("#seats=human,rung1");
  await player.press("Help in a real game", "Paste", "Start");
  await expect(page.locator("#advice")).toContainText("Column 4 blocks Green");
  await expect(player.column(4)).toHaveAttribute("data-advised");
  expect(await page.evaluate(() => window.isAwake)).toBe(true);
  await player.play("43");
  await expect(page.locator("#advice")).toContainText("Column");
  await player.press("New game", "Start");
  await expect.poll(() => page.evaluate(() => window.isAwake)).toBe(false);
});

test("the reader comes only with the first picture, heeds EXIF, and then works offline", async ({ player, page, site }) => {
  await player.open();
  await player.keptOffline();
  expect(await player.isKept("reader_bg.wasm")).toBe(false);
  await player.press("Help in a real game");
  await player.choosePicture(await photoOf(page, THREAT, { width: 900, height: 1200, isTurned: true }));
  await expect(player.status).toContainText("Yellow to move");
  await expect(player.column(3)).toHaveAttribute("aria-description", /Red/);
  await player.press("Start");

  await site.stop();
  await player.open();
  const later = await photoOf(page, ["1000000", "2200000", "1112000"]);
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(bytes)], "later.jpg", { type: "image/jpeg" }));
    return transfer;
  }, [...later.buffer]);
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(player.status).toContainText("2 new moves");
  await player.press("Continue");
  await expect(player.moves).toHaveCount(2);
});

test("corners are dragged onto the board that is meant, and what is no picture is refused", async ({ player, page }) => {
  await (await player.open()).press("Help in a real game");
  await player.choosePicture({ name: "notes.png", mimeType: "image/png", buffer: Buffer.from("4453") });
  await expect(player.alert).toContainText("cannot open that file");
  await player.choosePicture(await photoOf(page, THREAT));
  await player.page.locator("#move-corners").click();
  const box = await player.dialog.getByRole("img", { name: "Your picture" }).boundingBox();
  const corner = player.dialog.getByRole("button", { name: /^Corner 1/ });
  await corner.hover();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.24, box.y + box.height * 0.17, { steps: 3 });
  await page.mouse.up();
  await corner.press("ArrowRight");
  const moved = await corner.boundingBox();
  expect(Math.abs(moved.x + moved.width / 2 - (box.x + box.width * 0.24 + 4))).toBeLessThan(2.5);
  await player.press("Read the board");
  await expect(player.status).toContainText("Yellow to move");
});

test("a picture that another app shares reaches the page, and not the host", async ({ player, page, site }) => {
  await player.open();
  await player.keptOffline();
  const photo = await photoOf(page, THREAT);
  // The system posts it, from outside the page and its policy.
  await page.goto("about:blank");
  await page.setContent(`<form method="post" enctype="multipart/form-data" action="${site.url}shared"><input type="file" name="picture"><button>Share</button></form>`);
  await page.locator("input").setInputFiles(photo);
  await player.button("Share").click();
  await expect(player.status).toContainText("Yellow to move");
});

import fs from "node:fs";

import { expect, test } from "./player.js";

const GAMES = fs.readFileSync(new URL("../data/games.jsonl", import.meta.url), "utf8").trim().split("\n").map((line) => JSON.parse(line));
const pixelAt = (player, [x, y]) =>
  player.page.locator("canvas").evaluate((canvas, [x, y]) => {
    const box = canvas.getBoundingClientRect();
    return [...canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data];
  }, [x, y]);

test("the first click drops a disc that is drawn, and the computer answers", async ({ player }) => {
  await player.open();
  const [x, y] = await player.cell(4, 1);
  await player.column(4).click();
  await expect(player.moves).toHaveCount(2);
  await expect.poll(async () => (([red, green]) => red - green)(await pixelAt(player, [x + 20, y]))).toBeGreaterThan(100);
  await player.page.reload();
  await expect(player.moves).toHaveCount(2);
  await expect(player.status).toContainText("Your turn");
});

test("a game is won, and lost, against the computer", async ({ player }) => {
  await player.open("?pos=3344&seats=human,easy");
  await player.play("5");
  await expect(player.moves).toHaveCount(6);
  await player.column((await player.status.textContent()).includes("column 2") ? 6 : 2).click();
  await expect(player.status).toContainText("You win!");
  await player.press("Rematch");
  await expect(player.status).toContainText("Clover played");
  await player.open("#pos=14141&seats=unyielding,human");
  await player.play("7");
  await expect(player.status).toContainText("Quad wins");
});

for (const [name, fits] of Object.entries({
  "a draw": (game) => game.game.startsWith("v=classic&pos") && game.result === "draw",
  "Five in a Row": (game) => game.game.startsWith("v=five"),
  PopOut: (game) => /^v=popout.*pos=.*p/.test(game.game),
  "Pop 10": (game) => game.game.startsWith("v=pop10") && game.result !== "draw",
  "Power Up": (game) => /discs=all.*pos=(?=.*b\dp)(?=.*a)/.test(game.game),
  "Most Lines": (game) => game.game.startsWith("v=lines") && game.result !== "draw",
  "four players": (game) => game.game.includes("players=4") && game.result !== "draw",
})) {
  test(`a whole game by pointer: ${name}`, async ({ player }) => {
    const finished = GAMES.filter((game) => game.result && game.rows[0].length <= 9 && fits(game));
    const { game, result } = finished.sort((left, right) => left.game.length - right.game.length)[0];
    const [, rules, moves] = /^(.*)&pos=(.*)$/.exec(game);
    await player.page.emulateMedia({ reducedMotion: "reduce" });
    await (await player.open(`#${rules}`)).play(moves);
    await expect(player.status).toContainText(result === "draw" ? "draw" : `${["Red", "Yellow", "Green", "Purple"][result - 1]} wins`);
  });
}

test("on a phone, another opponent or a friend is two presses away, and few controls are in view", async ({ player, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await (await player.open()).press("New game");
  const bruno = page.getByRole("button", { name: /^Bruno/ });
  await expect(bruno).toBeInViewport({ ratio: 1 });
  await bruno.click();
  await player.play("4");
  await expect(player.status).toContainText("Bruno played");
  expect(await page.locator(":is(button, select, input, a):not([name=column]):visible").count()).toBeLessThanOrEqual(8);
  await player.press("New game");
  await expect(player.button("A friend at this device")).toBeInViewport({ ratio: 1 });
  await player.press("A friend at this device");
  await player.play("43");
  await expect(player.status).toContainText("Yellow played column 3");
  await player.press("Resign", "Really resign?");
  await expect(player.status).toContainText("Red resigned. Yellow wins!");
});

test("the board is drawn in the finish that was chosen, also after a reload", async ({ player, page }) => {
  await player.open();
  const [x, y] = await player.cell(1, 3);
  const half = (await player.column(1).boundingBox()).width / 2;
  const warmth = async () => (([red, , blue]) => red - blue)(await pixelAt(player, [x + half, y]));
  expect(await warmth()).toBeLessThan(-50);
  await player.press("Settings");
  await player.choose("Wood");
  await expect.poll(warmth).toBeGreaterThan(50);
  await page.reload();
  await expect.poll(warmth).toBeGreaterThan(50);
});

test("two friends set up their game, and a double click plays once", async ({ player }) => {
  await (await player.open()).openOptions();
  await player.choose("With friends");
  await player.page.getByLabel("Name of player 2").fill("Zoë 李");
  await player.page.getByLabel("Width").fill("100");
  await expect(player.dialog).toContainText("4 to 99");
  await player.page.getByLabel("Width").fill("10");
  await player.press("Start");
  await player.column(10).dblclick();
  await expect(player.status).toHaveText("Red played column 10. Zoë 李’s turn.");
  await expect(player.moves).toHaveCount(1);
});

test("two computers are watched, paused and stepped", async ({ player }) => {
  await (await player.open()).openOptions();
  await player.choose("Watch the computer");
  await player.press("Start", "Pause");
  const before = await player.moves.count();
  await player.page.getByRole("checkbox", { name: "Engine details" }).check();
  await player.press("Step");
  await expect(player.moves).toHaveCount(before + 1);
  await expect(player.page.getByText(/nodes?, \d+ ms/)).toBeVisible();
  await player.page.getByLabel("Speed").selectOption("Fastest");
  await player.press("Play");
  await expect(player.status).toContainText(/wins|draw/);
});

test("a restart while the computer thinks brings nothing back", async ({ player }) => {
  await (await player.open("#size=10x10&seats=human,unyielding")).play("5");
  await player.press("Restart");
  await player.play("1");
  await expect(player.moves).toHaveCount(2);
  await expect(player.moves.first().getByRole("button")).toHaveAccessibleName("Move 1: 1, Red, column 1");
  await expect(player.status).toContainText("Your turn");
});

test("a bad link says why and leaves the game alone", async ({ player }) => {
  await player.open("#pos=4453");
  await player.open("#pos=4444444");
  await expect(player.alert).toContainText("column 4 is full");
  await player.page.reload();
  await expect(player.moves).toHaveCount(4);
});

test("a whole game, a save and a puzzle by keyboard alone", async ({ player }) => {
  const keys = async (...keys) => {
    for (const key of keys) await player.page.keyboard.press(key);
  };
  const tabTo = async (target) => {
    while (!(await target.evaluate((element) => element === document.activeElement))) await keys("Tab");
  };
  await player.open("#pos=4");
  await keys("1", "ArrowRight", "ArrowRight", "ArrowRight", "Enter", "ArrowUp");
  await expect(player.page.getByText("Column 4, row 1: Red")).toBeAttached();
  await keys("7", "u", "1", "4", "1", "4");
  await expect(player.status).toContainText("Red wins");
  await tabTo(player.button("Saved games"));
  await keys("Enter");
  await tabTo(player.button("More for this game"));
  await keys("Enter");
  await tabTo(player.button("Rename"));
  await keys("Enter", "W", "Enter");
  await expect(player.dialog.getByRole("heading", { name: "W", exact: true })).toBeVisible();
  await keys("Escape");
  await expect(player.button("Saved games")).toBeFocused();
  await player.open("#puzzle=1");
  await expect(player.status).toContainText("win in 2");
  await keys("h", "h");
  await expect(player.page.locator("#advice")).toContainText(/^Column \d/);
  await keys(/\d/.exec(await player.page.locator("#advice").textContent())[0]);
  await expect(player.status).toContainText("win in 1");
});

test("nothing is drawn and no timer runs while idle", async ({ player }) => {
  await player.page.addInitScript(() => {
    window.pending = new Set();
    for (const [start, stop] of [["setTimeout", "clearTimeout"], ["requestAnimationFrame", "cancelAnimationFrame"]]) {
      const [realStart, realStop] = [window[start], window[stop]];
      window[stop] = (id) => (window.pending.delete(start + id), realStop(id));
      window[start] = (run, wait) => {
        const id = realStart((time) => (window.pending.delete(start + id), run(time)), wait);
        return window.pending.add(start + id), id;
      };
    }
  });
  await (await player.open()).play("4");
  await expect(player.moves).toHaveCount(2);
  // The arrows on lists follow their scrolling, and no clock.
  const isIdle = () => window.pending.size === 0 && document.getAnimations().every(({ playState, timeline }) => playState === "finished" || timeline !== document.timeline);
  await expect.poll(() => player.page.evaluate(isIdle)).toBe(true);
  await (await player.open("#pos=121212&seats=human,easy")).play("1");
  await expect(player.status).toContainText("You win!");
  await expect.poll(() => player.page.evaluate(isIdle)).toBe(true);
});

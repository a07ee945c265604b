import { Player, expect, test } from "./player.js";

test("a hint, then analysis with a line to step through", async ({ player }) => {
  await (await player.open("#pos=3344")).press("Hint");
  await expect(player.page.getByText("Look for a move that makes two threats")).toBeVisible();
  await player.press("Analysis");
  expect(await player.bestColumns()).toEqual([2, 5]);
  await player.press("Show why");
  await expect(player.status).toContainText("Red wins");
  await player.press("Back");
  await expect(player.moves).toHaveCount(4);
});

test("on a wide screen the arrow keys and the wheel go through a review", async ({ player, page }) => {
  await (await player.open("#pos=4455673")).press("Review");
  await expect(player.status).toContainText("Move 4 of 7");
  await page.keyboard.press("ArrowLeft");
  await expect(player.status).toContainText("Move 3 of 7");
  await player.column(1).hover();
  await page.mouse.wheel(0, 100);
  await expect(player.status).toContainText("Move 4 of 7");
  await expect(player.moves.last()).toBeInViewport();
});

test("a review, with a second try at the mistake", async ({ player }) => {
  await (await player.open("#pos=4455673&seats=easy,human")).press("Review");
  await expect(player.page.getByText(/^After column 5, Clover can make two threats at once/)).toBeVisible();
  await player.press("Try again");
  await player.play("1");
  await expect(player.status).toContainText("Not that one");
  await player.press("Try again");
  await player.play("6");
  await expect(player.status).toContainText("Solved");
});

test("a quiet mistake is explained, and its plan is played out", async ({ player }) => {
  await (await player.open("#pos=5414445554714572772726165636")).press("Review");
  await expect(player.page.getByText("Red’s last chance")).toBeVisible();
  await player.press("Show why");
  await expect(player.page.getByText(/Yellow beats every defence/)).toBeVisible();
  await player.press("Play as Yellow");
  await expect(player.page.getByRole("list", { name: "The plan" }).getByRole("listitem")).toHaveCount(4);
  await player.press("Play as Red");
  await player.play("7");
  await expect(player.page.locator("#reason")).toContainText("The plan");
});

test("on a phone a study's comment stands in for the coach, who is back in Show why", async ({ player, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await player.open("#study=1&pos=4453&notes=0-The%20centre%20first.");
  await player.press("Analysis");
  await expect(page.locator("#comment-read")).toBeVisible();
  await expect(page.locator("#coach")).toBeHidden();
  await player.press("Show why");
  await expect(page.locator("#coach")).toBeVisible();
});

test("one puzzle failed and one solved", async ({ player }) => {
  await (await player.open()).press("Puzzles");
  await player.page.getByRole("button", { name: /^Beginner/ }).click();
  await player.play("1");
  await expect(player.button("Try again")).toBeVisible();
  await player.press("Skip");
  while (!(await player.status.textContent()).includes("Solved")) {
    await player.press("Hint", "Hint");
    await expect(player.page.locator("#advice")).toContainText(/^Column \d/);
    await player.play(/\d/.exec(await player.page.locator("#advice").textContent())[0]);
    await expect(player.status).toContainText(/Solved|to move/);
  }
  await player.page.reload();
  await player.press("Puzzles");
  await expect(player.dialog).toContainText(/1 of [\d,]+ solved/);
});

test("a lost game is reviewed unasked, and its mistake comes back", async ({ player }) => {
  await player.open("#seats=human,hard");
  while (!/wins/.test(await player.status.textContent())) {
    await player.page.locator("#columns [data-state=open]").first().click();
    await expect(player.status).toContainText(/Your turn|wins/);
  }
  await player.learn("Puzzles");
  await player.page.getByRole("button", { name: /^Try again what you missed/ }).click();
  await expect(player.page.getByRole("heading", { name: /^From your game/ })).toBeVisible();
  await player.learn("Progress");
  await expect(player.dialog).toContainText("In your last game");
});

test("a study is written, and opens whole from its link on another device", async ({ player, browser, site }) => {
  await (await player.open("#pos=4453")).press("Analysis", "Undo");
  await player.play("66");
  await player.press("Save as a study");
  await player.page.getByLabel("Comment on this position").pressSequentially("Slow, but 4 is next & wins");
  await player.press("Share");
  const link = await player.page.getByLabel("Link to this game").inputValue();
  const friend = await new Player(await browser.newPage(), site.url).open(new URL(link).hash);
  await friend.page.getByRole("button", { name: /^Move 5: 6/ }).click();
  await expect(friend.page.getByLabel("Comment on this position")).toHaveValue("Slow, but 4 is next & wins");
  await friend.page.context().close();
});

test("a position is built, mended fault by fault, and played out", async ({ player }) => {
  const { mouse } = player.page;
  await (await player.open()).press("Set up a position");
  await mouse.move(...(await player.cell(1, 2)));
  await mouse.down();
  await mouse.move(...(await player.cell(4, 2)), { steps: 9 });
  await mouse.up();
  await expect(player.status).toHaveText(/floats.*already has a line.*too many discs/);
  for (const name of ["Play", "Analysis", "Share"]) await expect(player.button(name)).toBeDisabled();
  await player.press("Let the discs fall");
  await mouse.click(...(await player.cell(4, 1)));
  await player.choose("Yellow");
  await player.column(1).focus();
  for (const key of "67") await player.page.keyboard.press(key);
  await player.page.getByLabel("First to move").selectOption("Red");
  await expect(player.status).toContainText("Red cannot be to move");
  await player.page.getByLabel("First to move").selectOption("Yellow");
  await player.press("Play");
  await expect(player.status).toContainText("Pip played");
  while (!/win|draw/.test(await player.status.textContent())) {
    await player.page.locator("#columns [data-state=open]").first().click();
    await expect(player.status).toContainText(/Your turn|win|draw/);
  }
});

test("a grid and a link are pasted", async ({ player }) => {
  await (await player.open()).paste("⚪⚪⚪🔴⚪⚪⚪\n⚪⚪🟡🔴🟡🔴⚪");
  await expect(player.dialog).toContainText("Read as a grid");
  await expect(player.dialog).toContainText("Yellow’s turn");
  await player.press("Open");
  expect(await player.link()).toContain("board=0001000-0021210");
  await player.page.setViewportSize({ width: 390, height: 844 });
  await player.press("Set up a position", "More");
  await player.page.getByLabel("Paste moves, a link or a grid").fill("https://example.org/solver?pos=4453");
  await expect(player.button("Open")).toBeInViewport();
  await player.press("Open");
  expect(await player.link()).toContain("pos=4453");
});

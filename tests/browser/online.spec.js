// Online play, through two relay programs that were written elsewhere.
import { verifyEvent } from "nostr-tools/pure";
import puppeteer from "puppeteer-core";

import { FIREFOX } from "./browsers.js";
import { controlsInView, misfits } from "./fit.js";
import { expect, test as base } from "./player.js";
import { Proxy } from "./proxy.js";
import { Friend, Relay, takeTurns } from "./relays.js";
import { SIZES } from "./screens.js";

const test = base.extend({
  programs: [["nostr-sdk"], { option: true }],
  /** With a habit, each relay is behind a proxy that has it. */
  habit: [null, { option: true }],
  relays: async ({ site, programs, habit }, use) => {
    let relays = await Promise.all(programs.map(Relay.of));
    if (habit) relays = await Promise.all(relays.map((relay) => Proxy.before(relay, habit)));
    site.relays = relays.map((relay) => relay.url);
    await use(relays);
    await Promise.all(relays.map((relay) => relay.kill()));
  },
  /** Makes a person with a browser of their own, or another tab for the one given. */
  friend: async ({ browser, site, relays }, use) => {
    const friends = [];
    await use(async (same) => {
      const context = same?.page.context() ?? (await browser.newContext({ reducedMotion: "reduce" }));
      friends.push(new Friend(await context.newPage(), site.url));
      return friends.at(-1);
    });
    const hosts = relays.map((relay) => `${relay.url}/`);
    for (const friend of friends) {
      expect(friend.problems).toEqual([]);
      expect(friend.sockets.filter((socket) => !hosts.includes(socket.url()))).toEqual([]);
      await friend.page.context().close();
    }
  },
});

async function pair(friend) {
  const ada = await friend();
  const link = await ada.invite("Adalind");
  const ben = await (await friend()).join(link, "Benedikt");
  await expect(ada.online).toContainText("Benedikt is here");
  return [ada, ben, link];
}

async function expectFitting(friend, state) {
  for (const tag of ["de", "ar", "en"]) {
    await friend.speak(tag);
    for (const [width, height] of SIZES) {
      await friend.page.setViewportSize({ width, height });
      await expect.configure({ soft: true }).poll(() => friend.page.evaluate(misfits, false), { message: `${state}, ${width}x${height} in ${tag}`, timeout: 3000 }).toEqual([]);
    }
  }
  await friend.page.setViewportSize({ width: 390, height: 664 });
}

test("an offer, a request for a seat, the reactions and the result are wholly in view", async ({ friend }) => {
  const [ada, ben, link] = await pair(friend);
  await takeTurns([ben, ada], "4455");
  await ben.press("Offer a draw");
  await ada.button("Accept").waitFor();
  await expectFitting(ada, "an offer");
  expect((await ada.page.evaluate(controlsInView)).length).toBeLessThanOrEqual(8);
  await ada.press("Decline", "More");
  await expectFitting(ada, "the reactions");
  await ada.press("More");
  const late = await (await friend()).join(link, "");
  await late.dialog.getByRole("button", { name: /I am .?Benedikt/ }).click();
  await ada.button("Accept").waitFor();
  await expectFitting(ada, "a request");
  await ada.press("Decline");
  await ben.press("Resign", "Really resign?", "Rematch");
  await ada.button("Accept").waitFor();
  await expectFitting(ada, "a rematch");
});

test("playing, reloading and looking around connect to no relay", async ({ friend }) => {
  const ada = await (await friend()).open();
  await ada.move(4);
  await ada.keptOffline();
  await ada.page.reload();
  await expect(ada.moves).toHaveCount(2);
  for (const dialog of ["Saved games", "Share", "Settings"]) await ada.press(dialog, "Close");
  await ada.press("New game");
  expect(ada.sockets).toEqual([]);
  await ada.dialog.getByRole("button", { name: "A friend online" }).click();
  await expect.poll(() => ada.sockets.length).toBeGreaterThan(0);
});

test("nothing connects before Invite or Join, and the friend can move while the host is away", async ({ friend }) => {
  const ada = await (await friend()).open();
  await ada.openAdvancedSettings();
  await expect(ada.page.getByRole("textbox", { name: "Relays" })).toHaveValue(/127/);
  await ada.press("Close");
  expect(ada.sockets).toEqual([]);
  await ada.press("Invite a friend");
  const link = await ada.invitation("Ada");
  await ada.page.close();

  const ben = await (await friend()).open(new URL(link).hash);
  await expect(ben.dialog).toContainText("Ada invites you");
  await expect(ben.dialog).toContainText("no names or moves");
  expect(ben.sockets).toEqual([]);
  await ben.press("Join");
  await ben.move(4);
  await expect(ben.online).toContainText("Sent");
  await ben.page.close();

  const adaAgain = await (await friend(ada)).open();
  await expect(adaAgain.page).toHaveTitle(/Your turn/);
  await adaAgain.move(4);
  await expect((await (await friend(ben)).open()).moves).toHaveCount(2);
  await expect(adaAgain.online).toContainText("Delivered");
});

test("an invitation stays in the address until it is answered, so that another browser can take it", async ({ friend, site }) => {
  const ada = await friend();
  const inChat = await (await friend()).open(new URL(await ada.invite("Ada")).hash);
  await expect(inChat.page).toHaveURL(/invite=/);
  await inChat.page.reload();
  await expect(inChat.dialog).toContainText("Ada invites you");
  const ben = await (await friend()).join(inChat.page.url(), "Ben");
  await expect(ada.online).toContainText("Ben is here");
  await expect(ben.page).toHaveURL(site.url);
  await inChat.page.goBack();
  await expect(inChat.dialog).toBeHidden();
  await expect(inChat.page).toHaveURL(site.url);
});

test("on a small phone, an offer can be answered with the drawer open, and in a review", async ({ friend }) => {
  const [ada, ben] = await pair(friend);
  await takeTurns([ben, ada], "44");
  await ben.page.setViewportSize({ width: 320, height: 568 });
  await ben.press("More");
  await ada.page.locator("#ask-draw").click();
  await expect(ben.button("Accept")).toBeInViewport({ ratio: 1 });
  await ben.press("Accept");
  await ada.press("Rematch");
  await ben.page.locator("#review").click();
  await expect(ben.page.locator("html")).toHaveAttribute("data-screen", "review");
  await expect(ben.button("Accept")).toBeInViewport({ ratio: 1 });
  await ben.press("Accept");
  await expect(ben.page.locator("html")).toHaveAttribute("data-screen", "play");
  await expect(ada.status).toContainText("Your turn");
});

test("two tabs of one player, and a move made offline that outlasts a reload", async ({ friend }) => {
  const [ada, ben] = await pair(friend);
  const again = await (await friend(ada)).open();
  await takeTurns([ben, ada, ben, again], "4455");
  await ada.page.close();
  await ben.keptOffline();
  await ben.page.context().setOffline(true);
  await ben.page.reload();
  await ben.move(6);
  await ben.page.reload();
  await expect(ben.trouble).toContainText("No relay answers");
  await expect(again.moves).toHaveCount(4);
  await ben.page.context().setOffline(false);
  await takeTurns([again, ben], "67");
  await expect(again.status).toContainText("Benedikt wins");
});

test("a game as fast as people can tap gets through a limit of 60 events a minute", async ({ friend }) => {
  const [ada, ben] = await pair(friend);
  await takeTurns([ben, ada], "547125662261271266215743771576315353334444");
  for (const player of [ada, ben]) await expect(player.status).toContainText("draw");
  await ada.press("Rematch");
  await ben.press("Accept");
  await takeTurns([ada, ben], "1212121");
  await expect(ben.status).toContainText("Adalind wins");
});

test("a seat is given back after its browser is lost, and then moves by its link", async ({ friend }) => {
  const [ada, ben, link] = await pair(friend);
  await takeTurns([ben, ada], "44");
  await ben.page.close();
  const accept = async (asker, giver) => {
    await expect(asker.question).toContainText(/\d{4}/);
    await expect(giver.question).toContainText(/\d{4}/.exec(await asker.question.textContent())[0]);
    await giver.press("Accept");
  };

  const again = await (await friend()).join(link, "");
  await again.dialog.getByRole("button", { name: /I am .?Benedikt/ }).click({ delay: 500 });
  await accept(again, ada);
  await takeTurns([again, ada], "55");

  await again.press("Continue on another device");
  const seatLink = await again.page.getByRole("textbox", { name: "Link for your other device" }).inputValue();
  const phone = await (await friend()).open(new URL(seatLink).hash);
  await phone.press("Continue here");
  await accept(phone, again);
  await takeTurns([phone, ada], "667");
  await expect(phone.status).toContainText("You win");
  for (const other of [ada, again]) await expect(other.status).toContainText("Benedikt wins");
});

test.describe("behind a proxy", () => {
  test.use({ habit: "kind" });

  test("a move that the relay drops is not called sent, and the way out is in view", async ({ friend, relays: [proxy] }) => {
    const [ada, ben] = await pair(friend);
    await ben.page.setViewportSize({ width: 740, height: 340 });
    proxy.habit = "drops";
    await ben.column(4).click();
    await expect(ben.button("Send the game as a link")).toBeInViewport({ ratio: 1, timeout: 20_000 });
    await expect(ben.trouble).toBeInViewport({ ratio: 1 });
    await expect(ben.online).toContainText("Sending");
    proxy.habit = "kind";
    await expect(ada.moves).toHaveCount(1, { timeout: 40_000 });
    await expect(ben.trouble).toBeEmpty();
  });
});

test.describe("with both relay programs", () => {
  test.use({ programs: [["nostr-sdk", "nostr-relay"], { option: true }] });

  test("one is killed and one is wiped, and neither holds anything in the clear", async ({ friend, relays }) => {
    const [ada, ben, link] = await pair(friend);
    await takeTurns([ben, ada], "4455");
    for (const relay of relays) {
      await expect.poll(async () => (await relay.events()).length).toBeGreaterThan(0);
      for (const event of await relay.events()) {
        expect(verifyEvent(event)).toBe(true);
        expect(event.tags.map(([name]) => name)).toEqual(["d", "expiration"]);
        expect(JSON.stringify(event) + atob(event.content)).not.toMatch(/Adalind|Benedikt|pos=/);
      }
    }
    await relays[0].kill();
    await ben.move(6);
    await expect(ada.moves).toHaveCount(5);
    await relays[1].kill();
    await ada.move(6);
    await expect(ada.trouble).toContainText("No relay answers");
    await relays[1].start();
    // Or each would try again only after its pause.
    for (const { page } of [ada, ben]) await page.evaluate(() => dispatchEvent(new Event("online")));
    await ben.move(7);
    await expect(ada.status).toContainText("Benedikt wins");
    const late = await (await friend()).join(link, "Cy");
    await expect(late.dialog).toContainText("This game is over");
    // Watch comes where Join was, so a press at once would count as half of a double click.
    await late.page.waitForTimeout(500);
    await late.press("Watch");
    await expect(late.moves).toHaveCount(7);
  });

  test("Settings checks the relays, and three people play while a fourth watches", async ({ friend }) => {
    const ada = await (await friend()).open("#size=9x6&players=3");
    await ada.openAdvancedSettings();
    await ada.press("Check them");
    await expect(ada.page.getByText("stores and delivers")).toHaveCount(2);
    await ada.press("Close", "Invite a friend");
    const link = await ada.invitation("Ada");
    const watchLink = await ada.page.getByLabel("Link for watching").inputValue();
    const ben = await (await friend()).join(link, "Ben");
    await expect(ben.online).toContainText("Ada is here");
    const cy = await (await friend()).join(link, "Cy");
    const watcher = await (await friend()).open(new URL(watchLink).hash);
    await watcher.press("Watch");
    await expect(cy.online).toContainText("Ben is here");
    await takeTurns([ben, cy, ada], "1231231231");
    for (const other of [ada, cy, watcher]) await expect(other.status).toContainText("Ben wins");
  });

  test("Chromium plays Firefox", async ({ friend }) => {
    test.skip(!FIREFOX, "Firefox is not installed");
    const ada = await friend();
    const link = await ada.invite("Ada");
    const firefox = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
    try {
      const page = await firefox.newPage();
      const statusSays = (words) => expect.poll(() => page.$eval("[role=status]", (status) => status.textContent)).toContain(words);
      await page.goto(link);
      await page.locator("#join").click();
      for (const column of [4, 5, 6, 7]) {
        await statusSays("Your turn");
        await page.click(`#columns button[value="${column - 1}"]`);
        if (column < 7) await ada.move(column);
        await expect.poll(() => page.$$eval("#moves li", (moves) => moves.length)).toBe(Math.min(2 * (column - 3), 7));
      }
      await statusSays("You win");
      await expect(ada.status).toContainText("wins");
    } finally {
      await firefox.close();
    }
  });
});

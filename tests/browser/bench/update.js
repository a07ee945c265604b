// Pages of an earlier release update to this one. FOURFALL_OLD_DIST names that release's built site.
import { expect } from "../player.js";
import { Friend, Relay, takeTurns } from "../relays.js";
import { DIST } from "../server.js";
import { browser, site } from "./harness.js";

const OLD_DIST = process.env.FOURFALL_OLD_DIST;

const buildOf = (player) => player.page.locator("#boot").getAttribute("src");
const storedGames = (player) => player.page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("fourfall.game.")).sort());
const movesOf = (player) => player.page.locator("#moves li");

async function newFriend(options) {
  return new Friend(await (await browser.newContext({ reducedMotion: "reduce", ...options })).newPage(), site.url);
}

/** Releases this build. The player takes it once `meanwhile` is done, and keeps every game and move. */
async function update(player, meanwhile = async () => {}) {
  const old = await buildOf(player);
  site.folder = DIST;
  await player.lookForUpdate();
  await meanwhile();
  const games = await storedGames(player);
  const moves = await movesOf(player).allTextContents();
  await player.page.locator("#update").click();
  await expect(player.page.locator("#boot")).not.toHaveAttribute("src", old);
  await expect(movesOf(player)).toHaveText(moves);
  expect(await storedGames(player)).toEqual(games);
  await expect(player.alert).toBeEmpty();
}

const CHECKS = {
  async "a game against the computer goes on"() {
    const player = await (await newFriend()).open("#pos=44776611&seats=human,easy");
    await player.keptOffline();
    await update(player, async () => {
      await player.move(1);
      await expect(player.moves).toHaveCount(10);
    });
    await player.move(7);
    await expect(player.moves).toHaveCount(12);
    return [player];
  },

  async "the language and the books stay, and work offline"() {
    const player = await (await newFriend({ locale: "fr" })).open("#size=8x5&pos=45&seats=human,unyielding");
    await player.keptOffline();
    await expect.poll(() => player.isKept("books/8x5.bin")).toBe(true);
    await update(player, async () => void (site.fails = (name) => !name.endsWith("service-worker.js")));
    for (const file of ["words/fr.txt", "books/8x5.bin", "book.bin"]) expect(await player.isKept(file), file).toBe(true);
    await expect(player.button("Nouvelle partie")).toBeVisible();
    await player.page.locator("#columns button").nth(3).click();
    await expect(movesOf(player)).toHaveCount(4);
    return [player];
  },

  async "an online game and its rematches go on, once both have updated"() {
    const ada = await newFriend();
    const ben = await newFriend();
    await ben.join(await ada.invite("Ada"), "Ben");
    await takeTurns([ben, ada], "44");
    await Promise.all([ada.keptOffline(), ben.keptOffline()]);
    await update(ada, () => takeTurns([ben, ada], "55"));
    await takeTurns([ben, ada], "6");
    await expect(ada.moves).toHaveCount(5);
    await expect(ben.online).toContainText("newer version");
    await update(ben);
    await takeTurns([ada, ben], "67");
    await expect(ada.status).toContainText("Ben wins");
    // Each page offers one, since both must arrive at the same id for it.
    for (const [first, second, winner] of [[ada, ben, "Ada"], [ben, ada, "Ben"]]) {
      await first.press("Rematch");
      await second.press("Accept");
      await takeTurns([first, second], "1212121");
      await expect(second.status).toContainText(`${winner} wins`);
    }
    expect(await storedGames(ada)).toHaveLength(3);
    expect(await storedGames(ben)).toHaveLength(3);
    return [ada, ben];
  },
};

export const UPDATE = {
  async update() {
    if (!OLD_DIST) return console.log("update: skipped, since FOURFALL_OLD_DIST is not set");
    const relay = await Relay.of("nostr-sdk");
    site.relays = [relay.url];
    try {
      for (const [name, check] of Object.entries(CHECKS)) {
        site.folder = OLD_DIST;
        for (const player of await check()) {
          expect(player.problems).toEqual([]);
          await player.page.context().close();
        }
        site.fails = () => false;
        console.log(`after an update, ${name}`);
      }
    } finally {
      await relay.kill();
    }
  },
};

// How soon a move reaches a friend.
import { Friend, Relay } from "../relays.js";
import { browser, site, spread } from "./harness.js";

export const ONLINE = {
  async online() {
    const relay = await Relay.of("nostr-sdk");
    site.relays = [relay.url];
    const friends = [];
    while (friends.length < 2) friends.push(new Friend(await (await browser.newContext({ serviceWorkers: "block" })).newPage(), site.url));
    const [ben, ada] = friends;
    await ben.join(await ada.invite("Ada"), "Ben");
    for (const { page } of friends) {
      await page.evaluate(() => {
        addEventListener("pointerup", () => (window.tapped = Date.now()), true);
        // The frame after the move has been listed is the first to show its disc.
        new MutationObserver(() => requestAnimationFrame(() => (window.drawn = Date.now()))).observe(document.getElementById("moves"), { childList: true });
      });
    }
    const delays = [];
    const catchUps = [];
    for (const [index, column] of [..."5471256622612712662157437715763153533344"].entries()) {
      const mover = friends[index % 2];
      const other = friends[1 - (index % 2)];
      const isInTunnel = index >= 30;
      await other.page.context().setOffline(isInTunnel);
      await mover.move(column);
      await mover.page.waitForTimeout(isInTunnel ? 6000 : 1200);
      const start = isInTunnel ? Date.now() : await mover.page.evaluate(() => window.tapped);
      await other.page.context().setOffline(false);
      await other.moves.nth(index).waitFor();
      await other.page.waitForTimeout(100);
      (isInTunnel ? catchUps : delays).push((await other.page.evaluate(() => window.drawn)) - start);
    }
    console.log(`from a tap to the disc on the other screen: ${spread(delays)}\nfrom the network's return: ${spread(catchUps)}`);
    await relay.kill();
  },
};

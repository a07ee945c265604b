// Online play through relays as hard as public ones. It takes 22 minutes, since the players keep their pace.
import { setTimeout as sleep } from "node:timers/promises";

import { Proxy } from "../proxy.js";
import { Friend, Relay } from "../relays.js";
import { serve } from "../server.js";
import { browser, spread, sum } from "./harness.js";

const DRAW = "547125662261271266215743771576315353334444";
const PROGRAMS = ["nostr-sdk", "nostr-relay"];

/** Ben has joined Ada's game, which has a relay for each of `habits`. */
async function withPair(habits, use) {
  const proxies = [];
  for (const [index, habit] of habits.entries()) proxies.push(await Proxy.before(await Relay.of(PROGRAMS[index % 2]), habit));
  const site = await serve();
  site.relays = proxies.map((proxy) => proxy.url);
  const friends = [];
  try {
    while (friends.length < 2) friends.push(new Friend(await (await browser.newContext({ serviceWorkers: "block" })).newPage(), site.url));
    await friends[0].join(await friends[1].invite("Ada"), "Ben");
    await friends[1].online.getByText("Ben is here").waitFor();
    await use(friends, proxies);
  } finally {
    for (const friend of friends) await friend.page.context().close();
    await Promise.all([site.stop(), ...proxies.map((proxy) => proxy.kill())]);
  }
}

/** Returns how long each move took to be listed on the other page. */
async function playSteadily(friends, millis) {
  const delays = [];
  for (const [index, column] of [...DRAW].entries()) {
    const mover = friends[index % 2];
    const other = friends[1 - (index % 2)];
    const pace = sleep(millis);
    await mover.page.evaluate(() => addEventListener("pointerup", () => (window.tapped = Date.now()), { capture: true, once: true }));
    await other.page.evaluate(() => {
      const observer = new MutationObserver(() => (window.listed = Date.now()));
      window.observer?.disconnect();
      window.observer = observer;
      observer.observe(document.getElementById("moves"), { childList: true });
    });
    await mover.move(column);
    await other.moves.nth(index).waitFor({ timeout: 120_000 });
    delays.push((await other.page.evaluate(() => window.listed)) - (await mover.page.evaluate(() => window.tapped)));
    await pace;
  }
  return delays;
}

function steadily(habits, millis) {
  return withPair(habits, async ([ben, ada], proxies) => {
    const start = Date.now();
    const delays = await playSteadily([ben, ada], millis);
    await ada.press("Rematch");
    await ben.press("Accept");
    delays.push(...(await playSteadily([ada, ben], millis)));
    const perMinute = (sum(proxies.map((proxy) => proxy.tries.length)) * 60_000) / (Date.now() - start);
    const limited = sum(proxies.filter((proxy) => proxy.habit === "limits").map((proxy) => proxy.refusals));
    console.log(`${habits.join(" ")}, a move every ${millis / 1000} s: ${spread(delays)}; ${perMinute.toFixed(1)} events a minute in all, ${limited} over a limit`);
  });
}

function alone(habit) {
  return withPair(["kind"], async ([ben, ada], [proxy]) => {
    await ada.page.close();
    await sleep(6000);
    proxy.habit = habit;
    const start = Date.now();
    await ben.move(4);
    await ben.button("Send the game as a link").waitFor();
    const told = Date.now() - start;
    const words = await ben.trouble.textContent();
    await sleep(start + 120_000 - Date.now());
    const times = [...proxy.tries, ...proxy.connections].map((time) => time - start);
    const tries = [0, 1, 2].map((part) => times.filter((time) => time >= 0 && Math.floor(time / 40_000) === part).length);
    console.log(`the only relay ${habit}: told after ${told} ms (${words}); tries in each 40 s: ${tries.join(", ")}`);
  });
}

export const HARD_RELAYS = {
  async relays() {
    const mixed = steadily(["silent", "deaf", "wantsWork", "drops", "limits", "limits"], 15_000);
    await steadily(Array(6).fill("limits"), 4000);
    for (const habit of ["refuses", "drops", "deaf", "silent"]) await alone(habit);
    await steadily(["bursts", "bursts", "bans", "bans", "limits", "limits"], 4000);
    await mixed;
  },
};

// Games to measure on, and the command line that plays them.
import { execFileSync } from "node:child_process";
import path from "node:path";

import { seeded } from "../monkey.js";

const ROOT = path.join(import.meta.dirname, "../../..");
let isBuilt = false;

/** It is built when it is first needed, since that takes minutes and many parts do without it. */
export function native(input, ...args) {
  if (!isBuilt) execFileSync("cargo", ["build", "--release", "--quiet"], { cwd: ROOT, stdio: "inherit" });
  isBuilt = true;
  const output = execFileSync(path.join(ROOT, "target/release/fourfall"), [...args, "--json"], { input, encoding: "utf8", maxBuffer: 1 << 28 });
  return output.trim().split("\n").map((line) => JSON.parse(line));
}

/** Unfinished 7x6 games of the given lengths. Every second one is random, and the others are Medium's play. */
export function positions(lengths, seed) {
  const random = seeded(seed);
  const games = lengths.map(() => "pos=");
  for (let ply = 0; ply < Math.max(...lengths); ply++) {
    const played = native(games.join("\n"), "move", "--level", "medium", "--seed", String(random(1e6)));
    const next = games.map((game, index) => (ply >= lengths[index] ? game : game + (index % 2 && ply > 1 ? played[index].move : 1 + random(7))));
    // A move that ends the game or overfills a column is tried again elsewhere.
    const options = next.flatMap((game, index) => [game, ...[1, 2, 3, 4, 5, 6, 7].map((column) => games[index] + column), games[index]]);
    const shown = showAll(options);
    games.forEach((_, index) => (games[index] = options.slice(index * 9).find((_, offset) => shown[index * 9 + offset].turn)));
  }
  return games;
}

export function showAll(games) {
  try {
    return native(games.join("\n"), "show");
  } catch (refused) {
    return refused.stdout.trim().split("\n").map((line) => JSON.parse(line));
  }
}

export function fullBigGame(moves) {
  const [random, open] = [seeded(1), Array.from({ length: 9801 }, (_, index) => 1 + (index % 99))];
  return `v=lines&size=99x99&pos=${Array.from({ length: moves }, () => open.splice(random(open.length), 1)[0]).join("-")}`;
}

// What a device has stored after some time of use.
const DAY = 86_400;
/** Games that the first player wins, and one that the second does. */
const GAMES = [["4455673", 1], ["14555554444541111122222", 1], ["14142474", 2]];
const CAUSES = ["double-threats", "double-threats", "odd-and-even", "quiet-moves"];

/** As `profile/summary.rs` has it. */
function fingerprint(id, moves) {
  let digest = 0n;
  for (const byte of Buffer.from(`${id} ${moves}`)) digest = BigInt.asUintN(64, (digest ^ BigInt(byte)) * 0x100000001b3n);
  return BigInt.asUintN(32, digest ^ (digest >> 32n));
}

/** The keys and texts of so many reviewed games and tries at puzzles, spread over the last `days`. */
export function practice({ games, attempts, days }) {
  const dateOf = (share) => Math.round(Date.now() / 1000 - (1 - share) * days * DAY);
  const items = [];
  const pages = new Map();
  const note = (date, entry) => {
    const day = Math.floor(date / DAY);
    pages.set(day, [...(pages.get(day) ?? []), `${date}-${entry}`]);
  };
  for (let index = 0; index < games; index++) {
    const [moves, winner] = GAMES[(index + (index >> 2)) % GAMES.length];
    const date = dateOf(index / games);
    const id = `practice${index}`;
    const rung = 3 + Math.floor((5 * index) / games);
    items.push([`fourfall.game.${id}`, `save=1&id=${id}&date=${date}&seats=human,rung${rung}&pos=${moves}&origin=here&result=${winner}&moves=${moves.length}`]);
    const lesson = winner === 2 ? `6defend-${CAUSES[index % CAUSES.length]}` : "-";
    note(date, `review-${fingerprint(id, moves)}-${50 + rung * 3 + ((index * 7) % 20)}-${lesson}`);
  }
  for (let index = 0; index < attempts; index++) {
    note(dateOf(index / attempts), `try-p${1 + (index % 1500)}-${Number(index % 7 > 1)}-${500 + Math.floor((400 * index) / attempts)}`);
  }
  for (const [day, entries] of pages) items.push([`fourfall.journal.${day}`, `journal=1&day=${day}&entries=${entries.join(",")}&ok=1`]);
  return items;
}

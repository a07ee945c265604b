// How fast the worker answers.
import fs from "node:fs";

import { seeded } from "../monkey.js";
import { fullBigGame, native, positions, showAll } from "./games.js";
import { megabytes, newPlayer, spread } from "./harness.js";

const move = (opponent, seed = 1) => ({ Move: { opponent, seed, details: false } });

export const ENGINE = {
  async replies() {
    const player = await newPlayer();
    const tall = Array.from({ length: 900 }, (_, index) => 45 + ((index * 7 + (index >> 4)) % 11)).join("-");
    const games = ["pos=445", "size=10x10&pos=5-6-5", "size=8x7&pos=445", "v=popout&pos=445", "v=five&pos=556", `v=pop10&pos=${"1234567".repeat(6)}`,
      "v=power&discs=all&pos=445", "size=9x6&players=4&pos=556", "size=99x99&pos=50-51", "v=power&discs=all&size=99x99&pos=50-51",
      "v=popout&size=99x99&connect=10&pos=50-51", `v=lines&size=99x99&players=4&pos=${tall}`, fullBigGame(9000)];
    for (const opponent of ["rung1", "easy", "moderate", "medium", "hard", "rung11", "unyielding", "grader", "averager6", "minimax8"]) {
      const times = [];
      for (const game of games) times.push((await player.ask(game, move(opponent))).millis);
      console.log(`${opponent}, every variant up to 99x99: ${spread(times)}`);
    }
  },

  async perfect() {
    const [player, answers] = [await newPlayer(), []];
    for (const game of positions(Array.from({ length: 1000 }, (_, index) => index % 21), 1)) answers.push(await player.ask(game, move("unyielding")));
    const proven = answers.filter((answer) => answer.Move.is_best).length;
    console.log(`Unyielding on 7x6: ${spread(answers.map((answer) => answer.millis))}; ${proven} proven; ${await megabytes()} MB`);
  },

  async hardest() {
    const random = seeded(4);
    const drops = (count) => `pos=${Array.from({ length: count }, () => 1 + random(7)).join("")}`;
    const tries = Array.from({ length: 26_000 }, (_, index) => drops(8 + (index % 7)));
    const shown = showAll(tries);
    const games = tries.filter((_, index) => shown[index].turn).slice(0, 20_000);
    const nodes = native(games.join("\n"), "move", "--seed", "1").map((answer) => answer.nodes);
    const ranked = games.map((game, index) => ({ game, nodes: nodes[index] })).sort((a, b) => b.nodes - a.nodes);
    const [player, answers] = [await newPlayer(), []];
    for (const { game } of ranked.slice(0, 100)) answers.push(await player.ask(game, move("unyielding")));
    const proven = answers.filter((answer) => answer.Move.is_best).length;
    console.log(`the hardest of ${games.length}: ${spread(answers.map((answer) => answer.millis))}; ${proven} proven; ${await megabytes()} MB`);
  },

  async mastered() {
    const sizes = [4, 5, 6, 7, 8, 9, 10].flatMap((width) => [4, 5, 6, 7, 8, 9, 10].filter((height) => width * height <= 42).map((height) => `size=${width}x${height}`));
    const opponents = ["random", "careful", "easy", "medium", "hard", "minimax6", "rung11"];
    for (const rules of process.env.RULES?.split(" ") ?? [...sizes, "v=five&edges=filled"]) {
      const [player, answers] = [await newPlayer(), []];
      for (let number = 0; number < 100; number++) {
        for (let moves = []; native(`${rules}&pos=${moves.join("-")}`, "show")[0].turn; ) {
          const isTop = moves.length % 2 === number % 2;
          const opponent = isTop ? "unyielding" : opponents[number % opponents.length];
          const answer = await player.ask(`${rules}&pos=${moves.join("-")}`, move(opponent, number * 100 + moves.length));
          if (isTop) answers.push(answer);
          moves = [...moves, answer.Move.step.column + 1];
        }
      }
      const proven = answers.filter((answer) => answer.Move.is_best).length;
      console.log(`${rules}: ${spread(answers.map((answer) => answer.millis))}; ${proven} proven; ${await megabytes()} MB`);
      await player.page.context().close();
    }
  },

  async coach() {
    const [player, times, reviews] = [await newPlayer(), [], []];
    for (const game of positions(Array.from({ length: 200 }, (_, index) => index % 21), 2)) times.push((await player.ask(game, "Analyse")).millis);
    const explanations = [];
    for (const game of positions(Array(40).fill(40), 3)) {
      const { Review: { review: entries }, millis } = await player.ask(game, "Review");
      reviews.push(millis);
      const moves = game.replace("pos=", "");
      for (const [ply, { played, best }] of entries.entries()) {
        const result = ([, verdict]) => Object.keys(verdict.Proven)[0];
        if (result(played) === result(best)) continue;
        for (const [[step], isOwn] of [[played, false], [best, true]]) {
          explanations.push((await player.ask(`pos=${moves.slice(0, ply)}`, { Explain: { ply, step, is_own: isOwn } })).millis);
        }
      }
    }
    console.log(`all seven verdicts: ${spread(times)}\nreview of a game: ${spread(reviews)}\n${explanations.length} explanations: ${spread(explanations)}`);
  },

  /** FOURFALL_GAMES may name a file with a game at the start of each line. */
  async story() {
    const file = process.env.FOURFALL_GAMES;
    const games = file ? fs.readFileSync(file, "utf8").match(/^\d+/gm).map((moves) => `pos=${moves}`) : positions(Array(40).fill(40), 5);
    const firsts = [];
    for (const game of games.slice(0, 40)) {
      const fresh = await newPlayer(`#${game}`);
      await fresh.page.waitForTimeout(1000);
      firsts.push(await fresh.page.evaluate(async () => {
        const start = performance.now();
        document.querySelector("[name=review]").click();
        while (document.querySelector("#coach-words").ariaBusy !== "false") await new Promise(requestAnimationFrame);
        return performance.now() - start;
      }));
      await fresh.page.context().close();
    }
    console.log(`from pressing Review to its first moment, in a page just opened: ${spread(firsts)}`);
  },
};

"""This build against another, on the same positions and at the same clock. The first argument is the other program."""

import json
import random
import subprocess
import sys
from typing import Any

FOURFALL = "target/release/fourfall"
# Each build's milliseconds for a move.
CLOCK = 30
MATCHES = ["size=8x7", "size=9x7", "size=10x10", "v=popout"]


class Program:
    """A command that answers one game after another."""

    def __init__(self, *command: str) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([*command, "--json"], stdin=pipe, stdout=pipe, text=True, bufsize=1)

    def ask(self, rules: str, moves: list[str]) -> dict[str, Any]:
        self.process.stdin.write(f"{rules}&pos={'-'.join(moves)}\n")
        return json.loads(self.process.stdout.readline())


REFEREE = Program(FOURFALL, "show")


def random_drops(rules: str, plies: int, chance: random.Random) -> list[str]:
    """Random drops after which the game is not over."""
    moves: list[str] = []
    while len(moves) < plies:
        moves.append(chance.choice([move for move in REFEREE.ask(rules, moves)["legal"] if move.isdigit()]))
        if not REFEREE.ask(rules, moves)["turn"]:
            moves = []
    return moves


def speed(other: str, rules: str, plies: range) -> None:
    """The two take turns, position by position, so that a busy moment slows both."""
    solvers = [Program(program, "solve", "--no-book", "--fresh") for program in (FOURFALL, other)]
    chance, micros, nodes, count = random.Random(1), [0, 0], [0, 0], 0
    while count < 600:
        moves = random_drops(rules, plies[count % len(plies)], chance)
        answers = [solver.ask(rules, moves) for solver in solvers]
        if answers[0]["score"] != answers[1]["score"]:
            sys.exit(f"{rules} {moves}: the scores differ: {answers}")
        # Without nodes, there was a win on the board.
        count += answers[1]["nodes"] > 0
        for side, answer in enumerate(answers):
            micros[side] += answer["micros"]
            nodes[side] += answer["nodes"]
    each = [f"{time / count / 1000:.1f} ms and {work // count} nodes" for time, work in zip(micros, nodes, strict=True)]
    ratio = micros[1] / micros[0]
    print(f"{rules}, plies {plies[0]} to {plies[-1]}: {each[0]} against {each[1]}, {ratio:.2f} times as fast")


def match(other: str, rules: str, games: int = 200) -> None:
    """Each opening of two to four random drops is played from both sides."""
    players = [Program(program, "move", "--clock", str(CLOCK)) for program in (FOURFALL, other)]
    chance, wins, micros, turns = random.Random(1), [0, 0], [0, 0], [0, 0]
    for pair in range(games // 2):
        opening = random_drops(rules, 2 + pair % 3, chance)
        for swap in range(2):
            moves = list(opening)
            while (state := REFEREE.ask(rules, moves))["turn"]:
                side = (state["turn"] - 1 + swap) % 2
                answer = players[side].ask(rules, moves)
                moves.append(answer["move"])
                micros[side] += answer["micros"]
                turns[side] += 1
            if state["result"] in (1, 2):
                wins[(state["result"] - 1 + swap) % 2] += 1
    score = 50 + 50 * (wins[0] - wins[1]) / games
    times = " and ".join(f"{time / count / 1000:.0f}" for time, count in zip(micros, turns, strict=True))
    results = f"{wins[0]} won, {games - sum(wins)} drawn, {wins[1]} lost"
    print(f"{rules}: {results}; {score:.1f}%; {times} ms a move", flush=True)


def main() -> None:
    """Each further argument is `speed`, or the rules of a match."""
    other, *parts = sys.argv[1:]
    for part in parts or ["speed", *MATCHES]:
        if part == "speed":
            speed(other, "size=7x6", range(6, 16))
            speed(other, "size=8x7", range(18, 24))
        else:
            match(other, part)


main()

"""Checks each sentence of `fourfall review`'s stories on 7x6, with a board of its own and BitBully's scores.

Usage: story.py [FILE]. FILE has a game at the start of each line. Without one, the ladder plays 200 games.
"""

import json
import random
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import bitbully

Cell = tuple[int, int]

FOURFALL = "target/release/fourfall"
PEER = bitbully.BitBully()
CELLS = [(column, row) for column in range(1, 8) for row in range(1, 7)]
LINES = [
    line
    for column, row in CELLS
    for right, up in [(1, 0), (0, 1), (1, 1), (1, -1)]
    if (line := frozenset((column + step * right, row + step * up) for step in range(4))) <= set(CELLS)
]


@cache
def board(moves: str) -> dict[Cell, int]:
    discs = {}
    for ply, column in enumerate(moves):
        discs[landing(moves[:ply], column)] = ply % 2 + 1
    return discs


def landing(moves: str, column: str) -> Cell:
    return int(column), moves.count(column) + 1


def columns(moves: str) -> list[str]:
    return [column for column in "1234567" if moves.count(column) < 6]


def threats(moves: str, player: int) -> set[Cell]:
    """The empty cells that would complete a line of the player's."""
    discs = board(moves)
    rest = ([cell for cell in line if discs.get(cell) != player] for line in LINES)
    return {cells[0] for cells in rest if len(cells) == 1 and cells[0] not in discs}


def wins(moves: str, player: int) -> list[str]:
    return [column for column in columns(moves) if landing(moves, column) in threats(moves, player)]


def mover(moves: str) -> int:
    return len(moves) % 2 + 1


@cache
def score(moves: str) -> int:
    """For the player to move, who has not lost yet."""
    if len(moves) == 42:
        return 0
    if wins(moves, mover(moves)):
        return (43 - len(moves)) // 2
    return PEER.mtdf(bitbully.Board([int(column) - 1 for column in moves]))


def worth(moves: str, column: str) -> int:
    return (43 - len(moves)) // 2 if column in wins(moves, mover(moves)) else -score(moves + column)


def forces(moves: str, column: str) -> bool:
    """Whether the move wins by threats alone."""
    player, after = mover(moves), moves + column
    if column in wins(moves, player):
        return True
    made = wins(after, player)
    if not made or wins(after, 3 - player):
        return False
    return any(forces(after + made[0], later) for later in columns(after + made[0]))


def is_double(moves: str, column: str) -> bool:
    return forces(moves, column) and len(wins(moves + column, mover(moves))) > 1


def is_stacked(moves: str, column: str) -> bool:
    made = wins(moves + column, mover(moves))
    return forces(moves, column) and len(made) == 1 and made[0] in wins(moves + column + made[0], mover(moves))


def open_lines(moves: str, cell: Cell) -> int:
    return sum(cell in line and not {1, 2} <= {board(moves).get(other) for other in line} for line in LINES)


def parity(row: str) -> str:
    return "odd" if int(row) % 2 else "even"


class Moment:
    def __init__(self, game: str, told: dict) -> None:
        self.game, self.player, self.rival = game, told["player"], 3 - told["player"]
        self.before, self.after = game[: told["ply"] - 1], game[: told["ply"]]
        self.played, self.better = game[told["ply"] - 1], told.get("better")
        self.lines = [(line["player"], cells_of(line)) for line in told["lines"]]
        self.last = landing(game[:-1], game[-1])

    def is_open(self, owner: int, moves: str, cell: Cell) -> bool:
        """Whether the owner has begun the marked line, can still finish it, and needs the cell for it."""
        ((player, line),) = self.lines
        return player == owner and cell in line and {board(moves).get(other) for other in line} == {owner, None}

    def has_won(self) -> bool:
        return all(board(self.game).get(cell) == self.rival for cell in self.lines[0][1])

    def makes_threat(self, moves: str, column: str, row: str) -> bool:
        player, line = self.lines[0]
        made = (threats(moves + column, player) - threats(moves, player)) & line
        return player == mover(moves) and [cell[1] for cell in made] == [int(row)]

    def is_harm(self, what: str) -> bool:
        after, rival, played = self.after, self.rival, self.played
        top = landing(after, played)
        if found := re.fullmatch(r"(.*), with column (\d)", what):
            reply = found[2]
            return {
                "win at once": reply in wins(after, rival),
                "make two threats at once": is_double(after, reply),
                "stack two threats": is_stacked(after, reply),
                "win by threat after threat": forces(after, reply),
            }[found[1]]
        if found := re.fullmatch(r"make a threat that waits on row (\d)", what):
            return self.makes_threat(after, self.better, found[1])
        if found := re.fullmatch(r"play on top, for a threat on row (\d)", what):
            return self.makes_threat(after, played, found[1]) and worth(after, played) >= min(1, score(after))
        return {
            "force a win": lambda: score(after) > 0,
            "hold a draw": lambda: score(after) == 0,
            "win on top": lambda: played in wins(after, rival),
            "add to the marked line": lambda: self.is_open(rival, after, landing(after, self.better)),
            "play on top, in the marked line": lambda: self.is_open(rival, after, top),
            "add to the line that later won": lambda: self.is_harm("add to the marked line") and self.has_won(),
            "play on top, in the line that later won": lambda: self.is_open(rival, after, top) and self.has_won(),
            "take the ticked cell": lambda: worth(after, self.better) >= min(1, score(after)),
            "play on top, and spoil the marked line": lambda: self.is_open(self.player, after, top),
            "win in the end, here with the marked line": lambda: score(after) > 0 and self.has_won(),
        }[what]()

    def is_cure(self, what: str) -> bool:
        before, better = self.before, self.better
        cell = landing(before, better)
        if worth(before, better) <= worth(before, self.played) and not forces(before, better):
            return False
        if found := re.fullmatch(r"would have made a waiting threat, on row (\d)", what):
            return self.makes_threat(before, better, found[1])
        other = landing(before, self.played)
        many, few = open_lines(before, cell), open_lines(before, other)
        if what.startswith("lies on"):
            return what == f"lies on more open lines: {many} against {few}" and many > few
        return {
            "keeps the win": lambda: worth(before, better) > 0,
            "would have been safe": lambda: worth(before, better) >= 0,
            "would have won at once": lambda: better in wins(before, self.player),
            "would have won, with two threats at once": lambda: is_double(before, better),
            "would have won, with two stacked threats": lambda: is_stacked(before, better),
            "would have won, by one threat after another": lambda: forces(before, better),
            "would have blocked it": lambda: any(owner == self.rival and cell in line for owner, line in self.lines),
            "would have added to the marked line": lambda: self.is_open(self.player, before, cell),
            "lies nearer the middle, on more lines": lambda: abs(cell[0] - 4) < abs(other[0] - 4) and many > few,
        }[what]()

    def is_of_threat(self, sentence: str) -> bool:
        mine, ready = threats(self.after, self.player), wins(self.after, self.player)
        column, row = self.last
        if found := re.fullmatch(r"This move made a threat in column (\d), row (\d)", sentence):
            return (int(found[1]), int(found[2])) == self.last
        if found := re.fullmatch(r"This move made a double threat: columns (\d) and (\d)", sentence):
            return all(one in ready for one in found.groups()) and str(column) in found.groups()
        if found := re.fullmatch(r"On move (\d+), column (\d) would have blocked this line", sentence):
            then = self.game[: int(found[1]) - 1]
            return mover(then) == self.rival and landing(then, found[2]) in self.lines[0][1]
        is_ready = landing(self.after, str(column)) == self.last
        return {
            "It had to be stopped at once": is_ready,
            "One disc cannot block both": is_ready and len(ready) > 1,
            "Blocking the threat just under it opens this one": (column, row - 1) in mine,
            "It comes before the other side’s higher threat": any(
                other[0] == column and other[1] > row for other in threats(self.after, self.rival)
            ),
            "From now on, playing just under it loses": not is_ready,
        }[sentence]

    def is_of_end(self, sentence: str) -> bool:
        game, winner = self.game, mover(self.game[:-1])
        faced, step = game[:-2], game[-2]
        ready = wins(faced, winner)
        has_safe = bool(wins(faced, 3 - winner)) or any(not wins(faced + one, winner) for one in columns(faced))
        is_under = step == game[-1]
        if found := re.fullmatch(r"(\w+) rows usually go to the (\w+) player", sentence):
            return (found[1].lower(), found[2]) == (parity(self.last[1]), ["first", "second"][winner - 1])
        if re.match("Before|Ask|Watch", sentence):
            return True
        if sentence == "It’s a draw":
            return len(game) == 42 and not has_won(game)
        return {
            f" did not block column {game[-1]}": game[-1] in ready and not is_under,
            " could block only one of two threats": len(ready) > 1,
            "’s block opened the threat on top": is_under and step in ready,
            " played just under the threat": is_under,
            " had no safe move left, and played under the threat": is_under and not has_safe,
        }[sentence.removeprefix(f"Player {3 - winner}")]

    def is_true(self, kind: str, sentence: str) -> bool:
        if kind == "threat":
            return self.is_of_threat(sentence)
        if kind == "end":
            return self.is_of_end(sentence)
        if sentence.startswith(start := f"After column {self.played}, Player {self.rival} can "):
            return self.is_harm(sentence.removeprefix(start))
        return self.is_cure(sentence.removeprefix(f"Column {self.better} "))


def cells_of(told: dict) -> frozenset[Cell]:
    return frozenset((cell["column"], cell["row"]) for cell in told["cells"])


def has_won(game: str) -> bool:
    return game[-1] in wins(game[:-1], mover(game[:-1]))


def faults(game: str, story: list[dict]) -> Iterator[str]:
    of_kind = {told["kind"]: told for told in story}
    if len(story) > 4 or [told["ply"] for told in story] != sorted(told["ply"] for told in story):
        yield "the moments are too many, or out of order"
    if has_won(game):
        winner, cell = mover(game[:-1]), landing(game[:-1], game[-1])
        made = next(ply for ply in range(len(game)) if cell in threats(game[:ply], winner))
        threat = of_kind.get("threat")
        if not threat or threat["threat_ply"] != made or cell not in cells_of(threat):
            yield f"the threat was made by move {made}"
        chance = next((ply + 1 for ply in range(len(game) - 2, -1, -2) if score(game[:ply]) >= 0), None)
        if of_kind.get("last chance", {}).get("ply") != chance:
            yield f"the last chance was move {chance}"
    for told in story:
        moment = Moment(game, told)
        if not all(line in LINES for _, line in moment.lines):
            yield "a marked line is none"
        for sentence in re.split(r"[.!] ?", told["text"])[:-1]:
            if not moment.is_true(told["kind"], sentence):
                yield f"move {told['ply']}: {sentence}"


def fourfall(arguments: list[str], games: list[str]) -> list[dict]:
    command = [FOURFALL, *arguments, "--json"]
    answer = subprocess.run(command, input="\n".join(games), capture_output=True, text=True, check=True)
    return [json.loads(line) for line in answer.stdout.splitlines()]


def ladder_game(seed: int) -> str:
    chance, game = random.Random(seed), ""
    rungs = [chance.randint(1, 12), chance.randint(1, 12)]
    while len(game) < 42 and not (game and has_won(game)):
        level = f"rung{rungs[len(game) % 2]}"
        game += fourfall(["move", "--level", level, "--seed", str(chance.getrandbits(31))], [f"pos={game}"])[0]["move"]
    return game


def main() -> None:
    if len(sys.argv) > 1:
        games = [line.split()[0] for line in Path(sys.argv[1]).read_text().splitlines()]
    else:
        games = [ladder_game(seed) for seed in range(200)]
    counts, most_words = Counter(), 0
    for game, review in zip(games, fourfall(["review"], games), strict=True):
        counts.update(["games", "won" if has_won(game) else "drawn"] + [told["kind"] for told in review["story"]])
        most_words = max(most_words, *(len(told["text"].split()) for told in review["story"]))
        for fault in faults(game, review["story"]):
            counts["faults"] += 1
            print(game, fault)
    print(dict(counts), f"at most {most_words} words")
    sys.exit(counts["faults"] > 0)


if __name__ == "__main__":
    main()

"""The solver against BitBully: one thread, no book, 64 MB, the table emptied for each position."""

import json
import random
import subprocess
import sys
import time
from pathlib import Path

import bitbully

FOURFALL = "target/release/fourfall"


def random_positions(count: int) -> list[str]:
    """Seeded positions of plies 6 to 15 in which the mover has no win on the board."""
    chance, found = random.Random(1), []
    while len(found) < count:
        board, moves = bitbully.Board(), ""
        while len(moves) < 6 + len(found) % 10 and not board.is_game_over():
            column = chance.choice(board.legal_moves())
            board.play(column)
            moves += str(column + 1)
        if not board.is_game_over() and not board.can_win_next():
            found.append(moves)
    return found


def compare(name: str, positions: list[str]) -> None:
    """The two take turns, position by position, so that a busy moment slows both."""
    command = [FOURFALL, "solve", "--json", "--no-book", "--fresh", "--table-mb", "64"]
    peer, ours, theirs = bitbully.BitBully(opening_book=None), 0.0, 0.0
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as solver:
        for moves in positions:
            solver.stdin.write(f"pos={moves}\n")
            answer = json.loads(solver.stdout.readline())
            board = bitbully.Board([int(column) - 1 for column in moves])
            peer.reset_transposition_table()
            start = time.perf_counter()
            score = peer.mtdf(board)
            theirs += time.perf_counter() - start
            ours += answer["micros"] / 1e6
            if score != answer["score"]:
                sys.exit(f"{moves}: Fourfall says {answer['score']}, BitBully {score}")
    each = 1000 / len(positions)
    figures = f"{ours * each:.1f} ms each, BitBully {theirs * each:.1f} ms, {theirs / ours:.1f} times as fast"
    print(f"{name} ({len(positions)}): {figures}", flush=True)


def main() -> None:
    """Each argument is `random`, `empty`, or FILE:COUNT for the first lines of a file of `moves score`."""
    for argument in sys.argv[1:] or ["random", "empty"]:
        if argument == "random":
            compare("random, plies 6 to 15", random_positions(300))
        elif argument == "empty":
            compare("the empty board", [""])
        else:
            path, count = argument.rsplit(":", 1)
            compare(Path(path).stem, [line.split()[0] for line in Path(path).read_text().splitlines()[: int(count)]])


main()

"""The solver against BitBully, on one thread. The two take turns, so that a busy moment slows both."""

import json
import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import bitbully

FOURFALL = "target/release/fourfall"


def random_positions(count: int, plies: range, with_wins: bool) -> list[str]:
    """Seeded positions. Without `with_wins`, the mover has no win on the board."""
    chance, found = random.Random(1), []
    while len(found) < count:
        board, moves = bitbully.Board(), ""
        while len(moves) < plies[len(found) % len(plies)] and not board.is_game_over():
            column = chance.choice(board.legal_moves())
            board.play(column)
            moves += str(column + 1)
        if not board.is_game_over() and (with_wins or not board.can_win_next()):
            found.append(moves)
    return found


def compare_with_books(positions: list[str]) -> None:
    """Every column's score, as a user asks for it: each program has its book, and keeps its table."""
    command = [FOURFALL, "solve", "--json", "--all", "--threads", "1"]
    peer = bitbully.BitBully()
    ours, theirs = Counter(), Counter()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as solver:
        for moves in positions:
            solver.stdin.write(f"pos={moves}\n")
            answer = json.loads(solver.stdout.readline())
            board = bitbully.Board([int(column) - 1 for column in moves])
            start = time.perf_counter()
            scores = peer.score_all_moves(board)
            theirs[len(moves)] += time.perf_counter() - start
            ours[len(moves)] += answer["micros"] / 1e6
            if answer["columns"] != [scores.get(column) for column in range(7)]:
                sys.exit(f"{moves}: Fourfall says {answer['columns']}, BitBully {scores}")
    for first, last in [(1, 7), (8, 11), (12, 15), (16, 20), (21, 30), (1, 30)]:
        count = sum(first <= len(moves) <= last for moves in positions)
        mine, other = (1000 * sum(times[ply] for ply in range(first, last + 1)) / count for times in (ours, theirs))
        print(f"plies {first} to {last}: {mine:.2f} ms each, BitBully {other:.2f} ms, {other / mine:.1f} times as fast")


def compare(name: str, positions: list[str]) -> None:
    """One score, with no book and a table of 64 MB that is emptied for each position."""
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
    """Each argument is `books`, `random`, `empty`, or FILE:COUNT for the first lines of a file of `moves score`."""
    for argument in sys.argv[1:] or ["books", "random", "empty"]:
        if argument == "books":
            compare_with_books(random_positions(3000, range(1, 31), with_wins=True))
        elif argument == "random":
            compare("random, plies 6 to 15", random_positions(300, range(6, 16), with_wins=False))
        elif argument == "empty":
            compare("the empty board", [""])
        else:
            path, count = argument.rsplit(":", 1)
            compare(Path(path).stem, [line.split()[0] for line in Path(path).read_text().splitlines()[: int(count)]])


main()

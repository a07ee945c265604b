"""The levels' matches, each against its target. The arguments are games a match, then rules to keep to.

Results are kept in target/strength under a digest of the code that plays, so a run can be stopped and resumed.
"""

import hashlib
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

RULES = ["v=classic", "v=power", "v=popout", "v=five", "v=lines&size=8x8", "size=10x10", "v=pop10"]
HOUSE = ["random", "careful", "grader", *(f"averager{n}" for n in [2, 4, 6]), *(f"minimax{n}" for n in range(1, 9))]
LADDER = ["random", "easy", "moderate", "medium", "hard"]


class Match(NamedTuple):
    """The arena's arguments, and the range in which the score must lie, or else the share of wins."""

    rules: str
    arguments: str
    least: float
    most: float = 1.0
    counts_draws: bool = True


def matches() -> Iterator[Match]:
    """Every match that has a target."""
    for rung in range(2, 12):
        yield Match("v=classic", f"rung{rung} rung{rung - 1}", 0.6, 0.85)
    yield Match("v=classic", "rung12 rung11", 0.6)
    for rules in RULES[1:]:
        for rung in range(2, 12):
            yield Match(rules, f"rung{rung} rung{rung - 1}", 0.5)
    yield Match("v=classic", "easy careful", 0.4, 0.7)
    yield Match("v=classic", "unyielding hard --no-swap --opening 0", 1.0)
    yield Match("players=3&size=8x6", "hard careful", 2 / 3, counts_draws=False)
    yield Match("players=4&size=9x6", "hard careful", 2 / 4, counts_draws=False)
    for rules in RULES:
        least = 0.7 if rules == "v=classic" else 0.6
        for lower, upper in zip(LADDER, LADDER[1:]):
            yield Match(rules, f"{upper} {lower}", least)
        # In Power Up the first move is worth so much that a small lead in strength hardly shows.
        yield Match(rules, f"unyielding hard --nodes {600_000 if rules == 'v=power' else 150_000}", least)
        yield Match(rules, "unyielding minimax8 --nodes 50000", 0.9)
        has_only_drops = rules not in ["v=power", "v=popout", "v=pop10"]
        for opponent in HOUSE + (["greedy", "chain"] if has_only_drops else []):
            yield Match(rules, f"hard {opponent}", 0.8)


def play(match: Match, games: int, code: bytes) -> dict:
    """The arena's result, from an earlier run if there was one."""
    seats = int(match.rules[8]) if match.rules.startswith("players=") else 2
    games += -games % seats
    command = ["target/release/fourfall", "arena", "--json", f"--games={games}", f"--rules={match.rules}"]
    command += match.arguments.split()
    kept = Path("target/strength", hashlib.sha256(code + " ".join(command).encode()).hexdigest())
    if not kept.exists():
        kept.parent.mkdir(exist_ok=True)
        kept.write_bytes(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return json.loads(kept.read_text())


def main() -> None:
    """Prints a line for each match, and fails if any misses its target."""
    games, wanted, misses = int(sys.argv[1]) if sys.argv[1:] else 200, sys.argv[2:], 0
    sources = sorted(path for part in ["game", "solver", "ai"] for path in Path("src", part).rglob("*.*"))
    code = b"".join(path.read_bytes() for path in sources)
    for match in matches():
        if wanted and match.rules not in wanted:
            continue
        result = play(match, games, code)
        wins, draws, losses = result["wins"], result["draws"], result["losses"]
        share = result["score"] if match.counts_draws else wins / (wins + draws + losses)
        is_miss = not match.least <= share <= match.most
        misses += is_miss
        verdict = f"  MISSES {match.least:.0%} to {match.most:.0%}" if is_miss else ""
        print(f"{match.rules:20}{match.arguments:40}{share:7.1%}  +{wins} ={draws} -{losses}{verdict}", flush=True)
    sys.exit(f"{misses} matches missed their targets." if misses else 0)


main()

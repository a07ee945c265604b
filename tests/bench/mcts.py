"""Each level against OpenSpiel's Monte Carlo tree search, in both seats. The argument is games a match."""

import json
import subprocess
import sys

import pyspiel

GAME = pyspiel.load_game("connect_four")


def play(level: str, simulations: int, seed: int) -> float:
    """The level's points from one game."""
    bot = pyspiel.MCTSBot(GAME, pyspiel.RandomRolloutEvaluator(1, seed), 2.0, simulations, 1000, True, seed, False)
    state, moves, seat = GAME.new_initial_state(), "", seed % 2
    command = ["target/release/fourfall", "move", "--json", "--level", level, "--seed", str(seed)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as ours:
        while not state.is_terminal():
            if state.current_player() == seat:
                ours.stdin.write(f"pos={moves}\n")
                column = int(json.loads(ours.stdout.readline())["move"]) - 1
            else:
                column = bot.step(state)
            state.apply_action(column)
            moves += str(column + 1)
    return (state.returns()[seat] + 1) / 2


def main() -> None:
    """Prints a line for each level."""
    games = int(sys.argv[1]) if sys.argv[1:] else 20
    for level in ["easy", "moderate", "medium", "hard", "unyielding"]:
        scores = {count: sum(play(level, count, seed) for seed in range(games)) / games for count in [100, 1000, 10000]}
        print(level, ", ".join(f"{score:.0%} against {count}" for count, score in scores.items()), flush=True)


main()

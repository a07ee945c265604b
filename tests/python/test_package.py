import copy
import doctest
import os
import pickle
import signal
import threading
import unittest
from pathlib import Path

import fourfall
import numpy as np

# Nobody can solve this.
ENDLESS = "size=9x7&pos=5"


class Answers(unittest.TestCase):
    def test_the_manuals_examples_run(self):
        manual = Path(__file__).parents[2] / "docs" / "python.md"
        result = doctest.testfile(str(manual), module_relative=False)
        self.assertEqual(result.failed, 0)
        self.assertEqual(result.attempted, manual.read_text().count(">>> "))

    def test_every_form_of_a_game_has_the_published_scores(self):
        position = fourfall.Position("226744515337")
        array = np.array(position.board)
        for game in ["226744515337", " pos=226744515337\n", position, position.board, array, array.astype("float32")]:
            self.assertEqual(fourfall.scores(game), [-1, 0, -1, 7, 6, -2, 0])
            self.assertEqual(fourfall.score(game), 7)
        self.assertEqual(fourfall.score(["".join(map(str, row)) for row in position.board]), 7)
        self.assertEqual(fourfall.scores(""), [-2, -1, 0, 1, 0, -1, -2])
        self.assertIsNone(fourfall.scores("444444")[3])

    def test_a_position_plays_and_undoes(self):
        game = fourfall.Position("v=popout")
        game.play("4")
        game.drop(np.int64(3))
        game.play("p4")
        self.assertEqual(str(game), "v=popout&pos=44p4")
        for twin in [copy.copy(game), pickle.loads(pickle.dumps(game))]:
            self.assertEqual(twin, game)
            self.assertEqual(twin.undo(), "p4")
            self.assertEqual(twin.moves, ["4", "4"])
        self.assertEqual(game.board[-1], [0, 0, 0, 2, 0, 0, 0])
        won = fourfall.Position("1212121")
        self.assertEqual((won.turn, won.result, won.legal), (None, 1, []))
        won.undo()
        self.assertEqual((won.turn, won.result), (1, None))

    def test_a_seed_repeats_a_move_and_without_one_it_varies(self):
        self.assertEqual(len({fourfall.opponent_move("", "random", seed=3) for _ in range(40)}), 1)
        self.assertGreater(len({fourfall.opponent_move(game, "random", seed=1) for game in "1234567"}), 1)
        self.assertGreater(len({fourfall.opponent_move("", "random") for _ in range(40)}), 1)

    def test_a_review_finds_the_turning_point(self):
        review = fourfall.review("4455673")
        self.assertEqual(review["turning_point"], 4)
        self.assertEqual(review["moves"][3]["mark"], "lost the game")

    def test_a_batch_keeps_its_order_beyond_one_chunk(self):
        games = ["444444", "4453", "12"] * 700
        wanted = np.array([fourfall.scores(game) for game in games[:3]] * 700, dtype="float32")
        np.testing.assert_array_equal(fourfall.batch_scores(fourfall.Position(game) for game in games), wanted)
        self.assertEqual(fourfall.batch_scores([]).shape, (0, 7))

    def test_errors_name_their_cause(self):
        upside_down = fourfall.Position("44").board[::-1]
        for kind, cause, call, *arguments in [
            (ValueError, "column 4 is full", fourfall.scores, "4444444"),
            (ValueError, "the game is over", fourfall.best_move, "1212121"),
            (ValueError, "the game is over", fourfall.scores, "pos=44&end=resign"),
            (ValueError, "count from 0", fourfall.scores, "3303"),
            (ValueError, "a move or a solver's score", fourfall.scores, "445 3"),
            (ValueError, "1 or more", fourfall.batch_scores, ["4"], 0),
            (ValueError, "nothing but drops", fourfall.scores, "v=popout"),
            (ValueError, "floats", fourfall.scores, upside_down),
            (ValueError, "not -1", fourfall.scores, [[0, 0, 1, -1]] * 4),
            (ValueError, "no such opponent", fourfall.opponent_move, "", "nobody"),
            (ValueError, "from 0 to 6", fourfall.Position().drop, 7),
            (ValueError, r"games\[1\]: the game is over", fourfall.batch_scores, ["4", "1212121"]),
            (ValueError, r"games\[1\]: its board is 8x7", fourfall.batch_boards, ["4", "size=8x7"]),
            (TypeError, "game text", fourfall.scores, 4453),
            (TypeError, "use drop", fourfall.Position().play, 4),
            (TypeError, "list of games", fourfall.batch_scores, "4453"),
            (IndexError, "no move", fourfall.Position().undo),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(kind, cause):
                call(*arguments)

    def test_ctrl_c_from_another_thread_stops_an_endless_solve(self):
        # A shell starts its background jobs with this signal ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        for call, game in [(fourfall.scores, ENDLESS), (fourfall.batch_scores, [ENDLESS] * 3)]:
            with self.assertRaises(KeyboardInterrupt):
                threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
                call(game)
        self.assertEqual(fourfall.score("4455"), 18)

"""Connect Four: exact scores, opponents and reviews.

A game is given as game text such as "4453", as a Position, or as a board: rows from the top, of 0, 1 and 2.
"""

from ._engine import Position, batch_boards, batch_scores, best_move, opponent_move, review, score, scores

__all__ = ["Position", "batch_boards", "batch_scores", "best_move", "opponent_move", "review", "score", "scores"]

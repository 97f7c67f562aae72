"""Moves beside perfect play."""

from dataclasses import dataclass
from html import escape
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from .batch import UNKNOWN
from .board import Board
from .engine import Engine, Reason
from .geometry import STANDARD

Decision = tuple[Board, int]  # a position, and the column that was played in it

# Only on the standard board is every score in reach.
SCORE_NODES = 1_000_000
EXPLAIN_NODES = 5_000_000
OUTCOMES = {1: "a win", 0: "a draw", -1: "a loss"}


@dataclass(frozen=True)
class Mistake:
    """A move that changed the result. The scores are for the side that played it."""

    board: Board
    move: int
    score: int
    best_move: int
    best_score: int
    reasons: list[Reason]

    def __str__(self) -> str:
        before, after = OUTCOMES[np.sign(self.best_score)], OUTCOMES[np.sign(self.score)]
        played, best = (f"{move} ({ascii_uppercase[move]})" for move in (self.move, self.best_move))
        summary = f"Column {played} turned {before} into {after}; {best} was best."
        return " ".join([summary, *(reason.text for reason in self.reasons)])

    def _repr_html_(self) -> str:
        return f"{self.board._repr_svg_()}<p>{escape(str(self))}</p>"


class Verdict(NamedTuple):
    """The fields of a Rating that concern single moves."""

    moves: int
    unproven_moves: int
    optimal: float
    kept_result: float
    mistakes: list[Mistake]


def judge(engine: Engine, decisions: list[Decision], most_mistakes: int) -> Verdict:
    nodes = None if engine.geometry == STANDARD else SCORE_NODES
    scores = engine.scores_many([board for board, _ in decisions], nodes=nodes)
    proven = (scores != UNKNOWN).all(axis=1)
    best = scores.max(axis=1)
    played = scores[range(len(decisions)), [move for _, move in decisions]]
    steps_down = np.sign(best) - np.sign(played)  # from a win to a draw, from a draw to a loss

    # The most steps first, and then the most points of score.
    order = np.lexsort((played - best, -steps_down))
    mistakes: dict[tuple[str, int], Mistake] = {}
    for index in order[(proven & (steps_down > 0))[order]]:
        board, move = decisions[index]
        if len(mistakes) < most_mistakes and (board.fen, move) not in mistakes:
            reasons = engine.explain(board, move, nodes=EXPLAIN_NODES)
            mistakes[board.fen, move] = Mistake(
                board,
                move,
                int(played[index]),
                int(scores[index].argmax()),
                int(best[index]),
                reasons,
            )

    moves = int(proven.sum())
    optimal, kept = (
        int(facts[proven].sum()) / moves if moves else float("nan")
        for facts in (played == best, steps_down == 0)
    )
    return Verdict(moves, len(decisions) - moves, optimal, kept, list(mistakes.values()))

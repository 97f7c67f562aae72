"""Moves beside perfect play."""

from collections import Counter
from dataclasses import dataclass
from html import escape
from math import nan
from string import ascii_uppercase
from typing import NamedTuple

from .batch import UNKNOWN
from .board import Board
from .engine import MAX_LIMIT, Engine
from .geometry import STANDARD
from .grade import Grade
from .reason import Reason

Decision = tuple[Board, int]  # a position, and the column that was played in it

# Only on the standard board is every score in reach.
GRADE_NODES = 1_000_000
EXPLAIN_NODES = 5_000_000
OUTCOMES = {100: "a win", 50: "a draw", 0: "a loss"}  # by the chance of winning, once proven


@dataclass(frozen=True)
class Mistake:
    """A move that changed the result. The scores are for the side that played it."""

    board: Board
    move: int
    score: int
    best_move: int
    best_score: int
    reasons: list[Reason]
    grade: Grade

    def __str__(self) -> str:
        before, after = OUTCOMES[self.grade.best_chance], OUTCOMES[self.grade.chance]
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


def _loss(grade: Grade) -> tuple[int, int]:
    """What a mistake cost: first in result, and then in score, where that is known."""
    is_exact = UNKNOWN not in (grade.score, grade.best_score)
    return grade.best_chance - grade.chance, grade.best_score - grade.score if is_exact else 0


def _mistake(engine: Engine, board: Board, move: int, grade: Grade) -> Mistake:
    reasons = engine.explain(board, move, nodes=EXPLAIN_NODES)
    return Mistake(board, move, grade.score, grade.best_move, grade.best_score, reasons, grade)


def judge(engine: Engine, decisions: list[Decision], most_mistakes: int) -> Verdict:
    """Has the engine grade each move, and counts its grades as the match runner does."""
    nodes = MAX_LIMIT if engine.geometry == STANDARD else GRADE_NODES
    distinct = {(board.fen, move): (board, move) for board, move in decisions}
    grades = {key: engine.grade(*decision, nodes=nodes) for key, decision in distinct.items()}
    kinds = Counter(grades[board.fen, move].kind for board, move in decisions)
    measured = kinds["best"] + kinds["slower"] + kinds["mistake"]
    proven = measured + kinds["kept"]

    wrong = [key for key, grade in grades.items() if grade.kind == "mistake"]
    wrong.sort(key=lambda key: _loss(grades[key]), reverse=True)
    return Verdict(
        moves=proven,
        unproven_moves=len(decisions) - proven,
        optimal=kinds["best"] / measured if measured else nan,
        kept_result=(proven - kinds["mistake"]) / proven if proven else nan,
        mistakes=[_mistake(engine, *distinct[key], grades[key]) for key in wrong[:most_mistakes]],
    )

"""The engine's judgement of a move."""

import re
from dataclasses import dataclass
from typing import Any

from .batch import UNKNOWN
from .board import Board
from .errors import EngineError
from .positions import SWAP

LINE = re.compile(
    r"^grade (\S+) best (\w+) before (.+) after (.+) chances (\d+) (\d+) balanced (\S+)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Grade:
    """A move beside the best one. Scores and chances are for the side that plays it."""

    kind: str  # best, slower, kept or mistake; without a proof, unproven or doubtful
    score: int  # UNKNOWN unless it is exact
    chance: int  # of winning, in percent; a draw is half a win
    best_move: Any  # a column, or SWAP
    best_score: int
    best_chance: int
    is_balanced: bool  # the position before the move


def read_move(word: str) -> Any:
    """A column from 0, or SWAP. It is not typed as either, since few callers can meet a swap."""
    return SWAP if word == SWAP else int(word) - 1


def _exact_score(text: str, board: Board) -> int:
    match text.split():
        case ["cp", "0", "wdl", "0", "1000", "0"]:
            return 0
        case ["mate", distance]:
            moves = int(distance)
            last_ply = board.ply + 2 * abs(moves) - (moves > 0)
            return (board.geometry.cells + 2 - last_ply) // 2 * (1 if moves > 0 else -1)
    return UNKNOWN


def read_grade(reply: str, board: Board) -> Grade:
    if not (fields := LINE.search(reply)):
        raise EngineError(f"the engine gave no grade, but {reply.strip()!r:.80}")
    kind, best_move, before, after, best_chance, chance, balanced = fields.groups()
    return Grade(
        kind=kind,
        score=_exact_score(after, board),
        chance=int(chance),
        best_move=read_move(best_move),
        best_score=_exact_score(before, board),
        best_chance=int(best_chance),
        is_balanced=balanced == "true",
    )

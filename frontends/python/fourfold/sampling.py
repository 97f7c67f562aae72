"""Seeded random positions, and their exact labels."""

import operator
from collections.abc import Iterator
from random import Random
from typing import Any, Literal, NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from .batch import UNKNOWN
from .engine import Engine
from .errors import whole_number
from .geometry import Size
from .random_games import random_games

# By default a position has so many empty cells: any board solves those in milliseconds.
MOST_EMPTY, LEAST_EMPTY = 30, 6


class Sample(NamedTuple):
    """Positions with their labels, as `solve_many` and `scores_many` give them."""

    boards: NDArray[np.int8]  # N x height x width
    scores: NDArray[np.int16]  # N
    move_scores: NDArray[np.int16]  # N x width


class SampleWithGames(NamedTuple):
    """A Sample, and the columns that lead to each of its positions."""

    boards: NDArray[np.int8]
    scores: NDArray[np.int16]
    move_scores: NDArray[np.int16]
    games: list[list[int]]


@overload
def sample(count: int, *, games: Literal[False] = False, **settings: Any) -> Sample: ...
@overload
def sample(count: int, *, games: Literal[True], **settings: Any) -> SampleWithGames: ...
def sample(  # type: ignore[misc]  # it takes fewer names than **settings
    count: int,
    *,
    games: bool = False,
    won_in_one: bool = True,
    seed: int = 0,
    plies: int | tuple[int, int] | None = None,
    size: Size = (7, 6),
    connect: int = 4,
    threads: int = 1,
    nodes: int | None = None,
) -> Sample | SampleWithGames:
    """Distinct unfinished positions from random games, the same for the same seed.

    `plies` is their number of discs, or its least and most. By default 6 to 30 cells are empty.
    Without `won_in_one`, the side to move has no win at once. `games` adds the way to each.
    """
    count = whole_number("count", count, 0, 10**9)
    with Engine(size, connect, threads) as engine:
        width, height, _ = geometry = engine.geometry
        if plies is None:
            plies = max(geometry.cells - MOST_EMPTY, 0), geometry.cells - LEAST_EMPTY
        least, most = np.broadcast_to(plies, 2)
        least = whole_number("plies", least, 0, geometry.cells - 1)
        lengths = range(least, whole_number("plies", most, least, geometry.cells - 1) + 1)

        supply = random_games(geometry, lengths, Random(operator.index(seed)), won_in_one)
        ways: list[list[int]] = []
        boards = np.empty((count, height, width), np.int8)

        def kept() -> Iterator[NDArray[np.int8]]:
            for index in range(count):
                if not (game := next(supply, None)):
                    raise ValueError(f"random games reach only {index} such positions, not {count}")
                boards[index] = game.board
                if games:
                    ways.append(game.moves)
                yield game.board

        move_scores = engine.scores_many(kept(), nodes=nodes)
    is_unknown = (move_scores == UNKNOWN).any(axis=1)
    labelled = Sample(boards, np.where(is_unknown, UNKNOWN, move_scores.max(axis=1)), move_scores)
    return SampleWithGames(*labelled, ways) if games else labelled

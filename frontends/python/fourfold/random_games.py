"""Random games, played a thousand at a time, as numpy does that twenty times as fast as a Board."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .geometry import Geometry, winning_lines

BLOCK = 1024
PATIENCE = 5000  # games in a row that bring nothing new, before we take it that none is left


class Game(NamedTuple):
    moves: list[int]
    board: NDArray[np.int8]


def random_games(
    geometry: Geometry, plies: range, dice: Random, won_in_one: bool = True
) -> Iterator[Game]:
    """Unfinished games that end in distinct positions. Only the last move may needlessly allow a
    win in one, since after many such moves nearly every position would be trivial. Without
    `won_in_one`, it allows none at all."""
    rng = np.random.RandomState(dice.getrandbits(32))  # its stream is the same in every numpy
    seen, repeats = set(), 0
    while repeats < PATIENCE:
        repeats += BLOCK
        for game in _block(geometry, rng.randint(plies.start, plies.stop, BLOCK), rng, won_in_one):
            if (key := game.board.tobytes()) not in seen:
                seen.add(key)
                repeats = 0
                yield game


def _block(
    geometry: Geometry, lengths: NDArray[np.int_], rng: np.random.RandomState, won_in_one: bool
) -> Iterator[Game]:
    """Leaves out the games that run out of the moves that are allowed."""
    width, height, _ = geometry
    discs = np.zeros((BLOCK, height, width), np.int8)  # 1 for the side to move, -1 for the other
    moves = np.zeros((BLOCK, lengths.max()), np.int8)
    is_whole = np.ones(BLOCK, bool)
    for ply in range(lengths.max()):
        [games] = np.nonzero(is_whole & (ply < lengths))
        rows = height - 1 - np.count_nonzero(discs[games], axis=1)
        quiet, safe = _choices(geometry, discs[games], rows)
        is_last = ply == lengths[games] - 1
        if won_in_one:
            safe[is_last] = False
        else:
            quiet[is_last] = safe[is_last]
        columns = (2 * quiet + 2 * safe + rng.random_sample(quiet.shape)).argmax(axis=1)
        is_whole[games] = quiet.any(axis=1)
        moves[games, ply] = columns
        discs[games, rows[range(len(games)), columns], columns] = 1
        discs *= -1
    boards = (-discs if lengths.max() % 2 else discs) % 3
    return (Game(moves[i, : lengths[i]].tolist(), boards[i]) for i in np.flatnonzero(is_whole))


def _choices(
    geometry: Geometry, discs: NDArray[np.int8], rows: NDArray[np.int_]
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """The columns that do not win, and those of them that leave the opponent no win in one.
    `rows` is where a disc would land in each column, counted from the top."""
    cells = discs.reshape(-1, geometry.cells).T.copy()
    one_short = np.array([geometry.connect - 1, 1 - geometry.connect], np.int8).reshape(2, 1, 1)
    threats = np.zeros((2, *cells.shape), bool)
    for line in winning_lines(geometry):
        threats[:, line] |= cells[line].sum(axis=0, dtype=np.int8) == one_short
    own, other = threats.transpose(0, 2, 1).reshape(2, *discs.shape)

    def at(threats: NDArray[np.bool_], rows: NDArray[np.int_]) -> NDArray[np.bool_]:
        found = np.take_along_axis(threats, rows.clip(0)[:, None], axis=1)[:, 0]
        return found & (rows >= 0)

    quiet, blocks = (rows >= 0) & ~at(own, rows), at(other, rows)
    leaves_no_threat = blocks.sum(axis=1, keepdims=True) == blocks
    return quiet, quiet & leaves_no_threat & ~at(other, rows - 1)

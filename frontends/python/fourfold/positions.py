"""Positions as records for `fourfold-engine solve --null`, which does all the reading of text.

Each kind of position is written many at a time, as Python would take longer over a single one than
the engine takes to solve it.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy, deepcopy
from functools import cache
from itertools import islice
from operator import length_hint
from string import ascii_lowercase
from typing import Any, Final, Literal, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .errors import PositionError, at_index
from .geometry import Geometry

Position: TypeAlias = ArrayLike
"""Text, a list of columns from 0, a Board, or cells with the top row first: as rows, or flat."""

SWAP: Final = "swap"
"""The move that takes over the other colour, under the swap rule."""

Move: TypeAlias = SupportsIndex | Literal["swap"]

Chunk: TypeAlias = Sequence[Any] | NDArray[Any]
CHUNK_LENGTH = 1024


def chunks(positions: Iterable[Position], geometry: Geometry) -> Iterator[Chunk]:
    """Cuts a batch into pieces, and draws no more from it than the piece at hand."""
    if hasattr(positions, "__array__"):
        positions = np.asarray(positions)
    shape = getattr(positions, "shape", None)
    if isinstance(positions, str | bytes) or shape == (geometry.height, geometry.width):
        raise PositionError("a batch is many positions; put a single one in a list")
    if isinstance(positions, list | tuple | np.ndarray):
        for start in range(0, len(positions), CHUNK_LENGTH):
            yield positions[start : start + CHUNK_LENGTH]
    else:
        snapshots = map(_snapshot, positions)
        yield from iter(lambda: list(islice(snapshots, CHUNK_LENGTH)), [])


def _snapshot(position: Any) -> Any:
    """A generator may yield one board again and again, with a move played in between."""
    if isinstance(position, str):
        return position
    is_nested = isinstance(position, list) and position and isinstance(position[0], list)
    return deepcopy(position) if is_nested else copy(position)


def records(chunk: Chunk, geometry: Geometry, start: int) -> bytes:
    """The records of a chunk whose first position has the index `start`."""
    try:
        return _alike(chunk, geometry)
    except PositionError:
        pass  # they are of several kinds, or one is bad
    written = []
    for index, position in enumerate(chunk, start):
        with at_index(index):
            written.append(_alike([position], geometry))
    return b"".join(written)


def _alike(chunk: Chunk, geometry: Geometry) -> bytes:
    """Takes the whole chunk to be of the kind of its first position."""
    first = chunk[0]
    try:
        if isinstance(first, str):
            return _texts(chunk.tolist() if isinstance(chunk, np.ndarray) else chunk)
        if isinstance(first, bytes):
            return _texts([bytes.decode(text, errors="replace") for text in chunk])
        if np.ndim(first) == 1:
            may_be_cells = geometry.cells in map(length_hint, chunk)
            return _flat_lists(chunk, geometry) if may_be_cells else _games(chunk, geometry)
        if np.ndim(first) > 1:
            return _boards(chunk, geometry)
    except (TypeError, ValueError) as error:
        raise PositionError(str(error)) from None
    raise PositionError(f"a position is text, a list of columns or an array, not {first!r:.40}")


def is_cells(position: Any, geometry: Geometry) -> bool:
    """Whether it is a board as one flat list, as Kaggle gives it, and so no list of columns."""
    if isinstance(position, str | bytes) or length_hint(position) != geometry.cells:
        return False
    cells = np.asarray(position, object)
    if cells.ndim != 1 or any(cell not in (0, 1, 2, -1) for cell in cells):
        return False
    # A game of that length fills every column, which only on a board 3 wide are 0, 1 and 2.
    return any((cells == column).sum() != geometry.height for column in range(geometry.width))


def _flat_lists(chunk: Chunk, geometry: Geometry) -> bytes:
    kinds = {is_cells(position, geometry) for position in chunk}
    if kinds == {False}:
        return _games(chunk, geometry)
    if len(kinds) > 1:
        raise ValueError("the lists are of two kinds")  # so `records` takes them one by one
    return _boards(np.reshape(chunk, (-1, geometry.height, geometry.width)), geometry)


def _texts(texts: Sequence[str]) -> bytes:
    written = "\0".join(texts).encode(errors="replace") + b"\0"
    if written.count(0) > len(texts):
        raise ValueError("the text holds a NUL character")
    return written


@cache
def _letters(width: int) -> bytes:
    """A table for bytes.translate. Unlike digits, letters can be packed on any board."""
    return ascii_lowercase[:width].encode().ljust(256, b"?")


def _games(games: Chunk, geometry: Geometry) -> bytes:
    letters = _letters(geometry.width)
    written = b"\0".join([columns(game, geometry).translate(letters) for game in games]) + b"\0"
    if b"?" in written:
        raise _bad_column(games[0], geometry)
    return written


def swap_place(game: Sequence[Any]) -> int:
    """The discs before the swap in a list of moves, or 0."""
    for place in 1, 3:
        if len(game) > place and type(game[place]) is str and game[place] == SWAP:
            return place
    return 0


def columns(game: Any, geometry: Geometry) -> bytes:
    """Their range is still to be checked. A swap changes no disc, and is left out."""
    if isinstance(game, list | tuple) and (place := swap_place(game)):
        game = [*game[:place], *game[place + 1 :]]
    try:
        # Of anything else, bytes() would take the memory or make zeros.
        return bytes(game if isinstance(game, list | tuple) else _whole_numbers(game))
    except (TypeError, ValueError):
        raise _bad_column(game, geometry) from None


def _whole_numbers(game: Any) -> list[Any]:
    array = np.asarray(game)
    if array.ndim != 1:
        raise ValueError
    numbers: list[Any] = array.tolist()
    return [int(n) if n % 1 == 0 else n for n in numbers] if array.dtype.kind == "f" else numbers


def _bad_column(game: Any, geometry: Geometry) -> PositionError:
    for number, column in enumerate(game, 1):
        is_swap = isinstance(column, str) and number - 1 == swap_place(game) > 0
        if not is_swap and column not in range(geometry.width):
            return PositionError(f"move {number}: {not_a_column(column, geometry)}")
    return PositionError("columns must be integers")


def not_a_column(column: object, geometry: Geometry) -> str:
    shown = column.item() if isinstance(column, np.generic) else column
    return f"{shown!r:.40} is not a column from 0 to {geometry.width - 1}"


def _array(board: Any, geometry: Geometry) -> NDArray[Any]:
    if getattr(board, "geometry", geometry) != geometry:
        raise ValueError(f"the board is {board.geometry}, but the engine's is {geometry}")
    return np.asarray(board)


def _boards(chunk: Chunk, geometry: Geometry) -> bytes:
    """Writes FENs with a dot for each empty cell, so that all are of one length."""
    width, height, _ = geometry
    is_stacked = isinstance(chunk, np.ndarray) and chunk.ndim > 1
    boards = np.asarray(chunk if is_stacked else [_array(board, geometry) for board in chunk])
    if boards.shape[1:] != (height, width):
        raise ValueError(f"the array's shape is {boards.shape[1:]}, not ({height}, {width})")
    if boards.dtype.kind not in "biufcO":
        raise ValueError(f"the array holds {boards.dtype}, not numbers")
    first, second = boards == 1, (boards == 2) | (boards == -1)
    if (strays := (boards != 0) ^ (first | second)).any():
        raise ValueError(f"a cell holds {boards[strays][0]}, not 0, 1, 2 or -1")

    fens = np.zeros((len(boards), height * (width + 1) + 2), np.uint8)
    rows = fens[:, :-2].reshape(len(boards), height, width + 1)
    rows[:, :, :-1] = ord(".") + first * _above_dot("r") + second * _above_dot("y")
    rows[:, :, -1] = ord("/")
    fens[:, -3] = ord(" ")
    fens[:, -2] = np.where((first | second).sum(axis=(1, 2), dtype=np.uint8) % 2, *b"yr")
    return fens.tobytes()


def _above_dot(letter: str) -> np.uint8:
    return np.uint8(ord(letter) - ord("."))

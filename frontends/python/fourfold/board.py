"""A position that can be played on."""

import operator
import re
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from .batch import read_fen
from .drawing import COLOURS, svg
from .errors import PositionError, swap_rule
from .geometry import STANDARD, Geometry, Size, winning_lines
from .positions import SWAP, Move, Position, columns, is_cells, not_a_column, swap_place
from .process import Pool

TO_LETTERS = bytes.maketrans(b"\0\1\2", b".ry")
FROM_LETTERS = bytes.maketrans(b".ry", b"\0\1\2")


def geometry_of(position: object, size: Size | None = None, connect: int | None = None) -> Geometry:
    """What is not given comes from the position, if that tells, or else from the standard game."""
    width, height, length = getattr(position, "geometry", STANDARD)
    if len(shape := np.shape(np.asarray(position, object))) == 2:
        height, width = shape
    return Geometry.of(size or (width, height), length if connect is None else connect)


@cache
def _lines_through_cells(geometry: Geometry) -> list[list[slice]]:
    cells, lines = range(geometry.cells), winning_lines(geometry)
    return [[line for line in lines if cell in cells[line]] for cell in cells]


class Board:
    """A position and the moves played on it. Columns count from 0, and the players are 1 and 2.

    It starts empty, or from any position. For text or an array it starts an engine, which takes a
    millisecond that `Engine.board` saves. Under the rule `swap`, the first player places so many
    discs and the second may then play SWAP. `player` and `winner` stay colours.
    """

    def __init__(
        self,
        position: Position | None = None,
        *,
        size: Size | None = None,
        connect: int | None = None,
        swap: int = 0,
    ) -> None:
        self.swap: int = swap_rule(swap) or (position.swap if isinstance(position, Board) else 0)
        self.is_swapped = False
        self.geometry = geometry_of(position, size, connect)
        self.moves: list[int] = []  # since the start, or since the text or array
        self.winner: int | None = None
        self._cells = bytearray(self.geometry.cells)  # the top row first
        if position is not None:
            self._set_up(position, Pool())

    @property
    def ply(self) -> int:
        """The number of discs."""
        return len(self._cells) - self._cells.count(0)

    @property
    def player(self) -> int:
        """The side to move."""
        return 1 + self.ply % 2

    @property
    def seat(self) -> int:
        """The player to act, as they were seated: 1 placed the first disc."""
        if self.ply < self.swap:
            return 1
        return 3 - self.player if self.is_swapped else self.player

    @property
    def can_swap(self) -> bool:
        return self.ply == self.swap > 0 and not self.is_swapped

    @property
    def is_over(self) -> bool:
        return self.winner is not None or 0 not in self._cells

    @property
    def array(self) -> NDArray[np.int8]:
        """A new array of height x width, with the top row first."""
        width, height, _ = self.geometry
        return np.frombuffer(self._cells.copy(), np.int8).reshape(height, width)

    @property
    def fen(self) -> str:
        rows = re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(self._rows()))
        return f"{rows} {'.ry'[self.player]}"

    def legal_moves(self) -> list[int]:
        """The columns with room; none once the game is over."""
        top_row = self._cells[: self.geometry.width]
        return [] if self.winner else [column for column, disc in enumerate(top_row) if not disc]

    def winning_moves(self) -> list[int]:
        """The columns that win at once."""
        player = self.player
        return [move for move in self.legal_moves() if self._wins(self._landing(move), player)]

    def play(self, column: Move) -> None:
        if isinstance(column, str) and column == SWAP:
            return self._swap_after(self.ply)
        column = operator.index(column)
        if self.is_over:
            raise PositionError("the game is over")
        if column not in range(self.geometry.width):
            raise PositionError(not_a_column(column, self.geometry))
        if self._cells[column]:
            raise PositionError(f"column {column} is full")
        cell, player = self._landing(column), self.player
        self.winner = player if self._wins(cell, player) else None
        self._cells[cell] = player
        self.moves.append(column)

    def undo(self) -> None:
        """Takes back the last of `moves`, or the swap that followed it."""
        if self.is_swapped and self.ply == self.swap:
            self.is_swapped = False
            return
        if not self.moves:
            raise PositionError("there is no move to take back")
        self._cells[self._landing(self.moves.pop()) + self.geometry.width] = 0
        self.winner = None

    def copy(self) -> "Board":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), moves=self.moves.copy(), _cells=self._cells.copy())
        return twin

    __copy__ = copy

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return np.asarray(self.array, dtype)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self.geometry, self._cells) == (other.geometry, other._cells)

    def __repr__(self) -> str:
        rules = f"size={self.geometry.size}, connect={self.geometry.connect}"
        return f"Board({self.fen!r}, {rules}{f', swap={self.swap}' if self.swap else ''})"

    def __str__(self) -> str:
        return "\n".join(map(" ".join, self._rows()))

    def _repr_svg_(self) -> str:
        if self.winner:
            return svg(self.array, f"{COLOURS[self.winner]} has won")
        return svg(self.array, "Draw" if self.is_over else f"{COLOURS[self.player]} to move")

    def _rows(self) -> list[str]:
        letters, width = self._cells.translate(TO_LETTERS).decode(), self.geometry.width
        return [letters[start : start + width] for start in range(0, len(letters), width)]

    def _swap_after(self, discs: int) -> None:
        if not self.swap:
            raise PositionError("there is no swap without the rule; give swap=1 or swap=3")
        if self.is_swapped:
            raise PositionError("the players have swapped already")
        if discs != self.swap:
            raise PositionError(f"a swap comes right after disc {self.swap}, not after {discs}")
        self.is_swapped = True

    def _set_up(self, position: Position, readers: Pool) -> None:
        """Columns are played, so that they can be taken back. The engine reads all else."""
        if np.ndim(np.asarray(position, object)) == 1 and not is_cells(position, self.geometry):
            for number, column in enumerate(columns(position, self.geometry), 1):
                try:
                    self.play(column)
                except PositionError as error:
                    raise PositionError(f"move {number}: {error}") from None
            swapped_after = swap_place(position) if isinstance(position, list | tuple) else 0
        else:
            fen, swapped_after = read_fen(readers, self.geometry, position)
            self._place_discs(fen)
        if isinstance(position, Board) and position.is_swapped:
            swapped_after = position.swap
        if swapped_after:
            self.swap = self.swap or swapped_after
            self._swap_after(swapped_after)

    def _place_discs(self, fen: str) -> None:
        letters = re.sub(r"\d+", lambda gap: "." * int(gap[0]), fen.split()[0])
        self._cells[:] = letters.encode().translate(FROM_LETTERS, b"/")
        last = 3 - self.player
        if any(self._wins(cell, last) for cell, disc in enumerate(self._cells) if disc == last):
            self.winner = last

    def _landing(self, column: int) -> int:
        """The cell above the column's top disc."""
        width = self.geometry.width
        return (self._cells[column::width].count(0) - 1) * width + column

    def _wins(self, cell: int, player: int) -> bool:
        cells, run = self._cells.copy(), bytes([player]) * self.geometry.connect
        cells[cell] = player
        return any(cells[line] == run for line in _lines_through_cells(self.geometry)[cell])

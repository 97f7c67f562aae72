"""The shape of a game."""

from functools import cache
from typing import NamedTuple

from .errors import whole_number

Size = tuple[int, int]  # width and height
MAX_SIDE = 16


class Geometry(NamedTuple):
    """The columns and rows of a board, and the length of a winning line."""

    width: int
    height: int
    connect: int

    @classmethod
    def of(cls, size: Size, connect: int) -> "Geometry":
        """Raises ValueError for a board that the engine does not play."""
        width, height = size
        width = whole_number("width", width, 3, MAX_SIDE)
        height = whole_number("height", height, 3, MAX_SIDE)
        if width * (height + 1) > 128:
            raise ValueError(
                f"a {width}x{height} board is too large: width x (height + 1) must be at most 128"
            )
        return cls(width, height, whole_number("connect", connect, 3, 8))

    @property
    def size(self) -> Size:
        return self.width, self.height

    @property
    def cells(self) -> int:
        return self.width * self.height

    def __str__(self) -> str:
        return f"{self.width}x{self.height} with lines of {self.connect}"


STANDARD = Geometry(7, 6, 4)


@cache
def winning_lines(geometry: Geometry) -> list[slice]:
    """Each as a slice of the cells, which run along the rows from the top one."""
    width, height, connect = geometry
    return [
        slice(start, start + (connect - 1) * step + 1, step)
        for dx, dy in ((1, 0), (0, 1), (1, 1), (-1, 1))
        for step in [dy * width + dx]
        for start in range(geometry.cells)
        if 0 <= start % width + (connect - 1) * dx < width
        and start // width + (connect - 1) * dy < height
    ]

"""A board as a picture, for notebooks."""

from string import ascii_uppercase

import numpy as np
from numpy.typing import NDArray

COLOURS = {1: "Red", 2: "Yellow"}  # r and y in a FEN
CELL = 32  # pixels
# A ring on the second player's discs tells the sides apart without colour.
DISCS = (
    '<circle cx="{x}" cy="{y}" r="13" fill="#fff"/>',
    '<circle cx="{x}" cy="{y}" r="13" fill="#e0352b"/>',
    '<circle cx="{x}" cy="{y}" r="10" fill="#b8860b" stroke="#ffd21f" stroke-width="6"/>',
)


def svg(cells: NDArray[np.int8], caption: str) -> str:
    """A column has the number that plays it, and the letter that reasons call it by."""
    rows, columns = cells.shape
    width, height = columns * CELL, rows * CELL
    discs = (
        DISCS[cells[row, column]].format(x=(column + 0.5) * CELL, y=(row + 0.5) * CELL)
        for row, column in np.ndindex(rows, columns)
    )
    labels = (
        f'<text x="{(column + 0.5) * CELL}" y="{height + 14}">{column} {letter}</text>'
        for column, letter in enumerate(ascii_uppercase[:columns])
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height + 38}"'
        ' role="img" font-family="sans-serif" font-size="11" text-anchor="middle" fill="#fff">'
        f'<title>{caption}</title><rect width="100%" height="100%" rx="8" fill="#1d4fb8"/>'
        f'{"".join(discs)}{"".join(labels)}'
        f'<text x="50%" y="{height + 30}">{caption}</text></svg>'
    )

"""A board as a picture, for notebooks."""

import numpy as np
from numpy.typing import NDArray

CELL = 32  # pixels
# A ring on the second player's discs tells the sides apart without colour.
DISCS = (
    '<circle cx="{x}" cy="{y}" r="13" fill="#fff"/>',
    '<circle cx="{x}" cy="{y}" r="13" fill="#e0352b"/>',
    '<circle cx="{x}" cy="{y}" r="10" fill="#b8860b" stroke="#ffd21f" stroke-width="6"/>',
)


def svg(cells: NDArray[np.int8], caption: str) -> str:
    """The columns are numbered from 0, as they are played."""
    rows, columns = cells.shape
    width, height = columns * CELL, rows * CELL
    discs = (
        DISCS[cells[row, column]].format(x=(column + 0.5) * CELL, y=(row + 0.5) * CELL)
        for row, column in np.ndindex(rows, columns)
    )
    numbers = (
        f'<text x="{(column + 0.5) * CELL}" y="{height + 14}">{column}</text>'
        for column in range(columns)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height + 38}"'
        ' role="img" font-family="sans-serif" font-size="11" text-anchor="middle" fill="#fff">'
        f'<title>{caption}</title><rect width="100%" height="100%" rx="8" fill="#1d4fb8"/>'
        f'{"".join(discs)}{"".join(numbers)}'
        f'<text x="50%" y="{height + 30}">{caption}</text></svg>'
    )

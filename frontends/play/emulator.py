"""What a terminal would show of the game's output, for the README's picture and the tests."""

import re
import unicodedata
from typing import NamedTuple

SEQUENCE = re.compile(r"\x1b\[(\??[\d;]*)(.)|(.)", re.DOTALL)


class Glyph(NamedTuple):
    character: str = " "
    paint: frozenset[str] = frozenset()  # the parameters of "select graphic rendition"


def last_frame(output: str, rows: int = 24, columns: int = 80) -> list[list[Glyph]]:
    """Fails at anything that the game has no need of, such as writing past the edge."""
    frame = [[Glyph()] * columns for _ in range(rows)]
    row = column = 0
    paint = Glyph().paint
    for numbers, command, character in SEQUENCE.findall(output[output.rindex("\x1b[1;1H") :]):
        if character:
            assert character.isprintable(), repr(character)
            frame[row][column] = Glyph(character, paint)
            column += 1 + (unicodedata.east_asian_width(character) == "W")
        elif command == "H":
            row, column = (int(number) - 1 for number in numbers.split(";"))
        elif command == "m":
            paint = frozenset(numbers.split(";")) - {"0"}
        else:
            assert numbers + command in ("K", "J", "?25h", "?25l"), numbers + command
    return frame

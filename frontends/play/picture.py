"""Prints an SVG of the real game on an 80x24 terminal: python3 picture.py PROGRAM."""

import os
import pty
import subprocess
import sys
from collections.abc import Iterator
from html import escape

from emulator import Glyph, last_frame

ARGUMENTS = ["--colour", "black", "--level", "3", "--moves", "445644552353"]
TYPED = b"why c\n"
END_OF_FRAME = b"\x1b[?25h"

WIDTH, HEIGHT, MARGIN = 10, 20, 16  # of a character, and around them all, in pixels
BACKGROUND = "#17191e"
COLOURS = {"91": "#f0524f", "33": "#e5c05b", "2": "#7d8590", "1": "#ffffff"}
# Fonts leave gaps between these, so they are drawn: left, top, width and height in a character.
SHAPES = {
    "█": [(0, 0, 10, 20)],
    "▀": [(0, 0, 10, 10)],
    "▄": [(0, 10, 10, 10)],
    "│": [(4, 0, 2, 20)],
    "─": [(0, 9, 10, 2)],
    "╰": [(4, 0, 2, 11), (4, 9, 6, 2)],
    "╯": [(4, 0, 2, 11), (0, 9, 6, 2)],
}


def record(program: str) -> str:
    """The game's output up to the prompt that follows what is typed."""
    keyboard, line = pty.openpty()
    os.write(keyboard, TYPED)
    environment = {"TERM": "xterm", "LC_ALL": "C.UTF-8"}
    with subprocess.Popen([program, *ARGUMENTS], stdin=line, stdout=line, env=environment):
        os.close(line)
        output = b""
        while not output.endswith(END_OF_FRAME):
            output += os.read(keyboard, 65536)
        os.write(keyboard, b"quit\n")
    os.close(keyboard)
    return output.decode()


def colour_of(glyph: Glyph) -> str:
    return next((colour for code, colour in COLOURS.items() if code in glyph.paint), "#d5d9e0")


def draw(frame: list[list[Glyph]]) -> Iterator[str]:
    paths: dict[str, str] = {}
    texts: dict[tuple[int, str], list[tuple[int, str]]] = {}
    for row, glyphs in enumerate(frame):
        for column, glyph in enumerate(glyphs):
            x, y, colour = MARGIN + column * WIDTH, MARGIN + row * HEIGHT, colour_of(glyph)
            is_reversed = "7" in glyph.paint
            for left, top, width, height in SHAPES.get("█" if is_reversed else glyph.character, []):
                box = f"M{x + left} {y + top}h{width}v{height}h-{width}z"
                paths[colour] = paths.get(colour, "") + box
            if glyph.character not in ["", " ", *SHAPES]:
                key = y + HEIGHT * 3 // 4, BACKGROUND if is_reversed else colour
                texts.setdefault(key, []).append((x, glyph.character))
    for colour, path in paths.items():
        yield f'<path fill="{colour}" d="{path}"/>'
    for (y, colour), placed in texts.items():
        places = " ".join(str(x) for x, _ in placed)
        text = escape("".join(character for _, character in placed))
        yield f'<text fill="{colour}" y="{y}" x="{places}">{text}</text>'


def svg(frame: list[list[Glyph]]) -> str:
    width, height = 2 * MARGIN + WIDTH * len(frame[0]), 2 * MARGIN + HEIGHT * len(frame)
    head = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16">'
    )
    background = f'<rect width="{width}" height="{height}" rx="10" fill="{BACKGROUND}"/>'
    return "\n".join([head, background, *draw(frame), "</svg>\n"])


if __name__ == "__main__":
    sys.stdout.buffer.write(svg(last_frame(record(sys.argv[1]))).encode())

"""A Python function as a UCI engine."""

import operator
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import SupportsIndex, TextIO

from .board import Board
from .errors import PositionError
from .geometry import Size

Agent = Callable[[Board], SupportsIndex]
"""A function that gets a board of its own, and returns a column from 0."""

RANGES = {"Width": (3, 16), "Height": (3, 16), "Connect": (3, 8)}


def serve(
    function: Agent, *, name: str | None = None, size: Size = (7, 6), connect: int = 4
) -> None:
    """Speaks UCI on stdin and stdout until `quit` or the end of input.

    What the function prints goes to stderr. It is never interrupted, and is told of no clock.
    """
    name = name or getattr(function, "__name__", type(function).__name__)
    session = Session(function, str(name), Board(size=size, connect=connect), sys.stdout)
    with redirect_stdout(sys.stderr):
        for line in sys.stdin:
            words = line.split()
            if words[:1] == ["quit"]:
                break
            session.execute(words)


class Session:
    def __init__(self, function: Agent, name: str, board: Board, output: TextIO) -> None:
        self.function, self.name, self.output = function, name, output
        self.board: Board | None = board
        self.options = dict(zip(RANGES, board.geometry, strict=True))
        self.held_move: str | None = None

    def execute(self, words: list[str]) -> None:
        try:
            match words:
                case ["uci"]:
                    self.introduce()
                case ["isready"]:
                    self.reply("readyok")
                case ["setoption", "name", name, "value", value] if name.title() in RANGES:
                    self.options[name.title()] = int(value)
                case ["position", *rest]:
                    self.board = None  # a refused position must not leave the last one standing
                    self.board = self.read_position(" ".join(rest))
        except ValueError as error:
            self.reply(f"info string error: {error}")
        if words[:1] == ["go"]:
            self.held_move = self.choose()
        waits = "infinite" in words or "ponder" in words
        if self.held_move and words[:1] in (["go"], ["stop"], ["ponderhit"]) and not waits:
            self.reply(f"bestmove {self.held_move}")
            self.held_move = None

    def introduce(self) -> None:
        self.reply(f"id name {' '.join(self.name.split())}")
        for name, (least, most) in RANGES.items():
            default = self.options[name]
            self.reply(f"option name {name} type spin default {default} min {least} max {most}")
        self.reply("uciok")

    def read_position(self, text: str) -> Board:
        start, _, moves = text.removeprefix("fen ").partition("moves")
        width, height, connect = self.options.values()
        fen = None if start.strip() == "startpos" else start
        board = Board(fen, size=(width, height), connect=connect)
        for number, move in enumerate(moves.split(), 1):
            try:
                is_letter = len(move) == 1 and move.isalpha()
                board.play(ord(move.lower()) - ord("a") if is_letter else int(move) - 1)
            except ValueError:
                raise PositionError(f"move {number}: {move!r:.40} cannot be played") from None
        return board

    def choose(self) -> str:
        """An illegal column is sent as it is, for the referee to judge."""
        if not self.board or self.board.is_over:
            return "0000"
        return str(operator.index(self.function(self.board.copy())) + 1)

    def reply(self, line: str) -> None:
        print(line, file=self.output, flush=True)

"""A Python function as a UCI engine."""

import inspect
import operator
import sys
from collections.abc import Callable, Mapping
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from itertools import dropwhile, pairwise
from typing import TextIO

from .board import Board
from .errors import PositionError
from .geometry import Size
from .positions import SWAP, Move

Agent = Callable[[Board], Move]
"""A function that gets a board of its own, and returns a column from 0."""

Value = bool | int | float | str

RANGES = {"Width": (3, 16), "Height": (3, 16), "Connect": (3, 8), "SwapAfter": (0, 3)}
COMMANDS = "uci ucinewgame isready setoption position go stop ponderhit quit".split()


@dataclass(frozen=True)
class Clock:
    """The limits of one move. Times are in milliseconds, and what was not given is None."""

    time: float | None
    increment: float | None
    opponent_time: float | None
    moves_to_go: float | None
    movetime: float | None
    depth: float | None
    nodes: float | None


def read_clock(words: list[str], seat: int) -> Clock:
    given: dict[str, float] = {}
    for word, number in pairwise(words):
        with suppress(ValueError):
            given[word] = int(float(number))
    own, other = ("w", "b") if seat == 1 else ("b", "w")
    names = f"{own}time {own}inc {other}time movestogo movetime depth nodes"
    return Clock(*map(given.get, names.split()))


def serve(
    function: Callable[..., Move],
    *,
    name: str | None = None,
    size: Size = (7, 6),
    connect: int = 4,
    options: Mapping[str, Value] | None = None,
    new_game: Callable[[], object] | None = None,
) -> None:
    """Speaks UCI on stdin and stdout until `quit` or the end of input.

    The function gets a Board. If it has a parameter `clock` or `options`, it also gets its Clock,
    or the present values of `options`. `new_game`, by default the function's own attribute of that
    name, is called before each game. What they print goes to stderr. They are never interrupted.
    """
    name = name or getattr(function, "__name__", type(function).__name__)
    session = Session(function, str(name), Board(size=size, connect=connect), sys.stdout)
    session.own_options = dict(options or {})
    session.new_game = new_game or getattr(function, "new_game", None)
    with redirect_stdout(sys.stderr):
        for line in sys.stdin:
            # UCI has both sides skip unknown words.
            words = list(dropwhile(lambda word: word not in COMMANDS, line.split()))
            if words[:1] == ["quit"]:
                break
            session.execute(words)


class Session:
    def __init__(
        self, function: Callable[..., Move], name: str, board: Board, output: TextIO
    ) -> None:
        self.function, self.name, self.output = function, name, output
        self.board: Board | None = board
        self.options = dict(zip(RANGES, (*board.geometry, 0), strict=True))
        self.own_options: dict[str, Value] = {}
        self.new_game: Callable[[], object] | None = None
        self.parameters: set[str] = set()
        with suppress(ValueError):  # a built-in function may have no signature
            self.parameters = set(list(inspect.signature(function).parameters)[1:])
        self.held_move: str | None = None

    def execute(self, words: list[str]) -> None:
        try:
            match words:
                case ["uci"]:
                    self.introduce()
                case ["isready"]:
                    self.reply("readyok")
                case ["ucinewgame"] if self.new_game:
                    self.new_game()
                case ["setoption", "name", *rest]:
                    name, _, value = " ".join(rest).partition(" value ")
                    self.set_option(name.lower(), value)
                case ["position", *rest]:
                    self.board = None  # a refused position must not leave the last one standing
                    self.board = self.read_position(" ".join(rest))
        except ValueError as error:
            self.reply(f"info string error: {error}")
        if words[:1] == ["go"]:
            self.held_move = self.choose(words)
        waits = "infinite" in words or "ponder" in words
        if self.held_move and words[:1] in (["go"], ["stop"], ["ponderhit"]) and not waits:
            self.reply(f"bestmove {self.held_move}")
            self.held_move = None

    def introduce(self) -> None:
        self.reply(f"id name {' '.join(self.name.split())}")
        for name, (least, most) in RANGES.items():
            default = self.options[name]
            self.reply(f"option name {name} type spin default {default} min {least} max {most}")
        for name, value in self.own_options.items():
            if isinstance(value, bool):
                self.reply(f"option name {name} type check default {str(value).lower()}")
            elif isinstance(value, int):
                bounds = f"min {-(2**31)} max {2**31 - 1}"
                self.reply(f"option name {name} type spin default {value} {bounds}")
            else:
                self.reply(f"option name {name} type string default {value}")
        self.reply("uciok")

    def set_option(self, name: str, text: str) -> None:
        """A value takes the type of the default."""
        for known in self.options:
            if known.lower() == name:
                self.options[known] = int(text)
        for known, value in self.own_options.items():
            if known.lower() != name:
                continue
            if not isinstance(value, bool):
                self.own_options[known] = type(value)(text)
            elif text.lower() in ("true", "false"):
                self.own_options[known] = text.lower() == "true"
            else:
                raise ValueError(f"{known} must be true or false, not {text!r:.40}")

    def read_position(self, text: str) -> Board:
        start, _, moves = text.removeprefix("fen ").partition("moves")
        width, height, connect, swap = self.options.values()
        fen = None if start.strip() == "startpos" else start
        board = Board(fen, size=(width, height), connect=connect, swap=swap)
        for number, move in enumerate(moves.split(), 1):
            try:
                if len(move) == 1 and move.isalpha():
                    board.play(ord(move.lower()) - ord("a"))
                else:
                    board.play(SWAP if move == SWAP else int(move) - 1)
            except ValueError:
                raise PositionError(f"move {number}: {move!r:.40} cannot be played") from None
        return board

    def choose(self, words: list[str]) -> str:
        """An illegal column is sent as it is, for the referee to judge."""
        if not self.board or self.board.is_over:
            return "0000"
        extras = {"clock": read_clock(words, self.board.seat), "options": dict(self.own_options)}
        wanted = {name: value for name, value in extras.items() if name in self.parameters}
        move = self.function(self.board.copy(), **wanted)
        return SWAP if isinstance(move, str) and move == SWAP else str(operator.index(move) + 1)

    def reply(self, line: str) -> None:
        print(line, file=self.output, flush=True)

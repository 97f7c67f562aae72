"""The engine as an object. Batches go through `solve`, and all else over UCI."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from operator import length_hint
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import batch
from .board import Board
from .drawing import COLOURS
from .errors import EngineError, PositionError, at_index, swap_rule, whole_number
from .geometry import Geometry, Size
from .grade import Grade, read_grade, read_move
from .positions import SWAP, Move, Position, swap_place
from .process import Pool
from .progress import Progress
from .reason import Reason, read_reasons

TOP_LEVEL = 10
MAX_SEED = 2**31 - 1
MAX_THREADS = 1024
MAX_LIMIT = 10**12
DEFAULT_LIMIT = "movetime 1000"
BALANCE_NODES = 20_000  # as protocol.md prescribes for openings


def limit_words(movetime: int | None, nodes: int | None) -> str:
    """The limits of a search, as `go`, `grade` and `explain` take them."""
    limits = {"movetime": movetime, "nodes": nodes}
    given = ((name, value) for name, value in limits.items() if value is not None)
    return " ".join(f"{name} {whole_number(name, value, 1, MAX_LIMIT)}" for name, value in given)


def _limit_flags(movetime: int | None, nodes: int | None) -> list[str]:
    words = limit_words(movetime, nodes).split()
    return [f"--{name}={value}" for name, value in zip(words[::2], words[1::2], strict=True)]


def _move_words(board: Board, move: Move | None) -> str:
    if move is None:
        return ""
    board.copy().play(move)  # refuses an illegal one
    return f"move {SWAP if isinstance(move, str) else int(move) + 1}"


class Engine:
    """Solves and plays one size of board. Threads may share it, and it may be forked or pickled.

    Scores are for the side to move: 0 is a draw, and the sooner a win comes, the higher it scores.
    `hash` is the size of the table in MiB, and `program` another `fourfold-engine` than our own.
    `swap` is the swap rule for moves, grades and reasons, unless a Board has its own.
    """

    def __init__(
        self,
        size: Size = (7, 6),
        connect: int = 4,
        threads: int = 1,
        *,
        swap: int = 0,
        hash: int = 64,
        book: bool = True,
        progress: bool = True,
        program: str | os.PathLike[str] | None = None,
    ) -> None:
        self.geometry = Geometry.of(size, connect)
        self.swap = swap_rule(swap)
        self._threads = whole_number("threads", threads, 1, MAX_THREADS)
        self._hash = whole_number("hash", hash, 1, 1 << 20)
        self._book, self._progress = book, progress
        self._program = None if program is None else os.fspath(program)
        self._readers, self._players = Pool(self._program), Pool(self._program)
        fields = batch.SCORE, batch.SCORES, batch.BEST, batch.ESTIMATE
        self._solvers = {field: Pool(self._program) for field in fields}

    def solve(self, position: Position, *, nodes: int | None = None, weak: bool = False) -> int:
        """The exact score, or UNKNOWN if that takes over `nodes`. With `weak`, only its sign."""
        return int(self._solve_one(position, False, nodes, weak)[0])

    def scores(
        self, position: Position, *, nodes: int | None = None, weak: bool = False
    ) -> list[int | None]:
        """The score of each column for the side that plays it; None if it cannot be played."""
        scores = self._solve_one(position, True, nodes, weak)
        return [None if score == batch.FULL else int(score) for score in scores]

    def solve_many(
        self, boards: Iterable[Position], *, nodes: int | None = None, weak: bool = False
    ) -> NDArray[np.int16]:
        """The N scores of any iterable of positions, or of an array of N x height x width."""
        return self._solve(boards, False, nodes, weak)

    def scores_many(
        self, boards: Iterable[Position], *, nodes: int | None = None, weak: bool = False
    ) -> NDArray[np.int16]:
        """N x width scores, with FULL for a column that cannot be played."""
        return self._solve(boards, True, nodes, weak).reshape(-1, self.geometry.width)

    def best_move(
        self,
        position: Position,
        *,
        movetime: int | None = None,
        nodes: int | None = None,
        level: int = TOP_LEVEL,
        seed: int = 0,
    ) -> Any:
        """A column from 0, or SWAP: a proven best move if the limits allow, by default a second.

        `movetime` is in milliseconds. A lower level has its own limits, and makes mistakes. Any
        seed but 0 varies the play, at level 10 among equally good moves.
        """
        limits = limit_words(movetime, nodes)
        level = whole_number("level", level, 1, TOP_LEVEL)
        seed = whole_number("seed", seed, 0, MAX_SEED)
        if not limits and level == TOP_LEVEL:
            limits = DEFAULT_LIMIT
        reply = self._ask(self._unfinished(position), f"go {limits}", "bestmove", level, seed)
        return read_move(reply.split()[-1])

    def best_moves(
        self,
        boards: Iterable[Position],
        *,
        movetime: int | None = None,
        nodes: int | None = None,
        level: int = TOP_LEVEL,
        seed: int | None = 0,
    ) -> NDArray[np.int16]:
        """The N columns that `best_move` gives, with the limits for each. A swap is the number
        after the last column. With a seed of None, each position gets a random one."""
        flags = [
            "--best",
            f"--level={whole_number('level', level, 1, TOP_LEVEL)}",
            "--vary" if seed is None else f"--seed={whole_number('seed', seed, 0, MAX_SEED)}",
        ]
        columns: NDArray[np.int16] = self._search(boards, batch.BEST, flags, movetime, nodes) - 1
        return columns

    def estimates(
        self, boards: Iterable[Position], *, movetime: int | None = None, nodes: int | None = None
    ) -> NDArray[np.float64]:
        """The expected result of the side to move, from 0 to 1, after 1,000 nodes by default.
        It is exactly 0, 0.5 or 1 if it is proven, and only then."""
        return self._search(boards, batch.ESTIMATE, ["--estimate"], movetime, nodes)

    def grade(
        self,
        position: Position,
        move: Move | None = None,
        *,
        movetime: int | None = None,
        nodes: int | None = None,
    ) -> Grade:
        """How a column, by default the best, compares with the best. It takes up to a second
        unless it is given a limit."""
        board, limits = self._unfinished(position), limit_words(movetime, nodes) or DEFAULT_LIMIT
        command = f"grade {_move_words(board, move)} {limits}"
        return read_grade(self._ask(board, command, "gradeok"), board)

    def explain(
        self,
        position: Position,
        move: Move | None = None,
        *,
        movetime: int | None = None,
        nodes: int | None = None,
    ) -> list[Reason]:
        """Why a column is good or bad, the weightiest reason first. By default, the best column."""
        board = self._unfinished(position)
        command = f"explain {_move_words(board, move)} {limit_words(movetime, nodes)}"
        return read_reasons(self._ask(board, command, "explainok"))

    def is_balanced(self, position: Position) -> bool:
        """Whether a short search proves a draw or, proving nothing, sees no clear lead."""
        return self.grade(position, nodes=BALANCE_NODES).is_balanced

    def board(self, position: Position) -> Board:
        """Any position as a new Board."""
        if isinstance(position, Board) and position.geometry == self.geometry:
            board = position.copy()
            board.swap = board.swap or self.swap
            return board
        board = Board(size=self.geometry.size, connect=self.geometry.connect, swap=self.swap)
        board._set_up(position, self._readers)
        return board

    def close(self) -> None:
        """Ends the processes. Calls that are running, and later ones, raise EngineError."""
        for pool in self._readers, self._players, *self._solvers.values():
            pool.close()

    def __enter__(self) -> "Engine":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> tuple[Any, ...]:
        make = partial(
            type(self),
            swap=self.swap,
            hash=self._hash,
            book=self._book,
            progress=self._progress,
            program=self._program,
        )
        return make, (self.geometry.size, self.geometry.connect, self._threads)

    def _solve_one(
        self, position: Position, by_column: bool, nodes: int | None, weak: bool
    ) -> NDArray[np.int16]:
        with at_index(None):
            return self._solve([position], by_column, nodes, weak)

    def _solve(
        self, boards: Iterable[Position], by_column: bool, nodes: int | None, weak: bool
    ) -> NDArray[np.int16]:
        flags = ["--all"] * by_column + ["--weak"] * bool(weak) + _limit_flags(None, nodes)
        field = batch.SCORES if by_column else batch.SCORE
        return self._stream(boards, length_hint(boards), field, flags)

    def _search(
        self,
        boards: Iterable[Position],
        field: re.Pattern[bytes],
        flags: list[str],
        movetime: int | None,
        nodes: int | None,
    ) -> NDArray[Any]:
        flags = [*flags, f"--swap={self.swap}", *_limit_flags(movetime, nodes)]
        is_plain = hasattr(boards, "__array__") or isinstance(boards, str | bytes)
        positions = boards if is_plain else map(self._with_swap_rule, boards)
        return self._stream(positions, length_hint(boards), field, flags)

    def _with_swap_rule(self, position: Position) -> Position:
        """As PGN, where its discs alone would not say whether a swap is still to come."""
        if isinstance(position, list | tuple) and swap_place(position):
            with suppress(PositionError):  # the batch refuses it, with its index
                position = self.board(position)
        if not isinstance(position, Board) or not 0 < position.swap >= position.ply:
            return position
        tags = f'[SwapAfter "{position.swap}"]\n[FEN "{position.fen}"]'
        return f"{tags}\n\n{SWAP * position.is_swapped} *"

    def _stream(
        self, boards: Iterable[Position], count: int, field: re.Pattern[bytes], flags: list[str]
    ) -> NDArray[Any]:
        flags = [*flags, f"--threads={self._threads}", f"--hash={self._hash}"]
        flags += ["--no-book"] * (not self._book)
        progress = Progress(count, wanted=self._progress)
        with self._solvers[field].borrow(*batch.solve_arguments(self.geometry), *flags) as process:
            return batch.solve_all(process, self.geometry, boards, field, progress)

    def _unfinished(self, position: Position) -> Board:
        board = self.board(position)
        if board.is_over:
            raise PositionError("the game is over")
        return board

    def _options(self) -> dict[str, object]:
        return {
            "Width": self.geometry.width,
            "Height": self.geometry.height,
            "Connect": self.geometry.connect,
            "Threads": self._threads,
            "Hash": self._hash,
            "OwnBook": bool(self._book),
            "FirstName": COLOURS[1],
            "SecondName": COLOURS[2],
        }

    def _ask(
        self, board: Board, command: str, last_word: str, level: int = TOP_LEVEL, seed: int = 0
    ) -> str:
        """The reply to a command, up to the line that starts with `last_word`."""
        with self._players.borrow() as process:
            options = (self._options() if process.is_new else {}) | {"Level": level, "Seed": seed}
            # After a swap only the colours matter.
            options["SwapAfter"] = 0 if board.is_swapped else board.swap
            lines = [f"setoption name {name} value {value}" for name, value in options.items()]
            # A new game each time, so that no answer depends on earlier calls.
            lines += ["ucinewgame", f"position fen {board.fen}", command, ""]
            process.send("\n".join(lines).encode())
            reply = "\n"
            while f"\n{last_word}" not in reply:
                reply += process.receive().decode(errors="replace")
            if refusal := re.search(r"\ninfo string error: (.*)", reply):
                raise EngineError(refusal[1])
        return reply

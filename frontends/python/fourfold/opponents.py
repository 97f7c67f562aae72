"""The engine as a player to train against. None of these imports the package that it is for."""

import operator
import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from hashlib import blake2b
from operator import length_hint
from random import Random
from struct import Struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .board import Board, geometry_of
from .engine import MAX_SEED, MAX_THREADS, TOP_LEVEL, Engine, limit_words
from .errors import swap_rule, whole_number
from .geometry import STANDARD, Geometry
from .layouts import Observation, from_kaggle, from_pettingzoo
from .positions import SWAP, Position, chunks

DICE = Struct("<II")  # whether a move is random, and which one


@dataclass(eq=False)
class Player:
    """What the opponents share: their settings, and an engine for each board that they meet.

    A share `random_moves` of the moves is drawn from all legal ones. Without a seed every game
    differs, also between copies; with one, a position always gets the same move.
    """

    level: int = TOP_LEVEL
    _: KW_ONLY
    random_moves: float = 0.0
    seed: int | None = None
    movetime: int | None = None
    nodes: int | None = None
    swap: int = 0
    threads: int = 1
    _engines: dict[Geometry, Engine] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self) -> None:
        whole_number("level", self.level, 1, TOP_LEVEL)
        limit_words(self.movetime, self.nodes)
        swap_rule(self.swap)
        whole_number("threads", self.threads, 1, MAX_THREADS)
        if not 0 <= self.random_moves <= 1:
            raise ValueError(f"random_moves must be from 0 to 1, not {self.random_moves}")

    def close(self) -> None:
        """Ends its engines now, not when it is collected. Another move starts one again."""
        while self._engines:
            self._engines.popitem()[1].close()

    def _engine(self, geometry: Geometry) -> Engine:
        return self._engines.get(geometry) or self._engines.setdefault(
            geometry, Engine(geometry.size, geometry.connect, self.threads, swap=self.swap, hash=16)
        )

    def _engine_seed(self) -> int | None:
        return None if self.seed is None else 1 + operator.index(self.seed) % MAX_SEED

    def _random_move(self, cells: bytes, width: int, can_swap: bool) -> int | None:
        """None if the engine is to move. No generator is kept, since every copy of it would draw
        the same numbers."""
        if self.seed is None:
            dice = os.urandom(DICE.size)
        else:
            dice = blake2b(b"%d %b" % (self.seed, cells), digest_size=DICE.size).digest()
        chance, choice = DICE.unpack(dice)
        if chance >= self.random_moves * 2**32:
            return None
        moves = [column for column in range(width) if not cells[column]] + [width] * can_swap
        return moves[int(choice) % len(moves)]

    def _choose(self, position: Position, geometry: Geometry, movetime: int | None) -> Any:
        engine = self._engine(geometry)
        board = engine.board(position)
        if self.random_moves and not board.is_over:
            move = self._random_move(board.array.tobytes(), geometry.width, board.can_swap)
            if move is not None:
                return SWAP if move == geometry.width else move
        seed = self._engine_seed() or Random().randint(1, MAX_SEED)
        return engine.best_move(
            board, movetime=movetime, nodes=self.nodes, level=self.level, seed=seed
        )

    def _choose_many(
        self, stack: Any, geometry: Geometry, movetime: int | None
    ) -> NDArray[np.int16]:
        engine = self._engine(geometry)
        # Even where every move is random, the engine has to check the boards.
        level = 1 if self.random_moves == 1 else self.level
        moves = engine.best_moves(
            stack, movetime=movetime, nodes=self.nodes, level=level, seed=self._engine_seed()
        )
        for index, (cells, can_swap) in enumerate(
            _cells(engine, stack) if self.random_moves else ()
        ):
            if (move := self._random_move(cells, geometry.width, can_swap)) is not None:
                moves[index] = move
        return moves

    def _answer(self, given: Any, movetime: int | None, connect: int | None = None) -> Any:
        """The move for a position, or those for a stack."""
        if hasattr(given, "__array__") and not isinstance(given, Board):
            given = np.asarray(given)
        if not _is_stack(given):
            return self._choose(given, geometry_of(given, connect=connect), movetime)
        first = given[0] if len(given) else np.zeros(given.shape[1:])
        return self._choose_many(given, geometry_of(first, connect=connect), movetime)


def _is_stack(given: Any) -> bool:
    """Rows of numbers are one board, unless each is as long as the standard one."""
    if isinstance(given, np.ndarray) and given.ndim == 3:
        return True
    if not isinstance(given, list | tuple | np.ndarray) or not length_hint(given):
        return False
    shape = np.asarray(given[0], object).shape
    return isinstance(given[0], str) or len(shape) == 2 or shape == (STANDARD.cells,)


def _cells(engine: Engine, stack: Any) -> Iterator[tuple[bytes, bool]]:
    """Those of each board of a sound stack, and whether it may swap."""
    if not isinstance(stack, np.ndarray) or stack.ndim < 3:
        yield from ((board.array.tobytes(), board.can_swap) for board in map(engine.board, stack))
        return
    for chunk in chunks(stack, engine.geometry):
        for cells in map(bytes, np.asarray(chunk, np.int8).reshape(len(chunk), -1) % 3):
            yield cells, len(cells) - cells.count(0) == engine.swap > 0


class Opponent(Player):
    """A function from a position to a column, or SWAP. A Board or an array may be of any size.
    A stack of N positions gives an array of N columns, as `Engine.best_moves` does."""

    def __call__(self, position: Position | Sequence[Position]) -> Any:
        return self._answer(position, self.movetime)


class PettingZooOpponent(Player):
    """A function from an observation of `connect_four_v3` to an action, for either side, or from
    a stack of observations to an array of actions."""

    def __call__(self, observation: Observation | Sequence[Observation]) -> Any:
        return self._answer(from_pettingzoo(observation), self.movetime)


class KaggleAgent(Player):
    """An agent for ConnectX. Without a `movetime`, it thinks for at most half of `actTimeout`."""

    def __call__(
        self,
        observation: Mapping[str, Any] | Sequence[Mapping[str, Any]],
        configuration: Mapping[str, Any],
    ) -> Any:
        """A list of observations gives an array of columns."""
        boards = from_kaggle(observation, configuration)
        seen = observation if isinstance(observation, Sequence) else [observation]
        reserve = min((each.get("remainingOverageTime", 0) for each in seen), default=0)
        # Without any time of its own, a move is paid from the reserve, which must last the game.
        seconds = configuration.get("actTimeout", 2) / 2
        seconds = seconds or reserve / (configuration["columns"] * configuration["rows"])
        movetime = self.movetime or max(1, round(seconds * 1000))
        return self._answer(boards, movetime, configuration["inarow"])

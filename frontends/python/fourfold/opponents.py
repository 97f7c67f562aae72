"""The engine as a player to train against. None of these imports the package that it is for."""

import operator
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from random import Random
from typing import Any

from numpy.typing import ArrayLike

from .board import geometry_of
from .engine import MAX_SEED, TOP_LEVEL, Engine, limit_words
from .errors import swap_rule, whole_number
from .geometry import Geometry
from .layouts import from_kaggle, from_pettingzoo
from .positions import SWAP, Position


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
    _engines: dict[Geometry, Engine] = field(default_factory=dict, init=False, repr=False)

    def __post_init__(self) -> None:
        whole_number("level", self.level, 1, TOP_LEVEL)
        limit_words(self.movetime, self.nodes)
        swap_rule(self.swap)
        if not 0 <= self.random_moves <= 1:
            raise ValueError(f"random_moves must be from 0 to 1, not {self.random_moves}")

    def close(self) -> None:
        """Ends its engines now, not when it is collected. Another move starts one again."""
        while self._engines:
            self._engines.popitem()[1].close()

    def _choose(self, position: Position, geometry: Geometry, movetime: int | None) -> Any:
        engine = self._engines.get(geometry) or self._engines.setdefault(
            geometry, Engine(geometry.size, geometry.connect, swap=self.swap, hash=16)
        )
        board = engine.board(position)
        # No generator is kept, since every copy of it would draw the same numbers.
        dice = Random(None if self.seed is None else f"{operator.index(self.seed)} {board.fen}")
        if dice.random() < self.random_moves and not board.is_over:
            return dice.choice([*board.legal_moves(), *[SWAP] * board.can_swap])
        seed = dice.randint(1, MAX_SEED)
        return engine.best_move(
            board, movetime=movetime, nodes=self.nodes, level=self.level, seed=seed
        )


class Opponent(Player):
    """A function from a position to a column, or SWAP. A Board or an array may be of any size."""

    def __call__(self, position: Position) -> Any:
        return self._choose(position, geometry_of(position), self.movetime)


class PettingZooOpponent(Player):
    """A function from an observation of `connect_four_v3` to an action, for either side."""

    def __call__(self, observation: Mapping[str, Any] | ArrayLike) -> int:
        board = from_pettingzoo(observation)
        return int(self._choose(board, geometry_of(board), self.movetime))


class KaggleAgent(Player):
    """An agent for ConnectX. Without a `movetime`, it thinks for at most half of `actTimeout`."""

    def __call__(self, observation: Mapping[str, Any], configuration: Mapping[str, Any]) -> int:
        board = from_kaggle(observation, configuration)
        geometry = geometry_of(board, connect=configuration["inarow"])
        # Without any time of its own, a move is paid from the reserve, which must last the game.
        seconds = configuration.get("actTimeout", 2) / 2
        seconds = seconds or observation.get("remainingOverageTime", 0) / geometry.cells
        return int(self._choose(board, geometry, self.movetime or max(1, round(seconds * 1000))))

"""The engine as an OpenSpiel bot. Only this module imports OpenSpiel."""

from dataclasses import fields
from functools import partial
from typing import Any

import pyspiel  # type: ignore[import-not-found,import-untyped,unused-ignore]

from .board import geometry_of
from .opponents import Player


class OpenSpielBot(Player, pyspiel.Bot):  # type: ignore[misc,unused-ignore]
    """A bot for `connect_four` with any `rows`, `columns` and `x_in_row`, for either side."""

    def __post_init__(self) -> None:
        super().__post_init__()
        pyspiel.Bot.__init__(self)

    def step(self, state: Any) -> int:
        # Unlike the tensor, a state's text has one layout; unlike the history, it is always whole.
        board = [[".xo".index(disc) for disc in row] for row in str(state).split()]
        connect = state.get_game().get_parameters().get("x_in_row")
        return self._choose(board, geometry_of(board, connect=connect), self.movetime)

    def step_with_policy(self, state: Any) -> tuple[list[tuple[int, float]], int]:
        action = self.step(state)
        return [(action, 1.0)], action

    def restart_at(self, state: Any) -> None:
        """There is nothing to do, since each step looks at its state alone."""

    def __reduce__(self) -> tuple[Any, ...]:
        settings = {field.name: getattr(self, field.name) for field in fields(self) if field.init}
        return partial(type(self), **settings), ()

"""The engine as an OpenSpiel bot. Only this module imports OpenSpiel."""

from dataclasses import fields
from functools import partial
from typing import Any

import numpy as np
import pyspiel  # type: ignore[import-not-found,import-untyped,unused-ignore]
from numpy.typing import NDArray

from .errors import PositionError, at_index
from .geometry import STANDARD
from .layouts import from_open_spiel
from .opponents import Player

GAMES = "connect_four", "connect_four_proxy"  # the second is Kaggle's
# These leave the rules and the aim of the game within them alone, unlike `misere`.
WRAPPERS = "add_noise", "cached_tree", "start_at", "zerosum"


def _parameters_of(game: Any) -> Any:
    name, parameters = game.get_type().short_name, game.get_parameters()
    while name in WRAPPERS:
        parameters = parameters["game"]
        name = parameters["name"]
    if name not in GAMES:
        raise PositionError(f"the bot plays connect_four, not {name}")
    return parameters


def _board_of(state: Any) -> tuple[NDArray[np.int8], int]:
    """With it comes the length of a line."""
    game = state.get_game()
    parameters = _parameters_of(game)
    if state.is_terminal():
        raise PositionError("the game is over")
    _, height, width = game.observation_tensor_shape()
    # A proxy changes the state's text, and the history lacks the discs that were set up.
    tensor = state.observation_tensor(state.current_player())
    egocentric = parameters.get("egocentric_obs_tensor", False)
    board = from_open_spiel(tensor, (width, height), egocentric=egocentric)
    return board, parameters.get("x_in_row", STANDARD.connect)


class OpenSpielBot(Player, pyspiel.Bot):  # type: ignore[misc,unused-ignore]
    """A bot for `connect_four` with any `rows`, `columns` and `x_in_row`, for either side."""

    def __post_init__(self) -> None:
        super().__post_init__()
        pyspiel.Bot.__init__(self)

    def step(self, state: Any) -> Any:
        """A list of states of one game gives an array of actions."""
        if not isinstance(state, list | tuple):
            board, connect = _board_of(state)
            return self._answer(board, self.movetime, connect)
        boards, connect = [], STANDARD.connect
        for index, each in enumerate(state):
            with at_index(index):
                board, connect = _board_of(each)
            boards.append(board)
        return self._answer(boards, self.movetime, connect) if boards else np.zeros(0, np.int16)

    def step_with_policy(self, state: Any) -> tuple[list[tuple[int, float]], int]:
        action = self.step(state)
        return [(action, 1.0)], action

    def restart_at(self, state: Any) -> None:
        """There is nothing to do, since each step looks at its state alone."""

    def __reduce__(self) -> tuple[Any, ...]:
        settings = {field.name: getattr(self, field.name) for field in fields(self) if field.init}
        return partial(type(self), **settings), ()

"""Other packages' boards as ours: height x width, the top row first, 1 for the first player."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .errors import PositionError
from .geometry import Size


def _board(first: NDArray[Any], second: NDArray[Any]) -> NDArray[np.int8]:
    return np.asarray((first != 0) + 2 * (second != 0), np.int8)


def from_pettingzoo(observation: Mapping[str, Any] | ArrayLike) -> NDArray[np.int8]:
    """From what the side to move observes: the dict, its array, or a stack of such arrays.

    PettingZoo has the top row first, and the observer's plane first in the last axis.
    """
    if isinstance(observation, Mapping):
        if not np.any(observation["action_mask"]):
            raise PositionError("the observer has no move: it is not its turn, or the game is over")
        observation = observation["observation"]
    planes = np.asarray(observation)
    if planes.ndim < 3 or planes.shape[-1] != 2:
        raise PositionError(f"the observation's shape is {planes.shape}, not (height, width, 2)")
    own, other = planes[..., 0], planes[..., 1]
    lead = np.count_nonzero(other, (-2, -1)) - np.count_nonzero(own, (-2, -1))
    if np.any(lead < 0):
        raise PositionError("the observer has more discs than its opponent, so it is not to move")
    return np.where(np.expand_dims(lead == 0, (-2, -1)), _board(own, other), _board(other, own))


def from_open_spiel(
    tensor: ArrayLike, size: Size = (7, 6), *, egocentric: bool = False
) -> NDArray[np.int8]:
    """From the flat `observation_tensor` of the side to move, or a stack of them.

    OpenSpiel has the bottom row first. The first player's plane comes first or, with the game's
    `egocentric_obs_tensor`, that of the observer's opponent.
    """
    flat = np.asarray(tensor)
    planes = flat.reshape(*flat.shape[:-1], 3, size[1], size[0])[..., ::-1, :]
    front, back = planes[..., 0, :, :], planes[..., 1, :, :]
    return from_pettingzoo(np.stack([back, front], -1)) if egocentric else _board(front, back)


def from_kaggle(observation: Mapping[str, Any], configuration: Mapping[str, Any]) -> NDArray[Any]:
    """From the two arguments of a ConnectX agent."""
    board = np.reshape(observation["board"], (configuration["rows"], configuration["columns"]))
    if observation["mark"] != 1 + np.count_nonzero(board) % 2:
        raise PositionError(f"the mark is {observation['mark']}, but that side is not to move")
    return board

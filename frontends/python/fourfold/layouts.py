"""Other packages' boards as ours: height x width, the top row first, 1 for the first player."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .errors import PositionError, at_index
from .geometry import MAX_SIDE, STANDARD, Size

Observation = Mapping[str, Any] | ArrayLike


def _board(first: NDArray[Any], second: NDArray[Any]) -> NDArray[np.int8]:
    return np.asarray((first != 0) + 2 * (second != 0), np.int8)


def _array(numbers: Any) -> NDArray[Any]:
    try:
        return np.asarray(numbers)
    except ValueError:
        raise PositionError("the rows, or the boards of the stack, differ in size") from None


def _refuse(is_bad: Any, cause: str) -> None:
    """Of a stack, it names the first bad board."""
    if np.any(is_bad):
        raise PositionError(cause, int(np.argmax(is_bad)) if np.ndim(is_bad) else None)


def from_pettingzoo(observation: Observation | Sequence[Observation]) -> NDArray[np.int8]:
    """From what the side to move observes: the dict, its array, or a stack of either.

    PettingZoo has the top row first, and the observer's plane first in the last axis.
    """
    seen: Any = observation
    if isinstance(seen, Sequence) and seen and isinstance(seen[0], Mapping):
        seen = {key: [each[key] for each in seen] for key in ("observation", "action_mask")}
    if isinstance(seen, Mapping):
        is_waiting = ~_array(seen["action_mask"]).any(axis=-1)
        _refuse(is_waiting, "the observer has no move: it is not its turn, or the game is over")
        seen = seen["observation"]
    planes = _array(seen)
    if planes.ndim < 3 or planes.shape[-1] != 2:
        raise PositionError(f"the observation's shape is {planes.shape}, not (height, width, 2)")
    own, other = planes[..., 0], planes[..., 1]
    lead = np.count_nonzero(other, (-2, -1)) - np.count_nonzero(own, (-2, -1))
    _refuse(lead < 0, "the observer has more discs than its opponent, so it is not to move")
    return np.where(np.expand_dims(lead == 0, (-2, -1)), _board(own, other), _board(other, own))


def from_open_spiel(
    tensor: ArrayLike, size: Size | None = None, *, egocentric: bool = False
) -> NDArray[np.int8]:
    """From the `observation_tensor` of the side to move, or a stack of them. It is 3 x height x
    width, or else flat and of that `size`, by default 7x6.

    OpenSpiel has the bottom row first. The first player's plane comes first or, with the game's
    `egocentric_obs_tensor`, that of the observer's opponent.
    """
    planes = _array(tensor)
    is_shaped = planes.ndim >= 3 and planes.shape[-1] <= MAX_SIDE
    width, height = size or (planes.shape[:-3:-1] if is_shaped else STANDARD.size)
    if planes.shape[-1:] == (3 * height * width,):
        planes = planes.reshape(*planes.shape[:-1], 3, height, width)
    if planes.shape[-3:] != (3, height, width):
        raise PositionError(
            f"the tensor's shape is {planes.shape}, but with size=({width}, {height}) it must end "
            f"in {3 * height * width} or in (3, {height}, {width})"
        )
    front, back = planes[..., 0, ::-1, :], planes[..., 1, ::-1, :]
    return from_pettingzoo(np.stack([back, front], -1)) if egocentric else _board(front, back)


def from_kaggle(
    observation: Mapping[str, Any] | Sequence[Mapping[str, Any]], configuration: Mapping[str, Any]
) -> NDArray[Any]:
    """From the two arguments of a ConnectX agent. The first may be a list of observations."""
    width, height = configuration["columns"], configuration["rows"]
    if isinstance(observation, Sequence):
        boards = []
        for index, each in enumerate(observation):
            with at_index(index):
                boards.append(from_kaggle(each, configuration))
        return np.reshape(boards, (-1, height, width))
    cells = _array(observation["board"])
    if cells.size != width * height:
        raise PositionError(f"the board has {cells.size} cells, not {width} x {height}")
    if observation["mark"] != 1 + np.count_nonzero(cells) % 2:
        raise PositionError(f"the mark is {observation['mark']}, but that side is not to move")
    return cells.reshape(height, width)

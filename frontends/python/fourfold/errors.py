"""The package's exceptions."""

from collections.abc import Iterator
from contextlib import contextmanager


class FourfoldError(Exception):
    """The base of the others."""


class EngineError(FourfoldError):
    """The engine could not start, failed, or is closed."""


class PositionError(FourfoldError, ValueError):
    """A bad position or move. `index` is its place in a batch, and None outside one."""

    def __init__(self, cause: str, index: int | None = None) -> None:
        super().__init__(cause if index is None else f"position at index {index}: {cause}")
        self.cause = cause
        self.index = index


@contextmanager
def at_index(index: int | None) -> Iterator[None]:
    """Gives a PositionError this place in a batch, or none."""
    try:
        yield
    except PositionError as error:
        raise PositionError(error.cause, index) from None


def swap_rule(discs: int) -> int:
    if discs not in (0, 1, 3):
        raise ValueError(f"swap must be 0, 1 or 3, not {discs}")
    return int(discs)


def whole_number(name: str, value: float, least: int, most: int) -> int:
    """An argument as a plain int. It may be one of numpy's, or a float such as 1e6."""
    if not (least <= value <= most and value % 1 == 0):
        raise ValueError(f"{name} must be a whole number from {least} to {most}, not {value}")
    return int(value)

"""The package's exceptions."""

import operator
from typing import SupportsIndex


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


def whole_number(name: str, value: SupportsIndex, least: int, most: int) -> int:
    """An argument as a plain int, once it is known to be in range."""
    number = operator.index(value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number

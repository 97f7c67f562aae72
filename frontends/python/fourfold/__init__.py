"""Exact Connect Four scores, opponents and ratings, from the Fourfold engine.

>>> with Engine() as engine:
...     engine.solve("4453")
-2

Columns count from 1 in text, and from 0 as integers.
"""

from typing import TYPE_CHECKING

from .batch import FULL, UNKNOWN
from .board import Board
from .engine import Engine
from .errors import EngineError, FourfoldError, PositionError
from .geometry import Geometry
from .grade import Grade
from .judge import Mistake
from .layouts import from_kaggle, from_open_spiel, from_pettingzoo
from .opponents import KaggleAgent, Opponent, PettingZooOpponent
from .positions import SWAP, Position
from .rating import Rating, rate
from .reason import Reason
from .sampling import Sample, SampleWithGames, sample
from .serving import Clock, serve

if TYPE_CHECKING:
    from .open_spiel import OpenSpielBot as OpenSpielBot
else:

    def __getattr__(name: str) -> object:
        # Its base class is OpenSpiel's, which only its users need to have.
        if name != "OpenSpielBot":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from .open_spiel import OpenSpielBot

        return OpenSpielBot


__all__ = [
    "FULL",
    "SWAP",
    "UNKNOWN",
    "Board",
    "Clock",
    "Engine",
    "EngineError",
    "FourfoldError",
    "Geometry",
    "Grade",
    "KaggleAgent",
    "Mistake",
    "Opponent",
    "PettingZooOpponent",
    "Position",
    "PositionError",
    "Rating",
    "Reason",
    "Sample",
    "SampleWithGames",
    "from_kaggle",
    "from_open_spiel",
    "from_pettingzoo",
    "rate",
    "sample",
    "serve",
]

"""The engine's reasons, as protocol.md defines them."""

import re
from dataclasses import dataclass, field

LINES = re.compile(
    r"^reason (\S+)(?: cells (.*?))??(?: pv (.*?))??"
    r"(?: goal (\S+)(?: side (\S+))? pairs (.*?))? text (.*)(?:\nlines (.*))?",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Reason:
    """Why a move is good or bad. Every kind but `estimate` is a proven fact."""

    kind: str
    cells: list[str]  # such as "d1": the column's letter, and the row from 1 at the bottom
    pv: list[int]  # a line of play, in columns from 0
    text: str
    lines: list[str] = field(default_factory=list, repr=False)  # by their ends, such as "b1-e4"
    goal: str = field(default="", repr=False)  # of a plan: "win" or "hold"
    side: str = field(default="", repr=False)  # of a plan after `pv`: "first" or "second"
    pairs: list[str] = field(default_factory=list, repr=False)  # of a plan, such as "a1<a2"


def read_reasons(reply: str) -> list[Reason]:
    return [
        Reason(
            kind,
            cells.split(),
            [int(column) - 1 for column in pv.split()],
            text,
            lines.split(),
            goal,
            side,
            pairs.split(),
        )
        for kind, cells, pv, goal, side, pairs, text, lines in LINES.findall(reply)
    ]

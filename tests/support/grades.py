"""Asks the engine for a grade."""

import re
from typing import NamedTuple

LINE = re.compile(
    r"grade (\S+) best (\d+) before (.+) after (.+) chances (\d+) (\d+) balanced (true|false)"
    r"(?: weight (\d+))?(?: oversights (.+))?"
)


class Grade(NamedTuple):
    kind: str
    best: int
    before: str
    after: str
    chances: tuple
    balanced: bool
    oversights: list
    weight: int


def grade(engine, position, arguments=""):
    engine.send(f"position fen {position.fen()}", f"grade {arguments}")
    line, _ = engine.read_until("gradeok")
    kind, best, before, after, *rest = LINE.fullmatch(line).groups("")
    *chances, balanced, weight, oversights = rest
    chances, balanced = tuple(map(int, chances)), balanced == "true"
    return Grade(
        kind, int(best), before, after, chances, balanced, oversights.split(), int(weight or 0)
    )

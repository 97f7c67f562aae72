"""Asks the engine for reasons, and works out from the plain rules what they ought to be."""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from support.reference import Position


class Reason(NamedTuple):
    kind: str
    cells: list  # of (column, row), both from 1
    pv: list
    text: str
    goal: str
    side: str
    pairs: list
    lines: list  # of their two ends

    @classmethod
    def parse(cls, line, following):
        head, text = line.split(" text ", 1)
        head, _, pairs = head.partition(" pairs ")
        head, _, side = head.partition(" side ")
        head, _, goal = head.partition(" goal ")
        head, _, pv = head.partition(" pv ")
        head, _, cells = head.partition(" cells ")
        lines = following.split()[1:] if following.startswith("lines ") else []
        return cls(
            head.removeprefix("reason "),
            [cell_of(name) for name in cells.split()],
            [int(move) for move in pv.split()],
            text,
            goal,
            side,
            pairs.split(),
            [tuple(map(cell_of, ends.split("-"))) for ends in lines],
        )


def cell_of(name):
    return ord(name[0]) - ord("a") + 1, int(name[1:])


def cells_of_line(ends):
    (x, y), (last_x, last_y) = ends
    steps = max(abs(last_x - x), abs(last_y - y))
    return [
        (x + i * (last_x - x) // steps, y + i * (last_y - y) // steps) for i in range(steps + 1)
    ]


def explain(engine, position, arguments=""):
    engine.send(f"position fen {position.fen()}", f"explain {arguments}")
    pairs = pairwise(engine.read_until("explainok"))
    return [Reason.parse(*pair) for pair in pairs if not pair[0].startswith("lines ")]


def other(disc):
    return "y" if disc == "r" else "r"


def landing(position, column):
    return column, len(position.stacks[column - 1]) + 1


def play_out(position, moves):
    for move in moves:
        position = position.play(move)
    return position


def is_threat(position, disc, cell):
    column, row = cell
    stacks = list(position.stacks)
    if position.over or not len(stacks[column - 1]) < row <= position.geometry.height:
        return False
    stacks[column - 1] = stacks[column - 1].ljust(row - 1, ".")
    return Position(tuple(stacks), geometry=position.geometry).wins_with(column, disc)


def all_threats(position, disc):
    width, height, _ = position.geometry
    cells = ((column + 1, row + 1) for column in range(width) for row in range(height))
    return {cell for cell in cells if is_threat(position, disc, cell)}


@lru_cache(maxsize=4096)
def open_threats(position, disc):
    return {landing(position, move) for move in position.moves() if position.wins_with(move, disc)}


def forks(position, ignored=frozenset()):
    """Each pair of cells on which the last mover has a fork."""
    owner = other(position.side)
    threats = open_threats(position, owner) - ignored
    if not threats or open_threats(position, position.side):
        return []
    stacked = [{(x, y), (x, y + 1)} for x, y in threats if is_threat(position, owner, (x, y + 1))]
    return stacked + [{a, b} for a in threats for b in threats if a < b]


def forking_moves(position):
    wins = open_threats(position, position.side)
    return {move: pairs for move in position.moves() if (pairs := forks(position.play(move), wins))}


@cache
def shortest_run(position, attacker):
    """The plies in which a run of threats wins, or None."""
    if position.side == attacker:
        if open_threats(position, attacker):
            return 1
        moves = position.moves()
    elif (threats := open_threats(position, attacker)) and not open_threats(
        position, position.side
    ):
        moves = [min(threats)[0]]
    else:
        return None
    lengths = [shortest_run(position.play(move), attacker) for move in moves]
    return min((length + 1 for length in lengths if length), default=None)


@cache
def is_zugzwang(position, owner, threat):
    """Whether the owner can bring it about that every move loses at once, that of them one is under
    the threat, and that no open threat elsewhere is the cause."""
    under = threat[0], threat[1] - 1
    if position.side == owner:
        waits = (move for move in position.moves() if landing(position, move) != under)
        return any(is_zugzwang(position.play(move), owner, threat) for move in waits)
    if position.over:
        return False
    defences = [position.play(move) for move in position.moves()]
    if safe := [after for after in defences if not open_threats(after, owner)]:
        return all(is_zugzwang(after, owner, threat) for after in safe)
    return landing(position, threat[0]) == under and open_threats(position, owner) <= {under}


def seeded_position(rng, geometry, empty=None):
    """From random play that mostly leaves no win in one. At most `empty` cells are left."""
    while True:
        position = Position(geometry=geometry)
        plies = geometry.cells - rng.randint(1, empty or geometry.cells)
        while position.ply < plies:
            careless = rng.random() < (0.02 if empty else 0.1)
            moves = rng.sample(position.moves(), len(position.moves()))
            nexts = (after for move in moves if not (after := position.play(move)).over)
            after = next((a for a in nexts if careless or not open_threats(a, a.side)), None)
            if not after:
                break
            position = after
        if position.ply == plies or not empty:
            return position

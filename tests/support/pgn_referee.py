"""Reads PGN strictly, and replays each game by the reference rules."""

import re
from dataclasses import dataclass, field

from support.reference import STANDARD, Geometry, Position, letter_of

TAG = re.compile(r'\[(\w+) "((?:[^"\\\n]|\\["\\])*)"\]')
TOKEN = re.compile(r"\{[^{}\n]*\}|\S+")
NOTE = re.compile(r"\{((?:([+-]M\d+|[+-]?\d+\.\d\d)/\d+ )?\d+\.\d{3}s)\}")
ROSTER = ["Event", "Site", "Date", "Round", "White", "Black", "Result"]
FORFEITS = {"time forfeit", "stalled connection", "abandoned", "rules infraction", "illegal move"}


@dataclass
class Game:
    tags: dict
    moves: str  # packed; as letters on a board over 9 wide
    positions: list  # before each move, and at the end
    comments: dict  # by the number of moves before the comment
    notes: list = field(default_factory=list)  # the engines' scores, depths and times
    swapped: bool = False

    @property
    def opening(self):
        return self.moves[: int(self.tags["OpeningPlies"])]

    @property
    def loser(self):
        return {"0-1": self.tags["White"], "1-0": self.tags["Black"]}.get(self.tags["Result"])


def position_of_fen(fen, geometry=STANDARD):
    rows = re.sub(r"\d+", lambda gap: " " * int(gap[0]), fen.split()[0]).split("/")
    stacks = ("".join(column).rstrip() for column in zip(*reversed(rows), strict=True))
    return Position(tuple(stacks), geometry=geometry)


def replay(header, movetext):
    pairs = [TAG.fullmatch(line).groups() for line in header.split("\n")]
    tags = {name: re.sub(r"\\(.)", r"\1", value) for name, value in pairs}
    assert [name for name, _ in pairs[:7]] == ROSTER and len(tags) == len(pairs)
    geometry = Geometry(*map(int, [*tags.get("Size", "7x6").split("x"), tags.get("Connect", 4)]))
    start = position_of_fen(tags["FEN"], geometry) if "FEN" in tags else Position(geometry=geometry)
    game = Game(tags, "", [start], {})

    *tokens, result = TOKEN.findall(movetext)
    for token in tokens:
        position = game.positions[-1]
        turn = position.ply + game.swapped
        if NOTE.fullmatch(token):
            game.notes.append(token[1:-1])
        elif token == "swap":
            assert not game.swapped and position.ply == int(tags["SwapAfter"])
            game.swapped = True
        elif token.startswith("{"):
            game.comments[len(game.moves)] = token[1:-1]
        elif token.endswith("."):
            assert token == str(turn // 2 + 1) + ("..." if turn % 2 else ".")
        else:
            game.positions.append(position.play(int(token)))
            game.moves += token if geometry.width <= 9 else letter_of(int(token))

    end = game.positions[-1]
    assert result == tags["Result"]
    if tags["Termination"] == "normal":
        white, black = "yr" if game.swapped else "ry"
        assert end.over and result == {white: "1-0", black: "0-1", None: "1/2-1/2"}[end.winner]
    elif tags["Termination"] != "adjudication":
        assert tags["Termination"] in FORFEITS and not end.over and result in ("1-0", "0-1")
    return game


def read_games(path):
    *blocks, rest = path.read_text(encoding="utf-8").split("\n\n")
    assert rest == ""
    return [replay(*game) for game in zip(blocks[::2], blocks[1::2], strict=True)]

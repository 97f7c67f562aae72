"""Reads PGN strictly, and replays each game by the reference rules."""

import re
from dataclasses import dataclass

from support.reference import WIDTH, Position

TAG = re.compile(r'\[(\w+) "((?:[^"\\\n]|\\["\\])*)"\]')
TOKEN = re.compile(r"\{[^{}\n]*\}|\S+")
ROSTER = ["Event", "Site", "Date", "Round", "White", "Black", "Result"]
FORFEITS = {"time forfeit", "stalled connection", "abandoned", "rules infraction", "illegal move"}


@dataclass
class Game:
    tags: dict
    moves: str  # packed
    positions: list  # before each move, and at the end
    comments: dict  # by the number of moves before the comment

    @property
    def opening(self):
        return self.moves[: int(self.tags["OpeningPlies"])]

    @property
    def loser(self):
        return {"0-1": self.tags["White"], "1-0": self.tags["Black"]}.get(self.tags["Result"])


def position_of_fen(fen):
    rows = [re.sub(r"\d", lambda gap: " " * int(gap[0]), row) for row in fen.split()[0].split("/")]
    return Position(tuple("".join(row[x] for row in reversed(rows)).rstrip() for x in range(WIDTH)))


def replay(header, movetext):
    pairs = [TAG.fullmatch(line).groups() for line in header.split("\n")]
    tags = {name: re.sub(r"\\(.)", r"\1", value) for name, value in pairs}
    assert [name for name, _ in pairs[:7]] == ROSTER and len(tags) == len(pairs)
    game = Game(tags, "", [position_of_fen(tags["FEN"]) if "FEN" in tags else Position()], {})

    *tokens, result = TOKEN.findall(movetext)
    for token in tokens:
        position = game.positions[-1]
        if token.startswith("{"):
            game.comments[len(game.moves)] = token[1:-1]
        elif token.endswith("."):
            assert token == str(position.ply // 2 + 1) + ("..." if position.ply % 2 else ".")
        else:
            game.positions.append(position.play(int(token)))
            game.moves += token

    end = game.positions[-1]
    assert result == tags["Result"]
    if tags["Termination"] == "normal":
        assert end.over and result == {"r": "1-0", "y": "0-1", None: "1/2-1/2"}[end.winner]
    else:
        assert tags["Termination"] in FORFEITS and not end.over and result in ("1-0", "0-1")
    return game


def read_games(path):
    *blocks, rest = path.read_text(encoding="utf-8").split("\n\n")
    assert rest == ""
    return [replay(*game) for game in zip(blocks[::2], blocks[1::2], strict=True)]

"""Shows what `solve` makes of a text, without waiting for any score."""

import re

from support.engine_client import run_engine
from support.reference import STANDARD, Position, letter_of

FLAGS = "--fen", "--nodes", "1", "--hash", "1"


def run(text, *flags):
    return run_engine("solve", *FLAGS, *flags, stdin=text)


def read(text, *flags):
    """The FEN of each position. There must be no error."""
    result = run(text, *flags)
    assert (result.stderr, result.returncode) == ("", 0)
    return [line.rsplit(" ", 1)[0] for line in result.stdout.splitlines()]


def refusal(text, *flags):
    """The cause for a text that gets one error and no score, and leaves the next line alone."""
    result = run(f"{text}\nabc\n", *flags)
    lines = result.stdout.splitlines()
    assert len(lines) == 2 and lines[0].endswith(" error") and result.returncode == 1
    assert re.fullmatch(r"[\d/]+ryr\d* y \S+", lines[1])
    (cause,) = result.stderr.splitlines()
    return cause


def fens(*games, geometry=STANDARD):
    return [Position.after(game, geometry).fen() for game in games]


def any_game(rng, geometry, plies):
    """Letters, which any board takes packed. It ends early if somebody wins."""
    position, game = Position(geometry=geometry), ""
    while len(game) < plies and not position.over:
        move = rng.choice(position.moves())
        position, game = position.play(move), game + letter_of(move)
    return game


def cell_rows(game, symbols, geometry=STANDARD):
    """From the top; `symbols` stand for no disc, the first player's and the second's."""
    position = Position.after(game, geometry)
    symbol = dict(zip([None, "r", "y"], symbols, strict=True))
    return [
        [symbol[position.disc(x, y)] for x in range(geometry.width)]
        for y in reversed(range(geometry.height))
    ]


# What editors, Windows and chat programs do to any text.
SAVINGS = [
    str,
    lambda text: "\ufeff" + text.replace("\n", "\r\n") + "\r\n",
    lambda text: text.replace("\n", "\r"),
    lambda text: "\n\n" + text.replace("\n", "  \n") + "\n\n",
    lambda text: f"```text\n{text}\n```\n",
]

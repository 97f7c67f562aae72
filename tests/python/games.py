"""Positions for the tests, from the plain rules of the main suite."""

import os
import sys
from random import Random
from subprocess import PIPE, Popen

import numpy as np

from support.reference import STANDARD, Position, minimax

SECOND_WON = "211131416572345677654327654322345677654321"
DRAWN = "131131311365222666722424776673737445544555"
# The engine would need years for this board, so a call on it runs until it is ended.
HUGE = (11, 10)


def random_games(count, plies, geometry=STANDARD, seed=1):
    """Unfinished games as lists of columns from 0, in which no move allowed a win in one."""
    rng, games = Random(seed), []
    while len(games) < count:
        position, game = Position(geometry=geometry), []
        while len(game) < plies:
            after = {move: position.play(move) for move in position.moves()}
            moves = [move for move, board in after.items() if not can_win(board)]
            if not moves:
                break
            game.append(rng.choice(moves) - 1)
            position = after[game[-1] + 1]
        else:
            games.append(game)
    return games


def can_win(position):
    return any(position.wins_with(move, position.side) for move in position.moves())


def reference(game, geometry=STANDARD):
    return Position.after([column + 1 for column in game], geometry)


def array_of(position):
    width, height, _ = position.geometry
    rows = [[position.disc(x, y) for x in range(width)] for y in reversed(range(height))]
    return np.array([[(None, "r", "y").index(disc) for disc in row] for row in rows])


def column_scores(position):
    columns = range(1, position.geometry.width + 1)
    return [-minimax(position.play(c)) if c in position.moves() else None for c in columns]


def start_script(folder, source, **settings):
    """A user's program, outside the checkout and with only the wheel's requirements."""
    path = folder / "script.py"
    path.write_text(source)
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    settings = {"stdin": PIPE, "stdout": PIPE, "stderr": PIPE, "env": environment} | settings
    return Popen([sys.executable, "-W", "error", path], cwd=folder, text=True, **settings)


def run_script(folder, source, given="", **settings):
    with start_script(folder, source, **settings) as script:
        output, errors = script.communicate(given, timeout=120)
    assert (script.returncode, errors) == (0, "")
    return output

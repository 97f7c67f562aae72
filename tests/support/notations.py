"""A packed 7x6 game in each form that people paste. In diagrams, X started."""

import json
import random

from support.reference import HEIGHT, WIDTH, Position, random_game


def rows(game, symbols):
    """From the top; `symbols` stand for no disc, the first player's and the second's."""
    position = Position.after(game)
    symbol = dict(zip([None, "r", "y"], symbols, strict=True))
    return [[symbol[position.disc(x, y)] for x in range(WIDTH)] for y in reversed(range(HEIGHT))]


def classic(game):
    lines = (f"{HEIGHT - i} {' '.join(row)}" for i, row in enumerate(rows(game, "-XO")))
    return "\n".join(["  A B C D E F G", *lines])


def grid(game):
    lines = [f"| {' | '.join(row)} |" for row in [*rows(game, " XO"), "1234567"]]
    return "\n".join([*lines[:-1], f"|{'-' * 27}|", lines[-1]])


def letters(game):
    return game.translate(str.maketrans("1234567", "abcdefg"))


def cells(game):
    return [f"{letters(move)}{game[: i + 1].count(move)}" for i, move in enumerate(game)]


def numbered(moves, mark):
    return " ".join(move if i % 2 else f"{i // 2 + 1}{mark}{move}" for i, move in enumerate(moves))


def flat_board(game):
    return sum(rows(game, [0, 1, 2]), [])


LINE_FORMS = {
    "packed": str,
    "letters": letters,
    "capitals": lambda game: letters(game).upper(),
    "spaces": " ".join,
    "commas": ",".join,
    "list": lambda game: str([int(move) for move in game]),
    "tuple of letters": lambda game: str(tuple(letters(game))),
    "JSON letters": lambda game: json.dumps(list(letters(game))),
    "numbered columns": lambda game: numbered(game, ". "),
    "cells": lambda game: " ".join(cells(game)),
    "packed cells": lambda game: "".join(cells(game)),
    "numbered cells": lambda game: numbered(cells(game), "."),
    "bracketed numbers": lambda game: numbered(cells(game), ") ").upper(),
    "address": lambda game: f"https://connect4.gamesolver.org/en/?pos={game}",
    "longer address": lambda game: f"example.org/?lang=en&pos={game}&x=1",
    "FEN": lambda game: Position.after(game).fen(),
    "Kaggle board": lambda game: json.dumps(flat_board(game)),
    "Kaggle observation": lambda game: json.dumps({"step": 1, "board": flat_board(game)}),
    "rows of cells": lambda game: json.dumps(rows(game, [0, 1, 2])),
}


def door_texts(count):
    """Each form of some seeded games as (text, game, is_certain). Where it is not certain, the last
    number could be a score, and a door may refuse it."""
    rng = random.Random(22)
    for _ in range(count):
        game = random_game(rng, rng.randrange(5, 20))
        for form in LINE_FORMS.values():
            yield form(game), game, True
        yield f"{game[:-1]} {game[-1]}", game, False
        yield f"{','.join(game[:-1])} {game[-1]}", game, False

"""What the network says where nothing is proven."""

import random
from string import ascii_lowercase

import pytest
from searching import searcher

from support.reference import Geometry


def letters(columns):
    return "".join(ascii_lowercase[column] for column in columns)


def estimate(engine, columns):
    kind, value = engine.go(letters(columns), "depth 1").info.score.split()
    assert kind == "cp"
    return int(value)


@pytest.mark.parametrize("board", [Geometry(9, 7, 4), Geometry(16, 7, 6)], ids=str)
def test_mirror_images_get_the_same_estimate(board):
    rng, estimates = random.Random(1), set()
    with searcher(options=board.options) as engine:
        for _ in range(50):
            columns = rng.choices(range(board.width), k=board.connect - 1)
            mirrored = [board.width - 1 - column for column in columns]
            estimates.add(value := estimate(engine, columns))
            assert value == estimate(engine, mirrored), columns
    assert len(estimates) > 10


@pytest.mark.parametrize(
    "board", [Geometry(9, 7, 4), Geometry(7, 16, 5), Geometry(16, 7, 8)], ids=str
)
def test_a_position_reached_move_by_move_gets_the_estimate_of_a_fresh_one(board):
    rng, compared = random.Random(2), 0
    with searcher(options=board.options) as engine:
        for _ in range(60):
            moves = letters(rng.sample(list(range(board.width)) * 3, k=rng.randint(0, 20)))
            search = engine.go(moves, "depth 4")
            if search.errors or not search.info.score.startswith("cp "):
                continue
            moves += letters(int(move) - 1 for move in search.info.pv[:2])
            assert engine.go(moves, "depth 2").info.score == search.info.score, moves
            compared += 1
    assert compared >= 20

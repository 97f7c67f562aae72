"""What the evaluation and its network say where nothing is proven."""

import random
from string import ascii_lowercase

import pytest
from searching import searcher

from support.reference import Geometry


def estimate(engine, columns):
    score = engine.go("".join(ascii_lowercase[column] for column in columns), "depth 1").info.score
    kind, value = score.split()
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
            # The network adds its columns from the left, so the rounding may differ.
            assert abs(value - estimate(engine, mirrored)) <= 1, columns
    assert len(estimates) > 10

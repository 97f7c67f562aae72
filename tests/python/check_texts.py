"""Texts and flat lists, which the engine's reader takes in."""

import fourfold
import numpy as np
import pytest

from support.notations import door_texts, flat_board
from support.reference import Position


def test_one_text_is_one_position_here_too(engine):
    for text, game, is_certain in door_texts(3):
        if is_certain:
            assert engine.board(text).fen == Position.after(game).fen(), text
        else:
            with pytest.raises(fourfold.PositionError, match="may be a move or a score"):
                engine.solve(text)


def test_a_refusal_advises_in_python_s_terms(engine):
    with pytest.raises(fourfold.PositionError) as refusal:
        engine.solve("330")
    assert refusal.value.cause.startswith("move 3: column 0")
    assert refusal.value.cause.endswith("give a list of integers")


def test_kaggle_s_flat_list_is_a_board(engine):
    flat = flat_board("4453")
    assert engine.solve(flat) == engine.solve("4453") == -2
    assert list(engine.solve_many([[3, 3, 4], flat])) == [2, -2]
    assert list(engine.solve_many(np.array([flat, flat_board("445")]))) == [-2, 2]
    assert fourfold.Board(flat).fen == Position.after("4453").fen()

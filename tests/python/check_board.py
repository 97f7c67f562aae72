"""The board, its picture, and seeded samples."""

import pickle
from itertools import islice
from random import Random
from xml.etree import ElementTree

import fourfold
import numpy as np
import pytest
from fourfold import FULL, UNKNOWN, Board, Engine, PositionError
from fourfold.random_games import random_games
from games import DRAWN, array_of, can_win, column_scores

from support.reference import STANDARD, Geometry, Position, minimax

GEOMETRIES = [STANDARD, Geometry(3, 3, 3), Geometry(3, 9, 4), Geometry(16, 7, 5), Geometry(4, 4, 8)]


@pytest.mark.parametrize("geometry", GEOMETRIES, ids=str)
def test_the_rules_are_those_of_the_reference(geometry):
    rng, engine = Random(1), Engine(geometry[:2], geometry.connect)
    for _ in range(15):
        board = Board(size=geometry[:2], connect=geometry.connect)
        history = [Position(geometry=geometry)]
        while not (position := history[-1]).over:
            moves = position.moves()
            assert board.legal_moves() == [move - 1 for move in moves]
            wins = [move - 1 for move in moves if position.wins_with(move, position.side)]
            assert board.winning_moves() == wins
            board.play(rng.choice(moves) - 1)
            history.append(position.play(board.moves[-1] + 1))
        for twin in board, engine.board(board.fen), pickle.loads(pickle.dumps(board)):
            assert twin == board and twin.is_over and twin.legal_moves() == []
            assert twin.winner == {"r": 1, "y": 2, None: None}[position.winner]
        for position in reversed(history[:-1]):
            board.undo()
            assert (board.fen, board.ply, board.winner) == (position.fen(), position.ply, None)
            assert np.array_equal(board, array_of(position))


def test_what_a_board_prints_reads_back():
    for board in Board("4453"), Board("44531"), Board([0, 11, 11], size=(12, 4), connect=5):
        size, connect = board.geometry.size, board.geometry.connect
        assert eval(repr(board)) == board == Board(str(board), size=size, connect=connect)
        assert Board(board) == board == Board(board.array, connect=connect)


def test_copies_and_arrays_are_apart():
    board = Board("4453")
    board.copy().play(0)
    board.array[:] = 0
    assert (board, board.moves, board.player) == (Board([3, 3, 4, 2]), [], 1)
    assert Board(np.array([3, 3, 4, 2])).moves == [3, 3, 4, 2]


@pytest.mark.parametrize(
    ("game", "column", "cause"),
    [("", 7, "7 is not"), ("", -1, "-1 is not"), ("111111", 0, "full"), (DRAWN, 0, "over")],
)
def test_an_illegal_move_changes_nothing(game, column, cause):
    board = Board(game)
    with pytest.raises(PositionError, match=cause):
        board.play(column)
    assert board == Board(game)


def test_a_notebook_gets_each_disc_in_its_place():
    board = Board("1127", size=(8, 5))
    picture = ElementTree.fromstring(board._repr_svg_())
    circles = picture.findall("{*}circle")
    circles.sort(key=lambda circle: (float(circle.get("cy")), float(circle.get("cx"))))
    looks = {(disc, c.get("fill")) for disc, c in zip(board.array.flat, circles, strict=True)}
    assert len(looks) == len({fill for _, fill in looks}) == 3
    assert picture.find("{*}title").text == "Red to move"


def position_of(array, geometry):
    stacks = tuple("".join(" ry"[disc] for disc in column if disc) for column in array[::-1].T)
    return Position(stacks, None, geometry)


@pytest.mark.parametrize("geometry", [STANDARD, Geometry(9, 7, 5)], ids=str)
def test_a_sample_has_exact_labels(geometry):
    plies = geometry.cells - 8, geometry.cells - 6
    sample = fourfold.sample(40, plies=plies, size=geometry[:2], connect=geometry.connect)
    positions = [position_of(board, geometry) for board in sample.boards]
    assert {position.ply for position in positions} == set(range(plies[0], plies[1] + 1))
    assert sample.scores.tolist() == list(map(minimax, positions))
    for position, row in zip(positions, sample.move_scores, strict=True):
        assert [None if score == FULL else score for score in row] == column_scores(position)


@pytest.mark.parametrize("geometry", GEOMETRIES, ids=str)
def test_random_games_are_careful_up_to_their_last_move(geometry):
    plies = range(min(geometry.cells, 30))
    for moves, array in islice(random_games(geometry, plies, Random(1)), 40):
        position = Position(geometry=geometry)
        for ply, column in enumerate(moves, 1):
            options = [position.play(move) for move in position.moves()]
            position = position.play(column + 1)
            if can_win(position) and ply < len(moves):
                assert all(option.over or can_win(option) for option in options)
        assert not position.over and np.array_equal(array, array_of(position))


def test_a_sample_is_seeded_distinct_and_varied():
    boards, scores, _ = fourfold.sample(200, seed=5)
    assert np.array_equal(boards[:50], fourfold.sample(50, seed=5, threads=2).boards)
    assert not np.array_equal(boards[:50], fourfold.sample(50, seed=6).boards)
    assert len(np.unique(boards, axis=0)) == 200
    assert set(np.sign(scores)) == {-1, 0, 1}
    assert sum(bool(Engine().board(board).winning_moves()) for board in boards[:50]) < 35


def test_the_limits_of_a_sample():
    assert fourfold.sample(0).move_scores.shape == (0, 7)
    assert len(fourfold.sample(49, plies=2).boards) == 49
    with pytest.raises(ValueError, match="only 49 such positions, not 50"):
        fourfold.sample(50, plies=2)
    assert (fourfold.sample(3, plies=2, size=(9, 7), nodes=100).scores == UNKNOWN).all()

"""Scores, moves and reasons, for every form of position."""

import pickle
import tracemalloc
from itertools import repeat

import fourfold
import numpy as np
import pytest
from fourfold import FULL, UNKNOWN, Board, Engine, PositionError
from games import DRAWN, SECOND_WON, array_of, column_scores, random_games, reference

from support.reference import STANDARD, Geometry, minimax

GAME = [3, 3, 4, 2]
ARRAY = array_of(reference(GAME))
NUMBER_TYPES = list(np.typecodes["AllInteger"] + np.typecodes["AllFloat"] + "O")
FORMS = [
    "4453",
    "ddec",
    " 4 4 5 3\r\n",
    "1. d1 d2\n2. e1 c1\n",
    "# a comment\n4453\n",
    "moves,score\n4453,-2\n",
    "https://connect4.gamesolver.org/?pos=4453",
    "7/7/7/7/3y3/2yrr2 r",
    str(ARRAY),
    str(ARRAY.ravel().tolist()),
    b"4453",
    np.str_("4453"),
    GAME,
    tuple(GAME),
    [np.int64(column) for column in GAME],
    np.array(GAME, np.float32),
    ARRAY,
    ARRAY.tolist(),
    np.where(ARRAY == 2, -1, ARRAY),
    np.asfortranarray(ARRAY),
    ARRAY[::-1].copy()[::-1],
    ARRAY.astype(">i4"),
]


def with_cell(row, column, value):
    array = ARRAY.astype(type(value))
    array[row, column] = value
    return array


BAD = [
    ("48", "column 8 is out of range"),
    ("4443330", "give a list of integers"),
    ("4453\n4454", "position"),
    ("# only a comment", "position"),
    ("44\0" + "53", "NUL"),
    ("4" * 100_000, "65536"),
    ("44\ud800", "move 3"),
    ('", "score": 5}', "move 1"),
    ("43434341", "move 8"),
    ([3, 2] * 4, "over|won|ended"),
    ([3, 7], "move 2: 7 is not a column from 0 to 6"),
    ([3, -1], "move 2: -1 is not a column"),
    ([3, 256 + 3], "move 2: 259 is not a column"),
    ([3, 3.5], "move 2: 3.5 is not a column"),
    (np.array([3, np.nan]), "move 2: nan is not a column"),
    ([0] * 7, "full"),
    (4453, "text, a list of columns or an array, not 4453"),
    (None, "not None"),
    (ARRAY.T, r"shape is \(7, 6\), not \(6, 7\)"),
    (np.zeros((6, 7, 2)), "shape"),
    ([[0] * 7] * 5 + [[0] * 6], "shape|not a column"),
    (ARRAY[::-1], "floating disc"),
    (ARRAY.astype(str), "not numbers"),
    (with_cell(5, 0, 2), "disc counts"),
    (with_cell(5, 0, 3), "holds 3"),
    (with_cell(5, 0, 257), "holds 257"),
    (with_cell(5, 0, 0.5), "holds 0.5"),
    (with_cell(5, 0, np.nan), "holds nan"),
    (Board(connect=5), "lines of 5"),
]


def test_the_calls_of_the_interface():
    with Engine(size=(7, 6), connect=4, threads=2) as engine:
        assert engine.solve("4453") == -2
        assert engine.scores("226744515337") == [-1, 0, -1, 7, 6, -2, 0]
        assert engine.best_move("226744515337", movetime=100) == 3
        assert engine.solve("121212", weak=True) == 1
        reason = engine.explain("414142", move=6)[0]
        assert (reason.kind, reason.cells) == ("misses-win", ["d4"])
        assert "d4" in reason.text
        assert engine.explain("414142")[0].kind == "wins"


def test_a_reason_gives_its_line_in_columns_from_0(engine):
    [reason] = [each for each in engine.explain("445", move=0) if each.kind == "allows-fork"]
    assert (sorted(reason.cells), reason.pv) in [(["b1", "f1"], [2]), (["c1", "g1"], [5])]
    assert "Red" in reason.text


@pytest.mark.parametrize("position", FORMS, ids=range(len(FORMS)))
def test_every_form_is_the_same_position(engine, position):
    assert engine.board(position).fen == "7/7/7/7/3y3/2yrr2 r"
    assert engine.solve(position) == -2


def test_a_batch_may_mix_the_forms(engine):
    scores = engine.scores("4453")
    column_of_a_table = np.fromiter([ARRAY, Board(GAME)], object)
    assert engine.solve_many(column_of_a_table).tolist() == [-2, -2]
    assert engine.solve_many([b"4453", np.array(GAME, np.uint8)]).tolist() == [-2, -2]
    assert engine.scores_many([*FORMS, Board("4453")]).tolist() == [scores] * (len(FORMS) + 1)


@pytest.mark.parametrize("empty", ["", "startpos", [], np.array([]), np.zeros((6, 7), bool)])
def test_the_empty_board(engine, empty):
    assert engine.solve_many([empty, "4", empty]).tolist() == [1, -1, 1]


@pytest.mark.parametrize("dtype", NUMBER_TYPES)
def test_every_dtype(engine, dtype):
    assert engine.solve_many(np.array([ARRAY, ARRAY], dtype)).tolist() == [-2, -2]


@pytest.mark.parametrize("dtype", [*np.typecodes["AllInteger"], "f", "d", "O"])
def test_an_array_of_games(engine, dtype):
    assert engine.solve_many(np.array([GAME, GAME], dtype)).tolist() == [-2, -2]


@pytest.mark.parametrize("dtype", "USO")
def test_an_array_of_texts(engine, dtype):
    assert engine.solve_many(np.array(["4453", "44553"], dtype)).tolist() == [-2, -18]


@pytest.mark.parametrize("geometry", [STANDARD, Geometry(5, 4, 3), Geometry(12, 3, 4)], ids=str)
def test_scores_are_those_of_minimax(geometry):
    games = random_games(30, geometry.cells - 9, geometry)
    positions = [reference(game, geometry) for game in games]
    columns = [column_scores(position) for position in positions]
    with Engine(geometry[:2], geometry.connect, threads=2) as engine:
        assert [engine.scores(game) for game in games] == columns
        for boards in games, np.array([array_of(position) for position in positions]):
            assert engine.solve_many(boards).tolist() == list(map(minimax, positions))
            rows = engine.scores_many(boards).tolist()
            assert [[None if s == FULL else s for s in row] for row in rows] == columns
        for game, position, scores in zip(games, positions, columns, strict=True):
            assert scores[engine.best_move(game)] == minimax(position)


@pytest.mark.parametrize("case", range(len(BAD)))
def test_a_bad_position_is_named(engine, case):
    position, cause = BAD[case]
    for call in engine.solve, engine.scores, engine.best_move, engine.explain:
        with pytest.raises(PositionError, match=cause) as caught:
            call(position)
        assert caught.value.index is None
    for good in "121212", [0, 1] * 3, array_of(reference([0, 1] * 3)):
        with pytest.raises(ValueError, match=f"(?s)index 1500: .*{cause}") as caught:
            engine.solve_many([good] * 1500 + [position] + [good] * 1500)
        assert pickle.loads(pickle.dumps(caught.value)).index == 1500
    assert engine.solve("4453") == -2


def test_a_batch_of_nothing_but_errors_ends(engine):
    with pytest.raises(PositionError, match="index 0"):
        engine.solve_many(repeat("48"))


@pytest.mark.parametrize("position", ["4453", ARRAY, Board()])
def test_one_position_is_no_batch(engine, position):
    with pytest.raises(PositionError, match="put a single one in a list"):
        engine.solve_many(position)


@pytest.mark.parametrize("boards", [[], (), iter([]), np.zeros((0, 6, 7)), np.array([])])
def test_an_empty_batch(engine, boards):
    assert engine.solve_many(boards).shape == (0,)
    assert engine.scores_many(boards).shape == (0, 7)


def test_a_generator_may_reuse_its_board_and_call_the_engine(engine):
    expected = []

    def positions():
        board = Board()
        for column in [3, 3, 4, 4, 2]:
            board.play(column)
            expected.append(engine.solve(board))
            yield board

    assert engine.solve_many(positions()).tolist() == expected
    assert len(set(expected)) > 2


@pytest.mark.parametrize("kind", [np.array, np.ndarray.tolist])
def test_a_generator_may_reuse_its_array(engine, kind):
    def positions():
        yield (cells := kind(ARRAY))
        cells[5][5] = 1
        yield cells

    assert engine.solve_many(positions()).tolist() == [-2, engine.solve("44536")]


def test_an_exception_in_a_generator_passes_through(engine):
    with pytest.raises(ZeroDivisionError):
        engine.solve_many("121212" * (1 if 1 / left else 0) for left in range(3000, -1, -1))
    assert engine.solve("4453") == -2


def test_a_batch_needs_no_memory_but_for_its_scores(engine):
    tracemalloc.start()
    scores = engine.solve_many(repeat("1 2 1 2 1 2" + " " * 100, 100_000))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (scores == 18).all() and len(scores) == 100_000
    assert peak < 2 << 20


@pytest.mark.parametrize(("game", "score"), [("4343434", -18), (SECOND_WON, -1), (DRAWN, 0)])
def test_a_finished_game(engine, game, score):
    assert engine.solve(game) == score
    assert engine.scores(game) == [None] * 7
    assert engine.scores_many([game]).tolist() == [[FULL] * 7]
    for call in engine.best_move, engine.explain, fourfold.Opponent(random_moves=1):
        with pytest.raises(PositionError, match="the game is over"):
            call(game)


def test_what_a_limit_leaves_unproven_is_unknown():
    with Engine((9, 7)) as engine:
        assert engine.solve_many(["", "121212", "5"], nodes=100).tolist() == [UNKNOWN, 29, UNKNOWN]
        assert engine.scores("121212", nodes=100) == [29, UNKNOWN, *[-28] * 7]


def test_without_the_book_the_empty_board_takes_a_search():
    assert Engine().solve("", nodes=1e3) == 1
    assert Engine(book=False).solve("", nodes=1000) == UNKNOWN


def test_a_level_and_a_seed_last_for_one_call(engine):
    moves = [engine.best_move("", level=1, seed=seed) for seed in range(1, 30)]
    assert len(set(moves)) > 2
    assert moves == [engine.best_move("", level=1, seed=seed) for seed in range(1, 30)]
    assert engine.best_move("") == 3


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Engine(size=(2, 6)), "width must be a whole number from 3 to 16, not 2"),
        (lambda: Engine(size=(12, 10)), "too large"),
        (lambda: Engine(connect=9), "connect must be"),
        (lambda: Engine(threads=0), "threads must be"),
        (lambda: Engine().best_move("", level=11), "level must be"),
        (lambda: Engine().best_move("", movetime=-1), "movetime must be"),
        (lambda: Engine().best_move("", movetime=0.5), "movetime must be a whole number"),
        (lambda: Engine().solve("", nodes=0), "nodes must be"),
        (lambda: Engine().explain("", move=7), "7 is not a column"),
        (lambda: Engine().explain("111111", move=0), "column 0 is full"),
        (lambda: fourfold.Opponent(random_moves=2), "random_moves must be"),
    ],
)
def test_a_bad_argument_is_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()

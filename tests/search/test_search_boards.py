"""The solver and the alpha-beta on other boards and with other lengths of line."""

import csv
import random
from string import ascii_lowercase

import pytest
from searching import (
    FULL,
    Case,
    check_claims,
    check_scores,
    check_solved,
    is_exact,
    parse_scores,
    searcher,
    signs,
    solve_by_search,
)

from support.paths import public_data
from support.reference import Geometry, Position, minimax

# Every parity of width and height, both sides of 64 bits, each length of line, and the extremes.
BOARDS = [
    Geometry(*map(int, name.replace("-", "x").split("x")))
    for name in """
        3x3-3 3x3-8 3x16-3 3x16-4 16x3-3 16x3-4 16x3-6 4x4-3 4x4-4 4x15-4 5x4-4 5x5-3 6x5-4 6x6-4
        6x7-4 7x5-4 7x6-3 7x6-5 7x7-4 8x6-4 8x7-4 8x7-5 7x8-4 13x4-4 8x8-4 9x5-4 9x6-4 9x6-5 9x7-4
        10x6-4 11x10-5 12x9-7 8x15-6 7x16-4 7x16-8 16x7-3 16x7-4 16x7-5 16x7-8
    """.split()  # noqa: SIM905
]
each_board = pytest.mark.parametrize("board", BOARDS, ids=str)

# How many positions to draw from each public set. `make test-public` takes the endgames whole.
SAMPLES = {
    "9x5/endgame-l1": 200,
    "9x5/midgame-l1": 100,
    "9x5/midgame-l2": 30,
    "10x6/endgame-l1": 200,
    "10x6/midgame-l1": 50,
}
MOST_CELLS_OF_EMPTY_BOARD = 35


@pytest.fixture
def known(ask_oracle, board):
    return ask_oracle(board, 1, min(18, board.cells - 1), 54)


@pytest.fixture
def cases(known, board):
    """Nearly full boards, with the score of every move by `solve`, which the oracle checks."""
    games = [moves for moves, _ in known if board.cells - len(moves) <= 18][::4]
    return [
        Case(moves, {str(i + 1): score for i, score in enumerate(scores) if score != FULL}, board)
        for moves, scores in zip(games, solve_by_search(games, "-a", *board.flags), strict=True)
    ]


def test_the_oracle_agrees_with_minimax(ask_oracle):
    seen = set()
    for board in BOARDS:
        for moves, score in ask_oracle(board, 1, min(18, board.cells - 1), 54)[::5]:
            if board.cells - len(moves) <= 7:
                assert minimax(Position.after(moves, board)) == score, (board, moves)
                seen.add((board, (score > 0) - (score < 0)))
    assert len(seen) > 60


@each_board
def test_every_kernel_agrees_with_the_oracle(known, board, kernel):
    assert len(known) >= 40
    check_scores(known, *board.flags, "--kernel", kernel)


@each_board
def test_weak_solves_on_threads_agree_with_the_oracle(known, board):
    check_scores(signs(known), *board.flags, "-w", "--threads", 2, "--hash", 1)


@each_board
def test_the_alpha_beta_alone_agrees_with_the_oracle(known, board):
    with searcher(options=board.options) as engine:
        for moves, score in known[::2]:
            case = Case(moves, {}, board)
            depth = case.plies_to_mate(score) if score else board.cells - len(moves)
            assert engine.go(moves, f"depth {depth}").info.score == case.proven(score), moves


@pytest.mark.parametrize("board", [b for b in BOARDS if b != (16, 7, 3)], ids=str)
def test_multipv_searchmoves_and_limits(cases, board):
    rng = random.Random(8)
    assert cases
    with searcher(options={**board.options, "MultiPV": 3}) as engine:
        for case in cases:
            check_claims(case, engine.go(case.moves, f"nodes {rng.randint(1, 500)}"))
            check_solved(case, engine.go(case.moves), 3)
            columns = rng.sample(list(case.scores), rng.randint(1, len(case.scores)))
            search = engine.go(case.moves, "searchmoves " + " ".join(columns))
            check_solved(case.among(columns), search, 3)


def test_one_engine_goes_from_board_to_board(ask_oracle):
    """The same moves make the same bits on boards of one height, but not the same score."""
    boards = [Geometry(5, 4, 4), Geometry(5, 4, 3), Geometry(6, 4, 4), Geometry(5, 5, 4)] * 2
    games = [moves for moves, _ in ask_oracle(Geometry(5, 4, 3), 12, 17, 12)]
    with searcher() as engine:
        for board in boards:
            engine.send(*(f"setoption name {n} value {v}" for n, v in board.options.items()))
            for moves, score in zip(games, solve_by_search(games, *board.flags), strict=True):
                assert engine.go(moves).info.score == Case(moves, {}, board).proven(score)


@pytest.mark.parametrize("board", [Geometry(9, 7, 4), Geometry(16, 7, 5)], ids=str)
def test_a_game_beyond_proof_repeats_and_beats_a_weak_level(board):
    def play():
        moves, position, estimates = "", Position(geometry=board), 0
        with (
            searcher(options={**board.options, "Level": 4}) as weak,
            searcher(options=board.options) as strong,
        ):
            while not position.over:
                search = (weak, strong)[len(moves) % 2].go(moves, "nodes 20000")
                assert search.info.nodes <= 20000
                estimates += len(moves) % 2 and not is_exact(search.info)
                moves += ascii_lowercase[int(search.move) - 1]
                position = position.play(int(search.move))
        assert estimates >= 3 and position.winner == "y"
        return moves

    assert play() == play()


def test_pondering_on_a_board_beyond_proof():
    with searcher("uci", {"Width": 12, "Height": 9, "Ponder": "true"}) as engine:
        engine.send("position startpos moves 6 7", "go ponder movetime 50")
        assert engine.read_until("info depth")
        engine.send("ponderhit")
        search = engine.await_search()
        assert search.lines[-1].split() == ["bestmove", search.move, "ponder", search.info.pv[1]]


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_of_the_public_set(name):
    known = parse_scores(public_data(f"{name}.txt").read_text())
    check_scores(random.Random(1).sample(known, SAMPLES[name]), "--size", name.split("/")[0])


def test_the_published_results_of_small_empty_boards():
    with public_data("empty-board-results.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    boards = {Geometry(int(row["width"]), int(row["height"])): int(row["score"]) for row in rows}
    small = {b: score for b, score in boards.items() if b.cells <= MOST_CELLS_OF_EMPTY_BOARD}
    assert len(small) >= 10
    assert {board: solve_by_search([""], *board.flags)[0] for board in small} == small

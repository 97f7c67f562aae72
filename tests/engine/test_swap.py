"""The swap rule in the protocol. Scores are checked against plain scores of the same discs."""

import itertools
from functools import cache

import pytest

from support.engine_client import ERROR, Engine, run_engine, run_script, solve
from support.reference import Geometry, Position, minimax

SMALL = Geometry(4, 3, 3)


def swapping(discs, **options):
    return Engine(options={"SwapAfter": discs, **options})


def sign_of(score):
    return 0 if "wdl 0 1000 0" in score else -1 if "-" in score else 1


@cache
def openings(discs):
    games = ["".join(moves) for moves in itertools.product("1234567", repeat=discs)]
    return dict(zip(games, solve(games), strict=True))


@pytest.mark.parametrize("discs", [1, 3])
def test_it_swaps_just_where_the_mover_loses(discs):
    with swapping(discs) as engine:
        for moves, score in openings(discs).items():
            search = engine.go(moves, "nodes 1")
            assert (search.move == "swap") == (score < 0), moves
            assert sign_of(search.info.score) == (score != 0)


@pytest.mark.parametrize("discs", [1, 3])
def test_it_opens_for_a_draw_and_seeds_vary_that(discs):
    played = set()
    with swapping(discs) as engine:
        for seed in range(12):
            engine.ask(f"setoption name Seed value {seed}")
            moves = ""
            while len(moves) < discs:
                search = engine.go(moves, "nodes 1")
                assert search.info.score == "cp 0 wdl 0 1000 0" and search.info.nodes <= 1
                moves += search.move
            played.add(moves)
    assert len(played) > 1 and {openings(discs)[moves] for moves in played} == {0}


@pytest.mark.parametrize("dialect", ["uci", "ugi"])
@pytest.mark.parametrize("geometry", [SMALL, Geometry(3, 3, 3)], ids=str)
def test_without_a_book_every_line_is_that_of_minimax(geometry, dialect):
    def value(moves):
        if len(moves) == 3:
            return -abs(minimax(Position.after(moves, geometry)))
        return max(value(moves + str(move)) for move in range(1, geometry.width + 1))

    options = {**geometry.options, "SwapAfter": 3, "MultiPV": 16}
    with Engine(dialect=dialect, options=options) as engine:
        for moves in "", "1", "21", "22", "212", "111", "123":
            ranking = engine.go(moves).ranking
            assert len(ranking) == len(Position.after(moves, geometry).moves()) + (len(moves) == 3)
            signs = [sign_of(line.score) for line in ranking]
            assert signs == sorted(signs, reverse=True)
            for line in ranking:
                discs = [move for move in line.pv if move != "swap"]
                end = Position.after([*moves, *discs], geometry)
                seat = "ry"[(len(moves) == 3) != ("swap" in line.pv)]
                assert end.over and sign_of(line.score) == bool(end.winner) * (
                    1 if end.winner == seat else -1
                )
                if len(moves) < 3:
                    assert sign_of(line.score) == -(value(moves + line.pv[0]) < 0)
                if end.winner and dialect == "ugi":
                    assert abs(int(line.score.split()[1])) == len(line.pv)


def test_queries_belong_to_the_seats():
    def answers(discs, moves):
        lines = run_script(
            f"setoption name SwapAfter value {discs}",
            f"position startpos moves {moves}",
            "query p1turn",
            "query result",
        )
        return [line.removeprefix("response ") for line in lines]

    turns = [
        answers(3, moves)[0] for moves in ("", "4", "44", "444", "444 swap", "4443", "444 swap 3")
    ]
    assert turns == ["true", "true", "true", "false", "true", "true", "false"]
    assert answers(1, "1 swap 2 1 2 1 2 1")[1] == "p2win"
    assert answers(1, "1 2 1 2 1 2 1")[1] == "p1win"


def test_a_clock_belongs_to_its_seat():
    with swapping(1, Width=9, Height=9, OwnBook="false") as engine:
        search = engine.go("5 swap", "wtime 50 btime 100000000")
    assert search.move.isdigit()


@pytest.mark.parametrize(
    ("discs", "moves", "cause"),
    [
        (0, "4 swap", "SwapAfter is 0"),
        (1, "swap", "right after disc 1, not after 0"),
        (1, "4 4 swap", "right after disc 1, not after 2"),
        (3, "4 swap", "right after disc 3, not after 1"),
        (1, "4 swap swap", "swapped already"),
    ],
)
def test_a_swap_at_the_wrong_time_is_refused(discs, moves, cause):
    with swapping(discs) as engine:
        search = engine.go(moves)
    assert cause in search.errors[0] and search.move == "0000"


def test_only_three_rules_exist_and_a_change_drops_a_swap():
    lines = run_script(
        "setoption name SwapAfter value 2",
        "setoption name SwapAfter value 1",
        "position startpos moves 4 swap",
        "setoption name SwapAfter value 3",
        "go",
    )
    assert lines[0] == ERROR + "SwapAfter must be 0, 1 or 3, not '2'"
    assert "does not fit the new rule" in lines[1] and lines[2] == "bestmove 0000"


def test_searchmoves_takes_or_leaves_the_swap():
    with swapping(1) as engine:
        assert engine.go("4", "searchmoves 3 4").move == "4"
        assert engine.go("4", "searchmoves 3 swap").move == "swap"
        assert engine.go("1", "searchmoves swap").info.score.startswith("mate -")
        assert engine.go("", "searchmoves 1 2").move == "2"
        assert "right after disc 1" in engine.go("44", "searchmoves swap").errors[0]


@pytest.mark.parametrize(
    ("moves", "move", "grade", "reason"),
    [
        ("", "4", "mistake", "opening text"),
        ("", "5", "best", "is a draw with best play"),
        ("4", "4", "mistake best swap", "O then loses"),
        ("4", "swap", "kept", "X then wins"),
        ("1", "swap", "mistake", "X then loses"),
    ],
)
def test_grades_and_reasons_follow_the_rule(moves, move, grade, reason):
    lines = run_script(
        "setoption name SwapAfter value 1",
        f"position startpos moves {moves}",
        f"grade move {move}",
        f"explain move {move}",
    )
    assert lines[0].startswith(f"grade {grade} ") and reason in lines[2]


def test_a_higher_level_swaps_better():
    def right_choices(level):
        with swapping(3, Level=level, Seed=1) as engine:
            clear = {moves: score for moves, score in openings(3).items() if abs(score) > 2}
            swaps = {moves: engine.go(moves).move == "swap" for moves in list(clear)[::2]}
        assert len(set(swaps.values())) == 2
        return sum(swaps[moves] == (clear[moves] < 0) for moves in swaps) / len(swaps)

    assert right_choices(1) < 0.75 < right_choices(7)


@pytest.mark.parametrize("limit", ["nodes 3000", "depth 2", "mate 3", "movetime 20"])
def test_every_limit_ends_the_search_for_an_opening(limit):
    with swapping(3, Width=16, Height=7) as engine:
        info = engine.go("", limit).info
    assert info.score.startswith("cp") and "wdl" not in info.score and len(info.pv) >= 3
    assert limit != "nodes 3000" or info.nodes <= 3000


def test_an_estimated_opening_is_fairer_than_most():
    board = {"Width": 10, "Height": 7}
    with swapping(1, **board) as engine:
        choice = int(engine.go("", "nodes 100000").move)
    with Engine(options=board) as engine:
        leads = [abs(int(engine.go(str(c), "nodes 20000").info.score[3:])) for c in range(1, 6)]
    assert leads[min(choice, 11 - choice) - 1] <= sorted(leads)[1]


@pytest.mark.parametrize(
    "text",
    ["4 swap 5 3", "4swap53", "d SWAP e c", "1. 4 swap 2. 5 3", "4,swap,5,3", "4 5 3 swap",
     "453 swap", "d1 swap e1 c1", '[4, "swap", 5, 3]', "startpos moves 4 swap 5 3",
     "fourfold.html#moves=4swap53&swap=1", '[SwapAfter "3"]\n\n1. 4 5 2. 3 swap *'],
)  # fmt: skip
def test_solve_reads_a_swap_and_its_own_answer(text):
    line = run_engine("solve", stdin=text).stdout
    assert int(line.split()[-1]) == solve(["453"])[0]
    assert run_engine("solve", "--fen", stdin=line).stdout.startswith(Position.after("453").fen())


@pytest.mark.parametrize(
    "text", ["4 4 swap", '[SwapAfter "3"]\n\n1. 4 swap *', "#moves=4swap&swap=3"]
)
def test_solve_refuses_a_misplaced_swap(text):
    result = run_engine("solve", stdin="x.html" * text.startswith("#") + text)
    assert result.returncode == 1 and "swap" in result.stderr.partition(": ")[2]

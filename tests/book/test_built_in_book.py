"""The 7x6 book inside the engine."""

import random
from collections import Counter

import pytest
from book_files import book_command, games_by_ply, resealed

from support.engine_client import Engine, run_engine, solve
from support.paths import ROOT, public_data
from support.reference import STANDARD, Position, minimax, random_game

# Positions that the first player wins, draws and loses, by ply. From Markus Böck, "Strongly
# Solving 7x6 Connect-Four on Consumer Grade Hardware".
PUBLISHED_COUNTS = [
    (1, 0, 0),
    (1, 2, 4),
    (27, 12, 10),
    (35, 58, 145),
    (690, 200, 230),
    (1080, 697, 2486),
    (10889, 1943, 3590),
]


def early_games(count, least, most):
    rng = random.Random(least)
    return [random_game(rng, rng.randint(least, most)) for _ in range(count)]


def test_the_file_is_whole_and_small():
    data = (ROOT / "engine/book/7x6.book").read_bytes()
    assert resealed(data) == data and len(data) <= 8_000_000
    assert f"size 7x6\nconnect 4\nplies 12\nshard 1/1\nbytes {len(data)}\n" in book_command("info")


def test_the_results_of_each_ply_are_the_published_ones():
    levels = games_by_ply(STANDARD, len(PUBLISHED_COUNTS) - 1)
    for ply, (level, published) in enumerate(zip(levels, PUBLISHED_COUNTS, strict=True)):
        counts = Counter(result * (-1) ** ply for result in solve(level.values(), "-w"))
        assert (counts[1], counts[0], counts[-1]) == published


def test_it_has_every_score_up_to_twelve_plies():
    games = early_games(300, 11, 12)
    assert all(abs(score) < 22 for score in solve(games, "--nodes", "1"))
    assert solve(games[:40]) == solve(games[:40], book=False)


@pytest.mark.parametrize("flags", [["-a"], ["-a", "-w"]])
def test_its_bounds_change_no_column(flags):
    games = early_games(40, 12, 14)
    assert solve(games, *flags) == solve(games, *flags, book=False)


def test_the_best_column_of_the_last_ply_often_needs_no_search():
    """It gets the position's score, once the book rules out every other column."""
    games = early_games(2000, 12, 12)
    rows = run_engine("solve", "-a", "--nodes", 1, stdin="\n".join(games)).stdout.splitlines()
    long_games = [pair for pair in zip(rows, solve(games), strict=True) if abs(pair[1]) < 8]
    assert sum(str(score) in row.split()[1:] for row, score in long_games) > len(long_games) / 4


def test_the_first_moves():
    assert solve([""], "-a") == [[-2, -1, 0, 1, 0, -1, -2]]


def test_scores_are_the_same_without_it():
    games = early_games(30, 9, 13)
    assert solve(games) == solve(games, book=False)


@pytest.mark.parametrize("name", ["begin-easy", "begin-medium", "begin-hard"])
def test_the_public_positions_that_it_covers(name):
    lines = map(str.split, public_data(f"7x6/{name}.txt").read_text().splitlines())
    known = {moves: int(score) for moves, score in lines if len(moves) <= 12}
    assert solve(known) == list(known.values())


@pytest.mark.parametrize("limit", ["nodes 1", "depth 1", "movetime 0", "wtime 0 btime 0"])
def test_it_gives_a_proven_best_move_under_every_limit(limit):
    games = early_games(100, 0, 11)
    with Engine() as engine:
        searches = [engine.go(moves, limit) for moves in games]
    assert all(search.info.score.startswith(("mate", "cp 0 wdl")) for search in searches)
    after = solve(moves + search.move for moves, search in zip(games, searches, strict=True))
    assert [-score for score in after] == solve(games)


def test_a_move_of_the_last_ply_is_nearly_always_found_under_any_limit():
    games = early_games(200, 12, 12)
    with Engine() as engine:
        searches = {moves: engine.go(moves, "nodes 1") for moves in games}
    proven = [
        moves for moves in games if searches[moves].info.score.startswith(("mate", "cp 0 wdl"))
    ]
    after = solve(moves + searches[moves].move for moves in proven)
    assert len(proven) > 190 and [-score for score in after] == solve(proven)


def test_it_ranks_every_move_and_keeps_to_searchmoves():
    games = early_games(30, 0, 9)
    with Engine(options={"MultiPV": 7}) as engine:
        for moves, scores in zip(games, solve(games, "-a"), strict=True):
            ranked = [scores[int(info.pv[0]) - 1] for info in engine.go(moves, "nodes 1").ranking]
            assert ranked == sorted((score for score in scores if score != -1000), reverse=True)
        assert engine.go("", "nodes 1 searchmoves 1 2").move == "2"


def test_its_moves_come_with_play_to_the_end():
    games = ["", *early_games(12, 1, 10)]
    with Engine() as engine:
        for moves, score in zip(games, solve(games), strict=True):
            variation = engine.go(moves).info.pv
            end = Position.after([*moves, *variation])
            assert end.over and minimax(end) * (-1) ** len(variation) == score


@pytest.mark.parametrize(
    ("commands", "used"),
    [
        ([], True),
        (["uci"], True),
        (["ugi"], False),
        (["ugi", "setoption name ownbook value true"], True),
        (["uci", "setoption name OwnBook value false"], False),
        (["setoption name OwnBook value false", "uci"], False),
    ],
)
def test_ownbook_follows_the_dialect_unless_it_is_set(commands, used):
    with Engine() as engine:
        engine.ask(*commands)
        assert engine.go("", "nodes 1000").info.score.startswith("mate") == used

"""Searches that run to their end, against scores that are known."""

import random

import pytest
from searching import (
    Case,
    check_claims,
    check_solved,
    is_exact,
    late_cases,
    middle_cases,
    searcher,
    solve_by_search,
)

from support.reference import CELLS, Position, minimax


@pytest.fixture(params=[late_cases, middle_cases], ids=["late", "middle"])
def cases(request):
    return request.param()


@pytest.fixture(params=[1, 2, 16], ids="{}-threads".format)
def engine(request):
    with searcher(options={"Threads": request.param}) as engine:
        yield engine


def along_variations(engine, cases):
    """Every position on the principal variations, with the score that it must have."""
    scores = {}
    for case in cases:
        search = engine.go(case.moves)
        check_solved(case, search)
        for plies in range(1, len(search.info.pv) + 1):
            scores[case.moves + "".join(search.info.pv[:plies])] = case.score * (-1) ** plies
    return scores


def test_the_cases_hold_wins_draws_and_losses(cases):
    assert {(case.score > 0) - (case.score < 0) for case in cases} == {-1, 0, 1}


def test_the_middle_cases_last_long_enough_for_threads_to_join():
    with searcher() as engine:
        assert sum(engine.go(case.moves).info.nodes > 10_000 for case in middle_cases()) >= 5


def test_late_variations_are_perfect_play(engine):
    scores = along_variations(engine, late_cases())
    assert {moves: minimax(Position.after(moves)) for moves in scores} == scores


def test_middle_variations_are_perfect_play(engine):
    scores = along_variations(engine, middle_cases())
    assert solve_by_search(scores) == list(scores.values())


def test_uci_counts_mates_in_moves():
    with searcher("uci") as engine:
        for case in late_cases():
            assert engine.go(case.moves).info.score == case.proven(case.score, "uci"), case


def test_multipv(engine, cases):
    for index, case in enumerate(cases[::2]):
        lines = 2 + index % 7
        engine.send(f"setoption name MultiPV value {lines}")
        check_solved(case, engine.go(case.moves), lines)


def test_searchmoves_holds_for_one_search_only(engine, cases):
    rng = random.Random(3)
    for index, case in enumerate(cases[1::2]):
        columns = rng.sample(list(case.scores), rng.randint(1, len(case.scores)))
        lines = 1 + index % 2
        engine.send(f"setoption name MultiPV value {lines}")
        search = engine.go(case.moves, "searchmoves " + " ".join(columns))
        check_solved(case.among(columns), search, lines)
        check_solved(case, engine.go(case.moves), lines)


def test_mate_finds_every_win_within_reach(engine, cases):
    for case in cases:
        needed = (case.plies_to_mate(case.score) + 1) // 2 if case.score > 0 else CELLS
        for moves in max(needed - 1, 1), needed, needed + 3:
            search = engine.go(case.moves, f"mate {moves}")
            check_claims(case, search)
            if case.score > 0 and moves >= needed:
                check_solved(case, search)


def test_mate_does_not_solve_the_position():
    with searcher() as engine:
        info = engine.go("", "mate 3").info
    assert not is_exact(info) and info.nodes < 100_000


@pytest.mark.parametrize("lines", [1, 3])
def test_depth_sees_what_lies_within_it_and_nothing_false(cases, lines):
    with searcher(options={"MultiPV": lines}) as engine:
        for case in cases:
            rest = case.plies_to_mate(case.score) if case.score else CELLS - len(case.moves)
            for depth in 1, 2, 3, 6, min(rest, 9):
                search = engine.go(case.moves, f"depth {depth}")
                check_claims(case, search)
                if depth >= rest:
                    assert is_exact(search.info), (case, depth)
                for info in search.ranking:
                    assert is_exact(info) or (info.depth == depth and "wdl" not in info.score)


@pytest.mark.parametrize(
    ("moves", "scores"),
    [("226744515337", [-1, 0, -1, 7, 6, -2, 0]), ("475772722323", [-14, 4, 4, 3, 4, -3, 4])],
)
def test_positions_that_a_published_book_had_wrong(moves, scores):
    case = Case(moves, dict(zip("1234567", scores, strict=True)))
    with searcher(options={"MultiPV": 7}) as engine:
        check_solved(case, engine.go(moves), 7)

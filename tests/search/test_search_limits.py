"""Searches that a limit cuts short."""

import random
from functools import cache

import pytest
from searching import (
    LOST,
    WON,
    check_claims,
    is_exact,
    middle_cases,
    safe_moves,
    searcher,
    threats,
    winning_moves,
)

from support.engine_client import Engine
from support.reference import Geometry, Position, random_game

HASTY_LIMITS = [
    "nodes 0",
    "nodes 1",
    "nodes 30",
    "nodes 5000",
    "movetime 0",
    "movetime 1",
    "depth 1",
    "depth 2",
    "mate 1",
    "wtime 0 btime 0",
    "wtime -50 btime -50 winc 10 binc 10",
    "wtime 1",
    "infinite\nstop",
    "ponder\nstop",
]

# No solver finishes this within the clocks below.
ENDLESS = {"MultiPV": 7, "Hash": 1, "Kernel": "portable"}


@cache
def urgent_positions():
    """For each kind of urgency, games and the moves that meet it."""
    kinds = {
        "win": {},
        "win before blocking": {"172737": [4]},
        "block": {},
        "block in vain": {"44536": [7]},
        "open no winning cell": {},
    }
    rng = random.Random(4)
    while min(map(len, kinds.values())) < 25:
        moves = random_game(rng, rng.randint(6, 36))
        position = Position.after(moves)
        wins, blocks = winning_moves(position, position.side), threats(position)
        if wins:
            kinds["win before blocking" if blocks else "win"][moves] = wins
        elif blocks:
            kinds["block" if safe_moves(position) else "block in vain"][moves] = blocks
        elif 0 < len(safe_moves(position)) < len(position.moves()):
            kinds["open no winning cell"][moves] = safe_moves(position)
    return [item for games in kinds.values() for item in list(games.items())[:25]]


@pytest.mark.parametrize("options", [{}, {"Threads": 2, "MultiPV": 3}], ids=["plain", "multipv"])
@pytest.mark.parametrize("limits", HASTY_LIMITS)
def test_a_win_is_taken_and_a_threat_blocked(limits, options):
    with searcher("uci", options) as engine:
        for moves, good in urgent_positions():
            assert int(engine.go(moves, limits).move) in good, moves


@pytest.mark.parametrize("lines", [1, 7])
def test_a_lost_game_is_still_defended_without_a_limit(lines):
    with searcher(options={"MultiPV": lines}) as engine:
        for moves, good in urgent_positions():
            if len(moves) >= 20:
                assert int(engine.go(moves).move) in good, moves


def fresh_search(engine, moves, limits=""):
    engine.send("uginewgame")
    return engine.go(moves, limits)


@pytest.mark.parametrize("lines", [1, 3])
def test_nodes_repeats_exactly_and_is_never_exceeded(lines):
    def outcome(engine, moves, nodes):
        search = fresh_search(engine, moves, f"nodes {nodes}")
        assert search.info.nodes == nodes or is_exact(search.info)
        assert search.info.nodes <= nodes
        return [(info.depth, info.score, info.nodes, info.pv) for info in search.ranking]

    rng = random.Random(5)
    requests = [(case.moves, round(10 ** rng.uniform(0, 5))) for case in middle_cases()]
    requests += [("", nodes) for nodes in (1, 2, 255, 256, 257, 1024, 4096, 4097, 500_000)]
    with searcher(options={"MultiPV": lines}) as engine:
        first = [outcome(engine, *request) for request in requests]
        again = [outcome(engine, *request) for request in reversed(requests)]
    assert first == again[::-1]


@pytest.mark.parametrize(("threads", "lines"), [(1, 1), (1, 3), (2, 1), (2, 7)])
def test_an_unfinished_search_claims_only_what_is_true(threads, lines):
    rng = random.Random(6)
    forms = set()
    with searcher(options={"Threads": threads, "MultiPV": lines}) as engine:
        for case in middle_cases():
            whole = fresh_search(engine, case.moves).info.nodes
            for _ in range(4):
                search = fresh_search(engine, case.moves, f"nodes {rng.randint(1, whole)}")
                check_claims(case, search)
                forms |= {info.score for info in search.ranking if not is_exact(info)}
    assert forms > {WON, LOST}


def test_even_a_short_search_looks_ahead():
    with searcher() as engine:
        # Any other move lets the first player make a row of three with both ends open.
        search = engine.go("334", "nodes 1000")
        assert search.info.depth >= 3 and search.move in ("2", "5")
        depths = [fresh_search(engine, "", f"nodes {n}").info.depth for n in (10, 1000, 300_000)]
    assert depths[0] < depths[1] < depths[2]


@pytest.mark.parametrize(
    ("limits", "milliseconds"),
    [
        ("movetime 200", 200),
        ("wtime 300 btime 600000 winc 1 binc 1", 300),
        ("wtime 300 btime 300 winc 60000 binc 60000", 300),
        ("wtime 300 btime 300 movestogo 1", 300),
        ("wtime 300 btime 300 movetime 60000", 300),
        ("wtime 600000 btime 600000 movetime 200", 200),
        ("btime 600000", 1000),
        ("depth 42 movetime 200", 200),
    ],
)
@pytest.mark.parametrize("threads", [1, 2])
def test_the_clock_is_not_overrun(limits, milliseconds, threads):
    with searcher(options={**ENDLESS, "Threads": threads, "Move Overhead": 100}) as engine:
        # A busy machine can delay any one answer, but a wrong budget delays them all.
        assert any(engine.go("", limits).info.time < milliseconds for _ in range(10))


@pytest.mark.parametrize("limit", ["depth 1", "mate 1"])
@pytest.mark.parametrize("seed", [0, 1])
def test_a_shallow_search_does_not_lengthen_a_book_line(limit, seed):
    with Engine(dialect="uci", options={"Seed": seed}) as engine:
        info = engine.go("1177", limit).info
    assert is_exact(info)
    assert info.nodes < 2000


def test_the_clock_goes_to_moves_that_are_in_doubt():
    def milliseconds(moves):
        return fresh_search(engine, moves, "wtime 600 btime 600").info.time

    usual = 600 // (77 // 6 + 2)
    rng = random.Random(9)
    with searcher(options={**Geometry(9, 9).options, "Move Overhead": 0}) as engine:
        assert any(milliseconds("51515") < usual / 3 for _ in range(20))
        openings = ["".join(rng.sample("123456789", 4)) for _ in range(30)]
        assert any(milliseconds(moves) < usual for moves in openings)
        assert any(milliseconds(moves) > 1.2 * usual for moves in openings)

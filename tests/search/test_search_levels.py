"""Levels and seeds."""

import random

import pytest
from searching import (
    careful_game,
    check_claims,
    check_solved,
    is_exact,
    late_cases,
    middle_cases,
    searcher,
    threats,
    winning_moves,
)

from support.engine_client import Engine
from support.reference import Position, random_game


def play(first, second, opening=""):
    """The moves and the end of a game between two engines."""
    moves, position = opening, Position.after(opening)
    while not position.over:
        move = (first, second)[len(moves) % 2].go(moves).move
        moves, position = moves + move, position.play(int(move))
    return moves, position


@pytest.mark.parametrize("level", range(1, 10))
def test_every_level_takes_a_win_and_blocks_a_threat(level):
    rng = random.Random(level)
    met = {"win": 0, "block": 0}
    with searcher(options={"Level": level, "Seed": level % 2 * level}) as engine:
        while min(met.values()) < 20:
            moves = random_game(rng, rng.randint(6, 36))
            position = Position.after(moves)
            wins, blocks = winning_moves(position, position.side), threats(position)
            if wins or blocks:
                met["win" if wins else "block"] += 1
                assert int(engine.go(moves).move) in (wins or blocks), moves


@pytest.mark.parametrize("level", [1, 4, 7])
def test_a_weak_level_claims_only_what_is_true(level):
    with searcher(options={"Level": level, "Seed": 5, "MultiPV": 3}) as engine:
        for case in late_cases() + middle_cases():
            check_claims(case, engine.go(case.moves))


def test_weak_levels_look_less_far_and_use_no_book():
    depths = []
    with Engine(dialect="uci") as engine:
        for level in range(1, 10):
            engine.send(f"setoption name Level value {level}")
            info = engine.go().info
            assert not is_exact(info)
            depths.append(info.depth)
        assert engine.go("", "depth 2").info.depth == 2
        assert engine.go("", "nodes 100").info.nodes == 100
    assert depths == sorted(depths) and depths[0] == 1 and depths[-1] >= 8


@pytest.mark.parametrize("level", [7, 8, 9])
def test_the_upper_levels_open_in_the_centre(level):
    with searcher(options={"Level": level}) as engine:
        for seed in range(1, 21):
            engine.send(f"setoption name Seed value {seed}")
            assert engine.go().move == "4", seed


@pytest.mark.parametrize(("lower", "higher"), [(1, 4), (4, 7)])
def test_a_higher_level_wins_most_games(lower, higher):
    rng = random.Random(lower)
    wins = 0
    with searcher(options={"Level": lower}) as weak, searcher(options={"Level": higher}) as strong:
        for opening in (careful_game(rng, 2) for _ in range(10)):
            wins += play(strong, weak, opening)[1].winner == "r"
            wins += play(weak, strong, opening)[1].winner == "y"
    assert wins >= 14


@pytest.mark.parametrize("level", [1, 6])
def test_a_seed_varies_a_game_and_repeats_it(level):
    def games(seeds):
        with searcher(options={"Level": level}) as engine:
            for seed in seeds:
                engine.send(f"setoption name Seed value {seed}")
                yield play(engine, engine)[0]

    seeds = [0, 1, 2, 3, 4, 2**31 - 1]
    first = list(games(seeds))
    assert len(set(first)) == len(seeds)
    assert list(games(reversed(seeds))) == first[::-1]


@pytest.mark.parametrize("lines", [1, 3])
def test_a_seed_reaches_every_best_move_and_no_other(lines):
    ties = 0
    with searcher(options={"MultiPV": lines}) as engine:
        for case in late_cases()[::3] + middle_cases()[::3]:
            best = {move for move, score in case.scores.items() if score == case.score}
            played = set()
            for seed in range(1, 41 if len(best) > 1 else 3):
                engine.send(f"setoption name Seed value {seed}")
                search = engine.go(case.moves)
                check_solved(case, search, lines)
                played.add(search.move)
            assert played == best, case
            ties += len(best) > 1
    assert ties >= 5


def test_a_seed_does_not_vary_the_block_of_a_lost_game():
    with searcher() as engine:
        for seed in range(1, 20):
            engine.send(f"setoption name Seed value {seed}")
            assert engine.go("44536").move == "7"


def test_a_seed_varies_estimates_at_full_strength():
    with searcher() as engine:
        variations = set()
        for seed in range(1, 9):
            engine.send(f"setoption name Seed value {seed}")
            variations.add(tuple(engine.go("44", "nodes 5000").info.pv))
    assert len(variations) > 1

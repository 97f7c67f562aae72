"""`solve --best` and `solve --estimate`."""

import json
import random

import pytest

from support.engine_client import Engine, run_engine, solve
from support.reference import Position, random_game

GAMES = [random_game(random.Random(plies), plies) for plies in range(1, 40)]


def answers(games, *flags):
    result = run_engine("solve", "--format", "jsonl", *flags, stdin="\n".join(games))
    assert (result.returncode, result.stderr) == (0, "")
    return [[*json.loads(line).values()][1] for line in result.stdout.splitlines()]


@pytest.mark.parametrize("level", [1, 4, 10])
@pytest.mark.parametrize("threads", [1, 3])
def test_the_moves_are_those_of_go_in_a_new_game(level, threads):
    expected = []
    with Engine(options={"Level": level, "Seed": 7}) as engine:
        for moves in GAMES:
            engine.ask("ucinewgame")
            expected.append(int(engine.go(moves, "nodes 2000").move))
    flags = "--level", level, "--seed", 7, "--nodes", 2000, "--threads", threads
    assert answers(GAMES, "--best", *flags) == expected


def test_each_position_can_have_a_seed_of_its_own():
    assert len(set(answers(["44"] * 100, "--best", "--level", 1, "--vary"))) > 2


def test_an_estimate_is_round_only_if_it_is_proven():
    results = [((score > 0) - (score < 0) + 1) / 2 for score in solve(GAMES)]
    assert answers(GAMES, "--estimate", "--nodes", 10**9) == results
    guesses = answers(GAMES, "--estimate", "--nodes", 1, "--no-book")
    unproven = [guess for guess, result in zip(guesses, results, strict=True) if guess != result]
    assert len(unproven) > 10 and all(0 < guess < 1 and guess != 0.5 for guess in unproven)


def test_the_swap_rule():
    assert answers(["4", "1", "4 swap", "startpos"], "--best", "--swap", 1)[0] == "swap"
    assert answers(["4", "1", "4 swap", "startpos"], "--estimate", "--swap", 1) == [1, 1, 0, 0.5]


def test_a_finished_game_has_no_move():
    result = run_engine("solve", "--best", "--zero-based", stdin="3232323\n303031\n")
    assert result.stdout == "3232323 error\n303031 3\n"
    assert (result.returncode, result.stderr) == (1, "stdin:1: the game is over\n")


@pytest.mark.parametrize("form", ["text", "csv", "jsonl"])
@pytest.mark.parametrize("kind", ["--best", "--estimate"])
def test_the_output_reads_back(kind, form):
    games = ["1", "4", "44", "4 4 5", "121212"]
    printed = run_engine("solve", kind, "--format", form, stdin="\n".join(games)).stdout
    lines = run_engine("solve", "--fen", stdin=printed).stdout.splitlines()
    expected = [Position.after(game.replace(" ", "")).fen() for game in games]
    assert [line.rpartition(" ")[0] for line in lines] == expected


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--best --estimate", "not both"),
        ("--best -a", "only for exact scores"),
        ("--estimate --level 3", "only for --best"),
        ("--movetime 5", "only for --best and --estimate"),
        ("--best --seed 1 --vary", "not both"),
    ],
)
def test_wrong_usage(flags, cause):
    result = run_engine("solve", *flags.split())
    assert result.returncode == 2 and cause in result.stderr

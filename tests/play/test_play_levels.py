"""Levels, seeds and variety."""

import re

import pytest
from playing import MockEngine, boards, play, resume_arguments

LISTS_OPTIONS = r"printf 'option name %s type spin\n' Level Seed MultiPV; echo uciok"
SWEEP = "4352617" * 4


def replies(*arguments, typed=SWEEP):
    done = play("--colour", "red", *arguments, typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return "".join(re.findall(r"played column (.)", done.stdout))


@pytest.mark.parametrize("level", ["3", "10"])
def test_a_seed_repeats_the_game_whatever_else_is_asked(level):
    arguments = ["--level", level, "--seed", "5", "--movetime", "2", "--moves", "44"]
    moves = replies(*arguments)
    assert len(moves) > 1
    assert replies(*arguments, typed=[w for move in SWEEP for w in ["hint", move]]) == moves
    assert replies(*arguments, typed=["4", "undo", *SWEEP]) == moves[:2] + moves[1:]


def test_games_vary_without_a_seed_and_between_seeds():
    assert len({replies("--level", "3") for _ in range(12)}) > 1
    assert len({replies("--level", "3", "--seed", str(seed)) for seed in range(1, 7)}) > 1


def test_perfect_play_varies_among_equally_good_moves():
    # Columns A and E both win at once.
    arguments = ["--moves", "223344"]
    assert {replies(*arguments, typed="") for _ in range(24)} == {"A", "E"}


def test_a_seed_limits_nodes_and_advice_has_no_level(tmp_path):
    engine = MockEngine(tmp_path / "engine", "4", uci=LISTS_OPTIONS)
    arguments = ["--colour", "red", "--level", "2", "--seed", "9", "--movetime", "3"]
    done = play("--engine", engine.path, *arguments, typed=["hint"])
    assert [line for line in engine.lines() if re.match("uci$|set|go", line)] == [
        *["uci", "setoption name Level value 2", "setoption name Seed value 9", "go nodes 15000"],
        *["uci", "setoption name MultiPV value 1", "go movetime 3"],
    ]
    assert "You are red (X), against level 2 of 10." in done.stdout
    assert " ".join(resume_arguments(done.stdout)).endswith("--level 2 --seed 9 --moves 4")


@pytest.mark.parametrize(
    "colour, level, advice", [("red", "2", True), ("red", "1", False), ("black", "9", False)]
)
def test_only_a_loss_above_level_1_mentions_the_level(colour, level, advice):
    output = play("--colour", colour, "--level", level, "--moves", "434343", typed="4").stdout
    assert "Player O won." in output
    assert ("easier game, try: fourfold --level 1\n" in output) == advice


def test_a_level_needs_an_engine_that_has_levels(tmp_path):
    done = play("--engine", MockEngine(tmp_path / "engine").path, "--level", "3")
    assert (done.returncode, boards(done.stdout)) == (1, [])
    assert "the engine has no option Level" in done.stderr

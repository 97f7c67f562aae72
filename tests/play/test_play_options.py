"""The command line, and how the engine is found."""

import re
import shlex
import shutil

import pytest
from playing import MockEngine, play

from support.paths import GAME


def test_version():
    done = play("--version")
    assert done.returncode == 0
    assert re.fullmatch(r"fourfold \d+\.\d+\n", done.stdout)


def test_the_help_fits_the_screen_and_its_examples_run():
    done = play("--help")
    assert done.returncode == 0
    assert max(map(len, done.stdout.splitlines())) < 80
    examples = re.findall(r"^  fourfold (.*)", done.stdout, re.MULTILINE)
    assert examples
    for example in examples:
        game = play(*shlex.split(example), "--movetime", "1")
        assert game.returncode == 0, game.stderr
        assert re.search("your move|Accuracy", game.stdout)


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["--colour", "green"], "--colour must be black or red, not 'green'"),
        (["--first="], "--first must be O or X, not ''"),
        (["--style", "\x1b[2J"], "--style must be classic or grid, not '?[2J'"),
        (["--movetime", "0"], "--movetime must be a whole number from 1"),
        (["--movetime", "1s"], "not '1s'"),
        (["--level", "11"], "--level must be a whole number from 1 to 10"),
        (["--seed", "-1"], "--seed must be a whole number from 0 to 2147483647"),
        (["--review"], "--review needs a game"),
        (["--moves", "4", "--load", "game.pgn"], "not both"),
        (["--moves"], "--moves needs a value"),
        (["--two"], "unknown option '--two'"),
        (["4453"], "unknown option '4453'"),
        (["--two-players=no"], "--two-players takes no value"),
        (["--two-players", "--colour", "red"], "--first picks who starts"),
        (["--engine-arg=x"] * 65, "at most 64 arguments"),
    ],
)
def test_wrong_usage(arguments, cause):
    done = play(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


@pytest.mark.parametrize(
    "moves, cause",
    [
        ("448", "move 3: column 8 is out of range"),
        ("1. d1 d3", "move 2: a disc in column d lands on d2, not d3"),
        ("[3, 0]", "move 2: column 0 is out of range (1 to 7, or a to g); if columns count from 0"),
        ("1111111", "move 7: column 1 is full"),
        ("43434341", "move 8: the game is already over"),
    ],
)
def test_an_impossible_game_is_refused(moves, cause):
    done = play("--moves", moves)
    assert (done.returncode, done.stdout) == (1, "")
    assert f"--moves: {cause}" in done.stderr


def test_the_engine_is_looked_for_beside_the_game_and_then_on_the_path(tmp_path):
    home, elsewhere = tmp_path / "home", tmp_path / "elsewhere"
    home.mkdir()
    elsewhere.mkdir()
    game = shutil.copy(GAME, home)

    def start(*arguments):
        return play(*arguments, program=game, env={"PATH": str(elsewhere)})

    missing = start("--colour", "red")
    assert missing.returncode == 1
    assert "cannot start 'fourfold-engine': not found" in missing.stderr
    assert start("--two-players").returncode == 0
    MockEngine(elsewhere / "fourfold-engine", "1")
    assert "played column A" in start("--colour", "red").stdout
    MockEngine(home / "fourfold-engine", "2")
    assert "played column B" in start("--colour", "red").stdout


def test_the_engine_and_its_arguments_are_never_split(tmp_path):
    engine = MockEngine(tmp_path / "my engine; $HOME", "4")
    arguments = ["--engine-arg", "--help", "--engine", engine.path, "--engine-arg=a b=*"]
    assert "played column D" in play("--colour", "red", *arguments).stdout
    assert engine.lines("arguments") == ["--help", "a b=*"]

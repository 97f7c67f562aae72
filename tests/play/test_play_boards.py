"""Other boards and other lengths of the winning line."""

import random
import re
from pathlib import Path

import pytest
from playing import MockEngine, play, resume_arguments

from support.pgn_referee import read_games
from support.reference import Geometry, Position

pytestmark = pytest.mark.usefixtures("empty_folder")

GEOMETRIES = [Geometry(3, 3, 3), Geometry(9, 7, 5), Geometry(16, 7, 4), Geometry(7, 16, 8)]


def last_board(output):
    return [part for part in output.split("\n\n") if re.match(r"\n?( +A B|\|)", part)][-1].strip(
        "\n"
    )


@pytest.mark.parametrize(
    "style, size, moves, end",
    [
        ("classic", "3x10", "31", " 2 - - -\n 1 O - X"),
        ("classic", "10x3", "10 9", "1 - - - - - - - - O X"),
        ("grid", "3x3", "31", "| O |   | X |\n|-----------|\n| 1 | 2 | 3 |"),
        (
            "grid",
            "11x3",
            "ka",
            f"| X |\n|{'-' * 43}|\n| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10| 11|",
        ),
    ],
)
def test_both_styles_keep_their_columns_straight(style, size, moves, end):
    board = last_board(
        play("--two-players", "--style", style, "--size", size, "--moves", moves).stdout
    )
    assert board.endswith(end)
    assert len(set(map(len, board.splitlines()))) == 1


@pytest.mark.parametrize("style", ["classic", "grid"])
@pytest.mark.parametrize("geometry", GEOMETRIES, ids=str)
def test_a_game_comes_back_from_every_record_of_it(geometry, style):
    rng, positions, moves = random.Random(1), [Position(geometry=geometry)], []
    while not positions[-1].over:
        moves.append(rng.choice(positions[-1].moves()))
        positions.append(positions[-1].play(moves[-1]))
    arguments = ["--two-players", "--style", style, *geometry.flags]
    output = play(*arguments, typed=[*moves, "undo", "save game.pgn"]).stdout
    ending = {"r": "Player X won.", "y": "Player O won.", None: "The game is tied."}
    assert ending[positions[-1].winner] in output

    board = last_board(output)
    Path("diagram").write_text(board)
    rows = reversed(range(geometry.height))
    cells = [
        [None, "r", "y"].index(positions[-2].disc(x, y))
        for y in rows
        for x in range(geometry.width)
    ]
    for source in (
        ["--load", "game.pgn"],
        [*resume_arguments(output), "--style", style],
        [*arguments, "--load", "diagram", "--first", "X"],
        [*arguments, "--moves", str(moves[:-1])],
        [*arguments, "--moves", str(cells)],
        [*arguments, "--moves", positions[-2].fen()],
    ):
        assert last_board(play(*source).stdout) == board, source


@pytest.mark.parametrize("geometry", GEOMETRIES, ids=str)
def test_the_computer_plays_and_advises(geometry):
    rng = random.Random(2)
    moves = [rng.randint(1, geometry.width) for _ in range(400)]
    arguments = ["--colour", "black", "--seed", "1", "--movetime", "2"]
    output = play(*arguments, *geometry.flags, typed=["hint", "scores", *moves]).stdout
    assert output.endswith("Thanks for playing!\n") and "Sorry" not in output
    assert "Player O won." not in output
    assert re.search(r"Column . (is|looks) best", output)
    assert re.search(rf"^( +[WDL][\d?]*){{{geometry.width}}}$", output, re.MULTILINE)


def test_a_long_game_is_reviewed_on_its_own_board():
    geometry, rng = Geometry(16, 7, 8), random.Random(3)
    position, moves = Position(geometry=geometry), []
    while not position.over:
        moves.append(rng.choice(position.moves()))
        position = position.play(moves[-1])
    play("--two-players", *geometry.flags, typed=[*moves, "save game.pgn"])
    assert read_games(Path("game.pgn"))[0].positions[-1] == position
    done = play("--review", "--load", "game.pgn", "--movetime", "1")
    assert done.returncode == 0 and max(map(len, done.stdout.splitlines())) < 80
    rows = re.findall(r"^(?:. wins|  draw)  (.*)", done.stdout, re.MULTILINE)
    assert len(rows) == 6 and len("".join(rows).replace(".", "")) == len(moves) + 1


def test_advice_follows_a_loaded_game_to_its_board():
    play("--two-players", "--size", "10x4", "--connect", "3", typed=[*"hhia", "save a.pgn"])
    output = play("--two-players", "--moves", "121212", typed=["hint", "load a.pgn", "hint"]).stdout
    assert re.findall(r"Column (\d+) is best.* wins in 1\.", output) in (["1", "7"], ["1", "10"])


def test_a_list_that_is_both_a_game_and_a_board_is_refused():
    both = str([0, 0, 0, 1, 2, 1, 2, 1, 2])
    done = play("--size", "3x3", "--zero-based", "--moves", both)
    assert done.returncode == 1 and "both a game and a board" in done.stderr


def test_another_board_needs_an_engine_that_knows_it(tmp_path):
    done = play("--engine", MockEngine(tmp_path / "engine").path, "--size", "7x7")
    assert done.returncode == 1 and "the engine has no option Height" in done.stderr


@pytest.mark.parametrize(
    "flag, limit",
    [
        ("--size=2x6", "from 3 to 16"),
        ("--size=16x8", "at most 128"),
        ("--connect=9", "from 3 to 8"),
    ],
)
def test_a_board_out_of_range_is_refused_with_the_limit(flag, limit):
    done = play(flag)
    assert done.returncode == 2 and limit in done.stderr

"""The settings of the board, and notation on boards of other sizes."""

import itertools
import json
import random

import pytest

from support.engine_client import ERROR, Engine, run_engine, run_script, solve
from support.reference import Geometry, Position

WIDE = Geometry(12, 4, 4)
WIDE_WIN = "10 10 11 11 12 12"  # column 9 wins at once


def settings(**options):
    return [f"setoption name {name} value {value}" for name, value in options.items()]


@pytest.mark.parametrize("order", itertools.permutations(["Width", "Height", "Connect"]))
def test_the_options_work_in_any_order(order):
    wanted = Geometry(16, 3, 3).options
    lines = run_script(
        *settings(Height=16),
        *settings(**{name: wanted[name] for name in order}),
        "position startpos moves 16 1 15 1 14",
        "query result",
    )
    assert lines == ["response p1win"]


@pytest.mark.parametrize(
    ("name", "value", "limits"),
    [
        ("Width", 2, "3 to 16"),
        ("Width", 17, "3 to 16"),
        ("Height", 2, "3 to 16"),
        ("Height", 17, "3 to 16"),
        ("Connect", 2, "3 to 8"),
        ("Connect", 9, "3 to 8"),
        ("Level", 0, "1 to 10"),
        ("Level", 11, "1 to 10"),
        ("Seed", -1, "0 to 2147483647"),
    ],
)
def test_a_value_out_of_range_changes_nothing(name, value, limits):
    lines = run_script("position startpos moves 4", *settings(**{name: value}), "d")
    assert lines[0] == f"{ERROR}{name} must be a whole number from {limits}, not '{value}'"
    assert lines[-1] == "Fen: 7/7/7/7/7/3r3 y"


@pytest.mark.parametrize("name", ["Width", "Height", "Connect"])
def test_an_option_clears_the_position(name):
    lines = run_script("position startpos moves 4", *settings(**{name: 5}), "go", "query gameover")
    assert "the board has changed" in lines[0]
    assert lines[1:] == ["bestmove 0000", "response true"]


def test_position_checks_the_combination():
    lines = run_script(*settings(Width=16, Height=8), "position startpos", "go depth 1")
    assert "16x8" in lines[0] and "at most 128" in lines[0]
    assert lines[-1] == "bestmove 0000"


@pytest.mark.parametrize(
    ("flag", "value", "limit"),
    [
        *(("--size", size, "from 3 to 16") for size in ["2x6", "7x17", "7", "7x", "x6", "7x6x4"]),
        ("--size", "4294967303x6", "from 3 to 16"),
        ("--size", "16x8", "at most 128"),
        ("--connect", "2", "from 3 to 8"),
        ("--connect", "9", "from 3 to 8"),
    ],
)
def test_solve_refuses_a_board_with_the_limit(flag, value, limit):
    result = run_engine("solve", flag, value, stdin="4\n")
    assert (result.returncode, result.stdout) == (2, "")
    assert limit in result.stderr


@pytest.mark.parametrize(
    "board", [Geometry(3, 3, 3), WIDE, Geometry(16, 7, 8), Geometry(7, 16, 5)], ids=str
)
def test_random_games_follow_the_reference(board):
    rng = random.Random(9)
    with Engine(options=board.options) as engine:
        for _ in range(4):
            position = Position(geometry=board)
            engine.send("position startpos")
            while not position.over:
                assert engine.ask("query gameover") == ["response false"]
                move = rng.choice(position.moves())
                position = position.play(move)
                assert engine.ask(f"moves {move}", "d")[-1] == f"Fen: {position.fen()}"
            result = {"r": "p1win", "y": "p2win", None: "draw"}[position.winner]
            replies = engine.ask("query result", f"position fen {position.fen()}", "query result")
            assert replies == [f"response {result}"] * 2


def test_a_wide_board_reads_every_notation():
    forms = [WIDE_WIN, "10,10,11,11,12,12", "jjkkll", "J J 11 k 12 l", "12/12/9yyy/9rrr r"]
    result = run_engine("solve", *WIDE.flags, stdin="\n".join(forms))
    assert result.stdout.splitlines() == [f"{form} 21" for form in ["jjkkll", *forms[1:]]]


@pytest.mark.parametrize(("moves", "suggests"), [("4453", True), ("13", True), ("0", False)])
def test_a_run_of_digits_is_one_column_on_a_wide_board(moves, suggests):
    result = run_engine("solve", *WIDE.flags, stdin=moves)
    assert (result.returncode, result.stdout) == (1, f"{moves} error\n")
    assert f"column {moves} is out of range (1 to 12" in result.stderr
    assert ("spaces or commas" in result.stderr) == suggests


def test_nine_columns_are_still_packed():
    assert solve(["998877"], "--size", "9x4") == [15]


@pytest.mark.parametrize(("notation", "move"), [("digits", "12"), ("letters", "l")])
def test_a_wide_board_writes_its_moves(notation, move):
    with Engine(options={**WIDE.options, "Notation": notation}) as engine:
        assert engine.go("9 8 10 9 11 9").move == move


def test_solve_scores_every_column_of_the_board():
    result = run_engine("solve", "-a", "--format", "jsonl", "--size", "4X3", stdin="111\n")
    assert json.loads(result.stdout)["scores"] == [-1000, 0, 0, 0]


def test_perft_on_a_small_board():
    def count(position, depth):
        children = map(position.play, position.moves())
        return sum(count(child, depth - 1) for child in children) if depth else 1

    board = Geometry(4, 3, 3)
    lines = run_script(*settings(**board.options), "position startpos", "go perft 7")
    assert lines[-1] == f"nodes {count(Position(geometry=board), 7)}"

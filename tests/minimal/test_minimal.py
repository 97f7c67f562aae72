"""The smallest frontend, played through pipes."""

import re
import subprocess

import pytest

from support.engine_client import TIMEOUT
from support.paths import BUILD, ENGINE
from support.reference import Position

DRAWN = "131131311365222666722424776673737445544555"
BOARD = re.compile(r"((?:[.BR](?: [.BR]){6}\n){6})1 2 3 4 5 6 7\n")


def play(typed, engine=ENGINE, status=0):
    command = [BUILD / "fourfold-minimal", engine]
    result = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=TIMEOUT)
    assert result.returncode == status, result.stderr
    return result


@pytest.fixture
def script(tmp_path, monkeypatch):
    def write(text):
        (tmp_path / "engine").write_text(f"#!/bin/sh\n{text}\n")
        (tmp_path / "engine").chmod(0o755)
        return tmp_path / "engine"

    monkeypatch.chdir(tmp_path)
    return write


def playing(moves):
    """The real engine, which may choose only the next of these moves."""
    return f"""set -- {" ".join(moves)}
    while read -r line; do case $line in
        go*) echo "go depth 1 searchmoves $1"; shift;; *) echo "$line";;
    esac; done | '{ENGINE}'"""


def boards_of(moves):
    letters = {None: ".", "r": "B", "y": "R"}
    positions = [Position.after(moves[:ply]) for ply in range(len(moves) + 1)]
    return [
        "".join(" ".join(letters[p.disc(x, y)] for x in range(7)) + "\n" for y in range(5, -1, -1))
        for p in positions
    ]


@pytest.mark.parametrize(
    ("colour", "moves", "ending"),
    [
        ("black", "4343434", "Black wins."),
        (" R\r", "14141424", "Red wins."),
        ("b", DRAWN, "A draw."),
    ],
)
def test_a_game_shows_every_board_and_its_result(script, colour, moves, ending):
    side = "R" in colour
    output = play(
        "\n".join([colour, *moves[side::2]]), script(playing(moves[1 - side :: 2]))
    ).stdout
    assert BOARD.findall(output) == boards_of(moves) and output.endswith(ending + "\n")


def test_the_engine_itself_wins_as_black():
    output = play("red\n" + "1\n2\n3\n5\n6\n7\n" * 7).stdout
    assert "The engine plays 4." in output and output.endswith("Black wins.\n")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1", "column 1 is full"),
        ("0", "column 0 is out of range"),
        ("8", "column 8 is out of range"),
        *((text, "a move is one column") for text in ["", "44", "4 4", "x", "4\rquit"]),
        pytest.param("4" * 5000, "a move is one column", id="long"),
    ],
)
def test_a_bad_move_is_refused_with_its_cause_and_costs_no_turn(script, typed, cause):
    output = play(f"green\nblack\n1\n1\n1\n{typed}\nD\nquit\n5\n", script(playing("1112"))).stdout
    [refusal] = re.findall("Refused: .*", output)
    assert cause in refusal and "Type black or red." in output
    assert BOARD.findall(output) == boards_of("11111142")


@pytest.mark.parametrize("fatal", ["go*", "*moves?4", "d"])
def test_an_engine_that_dies_is_replaced_and_the_game_goes_on(script, fatal):
    engine = script(f"""[ -e died ] && exec '{ENGINE}'
    touch died
    while read -r line; do case $line in {fatal}) break;; *) echo "$line";; esac; done | '{ENGINE}'
    kill -9 $$""")
    result = play("black\n4\n", engine)
    assert result.stderr == "The engine has died. Starting it again.\n"
    assert BOARD.findall(result.stdout)[:2] == boards_of("4") and "engine plays" in result.stdout


def test_an_engine_that_keeps_dying_leaves_the_moves(script):
    engine = script(f"""while read -r line; do case $line in go*) break;; esac; echo "$line"; done |
    '{ENGINE}'""")
    assert "keeps dying. The moves so far: 4\n" in play("black\n4\n", engine, status=1).stderr


def test_a_missing_engine_is_named():
    assert "/nowhere: No such file" in play("black\n", "/nowhere", status=1).stderr


def test_an_illegal_move_of_the_engine_ends_the_game(script):
    assert "out of range" in play("red\n", script(playing("9")), status=1).stdout

"""The rules, moves and FEN, as seen through the protocol."""

import random

import pytest

from support.engine_client import ERROR, Engine
from support.reference import Position

QUERIES = "query p1turn", "query gameover", "query result"
FEN_AFTER_4453 = "7/7/7/7/3y3/2yrr2 r"


@pytest.fixture(scope="module")
def engine():
    with Engine() as engine:
        yield engine


def fen_after(engine, *commands):
    return engine.ask(*commands, "d")[-1].removeprefix("Fen: ")


@pytest.mark.parametrize(
    ("moves", "result"),
    [
        pytest.param("211131416572345677654327654322345677654321", "p2win", id="last disc"),
        pytest.param("131131311365222666722424776673737445544555", "draw", id="full board"),
        pytest.param("4343434", "p1win", id="vertical"),
        pytest.param("45566767717", "p1win", id="diagonal up to the last column"),
        pytest.param("76655454414", "p1win", id="diagonal down to the last column"),
        pytest.param("112244553", "p1win", id="five in a row"),
        pytest.param("66771122", "none", id="no line round the edge"),
    ],
)
def test_result(engine, moves, result):
    assert engine.ask(f"position startpos moves {moves}", "query result") == [f"response {result}"]


def test_random_games_agree_with_the_reference_by_moves_and_by_fen(engine):
    rng = random.Random(1)
    for _ in range(40):
        position = Position()
        engine.send("position startpos")
        while not position.over:
            move = rng.choice(position.moves())
            position = position.play(move)
            result = {"r": "p1win", "y": "p2win", None: "draw" if position.over else "none"}
            answers = position.side == "r", position.over, result[position.winner]
            expected = [f"response {answer}".lower() for answer in answers]
            for command in f"moves {move}", f"position fen {position.fen()}":
                lines = engine.ask(command, *QUERIES, "d")
                assert (lines[:3], lines[-1]) == (expected, f"Fen: {position.fen()}")


@pytest.mark.parametrize(
    ("depth", "total"), list(enumerate([1, 7, 49, 343, 2401, 16807, 117649, 823536, 5673234]))
)
def test_perft(engine, depth, total):
    *moves, last = engine.ask("position startpos", f"go perft {depth}")
    assert last == f"nodes {total}"
    if depth:
        assert [line.split(": ")[0] for line in moves] == list("1234567")
        assert sum(int(line.split()[1]) for line in moves) == total


def test_deep_perft(engine):
    engine.send("position startpos", "go perft 9")
    assert engine.read_until("nodes")[-1] == "nodes 39394572"


def test_a_finished_game_has_no_moves(engine):
    assert engine.ask("position startpos moves 4343434", "go perft 2") == ["nodes 0"]


@pytest.mark.parametrize(
    "position",
    [
        "startpos moves 4 4 5 3",
        "startpos moves 4453",
        "startpos moves ddec",
        "startpos moves D d E c",
        "startpos moves 4,4, 5 ,3",
        "\tstartpos   moves\t44 53  \r",
        "fen startpos moves 4453",
        "fen startpos moves 4 4 moves 5 3",
        f"fen {FEN_AFTER_4453}",
        f"fen {FEN_AFTER_4453} 3",
        f"fen {FEN_AFTER_4453} 0 3 moves",
        f"fen {FEN_AFTER_4453.upper()}",
        "fen 7/7/7/7/7/3r3 y 1 moves 4 5 3",
    ],
)
def test_ways_to_write_a_position(engine, position):
    assert fen_after(engine, "position startpos", f"position {position}") == FEN_AFTER_4453


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("startpos moves 4 0", "move 2: column 0 is out of range"),
        ("startpos moves 8", "move 1: column 8 is out of range"),
        ("startpos moves 44h", "move 3: column h is out of range"),
        ("startpos moves -1", "move 1: column -1 is out of range"),
        ("startpos moves +4", "move 1: '+4' is not a column"),
        ("startpos moves 4 ?", "move 2: '?' is not a column"),
        ("startpos moves 4é", "move 2: 'é' is not a column"),
        ("startpos moves 4444444", "move 7: column 4 is full"),
        ("startpos moves 43434341", "move 8: the game is already over"),
        ("fen 7/7/7/7/3r3/7 y", "floating disc in column 4, row 2"),
        ("fen 7/7/7/7/7/rr5 y", "impossible disc counts"),
        ("fen 7/7/7/7/7/y6 r", "impossible disc counts"),
        ("fen 7/7/7/7/yyy4/rrrr2y r", "impossible disc counts"),
        ("fen 7/7/7/7/7/3r3 r", "wrong side to move"),
        ("fen 7/7/7/7/yyyy3/rrrr3 r", "two winners"),
        ("fen 7/7/7/7/7/7", "needs the side to move"),
        ("fen 7/7/7/7/7/7 w", "needs the side to move"),
        ("fen 7/7/7/7/7 r", "must have 6 rows"),
        ("fen 7/7/7/7/7/7/7 r", "must have 6 rows"),
        ("fen", "must have 6 rows"),
        ("fen 7/7/7/7/7/6 r", "not 7 cells wide"),
        ("fen 7/7/7/7/7/7r y", "not 7 cells wide"),
        ("fen 7/7/7/7/7/99999999999999999999 r", "not 7 cells wide"),
        ("fen 7/7/7/7/7/3x3 y", "something other than r, y and numbers"),
        ("fen 7/7/7/7/7/7 r please", "unexpected 'please'"),
        ("", "expected 'position startpos'"),
        ("4453", "expected 'position startpos'"),
        ("startpos 4 4", "expected 'position startpos'"),
    ],
)
def test_refused_position(engine, position, cause):
    error, over = engine.ask("position startpos", f"position {position}", "query gameover")
    assert error.startswith(ERROR) and cause in error
    assert over == "response true"

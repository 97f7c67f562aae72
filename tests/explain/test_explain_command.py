"""The command `explain`: its sentences, limits, errors and turn."""

import pytest
from explaining import explain

from support.engine_client import ERROR, Engine, run_script
from support.reference import Geometry, Position

ENDLESS = "explain move 4 nodes 1000000000000"  # on 9x7
LARGE = Geometry(9, 7, 4)
TO_LARGE = "setoption name Width value 9", "setoption name Height value 7", "position startpos"


@pytest.mark.parametrize(
    ("moves", "move", "answer"),
    [
        ("414142", 7, ["misses-win cells d4 text Column D would have won at once, on d4."]),
        (
            "445735",
            1,
            [
                "misses-win cells b1 f1 text Column B or column F would have won at once, on b1 "
                "or f1.",
                "fork cells b1 f1 text Column A leaves X with two threats, b1 and f1. O can block"
                " only one of them.",
            ],
        ),
        (
            "775545",
            6,
            ["wins cells d1 e1 f1 g1 text Column F wins: X has 4 in a row, from d1 to g1."],
        ),
        ("31224", 5, ["blocks cells e1 text Column E blocks e1, where X would have won."]),
        (
            "11372",
            6,
            [
                "misses-block cells d1 text X was threatening to win on d1, and column F does not"
                " stop that."
            ],
        ),
        (
            "37475",
            6,
            [
                "misses-block cells b1 text X was threatening to win on b1, among others. "
                "One disc can block only one threat.",
                "blocks cells f1 text Column F blocks f1, where X would have won.",
            ],
        ),
        (
            "41164652215",
            3,
            ["opens-cell cells c2 text Column C lets X play right on top of it, and win on c2."],
        ),
        (
            "1334",
            3,
            [
                "allows-fork cells b1 f1 pv 5 text After column C, O can play column E and make "
                "two threats, b1 and f1. X can block only one of them."
            ],
        ),
        (
            "632464357546",
            2,
            [
                "misses-fork cells e3 e4 pv 4 text Column D would have won by making two threats,"
                " e3 and e4. By blocking the lower one, O opens the upper one."
            ],
        ),
        (
            "46442426",
            2,
            [
                "forcing cells b4 c1 a1 e1 pv 2 3 1 5 text Column B starts a run of threats. O "
                "has to block b4 and a1 in turn, and then X wins on e1.",
                "misses-fork cells a1 e1 pv 3 text Column C would have won by making two threats,"
                " a1 and e1. O can block only one of them.",
            ],
        ),
        (
            "3745563",
            1,
            [
                "allows-forcing cells c3 c4 d2 f2 d3 d4 e3 f3 f4 pv 3 3 4 6 4 4 5 6 6 text After "
                "column A, X has a run of threats, starting in column C. O has to block c4, f2, "
                "d4 and f3 in turn, and then X wins on f4."
            ],
        ),
        (
            "3561133634",
            5,
            [
                "zugzwang cells d3 text After column E, X threatens d3. O will run out of other "
                "moves and have to play d2, right under it."
            ],
        ),
        (
            "13113131136522266672242477667373744554455",
            5,
            ["line text After column E, the game is a draw."],
        ),
    ],
)
def test_sentences(moves, move, answer):
    lines = run_script(f"position startpos moves {moves}", f"explain move {move} nodes 100000000")
    assert lines == [*(f"reason {line}" for line in answer), "explainok"]


@pytest.mark.parametrize(
    ("moves", "move", "answer"),
    [
        (
            "",
            3,
            "misses-key cells d1 pv 4 text Both sides want d1. X would have won by taking it. "
            "Now O can take it and hold a draw.",
        ),
        (
            "21",
            4,
            "opens-key cells d2 pv 4 text Column D opens d2, the one cell that O needs to force "
            "a win.",
        ),
    ],
)
def test_a_key_comes_before_the_line(moves, move, answer):
    key, line, _ = run_script(f"position startpos moves {moves}", f"explain move {move}")
    assert key == f"reason {answer}" and line.startswith("reason line ")


def test_without_a_move_the_best_is_explained_at_any_level():
    with Engine(options={"Level": 1, "Seed": 5, "MultiPV": 7}) as engine:
        (reason,) = explain(engine, Position.after("226744515337"), "nodes 100000000")
    assert reason.text.startswith("After column D, X can force a win in 8 more moves.")


@pytest.mark.parametrize("limit", ["nodes 0", "nodes 1", "movetime 0"])
def test_wins_in_one_and_forks_need_no_budget(limit):
    with Engine(book=False) as engine:
        for moves, move, kinds in [
            ("4141427", 1, ["misses-block"]),
            ("414142", 7, ["misses-win"]),
            ("445", 5, ["allows-fork"]),
            ("", 1, ["estimate"]),
        ]:
            reasons = explain(engine, Position.after(moves), f"move {move} {limit}")
            assert [reason.kind for reason in reasons] == kinds


def test_an_estimate_names_the_threats_and_the_default_limit_ends_it():
    with Engine(options=Geometry(16, 7, 5).options) as engine:
        position = Position.after([1, 2, 3, 4, 1, 9, 2, 16, 3, 12], Geometry(16, 7, 5))
        (reason,) = explain(engine, position, "move 4")
    assert (reason.kind, reason.cells) == ("estimate", [(5, 2)])
    assert reason.text.endswith("X threatens e2.")


def test_a_limit_in_nodes_repeats():
    script = *TO_LARGE, "moves 5 5 4", "explain nodes 5000"
    assert run_script(*script) == run_script(*script)


def test_names_and_notation():
    lines = run_script(
        "setoption name FirstName value Red %s",
        "setoption name secondname value Gül",
        "setoption name SecondName value " + "y" * 25,
        "setoption name Notation value letters",
        "position startpos moves 445",
        "explain move e",
    )
    assert lines[0] == ERROR + "a name must have 1 to 24 bytes"
    assert " pv c text After column E, Red %s can play" in lines[1] and ". Gül can" in lines[1]


@pytest.mark.parametrize(
    ("moves", "arguments", "cause"),
    [
        ("4343434", "", "the game is already over"),
        ("4343434", "move 1", "the game is already over"),
        ("444444", "move 4", "column 4 is full"),
        ("", "move 8", "column 8 is out of range"),
        ("", "move", "move needs a column"),
        ("", "movetime soon", "movetime must be a whole number"),
        ("9", "", "there is no position"),
        ("", "x" * 70000, "the line is longer"),
    ],
    ids=lambda text: text[:12],
)
def test_explainok_follows_an_error(moves, arguments, cause):
    *_, error, last = run_script(f"position startpos moves {moves}", f"explain {arguments}")
    assert error.startswith(ERROR + cause) and last == "explainok"


def test_it_waits_its_turn_and_leaves_the_position():
    lines = run_script("moves 414142", "go", "explain move 7", "query p1turn")
    assert [line.split()[0] for line in lines[-4:]] == [
        "bestmove",
        "reason",
        "explainok",
        "response",
    ]
    assert lines[-1] == "response true"


@pytest.mark.parametrize("command", ["stop", "quit"])
def test_it_answers_isready_and_can_be_stopped(command):
    with Engine(options=LARGE.options) as engine:
        engine.send("position startpos", ENDLESS, "isready")
        assert engine.read_line() == "readyok"
        engine.send(command)
        engine.process.stdin.close()
        assert engine.read_until("explainok")[0].startswith("reason estimate ")

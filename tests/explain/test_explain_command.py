"""The command `explain`: its sentences, limits, errors and turn."""

import re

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
        (
            "414142",
            7,
            [
                "reason misses-win cells d4 text Column D would have won at once, on d4 (the "
                "vertical line d1-d4).",
                "lines d1-d4",
            ],
        ),
        (
            "445735",
            1,
            [
                "reason misses-win cells b1 f1 text Column B or column F would have won at "
                "once, on b1 (the horizontal line b1-e1) or f1 (the horizontal line c1-f1).",
                "lines b1-e1 c1-f1",
                "reason fork cells b1 f1 text Column A leaves X with two threats, b1 (the "
                "horizontal line a1-d1) and f1 (the horizontal line c1-f1). O can block only "
                "one of them.",
                "lines a1-d1 c1-f1",
            ],
        ),
        (
            "775545",
            6,
            [
                "reason wins cells d1 e1 f1 g1 text Column F wins: X has 4 in a row, from d1 to"
                " g1.",
            ],
        ),
        (
            "31224",
            5,
            [
                "reason blocks cells e1 text Column E blocks e1 (the horizontal line b1-e1), "
                "where X would have won.",
                "lines b1-e1",
            ],
        ),
        (
            "11372",
            6,
            [
                "reason misses-block cells d1 text X was threatening to win on d1 (the "
                "horizontal line a1-d1), and column F does not stop that.",
                "lines a1-d1",
            ],
        ),
        (
            "37475",
            6,
            [
                "reason misses-block cells b1 text X was threatening to win on b1 (the "
                "horizontal line b1-e1), among others. One disc can block only one threat.",
                "lines b1-e1",
                "reason blocks cells f1 text Column F blocks f1 (the horizontal line c1-f1), "
                "where X would have won.",
                "lines c1-f1",
            ],
        ),
        (
            "41164652215",
            3,
            [
                "reason opens-cell cells c2 text Column C lets X play right on top of it, and "
                "win on c2 (the horizontal line a2-d2).",
                "lines a2-d2",
            ],
        ),
        (
            "1334",
            3,
            [
                "reason allows-fork cells b1 f1 pv 5 text After column C, O can play column E "
                "and make two threats, b1 (the horizontal line b1-e1) and f1 (the horizontal "
                "line c1-f1). X can block only one of them.",
                "lines b1-e1 c1-f1",
            ],
        ),
        (
            "632464357546",
            2,
            [
                "reason misses-fork cells e3 e4 pv 4 text Column D would have won by making two"
                " threats, e3 (the diagonal d4-g1) and e4 (the diagonal b1-e4). By blocking the"
                " lower one, O opens the upper one.",
                "lines d4-g1 b1-e4",
            ],
        ),
        (
            "46442426",
            2,
            [
                "reason forcing cells b4 c1 a1 e1 pv 2 3 1 5 text Column B starts a run of "
                "threats: O must block b4; after c1, O must block a1; then X wins on e1 (the "
                "horizontal line b1-e1).",
                "lines b1-e1",
                "reason misses-fork cells a1 e1 pv 3 text Column C would have won by making two"
                " threats, a1 (the horizontal line a1-d1) and e1 (the horizontal line b1-e1). O"
                " can block only one of them.",
                "lines a1-d1 b1-e1",
            ],
        ),
        (
            "3745563",
            1,
            [
                "reason allows-forcing cells c3 c4 d2 f2 d3 d4 e3 f3 f4 pv 3 3 4 6 4 4 5 6 6 "
                "text After column A, X has a run of threats: after c3, O must block c4; after "
                "d2, O must block f2; after d3, O must block d4; after e3, O must block f3; "
                "then X wins on f4 (the diagonal c1-f4).",
                "lines c1-f4",
            ],
        ),
        (
            "3561133634",
            5,
            [
                "reason builds-threat cells d3 text Column E gives X a threat on d3 (the diagonal"
                " c4-f1), which cannot be played yet. Row 3 is odd, which suits X.",
                "lines c4-f1",
                "reason zugzwang cells d3 text After column E, X wins by waiting with the threat "
                "on d3 (the diagonal c4-f1). Row 3 is odd, which suits X: as the board fills up, "
                "O runs out of other moves and has to play d2, right under it.",
                "lines c4-f1",
                "reason plan goal win pairs a5<a6 a3<a4 b5<b6 b3<b4 b1<b2 c5<c6 d2<d3 e5<e6 e3<e4"
                " f5<f6 f3<f4 g5<g6 g3<g4 g1<g2 text To keep safe while waiting, X can follow a "
                "plan. From now on, X answers every move in the same column.",
            ],
        ),
        (
            "13113131136522266672242477667373744554455",
            5,
            [
                "reason line text After column E, the game is a draw.",
            ],
        ),
        (
            "42455733676776563",
            6,
            [
                "reason threatens cells f6 text Column F threatens to win on f6 (the vertical "
                "line f3-f6), so X has to block it. (Row 6 is even, which suits O, but rows count"
                " only if a threat has to wait.)",
                "lines f3-f6",
                "reason line pv … text After column F, O can force a win in 10 more moves, for "
                "which there is no short reason. O should aim at a threat on an even row: as the "
                "board fills up, X is the one who has to play under such a cell.",
            ],
        ),
        (
            "43433457523",
            5,
            [
                "reason spoils-threat cells e4 text O had a threat on e4 (the diagonal b1-e4), "
                "and X could not play under it. Column E goes right under it, so X blocks it. "
                "Leave the cell under your own threat to your opponent. Row 4 is even, which "
                "suits O, and such a threat can win by waiting.",
                "lines b1-e4",
                "reason line cells d5 pv … text After column E, X can force a win in 10 more "
                "moves, for which there is no short reason. Best play leads to two threats at "
                "once for X, who then wins on d5 (the diagonal a2-d5). Column C would have won "
                "for O. It leaves O's threat standing.",
                "lines a2-d5",
            ],
        ),
        (
            "2243444752",
            1,
            [
                "reason misses-key cells b4 pv 2 text Column A lets O take b4, which keeps X from"
                " making a threat on c3 (the diagonal b4-e1). X would have won by taking b4 "
                "first. Prefer cells that lie on many winning lines: b4 is on 5 that X could "
                "still complete, and a1 on only 1.",
                "lines b4-e1",
                "reason plan cells c4 e6 pv 2 2 4 1 2 goal win side second pairs a5<a6 a3<a4 "
                "c5<c6 c3<c4 e5<e6 e3<e4 f5<f6 f3<f4 f1<f2 g5<g6 g3<g4 c2~d6 e2~g2 text After "
                "column A, O can force a win, and aims at the diagonal b3-e6, by waiting for c4 "
                "and e6. Row 4 is even, which suits O. It takes a few exact moves to set up: O "
                "starts, and against the longest defence play goes b4, b5, d5, a2 and b6. From "
                "then on, O answers every move in the same column. But if X takes c2, O takes d6, "
                "and the other way round. The same goes for e2 and g2. Sooner or later X has to "
                "play under c4 and e6, and O's answers complete the line.",
                "lines b3-e6",
            ],
        ),
        (
            "",
            3,
            [
                "reason line pv … text After column C, best play ends in a draw. Column D would "
                "have won for X. Prefer the centre, where a cell lies on more winning lines: d1 "
                "is on 7 that X could still complete, and c1 on only 5.",
            ],
        ),
    ],
)
def test_sentences(moves, move, answer):
    lines = run_script(f"position startpos moves {moves}", f"explain move {move} nodes 100000000")
    # Which of several equally long lines is best play is left to the solver.
    assert [re.sub(r"^(reason line .*?pv)[\d ]+", r"\1 … ", line) for line in lines[:-1]] == answer


def test_a_rule_never_tells_its_reader_to_pass_over_a_win():
    with Engine() as engine:
        plan = explain(engine, Position.after("6337363374224"), "move 1 nodes 100000000")[-1]
    assert "for e1 and f4, unless X can win at once." in plan.text


def test_stopping_a_threat_that_could_be_blocked_makes_no_key_cell():
    with Engine() as engine:
        reasons = explain(engine, Position.after("42"), "move 5 nodes 100000000")
    assert [reason.kind for reason in reasons] == ["line"]


def test_without_a_move_the_best_is_explained_at_any_level():
    with Engine(options={"Level": 1, "Seed": 5, "MultiPV": 7}) as engine:
        reasons = explain(engine, Position.after("226744515337"), "nodes 100000000")
    assert "olumn D" in reasons[0].text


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
        _, reason = explain(engine, position, "move 4")
    assert (reason.kind, reason.cells) == ("estimate", [(5, 2)])
    assert reason.text.count("X threatens e2 (the horizontal line a2-e2). Row 2 is even") == 1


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
        ("", "movetime soon", "movetime must be a number"),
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
    assert [line.split()[0] for line in lines[-5:]] == [
        "bestmove",
        "reason",
        "lines",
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

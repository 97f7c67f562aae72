"""The command `grade`, and the codes and fields that the option `Details` adds."""

import math
import random
import re

import pytest
from explaining import open_threats, other, seeded_position

from support.engine_client import ERROR, Engine, run_script
from support.grades import grade
from support.reference import Geometry, Position, minimax

DETAILS = "setoption name Details value true"
BIG = Geometry(9, 9, 4)


def sign(score):
    return (score > 0) - (score < 0)


def oversights(position, move):
    after = position.play(move)
    if after.winner:
        return []
    found = ["misses-win"] if open_threats(position, position.side) else []
    blocks = {column for column, _ in open_threats(position, other(position.side))}
    safe = [m for m in position.moves() if not open_threats(position.play(m), other(position.side))]
    if blocks and move not in blocks:
        found.append("misses-block")
    if not blocks and safe and move not in safe:
        found.append("opens-cell")
    return found


@pytest.mark.parametrize("geometry", [Geometry(), Geometry(5, 4, 3), Geometry(6, 5, 4)], ids=str)
def test_every_move_is_graded_as_minimax_would(geometry):
    rng, seen = random.Random(1), set()
    with Engine(options=geometry.options | {"Level": 1, "Seed": 5}) as engine:
        for _ in range(40):
            position = seeded_position(rng, geometry, empty=10)
            scores = {move: -minimax(position.play(move)) for move in position.moves()}
            best = max(scores.values())
            for move, score in scores.items():
                found = grade(engine, position, f"move {move}")
                kind = "best" if score == best else "slower"
                assert found.kind == ("mistake" if sign(score) < sign(best) else kind)
                assert scores[found.best] == best and (found.best == move) == (score == best)
                assert found.chances == (50 + 50 * sign(best), 50 + 50 * sign(score))
                assert found.balanced == (best == 0)
                assert found.oversights == oversights(position, move)
                engine.send("setoption name Level value 10", f"go searchmoves {move}")
                assert found.after == engine.await_search().info.score
                engine.send("setoption name Level value 1")
                seen |= {found.kind, *found.oversights}
    assert seen >= {"best", "slower", "mistake", "misses-block", "opens-cell"}


@pytest.mark.parametrize("nodes", [1, 300, 3000])
def test_a_tight_limit_never_gives_a_false_grade(nodes):
    rng, seen = random.Random(nodes), set()
    with Engine() as engine:
        for _ in range(60):
            position = seeded_position(rng, Geometry(), empty=28)
            move = rng.choice(position.moves())
            engine.send("ucinewgame")
            quick = grade(engine, position, f"move {move} nodes {nodes}")
            truth = grade(engine, position, f"move {move}")
            seen.add(quick.kind)
            if quick.kind == "kept":
                assert truth.kind in ("best", "slower")
            elif quick.kind not in ("unproven", "doubtful"):
                assert quick.kind == truth.kind
            assert quick.chances[0] >= quick.chances[1]
            assert quick.oversights == truth.oversights
    assert {"unproven", "best"} <= seen


def test_estimates_are_graded_by_the_fall_in_the_chance():
    rng, kinds = random.Random(2), set()
    with Engine(options=BIG.options) as engine:
        for _ in range(40):
            position = Position.after([str(rng.randint(3, 7)) for _ in range(3)], BIG)
            move = rng.randint(1, 9)
            found = grade(engine, position, f"move {move} nodes 2000")
            for score, chance in zip((found.before, found.after), found.chances, strict=True):
                if estimate := re.fullmatch(r"cp (-?\d+)", score):
                    odds = 100 / (1 + math.exp(-int(estimate[1]) / 100))
                    assert chance == min(99, max(1, round(odds)))
            if re.fullmatch(r"cp -?\d+", found.before):
                falls = found.chances[0] - found.chances[1] >= 25 and found.best != move
                assert found.kind == ("doubtful" if falls else "unproven")
                kinds.add(found.kind)
    assert kinds == {"doubtful", "unproven"}


def test_without_a_move_it_judges_the_position_as_go_does():
    rng, answers = random.Random(3), set()
    with Engine(options=BIG.options | {"Details": "true"}) as engine:
        for _ in range(12):
            moves = "".join(str(rng.randint(1, 9)) for _ in range(4))
            engine.send("ucinewgame")
            found = grade(engine, Position.after(moves, BIG), "nodes 20000")
            engine.send("ucinewgame")
            search = engine.go(moves, "nodes 20000")
            assert (found.before, found.best) == (search.info.score, int(search.move))
            assert f" chance {found.chances[0]} pv " in search.lines[-2]
            unit, value = found.before.split()[:2]
            assert found.balanced == (unit == "cp" and abs(int(value)) <= 50)
            answers.add(found.balanced)
    assert answers == {True, False}


def test_a_grade_without_a_limit_can_be_stopped():
    with Engine(options=BIG.options) as engine:
        assert engine.ask("position startpos") == []
        engine.send("grade move 1", "stop")
        line, end = engine.read_until("gradeok")
        assert re.match("grade (unproven|doubtful) best ", line) and end == "gradeok"


@pytest.mark.parametrize(
    ("commands", "code", "end"),
    [
        (["grade move 8"], "bad-argument", ["gradeok"]),
        (["position startpos moves 1212121", "grade move 3"], "game-over", ["gradeok"]),
        (["position startpos moves 1212121", "explain"], "game-over", ["explainok"]),
        (["setoption name Width value 8", "grade move 1"], "no-position", ["gradeok"]),
        (["setoption name Width value 8", "go"], "no-position", ["bestmove 0000"]),
        (["setoption name Width value 8", "moves 1"], "no-position", []),
        (["setoption name Width value 8", "d"], "no-position", []),
        (["go depth x"], "bad-argument", ["bestmove 0000"]),
        (["position startpos moves 9"], "bad-position", []),
        (["setoption name Hash value 0"], "bad-option", []),
        (["joho isready"], "skipped", ["readyok"]),
        (["query result joho"], "skipped", ["response none"]),
        (["go " + "x" * 70000], "bad-line", ["bestmove 0000"]),
        (["puzzle nodes 1"], "cut-short", ["puzzleok"]),
        (
            ["setoption name Width value 3", "setoption name Height value 3", "puzzle length 9"],
            "no-puzzle",
            ["puzzleok"],
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_error_has_a_code_only_on_request(commands, code, end):
    plain, *rest = run_script(*commands)
    assert plain.startswith(ERROR) and rest == end
    assert run_script(DETAILS, *commands) == [plain.replace(ERROR, f"{ERROR}[{code}] "), *end]


def test_each_reason_that_names_a_better_move_says_so_in_a_field():
    rng, kinds = random.Random(4), set()
    with Engine(options={"Details": "true"}) as detailed, Engine() as plain:
        for _ in range(150):
            position = seeded_position(rng, Geometry(), empty=20)
            move = rng.choice(position.moves())
            for engine in detailed, plain:
                engine.send(f"position fen {position.fen()}", f"explain move {move} nodes 9999999")
            lines, released = (each.read_until("explainok")[:-1] for each in (detailed, plain))
            for line in lines:
                better = re.match(r"reason (\S+) better (\d)", line)
                assert bool(better) == bool(
                    re.search(r"would have (won|held)(?!\.$)|^reason better", line)
                )
                if better:
                    kinds.add(better[1])
                    assert int(better[2]) != move
            lines, released = (
                [line for line in each if not line.startswith("lines")]
                for each in (lines, released)
            )
            joined = re.sub(r"\nreason better better .*? text", "", "\n".join(lines))
            assert re.sub(r" better \d", "", joined).splitlines() == released
    assert kinds >= {"better", "misses-key", "misses-fork"}


def test_a_near_fault_weighs_more_than_a_far_one_and_a_good_move_nothing():
    faults = [("4141427", 1), ("445", 5), ("3621544", 6), ("", 1), ("", 3)]
    with Engine() as engine:
        weights = [
            grade(engine, Position.after(game), f"move {move}").weight for game, move in faults
        ]
        assert grade(engine, Position(), "move 4").weight == 0
    assert weights[0] > weights[2] > weights[3] > weights[4] > 0 and weights[1] > weights[2]


def test_sentences_can_number_the_columns():
    commands = "position startpos moves 414142", "explain move 7"
    lines = run_script("setoption name ColumnNames value digits", *commands)
    assert lines[0].startswith("reason misses-win cells d4 text Column 4 would have won at once")

"""The solver agrees with every exercise of the page's lessons."""

import json

import pytest
from explaining import all_threats, explain, forking_moves, open_threats

from support.engine_client import Engine, solve
from support.paths import ROOT
from support.reference import Position

LESSONS = json.loads((ROOT / "frontends/web/lessons.json").read_text())

# The columns that keep the result in each exercise, and a kind of reason that each must get.
ANSWERS = {
    "Four in a line": ("e d g", "wins"),
    "The first block": ("a e f", "blocks"),
    "Do not open the cell above": ("ab af", None),
    "Forks": ("d f d", "fork"),
    "Stop a fork in time": ("cf d", None),
    "A run of threats": ("b", "forcing"),
    "Keep your threat": ("a a", None),
    "Odd and even threats": ("b c d", "builds-threat"),
    "Zugzwang": ("a a", "zugzwang"),
    "Following": ("e", "plan"),
    "The opening": ("d d d", None),
}


def answers_to(lesson):
    games = [exercise["moves"] for exercise in lesson["exercises"]]
    for game, scores in zip(games, solve(games, "-a", "-w"), strict=True):
        assert max(scores) >= 0
        yield Position.after(game), [i + 1 for i in range(7) if scores[i] == max(scores)]


def exercises_of(title):
    return answers_to(next(lesson for lesson in LESSONS if lesson["title"] == title))


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson["title"])
def test_only_the_moves_that_a_lesson_teaches_keep_the_result(lesson):
    columns, kind = ANSWERS[lesson["title"]]
    answers = list(answers_to(lesson))
    assert ["".join("abcdefg"[m - 1] for m in moves) for _, moves in answers] == columns.split()
    with Engine() as engine:
        for position, moves in answers if kind else []:
            reasons = explain(engine, position, f"move {moves[0]} nodes 10000000")
            assert kind in [reason.kind for reason in reasons]


def test_the_wrong_moves_are_wrong_for_the_lessons_reason():
    for position, _ in exercises_of("Do not open the cell above"):
        afters = [position.play(move) for move in position.moves()]
        assert sum(bool(open_threats(after, after.side)) for after in afters) == 2
    for position, _ in exercises_of("Stop a fork in time"):
        assert sum(bool(forking_moves(position.play(move))) for move in position.moves()) >= 4
    for position, _ in exercises_of("Keep your threat"):
        threats = all_threats(position, position.side)
        assert any(row == len(position.stacks[column - 1]) + 2 for column, row in threats)


def test_the_threats_to_make_are_on_the_right_rows():
    for position, (move,) in exercises_of("Odd and even threats"):
        new = all_threats(position.play(move), position.side) - all_threats(position, position.side)
        assert {row % 2 for _, row in new} == {position.side == "r"}

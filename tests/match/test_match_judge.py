"""Moves compared with perfect play."""

import random
from collections import Counter
from pathlib import Path

import pytest
from matches import (
    LOG,
    PGN,
    QUICK_DUEL,
    duel,
    mock_settings,
    openings_file,
    play,
    refusal,
    sent_to,
    summary,
)

from support.paths import ENGINE
from support.reference import Position, minimax, random_game

OUTCOMES = {1: "win", 0: "draw", -1: "loss"}
# The real engine, on any board, but with shallow searches and without its scores.
CLUELESS_JUDGE = f"""
while read -r line; do case $line in go*) echo go depth 1;; *) echo "$line";; esac; done |
'{ENGINE}' | while read -r line; do case $line in info*) ;; *) echo "$line";; esac; done"""


def sign(score):
    return (score > 0) - (score < 0)


@pytest.mark.parametrize("proto", ["uci", "ugi"])
def test_grades_and_marks_agree_with_minimax(proto):
    rng = random.Random(3)
    starts = [random_game(rng, 31 + i % 2) for i in range(20)]
    starts[::3] = [Position.after(moves).fen() for moves in starts[::3]]
    judge = ["-judge", f"proto={proto}", "option.Hash=1"]
    result = play(*duel(), *openings_file(*starts), "-rounds", 20, *judge, "-concurrency", 2)

    counts = {"A": Counter(), "B": Counter()}
    for game in result.games:
        marks = {}
        for i in range(len(game.opening), len(game.moves)):
            before, after = minimax(game.positions[i]), -minimax(game.positions[i + 1])
            kept = sign(before) == sign(after)
            mover = game.tags["White" if game.positions[i].side == "r" else "Black"]
            counts[mover].update(proven=1, measured=1, kept=kept, best=before == after, unproven=0)
            if not kept:
                marks[i + 1] = (
                    f"mistake: a {OUTCOMES[sign(before)]} becomes a {OUTCOMES[sign(after)]}"
                )
        if marks:
            marks[max(marks)] = "decisive " + marks[max(marks)]
        assert {i: text.partition(";")[0] for i, text in game.comments.items()} == marks
        for i, text in game.comments.items():
            before, better = game.positions[i - 1], text.removesuffix(" was better").split()[-1]
            assert -minimax(before.play(int(better))) == minimax(before)

    accuracy_table = result.stdout.split("\n\n")[2]
    for engine in result.results["engines"]:
        count = counts[engine["name"]]
        assert engine["moves"] == count and 0 < count["best"] < count["kept"] < count["proven"]
        assert f"{count['kept'] / count['proven']:.1%}" in accuracy_table


@pytest.mark.parametrize("score", ["cp 0", "cp 30 wdl 900 100 0", "mate 1 lowerbound", "mate 50"])
def test_what_is_not_proven_is_counted_apart(score):
    result = play(*duel(), "-judge", *mock_settings(score=score))
    a, b = (engine["moves"] for engine in result.results["engines"])
    assert a["unproven"] + b["unproven"] == sum(len(game.moves) for game in result.games)
    assert a["proven"] == b["proven"] == 0 and not any(game.comments for game in result.games)


def test_a_proven_winner_without_a_distance_grades_the_result_only():
    result = play(*duel(), "-judge", *mock_settings(score="cp 20000 wdl 1000 0 0"))
    a, b = (engine["moves"] for engine in result.results["engines"])
    assert (a["kept"] + b["kept"], a["unproven"]) == (2, 0)
    # As in the game and the page, a mistake counts against accuracy even without its distance.
    assert a["measured"] - a["best"] == a["proven"] - a["kept"] > 0


@pytest.mark.parametrize(
    ("flags", "limits"),
    [
        ("", [5000000] * 7),
        ("-size 9x7", [1000000, 500000, 250000, 125000, 62500, 31250, 20000]),
        ("nodes=70 -size 9x7", [70] * 7),
    ],
)
def test_the_default_limit_tapers_off_the_standard_board(flags, limits):
    judge = ["-judge", "cmd=sh", "arg=-c", f"arg={CLUELESS_JUDGE}", *flags.split()]
    result = play(*QUICK_DUEL, "-games", 1, "-log", LOG, *judge)
    sent = [int(line.split()[-1]) for line in sent_to("judge") if line.startswith("go")]
    assert sent[: len(limits)] == limits and min(sent) == limits[-1]
    plies = len(result.games[0].moves)
    assert f"{plies} of {plies} moves, in 1 of 1 games and up to ply {plies}," in result.stdout


def test_a_judge_that_is_wrong_stops_the_match():
    judge = mock_settings(score="cp 0 wdl 0 1000 0")
    assert "its proof is wrong" in refusal(*duel(), "-judge", *judge)


def test_a_game_outlives_its_judge():
    flags = [*duel(), "-games", 1, "-judge", *mock_settings(fault="crash", score="cp 1")]
    assert "judge, in " in play(*flags, status=1).stderr
    resumed = play(*flags, "-resume", "-log", "resumed.log")
    assert "] A > go" not in Path("resumed.log").read_text()
    PGN.unlink()
    assert summary(resumed.games) == summary(play(*flags).games)

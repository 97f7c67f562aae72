"""Ceded columns: the solver's results with them hold, and the checker takes no others."""

import random
import re
from collections import Counter
from pathlib import Path

import pytest
from proving import (
    certificate,
    checked,
    figure,
    flaw_in,
    prove,
    random_game,
    records,
    refusal,
    result,
)

from support.engine_client import run_engine
from support.reference import Geometry, letter_of, minimax

TALL = Geometry(6, 13), "edbdfccddbaaaadcddbdbbaacccedcbaba"
BY_CEDING = [
    (*TALL, "first"),
    (Geometry(6, 13), "eeffcdaaefcbebccfdeebddaffcdfdceaddfd", "first"),
    (Geometry(5, 12), "ababdaaaedecacabbdcdda", "second"),
    (Geometry(8, 8), "dhdagfgaecddefbeecgg", "second"),
    (Geometry(10, 6), "ecideddfbebhbbdgecf", "first"),
    (Geometry(9, 9), "hdficdegcgghfaibafdcdgecgfhhaahcccaaaab", "second"),
    (Geometry(6, 10, 5), "dbdfdebaebfbbacc", "second"),
]
QUICK = BY_CEDING[4:6]  # their certificates take the quick win instead


def certify(geometry, moves, folder):
    flags = "--moves", moves, "--jobs", 1, "--job-nodes", 200000, "--hash", 16
    prove("run", folder, *geometry.flags, *flags)
    return prove("certify", folder, "--hash", 16)


@pytest.mark.parametrize(
    ("geometry", "moves", "winner"),
    BY_CEDING,
    ids=str,
)
def test_the_checker_confirms_what_the_solver_finds_by_ceding(geometry, moves, winner, tmp_path):
    cedes = "+" in certify(geometry, moves, tmp_path)
    assert checked(tmp_path) == winner and (cedes or (geometry, moves, winner) in QUICK)
    sign = int(run_engine("solve", "-w", *geometry.flags, stdin=moves).stdout.split()[-1])
    assert ["draw", "first", "second"][sign * (-1) ** len(moves)] == winner


def test_the_oracle_agrees_where_ceding_fires(tmp_path):
    """The scores take a minute, and so are stored. They are the first that
    `oracle W H 4 careful 32 34 60 1` prints, which is built from tests/search/oracle.c."""
    ceded = 0
    for line in Path(__file__).with_name("oracle_scores.txt").read_text().splitlines():
        size, moves, score = line.split()
        sign = ((int(score) > 0) - (int(score) < 0)) * (-1) ** len(moves)
        folder = tmp_path / moves
        report = prove("run", folder, "--size", size, "--moves", moves, "--hash", 16)
        assert result(report) == ["draw", "first", "second"][sign], line
        strategy = prove("certify", folder, "--hash", 16)
        assert not flaw_in(strategy)
        ceded += "+" in strategy
    assert ceded >= 5


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize(("geometry", "moves", "winner"), BY_CEDING[:4], ids=str)
def test_a_job_is_split_inside_its_cession(geometry, moves, winner, threads, tmp_path):
    flags = *geometry.flags, "--moves", moves, "--hash", 16
    whole = figure(prove("run", tmp_path / "whole", *flags), "nodes #")
    limits = "--job-nodes", 100, "--threads", threads
    report = prove("run", tmp_path / "split", *flags, *limits)
    assert result(report) == checked(tmp_path / "split") == winner
    assert threads > 1 or figure(report, "nodes #") < 5 * whole


def test_the_plan_cedes_above_the_jobs(tmp_path):
    prove("run", tmp_path, *TALL[0].flags, "--moves", TALL[1], "--job-nodes", 100)
    assert any("+" in steps for _, steps, *_ in records(tmp_path, "yes"))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("+c1", "cannot be ceded"),
        ("+a7", "cannot be ceded"),
        ("+a0", "cannot be ceded"),
        ("+z1", "cannot be ceded"),
        ("+a5 +a3", "cannot be ceded"),
        ("+a2", "has none above it"),
        ("+a1 a", "into a ceded cell"),
        ("+d1 +e1 +f1 +g1", "give the opponent a line"),
        ("+a1 d [a1~b1]", "in two pairs"),
    ],
)
def test_bad_cessions(body, cause):
    assert cause in refusal("check", "-", input=certificate("7x6", "cc", "first", body))


def test_running_out_of_other_moves_proves_nothing():
    text = certificate("4x4", "abbaabbaccc", "second", "+d1 c *0")
    assert "only ceded cells are left" in refusal("check", "-", input=text)


@pytest.mark.parametrize(
    ("cession", "cause"), [("+a5", "leaves branches out"), ("", "does not hold"), ("+a3", "hold")]
)
def test_a_slot_holds_the_cessions_too(cession, cause):
    """The replies a and b meet in one position, by a d b d and by b d a d."""
    gaps = "? " * 5
    body = f"*0 d *1 ? +a5 d *2 ? ? {gaps} {gaps} d *3 {cession} d =2 ? {gaps} {gaps}"
    assert cause in refusal("check", "-", input=certificate("7x6", "gg", "second", body))


@pytest.mark.parametrize(
    "forgery",
    [
        lambda column, row: "",
        lambda column, row: f"+{column}{row + 1}",
        lambda column, row: f"+{column}{row + 2}",
        lambda column, row: f"+{column}{row - 2}",
    ],
    ids=["dropped", "one up", "two up", "two down"],
)
def test_a_genuine_cession_is_refused_once_altered(forgery, tmp_path):
    genuine = certify(*TALL, tmp_path)
    cession = re.search(r"\+([a-f])(\d+)", genuine)
    forged = genuine.replace(cession[0], forgery(cession[1], int(cession[2])), 1)
    assert "is refused" in refusal("check", "-", input=forged)


def hopeful_strategy(position, us, column, base):
    """One that wins if the ceded cells harm nobody but the opponent, or None."""
    if position.over:
        return "" if position.winner == us else None
    moves = [m for m in position.moves() if m != column or len(position.stacks[m - 1]) < base]
    if position.side == us:
        for move in moves:
            if (rest := hopeful_strategy(position.play(move), us, column, base)) is not None:
                return f"{letter_of(move)} {rest}"
        return None
    if not moves:
        return "[]"
    replies = [hopeful_strategy(position.play(move), us, column, base) for move in moves]
    return None if None in replies else "*0 " + " ".join(replies)


def hopeful_bodies(position):
    for column in position.moves():
        for base in range(len(position.stacks[column - 1]), position.geometry.height):
            if strategy := hopeful_strategy(position, position.side, column, base):
                yield f"+{letter_of(column)}{base + 1} {strategy}"


def test_only_true_wins_are_accepted_whatever_is_ceded():
    rng, outcomes = random.Random(1), Counter()
    for _ in range(120):
        geometry = rng.choice([Geometry(4, 7), Geometry(5, 6), Geometry(6, 5)])
        position, moves = random_game(rng, geometry, rng.randint(5, 8))
        winner = ["first", "second"][position.ply % 2]
        for body in hopeful_bodies(position):
            text = certificate(geometry.flags[1], moves, winner, body)
            is_accepted = not flaw_in(text)
            assert not is_accepted or minimax(position) > 0, text
            outcomes[is_accepted, minimax(position) > 0] += 1
    assert outcomes[True, True] > 20 and outcomes[False, False] > 20

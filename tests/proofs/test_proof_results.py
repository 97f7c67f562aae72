"""Proofs give the right result, however the work is cut up, and the checker accepts them."""

import random

import pytest
from proving import MANUAL, checked, figure, finish, prove, random_game, records, refusal, result

from support.paths import ROOT
from support.recipes import recipes, run_recipe
from support.reference import Geometry, Position, minimax

RESULTS = ROOT / "engine/proof/results"


# John Tromp's results, and two boards with lines of three.
@pytest.mark.parametrize(
    ("geometry", "winner"),
    [
        (Geometry(4, 4), "draw"),
        (Geometry(4, 5), "draw"),
        (Geometry(5, 4), "draw"),
        (Geometry(5, 5), "draw"),
        (Geometry(6, 4), "second"),
        (Geometry(3, 3, 3), "draw"),
        (Geometry(4, 3, 3), "first"),
    ],
    ids=str,
)
def test_empty_boards(geometry, winner, tmp_path):
    assert result(prove("run", tmp_path, *geometry.flags)) == winner
    assert result(prove("status", tmp_path)) == checked(tmp_path) == winner


def test_positions_agree_with_minimax(tmp_path):
    rng, winners = random.Random(1), []
    boards = [Geometry(5, 4), Geometry(5, 5), Geometry(4, 7), Geometry(16, 3), Geometry(9, 7, 6)]
    while len(winners) < 25:
        geometry = boards[len(winners) % len(boards)]
        position, moves = random_game(rng, geometry, rng.randint(7, 10))
        if any(position.wins_with(move, position.side) for move in position.moves()):
            continue
        score = minimax(position) * (-1) ** position.ply
        winners.append("first" if score > 0 else "second" if score else "draw")
        folder = tmp_path / moves
        report = prove("run", folder, *geometry.flags, "--moves", moves, "--jobs", 4)
        assert result(report) == checked(folder) == winners[-1]
    assert len(set(winners)) == 3


@pytest.mark.parametrize(
    ("moves", "winner"),
    [
        ("121212", "first"),
        ("4343434", "first"),
        ("44335", "first"),
        ("211131416572345677654327654322345677654321", "second"),
        ("131131311365222666722424776673737445544555", "draw"),
    ],
)
def test_games_that_are_over_or_nearly(moves, winner, tmp_path):
    assert result(prove("run", tmp_path, "--moves", moves)) == checked(tmp_path) == winner


def test_shards_share_the_jobs_out(tmp_path):
    report = prove("plan", tmp_path, "--size", "5x5")
    jobs, planned = records(tmp_path, "job"), records(tmp_path, "yes", "no")
    assert result(report) == "open" and figure(report, "# waiting") == len(jobs) > 20
    for shard in 1, 2, 3:
        prove("work", tmp_path, "--shard", f"{shard}/3")
    done = [record[1] for record in records(tmp_path, "yes", "no") if record not in planned]
    assert len(done) == len(set(done)) and set(done) <= {job[1] for job in jobs}
    assert figure(prove("status", tmp_path), "# waiting") == 0
    assert result(finish(tmp_path, shards=3)) == checked(tmp_path) == "draw"


def test_no_position_is_listed_twice_nor_beside_its_mirror_image(tmp_path):
    prove("plan", tmp_path, "--size", "5x5", "--jobs", 500)
    stacks = [Position.after(job[1], Geometry(5, 5)).stacks for job in records(tmp_path, "job")]
    assert len({min(each, each[::-1]) for each in stacks}) == len(stacks) > 100


@pytest.mark.parametrize(("version", "winner"), [(1, "draw"), (2, "first")])
def test_the_stored_samples_open(version, winner):
    sample = ROOT / f"tests/samples/proof-{version}"
    report = prove("status", sample)
    assert "damaged" not in report and result(report) == checked(sample) == winner


def test_a_proof_of_version_1_goes_on(tmp_path):
    before = (ROOT / "tests/samples/proof-1/main.facts").read_text().partition("yes")[0]
    (tmp_path / "main.facts").write_text(before)
    assert result(prove("status", tmp_path)) == "open"
    assert result(prove("run", tmp_path)) == checked(tmp_path) == "draw"
    assert (tmp_path / "main.facts").read_text() == before


@pytest.mark.parametrize(
    ("winner", "sizes"),
    [
        ("first", "6x11 6x13 8x9 9x7 10x6 11x5"),
        ("second", "6x10 6x12 8x8 9x6 11x4 12x4"),
        ("draw", "5x13 7x9"),
    ],
)
def test_the_kept_proofs_are_whole(winner, sizes):
    for size in sizes.split():
        report = prove("status", RESULTS / size)
        assert "damaged" not in report and result(report) == winner
        assert prove("check", RESULTS / size, "--sample", 0).endswith("sample holds\n")


def test_some_jobs_of_6x13_hold():
    folder = RESULTS / "6x13"
    top = figure(prove("check", folder, "--sample", 0), "# positions")
    for seed in 2, 7:  # most seeds pick a job of many seconds
        report = prove("check", folder, "--sample", 1, "--seed", seed, "--hash", 64)
        assert "1 of 158 jobs" in report and figure(report, "# positions") > top + 500


def test_the_first_example_of_the_manual(tmp_path):
    assert "the whole proof holds" in run_recipe(recipes(MANUAL)["Long proofs"], tmp_path)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "expected run, plan"),
        (["run"], "run takes one DIR"),
        (["status", "a", "b"], "status takes one DIR"),
        (["work", "a", "--size", "5x4"], "--size is not for work"),
        (["run", "a", "--shard", "1/2"], "--shard is not for run"),
        (["run", "a", "--seconds", "soon"], "--seconds must be a number"),
    ],
)
def test_wrong_usage(arguments, cause, tmp_path):
    assert cause in refusal(*arguments, status=2, cwd=tmp_path)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["status", "."], "holds no proof"),
        (["work", "a"], "cannot read a"),
        (["check", "a"], "cannot read a"),
        (["plan", "a/b"], "cannot create a/b"),
        (["plan", "a", "--moves", "48"], "--moves: move 2"),
        (["plan", "a", "--moves", "7/7/7/7/7/3r3 y"], "needs the moves"),
    ],
)
def test_bad_input_leaves_nothing_behind(arguments, cause, tmp_path):
    assert cause in refusal(*arguments, cwd=tmp_path)
    assert not any(tmp_path.iterdir())

"""The plan wastes little, and knows roughly how much is left. No test here pins a node count."""

import pytest
from proving import begin, checked, figure, finish, forge, prove, records, refusal, result


def nodes(report):
    return figure(report, "nodes #")


@pytest.mark.parametrize("threads", [1, 3])
def test_big_jobs_are_split_and_wrong_guesses_repaired(threads, tmp_path):
    report = prove("run", tmp_path, "--size", "6x4", "--job-nodes", 200, "--threads", threads)
    assert figure(report, "# too big") > 0 and figure(report, "# refuted") > 0
    assert max(int(fact[3]) for fact in records(tmp_path, "yes", "no", "big")) <= 200
    assert result(report) == checked(tmp_path) == "second"


def test_splitting_loses_little_and_guesses_take_little(tmp_path):
    whole = prove("run", tmp_path / "whole", "--size", "7x5")
    split = prove("run", tmp_path / "split", "--size", "7x5", "--job-nodes", 3000)
    assert figure(split, "# too big") > 20 and nodes(split) < 2 * nodes(whole)
    assert figure(split, "# in guesses") < nodes(split) / 5


@pytest.mark.parametrize(
    ("size", "moves", "winner"),
    [("16x6", "lepebbbpeep", "second"), ("9x7", "gcgggccedg", "first")],
)
@pytest.mark.parametrize("by_shards", [False, True])
def test_a_quick_win_is_found_and_checked_at_once(size, moves, winner, by_shards, tmp_path):
    flags = "--size", size, "--moves", moves, "--seconds", 30
    report = prove("plan" if by_shards else "run", tmp_path, *flags)
    report = finish(tmp_path) if by_shards else report
    assert result(report) == checked(tmp_path) == winner and nodes(report) < 5e6


def test_a_worker_keeps_what_a_big_job_has_proven(tmp_path):
    begin(tmp_path, "7x7")
    forge(tmp_path, "job ddddddd 0", name="jobs.list")
    prove("work", tmp_path, "--job-nodes", 300000)
    assert [fact[1] for fact in records(tmp_path, "big")] == ["ddddddd"]
    assert records(tmp_path, "yes", "no")


def test_no_thread_waits_for_the_oldest_job(tmp_path):
    forks = [f"job ffgg{first}{second} 1" for first in "akl" for second in "abkl"]
    begin(tmp_path, "12x9")
    forge(tmp_path, "job a 0", *forks, name="jobs.list")
    prove("work", tmp_path, "--threads", 2, "--seconds", 2)
    facts = [f"job {fact[1]} {fact[2]}" for fact in records(tmp_path, "yes", "big")]
    # A thread that finds no task waiting joins the long job, so the last few may be left.
    assert len(set(facts[: facts.index("job a 0")]) & set(forks)) > 2


def test_a_job_that_outlasts_the_time_is_split(tmp_path):
    begin(tmp_path, "12x9")
    forge(tmp_path, "job - 1", name="jobs.list")
    prove("work", tmp_path, "--seconds", 1)
    report = prove("plan", tmp_path, "--jobs", 1)
    assert figure(report, "# too big") == 1 and "left at least" in report
    assert "not finished" in refusal("check", tmp_path)


def test_short_runs_add_up_to_a_proof(plain_build, tmp_path):
    seconds, done = 0.02, 0
    while result(report := prove("run", tmp_path, "--size", "6x6", "--seconds", seconds)) == "open":
        if nodes(report) == done:  # on a busy machine, the time can go on reading the folder
            seconds *= 1.2
        done = nodes(report)
    assert done and checked(tmp_path) == "second"


def test_a_guess_overrules_the_order_and_a_better_one_overrules_that(tmp_path):
    begin(tmp_path, "7x6")
    forge(tmp_path, "guess a 500", cost="1000000 1")
    prove("plan", tmp_path, "--jobs", 10)
    assert {job[1][0] for job in records(tmp_path, "job")} <= set("ag")
    forge(tmp_path, "guess b 500", name="a.facts", cost="2000000 1")
    prove("plan", tmp_path, "--jobs", 10)
    assert {job[1][0] for job in records(tmp_path, "job")} <= set("bf")


def test_a_bad_move_is_given_up_once_enough_hangs_on_it(tmp_path):
    """The first player loses 7x6 by starting at the edge."""
    begin(tmp_path, "7x6")
    forge(tmp_path, "guess a 500", name="guess.facts", cost="20000 1")
    forge(tmp_path, "big a 0", cost="100000000 1")
    prove("plan", tmp_path, "--jobs", 1)
    assert not {job[1][0] for job in records(tmp_path, "job")} & set("ag")


def test_listed_jobs_are_estimated_by_the_mean_of_those_tried(tmp_path):
    assert "left unknown" in prove("plan", tmp_path, "--size", "7x6")
    prove("work", tmp_path, "--sample", 10, "--seed", 1, "--job-nodes", 10**7)
    tried = [int(fact[3]) for fact in records(tmp_path, "yes", "no") if int(fact[3]) > 64]
    report = prove("status", tmp_path)
    expected = figure(report, "# waiting") * sum(tried) / len(tried)
    assert len(tried) == 10 and expected / 2 < figure(report, "left about #") < 2 * expected


def test_a_run_is_estimated_from_the_moves_that_are_refuted(tmp_path):
    """After d there are four different replies, of which the hardest is refuted first."""
    begin(tmp_path, "7x6")
    forge(tmp_path, "guess d 500", "big - 1", "big d 0", name="top.facts", cost="100 0")
    forge(tmp_path, "yes dd 1", cost="1000000 1000")
    first = figure(prove("status", tmp_path), "left about #")
    forge(tmp_path, "yes dc 1", name="more.facts", cost="300000 300")
    assert 5e5 < first < 3e6 and 1e5 < figure(prove("status", tmp_path), "left about #") < 6e5


@pytest.mark.parametrize("threads", [1, 3])
def test_a_sample_follows_big_jobs_down(threads, tmp_path):
    flags = "--sample", 3, "--job-nodes", 3000, "--seed", 1, "--threads", threads
    report = prove("run", tmp_path, "--size", "8x6", *flags)
    plies = [len(fact[1]) for fact in records(tmp_path, "yes", "no", "big") if int(fact[3]) > 64]
    assert max(map(plies.count, plies)) == 3 and len(set(plies)) > 3
    assert figure(report, r"left \D+ #") > 3000 * figure(report, "# waiting")

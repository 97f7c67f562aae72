"""Whatever befalls a proof's files, little is lost and the result is never wrong."""

import contextlib
import fcntl
import os
import random
import re
import resource
import shutil
import subprocess

import pytest
from proving import (
    begin,
    checked,
    command,
    figure,
    finish,
    forge,
    prove,
    records,
    refusal,
    result,
    seal,
)


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    prove("plan", folder, "--size", "6x4")
    finish(folder)
    return folder


@pytest.fixture
def folder(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "proof")


def answers(report):
    return figure(report, "# confirmed") + figure(report, "# refuted")


def log_of(folder, writer):
    """The largest file of those that a kind of process has written."""
    return max(folder.glob(f"{writer}-*.facts"), key=lambda path: path.stat().st_size)


def size_of(folder):
    with contextlib.suppress(FileNotFoundError):  # a file is renamed when its process ends
        return sum(path.stat().st_size for path in folder.glob("*.facts"))
    return 0


def test_a_kill_keeps_the_finished_jobs(tmp_path):
    report = prove("plan", tmp_path, "--size", "6x4")
    while result(report) == "open":
        size = size_of(tmp_path)
        with subprocess.Popen(command("run", tmp_path), stdout=subprocess.DEVNULL) as process:
            while size_of(tmp_path) < size + 1500 and process.poll() is None:
                pass
            process.kill()
        earlier, report = report, prove("status", tmp_path)
        assert answers(report) >= answers(earlier)
    done = [tuple(record[1:3]) for record in records(tmp_path, "yes", "no")]
    assert len(done) == len(set(done)) and result(prove("check", tmp_path)) == "second"


@pytest.mark.parametrize("room", [0, 20, 100, 1000])
def test_a_full_disk(room, tmp_path):
    def fill():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    assert "cannot write" in refusal("plan", tmp_path, "--size", "6x4", preexec_fn=fill)
    prove("plan", tmp_path, "--size", "6x4")
    assert "cannot write" in refusal("work", tmp_path, "--threads", 2, preexec_fn=fill)
    *whole_lines, _ = log_of(tmp_path, "shard").read_text().split("\n")
    written = {tuple(line.split()[1:3]) for line in whole_lines if line.startswith(("yes", "no"))}
    assert answers(prove("status", tmp_path)) >= len(written)
    finish(tmp_path)
    assert result(prove("check", tmp_path)) == "second"


def test_a_job_done_twice(folder):
    shutil.copy(log_of(folder, "shard"), folder / "elsewhere.facts")
    assert result(prove("check", folder)) == "second"


def test_work_does_no_job_again(tmp_path):
    prove("plan", tmp_path, "--size", "6x4")
    prove("work", tmp_path, "--shard", "1/2")
    prove("work", tmp_path)
    done = [record[1] for record in records(tmp_path, "yes", "no")]
    assert len(done) == len(set(done)) > 20


@pytest.mark.parametrize("name", ["main*.facts", "jobs.list"])
def test_the_answers_stand_without_the_plan(name, folder):
    before = answers(prove("status", folder))
    for path in folder.glob(name):
        path.write_bytes(path.read_bytes()[:30])
    assert before <= answers(prove("run", folder)) < 1.2 * before
    assert result(prove("check", folder)) == "second"


@pytest.mark.parametrize("seed", range(4))
def test_damage_costs_only_the_lines_that_it_hits(seed, folder):
    rng, path, before = random.Random(seed), log_of(folder, "shard"), prove("status", folder)
    text = bytearray(path.read_bytes())
    for _ in range(10):
        text[rng.randrange(len(text))] ^= 1 << rng.randrange(8)
    path.write_bytes(text[:-5] + bytes(100))
    report = prove("status", folder)
    assert "damaged" in report and answers(before) > answers(report) >= answers(before) - 21
    assert result(prove("run", folder)) == result(prove("check", folder)) == "second"


def test_line_ends_may_change_on_the_way(folder):
    before = prove("status", folder)
    for path in folder.iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert prove("status", folder) == before


@pytest.mark.parametrize("other", [("--size", "4x6"), ("--connect", 5), ("--moves", "3")])
def test_another_board_is_refused(other, folder, tmp_path):
    assert "another proof" in refusal("run", folder, *other)
    assert result(prove("plan", folder, "--size", "6x4", "--connect", 4)) == "second"
    prove("plan", tmp_path / "other", "--size", "6x4", *other)
    shutil.copy(log_of(tmp_path / "other", "main"), folder / "stray.facts")
    for action in "run", "plan", "work", "status", "check":
        assert "stray.facts: belongs to another proof" in refusal(action, folder)


def test_lines_of_another_board_do_not_count_without_their_heading(folder, tmp_path):
    begin(tmp_path, "6x5")
    (tmp_path / "stray.facts").write_text(" ".join(records(folder, "yes")[0]) + "\n")
    report = prove("status", tmp_path)
    assert answers(report) == 0 and "damaged 1 " in report


def test_a_later_format_is_refused(folder):
    (folder / "new.facts").write_text(seal("fourfold proof 3 size 6x4 connect 4 moves -"))
    assert "format that this version cannot read" in refusal("status", folder)


def test_answers_that_contradict_each_other_are_refused(folder):
    _, moves, goal, *_ = records(folder, "yes")[0]
    forge(folder, f"no {moves} {goal}")
    assert "contradict" in refusal("status", folder)


@pytest.mark.parametrize(
    ("facts", "claimed"),
    [(["yes - 1"], "first"), (["yes - 0", "no - 1"], "draw"), (["no c 0"], "first")],
)
def test_a_forged_answer_is_refused(facts, claimed, tmp_path):
    begin(tmp_path, "6x4")
    forge(tmp_path, *facts)
    assert result(prove("status", tmp_path)) == claimed
    assert "answer is wrong" in refusal("check", tmp_path)
    assert "answer is wrong" in refusal("check", tmp_path, "--sample", 2)


def test_a_sample_never_looks_like_a_result(folder):
    reports = [prove("check", folder, "--sample", count, "--seed", 1) for count in (0, 10, 9999)]
    assert "a sample: the top of the tree and 0 of" in reports[0]
    assert "a sample: the top of the tree and 10 of" in reports[1]
    positions = [figure(report, "# positions") for report in reports]
    assert positions == sorted(set(positions))
    assert positions[-1] == figure(prove("check", folder), "# positions")
    assert prove("check", folder, "--sample", 10, "--seed", 2) != reports[1]
    reports.append(prove("check", "-", "--sample", 1, input=prove("certify", folder)))
    for report in reports:
        assert report.endswith("\nsample holds\n") and not re.search("result|whole", report)


def test_the_shards_of_a_check_share_the_jobs_out(folder):
    reports = [prove("check", folder, "--shard", f"{shard}/7") for shard in range(1, 8)]
    shares = [figure(report, r"# of \d+ jobs") for report in reports]
    assert sum(shares) == figure(reports[0], "of # jobs") and max(shares) - min(shares) <= 1
    for report in reports:
        assert report.endswith("\nshard holds\n") and not re.search("result|whole", report)
    assert "and 2 of" in prove("check", folder, "--shard", "7/7", "--sample", 2)
    assert "needs a proof's folder" in refusal("check", "-", "--shard", "1/2")


def test_a_forged_answer_fails_the_shard_that_has_it(tmp_path):
    begin(tmp_path, "5x4")
    forge(tmp_path, "yes a 1", "yes b 1", "yes c 1")  # only column a really loses
    assert "1 of 3 jobs" in prove("check", tmp_path, "--shard", "1/3")
    for shard, column in ("2/3", "b"), ("3/3", "c"):
        assert f"after the moves {column}" in refusal("check", tmp_path, "--shard", shard)


@pytest.mark.parametrize("machines_keep_copies", [False, True])
def test_stale_copies_overwrite_no_answer(machines_keep_copies, tmp_path):
    home, machines = tmp_path / "home", [tmp_path / "one", tmp_path / "two"]
    limit = "--job-nodes", 1000
    for turn in range(100):
        if result(prove("plan", home, "--size", "6x4", "--jobs", 20, *limit)) != "open":
            break
        for shard, machine in enumerate(machines):
            if not machines_keep_copies:
                shutil.rmtree(machine, ignore_errors=True)
            shutil.copytree(home, machine, dirs_exist_ok=True)
            prove("work", machine, "--shard", f"{(shard + turn) % 2 + 1}/2", *limit)
        prove("plan", home, "--jobs", 40, *limit)  # it does not wait for slow machines
        facts = [records(each, "yes", "no", "big", "split", "guess") for each in (home, *machines)]
        for machine in machines:
            for path in machine.glob("*.facts"):
                shutil.copy(path, home)
        kept = {tuple(fact) for fact in records(home, "")}
        assert kept >= {tuple(fact) for each in facts for fact in each}
    assert turn > 1 and checked(home) == "second"


def test_an_early_copy_of_a_file_neither_replaces_it_nor_counts_twice(tmp_path):
    home = tmp_path / "home"
    prove("plan", home, "--size", "12x9", "--jobs", 1000, "--job-nodes", 1000)
    with subprocess.Popen(command("work", home, "--job-nodes", 100000, "--seconds", 3)) as worker:
        while not (early := list(home.glob("shard*"))) and worker.poll() is None:
            pass
        text = early[0].read_text()
    before = prove("status", home)
    early[0].write_text(text)
    assert prove("status", home) == before


def test_the_draft_of_a_killed_plan_is_removed(tmp_path):
    with subprocess.Popen(["true"]) as gone:
        pass
    drafts = [tmp_path / f"jobs.list.{number}.tmp" for number in (gone.pid, os.getpid(), "mine")]
    for draft in drafts:
        draft.touch()
    prove("plan", tmp_path, "--size", "5x4")
    assert [draft.exists() for draft in drafts] == [False, True, True]


def test_the_draft_of_a_plan_on_another_machine_stays(tmp_path):
    with subprocess.Popen(["true"]) as gone:
        pass
    with open(tmp_path / f"jobs.list.{gone.pid}.tmp", "w") as draft:
        fcntl.lockf(draft, fcntl.LOCK_EX)
        prove("plan", tmp_path, "--size", "5x4")
        assert os.path.exists(draft.name)


@pytest.mark.parametrize(
    "steps",
    ["+a0-2", "+a1-1", "+a1-3", "+a3-6", "+z1-2", "+a1", "+", "+a1-4a", "+a1-4b+c1-4", "a-"],
)
def test_steps_that_are_not_allowed_count_as_damage(steps, tmp_path):
    begin(tmp_path, "6x4")
    forge(tmp_path, f"yes {steps} 1")
    report = prove("status", tmp_path)
    assert "damaged 1 " in report and result(report) == "open"


def test_a_failed_cession_says_nothing_and_a_forged_one_is_refused(tmp_path):
    begin(tmp_path, "6x4")
    forge(tmp_path, "no +c1-4 1", "no +c1-4 0")
    assert result(prove("status", tmp_path)) == "open"
    forge(tmp_path, "yes +c1-4 1", name="later.facts")
    assert result(prove("status", tmp_path)) == "first"
    assert "answer is wrong" in refusal("check", tmp_path)

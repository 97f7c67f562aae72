"""Whatever befalls a proof's files, little is lost and the result is never wrong."""

import random
import resource
import shutil
import subprocess

import pytest
from proving import command, figure, finish, prove, records, refusal, result, seal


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


def test_a_kill_keeps_the_finished_jobs(tmp_path):
    prove("plan", tmp_path, "--size", "6x4")
    log, report = tmp_path / "main.facts", prove("status", tmp_path)
    while result(report) == "open":
        size = log.stat().st_size
        with subprocess.Popen(command("run", tmp_path), stdout=subprocess.DEVNULL) as process:
            while log.stat().st_size < size + 1500 and process.poll() is None:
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
    whole_lines = (tmp_path / "shard-1.facts").read_text().count("\n")
    assert answers(prove("status", tmp_path)) >= whole_lines - 1
    finish(tmp_path)
    assert result(prove("check", tmp_path)) == "second"


def test_a_job_done_twice(folder):
    shutil.copy(folder / "shard-1.facts", folder / "elsewhere.facts")
    assert result(prove("check", folder)) == "second"


def test_work_does_no_job_again(tmp_path):
    prove("plan", tmp_path, "--size", "6x4")
    prove("work", tmp_path, "--shard", "1/2")
    prove("work", tmp_path)
    done = [record[1] for record in records(tmp_path, "yes", "no")]
    assert len(done) == len(set(done)) > 20


@pytest.mark.parametrize("name", ["main.facts", "jobs.list"])
def test_the_answers_stand_without_the_plan(name, folder):
    before = answers(prove("status", folder))
    (folder / name).write_bytes((folder / name).read_bytes()[:30])
    assert before <= answers(prove("run", folder)) < 1.2 * before
    assert result(prove("check", folder)) == "second"


@pytest.mark.parametrize("seed", range(4))
def test_damage_costs_only_the_lines_that_it_hits(seed, folder):
    rng, path, before = random.Random(seed), folder / "shard-1.facts", prove("status", folder)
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
    shutil.copy(tmp_path / "other/main.facts", folder / "stray.facts")
    for action in "run", "plan", "work", "status", "check":
        assert "stray.facts: belongs to another proof" in refusal(action, folder)


def test_lines_of_another_board_do_not_count_without_their_heading(folder, tmp_path):
    prove("plan", tmp_path, "--size", "6x5")
    (tmp_path / "stray.facts").write_text(" ".join(records(folder, "yes")[0]) + "\n")
    report = prove("status", tmp_path)
    assert answers(report) == 0 and "damaged 1 " in report


def test_a_later_format_is_refused(folder):
    (folder / "new.facts").write_text(seal("fourfold proof 2 size 6x4 connect 4 moves -"))
    assert "format that this version cannot read" in refusal("status", folder)


def forge(folder, *facts):
    heading = (folder / "main.facts").read_text().splitlines()[0]
    (folder / "forged.facts").write_text("".join(seal(f"{fact} 9 9", heading) for fact in facts))


def test_answers_that_contradict_each_other_are_refused(folder):
    _, moves, goal, *_ = records(folder, "yes")[0]
    forge(folder, f"no {moves} {goal}")
    assert "contradict" in refusal("status", folder)


@pytest.mark.parametrize(
    ("facts", "claimed"),
    [(["yes - 1"], "first"), (["yes - 0", "no - 1"], "draw"), (["no c 0"], "first")],
)
def test_a_forged_answer_is_refused(facts, claimed, tmp_path):
    prove("plan", tmp_path, "--size", "6x4")
    forge(tmp_path, *facts)
    assert result(prove("status", tmp_path)) == claimed
    assert "answer is wrong" in refusal("check", tmp_path)
    assert "answer is wrong" in refusal("check", tmp_path, "--sample", 2)


def test_a_sample_says_so(folder):
    reports = [prove("check", folder, "--sample", count, "--seed", 1) for count in (0, 10, 9999)]
    assert "a sample: the top of the tree and 0 of" in reports[0]
    assert "a sample: the top of the tree and 10 of" in reports[1]
    assert reports[2] == prove("check", folder)
    positions = [figure(report, "# positions") for report in reports]
    assert positions == sorted(set(positions))
    assert prove("check", folder, "--sample", 10, "--seed", 2) != reports[1]

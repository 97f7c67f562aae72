"""Limits and signals are obeyed, and a failure is never taken for success or blamed on a proof."""

import os
import pty
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest
from proving import MANUAL, begin, command, forge, prove, result

from support.engine_client import TIMEOUT
from support.paths import BUILD
from support.recipes import recipes

LONG_PLAN = "--size", "9x7", "--jobs", 100000, "--job-nodes", 10**12


@pytest.mark.parametrize(
    "arguments",
    [("run", "--size", "9x7"), ("run", "--sample", 1, *LONG_PLAN), ("plan", *LONG_PLAN)],
    ids=["run", "sample", "plan"],
)
@pytest.mark.parametrize("threads", [1, 2])
def test_the_time_limit_stops_guesses_too(arguments, threads, tmp_path):
    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (3, 3))

    action, *flags = arguments
    report = prove(action, tmp_path, *flags, "--seconds", 0.1, "--threads", threads, preexec_fn=cap)
    assert result(report) == "open"


def test_planning_shows_progress(tmp_path):
    screen, terminal = pty.openpty()
    plan = command("plan", tmp_path, *LONG_PLAN, "--seconds", 0.3)
    subprocess.run(plan, stdout=subprocess.DEVNULL, stderr=terminal, check=True)
    os.close(terminal)
    assert b" jobs in " in os.read(screen, 4096)
    os.close(screen)


@pytest.fixture
def endless(tmp_path):
    """A proof whose one job the solver would take years to confirm."""
    begin(tmp_path, "12x9")
    forge(tmp_path, "yes - 1")
    return tmp_path


def start_check(folder):
    """Returns the checker, and the number of its solver's process."""
    if not Path(f"/proc/self/task/{os.getpid()}/children").exists():
        pytest.skip("this system does not list a process's children")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    checker = subprocess.Popen(command("check", folder, "--hash", 16), **pipes)
    while not (children := Path(f"/proc/{checker.pid}/task/{checker.pid}/children").read_text()):
        time.sleep(0.01)
    return checker, int(children)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_the_solver_ends_with_its_checker(number, endless):
    checker, solver = start_check(endless)
    checker.send_signal(number)
    try:  # the pipes close only when the solver has ended too
        output, _ = checker.communicate(timeout=TIMEOUT)
    except subprocess.TimeoutExpired:
        os.kill(solver, signal.SIGKILL)
        raise
    assert (checker.returncode, output) == (-number, "")


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_a_killed_solver_is_not_the_fault_of_the_proof(number, endless):
    checker, solver = start_check(endless)
    os.kill(solver, number)
    output, message = checker.communicate(timeout=TIMEOUT)
    assert (checker.returncode, output) == (1, "")
    assert f"the solver was killed by signal {number}" in message and "refused" not in message


def test_certify_ends_with_its_reader(endless):
    reader, writer = os.pipe()
    os.close(reader)
    certify = command("certify", endless, "--hash", 16)
    done = subprocess.run(certify, stdout=writer, stderr=subprocess.PIPE, timeout=TIMEOUT)
    os.close(writer)
    assert done.returncode == 1 and b"cannot write the certificate" in done.stderr


WORKS = "exec fourfold-engine prove work 6x4"


@pytest.mark.parametrize(
    ("heading", "scheduler"), [("GNU parallel", "parallel"), ("Slurm", "sbatch")]
)
@pytest.mark.parametrize(
    ("script", "succeeds"),
    [(WORKS, True), ("exit 1", False), ("mkdir 6x4/unreadable.facts", False)],
    ids=["all is well", "a worker fails", "a plan fails"],
)
def test_a_recipe_fails_if_any_step_does(heading, scheduler, script, succeeds, tmp_path):
    (tmp_path / scheduler).write_text(f"#!/bin/sh\n{script}\n")
    (tmp_path / scheduler).chmod(0o755)
    done = subprocess.run(
        ["sh", "-c", recipes(MANUAL)[heading].replace("6x6", "6x4")],
        env={**os.environ, "PATH": f"{tmp_path}:{BUILD}:{os.environ['PATH']}"},
        cwd=tmp_path,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert (done.returncode == 0) == succeeds == done.stdout.endswith("result second\n")


def test_the_recipe_for_slurm_asks_for_more_memory_than_the_table():
    assert "--mem=1100M" in recipes(MANUAL)["Slurm"]

"""The benchmark must not report a time for a wrong or missing answer."""

import subprocess
import sys

import pytest
from solvers import Timing, format_ratio

from support.paths import ROOT


@pytest.fixture
def bench(tmp_path):
    """Times the empty board, with a shell script in the place of each solver."""

    def script(name, body):
        path = tmp_path / name
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)
        return path

    def run(peer, *arguments, flag="--solver"):
        command = [sys.executable, ROOT / "tests/bench/solvers.py", "--workload", "empty"]
        command += ["--engine", script("engine", f'echo "$@" >>{tmp_path}/calls; echo startpos 1')]
        command += [flag, f"peer={script('peer', peer)}", *arguments]
        return subprocess.run(command, capture_output=True, text=True, timeout=60)

    return run


@pytest.mark.parametrize(
    "flag, spelling", [("--solver", "startpos"), ("--pons-solver", "")], ids=["word", "blank"]
)
def test_a_right_answer_gets_a_time_and_a_ratio(bench, flag, spelling):
    done = bench(f'read line; [ "$line" = "{spelling}" ] && echo "$line 1"', flag=flag)
    assert done.returncode == 0, done.stderr
    rows = [line.split("|")[1].strip() for line in done.stdout.splitlines() if "|" in line]
    assert rows[2:] == ["empty board", "peak memory"]


@pytest.mark.parametrize(
    "peer, complaint",
    [
        ("echo startpos 2", "peer answered 'startpos 2', but startpos scores 1"),
        ("echo 44 1", "peer answered '44 1'"),
        ("true", "peer gave 0 answers to 1 positions"),
        ("echo startpos 1; exit 3", "peer ended with status 3"),
    ],
)
def test_a_wrong_answer_stops_the_benchmark(bench, peer, complaint):
    done = bench(peer)
    assert (done.returncode, done.stdout) == (1, "")
    assert complaint in done.stderr


def test_a_slow_solver_gets_a_lower_bound(bench):
    done = bench("sleep 600", "--timeout", "2")
    assert done.returncode == 0, done.stderr
    assert "(> " in done.stdout


def test_threads_mode_takes_the_settings_in_turn(bench, tmp_path):
    done = bench("echo startpos 1", "threads", "--kernel", "avx2", "--engine-arg=-w")
    assert done.returncode == 0, done.stderr
    calls = [f"solve --size 7x6 -w --kernel avx2 --threads {n} --no-book" for n in (2, 1)]
    assert (tmp_path / "calls").read_text().splitlines() == calls * 3


def test_the_summary_is_the_geometric_mean_of_ratios_of_medians():
    pairs = [(Timing([1, 50, 1]), Timing([2, 2, 0.1])), (Timing([3]), Timing([24]))]
    assert format_ratio(pairs) == "4.00"

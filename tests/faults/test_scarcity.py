"""Too little memory, for data or for a thread's stack, and too few descriptors."""

from bisect import bisect_left
from pathlib import Path
from resource import RLIMIT_AS, RLIMIT_NOFILE

import pytest
from programs import DUEL, limited, run

from support.paths import ENGINE, GAME, MATCH

MIB = 1 << 20
LEAST_CAP = 20 * MIB  # under less, the system cannot load the engine with its books
TOO_LONG = "the line is longer than 65536 bytes"


@pytest.mark.parametrize(
    ("command", "typed", "answer"),
    [
        ([ENGINE], "setoption name Hash value 4\nmoves 172737\ngo\n", "bestmove 4"),
        ([ENGINE, "solve", "--hash", "4", "--threads", "3"], "121212", "121212 18"),
        ([ENGINE, *"book build --size 4x4 --plies 3 --hash 4 --threads 3 b".split()], "", ""),
        ([*DUEL, "-concurrency", "3"], "", "The first player won"),
    ],
    ids=["protocol", "solve", "book", "match"],
)
def test_under_any_memory_cap_the_job_is_done_or_the_cause_named(
    plain_build, command, typed, answer
):
    def causes_under(cap):
        result = run(command, typed, preexec_fn=limited(RLIMIT_AS, cap))
        said = result.stdout + result.stderr
        named = {cause for cause in ("memory", "thread") if cause in said}
        assert result.returncode in (0, 1), said
        assert named or (result.returncode == 0 and answer in said), said
        return named

    assert "thread" in set().union(
        *(causes_under(cap) for cap in range(LEAST_CAP, 48 * MIB, MIB // 2))
    )
    assert not causes_under(512 * MIB)
    # Just below the least cap that is enough, it is the very last request that fails.
    caps = range(LEAST_CAP, 512 * MIB, 16384)
    assert bisect_left(caps, True, key=lambda cap: not causes_under(cap)) < len(caps)


def test_threads_that_cannot_start_leave_the_old_ones(memory_cap):
    script = "setoption name Threads value 1024\nsetoption name Hash value 16\nmoves 172737\ngo\n"
    lines = run([ENGINE], script, preexec_fn=memory_cap).stdout.splitlines()
    assert lines[0].startswith("info string error: ") and lines[-1] == "bestmove 4"


@pytest.mark.parametrize("command", [DUEL, [GAME, "--colour", "red"]])
def test_too_few_descriptors(plain_build, command):
    result = run(command, preexec_fn=limited(RLIMIT_NOFILE, 8))
    assert result.returncode == 1 and "Too many open files" in result.stderr


@pytest.mark.parametrize(
    ("command", "start", "cause"),
    [
        ([GAME, "--load", "long"], "", TOO_LONG),
        ([GAME, "--review", "--load", "long"], '[Event "x"]\n', TOO_LONG),
        ([*DUEL, "-openings", "file=long"], "44\n", TOO_LONG),
        ([MATCH, "-merge", "long"], "fourfold-match state 1\n", "the plan is damaged"),
        ([ENGINE, "book", "info", "long"], "", "not a Fourfold book"),
    ],
)
def test_a_file_whose_line_is_larger_than_memory(memory_cap, command, start, cause):
    with Path("long").open("w") as file:
        file.write(start + "4" * 70000)
        file.truncate(130 * MIB)
    result = run(command, preexec_fn=memory_cap)
    assert result.returncode == 1 and cause in result.stderr

"""The first process of a container is spared by any signal that it does not handle."""

import os
import signal
import subprocess

import pytest
from programs import DUEL

from support.engine_client import TIMEOUT
from support.paths import ENGINE, GAME

CONTAINER = ["unshare", "--user", "--map-root-user", "--pid", "--fork", "--kill-child"]

# The command, and what makes it print a line once it is at work.
PROGRAMS = {
    "engine": ([ENGINE], "isready\ngo infinite\n"),
    "solve": ([ENGINE, "solve", "--hash", "1"], "4455\n"),
    "game": ([GAME, "--two-players"], "4\n"),
    "match": (
        [*DUEL, "-openings", "plies=12", "-rounds", "100000", "-ratinginterval", "100000"],
        "",
    ),
}


def can_contain():
    try:
        return subprocess.run([*CONTAINER, "true"], capture_output=True).returncode == 0
    except FileNotFoundError:
        return False


@pytest.mark.skipif(not can_contain(), reason="needs Linux's process namespaces")
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=lambda number: number.name)
@pytest.mark.parametrize("program", PROGRAMS)
def test_a_signal_ends_it(program, number):
    command, typed = PROGRAMS[program]
    with subprocess.Popen(
        [*CONTAINER, *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        # LeakSanitizer looks for threads in /proc, which is still that of the outside.
        env={**os.environ, "LSAN_OPTIONS": "detect_leaks=0"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as container:
        try:
            print(typed, end="", file=container.stdin, flush=True)
            assert container.stdout.readline()
            os.kill(int(subprocess.check_output(["pgrep", "-P", str(container.pid)])), number)
            assert container.wait(TIMEOUT) == 128 + number
        finally:
            container.kill()

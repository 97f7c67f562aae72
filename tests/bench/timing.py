"""Whole-process wall time and peak memory, and the tables that report them."""

import os
import platform
import re
import signal
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

MAXRSS_PER_MIB = 1 << 20 if sys.platform == "darwin" else 1 << 10


@dataclass
class Run:
    seconds: float
    mib: float  # never below this script's own size, which a child inherits until its exec
    status: int
    timed_out: bool
    output: str
    errors: str


def timed_run(command, text, timeout):
    """Runs `command` with `text` as its input. Files, not pipes, so that we can sleep meanwhile."""
    with (
        tempfile.TemporaryFile("w+") as stdin,
        tempfile.TemporaryFile("w+", errors="replace") as stdout,
        tempfile.TemporaryFile("w+", errors="replace") as stderr,
    ):
        stdin.write(text)
        stdin.seek(0)
        files = [
            (os.POSIX_SPAWN_DUP2, f.fileno(), n) for n, f in enumerate((stdin, stdout, stderr))
        ]
        environment = dict(os.environb)

        start = time.perf_counter()
        pid = os.posix_spawnp(command[0], command, environment, file_actions=files, setpgroup=0)
        status, usage = _wait(pid, timeout)
        seconds = time.perf_counter() - start

        stdout.seek(0)
        stderr.seek(0)
        timed_out = status == -signal.SIGKILL and 0 < timeout <= seconds
        mib = usage.ru_maxrss / MAXRSS_PER_MIB
        return Run(seconds, mib, status, timed_out, stdout.read(), stderr.read())


def _wait(pid, timeout):
    """A blocking wait under an alarm: polling would round the time up."""

    def kill(*_):
        with suppress(ProcessLookupError):
            os.killpg(pid, signal.SIGKILL)

    signal.signal(signal.SIGALRM, kill)
    signal.setitimer(signal.ITIMER_REAL, timeout)
    try:
        _, status, usage = os.wait4(pid, 0)
    except KeyboardInterrupt:
        kill()
        raise
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
    return os.waitstatus_to_exitcode(status), usage


def processor():
    cpuinfo = Path("/proc/cpuinfo")
    model = cpuinfo.exists() and re.search(r"model name\s*: (.*)", cpuinfo.read_text())
    return f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores"


def print_table(rows):
    """Markdown, with the first row as the heading."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in [rows[0], ["-" * width for width in widths], *rows[1:]]:
        print("|", " | ".join(map(str.ljust, row, widths)), "|")

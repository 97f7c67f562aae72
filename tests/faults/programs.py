"""A short job for each program."""

import resource
import subprocess

from support.engine_client import TIMEOUT
from support.paths import ENGINE, GAME, MATCH, ROOT

SAMPLES = ROOT / "tests/samples"
DUEL = [MATCH, "-engine", "-engine", "-each", "depth=1", "option.Hash=1"]

# Each writes the file that is named in place of {}.
WRITERS = {
    "book": (
        [ENGINE, "book", "merge", "--hash", "1", "--threads", "1", "{}", SAMPLES / "book-1.book"],
        "",
    ),
    "results": ([MATCH, "-merge", SAMPLES / "match-state-1.txt", "-jsonout", "{}"], ""),
    "game": ([GAME, "--two-players"], "4\nsave {}\nyes\n"),
}


def run(command, typed="", **popen):
    popen = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | popen
    return subprocess.run(command, input=typed, encoding="utf-8", timeout=TIMEOUT, **popen)


def write(writer, path, **popen):
    command, typed = WRITERS[writer]
    return run([path if word == "{}" else word for word in command], typed.format(path), **popen)


def limited(kind, amount):
    """A `preexec_fn` that sets one resource limit."""
    return lambda: resource.setrlimit(kind, (amount, amount))

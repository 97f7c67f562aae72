"""Runs the match runner in the working directory, and referees whatever it writes."""

import json
import os
import pty
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from support.paths import MATCH
from support.pgn_referee import read_games

TIMEOUT = 120  # only a hang takes this long
MOCK = Path(__file__).with_name("mock_engine.py")
PGN, STATE, JSON, LOG = map(Path, ["games.pgn", "games.pgn.state", "results.json", "traffic.log"])
OUTPUTS = ["-pgnout", PGN, "-jsonout", JSON]
QUICK_DUEL = ["-engine", "-engine", "-each", "depth=1", "option.Hash=1"]


def mock_settings(**arguments):
    return [f"cmd={sys.executable}", "arg=-S", f"arg={MOCK}"] + [
        f"arg={key}={value}" for key, value in arguments.items()
    ]


def mock(label, *settings, **arguments):
    """The flags for one mock engine. Its clock is so long that a loaded machine cannot matter."""
    return [
        "-engine",
        f"name={label}",
        "tc=100",
        *mock_settings(seed=label, **arguments),
        *settings,
    ]


def duel(**arguments_of_a):
    return [*mock("A", **arguments_of_a), *mock("B")]


def openings_file(*positions):
    Path("openings.txt").write_text("".join(position + "\n" for position in positions))
    return ["-openings", "file=openings.txt"]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return bool(state) and not state.strip().startswith("Z")


def running_mocks():
    pids = [path.name.removeprefix("pid-") for path in Path().glob("pid-*")]
    return [pid for pid in pids if is_running(pid)]


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def run(*flags, status=0, **popen):
    popen = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | popen
    result = subprocess.run([MATCH, *map(str, flags)], encoding="utf-8", timeout=TIMEOUT, **popen)
    assert result.returncode == status, result.stderr
    return result


def play(*flags, **keywords):
    """Like `run`; adds the refereed `games` and the `results`, which must agree."""
    result = run(*flags, *OUTPUTS, **keywords)
    result.games, result.results = read_games(PGN), json.loads(JSON.read_text())
    assert result.results["games"] == len(result.games)
    for engine in result.results["engines"]:
        own = [g for g in result.games if engine["name"] in (g.tags["White"], g.tags["Black"])]
        losers = [game.loser for game in own]
        assert (engine["losses"], engine["draws"]) == (
            losers.count(engine["name"]),
            losers.count(None),
        )
        assert engine["wins"] + engine["losses"] + engine["draws"] == len(own)
    return result


def refusal(*flags, status=1, **popen):
    return run(*flags, status=status, **popen).stderr


@contextmanager
def started(*flags, **popen):
    popen = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | popen
    with subprocess.Popen([MATCH, *map(str, flags)], text=True, **popen) as process:
        try:
            yield process
        finally:
            process.kill()


def shown_on(kind, *flags):
    master, terminal = pty.openpty()
    run(*flags, stdout=terminal, stderr=terminal, env=os.environ | {"TERM": kind})
    os.close(terminal)
    shown = b""
    with open(master, "rb", buffering=0) as screen, suppress(OSError):
        while block := screen.read(4096):
            shown += block
    return shown


def summary(games):
    """All that two runs of one match have in common, even across midnight."""
    return [(game.tags | {"Date": None}, game.moves, game.comments) for game in games]


def sent_to(name):
    marker = f"] {name} > "
    return [line.partition(marker)[2] for line in LOG.read_text().splitlines() if marker in line]

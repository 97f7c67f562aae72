"""The examples in the engine's manuals are what the engine does."""

import os
import re
import subprocess
import sys

import pytest

from support.engine_client import TIMEOUT, Engine, Info
from support.paths import BUILD, ENGINE, ROOT
from support.reference import Position


def blocks(document, language):
    found = re.findall(rf"^```{language}\n(.*?)^```", (ROOT / document).read_text(), re.S | re.M)
    assert found
    return found


def stable_part(line):
    """An `info` line without what depends on the machine or on the search's choices."""
    if not line.startswith("info depth"):
        return line
    info = Info.parse(line)
    return info.multipv, info.score, info.pv[:1]


def replies(engine):
    """The engine's lines, but of a search's reports only the final ones."""
    reports = {}
    while True:
        line = engine.read_line()
        if line.startswith("info depth"):
            reports[Info.parse(line).multipv] = line
            continue
        if line.startswith("bestmove"):
            yield from (reports.pop(rank) for rank in sorted(reports))
        yield line


@pytest.mark.parametrize("transcript", blocks("protocol.md", "transcript"), ids=lambda _: "")
def test_transcript(transcript):
    with Engine() as engine:
        lines = replies(engine)
        for line in transcript.splitlines():
            if line.startswith("> "):
                engine.send(line[2:])
            else:
                assert stable_part(next(lines)) == stable_part(line.removeprefix("< "))
        engine.process.stdin.close()


def test_python_client_plays_a_whole_game():
    (source,) = blocks("protocol.md", "python")
    assert len(source.splitlines()) <= 10
    source = source.replace("build/fourfold-engine", str(ENGINE))
    moves = subprocess.check_output([sys.executable, "-c", source], text=True, timeout=TIMEOUT)
    assert Position.after(moves.strip()).over


@pytest.mark.parametrize(
    "session",
    blocks("engine/cli/README.md", "console") + blocks("engine/import/README.md", "console"),
    ids=lambda _: "",
)
def test_solve_examples(session):
    environment = {**os.environ, "PATH": f"{BUILD}:{os.environ['PATH']}"}
    for example in session.split("$ ")[1:]:
        command, expected = example.split("\n", 1)
        result = subprocess.run(
            command, shell=True, env=environment, capture_output=True, text=True, timeout=TIMEOUT
        )
        assert result.stdout == expected

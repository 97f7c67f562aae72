"""The same bytes give the same answer however they arrive, and a position gets it at once."""

import random
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from reading import FLAGS

from support.engine_client import Engine
from support.notations import LINE_FORMS, classic, grid, rows
from support.paths import ENGINE

DOTS = "\n".join(map(" ".join, rows("445", ".XO")))
PIECES = [
    "4 4 5 3 2",
    "4 4 5 3 -2",
    "4453 2",
    "7 2",
    "",
    "# note",
    "Club games",
    "moves,note",
    '335,"two\nlines"',
    "1 2 3 4 5 6 7",
    "1. d1 d2",
    "2. e1 c1",
    "1. 4 4 2. 5",
    '[Event "x"]\n\n1. 4 4\n2. 5 *',
    "{a comment}",
    '{\n"moves":\n[4,\n4]\n}',
    "[4, 4,",
    "\n".join(map("".join, rows("445", "012"))),
    DOTS,
    classic("445"),
    grid("445"),
]
PAUSE = 0.3  # seconds; longer than anyone would make a reader wait


def answers(text, cuts=()):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([ENGINE, "solve", *FLAGS], bufsize=0, **pipes) as solver:
        for start, end in zip([0, *cuts], cuts, strict=False):
            solver.stdin.write(text[start:end])
            time.sleep(PAUSE)
        return *solver.communicate(text[max([0, *cuts]) :]), solver.returncode


def cases():
    rng = random.Random(22)
    for _ in range(40):
        ending = rng.choice(["\n", "\r\n"])
        text = "\n".join(rng.choices(PIECES, k=4)).replace("\n", ending).encode() + b"\n"
        ends = [i + 1 for i, byte in enumerate(text) if byte in b"\r\n"]
        yield text, sorted([*rng.sample(ends, 3), rng.randrange(len(text))])
    for text in "4 4 5 3 2\n4 4 5 3 -2", "Title\nmoves\n44", "1. d1 d2\n2. e1", "1234567\n.......":
        yield text.encode(), [text.index("\n") + 1]


def test_pauses_change_nothing(tmp_path):
    texts, cuts = zip(*cases(), strict=True)
    with ThreadPoolExecutor(len(texts)) as pool:
        paused = list(pool.map(answers, texts, cuts))
    for text, answer in zip(texts, paused, strict=True):
        assert answers(text) == answer, text
        (tmp_path / "stdin").write_bytes(text)
        done = subprocess.run([ENGINE, "solve", *FLAGS, "stdin"], cwd=tmp_path, capture_output=True)
        assert (done.stdout, done.stderr, done.returncode) == answer, text


def test_a_program_can_send_any_form_and_wait():
    texts = [*(form("121212") for form in LINE_FORMS.values()), classic("121212"), grid("121212")]
    with Engine("solve", "--first", "X") as engine:
        for text in texts:
            engine.send(text)
            assert engine.read_line().endswith(" 18"), text


@pytest.mark.parametrize("line", ["1 2 3 4 5 6 7", "1. d1 d2"])
def test_a_line_that_could_go_on_is_answered_at_once_with_the_flag(line):
    with Engine("solve", "--input", "lines") as engine:
        engine.send(line)
        assert engine.read_line()

"""Whatever a message quotes, it stays printable and gives its reason."""

import shutil

import pytest
from programs import DUEL, SAMPLES, run

from support.paths import ENGINE, GAME, MATCH

READERS = [
    [ENGINE, "solve", "{}"],
    [ENGINE, "book", "info", "{}"],
    [GAME, "--load", "{}"],
    [MATCH, "-merge", "{}"],
    [*DUEL, "-openings", "file={}"],
]


@pytest.mark.parametrize("command", READERS)
def test_no_path_hides_the_cause_or_controls_the_terminal(command):
    path = "\x1b[2J\x9b" + "/földer" * 300
    result = run([str(word).replace("{}", path) for word in command])
    assert result.returncode == 1 and result.stderr.endswith(": No such file or directory\n")
    assert result.stderr[:-1].isprintable()


def test_nor_does_the_name_of_a_book_that_is_read():
    book = shutil.copy(SAMPLES / "book-1.book", "\x1b[2J")
    assert run([ENGINE, "book", "verify", "--hash", "1", book]).stdout.startswith("?[2J: ")

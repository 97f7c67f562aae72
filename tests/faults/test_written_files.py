"""A book, a match's results and a saved game are replaced whole or not at all."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from resource import RLIMIT_FSIZE

import pytest
from programs import DUEL, SAMPLES, WRITERS, limited, run, write

from support.paths import ENGINE, GAME, MATCH


@pytest.fixture
def old():
    """A file that is also known as `link`."""
    Path("old").write_text("old")
    Path("link").symlink_to("old")
    return Path("old")


@pytest.mark.parametrize("writer", WRITERS)
def test_a_link_is_followed_and_the_permissions_stay(old, writer):
    old.chmod(0o640)
    assert write(writer, "link").returncode == 0
    assert Path("link").is_symlink() and old.stat().st_mode & 0o777 == 0o640
    assert old.stat().st_size > 200


@pytest.mark.parametrize("path", ["old", "link", "new"])
@pytest.mark.parametrize("writer", WRITERS)
def test_a_full_disk_changes_nothing(old, writer, path):
    result = write(writer, path, preexec_fn=limited(RLIMIT_FSIZE, 100))
    assert f"cannot write {path}: File too large" in result.stdout + result.stderr
    assert (sorted(os.listdir()), old.read_text()) == (["link", "old"], "old")


@pytest.mark.skipif(sys.platform != "linux", reason="it needs LD_PRELOAD")
@pytest.mark.parametrize("writer", ["results", "game"])
def test_a_signal_leaves_no_draft(plain_build, old, writer, tmp_path_factory):
    if b"/ld-" not in GAME.read_bytes():
        pytest.skip("a static program takes no library")
    library = tmp_path_factory.mktemp("library") / "signal.so"
    source = "#include <signal.h>\nint fsync(int f) { return raise(SIGTERM); }"
    subprocess.run(
        ["cc", "-shared", "-fPIC", "-o", library, "-xc", "-"], input=source, text=True, check=True
    )
    result = write(writer, "old", env=os.environ | {"LD_PRELOAD": str(library)})
    assert result.returncode == -signal.SIGTERM and ": terminated\n" in result.stderr
    assert (sorted(os.listdir()), old.read_text()) == (["link", "old"], "old")


def test_a_book_goes_into_a_pipe_and_not_in_its_place():
    os.mkfifo("pipe")
    with open(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        assert write("book", "pipe").returncode == 0
        assert reader.read().startswith(b"Fourbook") and Path("pipe").is_fifo()


@pytest.mark.parametrize("stream", ["/dev/stdout", "/dev/fd/1"])
def test_outputs_share_a_redirected_stream(stream):
    with open("all", "w") as output:
        assert run([*DUEL, "-pgnout", stream, "-jsonout", stream], stdout=output).returncode == 0
    text, brace, rest = Path("all").read_text().partition("{\n")
    assert text.startswith("2 games") and "The first player won" in text
    assert text.count('[Event "Fourfold match"]') == 2 and json.loads(brace + rest)["games"] == 2


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
@pytest.mark.parametrize(
    "command",
    [
        [*DUEL, "-jsonout", "new"],
        [MATCH, "-merge", SAMPLES / "match-state-1.txt", "-jsonout", "new"],
        [GAME, "--two-players"],
        [GAME, "--review", "--moves", "4343434"],
        [ENGINE, "book", "info", SAMPLES / "book-1.book"],
    ],
)
def test_a_full_disk_under_the_output_is_named(command):
    with open("/dev/full", "w") as full:
        result = run(command, stdout=full)
    assert result.returncode == 1
    assert "cannot write the output: No space left on device" in result.stderr


def test_a_book_that_cannot_be_written_is_refused_before_the_build():
    os.mkdir("folder")
    result = run([ENGINE, *"book build --size 4x4 --plies 2 --hash 1 folder".split()])
    assert result.returncode == 1 and "cannot write folder: Is a directory" in result.stderr
    assert os.listdir() == ["folder"]

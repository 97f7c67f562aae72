"""The program that trains the prover's guide, on a course that takes a moment."""

import subprocess

from support.engine_client import TIMEOUT
from support.paths import BUILD, ROOT

PRESENT = ROOT / "engine/eval/guide.bin"


def teach(*arguments):
    command = [BUILD / "tutor", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT)


def test_a_seed_repeats_a_guide_that_can_replace_the_present_one(tmp_path):
    guides = []
    for name, seed in ("a", 1), ("b", 1), ("c", 2):
        assert teach(tmp_path / name, seed, 2, 2000, 4000).returncode == 0
        guides.append((tmp_path / name).read_bytes())
    assert guides[0] == guides[1] != guides[2]
    assert len(guides[0]) == len(PRESENT.read_bytes())
    assert guides[0][:64] == PRESENT.read_bytes()[:64] == b"Fourfold guide 1\n".ljust(64, b"\0")


def test_a_guide_that_learns_nothing_more_is_saved_as_it_was(tmp_path):
    (tmp_path / "guide").write_bytes(PRESENT.read_bytes())
    assert teach(tmp_path / "guide", 1, 1, 2000, 0).returncode == 0
    assert (tmp_path / "guide").read_bytes() == PRESENT.read_bytes()


def test_bad_arguments_are_refused_with_their_cause(tmp_path):
    (tmp_path / "notes").write_text("mine")
    assert "NODES" in teach(tmp_path / "guide", 1, 2, 0, 4000).stderr
    assert "other than a guide" in teach(tmp_path / "notes", 1, 2, 2000, 4000).stderr
    assert (tmp_path / "notes").read_text() == "mine"

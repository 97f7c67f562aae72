"""No output lands on another file of the match, however the two are named."""

import itertools
import os
import shutil
from pathlib import Path

import pytest
from matches import QUICK_DUEL, refusal, run

from support.paths import ENGINE, ROOT
from support.pgn_referee import read_games

OUTPUTS = ["-pgnout", "-jsonout", "-log", "-state"]
CLASH = "is named for two purposes"


@pytest.fixture
def spellings():
    """Other names for the file `new`, which does not exist."""
    Path("sub").mkdir()
    Path("here").symlink_to(".")
    Path("sub/link").symlink_to("../new")
    Path("chain").symlink_to("sub/link")
    return ["new", "./new", "sub/../new", Path("new").absolute(), "here//new", "sub/link", "chain"]


@pytest.mark.parametrize(("one", "other"), list(itertools.permutations(OUTPUTS, 2)))
def test_two_outputs_that_are_yet_to_be_made(spellings, one, other):
    before = sorted(os.listdir())
    for spelling in spellings:
        assert CLASH in refusal(*QUICK_DUEL, one, "new", other, spelling, status=2)
    assert sorted(os.listdir()) == before


def test_the_implied_state():
    assert CLASH in refusal(*QUICK_DUEL, "-pgnout", "new", "-jsonout", "./new.state", status=2)


@pytest.mark.parametrize("flag", OUTPUTS)
def test_an_output_that_is_an_input(spellings, flag):
    Path("new").write_text("44\n")
    os.link("new", "hard")
    for spelling in [*spellings, "hard"]:
        assert CLASH in refusal(*QUICK_DUEL, "-openings", "file=new", flag, spelling, status=2)
    assert CLASH in refusal(*QUICK_DUEL, "cmd=./link", "dir=sub", flag, "new", status=2)
    with open("new") as stdin:
        flags = ["-openings", "file=/dev/stdin", flag, "new"]
        assert CLASH in refusal(*QUICK_DUEL, *flags, stdin=stdin, status=2)
    assert Path("new").read_text() == "44\n"


@pytest.mark.parametrize("flag", ["-pgnout", "-jsonout"])
def test_a_merge_into_its_own_state(flag):
    shutil.copy(ROOT / "tests/samples/match-state-1.txt", "part")
    assert CLASH in refusal("-merge", "part", flag, "./part", status=2)


@pytest.mark.parametrize("flag", OUTPUTS)
def test_an_output_that_the_runner_prints_to(flag):
    with open("new", "w") as stdout:
        assert CLASH in refusal(*QUICK_DUEL, flag, "new", stdout=stdout, status=2)


def test_what_may_be_shared():
    with open("all", "a") as stdout:
        run(*QUICK_DUEL, "-log", "all", stdout=stdout)
    with open("all", "a") as stdout:
        run(*QUICK_DUEL, "-pgnout", "/dev/stdout", "-jsonout", "/dev/stdout", stdout=stdout)
    assert all(mark in Path("all").read_text() for mark in ("> uci", "[Result", '"version"'))
    run(*QUICK_DUEL, f"cmd={ENGINE}", "-pgnout", "/dev/null", "-log", "/dev/null")


def test_one_name_in_two_folders_and_a_link_to_a_new_file(spellings):
    run(*QUICK_DUEL, "-pgnout", "sub/new", "-jsonout", "chain")
    assert len(read_games(Path("sub/new"))) == 2
    assert Path("chain").is_symlink() and '"games": 2' in Path("new").read_text()

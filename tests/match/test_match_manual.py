"""The manual's examples work, and it leaves no flag out."""

import re

import pytest
from matches import run

from support.paths import ROOT
from support.pgn_referee import read_games
from support.recipes import recipes, run_recipe

MANUAL = "frontends/match/README.md"


@pytest.mark.parametrize(
    ("heading", "expected", "games"),
    [
        ("The match runner", "The first player won", 100),
        ("Other boards", "The first player won", 10),
        ("Statistics", "H1 accepted", 0),
        ("The judge", "Kept result", 10),
        ("Stopping, resuming and sharding", "40 of 40 games", 40),
    ],
)
def test_example(heading, expected, games, tmp_path):
    assert expected in run_recipe(recipes(MANUAL)[heading], tmp_path)
    assert sum(len(read_games(pgn)) for pgn in tmp_path.glob("*.pgn")) == games


def test_all_that_the_help_names_is_in_the_manual():
    words = set(re.findall(r"(?<= )-[a-z]+|\b[a-z]+=", run("--help").stdout))
    manual = (ROOT / MANUAL).read_text()
    assert len(words) > 30 and [word for word in words if word not in manual] == []

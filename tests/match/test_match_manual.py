"""The manual's examples work, and the man page leaves no setting out."""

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
        ("Engines", "The first player won", 100),
        ("Other boards", "The first player won", 10),
        ("Statistics", "H1 accepted", 0),
        ("Three or more engines", " 1 strong ", 40),
        ("The judge", "Kept result", 10),
        ("Stopping, resuming and sharding", "40 of 40 games", 40),
    ],
)
def test_example(heading, expected, games, tmp_path):
    assert expected in run_recipe(recipes(MANUAL)[heading], tmp_path)
    assert sum(len(read_games(pgn)) for pgn in tmp_path.glob("*.pgn")) == games


def test_the_walk_through_leads_from_a_bot_to_a_page(tmp_path):
    (bot,) = re.findall(r"^```python\n(.*?)^```", (ROOT / MANUAL).read_text(), re.S | re.M)
    (tmp_path / "bot.py").write_text(bot)
    output = run_recipe(recipes(MANUAL)["From a bot to a table"], tmp_path)
    assert "FAILED" not in output and "resumed after 10" in output
    assert "30 of 30 games" in (tmp_path / "league.html").read_text()


def test_all_that_the_help_names_is_in_the_man_page():
    words = set(re.findall(r"(?<= )-[a-z]+|\b[a-z]+=", run("--help").stdout))
    manual = re.sub(r"\\f.|\\", "", (ROOT / "frontends/match/fourfold-match.1").read_text())
    assert len(words) > 30 and [word for word in words if word not in manual] == []

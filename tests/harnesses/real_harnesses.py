"""The manual's recipes under the real programs. `make harness-test` runs this; `make test` not."""

import re
import shutil
from pathlib import Path

import pytest

from support.pgn_referee import read_games
from support.recipes import recipes, run_recipe


def run_with(program, heading, folder):
    if not shutil.which(program):
        pytest.skip(f"{program} is not on PATH")
    run_recipe(recipes("frontends/match/harnesses.md")[heading], folder)
    return folder / "games.pgn"


def test_cutegames(tmp_path):
    pgn = run_with("cutegames", "cutegames", tmp_path).read_text()
    assert len(re.findall(r'\[Result "(1-0|0-1|1/2-1/2)"\]', pgn)) == 20
    assert "Adjudicated" not in pgn


def test_fairy_stockfish(tmp_path):
    """Its source folder has both files."""
    if program := shutil.which("fairy-stockfish"):
        shutil.copy(Path(program).resolve().with_name("variants.ini"), tmp_path)
    games = read_games(run_with("fairy-stockfish", "Fairy-Stockfish", tmp_path))
    assert [game.tags["Termination"] for game in games] == ["normal"] * 10


def test_foursight(tmp_path):
    games = read_games(run_with("foursight", "foursight", tmp_path))
    assert [game.tags["Termination"] for game in games] == ["normal"] * 20


@pytest.mark.parametrize(
    ("program", "heading"), [("parallel", "GNU parallel"), ("sbatch", "Slurm")]
)
def test_shards(program, heading, tmp_path):
    games = read_games(run_with(program, heading, tmp_path))
    assert [int(game.tags["GameNumber"]) for game in games] == list(range(1, 41))

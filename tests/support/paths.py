"""Where the programs under test and the public data are."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("FOURFOLD_BUILD", "build")
ENGINE = BUILD / "fourfold-engine"
GAME = BUILD / "fourfold"
MATCH = BUILD / "fourfold-match"
BOT = BUILD / "fourfold-codingame"


def public_data(name):
    """The path of a public data file; skips the test where there is none."""
    if "FOURFOLD_DATA" not in os.environ:
        pytest.skip("FOURFOLD_DATA is not set")
    return Path(os.environ["FOURFOLD_DATA"]) / name

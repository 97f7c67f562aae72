"""The engine of `make counters`, which counts what each stage settles and can leave one out."""

import os
import subprocess
from functools import cache

import pytest

from support.paths import ROOT

GAMES = [
    "ebeeeehfbffbbacccbbffeddefcc",
    "gffefffgdddddcfbggcccf",
    "aefebccccceeeefffahhfdgd",
    "ddddbcbbcbgcefcbbfffgdf",
]  # on 8x8
STAGES = (
    "following guessed-claims searched-claims ordering shared-table recent-table guide ceding"
).split()


@pytest.fixture(scope="module")
def count(tmp_path_factory):
    build = tmp_path_factory.mktemp("counters")
    settings = f"BUILD={build}", "CFLAGS=-O0", "KERNELS=portable_PACKEDx4"
    environment = {"PATH": os.environ["PATH"]}
    subprocess.run(["make", "-s", "counters", *settings], cwd=ROOT, env=environment, check=True)

    @cache
    def solve(without=""):
        engine = build / "counters/fourfold-engine"
        done = subprocess.run(
            [engine, "solve", "--size", "8x8", "--kernel", "portable"],
            input="\n".join(GAMES),
            env={"FOURFOLD_WITHOUT": without},
            capture_output=True,
            text=True,
            check=True,
        )
        rows = map(str.split, done.stderr.splitlines()[1:])
        return done.stdout, {stage: (int(tries), int(settled)) for stage, tries, settled in rows}

    return solve


@pytest.mark.parametrize("stage", STAGES)
def test_without_a_stage_the_same_score_takes_more_nodes(stage, count):
    (score, counts), (same, without) = count(), count(stage)
    assert score == same and without["deadline"][0] > counts["deadline"][0]
    assert without.get(stage, (0, 0))[1] == 0

import subprocess
from functools import cache

import pytest
from searching import parse_scores

from support.engine_client import Engine
from support.paths import ROOT


@pytest.fixture(params=["portable", "avx2", "avx512", "neon"])
def kernel(request):
    with Engine() as engine:
        refusal = engine.ask(f"setoption name Kernel value {request.param}")
    if refusal:
        assert "this processor cannot run" in refusal[0]
        pytest.skip(f"this processor cannot run {request.param}")
    return request.param


@pytest.fixture(scope="session")
def ask_oracle(tmp_path_factory):
    """Gives distinct games in letters with their scores, at most `count` of each style of play."""
    program = tmp_path_factory.mktemp("oracle") / "oracle"
    sources = ["tests/search/oracle.c", "engine/game/board.c"]
    subprocess.run(
        ["cc", "-O3", "-flto", "-Iengine", "-o", program, *sources], cwd=ROOT, check=True
    )

    @cache
    def ask(geometry, fewest_empty, most_empty, count):
        known = {}
        for seed, style in enumerate(["random", "careful"]):
            arguments = map(str, [*geometry, style, fewest_empty, most_empty, count, seed])
            known.update(parse_scores(subprocess.check_output([program, *arguments], text=True)))
        return list(known.items())

    return ask

"""The manual's recipes under the real schedulers. `make test-schedulers` runs this."""

import pytest
from proving import MANUAL, result

from support.recipes import recipes, run_recipe


@pytest.mark.parametrize("heading", ["GNU parallel", "Slurm"])
def test_recipe(heading, tmp_path):
    assert result(run_recipe(recipes(MANUAL)[heading], tmp_path)) == "second"
    assert len(list(tmp_path.glob("6x6/shard-*.facts"))) > 1

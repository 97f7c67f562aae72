"""The programs that write the engine's weights, on courses that take a moment."""

import re
import subprocess

import pytest

from support.engine_client import TIMEOUT
from support.paths import BUILD, ROOT

COURSES = {
    "solver/standard_weights.c": "tuner 100 18 22 120 {seed} 1",
    "solver/general_weights.c": "tuner 40 16 20 900 {seed} 1 8x5 6x7",
}


def fit(course, seed):
    program, *arguments = course.format(seed=seed).split()
    return subprocess.check_output([BUILD / program, *arguments], text=True, timeout=TIMEOUT)


def weights(source):
    return source.partition("\n")[2]


def without_numbers(source):
    return re.sub(r" *-?[\d.]+", "0", source)


@pytest.mark.parametrize("name, course", COURSES.items(), ids=COURSES)
def test_a_seed_repeats_a_fit_that_can_replace_the_present_one(name, course):
    source = fit(course, 1)
    assert source == fit(course, 1)
    assert weights(source) != weights(fit(course, 2))
    assert without_numbers(source) == without_numbers((ROOT / "engine" / name).read_text())

"""Clocks as scripts compute them."""

import pytest

from support.engine_client import Engine


def answer_to(limits):
    with Engine() as engine:
        engine.send("position startpos moves 1 7 2 7 3 7", f"go {limits}")
        return engine.await_search()


@pytest.mark.parametrize(
    "limits",
    ["wtime 100.5", "p1time 1e3 p2time -0.25 p1inc 10.0 p2inc 1e-05", "movetime 99.9"],
)
def test_a_time_may_have_a_fraction(limits):
    search = answer_to(limits)
    assert (search.move, search.errors) == ("4", [])


@pytest.mark.parametrize("limits", ["wtime nan", "movetime inf", "winc -1.5", "btime 1e13"])
def test_a_time_out_of_range_is_refused(limits):
    search = answer_to(limits)
    assert search.move == "0000" and "must be a number from" in search.errors[0]

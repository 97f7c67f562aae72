"""Parts that exist for speed or strength change no proof, so only the course of a search shows
that they work: the network, the table, history, reductions, futility and extensions."""

import pytest
from searching import searcher

from support.reference import Geometry


@pytest.mark.parametrize(
    ("limit", "signature"),
    [
        ("nodes 20000", (11, "cp 54", 20000, "666444462334")),
        ("depth 8", (8, "cp 44", 22474, "63556663")),
    ],
)
def test_the_search_takes_its_known_course(limit, signature):
    with searcher(options=Geometry(9, 7, 4).options) as engine:
        info = engine.go("5546", limit).info
    assert (info.depth, info.score, info.nodes, "".join(info.pv)) == signature

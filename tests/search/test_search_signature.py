"""Parts that exist for speed or strength change no proof, so only the course of a search shows
that they work. A change to the network or to the alpha-beta changes these figures."""

from searching import searcher

from support.reference import Geometry

SIGNATURES = [
    (Geometry(9, 7, 4), "5546", "nodes 20000", (17, "cp 89", 20000, "666333363898555133")),
    (Geometry(9, 7, 4), "5546", "depth 7", (7, "cp 76", 8097, "6363665")),
    (Geometry(9, 6, 5), "5546", "nodes 20000", (16, "cp -73", 20000, "6655645644456431")),
    (Geometry(7, 16, 4), "4435", "nodes 5000", (12, "cp 5", 5000, "4533214433333")),
]


def test_every_kernel_takes_the_known_course(kernel):
    for board, moves, limit, signature in SIGNATURES:
        with searcher(options={**board.options, "Kernel": kernel}) as engine:
            info = engine.go(moves, limit).info
        assert (info.depth, info.score, info.nodes, "".join(info.pv)) == signature, (board, limit)

"""Parts that exist for speed or strength change no proof, so only the course of a search shows
that they work. A change to the network or to the alpha-beta changes these figures."""

from searching import searcher

from support.reference import Geometry

SIGNATURES = [
    (Geometry(9, 7, 4), "5546", "nodes 20000", (19, "cp 205", 20000, "66644446233348936882133")),
    (Geometry(9, 7, 4), "5546", "depth 7", (7, "cp 122", 7650, "6664444")),
    (Geometry(9, 6, 5), "5546", "nodes 20000", (19, "cp -18", 20000, "6666633335155597332")),
    (Geometry(7, 16, 4), "4435", "nodes 5000", (15, "cp -3", 5000, "4521222354444224")),
]


def test_every_kernel_takes_the_known_course(kernel):
    for board, moves, limit, signature in SIGNATURES:
        with searcher(options={**board.options, "Kernel": kernel}) as engine:
            info = engine.go(moves, limit).info
        assert (info.depth, info.score, info.nodes, "".join(info.pv)) == signature, (board, limit)

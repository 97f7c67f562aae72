"""Each strategy alone against exhaustive search, on the positions where it fires."""

import subprocess
from functools import cache

import pytest

from support.paths import ROOT
from support.reference import Geometry

NOTHING = -99
STRATEGIES = ["following", "following with pairs", "guessed claims", "searched claims"]

# Every parity of width and height, in each layout.
BOARDS = {
    "-DLAYOUT=ROOMY -DCONNECT=4": [(6, 6, 4), (7, 5, 4), (8, 5, 4), (9, 4, 4)],
    "-DLAYOUT=PACKED": [(8, 8, 4), (9, 7, 4), (9, 6, 5), (8, 7, 5)],
    "-DLAYOUT=WIDE -DCONNECT=4": [(9, 8, 4), (10, 7, 4)],
    "-DWIDTH=7 -DHEIGHT=6 -DCONNECT=4": [(7, 6, 4)],
}
CASES = [(flags, Geometry(*board)) for flags, boards in BOARDS.items() for board in boards]


@pytest.fixture(scope="session")
def probe_for(tmp_path_factory):
    @cache
    def build(flags):
        program = tmp_path_factory.mktemp("probe") / "probe"
        sources = ["tests/search/strategy_probe.c", "engine/game/board.c"]
        command = ["cc", "-Iengine", *flags.split(), "-o", program, *sources]
        subprocess.run(command, cwd=ROOT, check=True)
        return program

    return build


@pytest.mark.parametrize(("flags", "board"), CASES, ids=[str(board) for _, board in CASES])
def test_no_strategy_promises_more_than_there_is(flags, board, probe_for, ask_oracle):
    # The solver asks only about moves after which the opponent cannot win at once.
    known = [
        (moves, score)
        for moves, score in ask_oracle(board, 6, 16, 300)
        if score < (board.cells + 1 - len(moves)) // 2
    ]
    games = "".join(f"{moves}\n" for moves, _ in known)
    output = subprocess.check_output([probe_for(flags), *map(str, board)], input=games, text=True)
    exact = set()
    for (moves, score), line in zip(known, output.splitlines(), strict=True):
        secured = dict(zip(STRATEGIES, map(int, line.split()), strict=True))
        assert max(secured.values()) <= -score, (moves, secured)
        exact |= {name for name, promise in secured.items() if promise == -score}
        if secured["searched claims"] > secured["guessed claims"]:
            exact.add("a search that beats the guess")
    assert exact == {*STRATEGIES, "a search that beats the guess"}

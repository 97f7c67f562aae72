"""Each kind of cession alone against exhaustive search, on the positions where it succeeds."""

import subprocess

import pytest

from support.paths import ROOT
from support.reference import Geometry

KINDS = ["plain", "by claims", "on the wall", "before the wall", "two columns"]
SOURCES = [
    "tests/search/ceding_probe.c",
    "engine/game/board.c",
    "engine/solver/tt.c",
    *(f"engine/base/{name}.c" for name in ("error", "pages", "printable")),
]

# Both parities of the height in each layout, and tall boards, on which columns have room to cede.
BOARDS = {
    "ROOMY": [(5, 8, 4), (5, 9, 4), (7, 6, 4)],
    "PACKED": [(6, 9, 4), (6, 10, 4)],
    "WIDE": [(6, 11, 4), (6, 12, 4)],
}


@pytest.mark.parametrize("layout", BOARDS)
def test_no_cession_promises_more_than_there_is(layout, ask_oracle, tmp_path):
    flags = f"-DLAYOUT={layout} -DCONNECT=4"
    command = ["cc", "-O1", "-Iengine", *flags.split(), "-o", tmp_path / "probe", *SOURCES]
    subprocess.run(command, cwd=ROOT, check=True)
    exact, succeeded = set(), set()
    for board in (Geometry(*board) for board in BOARDS[layout]):
        # The oracle also offers open positions with a quick end, which a cession does not have.
        known = [
            case for case in ask_oracle(board, 14, 21, 300) if board.cells - len(case[0]) <= 21
        ]
        games = "".join(f"{moves}\n" for moves, _ in known)
        output = subprocess.check_output(
            [tmp_path / "probe", *map(str, board)], input=games, text=True
        )
        for (moves, score), line in zip(known, output.splitlines(), strict=True):
            secured = dict(zip(KINDS, map(int, line.split()), strict=True))
            assert max(secured.values()) <= score, (board, moves, secured)
            exact |= {kind for kind, promise in secured.items() if promise == score}
            succeeded |= {kind for kind, promise in secured.items() if promise >= 0}
    # A win by claims gets the least score of any win, which is seldom the true one.
    assert succeeded == exact | {"by claims"} == set(KINDS)

"""A strategy, an ordering or a table changes no score, so only the size of a tree shows that it
works. A change to the solver changes these counts."""

import pytest

from support.engine_client import run_engine

BENCH_NODES = 426554

# Every layout, and every board with a prover of its own: the game, its score and its nodes.
TREES = [
    ("7x6-4", "277125542217", 2, 8666),
    ("8x7-4", "deefdfedeeddccedhchhhcca", 3, 26380),
    ("8x8-4", "gdcgdddcccdfgcddbggffccad", 4, 10994),
    ("9x6-4", "hiagddddggcbefghccdehcc", 4, 6328),
    ("9x6-5", "hiaggggcccgccgchfeeddffadffbf", 1, 4162),
    ("9x7-4", "hiagggddhccgccghahicbddbbccd", -5, 3701),
    ("9x9-4", "fidefeeffedcfhffeeccficcchhceeefccbbbaahhhh", -3, 14649),
    ("6x5-4", "startpos", 0, 132833),
    ("5x5-5", "startpos", 0, 5005),
    ("8x4-4", "dedcc", 1, 2582),
    ("7x6-6", "dddccceeb", 0, 17544),
    ("10x7-5", "hhefbffddedbggggheafdcfccjefggefeegchahddhad", 0, 2096),
    ("6x13-4", "edbdfccddbaaaadcddbdbbaacccedcbaba", 4, 9329),
]


def solve(board, game, *flags):
    size, connect = board.split("-")
    flags = ["--no-book", "--hash", "1", "--size", size, "--connect", connect, *map(str, flags)]
    return run_engine("solve", *flags, stdin=game).stdout.split()[-1]


def test_bench_counts_the_known_nodes(kernel):
    assert run_engine("bench", "--kernel", kernel).stdout.split()[-4] == str(BENCH_NODES)


def test_every_kernel_needs_just_the_known_nodes(kernel):
    for board, game, score, nodes in TREES:
        answers = [solve(board, game, "--kernel", kernel, "--nodes", n) for n in (nodes - 1, nodes)]
        assert answers == ["unknown", str(score)], board


@pytest.mark.parametrize("threads", [2, 7])
def test_threads_that_share_one_tree_agree(threads):
    for board, game, score, _ in TREES:
        assert solve(board, game, "--threads", threads) == str(score), board

"""The solver's scores against exhaustive search and the public sets, on every kernel."""

import random
import subprocess

import pytest
from searching import check_solved, middle_cases, searcher, solve_by_search

from support.engine_client import Engine
from support.paths import ROOT, public_data
from support.reference import Position, minimax

ORACLE_POSITIONS = 2500  # of each style of play

# How many positions to draw from each public set. `make test-public` takes them all.
SAMPLES = {
    "end-easy": 300,
    "middle-easy": 300,
    "middle-medium": 20,
    "begin-easy": 20,
    "begin-medium": 0,
    "begin-hard": 0,
}


@pytest.fixture(params=["portable", "avx2", "avx512", "neon"])
def kernel(request):
    with Engine() as engine:
        refusal = engine.ask(f"setoption name Kernel value {request.param}")
    if refusal:
        assert "this processor cannot run" in refusal[0]
        pytest.skip(f"this processor cannot run {request.param}")
    return request.param


def parse_scores(lines):
    return [(moves, int(score)) for moves, score in map(str.split, lines)]


@pytest.fixture(scope="module")
def oracle(tmp_path_factory):
    """Games with 10 to 20 empty cells, and their scores."""
    program = tmp_path_factory.mktemp("oracle") / "oracle"
    sources = ["tests/search/oracle.c", "engine/rules/board.c"]
    subprocess.run(
        ["cc", "-O3", "-flto", "-Iengine", "-o", program, *sources], cwd=ROOT, check=True
    )
    known = []
    for style in "random", "careful":
        output = subprocess.check_output([program, style, str(ORACLE_POSITIONS), "1"], text=True)
        known += parse_scores(output.splitlines())
    assert len(dict(known)) == 2 * ORACLE_POSITIONS
    return known


def check_scores(known, *flags):
    scores = solve_by_search([moves for moves, _ in known], *flags)
    wrong = [(*pair, score) for pair, score in zip(known, scores, strict=True) if pair[1] != score]
    assert wrong == []


def signs(known):
    return [(moves, (score > 0) - (score < 0)) for moves, score in known]


def test_the_oracle_agrees_with_minimax(oracle):
    latest = [(moves, score) for moves, score in oracle if len(moves) >= 31][::15]
    assert {score for _, score in signs(latest)} == {-1, 0, 1}
    assert [(moves, minimax(Position.after(moves))) for moves, _ in latest] == latest


def test_every_kernel_agrees_with_the_oracle(oracle, kernel):
    check_scores(oracle, "--kernel", kernel)
    check_scores(signs(oracle), "--kernel", kernel, "-w")


@pytest.mark.parametrize("threads", [1, 2, 16])
def test_threads_and_the_least_table_agree_with_the_oracle(oracle, threads):
    check_scores(oracle, "--threads", threads, "--hash", 1)


def test_every_kernel_searches_the_same_tree(kernel):
    def trees(name):
        with searcher(options={"Kernel": name, "Hash": 1}) as engine:
            for case in middle_cases():
                search = engine.go(case.moves)
                check_solved(case, search)
                yield search.info.nodes, search.info.pv
            info = engine.go("", "nodes 300000").info
            yield info.score, info.pv

    assert list(trees(kernel)) == list(trees("portable"))


@pytest.mark.parametrize("threads", [1, 2, 16])
@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_of_the_public_set(name, threads):
    if not SAMPLES[name]:
        pytest.skip("too slow for a quick test")
    known = parse_scores(public_data(f"7x6/{name}.txt").read_text().splitlines())
    check_scores(random.Random(threads).sample(known, SAMPLES[name]), "--threads", threads)

"""The solver's scores against exhaustive search and the public sets, on every kernel."""

import random

import pytest
from searching import check_scores, check_solved, middle_cases, parse_scores, searcher, signs

from support.engine_client import run_engine
from support.paths import public_data
from support.reference import STANDARD, Position, minimax

ORACLE_POSITIONS = 2500  # of each style of play

# How many positions to draw from each public set. `make test-public` takes them all.
SAMPLES = {
    "end-easy": 300,
    "middle-easy": 300,
    "middle-medium": 200,
    "begin-easy": 200,
    "begin-medium": 20,
    "begin-hard": 3,
}


@pytest.fixture(scope="module")
def oracle(ask_oracle):
    """Games with 10 to 20 empty cells, and their scores."""
    known = ask_oracle(STANDARD, 10, 20, ORACLE_POSITIONS)
    assert len(known) > 0.99 * 2 * ORACLE_POSITIONS
    return known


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


def test_avx512_without_vector_popcount_searches_the_same_tree(monkeypatch):
    def bench(*flags):
        *positions, total = run_engine("bench", *flags).stdout.splitlines()[1:]
        return positions, total.split()[0]

    monkeypatch.setenv("FOURFOLD_NO_VECTOR_POPCOUNT", "1")
    assert bench() == bench("--kernel", "portable")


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
    known = parse_scores(public_data(f"7x6/{name}.txt").read_text())
    check_scores(random.Random(threads).sample(known, SAMPLES[name]), "--threads", threads)

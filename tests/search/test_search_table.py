"""The table and the threads outlast whatever happens to a search or an option."""

import random
import time
from pathlib import Path

import pytest
from searching import check_claims, check_solved, middle_cases, searcher

from support.engine_client import ERROR
from support.reference import Geometry

SETTINGS = [(1, 8), (1, 1), (2, 1), (16, 1)]


def check_every_move(engine, case):
    """Asks about every move, which reads more of the table than the best alone."""
    engine.send("setoption name MultiPV value 7")
    check_solved(case, engine.go(case.moves), 7)
    engine.send("setoption name MultiPV value 1")


@pytest.mark.parametrize(("threads", "hash_size"), SETTINGS)
def test_a_node_limit_leaves_nothing_false(threads, hash_size):
    rng = random.Random(threads + hash_size)
    stopped = 0
    with searcher(options={"Threads": threads, "Hash": hash_size}) as engine:
        for case in rng.sample(middle_cases(), 15):
            for _ in range(12):
                nodes = round(10 ** rng.uniform(2.5, 4))
                search = engine.go(case.moves, f"nodes {nodes}")
                check_claims(case, search)
                stopped += search.info.nodes >= nodes
            check_every_move(engine, case)
    assert stopped >= 20


@pytest.mark.parametrize(("threads", "hash_size"), SETTINGS)
def test_a_stop_leaves_nothing_false(threads, hash_size):
    rng = random.Random(threads * hash_size)
    with searcher(options={"Threads": threads, "Hash": hash_size}) as engine:
        for case in rng.sample(middle_cases(), 15):
            # Earlier positions take longer to solve, and their trees take in that of the case.
            for back in 4, 2, 1, 0, 0:
                moves = case.moves[: len(case.moves) - back]
                engine.send(f"position startpos moves {moves}", "go infinite")
                time.sleep(rng.uniform(0, 0.003))
                engine.send("stop")
                search = engine.await_search()
            check_claims(case, search)
            check_every_move(engine, case)


def test_options_change_between_searches():
    rng = random.Random(7)
    changes = ["Hash value 1", "Hash value 3", "Threads value 1", "Threads value 5", "Clear Hash"]
    with searcher() as engine:
        for case in middle_cases():
            engine.go(case.moves, "nodes 3000")
            engine.send(f"setoption name {rng.choice(changes)}")
            check_solved(case, engine.go(case.moves))


@pytest.mark.parametrize(
    ("option", "cause"),
    [("Hash value 4096", "4096 MiB"), ("Threads value 1024", "cannot start 1024 threads")],
)
def test_what_cannot_be_had_changes_nothing(memory_cap, option, cause):
    def nodes_of_all(engine):
        searches = [engine.go(case.moves) for case in cases]
        for case, search in zip(cases, searches, strict=True):
            check_solved(case, search)
        return sum(search.info.nodes for search in searches)

    cases = middle_cases()[:6]
    with searcher() as control:
        cold, warm = nodes_of_all(control), nodes_of_all(control)
    assert warm < cold
    with searcher(preexec_fn=memory_cap) as engine:
        assert nodes_of_all(engine) == cold
        [error] = engine.ask(f"setoption name {option}")
        assert error.startswith(ERROR) and cause in error
        assert nodes_of_all(engine) == warm
        assert engine.ask("setoption name Threads value 2", "setoption name Hash value 2") == []
        nodes_of_all(engine)


def test_the_next_move_starts_from_what_this_one_found():
    with searcher(options=Geometry(9, 7).options) as engine:
        moves = "55" + "".join(engine.go("55", "nodes 100000").info.pv[:2])
        warm = engine.go(moves, "nodes 3000").info
        engine.send("uginewgame")
        assert warm.depth >= engine.go(moves, "nodes 3000").info.depth + 3


def test_a_plain_search_neither_reads_nor_leaves_entries():
    def course(limit):
        info = engine.go("55", limit).info
        return info.score, info.nodes, info.pv

    with searcher(options=Geometry(9, 7).options) as engine:
        selective = course("nodes 3000")
        plain = course("depth 5")
        assert course("depth 5") == plain
        assert course("nodes 3000") == selective


@pytest.mark.skipif(
    not Path("/proc/self/schedstat").exists(), reason="needs the time of each thread"
)
def test_a_second_thread_shares_a_search_beyond_proof():
    with searcher(options={**Geometry(9, 9).options, "Threads": 2}) as engine:
        assert engine.go("55", "nodes 600000").info.nodes <= 600000
        threads = Path(f"/proc/{engine.process.pid}/task").glob("*/schedstat")
        *others, busiest = sorted(int(path.read_text().split()[0]) for path in threads)
    assert sum(others) > busiest / 8

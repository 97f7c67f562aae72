"""A puzzle is a win of the length asked for, by one first move alone."""

import pytest
from explaining import open_threats, other, play_out

from support.engine_client import ERROR, Engine, run_script, solve
from support.reference import STANDARD, Geometry, Position, minimax

PATIENT = "nodes 1000000000000"  # instead of a time, which a loaded machine could run out of


def make_puzzle(engine, seed, length, kind=""):
    engine.send(f"puzzle seed {seed} length {length} {kind} {PATIENT}")
    line, _ = engine.read_until("puzzleok")
    head, rest = line.split(" moves ")
    moves, pv = ([int(move) for move in part.split()] for part in rest.split(" pv "))
    assert head == f"puzzle length {length} solution {pv[0]}"
    return moves, pv


def check_puzzle(position, pv, length, scores):
    assert [move for move, score in scores.items() if score > 0] == pv[:1]
    assert scores[pv[0]] == (position.geometry.cells + 3 - position.ply - 2 * length) // 2
    assert len(pv) == 2 * length - 1 and play_out(position, pv).winner == position.side
    assert len(scores) > 1
    assert length == 1 or count_candidates(position) >= 3


def count_candidates(position):
    return sum(not open_threats(position.play(m), other(position.side)) for m in position.moves())


@pytest.mark.parametrize("length", [1, 2, 4, 7])
def test_in_a_defence_one_move_draws_and_the_others_lose(length):
    with Engine() as engine:
        puzzles = [make_puzzle(engine, seed, length, "defence") for seed in range(4)]
    all_scores = solve(["".join(map(str, moves)) for moves, _ in puzzles], "-a")
    for (moves, (solution,)), scores in zip(puzzles, all_scores, strict=True):
        position = Position.after(moves)
        others = [scores[move - 1] for move in position.moves() if move != solution]
        assert scores[solution - 1] == 0 and max(others) == -((44 - len(moves) - 2 * length) // 2)
        assert length == 1 or count_candidates(position) >= 3


@pytest.mark.parametrize(
    ("geometry", "lengths"),
    [(STANDARD, [1, 2, 3, 5, 8]), (Geometry(8, 7, 4), [2, 3]), (Geometry(7, 7, 5), [2, 4])],
    ids=str,
)
def test_puzzles_against_the_scores_of_all_columns(geometry, lengths):
    with Engine(options=geometry.options) as engine:
        puzzles = [(n, *make_puzzle(engine, seed, n)) for n in lengths for seed in range(4)]
    games = ["".join(map(str, moves)) for _, moves, _ in puzzles]
    assert len(set(games)) == len(games)
    all_scores = solve(games, "-a", *geometry.flags)
    for (length, moves, pv), scores in zip(puzzles, all_scores, strict=True):
        position = Position.after(moves, geometry)
        check_puzzle(position, pv, length, {move: scores[move - 1] for move in position.moves()})


@pytest.mark.parametrize("length", [1, 2, 3])
def test_puzzles_against_minimax(length):
    geometry = Geometry(4, 4, 3)
    with Engine(options=geometry.options) as engine:
        moves, pv = make_puzzle(engine, 1, length)
    position = Position.after(moves, geometry)
    check_puzzle(position, pv, length, {m: -minimax(position.play(m)) for m in position.moves()})


def test_a_seed_gives_one_puzzle_whatever_the_options_and_the_past():
    with Engine() as engine:
        moves, pv = make_puzzle(engine, 7, 5)
    options = {"Threads": 2, "Hash": 1, "Kernel": "portable", "Level": 1, "Seed": 9}
    with Engine(options=options, book=False) as engine:
        for _ in range(2):
            again, pv_again = make_puzzle(engine, 7, 5)
            assert (again, pv_again[0]) == (moves, pv[0])
        assert engine.ask("d")[-1] == "Fen: 7/7/7/7/7/7 r"


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (["puzzle length 13"], "length must be a whole number from 1 to 12"),
        (["puzzle length 9 nodes 10"], "the search for a puzzle was cut short"),
        (["setoption name Connect value 8", f"puzzle {PATIENT}", "stop"], "the search for a"),
        (
            ["setoption name Width value 3", "setoption name Height value 3", f"puzzle {PATIENT}"],
            "20000 games on this board held no puzzle of length 3",
        ),
        (
            ["setoption name Width value 16", "setoption name Height value 16", "puzzle"],
            "a 16x16 board is too large",
        ),
    ],
)
def test_puzzleok_follows_an_error(script, cause):
    error, last = run_script(*script)
    assert error.startswith(ERROR + cause) and last == "puzzleok"

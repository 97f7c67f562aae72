"""Grades come from the engine, and agree with the plain rules and with the other frontends."""

import json
import subprocess

import pytest
from fourfold import UNKNOWN, Board, Engine, PositionError
from fourfold.judge import judge
from games import column_scores, random_games, reference

from support.pgn_referee import read_games
from support.reference import STANDARD, Geometry


def sign(score):
    return (score > 0) - (score < 0)


@pytest.mark.parametrize("geometry", [STANDARD, Geometry(5, 5, 4)], ids=str)
def test_grades_agree_with_minimax(geometry):
    engine, kinds = Engine(geometry[:2], hash=1), set()
    for plies in geometry.cells - 10, geometry.cells - 9:
        for game in random_games(10, plies, geometry):
            scores = column_scores(reference(game, geometry))
            legal = {move: score for move, score in enumerate(scores) if score is not None}
            best = max(legal.values())
            for move, score in legal.items():
                grade = engine.grade(game, move, nodes=10**9)
                kind = "slower" if sign(score) == sign(best) else "mistake"
                assert grade.kind == ("best" if score == best else kind)
                assert (grade.score, grade.best_score, legal[grade.best_move]) == (
                    score,
                    best,
                    best,
                )
                assert (grade.chance, grade.is_balanced) == (50 + 50 * sign(score), best == 0)
                kinds.add(grade.kind)
    assert len(kinds) == 3


def test_an_estimate_is_a_chance_of_winning():
    grade = Engine((9, 7)).grade("55", 0, nodes=5000)
    assert grade.kind in ("unproven", "doubtful") and grade.score == grade.best_score == UNKNOWN
    assert 0 < grade.chance < grade.best_chance < 100


def test_an_illegal_move_is_refused(engine):
    with pytest.raises(PositionError, match="column 0 is full"):
        engine.grade("111111", 0)


def test_the_runner_counts_the_same_moves_and_takes_the_same_openings(engine, tmp_path):
    flags = (
        "-engine name=A depth=2 -engine depth=3 -openings plies=14 balanced=yes -rounds 3 -judge"
    )
    flags += " tc=inf -pgnout games.pgn -jsonout results.json"
    subprocess.run(["fourfold-match", *flags.split()], cwd=tmp_path, check=True)
    decisions = []
    for game in read_games(tmp_path / "games.pgn"):
        assert engine.is_balanced(game.opening)
        columns = [int(move) - 1 for move in game.moves]
        own = range(14 + (game.tags["Black"] == "A"), len(columns), 2)
        decisions += [(Board(columns[:ply]), columns[ply]) for ply in own]
    moves = json.loads((tmp_path / "results.json").read_text())["engines"][0]["moves"]
    shares = moves["best"] / moves["measured"], moves["kept"] / moves["proven"]
    assert judge(engine, decisions, 0) == (moves["proven"], 0, *shares, []) and shares[1] < 1

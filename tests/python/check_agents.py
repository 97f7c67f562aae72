"""Serving and rating a function."""

import json
import subprocess
import sys
from random import Random

import fourfold
import numpy as np
import pytest
from fourfold import Opponent, PositionError
from fourfold.rating import LEVEL_ELO, LEVELS, Estimate, balanced_openings
from games import run_script, start_script

RIGHTMOST = """
import fourfold
def rightmost(board):
    print("bestmove 1", board.moves, board.geometry.size)
    column = board.legal_moves()[-1]
    board.play(column)
    return column
fourfold.serve(rightmost)
"""


def converse(folder, commands):
    with start_script(folder, RIGHTMOST) as script:
        output, printed = script.communicate(commands)
    assert script.returncode == 0
    return output.splitlines(), printed


def test_a_served_function_speaks_uci(tmp_path):
    commands = (
        "uci\n\nucinewgame\nposition startpos moves 7 7 7 g G 7\r\ngo\ngo wtime 9\nquit\ngo\n"
    )
    lines, printed = converse(tmp_path, commands)
    assert lines[0] == "id name rightmost"
    assert lines[-3:] == ["uciok", "bestmove 6", "bestmove 6"]
    assert printed == "bestmove 1 [6, 6, 6, 6, 6, 6] (7, 6)\n" * 2


@pytest.mark.parametrize(
    ("commands", "replies"),
    [
        ("position fen 6y/6r/6y/6r/6y/6r r moves 6\ngo", ["bestmove 6"]),
        ("setoption name width value 12\nposition startpos moves 12\ngo", ["bestmove 12"]),
        ("joho isready\nwell then go", ["readyok", "bestmove 7"]),
        ("go infinite\nisready\nstop\nstop", ["readyok", "bestmove 7"]),
        ("position startpos moves 4 3 4 3 4 3 4\ngo", ["bestmove 0000"]),
        (
            "position startpos moves 4 0\ngo",
            ["info string error: move 2: '0' cannot be played", "bestmove 0000"],
        ),
    ],
)
def test_a_served_function_in_other_cases(tmp_path, commands, replies):
    assert converse(tmp_path, commands)[0] == replies


def test_the_match_runner_plays_a_served_function(tmp_path):
    (tmp_path / "agent.py").write_text("import fourfold\nfourfold.serve(fourfold.Opponent(6))")
    command = ["fourfold-match", "-engine", f"cmd={sys.executable}", "arg=agent.py", "-engine"]
    command += "option.Level=1 -each tc=inf depth=9 -size 10x5 -openings plies=2 -rounds 5".split()
    subprocess.run([*command, "-jsonout", "out.json"], cwd=tmp_path, check=True)
    served = json.loads((tmp_path / "out.json").read_text())["engines"][0]
    assert served["name"] == "Opponent" and served["wins"] >= 7
    assert not any(served["forfeits"].values())


def test_openings_are_drawn_and_distinct(engine):
    openings = balanced_openings(engine, Random(1))
    boards = [next(openings) for _ in range(50)]
    assert not engine.solve_many(boards).any()
    assert len({board.fen for board in boards}) == 50


def test_the_interval_holds_the_truth_95_times_in_100():
    rng, hits = Random(1), 0
    for _ in range(200):
        estimate, elo = Estimate(), rng.uniform(0, LEVEL_ELO[-1])
        for _ in range(30):
            level = estimate.next_level()
            gap = LEVEL_ELO[LEVELS.index(level)] - elo
            for _ in range(2):
                estimate.add(level, rng.random() < 1 / (1 + 10 ** (gap / 400)))
        low, high = estimate.interval()
        hits += low <= elo <= high
    assert 180 <= hits < 200


@pytest.mark.parametrize("level", [2, 6])
def test_a_level_is_rated_as_itself(level):
    rating = fourfold.rate(Opponent(level, seed=1), games=100, mistakes=0)
    low, high = rating.interval
    assert low < rating.level < high < low + 2
    assert abs(rating.level - level) < 1
    assert sum(map(sum, rating.results.values())) == 100


def test_agents_below_level_1_are_told_apart():
    weak, less_weak = (
        fourfold.rate(Opponent(1, random_moves=share, seed=1), games=100, mistakes=0)
        for share in (0.7, 0.3)
    )
    assert 0.1 < weak.level < weak.interval[1] < less_weak.interval[0] < less_weak.level < 0.9
    assert 0.25 in weak.results and 0.75 in less_weak.results


def test_a_perfect_player(engine):
    rating = fourfold.rate(lambda board: engine.scores_many([board]).argmax(), games=16)
    assert rating.level > 9 and rating.interval[1] == 10
    assert (rating.optimal, rating.kept_result, rating.mistakes) == (1, 1, [])
    assert not any(losses for _, _, losses in rating.results.values())


def test_the_shares_and_mistakes_of_a_poor_player(engine):
    rng, played = Random(1), []

    def at_random(board):
        move = rng.choice(board.legal_moves())
        scores = engine.scores(board)
        played.append((max(score for score in scores if score is not None), scores[move]))
        board.play(move)  # the board is its own
        return np.int64(move)

    rating = fourfold.rate(at_random, games=20, mistakes=3)
    best, got = np.array(played).T
    assert rating.level < 0.7 and (rating.moves, rating.unproven_moves) == (len(played), 0)
    assert rating.optimal == pytest.approx(np.mean(best == got))
    assert rating.kept_result == pytest.approx(np.mean(np.sign(best) == np.sign(got)))
    worst = rating.mistakes[0]
    assert worst.best_score - worst.score == max((best - got)[(best > 0) & (got < 0)])
    assert len(rating.mistakes) == 3 == rating._repr_html_().count("<svg")
    for mistake in rating.mistakes:
        scores = engine.scores(mistake.board)
        assert (scores[mistake.move], scores[mistake.best_move]) == (
            mistake.score,
            mistake.best_score,
        )
        assert mistake.reasons[0].text in str(rating)


def test_a_rating_repeats_on_another_board(tmp_path):
    source = (
        "import fourfold\nprint(fourfold.rate(lambda b: b.legal_moves()[0], games=3, size=(8, 7)))"
    )
    assert "after 4 games" in (first := run_script(tmp_path, source))
    assert run_script(tmp_path, source) == first


@pytest.mark.parametrize("move", [7, None, "4"])
def test_an_illegal_move_stops_a_rating(move):
    with pytest.raises(PositionError, match=f"the function played {move!r} in 7/"):
        fourfold.rate(lambda board: move)


def test_a_board_without_balanced_openings_is_refused(monkeypatch):
    monkeypatch.setattr("fourfold.rating.MOST_CANDIDATES", 100)
    with pytest.raises(ValueError, match="already decided"):
        fourfold.rate(Opponent(1), connect=3)

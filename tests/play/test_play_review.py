"""`review` and `--review`."""

import random
import re
import subprocess
from pathlib import Path
from statistics import mean

import pytest
from playing import TIMEOUT, MockEngine, play

from support.paths import ENGINE, MATCH
from support.pgn_referee import read_games
from support.reference import Position, letter_of, minimax, random_game

pytestmark = pytest.mark.usefixtures("empty_folder")


def review(*arguments, status=0):
    done = play("--review", "--style", "grid", "--movetime", "60000", *arguments)
    assert done.returncode == status, done.stderr
    assert max(map(len, done.stdout.splitlines())) < 80
    return done.stdout


def graded_moves(text):
    rows = re.findall(r"^[ \d]\d\. (.{0,37})(.*)", text, re.MULTILINE)
    return [cell.strip() for row in rows for cell in row if cell.strip()]


def sign(score):
    return (score > 0) - (score < 0)


def random_ending(rng):
    positions, moves = [Position.after(random_game(rng, rng.choice([30, 31])))], []
    while not positions[-1].over:
        position = positions[-1]
        best = min(position.moves(), key=lambda move: minimax(position.play(move)))
        moves.append(rng.choice([best, *position.moves()]))
        positions.append(positions[-1].play(moves[-1]))
    return positions, moves


def test_reviews_agree_with_minimax():
    rng, kinds = random.Random(5), set()
    endings = [random_ending(rng) for _ in range(80)]
    Path("games.pgn").write_text(
        "".join(f'[FEN "{p[0].fen()}"]\n{" ".join(map(letter_of, m))}\n' for p, m in endings)
    )
    texts = re.split(r"Game \d+\n", review("--load", "games.pgn"))[1:]
    for (positions, moves), text in zip(endings, texts, strict=True):
        best, decision = {"O": [], "X": []}, "No move changed the result."
        for position, move, cell in zip(positions[:-1], moves, graded_moves(text), strict=True):
            before, after = minimax(position), -minimax(position.play(move))
            disc = "OX"[position.ply % 2]
            kind = "best" if before == after else "slower" if before > 0 else "loses sooner"
            if sign(before) != sign(after):
                kind = f"mistake, {'loses' if after else 'draws'}"
                decision = f"Move {position.ply // 2 + 1} decided the game: {disc} played {move},"
            shown, _, better = cell.partition("; ")
            assert shown == f"{move} {kind}"
            if kind != "best":
                assert -minimax(position.play(int(better[0]))) == before
            best[disc].append(kind == "best")
            kinds.add(kind)
        assert decision in text
        for disc, marks in best.items():
            share = marks and f"{int(100 * mean(marks) + 0.5)}% ({sum(marks)} of {len(marks)}"
            assert f"Accuracy of {disc}: {share or 'unknown'}" in text
        for row, outcome in {"O wins": 1, "  draw": 0, "X wins": -1}.items():
            hits = (sign(minimax(p)) * (-1) ** p.ply == outcome for p in positions)
            assert f"\n{row}  {''.join('.#'[hit] for hit in hits)}\n" in text
    assert len(kinds) == 5


def test_estimates_are_marked_and_count_for_nothing():
    scores = ["cp 300", "cp 0", "cp 0", "cp 0"]  # from the last position to the first
    engine = MockEngine(
        Path("engine").resolve(), *(f"echo info score {s}; echo bestmove 4" for s in scores)
    )
    text = review("--engine", engine.path, "--moves", "431")
    assert graded_moves(text) == ["4 best?", "3 playable? 4 looks best", "1 mistake? 4 looks best"]
    assert "\nO wins  ....\n  draw  ???.\nX wins  ...?\n  move   1\n" in text
    assert "No move is proven to have decided the game." in text
    assert "Accuracy of O: unknown; 2 moves not proven, 1 doubtful." in text
    assert "the chance to win falls from 50% to 5%." in " ".join(text.split())


def test_every_game_of_a_match_is_reviewed():
    rng = random.Random(4)
    fens = [Position.after(random_game(rng, 21)).fen() for _ in range(3)]
    Path("openings").write_text("\n".join(fens))
    engines = ["-engine", "name=A", "depth=1", "-engine", 'name=B "2"', "depth=2"]
    flags = ["-rounds", "3", "-openings", "file=openings", "-judge", "-pgnout", "games.pgn"]
    subprocess.run([MATCH, *engines, *flags], check=True, capture_output=True, timeout=TIMEOUT)
    games = read_games(Path("games.pgn"))
    texts = re.split(r"Game \d+: ", review("--load", "games.pgn"))[1:]
    for game, text in zip(games, texts, strict=True):
        assert text.startswith("{White} (O) against {Black} (X), {Result}\n".format(**game.tags))
        cells = graded_moves(text)
        assert "".join(cell[0] for cell in cells) == game.moves
        assert [i + 1 for i, cell in enumerate(cells) if "mistake" in cell] == list(game.comments)


def test_a_bad_game_does_not_stop_the_others():
    good = '[FEN "7/7/7/2yr3/2yr3/2yr3 r"]\n\n4. 4 1-0\n\n'
    Path("games.pgn").write_text(f'{good}[Event "?"]\n\n1. 4 9\n2. 4 *\n\n{good}')
    done = play("--review", "--load", "games.pgn")
    assert done.returncode == 1
    assert done.stderr.startswith("fourfold: games.pgn:7: move 2: column 9 is out of range")
    assert re.findall(r"^Game (\d)", done.stdout, re.MULTILINE) == ["1", "3"]


def test_a_position_has_no_moves_to_review():
    assert review("--moves", "7/7/7/7/7/3r3 y") == "There are no moves to review.\n"


def test_nobody_is_blamed_for_the_opening_of_a_match():
    Path("game.pgn").write_text('[OpeningPlies "4"]\n\n1. 4 4 2. 5 3 3. 3 2 4. 6 5 5. 7 1-0\n')
    text = review("--load", "game.pgn")
    assert graded_moves(text)[:5] == ["4 opening", "4 opening", "5 opening", "3 opening", "3 best"]
    assert "Accuracy of O: 100% (3 of 3 best, 0 mistakes)." in text and "Move 2" not in text
    for typed in ["retry"], ["new", "load game.pgn", "retry"]:
        text = play("--two-players", "--load", "game.pgn", typed=typed).stdout
        assert "Mistake 1 of 2." in text and "Move 4: " in text
    # Moves that take the place of the opening's are the player's own.
    text = play("--two-players", "--load", "game.pgn", typed=["undo"] * 7 + ["1", "review"]).stdout
    assert graded_moves(text)[1:] == ["4 opening", "1 mistake, loses; 4 wins in 20"]


def test_a_doubtful_move_leaves_no_perfect_score():
    text = play("--review", "--size", "9x9", "--movetime", "50", "--moves", "474816").stdout
    assert re.search(r"Accuracy of O: unknown; 3 moves not proven, \d doubtful\.", text)


def test_our_own_engine_is_asked_for_the_grades(tmp_path):
    spy = tmp_path / "spy"
    spy.write_text(f'#!/bin/sh\ntee commands | "{ENGINE}"\n')
    spy.chmod(0o755)
    review("--engine", spy, "--moves", "445")
    commands = [line.split()[0] for line in Path("commands").read_text().splitlines()]
    assert commands.count("grade") == 3 and "go" not in commands

"""`hint`, `scores`, `undo` and `redo`."""

import random
import re

import pytest
from playing import MockEngine, boards, play

from support.reference import CELLS, Position, minimax, random_game


def asked(command, moves, *arguments):
    done = play(
        "--two-players", "--movetime", "60000", "--moves", moves, *arguments, typed=[command]
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split("your move: \n")[1]


def note(position, score):
    """Finds the ply of the last disc by trying each, apart from the game's arithmetic."""
    if score == 0:
        return "D"
    plies = range(position.ply + (1 if score > 0 else 2), CELLS + 1, 2)
    moves = [(CELLS + 2 - ply) // 2 for ply in plies].index(abs(score)) + 1
    return f"{'W' if score > 0 else 'L'}{moves}"


@pytest.mark.parametrize("style", ["classic", "grid"])
def test_scores_and_hints_agree_with_minimax(style):
    rng = random.Random(style)
    for _ in range(8):
        game = random_game(rng, rng.randrange(31, 38))
        position = Position.after(game)
        scores = {move: -minimax(position.play(move)) for move in position.moves()}
        names = "ABCDEFG" if style == "classic" else "1234567"

        lines = asked("scores", game, "--style", style).splitlines()
        heading = lines[1 if style == "classic" else 8]
        under = lines[8 if style == "classic" else 9]
        shown = {names.index(heading[m.start()]) + 1: m[0] for m in re.finditer(r"\S+", under)}
        assert shown == {move: note(position, score) for move, score in scores.items()}

        hint = asked("hint", game, "--style", style)
        column, outcome = re.match(r"Column (.) is best. With perfect play, (.*)\.", hint).groups()
        best = minimax(position)
        assert scores[names.index(column) + 1] == best
        winner = "XO"[(position.ply + (best < 0)) % 2]
        expected = f"{winner} wins in {note(position, best)[1:]}" if best else "the game is a draw"
        assert outcome == expected


@pytest.mark.parametrize(
    "score, hint, mark",
    [
        ("cp 300", "X seems to be ahead; that is an estimate.", "W?"),
        ("cp -300", "O seems to be ahead; that is an estimate.", "L?"),
        ("cp 0", "The game seems even; that is an estimate.", "D?"),
        ("cp -20000 wdl 0 0 1000", "With perfect play, O wins.", "L"),
        ("unknown", "The engine gave no score.", "?"),
    ],
)
def test_what_is_not_proven_is_marked(tmp_path, score, hint, mark):
    engine = MockEngine(tmp_path / "engine", f"echo info score {score} pv 2; echo bestmove 2")
    assert f"Column 2 looks best. {hint}\n" in asked("hint", "", "--engine", engine.path)
    scores = asked("scores", "", "--engine", engine.path)
    assert scores.splitlines()[9].split() == ["?", mark, *"?????"]
    assert "? marks an estimate" in scores


@pytest.mark.parametrize("command", ["hint", "scores", "review"])
def test_a_failing_adviser_does_not_end_the_game(tmp_path, command):
    engine = MockEngine(tmp_path / "engine", "exit 3")
    done = play("--two-players", "--engine", engine.path, typed=["4", command, command, "4"])
    assert done.stdout.count("Sorry, the engine exited with status 3") == 2
    assert (done.returncode, len(boards(done.stdout))) == (0, 3)


def test_two_players_undo_and_redo_one_disc():
    typed = ["undo", "4", "5", "undo", "undo", "redo", "redo", "redo", "undo", "3", "redo"]
    output = play("--two-players", typed=typed).stdout
    games = ["", "4", "45", "4", "", "4", "45", "4", "43"]
    assert boards(output) == [boards(play("--two-players", typed=g).stdout)[-1] for g in games]
    assert output.count("no move of yours to undo") == 1 and output.count("no move to redo") == 2


@pytest.mark.parametrize(
    "colour, replies, typed, plies",
    [
        ("black", "11", ["4", "4", "undo", "undo", "redo"], [0, 1, 2, 3, 4, 2, 0, 2]),
        ("red", "11", ["4", "undo", "undo", "redo"], [0, 1, 2, 3, 1, 3]),
        ("black", "111", [*"4444", "undo", "undo", "redo", "redo"], [*range(8), 6, 4, 6, 7]),
        ("red", "1111", [*"454", "undo", "redo"], [*range(8), 5, 7]),
    ],
    ids=["first", "second", "after a win", "after a loss"],
)
def test_undo_and_redo_go_to_the_persons_turn(tmp_path, colour, replies, typed, plies):
    engine = MockEngine(tmp_path / "engine", *replies)
    output = play("--engine", engine.path, "--colour", colour, typed=typed).stdout
    assert [len(re.findall("[OX]", board)) for board in boards(output)] == plies


@pytest.mark.parametrize(
    "line, message",
    [("save", "Name the file"), ("LOAD ''", "Name the file"), ("undo 2", "Type undo alone.")],
)
def test_a_command_with_the_wrong_words(line, message):
    assert asked(line, "4").startswith(message)


def test_a_hint_gives_an_estimate_as_a_chance(tmp_path):
    engine = MockEngine(tmp_path / "engine", "echo info score cp -85 pv 2; echo bestmove 2")
    assert "X has a chance of 30% to win." in asked("hint", "", "--engine", engine.path)

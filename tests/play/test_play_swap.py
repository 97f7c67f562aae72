"""The swap rule in the terminal game, and picking one game of a file."""

from playing import MockEngine, play, resume_arguments

from support.paths import ROOT
from support.pgn_referee import read_games

SAMPLE = ROOT / "tests/samples/saved-game-2.pgn"
BLACK = ["--swap", "1", "--colour", "black", "--seed", "1"]


def test_the_computer_swaps_and_undo_takes_that_back():
    output = play(*BLACK, typed=["d", "why", "undo", "redo", "quit"]).stdout
    assert "The computer swapped, so you now play X." in output and "O then wins" in output
    prompts = [line[:8] for line in output.splitlines() if "your move" in line]
    assert prompts == ["Player O", "Player X", "Player X", "Player O", "Player X"]
    assert " ".join(resume_arguments(output)).endswith("--swap 1 --moves 4swap")
    assert "Player X, your move" in play(*resume_arguments(output), typed=["quit"]).stdout


def test_a_person_swaps_only_at_the_right_time():
    output = play(
        "--swap", "1", "--colour", "red", "--moves", "4", typed=["hint", "swap", "swap", "quit"]
    ).stdout
    assert "or type swap" in output and "A swap is best." in output
    assert "You swapped, and now play O." in output and "The computer (X) played" in output
    assert "You cannot swap: the players have swapped already." in output
    assert "this game has no swap rule" in play("--colour", "black", typed=["swap", "quit"]).stdout


def test_the_opener_places_both_colours():
    output = play("--swap", "3", "--colour", "black", typed=["a", "a", "b", "quit"]).stdout
    assert "Player O, place a disc for X: " in output and output.count("The computer") == 1
    output = play("--swap", "3", "--colour", "red", typed=["quit"]).stdout
    assert "The computer (O) placed a disc for X" in output and output.count("The computer") == 3


def test_a_saved_game_keeps_the_seats(tmp_path):
    path = tmp_path / "game.pgn"
    play(*BLACK, typed=["d", "resign", f"save {path}"])
    assert '[White "Player X"]\n[Black "Computer"]\n[Result "0-1"]' in path.read_text()
    assert "Player X resigned." in play("--load", path).stdout
    play("--two-players", "--moves", "1 swap 2 1 2 1 2 1", typed=[f"save {path}", "yes"])
    (game,) = read_games(path)
    assert game.swapped and game.tags["Result"] == "0-1" and game.tags["FourfoldSave"] == "2"


def test_the_sample_of_version_2_opens():
    output = play("--load", SAMPLE, typed=["undo", "undo", "quit"]).stdout
    assert "You are black (O)" in output and "Player X, your move, or type swap" in output


def test_a_rematch_keeps_the_rule_and_the_seat():
    output = play(*BLACK, typed=["d", "new", "d", "quit"]).stdout
    assert output.count("The computer swapped") == 2


def test_a_review_leaves_the_opening_ungraded():
    output = play("--review", "--moves", "3 swap 4 4").stdout
    assert "C opening" in output and output.count("opening") == 1


def test_an_engine_without_the_rule_is_refused(tmp_path):
    engine = MockEngine(tmp_path / "engine", "4")
    assert "no option SwapAfter" in play(*BLACK, "--engine", engine.path).stderr
    assert "must be 0, 1 or 3" in play("--swap", "2").stderr
    assert "does not fit the swap rule 3" in play("--swap", "3", "--moves", "4swap").stderr


def test_one_game_of_a_file_is_reviewed(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text("".join(f'[White "w{n}"]\n[Black "b"]\n\n1. {n} 4 *\n\n' for n in (1, 9, 3)))
    result = play("--review", "--load", path, "--game", "3")
    assert (
        result.stdout.startswith("Game 3: w3") and "w1" not in result.stdout and not result.stderr
    )
    assert "column 9 is out of range" in play("--review", "--load", path, "--game", "2").stderr
    assert "has no game 4, but only 3" in play("--review", "--load", path, "--game", "4").stderr
    assert play("--review", "--moves", "4", "--game", "1").returncode == 2

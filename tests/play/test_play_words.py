"""Leaving, starting again, resigning, cells as moves and near misses."""

import pytest
from playing import boards, play


def duel(*typed):
    return play("--two-players", typed=typed).stdout


@pytest.mark.parametrize("word", ["q", "Q", "exit"])
def test_other_words_for_quit(word):
    assert duel("4", word, "5") == duel("4", "quit")


def test_a_cell_is_a_move_if_the_disc_lands_there():
    output = duel("d1", "D2", "d1", "d4", "z1", "e1")
    assert boards(output) == boards(duel(*"445"))
    assert "lands on d3, not d1." in output and "lands on d3, not d4." in output
    assert "'z1' is not a column." in output


def test_new_starts_again_at_any_time():
    empty, _, again = boards(duel("4", "new"))
    assert again == empty


def test_resigning_ends_the_game_and_can_be_undone():
    assert duel("4", "resign").endswith("Player O resigned.\nPlayer X won.\nThanks for playing!\n")
    assert duel("4", "resign", "undo", "5").endswith("--moves 45\n")


def test_a_resigned_game_is_saved_as_lost(tmp_path):
    path = tmp_path / "game.pgn"
    duel("4", "resign", f"save {path}")
    assert '[Result "1-0"]' in path.read_text()
    assert "Player O resigned." in play("--load", path).stdout
    assert "Player O resigned." in duel(f"load {path}")


@pytest.mark.parametrize(
    "typed, guess",
    [
        ("hnit", "hint"),
        ("UNDOO", "undo"),
        ("score", "scores"),
        ("sav game.pgn", "save"),
        ("resine", "resign"),
        ("qiut", "quit"),
        ("h", "hint or help"),
        ("restart", "new"),
        ("banana", None),
        ("9", None),
        ("", None),
    ],
)
def test_a_near_miss_gets_a_suggestion(typed, guess):
    guesses = [line for line in duel(typed).splitlines() if line.startswith("Did you mean")]
    assert guesses == ([f"Did you mean {guess}?"] if guess else [])

"""`save`, `load` and the positions that people paste."""

import os
import random
import re
import resource
import shlex
from pathlib import Path

import pytest
from playing import DRAWN_GAME, boards, play, resume_arguments

from support.notations import LINE_FORMS, cells, classic, grid, numbered
from support.paths import ROOT
from support.pgn_referee import read_games
from support.reference import random_game

pytestmark = pytest.mark.usefixtures("empty_folder")

SAMPLE_PATH = ROOT / "tests/samples/saved-game-1.pgn"
SAMPLE = SAMPLE_PATH.read_text()
SAMPLE_SETUP = ["--colour", "red", "--first", "X", "--level", "3", "--moves", "4453"]
FILE = Path("game.pgn")


def shown(*arguments, typed=""):
    done = play("--two-players", *arguments, typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return boards(done.stdout)[-1].rstrip()


def test_every_notation_gives_the_same_position():
    rng = random.Random(7)
    for game in [DRAWN_GAME, *(random_game(rng, rng.randrange(1, 36)) for _ in range(7))]:
        for name, form in LINE_FORMS.items():
            FILE.write_text(form(game))
            assert shown("--moves", form(game)) == shown("--load", FILE) == grid(game), name
        zero_based = str([int(move) - 1 for move in game])
        assert shown("--zero-based", "--moves", zero_based) == grid(game)

        one_move_a_line = re.sub(r" (\d+\.)", r"\n\n\1", numbered(cells(game), ". "))
        for text in classic(game), grid(game), one_move_a_line:
            FILE.write_text(text)
            assert shown("--first", "X", "--load", FILE) == grid(game)
        shown("--moves", game, typed=[f"save {FILE}", "yes"])
        assert shown(typed=[f"load {FILE}"]) == grid(game)


def test_the_forms_in_the_manual_are_one_position():
    rows = re.findall(
        r"^\|.*\| (`.*) \|$",
        (ROOT / "frontends/play/positions.md").read_text().split("\n## ")[0],
        re.M,
    )
    examples = re.findall(r"`(.*?)`", " ".join(rows))
    assert len(examples) > 10
    assert {shown("--moves", example) for example in examples} == {grid("4453")}


def test_a_diagram_keeps_its_discs():
    FILE.write_text(grid("445"))
    output = play("--load", FILE, "--colour", "black", "--style", "grid").stdout
    assert boards(output) == [grid("445") + "\n"] and "Player O, your move" in output


def test_version_1_is_read_and_written():
    for arguments, typed in (
        (["--load", SAMPLE_PATH], []),
        (["--two-players"], [f"load {SAMPLE_PATH}"]),
    ):
        output = play(*arguments, typed=typed).stdout
        assert resume_arguments(output) == SAMPLE_SETUP
        assert boards(output)[-1] == grid("4453") + "\n" and "against level 3" in output
    play(*SAMPLE_SETUP, "--style", "grid", typed=[f"save {FILE}"])
    assert re.sub(r"\d{4}\.\d\d\.\d\d", "2026.12.25", FILE.read_text()) == SAMPLE


def test_the_command_line_overrides_the_file():
    assert "against level 7" in play("--load", SAMPLE_PATH, "--level", "7").stdout


def test_a_game_of_two_players_stays_one():
    play("--two-players", "--first", "O", typed=[*"4343434", f"save {FILE}"])
    (game,) = read_games(FILE)
    assert (game.moves, game.loser) == ("4343434", "Player X")
    output = play("--load", FILE, typed=["undo"]).stdout
    assert resume_arguments(output) == ["--two-players", "--first", "O", "--moves", "434343"]


def test_a_game_from_a_fen_is_saved():
    expected = shown("--moves", "7/7/7/7/7/3r3 y", typed=[*"453", f"save {FILE}"])
    assert shown("--load", FILE) == expected == grid("4453")


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + SAMPLE.replace("\n", "\r\n"),
        "\n\n" + SAMPLE.strip(),
        SAMPLE.replace("\n", " \n\n"),
        SAMPLE.replace("\n", " "),
        SAMPLE.replace("4 4 2. 5", "4! {a (\nlong} 4?! $6 (1... 3 {)} (1... 2)) ; 7\n%7\n2.5"),
        SAMPLE.replace("1. 4 4 2. 5 3", "1) D1 d2 2) e1 c1"),
        '[Event "x"]\n[Level "club"]\n4 4 5 3',
    ],
    ids=range(7),
)
def test_pgn_as_people_keep_it(text):
    FILE.write_bytes(text.encode())
    assert shown("--load", FILE) == grid("4453")


def test_numbered_moves_may_be_wrapped():
    FILE.write_text("1. 4 4 2. 5\n3 3. 1\n")
    assert shown("--load", FILE) == grid("44531")


def test_a_flag_names_the_column():
    FILE.write_text("id,line\n1,4453\n")
    assert "--column" in play("--load", FILE).stderr
    assert shown("--load", FILE, "--column", "line") == grid("4453")


@pytest.mark.parametrize(
    ("tags", "first"), [('[White "Red"]', "X"), ('[White "Yellow"]\n[FirstDisc "O"]', "O")]
)
def test_a_game_from_the_page_keeps_its_colours(tags, first):
    FILE.write_text(f"{tags}\n\n1. 4 *\n")
    (board,) = boards(play("--load", FILE, "--colour", "black" if first == "X" else "red").stdout)
    assert re.findall("[XO]", board) == [first]


def test_the_opening_of_a_match_is_saved_again():
    FILE.write_text('[OpeningPlies "2"]\n\n1. 4 4 2. 5 3 *\n')
    play("--load", FILE, "--two-players", typed=["save again.pgn"])
    assert '[OpeningPlies "2"]' in Path("again.pgn").read_text()


def test_of_several_games_the_first_is_loaded_and_that_is_said():
    FILE.write_text(SAMPLE + SAMPLE.replace("5 3", "5 5"))
    output = play("--load", FILE).stdout
    assert "holds more" in output and resume_arguments(output) == SAMPLE_SETUP
    assert "holds more" not in play("--load", SAMPLE_PATH).stdout


@pytest.mark.parametrize(
    "text, cause",
    [
        (None, "cannot read game.pgn: No such file"),
        ("", "game.pgn holds no game"),
        (SAMPLE.encode("utf-16"), "game.pgn:1: the file is UTF-16"),
        (SAMPLE.replace('Save "1', 'Save "3'), "saved in version 3"),
        (SAMPLE.replace("5 3", "5 8"), "game.pgn:17: move 4: column 8 is out of range"),
        (SAMPLE.replace("2. 5", "3. 5"), "move 3: it belongs to move number 2"),
        (SAMPLE[: SAMPLE.index(" 3 *")], "the game is cut short"),
        (SAMPLE[: SAMPLE.index("1. 4")], "the game ends after its tags"),
        (SAMPLE[:25] + 'Site "?', "game.pgn:2: the tag Site is not closed"),
        (SAMPLE.replace("2.", "{2."), "a comment or a variation of this game is not closed"),
        (SAMPLE.strip() + " 4", "'4' follows the result"),
        (SAMPLE.replace("7x6", "17x6"), "the Size tag"),
        (SAMPLE.replace('"3"', '"0"'), "the Level tag must be a whole number from 1 to 10"),
        (SAMPLE.replace("grid", "\x1b[2J"), "the Style tag cannot be '?[2J'"),
        ("1. d1 d2\n2. e2\n3. e3", "game.pgn:2: move 3: a disc in column e lands on e1"),
        (". . . . . . .\n" * 6 + ". . . X . . .", "must have 6 rows"),
        ("3302", "use --zero-based"),
        (grid("44"), "--first O or --first X"),
    ],
    ids=lambda text: str(text)[:12],
)
def test_a_bad_file_is_refused_and_the_game_goes_on(text, cause):
    if text is not None:
        FILE.write_bytes(text if isinstance(text, bytes) else text.encode())
    done = play("--load", FILE)
    assert (done.returncode, done.stdout) == (1, "") and cause in done.stderr
    output = play("--two-players", typed=["1", f"load {FILE}", "2"]).stdout
    assert cause in output and boards(output)[-1] == grid("12") + "\n"


@pytest.mark.parametrize("answer", [["no"], [""], ["4"], ["quit"], []])
def test_only_yes_replaces_a_file(answer):
    FILE.write_text("old")
    assert "Replace it" in play("--two-players", typed=[f"save {FILE}", *answer]).stdout
    assert FILE.read_text() == "old"


def test_a_save_that_fails_leaves_the_old_file_and_the_game():
    FILE.write_text("old")
    output = play(
        "--two-players",
        typed=["4", f"save {FILE}", "y", "save none/a.pgn", "save .", "5"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
    ).stdout
    for cause in "game.pgn: File too large", "none/a.pgn: No such file", ". is not a regular file":
        assert cause in output
    assert (os.listdir(), FILE.read_text()) == ([FILE.name], "old")
    assert boards(output)[-1] == grid("45") + "\n"


def test_names_as_a_shell_takes_them(tmp_path):
    typed = ["save ~/a.pgn", f"save {shlex.quote('b c.pgn')}", "save d e.pgn"]
    play("--two-players", typed=typed, env={"HOME": str(tmp_path)})
    assert sorted(os.listdir()) == ["a.pgn", "b c.pgn", "d e.pgn"]

"""The board, the turns and the messages, which need no engine."""

import random
import re
import subprocess

import pytest
from playing import DRAWN_GAME, PROMPT, TIMEOUT, boards, play, resume_arguments

from support.paths import GAME
from support.reference import Position

CLASSIC = """\
  A B C D E F G
6 - - - - - - -
5 - - - - - - -
4 - - - X - - -
3 - - - O O - -
2 - - - X X O -
1 - - O X O X X
"""
GRID = """\
|   |   |   |   |   |   |   |
|   |   |   |   |   |   |   |
|   |   |   |   |   |   |   |
|   |   | X | O |   |   |   |
|   | O | X | X | X |   |   |
| O | X | O | X | O |   |   |
|---------------------------|
| 1 | 2 | 3 | 4 | 5 | 6 | 7 |
"""


def duel(*arguments, typed=""):
    done = play("--two-players", *arguments, typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def turns(output):
    return "".join(re.findall(r"^Player (.), your move: ", output, re.MULTILINE))


@pytest.mark.parametrize(
    "style, moves, board",
    [(["--style", "classic"], "45444355667", CLASSIC), ([], "45445331223", GRID)],
)
def test_each_style_is_drawn_exactly(style, moves, board):
    assert boards(duel(*style, "--moves", moves)) == [board]
    shown = boards(duel(*style, typed=moves))
    assert (len(shown), shown[-1]) == (len(moves) + 1, board)


def test_first_swaps_the_discs():
    output = duel("--first", "o", typed="45445331223")
    assert boards(output)[-1] == GRID.translate(str.maketrans("OX", "XO"))
    assert turns(output) == "OX" * 6


@pytest.mark.parametrize(
    "moves, ending",
    [
        ("4343434", "Player X won."),
        ("71727364", "Player O won."),
        ("45566767717", "Player X won."),  # a diagonal into the last column
        ("112244553", "Player X won."),  # five in a row
        ("211131416572345677654327654322345677654321", "Player O won."),  # with the last disc
        (DRAWN_GAME, "The game is tied."),
    ],
)
def test_a_game_ends_with_its_result_and_thanks(moves, ending):
    output = duel(typed=moves + "12")
    assert output.endswith(f"\n{ending}\nThanks for playing!\n")
    assert len(turns(output)) == len(moves)
    assert duel("--moves", moves).endswith(f"\n{ending}\nThanks for playing!\n")


def test_random_games_agree_with_the_reference():
    rng = random.Random(2)
    endings = {"r": "Player X won.", "y": "Player O won.", None: "The game is tied."}
    for _ in range(40):
        position, typed = Position(), []
        while not position.over:
            column = rng.choice(position.moves())
            typed.append(rng.choice(["1234567", "abcdefg", "ABCDEFG"])[column - 1])
            position = position.play(column)
        output = duel("--style", "classic", typed=typed)
        rows = [row.split()[1:] for row in boards(output)[-1].splitlines()[:0:-1]]
        stacks = ("".join(column).rstrip("-") for column in zip(*rows, strict=True))
        assert tuple(s.replace("X", "r").replace("O", "y") for s in stacks) == position.stacks
        assert output.splitlines()[-2] == endings[position.winner]


@pytest.mark.parametrize(
    "text, message",
    [
        ("left", "'left' is not a column."),
        ("4 5", "'4 5' is not a column."),
        ("2.5", "'2.5' is not a column."),
        ("é", "'é' is not a column."),
        ("\x1b[A", "'?[A' is not a column."),
        ("%s%n", "'%s%n' is not a column."),
        ("0", "Column 0 is out of range."),
        ("8", "Column 8 is out of range."),
        ("-1", "Column -1 is out of range."),
        ("h", "Column h is out of range."),
        ("4294967300", "Column 4294967300 is out of range."),
        ("1", "Column 1 is full."),
        ("a", "Column 1 is full."),
        ("", "Type A to G or 1 to 7"),
        ("HELP", "Take turns"),
        ("4\0", "Sorry, the line holds a zero byte"),
        pytest.param("4" * 200_000, "Sorry, the line is longer than", id="long"),
    ],
)
def test_anything_but_a_move_gets_a_message_and_keeps_the_turn(text, message):
    output = duel("--moves", "111111", typed=[text, "4"])
    assert f"\n{message}" in output
    assert turns(output) == "XXO"
    assert boards(output) == boards(duel("--moves", "111111", typed="4"))


def test_moves_from_a_windows_file_are_the_same_moves():
    command = [GAME, "--two-players"]
    typed = "\ufeff4\r\n E \r\n\t4"
    done = subprocess.run(command, input=typed.encode(), capture_output=True, timeout=TIMEOUT)
    assert done.stdout.decode() == duel(typed="454")


@pytest.mark.parametrize("farewell", [["quit", "5"], [" QUIT "], []])
def test_leaving_says_how_to_carry_on(farewell):
    output = duel("--first", "O", typed=["4", "4", "3", *farewell])
    resumed = play(*resume_arguments(output)).stdout
    assert boards(resumed) == boards(output)[3:]
    assert turns(resumed) == "X"


@pytest.mark.parametrize("moves", ["ddec", "DDEC", "4 4 5 3", "4, 4, 5, 3", "7/7/7/7/3y3/2yrr2 r"])
def test_every_way_to_write_a_game_sets_it_up(moves):
    output = duel(f"--moves={moves}", typed="1")
    assert boards(output) == boards(duel(typed="44531"))[-2:]
    assert boards(play(*resume_arguments(output)).stdout) == boards(output)[-1:]


def test_a_closed_output_ends_the_game():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([GAME, "--two-players"], text=True, **pipes) as game:
        shown = ""
        while not re.search(PROMPT, shown):
            shown += game.stdout.read(1) or pytest.fail(shown)
        game.stdout.close()
        game.stdin.write("4\n")
        game.stdin.flush()
        assert game.wait(TIMEOUT) == 1
        complaint = game.stderr.read()
    assert "cannot write the output" in complaint
    assert resume_arguments(complaint)[-2:] == ["--moves", "4"]


def test_a_finished_game_exits_though_its_input_stays_open():
    command = [GAME, "--moves", "4343434"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        assert game.wait(TIMEOUT) == 0
        assert game.stdout.read().endswith(b"Thanks for playing!\n")

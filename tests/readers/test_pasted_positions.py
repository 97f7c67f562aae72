"""Positions in the forms that people paste, as `solve` reads them."""

import random
import subprocess

import pytest

from support.engine_client import run_engine
from support.notations import LINE_FORMS, classic, grid
from support.paths import ENGINE
from support.reference import Position, minimax, random_game

A = "226744515337"
ODD = A + "4"


def answers(text, *flags):
    result = run_engine("solve", *flags, stdin=text)
    assert (result.stderr, result.returncode) == ("", 0)
    return result.stdout.splitlines()


def test_every_form_gets_the_score_of_the_game():
    rng = random.Random(7)
    games = [random_game(rng, rng.randrange(32, 40)) for _ in range(15)]
    forms = [*LINE_FORMS.values(), classic, grid]
    lines = answers("".join(form(game) + "\n" for game in games for form in forms), "--first", "X")
    scores = [minimax(Position.after(game)) for game in games for _ in forms]
    assert [int(line.split()[-1]) for line in lines] == scores


@pytest.mark.parametrize("draw", [classic, grid])
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\ufeff" + text.strip(),
        lambda text: "".join(f"\t{line}  \n" for line in text.splitlines()),
        lambda text: text.replace("X", "x").replace("O", "o"),
        lambda text: text.translate(str.maketrans("OX", "XO")),
        lambda text: "\n".join(line for line in text.splitlines() if not set("A7") & set(line)),
    ],
)
def test_a_diagram_is_printed_as_its_fen(draw, save):
    assert answers(save(draw(ODD)) + f"\n{A}") == [f"{Position.after(ODD).fen()} -7", f"{A} 7"]


def test_first_says_who_is_to_move_in_a_diagram():
    fen = Position.after("121212").fen()
    swapped = fen[:-1].translate(str.maketrans("ry", "yr")) + "r"
    assert answers(grid("121212"), "--first", "X") == [f"{fen} 18"]
    assert answers(grid("121212"), "--first", "O") == [f"{swapped} 18"]
    assert "X has a disc more" in run_engine("solve", "--first", "O", stdin=grid(ODD)).stderr


def test_a_winner_tells_who_started():
    assert answers(classic("71727364")) == [f"{Position.after('71727364').fen()} -18"]


def test_the_heading_of_a_diagram_alone_is_a_game():
    result = run_engine("solve", stdin="  A B C D E F G H\n48\n")
    assert result.stdout == "A B C D E F G H error\n48 error\n"
    assert result.stderr.startswith("stdin:1: move 8: column H") and "stdin:2: " in result.stderr


@pytest.mark.parametrize("text", [classic(ODD), grid(ODD), "A B C D E F G H"])
def test_no_answer_waits_for_more_input(text):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(["timeout", "60", ENGINE, "solve"], text=True, **pipes) as solver:
        print(text, file=solver.stdin, flush=True)
        assert solver.stdout.readline().endswith((" -7\n", " error\n"))


@pytest.mark.parametrize(
    "text, position",
    [("[4, 3, 4, 3, 4, 3] 2", "[4, 3, 4, 3, 4, 3]"), ('"[4,3,4,3,4,3]",2', "[4,3,4,3,4,3]")],
)
def test_a_score_after_a_list_is_dropped(text, position):
    assert answers(text) == [f"{position} 18"]


def test_marks_and_a_result_are_passed_over():
    assert answers("1.d1! c1? 2.d2 c2 3.d3 c3?? 4.d4 1-0")[0].endswith(" -18")


@pytest.mark.parametrize("text", ["[1.0, 1.0, 2.0]", "[1. 1. 2.]", "1.0,1.0,2.0", "1.1 1 2.2"])
def test_a_float_is_a_column_and_no_move_number(text):
    assert answers(text, "--zero-based", "--fen")[0].startswith(Position.after("223").fen())


def test_columns_may_count_from_0_in_every_form():
    lines = answers("[0, 1, 0, 1, 0, 1]\nx.org/?pos=010101\n1. 0 1 2. 0 1 3. 0 1", "--zero-based")
    assert [line.split()[-1] for line in lines] == ["18"] * 3


@pytest.mark.parametrize(
    "text, message",
    [
        ("1. d1 d2 2. e2", "move 3: a disc in column e lands on e1, not e2"),
        ("d1 h1", "move 2: column h is out of range"),
        ("1. d1 2. d2", "move 2: it belongs to move number 1, not '2'"),
        ("1. 9", "move 1: column 9 is out of range"),
        ("[4, 4, 8]", "move 3: column 8 is out of range"),
        ("[4, 4", "a ']' is missing"),
        ("44?5", "move 3: '?5' is not a column"),
        ("1-0", "move 2: column -0 is out of range"),
        ("1. d1 d2 2. e1 resign", "move 4: 'resign' is not a move"),
        ("[4, NaN]", "move 2: 'NaN' is not a move"),
        ("[4.0, 4.5]", "'4.5' is not a move"),
        ("[(0, 3), (1, 3)]", "the list holds pairs"),
        ("[[1, 5, 4], [2, 4, 4], [1, 5, 5]]", "the list holds pairs"),
        ("bad!", "move 4: '!' is not a column"),
        ("[3, 0]", "if columns count from 0, use --zero-based"),
        ("https://example.org/?pos=30", "if columns count from 0, use --zero-based"),
        ("https://example.org/?position=44", "the address has no ?pos="),
        (str([0] * 41), "a board of 7x6 is a list of 42 cells"),
        (str([1] + [0] * 41), "floating disc in column 1, row 6"),
        (str([0] * 41 + [2]), "impossible disc counts: 0 of player 1 and 1 of player 2"),
        (classic(A), "say who started with --first O or --first X"),
        (grid(A), "say who started with --first O or --first X"),
        (grid("4").split("\n", 1)[1], "the diagram must have 6 rows"),
        (classic("4").replace("5 -", "5"), "row 5 of the diagram has 6 cells, not 7"),
        (classic("4").replace("5 -", "4 -"), "row 5 of the diagram has another number"),
        (classic("4").replace("X", "Z"), "row 1 of the diagram holds something other"),
        (classic("45").replace("O", "X"), "impossible disc counts: 2 X and 0 O"),
        (classic("").replace("3 -", "3 X"), "floating disc in column 1, row 3"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_once_and_the_run_goes_on(text, message):
    result = run_engine("solve", stdin=f"{text}\n{A}\n")
    assert result.stderr.startswith(("stdin:1: ", "stdin:2: ")) and result.stderr.count("\n") == 1
    assert message in result.stderr
    assert result.stdout.splitlines()[1:] == [f"{A} 7"]

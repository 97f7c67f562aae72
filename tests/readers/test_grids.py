"""Boards as programs print them."""

import json
import pprint
import random
import subprocess
import textwrap

import pytest
from reading import SAVINGS, any_game, cell_rows, fens, read, refusal, run

from support.engine_client import Engine
from support.paths import ENGINE
from support.reference import STANDARD, Geometry

ODD, EVEN = "4433521", "13543515"


def lines(symbols, gap=" ", left="", right=""):
    def draw(game, geometry=STANDARD):
        rows = cell_rows(game, symbols, geometry)
        return "\n".join(left + gap.join(row) + right for row in rows)

    return draw


def lists(symbols, write):
    return lambda game, geometry=STANDARD: write(cell_rows(game, symbols, geometry))


def numpy(symbols, gap=" ", start="[", end="]"):
    def draw(game, geometry=STANDARD):
        rows = lines(symbols, gap, "[", "]")(game, geometry)
        return start + rows.replace("\n", gap.strip() + "\n" + " " * len(start)) + end

    return draw


def ruled(draw, piece, end):
    def with_rules(game, geometry=STANDARD):
        rule = piece * geometry.width + end
        rows = draw(game, geometry).split("\n")
        return "\n".join([rule, *(f"{row}\n{rule}" for row in rows)])

    return with_rules


def named(draw, names, above=True, below=False):
    def with_names(game, geometry=STANDARD):
        line = names(range(geometry.width))
        return "\n".join([line] * above + [draw(game, geometry)] + [line] * below)

    return with_names


def labelled(draw, first, from_top, gap=" "):
    def with_labels(game, geometry=STANDARD):
        labels = range(first, first + geometry.height)[:: 1 if from_top else -1]
        rows = draw(game, geometry).split("\n")
        return "\n".join(f"{label}{gap}{row}" for label, row in zip(labels, rows, strict=True))

    return with_labels


def numbers(first, gap=" "):
    return lambda columns: gap.join(str(first + column) for column in columns)


def flat(rows):
    return sum(rows, [])


def data_set(rows):
    return ",".join(cell for column in zip(*rows[::-1], strict=True) for cell in column) + ",draw"


DOTS = lines(".XO")
FORMS = {
    "numpy": numpy("012"),
    "numpy, signed": numpy([" 0", " 1", "-1"]),
    "numpy, floats": numpy([" 0.", " 1.", "-1."]),
    "numpy, strings": numpy(["' '", "'X'", "'O'"]),
    "numpy's repr": numpy("012", ", ", "array([", "], dtype=int8)"),
    "a tensor": numpy(["0.", "1.", "2."], ", ", "tensor([", "])"),
    "numpy, flat": lists("012", lambda rows: textwrap.fill(f"[{' '.join(flat(rows))}]", 18)),
    "savetxt": lines([f"{cell:.18e}" for cell in (0, 1, -1)]),
    "nested lists": lists([0, 1, -1], str),
    "nested tuples": lists([0, 1, 2], lambda rows: str(tuple(map(tuple, rows)))),
    "pprint": lists([0, 1, 2], lambda rows: pprint.pformat(rows, width=60)),
    "indented JSON": lists([0, 1, 2], lambda rows: json.dumps(rows, indent=2)),
    "JSON with blanks": lists(" XO", json.dumps),
    "JSON with nulls": lists([None, "x", "o"], json.dumps),
    "JSON of strings": lists(".xo", lambda rows: json.dumps(list(map("".join, rows)), indent=1)),
    "JSON of emoji": lists("⚪🔴🟡", lambda rows: json.dumps({"board": rows})),
    "a list a line": lines("012", ", ", "[", "]"),
    "CSV": lines("012", ","),
    "tabs": lines("012", "\t"),
    "packed digits": lines("012", ""),
    "dots": DOTS,
    "dots and digits": lines(".12"),
    "double-spaced": lambda *game: DOTS(*game).replace("\n", "\n\n"),
    "dashes": lines("-XO", ""),
    "underscores": lines("_RY"),
    "OpenSpiel": lines(".xo", ""),
    "one string": lists(".xo", lambda rows: "".join(flat(rows))),
    "emoji": lines("⚪🔴🟡", ""),
    "dark emoji": lines(["⚫\ufe0f", "🔴", "🔵"]),
    "Kaggle's render": ruled(lines("012", " | ", "| ", " |"), "+---", "+"),
    "boxes": ruled(lines(" XO", " │ ", "│ ", " │"), "┼───", "┤"),
    "outer bars": lines(".XO", " ", "| ", " |"),
    "inner bars": lines(".XO", " | "),
    "cells in brackets": lines(["[ ]", "[X]", "[O]"], ""),
    "colours": lines([".", "\x1b[31mX\x1b[0m", "\x1b[1;94mO\x1b[0m"]),
    "names above": named(lines("-XO"), numbers(1)),
    "names below": named(DOTS, numbers(1), above=False, below=True),
    "names on both sides": named(lines("012"), numbers(1), below=True),
    "names from 0": named(lines(" XO", "|", "|", "|"), lambda cs: " " + numbers(0)(cs)),
    "packed names": named(lines(".xo", ""), lambda cs: "abcdefghijklmnop"[: len(cs)], below=True),
    "names in CSV": named(lines("012", ","), numbers(1, ",")),
    "names over rules": named(ruled(lines("012", "|", "|", "|"), "+-", "+"), numbers(1)),
    "names under an array": named(numpy("012"), numbers(1), above=False, below=True),
    "names in a list": named(lines("012", ", ", "[", "]"), lambda cs: f"[{numbers(1, ', ')(cs)}]"),
    "keycaps": named(lines("⚪🔴🟡", ""), numbers(1, "\ufe0f\u20e3"), above=False, below=True),
    "rows from 0": labelled(DOTS, 0, from_top=True),
    "rows down to 0": labelled(lines("012"), 0, from_top=False),
    "rows from 1": labelled(DOTS, 1, from_top=True, gap=": "),
    "framed rows from 0": labelled(lines(" XO", "|", "|", "|"), 0, from_top=True),
    "pandas": named(
        labelled(lines("012", "  "), 0, from_top=True, gap="  "),
        lambda cs: "   " + numbers(0, "  ")(cs),
    ),
    "an assignment": lists([0, 1, 2], "board = {}".format),
    "an assigned array": numpy("012", ", ", "b = np.array([", "], dtype=np.int8)"),
    "an assigned flat list": lists([0, 1, 2], lambda rows: f"obs.board={flat(rows)};"),
    "the data set": lists("bxo", data_set),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_board_reads_as_its_game(form):
    draw = FORMS[form]
    assert read("".join(save(draw(ODD)) + "\n\n" for save in SAVINGS)) == fens(ODD) * len(SAVINGS)
    assert read(f"44\n{draw(EVEN)}\n335\n{draw('')}", "--first", "X") == fens("44", EVEN, "335", "")


@pytest.mark.parametrize(
    "geometry", [Geometry(4, 4, 4), Geometry(6, 7), Geometry(12, 8, 5)], ids=str
)
def test_every_form_on_other_boards(geometry):
    rng = random.Random(3)
    games = [any_game(rng, geometry, rng.randrange(2 * geometry.width)) for _ in FORMS]
    text = "\n\n".join(
        draw(game, geometry) for draw, game in zip(FORMS.values(), games, strict=True)
    )
    assert read(text, "--first", "X", *geometry.flags) == fens(*games, geometry=geometry)


@pytest.mark.parametrize(
    "form",
    ["dots", "numpy", "Kaggle's render", "names above", "CSV", "rows from 0", "rows down to 0"],
)
def test_boards_need_no_blank_line_between_them(form):
    games = "4", "445", ODD
    assert read("\n".join(map(FORMS[form], games))) == fens(*games)


@pytest.mark.parametrize("form", ["dots", "numpy", "Kaggle's render", "OpenSpiel", "CSV"])
def test_a_program_can_send_a_board_and_wait(form):
    with Engine("solve") as engine:
        engine.send(FORMS[form](ODD))
        assert engine.read_line() == f"{fens(ODD)[0]} 6"


@pytest.mark.parametrize("line", ["1212121", "1111111", "1 2 1 2 1 2 1", "[4, 4", "garbage"])
def test_a_line_that_might_start_a_board_is_answered_alone(line):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(["timeout", "60", ENGINE, "solve"], text=True, **pipes) as solver:
        print(line, file=solver.stdin, flush=True)
        assert solver.stdout.readline()


@pytest.mark.parametrize("game", ["1234567", "1,2,3,4,5,6,7", "1 2 3", "1 2 1 2 1 2 2"])
def test_a_game_beside_a_board_stays_a_game(game):
    moves = "".join(filter(str.isdigit, game))
    assert read(f"{game}\n{DOTS(ODD)}\n{game}") == fens(moves, ODD, moves)


def test_fairy_stockfish_s_diagram_is_one_position():
    rows = cell_rows("445", " Pp")
    rule = " +---" + "+---" * 6 + "+\n"
    drawn = "".join(f" | {' | '.join(row)} |{6 - i}   [PP]\n{rule}" for i, row in enumerate(rows))
    notes = "Fen: 7/7/7/7/3p3/3PP2[Pp] b - - 0 2\nSfen: 7/7 w 4\nKey: 5C75\nCheckers: \nChased: "
    assert read(f"\n{rule}{drawn}   a   b   c   d   e   f   g\n\n{notes}") == fens("445")


def test_another_fen_under_a_diagram_is_another_position():
    assert read(f"{DOTS(ODD)}\nFen: {fens('44')[0]}") == fens(ODD, "44")


TALL, WIDE = Geometry(7, 7), Geometry(8, 6)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FORMS["OpenSpiel"](EVEN), "say who started with --first O or --first X"),
        (FORMS["emoji"](EVEN), "where X is red"),
        (labelled(DOTS, 1, from_top=False)("4", TALL), "must have 6 rows"),
        (FORMS["numpy"]("4", TALL), "must have 6 rows"),
        (FORMS["rows from 0"]("4").replace("3", "4"), "has another number"),
        ("scores = [1, 2, 3]", "not a position"),
        (FORMS["numpy"]("4", WIDE), "has 8 cells, not 7"),
        (FORMS["pprint"]("2", Geometry(4, 4)), "another board needs --size"),
        (FORMS["CSV"]("4", WIDE), "has 8 cells, not 7"),
        (DOTS("4").split("\n", 1)[1], "must have 6 rows"),
        (str([list(c) for c in zip(*cell_rows(ODD, [0, 1, 2])[::-1])]), "if they are its columns"),
        (str(cell_rows(ODD, [0, 1, 2])[::-1]), "the top row must come first"),
        (str(cell_rows(ODD, [0, -1, 1])), "impossible disc counts"),
        (str(cell_rows(ODD, [0, 1, 3])), "row 2 of the diagram holds something other"),
        (lines("⚪🔴⚫", "")("44"), "one kind of empty cell"),
        (lines(".X0")("44"), "one kind of empty cell"),
        (FORMS["one string"](ODD)[1:], "a list of 42 cells, not of 41"),
        (FORMS["the data set"](ODD)[2:], "a list of 42 cells, not of 41"),
        (data_set(cell_rows(ODD, "box")), "O has a disc more, so the other cannot have started"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_bad_board_gets_one_cause(text, cause):
    assert cause in refusal(text)


@pytest.mark.parametrize("form", ["dots", "CSV", "rows down to 0"])
def test_the_rows_that_a_tall_diagram_leaves_over_are_refused(form):
    result = run(FORMS[form]("4444441", TALL))
    assert result.returncode == 1 and "must have 6 rows; another board needs" in result.stderr


@pytest.mark.parametrize(
    ("game", "flags"),
    [("131131311365222666722424776673737445544555", ()), ("444444", ("--zero-based",))],
)
def test_rows_that_are_also_games_need_the_flag(game, flags):
    text = lines("012")(game)
    assert "both games and the rows of a board; say what" in run(text, *flags).stderr
    assert read(text, "--input", "grid", *flags) == fens(game)


def test_a_line_that_may_be_names_gets_no_score():
    names = "1 2 3 4 5 6 7"
    for text in f"{names}\n\n{DOTS(ODD)}", f"{DOTS(ODD)}\n\n{names}":
        result = run(text)
        assert f"{names} error" in result.stdout and "names of a diagram's" in result.stderr
        assert read(text, "--input", "grid") == fens(ODD)
    unknown_symbols = run(f"{names}\n{lines('*#@')(ODD)}").stdout.splitlines()
    assert all(line.endswith("error") for line in unknown_symbols)


def test_the_data_set_may_have_its_header():
    header = ",".join(f"{column}{row}" for column in "abcdefg" for row in range(1, 7))
    assert read(f"{header},class\n{FORMS['the data set'](EVEN)}") == fens(EVEN)


def test_the_help_names_the_grids():
    assert "numpy" in run("", "--help").stdout

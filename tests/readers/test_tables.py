"""CSV by its standard, and rows that have no header."""

import csv
import io
import json

import pytest
from reading import SAVINGS, cell_rows, fens, read, refusal, run

from support.reference import Geometry

NOTES = [
    "seen at the club\n3344",
    'a "b",\n\n# c\n1. 4',
    '5" disc',
    "",
    "```\n[Event",
    "# 1\n44",
    "\n44",
]


def table(rows, **options):
    out = io.StringIO()
    csv.writer(out, lineterminator="\n", **options).writerows(rows)
    return out.getvalue()


@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
def test_a_cell_may_hold_anything(delimiter, quoting):
    rows = [["a\nnote", "moves", "more"], *([note, "4453", note] for note in NOTES)]
    for save in SAVINGS:
        text = save(table(rows, delimiter=delimiter, quoting=quoting))
        assert read(text) == fens("4453") * len(NOTES)


def test_a_cell_may_hold_any_form():
    rows = cell_rows("445", [0, 1, 2])
    cells = [
        str(rows).replace("], ", "]\n ").replace(",", ""),
        "\n".join(map("".join, cell_rows("445", ".xo"))),
        json.dumps({"board": sum(rows, []), "mark": 2}, indent=1),
        json.dumps(cell_rows("445", " XO")),
        json.dumps({"moves": "4,4,5"}),
        "1. d1 d2\n2. e1",
        "4,4,5",
        "445.0",
        "445,00",
        '="445"',
        "4.45E+02",
        "4,4500e+2",
        "'445",
    ]
    assert read(table([["id", "position"], *enumerate(cells)])) == fens("445") * len(cells)


@pytest.mark.parametrize(
    "text",
    [
        "Club games\nSaved on 2026-01-05,,\n,,\nid,moves,score\n1,4453,-2\n2,335,3",
        '"Games, of March"\n=====\nmoves\n4453\n335',
        "Openings\n\nid;moves\n1;4453\n2;335",
        "moves,score\n4453,-2\nmoves,score\n335,3",
        "moves,score\n4453,-2\nid,moves,score\n1,335,3",
        "4453\nid,moves\n1,335",
        'moves,note\n4453,5" disc\n335,a"b"c',
        "| id | moves |\n|---|:--|\n| 1 | 4453 |\n| 2 | `335` |",
        ",moves\n0,4453.0\n1,335.0",
        "4453.0\n335.00,3.0",
        "moves\n4.453\n335",
        "// mine\n4\u00a0453\n#moves=335",
        "4453 unknown\n335,unknown",
        "4453 1 2 3 4 5 6 7\n335,1,2,3,4,5,6,7,7",
        "d1 d2 e1 c1 2\n3,3,5 3",
        "4 4 5 3 -2\n3 3 5 +0",
        "4 4 5 3 -2\n3,3,5",
        "4,4,5,3 -2\n3,3,5 3",
        "1. 4 4 2. 5 3 1-0\n1. 3 3 2. 5",
        "moves score\n4 4 5 3 2\n3 3 5 3",
        '"4,453"\n"3 3 5",3,3',
    ],
    ids=lambda text: text[:20],
)
def test_the_same_two_games(text):
    assert read(text) == fens("4453", "335")


@pytest.mark.parametrize(
    "row",
    [
        "3445,D",
        "3445 d",
        "3,4,4,5,D",
        "cdde,D",
        "c d d e D",
        "1. c1 d1 2. d2 D",
        "12,3445",
        "1,3445,2",
        "3445 2 17",
        "3445,2,1",
        "445,334,2",
        "4337 664",
        "4 4 5 d",
        "4,d",
        "d d e c 2 1",
    ],
)
def test_data_is_never_played_as_moves(row):
    assert "seems to hold more than a game" in refusal(row)


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("4 d", ["44"]),
        ("4 4 e c\n4,4,e,c\nd1 d2 e c\n4 4 e1 c1", ["4453"] * 4),
        ("44,53,22,1", ["4453221"]),
        ("d1 d2 2\n4,4,5 2", ["44", "445"]),
        ("4453 -2\n335 3\n4 4 5 2\n44", ["4453", "335", "4452", "44"]),
        ("4453 -2\n335 3\n4,4,5,2", ["4453", "335", "4452"]),
        ("4  4  5  2", ["4452"]),
    ],
)
def test_rows_that_their_form_settles(text, games):
    assert read(text) == fens(*games)


def test_a_row_reads_the_same_whatever_its_neighbours():
    rows = ["4 4 5 3 2", "4 4 5 3 -2", "4453 2", "7 2", "3 3 0", "4337 664", "4453 980", "3,3,1"]
    alone = [run(row).stdout for row in rows]
    assert run("\n".join(rows * 4)).stdout == "".join(alone * 4)


@pytest.mark.parametrize("row", ["4 4 5 3  2", "4  4  5  3 2"])
def test_a_number_that_is_set_apart_may_be_a_score(row):
    assert "may be a move or a score" in refusal(row)


def test_a_third_move_under_one_number_may_be_a_score():
    assert "may be a move or a score" in refusal("1. 4 4 2. 5 3 2")


@pytest.mark.parametrize("cell", ["NaN", "nan", "n/a", "N/A", "NA", "<NA>", "null", "None"])
def test_a_missing_position_is_called_so(cell):
    for text in f"id,moves\n1,{cell}", f"{cell},2", cell:
        assert "the position is missing" in run(text).stderr


def test_a_row_without_its_position_is_not_lost():
    for text in "moves,note\nNaN,x\n4453,game", "4453,2\n,2":
        assert run(text).stdout.count("\n") == 2 and "the position is missing" in run(text).stderr


def test_such_a_word_is_a_game_where_it_can_be():
    wide = Geometry(14, 6)
    assert read("nan\nfen\ngame", *wide.flags) == fens("nan", "fen", "game", geometry=wide)


BOARD = str(sum(cell_rows("445", [0, 1, 2]), []))


@pytest.mark.parametrize(
    ("text", "flags", "cause"),
    [
        ('moves,note\n4453,"open\n335,"x" y', (), "stdin:2: a quote is not closed"),
        ('moves,note\n4453,"open\n335,x', (), "the row runs on to line 3"),
        ('moves,note\n4453,"' + "44\n" * 30000 + '"', (), "the row is longer than 65536 bytes"),
        ('4453,"a note\n335\n"', (), "'note' is not a move"),
        (f'board,mark\n"{BOARD}",1', (), "the mark is 1"),
        ("moves\n334.0", ["--zero-based"], "drops any leading 0"),
        ("#DIV/0!,-2", (), "missing: its cell holds '#DIV/0!"),
        (",-2", (), "the position is missing"),
        ("1.445", (), "may be a move or a move number"),
        ("4.45E+" + "8" * 30, (), "a spreadsheet has rounded"),
        ("4.45E+03", (), "a spreadsheet has rounded"),
        ("id,moves\nTotal,562341", (), "the row holds the columns' totals"),
        ("moves,note\n48,game", (), "column 8 is out of range"),
        ("id,moves\n1,#VALUE!", (), "missing: its cell holds '#VALUE!"),
    ],
    ids=lambda text: str(text)[:20],
)
def test_a_bad_row_gets_one_cause(text, flags, cause):
    result = run(text, *flags)
    assert result.stdout.endswith(" error\n") and result.stdout.count("\n") == 1
    assert cause in result.stderr

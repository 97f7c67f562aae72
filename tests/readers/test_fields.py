"""Which column or key holds the position, and the fields that must agree with it."""

import csv
import io
import json

import pytest
from reading import cell_rows, fens, read, run

from support.paths import public_data

(AFTER_44,) = fens("44")
(AFTER_4453,) = fens("4453")


def board(game, symbols=(0, 1, 2)):
    return cell_rows(game, symbols)


def as_csv(record):
    out = io.StringIO()
    cells = [json.dumps(value) if isinstance(value, list) else value for value in record.values()]
    csv.writer(out).writerows([record, cells])
    return out.getvalue()


def as_pandas(record):
    return json.dumps({name: {"0": value} for name, value in record.items()})


in_every_container = pytest.mark.parametrize("write", [as_csv, json.dumps, as_pandas])
SWAPPED = board("4453", (0, 2, 1))


@in_every_container
@pytest.mark.parametrize(
    "record",
    [
        {"game": 1, "moves": "4453"},
        {"game": 2, "Move_Sequence": [4, 4, 5, 3], "winner": "red"},
        {"moves": 4, "sequence": "4453"},
        {"moves": 4, "board": board("4453")},
        {"fen": AFTER_4453, "moves": "4453"},
        {"opening": "44", "moves": "4453"},
        {"opening": "Centre", "moves": "4453"},
        {"start_fen": AFTER_44, "moves": "5 3"},
        {"moves": "e1 c1", "initial_board": board("44")},
        {"start_time": "2030-01-02 10:00", "moves": "4453"},
        {"board": board("4453"), "history": [3, 3, 4, 2]},
        {"board": board("4453"), "current_player": 0},
        {"board": SWAPPED, "current_player": 2},
        {"board": SWAPPED, "firstPlayer": 2},
        {"board": board("4453", ".OX"), "turn": "O"},
        {"board": board("4453", (None, "Yellow", "Red")), "to_move": "yellow"},
        {"moves": [3, 3, 4, 2], "zero_based": True},
    ],
    ids=lambda record: ",".join(record),
)
def test_the_fields_agree_on_one_position(record, write):
    assert read(write(record)) == [AFTER_4453]


@in_every_container
@pytest.mark.parametrize(
    ("record", "column", "game"),
    [
        ({"fen": AFTER_44, "moves": "5 3"}, "moves", "4453"),
        ({"fen": AFTER_44, "moves": "5 3"}, "fen", "44"),
        ({"fen": AFTER_4453, "moves": 4}, "FEN", "4453"),
        ({"state": board("44"), "moves": "53"}, "state", "44"),
        ({"position": 1, "moves": "4453"}, "moves", "4453"),
        ({"opening": "44", "moves": "53"}, "opening", "44"),
        ({"moves": 4, "record": "4453"}, "record", "4453"),
        ({"game": 1, "line": "4453"}, "line", "4453"),
        ({"name": "mine", "line": "4453"}, "line", "4453"),
        ({"player": 2, "position": 4}, "position", "4"),
    ],
    ids=str,
)
def test_where_several_could_hold_it_the_flag_says_which(record, column, game, write):
    result = run(write(record))
    assert all(line.endswith(" error") for line in result.stdout.splitlines())
    assert result.returncode == 1 and "--column" in result.stderr
    assert read(write(record), "--column", column) == fens(game)


@in_every_container
@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ({"moves": "445", "to_move": "first"}, "the to_move is first, but after 3 discs"),
        ({"fen": AFTER_44, "side": "y"}, "the side is y, but after 2 discs"),
        ({"board": SWAPPED, "player": 2}, "the player is 2, but after 4 discs"),
        ({"board": board("445"), "current_player": 1}, "the current_player is 1"),
        ({"start": "44", "moves": "53"}, "may or may not include those of 'start'"),
        ({"moves": "4453", "columns": 9}, "needs --size 9x6"),
    ],
    ids=str,
)
def test_a_field_that_contradicts_the_position_is_not_ignored(record, cause, write):
    result = run(write(record))
    assert result.stdout.endswith(" error\n") and cause in result.stderr


@pytest.mark.parametrize(
    "text",
    [
        "game,ply,player,column\n7,1,1,4\n7,2,2,5",
        "ply,column\n1,4\n2,5",
        "move\n4\n5",
        "[Meta]\nVersion: 1\n[State]\n3\n4",
    ],
)
def test_a_row_for_each_move_gets_no_score(text):
    result = run(text)
    assert result.returncode == 1
    assert all(line.endswith(" error") for line in result.stdout.splitlines())


def test_a_board_beside_the_chosen_moves_is_not_ignored():
    text = json.dumps({"board": board("44"), "moves": "53"})
    assert "may or may not include those of 'board'" in run(text, "--column", "moves").stderr


def test_a_column_that_is_not_there():
    for text in "moves,score\n44,1", '{"moves": "44"}', "44":
        assert "'line'" in run(text, "--column", "line").stderr


@pytest.mark.parametrize(
    "names",
    [[f"cell{i}" for i in range(42)], range(42), [f"r{i // 7}c{i % 7}" for i in range(42)]],
    ids=["counted", "numbers", "places"],
)
def test_a_column_for_each_cell(names):
    cells = sum(board("445", ["0.0", "1.0", "-1.0"]), [])
    text = f",{','.join(map(str, names))},label\n0,{','.join(cells)},1"
    assert read(text) == fens("445")


def test_a_label_beside_bare_cells_could_be_an_index():
    cells = ",".join(sum(board("445", "012"), []))
    assert "more than a game" in run(f"{cells},1").stderr
    assert read(f"{cells},win") == fens("445")


def test_the_flag_says_that_yellow_started():
    text = "\n".join(map(" ".join, board("4453", ".yr")))
    assert read(text, "--first", "O") == [AFTER_4453]


def test_the_public_samples():
    folder = public_data("../inputs")
    if not folder.is_dir():
        pytest.skip("there are no samples beside the data")
    with open(folder / "cases.tsv") as table:
        for case in csv.DictReader(table, delimiter="\t"):
            result = run("", *case["flags"].split(), folder / case["file"])
            lines = [line.rsplit(" ", 1) for line in result.stdout.splitlines()]
            found = [fen for fen, score in lines if score != "error"]
            expected = fens(*case["games"].split())
            if result.returncode and case["may_be_refused"] == "yes":
                assert set(found) <= set(expected) and result.stderr, case
            else:
                assert (found, result.returncode) == (expected, 0), case

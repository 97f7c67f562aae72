"""Files of positions as people save them."""

import pytest

from support.engine_client import run_engine

A, B = "226744515337", "475772722323"
CLEAN = f"{A} 7\n{B} 4\n"


@pytest.mark.parametrize(
    "text",
    [
        f"{A}\r\n{B}\r\n",
        f"{A}\r{B}\r",
        f"\ufeff{A}\n{B}",
        f"\n \t\n{A}\n\n,,\n{B}\n;\n",
        f'# two\n  # positions\n{A} # a win\n"# and, next",\n{B}\n',
        f"  {A}  \n\t{B}\t\n",
        f'"{A}"\n"{B}"\n',
        f"{A} 0\n{B} -12\n",
        f"{A},7\n{B}, +4\n",
        f"{A};7;;\n{B};4.0;;\n",
        f'"{A}"\t"7"\n"{B}"\t"4"\n',
        f"moves\n{A}\n{B}\n",
        f"sep=;\nmoves;score\n{A};7\n{B};4\n",
        f"moves score\n{A} 7\n{B} 4\n",
        f'\ufeff"Moves","Score"\r\n"{A}","7"\r\n"{B}",""\r\n',
        f'game;moves;note\n1;{A};"a; b"\n2;{B};\n',
        f",position,score\n0,{A},7\n1,{B},4\n",
        f"score\tmoves\n7\t{A}\n4\t{B}\n",
        f"Openings of March\n\nid,moves\n1,{A}\n2,{B}\n",
        f"#,moves\n1,{A}\n2,{B}\n",
        f"{A} 7 51234 612\n{B} 4 1 3\n",
        f"Club games\n2026-01-05\nmoves\n{A}\n{B}\n",
        f"id,moves\n#1,{A}\n#2,{B}\n",
        f"moves,note\n{A},game #1\n{B},#2\n",
        f"id,moves\ngame #1,{A}\ngame #2,{B}\n",
    ],
)
def test_same_result_as_a_clean_file(text):
    result = run_engine("solve", stdin=text)
    assert (result.stdout, result.stderr, result.returncode) == (CLEAN, "", 0)


@pytest.mark.parametrize(
    "position",
    [",".join(A), ";".join(A), ", ".join(A), "BBFGDDEAECCG", " ".join("bbfgddeaeccg")],
)
def test_the_position_is_printed_as_given(position):
    assert run_engine("solve", stdin=position).stdout == f"{position} 7\n"


@pytest.mark.parametrize(
    ("text", "positions"),
    [
        ("9 2", ["9 2"]),
        ("9,2", ["9,2"]),
        ("9 -2", ["9"]),
        ("92 2", ["92"]),
        ("94 1\n9 2\n8 1", ["94", "9 2", "8 1"]),
        ("94 1\n94\n9 2", ["94", "94", "9 2"]),
        ("94 1\n9 4 5 3", ["94", "9 4 5 3"]),
        ("moves,score\n94\n9,2", ["94", "9"]),
        ("moves score\n94\n9 2\n9 4 5 3", ["94", "9", "9 4 5"]),
        ("moves\n9 2", ["9 2"]),
        ("9 4 5 3 -2", ["9 4 5 3"]),
        ("9 4 5 3,2", ["9 4 5 3"]),
        ('"9,4,5,3",2', ["9,4,5,3"]),
        ("7/7/7/7/7/4r4 y 1", ["7/7/7/7/7/4r4 y 1"]),
        ("7/7/7/7/7/4r4 y,-1", ["7/7/7/7/7/4r4 y"]),
    ],
)
def test_a_last_number_is_a_move_or_a_score(text, positions):
    # Column 9 makes each an error, which shows what was read and saves solving an opening.
    lines = run_engine("solve", stdin=text).stdout.splitlines()
    assert lines == [f"{position} error" for position in positions]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("My best openings", "1: not a position (a title line must start with #)"),
        ("Connect Four positions,,", "1: not a position (a title line must start with #)"),
        ("4.45E+15", "1: a spreadsheet has rounded the moves to the number 4.45E+15"),
        ("4,45E+15;2", "1: a spreadsheet has rounded"),
        ("22674451533712300", "1: a spreadsheet has rounded the moves to the number 2267"),
        ("moves,score\n22674451533712345.0,2", "2: the moves were saved as the decimal number"),
        ("moves,score\n4.45e+15,2", "2: a spreadsheet has rounded"),
        ("moves,score\n4,4,5,3,-2", "2: the row has more cells than the header"),
        ("moves,score\n#N/A,2", "2: the position is missing: its cell holds '#N/A'"),
        ("ddeh", "1: move 4: column h is out of range"),
        ("moves,score\n,2", "2: the position is missing: 'moves' is empty"),
        ("\n\n3302", "3: move 3: column 0 is out of range"),
        ("4\x004", "1: the line holds a zero byte"),
        ("4" * 70000, "1: the line is longer than 65536 bytes"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_is_named_and_the_run_goes_on(text, message):
    result = run_engine("solve", stdin=f"{text}\n{A}\n")
    assert result.stderr.startswith(f"stdin:{message}") and result.stderr.count("\n") == 1
    bad, good = result.stdout.splitlines()
    assert bad.endswith(" error") and good == f"{A} 7" and result.returncode == 1


@pytest.mark.parametrize("line", ["4,4,8", "ddzc", "NaN", "7/7/7/7/7/7 y", "[4, 9]", "12 is best"])
def test_a_bad_position_above_a_header_is_no_title(line):
    result = run_engine("solve", stdin=f"{line}\nmoves,score\n{A},7\n")
    assert result.stdout.endswith(f" error\n{A} 7\n") and result.returncode == 1


def test_a_column_0_suggests_the_flag():
    assert "--zero-based" in run_engine("solve", stdin="3302").stderr


def test_a_line_of_the_greatest_length():
    assert run_engine("solve", stdin=A.rjust(65536) + "\n").stdout == f"{A} 7\n"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_gets_one_message(encoding):
    result = run_engine("solve", stdin=f"\ufeff{A}\r\n{B}\r\n".encode(encoding))
    assert result.stderr == "stdin:1: the file is UTF-16; save it as UTF-8\n"
    assert (result.stdout, result.returncode) == ("", 1)


def test_each_file_has_its_own_header(tmp_path):
    (tmp_path / "a.csv").write_text(f"id,moves\n1,{A}\n")
    (tmp_path / "b.txt").write_text(f"{B},4\n")
    assert run_engine("solve", tmp_path / "a.csv", tmp_path / "b.txt").stdout == CLEAN

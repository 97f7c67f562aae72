"""PGN, EPD and the forms of other engines, as input to `solve`."""

import pytest
from reading import SAVINGS, fens, read, refusal, run

from support.engine_client import Engine, run_engine
from support.reference import Geometry

TAGS = '[Event "*"]\n[white "north"]\n'
AFTER_345 = '[FEN "7/7/7/7/7/2ryr2 y"]\n'


@pytest.mark.parametrize(
    ("text", "game"),
    [
        (f"{TAGS}\n1. 4 4 2. 5 3 *", "4453"),
        (f'{TAGS}[FEN "startpos"]\n\n1. 4 4 2. 5 5 3. 6 6 4. 7 1-0', "4455667"),
        (f'{TAGS}[FEN "startpos moves 4 4"]\n\n1. 5 3 *', "4453"),
        (f"{TAGS}{AFTER_345}\n1... 4 2. 3 4 3. 6 2 4. 6 4 0-1", "3454346264"),
        (f"{TAGS}{AFTER_345}\n2... 4 3. 3 *", "34543"),
        (f"{TAGS}\n1. 4 {{a}} 1... 4 2. 5 2...3 3 . 1 3. ... 2 *", "445312"),
        (f"{TAGS}\n1. 4 4 ; 5 {{ 5\n%5 5\n2. 5 (2. 1 ; )\n) 3 *\n; the end", "4453"),
        (f'; 44\n%55 [Event "x"]\n{{mine}}\n{TAGS}\n1. 4 4 * {{done}}\n\n{{really}}', "44"),
        (f"{TAGS}\n1. P@a1 P@b1 2. @a2 @b2 3. P@a3 P@b3 4. P@a4# 1-0", "1212121"),
        (f"{TAGS}\n*", ""),
        ("1. 4 {book} 4\n2. 5 3 *", "4453"),
        ('[ Event "x" ]\n\n1 d1 d2 2 e1 {why} 2 c1 *', "4453"),
        (f"{TAGS}\n1 d d 2 e c *", "4453"),
        ("1 d1 d2\n2 e1 c1", "4453"),
        ("1. d1 d2\n2. e1\nc1 3. a1", "44531"),
        ("7/7/7/7/3y3/2yrr2 r - - 0 3", "4453"),
        ('7/7/7/7/3y3/2yrr2 r - - bm 4; id "game #2, moves 5"; D1 7;', "4453"),
        ('7/7/7/7/3y3/2yrr2 r c0 "https://x.org/?pos=44";', "4453"),
        ("7/7/7/7/3y3/2yrr2 r ce -2;", "4453"),
        ("7/7/7/7/3p3/3PP2[PPPPPPPPPPPPPPPPPPPpppppppppppppppppppp] b - - 0 2", "445"),
        ("7/7/7/7/7/7[] w - - 0 1 moves P@d1 P@d2", "44"),
        ("position fen 7/7/7/7/7/3r3 y moves 4 5", "445"),
        ("position startpos moves d d", "44"),
        ("`4453`", "4453"),
        ("file:///fourfold.html#mode=play&fen=7/7/7/7/7/3r3%20y&moves=45&size=7x6", "445"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_game_stands_for_its_last_position(text, game):
    for save in SAVINGS:
        assert read(save(text)) == fens(game)
    assert read(f"{text}\n\n12\n{text}") == fens(game, "12", game)


def test_games_follow_each_other_with_or_without_tags():
    assert read(f"{TAGS}1. 4 *\n{TAGS}1. 5\n{TAGS}1. 1 *\n1. 2\n2 *\n") == fens("4", "5", "1", "22")


def test_a_game_is_printed_so_that_it_reads_back():
    text = f"{TAGS}\n1. 1 2 2. 1 2 3. 1 2 *\n"
    assert run_engine("solve", stdin=text).stdout == "121212 18\n"
    assert run_engine("solve", "--zero-based", stdin=text).stdout == "ababab 18\n"


def test_the_tags_must_name_the_board_of_the_flags():
    text = f'{TAGS}[Size "10x7"]\n[Connect "5"]\n\n1. 10 1 *\n'
    wide = Geometry(10, 7, 5)
    assert read(text, *wide.flags) == fens("ja", geometry=wide)
    assert "needs --size 10x7 --connect 5" in refusal(text)


@pytest.mark.parametrize("rest", ["3 3. 1", "3"])
def test_numbered_moves_that_go_on_after_their_answer_need_the_flag(rest, tmp_path):
    text, game = f"1. 4 4 2. 5\n{rest}\n", "4453" + rest[5:]
    assert "goes on with the game above" in run(text).stderr
    (tmp_path / "game.pgn").write_text(text)
    assert read(text, "--input", "pgn") == read("", tmp_path / "game.pgn") == fens(game)


def test_a_program_can_send_a_game_and_wait():
    with Engine("solve") as engine:
        engine.send(f"{TAGS}\n1. 1 2 2. 1 2 3. 1 2 *")
        assert engine.read_line() == "121212 18"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{TAGS}\n1. 4 8\n2. 5 3 *\n", "stdin:4: move 2: column 8 is out of range"),
        (f"{TAGS}\n1. e4 e5 *\n", "a disc in column e lands on e1, not e4"),
        (f"{TAGS}{AFTER_345}\n3... 4 *\n", "it belongs to move number 2"),
        ("1. d1 d2\n3. e1", "stdin:2: move 3: it belongs to move number 2"),
        (f"{TAGS}\n1 4 4 2 5 3 *\n", "may be a move or a move number"),
        (f'{TAGS}[Width "9"]\n\n1. 4 4 *\n', "needs --size 9x6"),
        ("P@d1 P@d1", "a disc in column d lands on d2, not d1"),
        ("7/7/7/7/7/3P3[] w - - 0 1", "wrong side to move: after 1 discs it is b"),
        ("7/7/7/7/7/3r3 y - - 0 1 d2 e1", "unexpected 'd2 e1' after the FEN"),
        ("x.org/fourfold.html#moves=44&size=9x7", "needs --size 9x7"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_bad_game_gets_one_cause(text, cause):
    assert cause in refusal(text)

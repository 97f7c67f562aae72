"""The full screen, on a pseudo-terminal."""

import re
import signal

import picture
import pytest
from playing import DOWN, ENTER_SCREEN, LEFT, RIGHT, UP, MockEngine, Screen, boards, play

from support.paths import GAME, ROOT

BLACK, RED, LAST, STAR = " ", "█", "•", "★"  # the middles of large discs


def discs(screen):
    return {name: middle for name, middle in screen.cells().items() if middle not in "·."}


def test_enter_accepts_the_menu_and_then_drops_a_disc():
    with Screen() as screen:
        screen.see("Opponent < computer > Colour black Level 2 easy")
        screen.see("Black: you ● Red: level 2 .* Black, your move:", "\r")
        screen.see(r"The computer \(Red\) played", "\r")
        assert discs(screen)["d1"] == BLACK and len(discs(screen)) == 2
        screen.press("q\r")
        assert screen.finish() == 0 and screen.is_given_back()
    assert re.search(r"--colour black --first O --level 2 --moves 4\d\n\Z", screen.screen)
    assert len(boards(screen.screen)) == 1


@pytest.mark.parametrize(
    "keys, players",
    [
        (DOWN + RIGHT + DOWN + RIGHT, "Black: level 3 ● Red: you"),
        (UP + LEFT * 5, "Red: level 1 "),
        (RIGHT, "○ Black ● Red "),
        ("1\r", "Red: level 1 "),
        ("red level 7\r", "Black: level 7 ● Red: you"),
        ("friend\rcomputer\r", "Black: you ● Red: level 2"),
        ("help\r\r", "Black: you ● Red: level 2"),
    ],
)
def test_the_menu_takes_arrows_and_words(keys, players):
    with Screen() as screen:
        assert players in screen.see("your move", keys + "\r").text


def test_the_menu_offers_only_what_can_be_had(tmp_path):
    with Screen("--engine", MockEngine(tmp_path / "engine").path) as screen:
        assert "Level" not in screen.see("Please type computer, friend, black, red or", "3\r").text
        screen.see("Red: computer .* your move", "\r")
    with Screen("--level", "10") as screen:
        screen.see("Level 10 perfect")


def test_the_menu_changes_the_players_of_a_game_in_progress():
    with Screen("--two-players", "--moves", "44") as screen:
        screen.see(r"Red: level 1 .* The computer \(Red\) played", "menu\rblack 1\r\r")
        assert len(discs(screen)) == 3


@pytest.mark.parametrize(
    "keys, cell",
    [
        (LEFT, "c1"),
        ("\x1bOC\x1b[1;5C", "f1"),
        (LEFT * 3, "g1"),  # past the full column and round the end
        ("b" + RIGHT, "c1"),
        ("e1", "e1"),
        ("é\x7f\x1b[3~6", "f1"),
        ("save x\x157", "g1"),
    ],
)
def test_keys_pick_a_column(keys, cell):
    with Screen("--two-players", "--moves", "111111") as screen:
        before = discs(screen.see("Red, your move"))
        after = discs(screen.see("Black, your move", keys + "\r\n"))
        assert after.keys() - before.keys() == {cell}
        assert discs(screen.see("no move to redo", "redo\r")) == after


@pytest.mark.parametrize("locale", ["C.UTF-8", "C"])
@pytest.mark.parametrize("size", ["3x3", "7x6", "9x7", "16x7", "7x16", "11x10"])
def test_every_board_fits_with_its_scores(size, locale):
    width, height = map(int, size.split("x"))
    arguments = ["--two-players", "--size", size, "--moves", "aab", "--movetime", "5"]
    with Screen(*arguments, environment={"LC_ALL": locale}) as screen:
        screen.see("For Black: .* D is a draw.", "scores\r")
    assert len(screen.cells()) == width * height and discs(screen).keys() == {"a1", "a2", "b1"}
    assert discs(screen)["a1"] != discs(screen)["a2"]
    assert len(re.findall(r" (?:[WLD]\d*|\d+%)(?!\S)", "\n".join(notes(screen)))) == width
    assert screen.screen.isascii() == (locale == "C")


def notes(screen):
    letters = next(i for i, line in enumerate(screen.lines) if re.match(" +A +B", line))
    edge = len(re.match(r" *\S+", screen.lines[letters - 1])[0])
    return [line[:edge] for line in screen.lines[letters + 1 : -2]]


@pytest.mark.parametrize("no_color, colours", [("", {"91"}), ("1", set())])
def test_red_is_the_only_colour_of_a_disc(no_color, colours):
    with Screen("--two-players", "--moves", "443", environment={"NO_COLOR": no_color}) as screen:
        assert discs(screen.see("your move")) == {"d1": RED, "d2": BLACK, "c1": LAST}
    assert {code for row in screen.frame for g in row for code in g.paint if code[1:]} == colours


def test_a_resize_redraws_at_once():
    with Screen("--two-players", "--moves", "443") as screen:
        screen.see("your move: hi", "hi")
        for size, disc in [((14, 60), "●"), ((24, 30), "●"), ((50, 200), RED)]:
            screen.resize(*size)
            assert discs(screen.see("your move: hi"))["d1"] == disc


@pytest.mark.parametrize("size", [(1, 1), (2, 2), (3, 200), (9, 12), (200, 3)])
def test_a_tiny_window_still_plays(size):
    with Screen("--two-players", size=size) as screen:
        screen.expect(re.escape(ENTER_SCREEN))
        screen.expect(r"\x1b\[J")
        screen.press("help\r\r4\rhint\r5\rq\r")
        assert screen.finish() == 0
    assert screen.screen.endswith("--moves 45\n")


def test_long_text_scrolls():
    with Screen("--two-players", size=(12, 80)) as screen:
        assert "leave the game" not in screen.see("Take turns .* Down for more", "help\r").text
        screen.see("leave the game Up for more", DOWN * 30)
        screen.see("Black, your move", "4\r")


def test_reasons_are_marked_until_the_next_answer():
    with Screen("--two-players", "--moves", "414142") as screen:
        screen.see("Red plays column G. Column D would have won at once, on d4.", "why 7\r")
        assert " d4 " in screen.lines[8][:48]
        assert "d4" not in screen.see("Did you mean hint", "hnt\r").lines[8]
        screen.see("Column D is best.", f"{LEFT}hint\r")
        screen.see("Red won.", "\r")
        assert [name for name, middle in discs(screen).items() if middle == STAR] == [
            f"d{row}" for row in "4321"
        ]


def test_the_review_has_a_page_for_each_remark():
    with Screen("--two-players", "--moves", "4141427") as screen:
        screen.see("Red missed 1 win. Black missed 1 block. .* page 1 of 3", "review\r")
        screen.see("Move 4: Red played G, which missed a win. .* page 3 of 3", "\r" + RIGHT)
        screen.see("Move 3: Black played B, which missed a block.", LEFT)
        assert "g1" not in discs(screen) and " d4 " in screen.lines[8][:48]
        screen.see("Mistake 1 of 2.* Black, a better move", "retry\r")
        screen.see("That holds for now", "d\r")
        screen.see("Mistake 2 of 2.* Red, a better move", "\r")
        screen.see("That holds: it wins.", "\r")
        assert len(discs(screen.see("Back to the game.", "\r"))) == 7
        screen.see("page 1 of 3", "review\r")
        screen.see("your move", "\x1b")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_gives_the_terminal_back(number):
    with Screen("--two-players", "--moves", "4") as screen:
        screen.see("your move")
        assert not screen.is_given_back()
        screen.process.send_signal(number)
        assert screen.finish() == -number and screen.is_given_back()
    assert screen.screen.endswith("--moves 4\n")


@pytest.mark.parametrize("keys, status", [("\x04", 0), ("exit\r", 0), ("4\r", 1)])
def test_leaving_and_a_dying_engine_give_it_back(tmp_path, keys, status):
    engine = MockEngine(tmp_path / "engine", "kill -9 $$")
    with Screen("--engine", engine.path, "--colour", "black") as screen:
        screen.see("your move").press(keys)
        assert screen.finish() == status and screen.is_given_back()
    assert ("died of signal 9" in screen.screen.rpartition("\x1b")[2]) == (status == 1)


def test_ctrl_z_gives_it_back_until_fg():
    shell = ["/bin/sh", "-mc", '"$@"; echo suspended; read line; fg', "sh", GAME]
    with Screen("--two-players", command=shell) as screen:
        screen.see("your move: 3", "3").press("\x1a")
        screen.expect("suspended")
        assert screen.is_given_back()
        screen.see("your move: 3", "\n")
        assert discs(screen.see("Black, your move", "\r")) == {"c1": LAST}
        screen.press("q\r")
        assert screen.finish() == 0 and screen.is_given_back()


def test_a_game_saved_on_the_screen_is_the_same_file(tmp_path):
    paths = [tmp_path / "é 日本.pgn", tmp_path / "piped.pgn"]
    with Screen("--two-players", "--moves", "44") as screen:
        screen.see("Saved as", f"save {paths[0]}\r")
    play("--two-players", "--moves", "44", typed=[f"save {paths[1]}"])
    assert len({re.sub(r"\[Date.*", "", path.read_text()) for path in paths}) == 1


def test_the_picture_is_what_the_game_shows():
    drawn = picture.svg(picture.last_frame(picture.record(str(GAME))))
    assert drawn == (ROOT / "frontends/play/picture.svg").read_text(), "run `make picture`"

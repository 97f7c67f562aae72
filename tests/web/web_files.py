"""The address, pasted text, files and PGN."""

import subprocess
from urllib.parse import quote

import pytest
from browsing import expect

from support.notations import door_texts
from support.paths import ENGINE, GAME, ROOT
from support.reference import Geometry, Position

MARKUP = "<img src=x onerror=alert(1)>"
GRID = "[" + ",\n".join(["[0,0,0,0,0,0,0]"] * 4 + ["[0,0,0,2,0,0,0]", "[0,0,2,1,1,0,0]"]) + "]"


def paste(page, text):
    page.page.evaluate(
        """text => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
        }""",
        text,
    )


def open_file(page, name, contents):
    if not page.page.get_by_role("dialog").is_visible():
        page.press("Open or paste a game")
    with page.page.expect_file_chooser() as chooser:
        page.press("Choose a file…")
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": contents})


def expect_position(page, moves, *geometry):
    position = Position.after(moves, *geometry)
    expect(page.page.locator("#discs use")).to_have_count(position.ply)
    assert page.stacks() == position.stacks


@pytest.mark.parametrize("address", ["#moves=4453", "?pos=4453", "#moves=d,d,e,c&size=&level="])
def test_the_address_sets_the_position_and_follows_it(visit, address):
    page = visit(address)
    expect_position(page, "4453")
    page.press("Two players")
    page.keys("u", "u", "u", "u")
    page.page.reload()
    expect(page.status).to_have_text("Red’s turn Drop discs to get 4 in a line.")
    page.keys("r", "r", "r", "r")
    expect_position(page, "4453")


def test_a_held_key_leaves_the_right_address(visit):
    page = visit("#moves=4453&mode=two-players")
    page.page.evaluate("for (let i = 0; i < 150; i++) { undo.click(); redo.click() } undo.click()")
    page.page.evaluate("undo.click()")
    page.expect_moves("44")


def test_a_bad_address_gets_its_cause(visit):
    page = visit()
    for address, cause in {
        "moves=448": "move 3: column 8 is out of range",
        "moves=4444444": "move 7",
        "moves=44%005": "move 3",
        "size=17x6": "size",
        "size=12x12": "too large",
        "connect=9": "connect must be",
        "level=0": "level must be a whole number from 1 to 10",
        "fen=7/7/7/7/r6/7+y": "float",
        f"mode={quote(MARKUP)}": MARKUP,
    }.items():
        page.go(f"#{address}")
        expect(page.alert).to_contain_text(cause)
    assert page.page.locator("img").count() == 0
    page.play("4")
    expect(page.alert).to_have_count(0)


def test_every_kind_of_text_can_be_pasted(visit):
    page = visit("#mode=two-players")
    for text in [
        "4453",
        "1. d1 d2 2. e1 c1",
        "https://connect4.gamesolver.org/?pos=4453",
        "https://example.org/fourfold.html#moves=4453&mode=two-players",
        "7/7/7/7/3y3/2yrr2 r",
        GRID,
        "\ufeffmoves;score\r\n4453;-2\r\n",
        '[Event "?"]\n\n1. 4 4 {a comment} 2. 5 3 *\n',
    ]:
        paste(page, text)
        expect_position(page, "4453")
        page.page.reload()
        expect_position(page, "4453")
        page.press("New game")


def test_the_dialog_reads_numbers_from_0_when_told(visit):
    page = visit()
    page.press("Open or paste a game")
    page.page.get_by_role("textbox").fill("3340")
    page.press("Load")
    expect(page.alert).to_contain_text("Numbers start at 0")
    page.page.get_by_role("checkbox").check()
    page.press("Load")
    page.expect_moves("4451")


def test_a_list_offers_its_positions_and_names_its_bad_lines(visit):
    page = visit()
    open_file(page, f"{MARKUP}.txt", b"4453\n49\n" + b"335\n" * 1000)
    expect(page.page.get_by_text("the first 200")).to_be_visible()
    expect(page.page.locator(".refused")).to_contain_text(f"{MARKUP}.txt, line 2: move 2")
    assert page.page.locator("img").count() == 0
    page.press("4 4 5 3")
    page.expect_moves("4453")


def test_a_bad_file_gets_its_cause_and_the_game_stays(visit):
    page = visit("#moves=4453")
    for contents, cause in [
        (b"", "holds no position"),
        (b"4444444", "a.txt, line 1: move 7"),
        (b"- - - - - - -\n" * 5 + b"- - X O - - -", "with 'First disc in a diagram'"),
        (b"- - - - - - -\n" * 3 + b"- - X - - - -", "its Width and Height set first"),
        (b"\x89PNG\r\n\x1a\n\0\0", "a.txt, line 1"),
        (b"4\n" * 2_000_001, "over 4 MB"),
    ]:
        open_file(page, "a.txt", contents)
        expect(page.alert).to_contain_text(cause)
    expect_position(page, "4453")


def test_a_game_saved_in_the_terminal_opens(visit):
    page = visit()
    open_file(page, "game.pgn", (ROOT / "tests/samples/saved-game-1.pgn").read_bytes())
    page.expect_moves("4453")


def test_saved_pgn_brings_its_board_and_its_start_back(visit):
    page = visit("#fen=12/12/12/r11+y&moves=lk&size=12x4&connect=5&mode=two-players")
    with page.page.expect_download() as download:
        page.press("Save as PGN")
    page = visit()
    open_file(page, "game.pgn", download.value.path().read_bytes())
    expect_position(page, "alk", Geometry(12, 4, 5))


def test_saved_pgn_names_the_players_and_solve_reads_it(visit):
    page = visit("#moves=4343434&side=red&level=2")
    with page.page.expect_download() as download:
        page.press("Save as PGN")
    path = download.value.path()
    assert '[Black "Fourfold, level 2"]\n[Result "1-0"]' in path.read_text()
    assert subprocess.check_output([ENGINE, "solve", path], text=True).split()[-1] == "-18"


ANNOTATED = '[White "Ann"]\n[Black "Bo"]\n\n1. 4 {the centre} 4 (1... 3 2. 4) 2. 5 $1 3 *\n'


def test_an_opened_game_is_saved_whole_also_after_a_change(visit):
    page = visit("#mode=two-players")
    paste(page, f'[White "Cy"]\n\n1. 1\n\n{ANNOTATED}')
    page.press("4 4 5 3")
    assert page.saved() == ANNOTATED
    page.play("1")
    page.page.reload()
    text = page.saved()
    assert '[White "Ann"]\n[Black "Bo"]' in text
    assert text.endswith("1. 4 {the centre} 1... 4 (1... 3 2. 4) 2. 5 $1 2... 3 3. 1 *\n\n")


def test_red_who_lost_in_the_terminal_has_lost_here_and_back(visit, tmp_path):
    command = [GAME, "--two-players", "--first", "O", "--moves", "434343"]
    subprocess.run(command, input=b"4\nsave lost.pgn\n", cwd=tmp_path, check=True)
    page = visit()
    open_file(page, "lost.pgn", (tmp_path / "lost.pgn").read_bytes())
    expect(page.status).to_contain_text("Yellow won")
    page.page.reload()
    expect(page.status).to_contain_text("Yellow won")
    assert '[FirstDisc "O"]' in page.saved()


def test_a_match_s_opening_is_kept_apart(visit):
    page = visit("#mode=analyse")
    paste(page, '[OpeningPlies "2"]\n\n1. 4 4 2. 5 3 *')
    page.expect_moves("4453")
    assert page.key("opening") == "2"


def test_one_text_is_one_position_here_too(visit):
    page = visit("#mode=two-players")
    for text, game, is_certain in door_texts(1):
        page.go("#mode=two-players")
        expect_position(page, "")
        paste(page, text)
        if is_certain:
            expect_position(page, game)
        else:
            expect(page.alert).to_contain_text("may be a move or a score")
            page.keys("Escape")


def test_the_link_is_copied(visit):
    page = visit("#moves=4453", permissions=["clipboard-read", "clipboard-write"])
    page.press("Copy the link")
    expect(page.page.get_by_text("The link is copied")).to_be_visible()
    assert "#moves=4453&" in page.page.evaluate("navigator.clipboard.readText()")

"""Games against the computer and between two people."""

import random

import pytest
from browsing import expect

from support.reference import Geometry, Position, letter_of

TIE = "131131311365222666722424776673737445544555"


def test_the_computer_answers_and_undo_takes_both_moves_back(visit):
    page = visit()
    expect(page.status).to_contain_text("Red’s turn: your move")
    page.play("4")
    page.expect_moves(r"4\d")
    moves = page.key("moves")
    assert page.stacks() == Position.after(moves).stacks
    page.press("Undo")
    assert page.stacks() == Position().stacks
    page.press("Redo")
    assert page.key("moves") == moves


def test_the_person_has_the_move_unless_the_address_says_otherwise(visit):
    page = visit("#moves=445")
    expect(page.status).to_contain_text("Yellow’s turn: your move")
    page.go("#moves=172737&side=yellow&level=1")
    expect(page.status).to_contain_text("Red won")
    page.expect_moves("1727374")


def test_choosing_yellow_lets_the_computer_open_perfectly(visit):
    page = visit()
    page.choose("Level", 10)
    page.choose("Your colour", 1)
    page.expect_moves("4")
    expect(page.page.get_by_role("button", name="Undo")).to_be_disabled()


def test_the_level_reaches_the_engine(visit):
    spy = """const post = Worker.prototype.postMessage; window.sent = [];
        Worker.prototype.postMessage = function (data) { sent.push(data); post.call(this, data) }"""
    page = visit("#level=7&side=yellow", script=spy)
    page.expect_moves(r"\d")
    assert page.page.evaluate("sent.flat().includes('setoption name Level value 7')")


def test_no_move_is_made_for_the_computer_and_a_reload_keeps_the_sides(visit):
    page = visit()
    page.page.evaluate("for (const i of [3, 0]) columns.children[i].click(); location.reload()")
    page.expect_moves(r"4\d")
    expect(page.status).to_contain_text("Red’s turn: your move")


def test_a_whole_game_on_a_board_of_ones_own(visit):
    page = visit("#level=10")
    for name, value in ("Width", 4), ("Height", 4), ("Connect", 3), ("Your colour", 1):
        page.choose(name, value)
    while True:
        expect(page.status).not_to_contain_text("thinking")
        position = Position.after(page.key("moves"), Geometry(4, 4, 3))
        if position.over:
            break
        page.play([position.moves()[0]])
    expect(page.status).to_contain_text("Red won")
    assert (position.winner, position.stacks) == ("r", page.stacks())


def test_a_board_that_is_too_large_gets_its_cause(visit):
    page = visit("#size=16x6&moves=p")
    page.choose("Height", 9)
    expect(page.alert).to_contain_text("a 16x9 board is too large")
    expect(page.page.get_by_role("combobox", name="Height")).to_have_value("6")
    assert page.stacks()[15] == "r"


def test_a_hint_first_nudges_and_then_names_the_move_and_marks_its_reason(visit):
    page = visit("#moves=44536&level=1")
    page.press("Hint")
    expect(page.notes).to_contain_text("Your opponent threatens to win at once")
    assert page.marked(".reason-cell") == []
    page.press("Hint")
    expect(page.notes).to_contain_text("Column G is best")
    expect(page.notes).to_contain_text("Red")
    assert page.marked(".reason-cell") == ["g1"]


@pytest.mark.parametrize(
    ("moves", "ending", "line"),
    [
        ("4343434", "Red won", ["d1", "d2", "d3", "d4"]),
        ("112244553", "Red won", ["a1", "b1", "c1", "d1", "e1"]),
        ("211131416572345677654327654322345677654321", "Yellow won", None),
        (TIE, "The game is tied", []),
    ],
)
def test_two_people_end_a_game(visit, moves, ending, line):
    page = visit(f"#moves={moves[:-2]}&mode=two-players")
    page.play(moves[-2:])
    expect(page.status).to_contain_text(ending)
    expect(page.column(7)).to_be_disabled()
    last = int(moves[-1])
    assert page.marked(".last-move") == [f"{'abcdefg'[last - 1]}{moves.count(moves[-1])}"]
    assert line is None or sorted({*page.marked(".winning-cell")}) == line
    page.press("Undo")
    expect(page.status).to_contain_text("turn")
    assert page.key("moves") == moves[:-1]
    assert page.workers == []


def test_the_pages_rules_agree_with_the_reference(visit):
    page, rng = visit("#mode=two-players"), random.Random(1)
    for geometry in Geometry(), Geometry(3, 3, 3), Geometry(16, 7, 5), Geometry(4, 16, 4):
        for _ in range(4):
            position, moves = Position(geometry=geometry), ""
            while not position.over:
                move = rng.choice(position.moves())
                position, moves = position.play(move), moves + letter_of(move)
            size = f"size={geometry.width}x{geometry.height}&connect={geometry.connect}"
            page.go(f"#moves={moves[:-1]}&{size}&mode=two-players")
            expect(page.status).to_contain_text("turn")
            page.keys(moves[-1])
            ending = {"r": "Red won", "y": "Yellow won", None: "tied"}[position.winner]
            expect(page.status).to_contain_text(ending)
            assert page.stacks() == position.stacks


def test_a_full_column_takes_no_disc(visit):
    page = visit("#moves=444444&mode=two-players")
    expect(page.column(4)).to_have_accessible_name("Column D, full")
    page.keys("4", "8", "5")
    assert page.key("moves") == "4444445"


def test_the_back_button_brings_back_the_game_before_a_new_one(visit):
    page = visit("?pos=4453")
    page.press("New game")
    assert page.stacks() == Position().stacks
    page.page.go_back()
    expect(page.status).to_contain_text("Yellow played c1")


def test_yellow_can_have_moved_first(visit):
    page = visit("#moves=4343434&first=yellow&side=red")
    expect(page.status).to_contain_text("Yellow won")
    expect(page.notes).to_contain_text("The computer wins")
    expect(page.page.locator("#side option:checked")).to_have_text("Red · second")
    assert page.stacks()[2:4] == ("rrr", "yyyy")
    page.press("Review")
    expect(page.notes).to_contain_text("Yellow has 4 in a row")
    page.press("New game")
    expect(page.status).to_contain_text("Red’s turn")


# Safari allows 100 changes of the address in 10 seconds, and throws at the next.
RATIONED_HISTORY = """
window.isRationed = true;
for (const name of ["pushState", "replaceState"]) {
  const change = history[name].bind(history);
  history[name] = (...all) => {
    if (isRationed) throw new DOMException("too many attempts", "SecurityError");
    change(...all);
  };
}"""


def test_a_browser_that_refuses_a_new_address_loses_nothing(visit):
    page = visit("#moves=44&mode=two-players", script=RATIONED_HISTORY)
    page.press("Open or paste a game")
    page.page.get_by_role("textbox").first.fill("1234")
    page.press("Load")
    expect(page.page.get_by_role("dialog")).to_have_count(0)
    page.keys("5")
    assert page.stacks() == Position.after("12345").stacks
    page.page.evaluate("isRationed = false")
    page.expect_moves("12345")
    page.page.go_back()
    page.expect_moves("44")

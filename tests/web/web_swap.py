"""The swap rule and the presets in the page."""

import re

from playwright.sync_api import expect


def test_the_computer_swaps_and_undo_takes_that_back(visit):
    site = visit("#swap=1&level=10")
    expect(site.page.locator("#swap-card")).to_contain_text("Place the first disc")
    site.play("4")
    site.expect_moves("4swap")
    expect(site.status).to_contain_text("Yellow’s turn: your move")
    assert site.stacks() == ("", "", "", "r", "", "", "")
    site.play("4")
    site.expect_moves(r"4swap4\d")
    pgn = site.saved()
    assert (
        '[SwapAfter "1"]' in pgn
        and '[Black "Fourfold, level 10"]' in pgn
        and "1. 4 swap 2. 4 " in pgn
    )
    site.press("Undo")
    site.expect_moves("4swap")
    site.press("Undo")
    expect(site.status).to_contain_text("Red’s turn: your move")


def test_a_hint_says_to_swap_and_the_person_does(visit):
    site = visit("#moves=4&swap=1")
    site.press("Hint")
    expect(site.notes).to_contain_text("A swap is best")
    site.press("Swap")
    site.expect_moves(r"4swap\d")
    expect(site.status).to_contain_text("Red’s turn: your move")
    expect(site.page.locator("#swap-card")).to_be_hidden()


def test_analysis_says_whether_to_swap(visit):
    site = visit("#moves=1&swap=1&mode=analyse")
    expect(site.notes).to_contain_text("Do not swap")
    site.go("#moves=444&swap=3&mode=analyse")
    expect(site.notes).to_contain_text("A swap means playing Red, and Red then wins")
    site.keys("s")
    site.expect_moves("444swap")
    expect(site.page.locator("#moves")).to_contain_text("swap")


def test_a_preset_sets_the_board_and_the_rule(visit):
    site = visit("#side=yellow&level=10")
    site.choose("Game", "9x9 4 3")
    site.expect_moves(r"\d{3}")
    assert (site.key("size"), site.key("swap")) == ("9x9", "3")
    expect(site.page.get_by_role("button", name="Swap", exact=True)).to_be_visible()
    site.choose("Swap", 0)
    expect(site.page.get_by_role("combobox", name="Game")).to_have_value("Custom")


def test_a_misplaced_swap_in_the_address_is_refused(visit):
    expect(visit("#moves=44swap&swap=1").alert).to_contain_text(re.compile("right after disc 1"))

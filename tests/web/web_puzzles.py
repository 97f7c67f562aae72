"""Puzzles from a seed."""

import re
import subprocess

import pytest
from browsing import expect

from support.paths import ENGINE
from support.reference import Position

REPLACED = "2175217757225455377353433311661444221"


def winning_columns(moves):
    """Each with the number of moves that its win takes."""
    line = subprocess.check_output([ENGINE, "solve", "-a"], input=moves, text=True)
    scores = enumerate(map(int, line.split()[1:]), 1)
    return {column: 22 - score - len(moves) // 2 for column, score in scores if score > 0}


def await_puzzle(page, length):
    expect(page.status).to_contain_text(f"win in {length}")
    return page.key("moves")


def win(page):
    """Plays the quickest wins against the engine's replies."""
    while not Position.after(moves := page.key("moves")).over:
        page.play([min((wins := winning_columns(moves)), key=wins.get)])
        expect(page.notes).to_contain_text(re.compile("Solved|solution|Go on"))
        if not Position.after(page.key("moves")).over:
            page.expect_moves(rf"{moves}\d\d")


@pytest.mark.parametrize("length", [1, 3])
def test_a_wrong_answer_gets_a_reason_and_the_right_one_is_played_out(visit, length):
    page = visit(f"#mode=puzzles&seed=7&length={length}")
    moves = await_puzzle(page, length)
    [(solution, distance)] = winning_columns(moves).items()
    assert distance == length
    for wrong in [c for c in range(1, 8) if c != solution and moves.count(str(c)) < 6][:3]:
        page.play([wrong])
        expect(page.notes).to_contain_text("turns a win into")
        expect(page.notes.locator(".reason").first).to_be_visible()
        expect(page.notes).not_to_contain_text("would have won at once")
        page.press("Try again")
        await_puzzle(page, length)
    win(page)
    expect(page.notes).to_contain_text("Solved")
    page.press("Next puzzle")
    assert await_puzzle(page, length) != moves
    expect(page.notes).to_contain_text("You have solved 1 so far")


def test_a_defence_is_held_and_the_solution_can_be_shown(visit):
    page = visit("#mode=puzzles&seed=2&length=2")
    await_puzzle(page, 2)
    page.choose("Kind", "defence")
    expect(page.status).to_contain_text("hold the draw")
    while not Position.after(moves := page.key("moves")).over:
        expect(page.status).to_contain_text("hold the draw")
        page.press("Show the solution")
        page.expect_moves(rf"{moves}\d{{{min(2, 42 - len(moves))}}}")
    expect(page.status).to_contain_text("tied")
    expect(page.notes).to_contain_text("That is the solution")


def test_the_persons_own_mistakes_come_back(visit):
    page = visit("#mode=puzzles&kind=mistakes")
    expect(page.status).to_contain_text("No mistakes yet")
    page.go("#moves=445332657&side=red&mode=analyse")
    page.page.wait_for_function("JSON.parse(localStorage.fourfold).mistakes.length > 0")
    page.go("#mode=puzzles&kind=mistakes")
    expect(page.notes).to_contain_text("You went wrong here once")
    assert page.key("moves") == "44"


def test_the_address_of_a_puzzle_that_was_replaced_still_opens(visit):
    """Its answer could be had by ruling out the moves that lose at once."""
    page = visit(f"#moves={REPLACED}&size=7x6&connect=4&mode=puzzles&level=3&seed=2&length=2")
    assert await_puzzle(page, 2) == REPLACED


def test_a_seed_is_drawn_and_gives_the_same_puzzle_again(visit):
    page = visit("#mode=puzzles")
    page.choose("Moves to win", 4)
    moves = await_puzzle(page, 4)
    assert await_puzzle(visit(f"#mode=puzzles&length=4&seed={page.key('seed')}"), 4) == moves


def test_the_game_waits_during_the_puzzles(visit):
    page = visit("#moves=4453")
    page.press("Puzzles")
    await_puzzle(page, 2)
    page.press("Play")
    assert page.key("moves") == "4453"


def test_a_board_without_puzzles_says_so(visit):
    page = visit("#mode=puzzles&size=3x3&connect=4&seed=1")
    expect(page.status).to_contain_text("No puzzle")
    expect(page.alert).to_contain_text("puzzle")


def test_a_puzzle_that_an_address_plays_out_leaves_the_persons_settings_alone(visit):
    page = visit("#moves=4453&mode=play&level=10&side=red&usual-level=2&usual-side=red")
    page.press("New game")
    assert (page.key("level"), page.key("side"), page.key("usual-level")) == ("2", "red", "")

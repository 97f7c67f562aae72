"""Puzzles from a seed."""

import subprocess

import pytest
from browsing import expect

from support.paths import ENGINE


def winning_columns(moves):
    """Each with the number of moves that its win takes."""
    line = subprocess.check_output([ENGINE, "solve", "-a"], input=moves, text=True)
    scores = enumerate(map(int, line.split()[1:]), 1)
    return {column: 22 - score - len(moves) // 2 for column, score in scores if score > 0}


def await_puzzle(page, length):
    expect(page.status).to_contain_text(f"win in {length}")
    return page.key("moves")


@pytest.mark.parametrize("length", [1, 3, 6])
def test_only_one_move_solves_it_and_then_comes_the_reason(visit, length):
    page = visit(f"#mode=puzzles&seed=7&length={length}")
    moves = await_puzzle(page, length)
    [(solution, distance)] = winning_columns(moves).items()
    assert distance == length
    wrong = next(c for c in range(1, 8) if c != solution and moves.count(str(c)) < 6)
    page.play([wrong])
    expect(page.notes).to_contain_text("lets the win slip")
    page.press("Try again")
    page.play([solution])
    page.page.reload()
    expect(page.notes).to_contain_text("Solved")
    expect(page.notes.locator(".reason").first).to_be_visible()
    page.press("Next puzzle")
    assert await_puzzle(page, length) != moves


def test_a_seed_is_drawn_and_gives_the_same_puzzle_again(visit):
    page = visit("#mode=puzzles")
    page.choose("Moves to win", 4)
    moves = await_puzzle(page, 4)
    assert await_puzzle(visit(f"#mode=puzzles&length=4&seed={page.key('seed')}"), 4) == moves


def test_the_solution_can_be_shown_and_played_out(visit):
    page = visit("#mode=puzzles&seed=1&length=2")
    moves = await_puzzle(page, 2)
    page.press("Show the solution")
    expect(page.notes).to_contain_text("The solution")
    page.press("Play it out")
    page.expect_moves(rf"{moves}\d\d")
    page.play([min((wins := winning_columns(page.key("moves"))), key=wins.get)])
    expect(page.status).to_contain_text("won")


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

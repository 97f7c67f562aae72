"""Outlooks, reasons, stepping, the review and its retries."""

import random
import re

from browsing import expect

from support.reference import CELLS, Position, minimax, random_game

GAME = "445332657"


def outlook(position, move):
    score = -minimax(position.play(move))
    if score == 0:
        return "draws"
    discs = (position.ply + (score < 0)) // 2  # that the winner has now
    return f"{'wins' if score > 0 else 'loses'} in {CELLS // 2 + 1 - abs(score) - discs}"


def expect_outlooks(page, outlooks):
    for number, text in outlooks.items():
        expect(page.column(number)).to_have_accessible_name(re.compile(f"^Column ., {text}$"))


def test_outlooks_agree_with_minimax(visit):
    page, rng = visit("#mode=analyse"), random.Random(2)
    for plies in range(31, 39):
        moves = random_game(rng, plies)
        position = Position.after(moves)
        page.go(f"#moves={moves}&mode=analyse")
        expect_outlooks(page, {move: outlook(position, move) for move in position.moves()})


def test_outlooks_in_the_opening(visit):
    page = visit("#moves=226744515337&mode=analyse")
    outlooks = "loses in 15,draws,loses in 15,wins in 9,wins in 10,loses in 14,draws".split(",")
    expect_outlooks(page, dict(enumerate(outlooks, 1)))
    expect(page.notes).to_contain_text("Best now: D wins in 9")


def test_a_proof_waits_for_no_hard_column_and_looks_unlike_an_estimate(visit):
    page = visit("#moves=11223&size=9x9&mode=analyse")
    expect_outlooks(page, {1: "loses in 1", 4: r"about \d+% to win", 9: "loses in 1"})
    expect(page.column(1).locator(".chip")).to_have_css("border-style", "solid")
    expect(page.column(4).locator(".chip")).to_have_css("border-style", "dashed")
    page.press("Stop thinking")
    page.press("Think on")


def test_arrows_step_and_a_tried_move_loses_nothing(visit):
    page = visit(f"#moves={GAME}&mode=analyse")
    page.keys("Home", "ArrowLeft", "ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft")
    assert page.stacks() == Position.after("44").stacks
    page.play("17")
    page.page.reload()
    expect(page.status).to_contain_text("Yellow played g1")
    page.keys("ArrowLeft", "ArrowRight")
    assert page.key("moves") == "4417"
    page.keys("ArrowLeft", "ArrowLeft", "End")
    assert page.key("moves") == GAME
    page.press("Red e1, a mistake")
    page.play("1")
    page.press("Return to the game")
    assert (page.key("moves"), page.key("next")) == ("445", "332657")


def test_reasons_are_drawn_on_the_board(visit):
    page = visit("#moves=4141427&mode=analyse")
    expect(page.notes).to_contain_text("Best now")
    assert page.marked(".reason-cell") == ["d4"]
    page.go("#moves=44551&mode=analyse")
    expect(page.notes).to_contain_text("Best now: C")
    assert page.marked(".reason-cell") == ["b1", "f1"]
    draw = page.page.get_by_role("button", name="Draw on the board").last
    draw.click()
    expect(draw).to_have_attribute("aria-pressed", "true")
    assert page.page.locator(".ghost").count() == 1
    for _ in range(3):
        page.press("Next move of the line")
    assert len("".join(page.stacks())) == 8 and page.key("moves") == "44551"
    expect(page.notes).to_contain_text(re.compile(r"3 of \d+: Yellow"))
    draw.click()
    assert page.page.locator("#marks *").count() == 0
    assert page.stacks() == Position.after("44551").stacks


def test_the_review_grades_the_game_and_its_graph_can_be_clicked(visit):
    page = visit(f"#moves={GAME}&mode=two-players")
    page.press("Review")
    expect(page.page.locator("#moments .mistake").first).to_contain_text("misses a block")
    expect(page.page.locator("#mistakes .mistake")).to_have_text(
        [
            "2. Red e1 turns a win into a loss",
            "3. Yellow b1 turns a win into a loss",
            "4. Yellow e2 misses a block",
        ]
    )
    expect(page.page.locator("#accuracy li")).to_have_text(
        ["Red 80% best, 1 mistake", "Yellow 50% best, 1 mistake, 1 missed block"]
    )
    graph = page.page.get_by_role("slider")
    leaders = [re.compile(f"player-{player}") for player in "0001110000"]
    expect(graph.locator("span")).to_have_class(leaders)
    graph.click(position={"x": graph.bounding_box()["width"] * 0.35, "y": 10})
    assert page.key("moves") == "445"
    expect(graph).to_have_attribute("aria-valuetext", "After 3 moves, Yellow: wins in 19")


def test_each_mistake_can_be_retried(visit):
    page = visit(f"#moves={GAME}&mode=analyse")
    page.press("Retry 3. Yellow b1")
    page.page.reload()
    expect(page.notes).to_contain_text("Find a better move for Yellow than b1")
    expect(page.column(4)).to_have_accessible_name("Column D")
    for wrong in "21":
        page.play(wrong)
        expect(page.notes).to_contain_text("Not yet")
        expect(page.notes).not_to_contain_text("would have")
        page.press("Try again")
    page.play("4")
    expect(page.notes).to_contain_text("That holds: d3 is best")
    page.press("Next mistake")
    expect(page.notes).to_contain_text("for Red than e1")
    page.press("Show the answer")
    expect_outlooks(page, {4: "wins in 20"})


def test_a_missed_win_is_named_although_the_result_stood(visit):
    page = visit("#moves=4455331&mode=analyse")
    expect(page.page.locator("#mistakes .mistake").last).to_have_text(
        "4. Red a1 misses a win in one"
    )

"""Threats and plans on the board, and the lessons."""

import json

import pytest
from browsing import expect

from support.engine_client import solve
from support.paths import ROOT
from support.reference import Position

LESSONS = json.loads((ROOT / "frontends/web/lessons.json").read_text())


def strokes(page, selector):
    return page.page.locator(selector).evaluate_all("all => all.map(x => x.getAttribute('points'))")


def test_a_threat_is_drawn_as_its_line_with_its_parity(visit):
    page = visit("#moves=434334575235&mode=analyse")
    expect(page.notes).to_contain_text("had a threat on e4")
    assert strokes(page, ".reason-line") == ["150,550 450,250"]
    expect(page.page.locator("#marks .parity")).to_have_text(["even"])
    assert strokes(page, ".threat-line") == []
    page.press("Threats")
    assert strokes(page, ".threat-line.player-1") == ["150,550 450,250"]


def test_a_plan_is_drawn_and_can_be_followed_to_the_win(visit):
    start = "22344424426627141211357555"
    page = visit(f"#moves={start}&mode=analyse")
    page.press("Practise")
    while not Position.after(moves := page.key("moves")).over:
        expect(page.status).to_contain_text("Yellow’s turn: follow the plan")
        expect(page.page.locator(".pair").first).to_be_attached()
        moves = page.key("moves")
        page.play(moves[-1])
        expect(page.status).not_to_contain_text("follow the plan")
    expect(page.status).to_contain_text("Yellow won")


def test_a_beginner_gets_through_a_lesson(visit):
    page = visit()
    page.press("Learn")
    for exercise, column in zip(LESSONS[0]["exercises"], "547", strict=True):
        expect(page.notes).to_contain_text(exercise["ask"])
        page.play("1")
        expect(page.notes.locator(".reason").first).to_be_visible()
        page.press("Try again")
        page.play(column)
        page.page.get_by_role("button", name="Next ").first.click()
    expect(page.notes).to_contain_text(LESSONS[1]["text"])
    expect(page.page.get_by_role("option", name="1. Four in a line ✓")).to_be_attached()


def test_every_exercise_opens_and_takes_the_solvers_move(visit):
    page = visit()
    for number, lesson in enumerate(LESSONS, 1):
        for index, exercise in enumerate(lesson["exercises"], 1):
            page.go(f"#mode=learn&lesson={number}&exercise={index}")
            expect(page.status).to_contain_text(f"exercise {index} of")
            assert page.key("moves") == exercise["moves"]
            (scores,) = solve([exercise["moves"]], "-a")
            page.play([scores.index(max(scores)) + 1])
            expect(page.notes.locator(".good")).to_be_visible()
    page.go("#mode=learn&lesson=12")
    expect(page.alert).to_contain_text("there are 11 lessons")


@pytest.mark.parametrize("size", [(390, 844), (1280, 800)], ids=str)
def test_the_reason_and_the_next_action_are_in_view(visit, size):
    page = visit("#mode=learn&lesson=2", viewport=dict(zip(("width", "height"), size, strict=True)))
    for column, action in ("7", "Try again"), ("1", "Next exercise"):
        page.play(column)
        button = page.page.get_by_role("button", name=action)
        expect(button).to_be_in_viewport(ratio=1)
        expect(page.notes.locator(".reason").first).to_be_in_viewport(ratio=1)
        button.click()
        expect(page.status).to_contain_text("exercise")


def test_a_long_plan_leaves_its_buttons_in_view_on_a_phone(visit):
    page = visit("#mode=analyse&moves=22434447521", viewport={"width": 390, "height": 844})
    page.notes.locator(".reason", has_text="in the same column").first.click(
        position={"x": 40, "y": 5}
    )
    page.page.evaluate("scrollTo(0, 0)")
    expect(page.page.get_by_role("button", name="Practise")).to_be_in_viewport(ratio=1)

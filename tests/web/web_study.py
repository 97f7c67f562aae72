"""Variations, notes and names; the editor; and what the browser remembers."""

import subprocess

import pytest
from browsing import expect

from support.paths import ENGINE, ROOT
from support.reference import Position

MEMORY = (ROOT / "tests/samples/page-memory-1.json").read_text()
NOTE = '<b>"odd"</b> & (1. 2) 100% #é'


def variations(page):
    return page.page.locator("#variations button")


def open_text(page, text):
    page.press("Open or paste a game")
    page.page.locator("#open-text").fill(text)
    page.press("Load")


def test_a_tree_with_notes_and_names_survives_a_reload_and_pgn(visit):
    page = visit("#mode=analyse")
    page.keys(*"4437", "ArrowLeft", *"526", "ArrowLeft", "1", "Home", "2")
    page.page.get_by_role("textbox", name="Note").fill(NOTE)
    page.page.get_by_role("textbox", name="First player").fill('A "1" \\')
    page.page.reload()
    lines = ["1. b1", "2… e1 b1 a1", "3… f1"]
    expect(variations(page)).to_have_text(lines)
    text = page.saved()
    assert f"1. 4 (1. 2 {{{NOTE}}}) 1... 4 2. 3 7 (2... 5 3. 2 6 (3... 1))" in " ".join(
        text.split()
    )
    solved = subprocess.check_output([ENGINE, "solve"], input=text, text=True)
    assert solved.split()[0] == "4437"

    other = visit()
    open_text(other, text)
    expect(variations(other)).to_have_text(lines)
    variations(other).first.click()
    expect(other.page.get_by_role("textbox", name="Note")).to_have_value(NOTE)
    expect(other.page.get_by_role("textbox", name="First player")).to_have_value('A "1" \\')


def test_any_line_can_become_the_game_or_be_deleted(visit):
    page = visit("#moves=44112&main=445332657&mode=analyse")
    page.keys("Home")
    variations(page).click()
    page.press("Make this the game")
    assert (page.key("moves") + page.key("next"), page.key("main")) == ("44112", "")
    page.press("Two players")
    page.press("Analyse")
    variations(page).click()
    assert page.key("moves") + page.key("next") == "445332657"
    page.press("Delete this line")
    expect(variations(page)).to_have_count(0)
    page.page.go_back()
    expect(variations(page)).to_have_count(1)


def test_a_forfeit_is_kept_for_just_its_moves(visit):
    page = visit("#mode=analyse")
    open_text(page, '[Result "1-0"]\n[Termination "time forfeit"]\n\n1. 4 4 {too slow} 1-0')
    page.expect_moves("44")
    page.page.reload()
    assert "time forfeit" in (text := page.saved()) and text.endswith("{too slow} 1-0\n\n")
    page.play("4")
    assert "time forfeit" not in (text := page.saved()) and text.endswith("2. 4 *\n\n")


def test_a_variation_that_cannot_be_played_is_named_and_still_saved(visit):
    page, text = visit(), '[White "A"]\n\n1. 4 4 (1... 9) *\n'
    open_text(page, text)
    expect(page.page.locator("#toast")).to_contain_text("column 9 is out of range")
    assert page.saved() == text


def test_the_editor_says_why_a_position_is_impossible(visit):
    page = visit("#mode=analyse&moves=44")
    page.press("Set up")
    page.press("a2, empty")
    expect(page.alert).to_contain_text("floating disc")
    page.press("a1, empty")
    expect(page.alert).to_contain_text("it has 3 against 1")
    page.press("a2, Red")
    page.press("Analyse it")
    assert page.stacks() == Position.after("1144").stacks and page.key("moves") == ""


def test_settings_and_games_are_remembered(visit):
    page = visit("#mode=two-players")
    page.play("445")
    page.press("New game")
    page.choose("Width", 8)
    page.play("8")
    page.page.goto("about:blank")
    page.page.goto(page.url)
    expect(page.status).to_contain_text("Red played h1")
    page.press("Open or paste a game")
    page.page.get_by_text("Earlier games").click()
    page.press("7x6 445")
    page.expect_moves("445")


def test_the_sample_of_version_1_opens(visit):
    page = visit(script=f"localStorage.fourfold ??= {MEMORY!r}")
    assert (page.key("moves"), page.key("level")) == ("4453", "7")
    page.press("Learn")
    expect(page.page.get_by_role("combobox", name="Lesson")).to_have_value("2")
    expect(page.page.locator("#threats .threat-line")).to_have_count(1)
    page.press("Puzzles")
    expect(page.notes).to_contain_text("You have solved 5")


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })",
        """localStorage.fourfold = '{"version":2}'""",
    ],
    ids=["forbidden", "later version"],
)
def test_it_works_where_it_may_not_store(visit, script):
    page = visit("#mode=learn", script=script)
    page.press("Light or dark")
    page.play("5")
    expect(page.notes).to_contain_text("Solved")
    if "version" in script:
        assert page.page.evaluate("localStorage.fourfold") == '{"version":2}'

"""What the review is of, whom it blames, and that it agrees with the terminal game."""

import random
import re
import subprocess

from browsing import expect

from support.engine_client import Engine
from support.grades import grade
from support.paths import GAME
from support.reference import Position, random_game

LOST = "43433457523525"  # by Red


def summaries(page):
    items = page.page.locator("#accuracy small")
    expect(items).to_have_count(2)
    expect(page.page.locator("#accuracy")).not_to_contain_text("reviewing")
    return items.all_text_contents()


def quiet_position(rng):
    while True:
        position = Position.after(random_game(rng, 20))
        if not any(position.wins_with(move, disc) for move in position.moves() for disc in "ry"):
            return position


def test_the_page_the_terminal_and_the_engine_agree(visit):
    page, rng, shares = visit("#mode=analyse"), random.Random(1), set()
    for _ in range(10):
        start = position = quiet_position(rng)
        moves, grades = "", {"r": [], "y": []}
        with Engine() as engine:
            while not position.over:
                move = rng.choice([grade(engine, position).best] * 2 + position.moves()[:2])
                grades[position.side].append(grade(engine, position, f"move {move}"))
                moves, position = moves + str(move), position.play(move)
        pgn = f'[FEN "{start.fen()}"] {" ".join(moves)}'
        command = [GAME, "--review", "--movetime", "60000", "--load", "/dev/stdin"]
        text = subprocess.check_output(command, input=pgn.replace("] ", "]\n"), text=True)
        expected = []
        for disc, own in zip("OX", grades.values(), strict=True):
            kinds = [each.kind for each in own]
            mistakes = f"{kinds.count('mistake')} mistake{'s' * (kinds.count('mistake') != 1)}"
            share = int(100 * kinds.count("best") / len(kinds) + 0.5) if kinds else None
            shares.add(share)
            if kinds:
                best = f"{kinds.count('best')} of {len(kinds)} best"
                assert f"Accuracy of {disc}: {share}% ({best}, {mistakes})." in text
            expected.append(re.compile(f"^{share}% best, {mistakes}" if kinds else "^0 mistakes"))
        page.go(f"#fen={start.fen().replace(' ', '+')}&moves={moves}&mode=analyse")
        expect(page.page.locator("#accuracy small")).to_have_text(expected)
        faults = sum(
            each.kind == "mistake" or bool(each.oversights) for each in sum(grades.values(), [])
        )
        expect(page.page.locator("#mistakes .mistake")).to_have_count(faults)
    assert 67 in shares  # two of three, which a wrong rounding makes 66


def test_an_estimate_is_the_engines_chance_of_winning(visit):
    spy = """window.heard = []; Worker = class extends Worker { constructor(...all) {
        super(...all); this.addEventListener("message", ({ data }) => heard.push(data)) } }"""
    page = visit("#size=9x9&moves=55", script=spy)
    page.press("Hint")
    page.press("Tell me")
    expect(page.notes).to_contain_text("looks best")
    chance = re.findall(r" chance (\d+) ", " ".join(filter(None, page.page.evaluate("heard"))))[-1]
    expect(page.notes).to_contain_text(f"about {chance}% to win")


def test_a_doubtful_move_is_no_mistake_and_leaves_no_perfect_score(visit):
    page = visit("#mode=analyse&size=9x9&moves=474816")
    expect(page.page.locator("#moments")).to_contain_text("3. Red a1 looks like a mistake")
    red = summaries(page)[0]
    assert " doubtful" in red and "%" not in red and "1 mistake" not in red


def test_see_where_it_was_decided_goes_there(visit):
    text = subprocess.check_output([GAME, "--review", "--moves", LOST], text=True)
    number, disc = re.search(r"Move (\d+) decided the game: (.)", text).groups()
    page = visit(f"#moves={LOST}&side=red")
    page.press("See where it was decided")
    page.expect_moves(LOST[: 2 * int(number) - (disc == "O")])
    expect(page.notes).to_contain_text("into a loss")
    assert page.key("moves") + page.key("next") == LOST


def test_only_the_persons_mistakes_are_offered_for_a_retry(visit):
    page = visit("#moves=445332657&side=red")
    page.press("Review")
    page.page.reload()
    expect(page.page.locator("#mistakes .mistake")).to_have_count(3)
    expect(page.page.get_by_role("button", name="Retry")).to_have_count(1)
    page.press("Retry 2. Red e1")
    page.play("4")
    expect(page.notes).to_contain_text("That holds")
    expect(page.notes).not_to_contain_text("Next mistake")


def test_nobody_is_blamed_for_the_opening_of_a_match(visit):
    page = visit("#moves=445&next=332657&opening=4&mode=analyse")
    expect(page.notes).to_contain_text("e1, is part of the match’s opening")
    assert summaries(page)[0] == "100% best, 0 mistakes"
    expect(page.page.locator("#mistakes .mistake")).to_have_count(2)
    page.keys("ArrowLeft", "1")
    expect(page.notes).to_contain_text("a1, turns a win into")
    page.press("Make this the game")
    assert page.key("opening") == "2"

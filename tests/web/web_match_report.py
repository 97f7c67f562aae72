"""The page that the match runner writes."""

import subprocess

import pytest
from browsing import PHONE
from playwright.sync_api import expect

from support.paths import MATCH
from support.pgn_referee import read_games

NAME = "<img src=x onerror=alert(1)> and a name that goes on for a very long time indeed"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("match")
    flags = "-engine option.Level=4 -swap 1 -openings plies=1 -rounds 4 -judge -sprt elo1=50"
    outputs = "-htmlout page.html -pgnout games.pgn"
    command = [MATCH, "-engine", f"name={NAME}", "option.Level=2", *flags.split(), *outputs.split()]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture(params=[{}, PHONE], ids=["desk", "phone"])
def report(request, chromium, folder):
    page, faults = chromium.new_context(**request.param).new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda asked: faults.append(asked.url))
    page.goto((folder / "page.html").as_uri())
    yield page
    assert faults == [page.url]
    page.close()


def stacks(page):
    cells = page.locator("#board div").evaluate_all(
        "all => all.map(cell => cell.className[0] ?? '')"
    )
    return tuple("".join(cells[column::7][::-1]) for column in range(7))


def test_it_fits_the_screen_and_shows_every_part(report):
    assert report.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert report.locator("h2").all_inner_texts() == [
        "Ratings",
        "Crosstable",
        "Sequential test",
        "Accuracy",
        "Games",
    ]
    expect(report.locator("#players")).to_contain_text(NAME)
    assert report.locator("#ratings circle").count() == 2 and report.locator("img").count() == 0


def test_each_game_opens_on_its_deciding_move_and_replays(report, folder):
    games = read_games(folder / "games.pgn")
    assert any(game.swapped for game in games)
    for number, game in enumerate(games):
        report.locator("#list button").nth(number).click()
        deciding = [length for length, text in game.comments.items() if text.startswith("decisive")]
        assert stacks(report) == game.positions[(deciding or [-1])[0]].stacks
        assert report.get_by_text("??", exact=True).count() == len(deciding)
        report.get_by_role("button", name="End", exact=True).click()
        report.keyboard.press("ArrowLeft")
        assert stacks(report) == game.positions[-2].stacks
    report.get_by_role("searchbox").fill("no such name")
    expect(report.locator("#list button:visible")).to_have_count(0)

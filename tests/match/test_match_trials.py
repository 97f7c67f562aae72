"""Testing an engine without games: -suite and -compliance. And the page, as far as it is text."""

import json
import random
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from matches import JSON, QUICK_DUEL, duel, mock, mock_settings, play, refusal, run

from support.paths import BOT, ENGINE
from support.reference import Position, minimax, random_game


def sign(score):
    return (score > 0) - (score < 0)


def test_a_suite_scores_answers_as_minimax_does():
    rng = random.Random(5)
    games = [random_game(rng, 31 + i % 2) for i in range(30)]
    Path("suite.csv").write_text("moves,score\r\n" + "".join(f"{game},0\r\n" for game in games))
    Path("last.py").write_text("def act(o): return max(c for c in range(7) if not o.board[c])")
    flags = ["-engine", "cmd=last.py", "proto=kaggle", "-engine", "name=exact", "tc=inf"]
    output = run(*flags, "-suite", "suite.csv", "-jsonout", JSON).stdout
    last, exact = json.loads(JSON.read_text())["engines"]
    changes = {}
    for game in games:
        position = Position.after(game)
        changes[game] = minimax(position), -minimax(position.play(position.moves()[-1]))
    losses = {game: sign(before) - sign(after) for game, (before, after) in changes.items()}
    kept, best = list(losses.values()).count(0), sum(a == b for a, b in changes.values())
    assert last["moves"] == {
        "proven": 30,
        "kept": kept,
        "measured": 30,
        "best": best,
        "unproven": 0,
    }
    assert exact["moves"]["best"] == 30 and exact["worst"] == []
    assert [losses[each["position"]] for each in last["worst"]] == sorted(losses.values())[::-1][
        : min(10, 30 - kept)
    ]
    for each in last["worst"]:
        position = Position.after(each["position"])
        assert -minimax(position.play(each["best"])) == minimax(position)
        assert f"{each['position']}: played {each['move']}, a mistake" in output


def test_no_answer_is_the_worst_and_a_bad_suite_is_refused():
    Path("suite").write_text("4453\n444444\n44\n")
    output = run(*mock("A", fault="full-column"), "-suite", "suite", "-jsonout", JSON).stdout
    (engine,) = json.loads(JSON.read_text())["engines"]
    assert engine["forfeits"]["illegal move"] == 1 and engine["worst"][0]["move"] is None
    assert "444444: played the illegal move '4'" in output and engine["moves"]["proven"] == 3
    Path("suite").write_text("4453\n48\n")
    assert "suite:2" in refusal(*mock("A"), "-suite", "suite")
    assert "not -rounds" in refusal(*mock("A"), "-suite", "suite", "-rounds", 2, status=2)


@pytest.mark.parametrize(
    "flags", [["proto=ugi"], ["-size", "9x7", "-swap", 3]], ids=["ugi", "swap"]
)
def test_our_engine_complies(flags, plain_build):
    lines = run(
        "-compliance", "-engine", "name=F", "depth=2", "timeout=60", *flags
    ).stdout.splitlines()
    assert len(lines) >= 13 and all(line.startswith("F: ok ") for line in lines)


def test_our_bot_complies():
    bot = [f"cmd={BOT}", "args=--movetime 2 --first-movetime 2", "proto=codingame", "st=60"]
    assert run("-compliance", "-engine", *bot).stdout.count(": ok ") == 3


@pytest.mark.parametrize(
    ("edit", "failures"),
    [
        ("uci) continue", ["starts"]),
        ("isready) continue", ["answers isready", "plays a whole", "plays a whole"]),
        (
            "position\\ startpos\\ moves\\ 4\\ 4\\ 4\\ 4\\ 4\\ 4) continue",
            ["follows position startpos"],
        ),
        ("position\\ fen*) continue", ["follows position fen"]),
        ("go\\ infinite) continue", ["ends go"]),
        ("go\\ wtime*) continue", ["keeps to its clock"]),
        ("xyzzy*) line=quit", ["ignores an unknown"]),
        ("quit) continue", ["exits on quit"]),
    ],
)
def test_compliance_names_just_what_is_missing(edit, failures, plain_build):
    script = f"""while read -r line; do
        case $line in {edit};; esac; echo "$line"; [ "$line" != quit ] || break;
    done | '{ENGINE}' """.replace("\n", "")
    flags = ["-engine", "name=X", "cmd=sh", "arg=-c", f"arg={script}", "depth=1", "timeout=1"]
    lines = run("-compliance", *flags, status=1).stdout.splitlines()
    failed = [line.removeprefix("X: FAILED ") for line in lines if "FAILED" in line]
    assert len(failed) == len(failures) and all(map(str.startswith, failed, failures))


def test_compliance_finds_a_second_bestmove():
    Path("twice").write_text(
        "#!/bin/sh\nwhile read -r line; do case $line in uci) echo uciok;; isready) echo readyok;;"
        "go*) printf 'bestmove 1\\nbestmove 1\\n';; quit) exit;; esac; done"
    )
    Path("twice").chmod(0o755)
    output = run("-compliance", "-engine", "cmd=./twice", status=1).stdout
    assert "twice: FAILED gives one bestmove for each go" in output


class Page(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(Path("page.html").read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, text):
        self.text += text


def test_the_page_has_every_game_and_keeps_names_as_text():
    name = "</script><img src=x>\"'&amp;"
    flags = [
        "-engine",
        *mock_settings(name=name, fault=f"bestmove {name}"),
        *mock("B"),
        "-event",
        name,
    ]
    result = play(*flags, "-openings", "plies=4", "-rounds", 3, "-htmlout", "page.html")
    page = Page()
    assert page.text.count(name) > 6 and "img" not in [tag for tag, _ in page.tags]
    listed = [attributes["data-moves"] for _, attributes in page.tags if "data-moves" in attributes]
    assert listed == [
        game.moves.translate(str.maketrans("1234567", "abcdefg")) for game in result.games
    ]


def test_a_long_match_lists_only_some_games():
    run(*QUICK_DUEL, "-openings", "plies=30", "-rounds", 450, "-htmlout", "page.html")
    assert "These are 800 of the 900 games" in Page().text
    assert re.findall(r"<small>(\d+)</small> <bdi", Path("page.html").read_text())[-800:] == [
        str(n) for n in range(101, 901)
    ]


def test_a_page_that_cannot_be_written_stops_the_match_before_it_starts():
    assert "none/page.html" in refusal(*duel(), "-htmlout", "none/page.html")
    assert "two purposes" in refusal(*duel(), "-htmlout", "same", "-jsonout", "same", status=2)

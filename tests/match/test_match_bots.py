"""Bots that were written for CodinGame and Kaggle, and the time for a first move."""

import json
import sys
from pathlib import Path

import pytest
from matches import LOG, mock, openings_file, play, refusal, sent_to

from support.paths import BOT, ROOT

# It follows only the last move, and checks the board that it is sent against its own.
CODINGAME = """
import os, sys, time
own, other = input().split()
stacks = [""] * 9
open(f"bot-{os.getpid()}", "w").close()
while True:
    turn = int(input())
    rows = [input() for _ in range(7)]
    actions = [int(input()) for _ in range(int(input()))]
    last = int(input())
    if last == -2:
        stacks = [stack.replace(own, other) for stack in stacks]
    elif last >= 0:
        stacks[last] += other
    sent = ["".join(column).strip(".") for column in zip(*rows[::-1])]
    assert sent == stacks or "any" in sys.argv
    assert (-2 in actions) == (turn == 1) and turn % 2 == int(own)
    print("thinking", file=sys.stderr)
    print("depth 3", flush=True)
    if str(turn) in sys.argv:
        time.sleep(float(sys.argv[-1]))
    if turn == 1:
        stacks = [stack.replace(other, own) for stack in stacks]
        print("Steal thanks", flush=True)
    else:
        stacks[actions[0]] += own
        print(actions[0], "hello", flush=True)
    print("done", flush=True)
"""

KAGGLE = """
import json, os, sys
print("loading")
calls = []
def helper(): pass
def agent(observation, configuration):
    calls.append(observation.step)
    os.write(1, b"bestmove 9\\n")
    with open("calls", "a") as file:
        print(json.dumps([observation, configuration, len(calls)]), file=file)
    return [c for c in range(configuration["columns"]) if not observation.board[c]][-1]
"""

FOURFOLD = ["-engine", "name=F", "depth=2", "tc=inf"]


def codingame(*arguments, settings=("st=60",)):
    Path("bot.py").write_text(CODINGAME)
    words = [f"arg={word}" for word in ("-S", "bot.py", *arguments)]
    return ["-engine", f"cmd={sys.executable}", *words, "proto=codingame", *settings]


def kaggle(source=KAGGLE, *settings):
    Path("main.py").write_text(source)
    return ["-engine", "cmd=main.py", "proto=kaggle", f"python={sys.executable}", *settings]


def test_a_codingame_bot_plays_by_its_own_rules():
    result = play(*codingame(), *codingame(), "-log", LOG)
    assert [engine["name"] for engine in result.results["engines"]] == ["bot.py", "bot.py (2)"]
    for game in result.games:
        assert game.swapped and game.tags["Size"] == "9x7" and game.tags["Termination"] == "normal"
    assert len(list(Path().glob("bot-*"))) == 4 and "[game 2] bot.py ! thinking" in LOG.read_text()
    assert sent_to("bot.py")[:3] == ["0 1", "0", "........."]


def test_our_own_bot_plays_there():
    arguments = "args=--level 7 --seed 1 --movetime 30000 --first-movetime 30000"
    bot = ["-engine", f"cmd={BOT}", arguments, "proto=codingame", "st=60", "first=60"]
    result = play(*bot, *codingame())
    assert [game.loser for game in result.games] == ["bot.py"] * 2


def test_a_codingame_bot_has_longer_only_for_its_first_turn():
    slow = codingame("0", "0.3", settings=["first=60"])
    (game,) = play(*slow[:-1], "first=60", "st=0.2", *FOURFOLD, "-games", 1).games
    assert float(game.notes[0][:-1]) >= 0.3
    Path("games.pgn").unlink()
    (game,) = play(*codingame("2", "0.3", settings=["first=60"]), *FOURFOLD, "-games", 1).games
    assert game.loser == "bot.py" and game.tags["WhiteTimeControl"] == "0.1/move"
    assert len(game.notes) == 2 and game.tags["Termination"] == "time forfeit"


def test_openings_need_a_bot_that_reads_the_board():
    assert "cannot be told of an opening" in refusal(
        *codingame(), *FOURFOLD, "-openings", "plies=2", status=2
    )
    result = play(*codingame("any"), "board=yes", *FOURFOLD, "-openings", "plies=4")
    assert {game.tags["Termination"] for game in result.games} == {"normal"}


@pytest.mark.parametrize(
    ("answer", "cause"), [("9", "out of range"), ("STEAL", "no steal"), ("left", "printed 'left'")]
)
def test_a_wrong_action_loses(answer, cause):
    bot = [
        "-engine",
        "cmd=sh",
        "arg=-c",
        f"arg=read a; echo {answer}; cat >/dev/null",
        "proto=codingame",
    ]
    (game,) = play(*bot, *FOURFOLD, "-games", 1).games
    assert game.tags["Result"] == "0-1" and cause in game.comments[0]


def test_a_kaggle_agent_gets_what_kaggle_gives():
    board = ["-size", "8x5", "-connect", 5, *openings_file("8/8/8/8/3r4 y", "123")]
    result = play(*kaggle(), *FOURFOLD, *board, "-rounds", 2, "-log", LOG)
    calls = iter(json.loads(line) for line in Path("calls").read_text().splitlines())
    for game in result.games:
        assert game.tags["Termination"] == "normal"
        side = "r" if game.tags["White"] == "main.py" else "y"
        turns = [p for p in game.positions[len(game.opening) : -1] if p.side == side]
        for count, position in enumerate(turns, 1):
            observation, configuration, calls_so_far = next(calls)
            cells = [
                ".ry".index(position.disc(x, y) or ".") for y in range(4, -1, -1) for x in range(8)
            ]
            assert observation["board"] == cells and observation["mark"] == ".ry".index(side)
            assert (
                observation["step"] == position.ply
                and 50 < observation["remainingOverageTime"] <= 60
            )
            assert [configuration[key] for key in ("columns", "rows", "inarow", "actTimeout")] == [
                8,
                5,
                5,
                2,
            ]
            assert calls_so_far == count
    assert "main.py ! loading" in LOG.read_text()


@pytest.mark.parametrize(
    ("body", "termination", "cause"),
    [
        ("1 / 0", "abandoned", "ZeroDivisionError"),
        ("None", "illegal move", "'None'"),
        ("-1", "illegal move", "out of range"),
    ],
)
def test_a_failing_agent_loses(body, termination, cause):
    (game,) = play(*kaggle(f"def act(observation): return {body}"), *FOURFOLD, "-games", 1).games
    assert game.tags["Termination"] == termination and cause in game.comments[0]


def test_an_agent_that_cannot_load_stops_the_match():
    assert "SyntaxError" in refusal(*kaggle("def"), *FOURFOLD)
    assert "defines no function" in refusal(*kaggle("x = 1"), *FOURFOLD)


def test_our_own_agent_plays_there(monkeypatch):
    monkeypatch.setenv("PATH", f"{BOT.parent}:/usr/bin:/bin")
    agent = kaggle((ROOT / "frontends/kaggle/main.py").read_text(), "st=0.05", "timemargin=60000")
    assert play(*agent, *mock("B"), "-games", 1).games[0].loser == "B"


def test_bots_refuse_other_games():
    assert "on 9x7" in refusal(*codingame(), *FOURFOLD, "-size", "7x6", status=2)
    assert "knows no swap" in refusal(*codingame(), *kaggle(), status=2)
    assert "needs cmd=" in refusal("-engine", "proto=kaggle", *FOURFOLD, status=2)


def test_any_engine_can_have_a_time_for_its_first_move():
    play(*mock("A", "first=30"), *mock("B"), "-games", 1, "-log", LOG)
    first, second, *_ = [line for line in sent_to("A") if line.startswith("go")]
    assert first == "go movetime 30000" and second.startswith("go wtime 100000 ")


def test_an_agent_finds_its_files_where_kaggle_unpacks_them():
    Path("column").write_text("2")
    source = "def act(o): return int(open('/kaggle_simulations/agent/column').read())"
    (game,) = play(*kaggle(source), *FOURFOLD, "-games", 1).games
    assert str(game.moves[0]) == "3"

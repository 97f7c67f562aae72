"""fourfold-codingame, against a referee that is written from CodinGame's rules."""

import random
import subprocess

import pytest

from support.paths import BOT
from support.reference import Geometry, Position

BOARD = Geometry(9, 7, 4)
TIMEOUT = 60
QUICK = ["--movetime", "5", "--first-movetime", "5"]
# A level ends its search by depth and nodes, so with time to spare the clock decides no move.
UNHURRIED = ["--movetime", "60000", "--first-movetime", "60000"]


def turn_text(position, stolen, last):
    turn = position.ply + stolen
    ids = {"r": "01"[stolen], "y": "10"[stolen], None: "."}
    rows = ["".join(ids[position.disc(x, y)] for x in range(9)) for y in reversed(range(7))]
    actions = [move - 1 for move in position.moves()] + [-2] * (turn == 1)
    lines = [f"{turn} {1 - turn}"] * (turn < 2) + [turn, *rows, len(actions), *actions, last]
    return "".join(f"{line}\n" for line in lines)


def run_bot(text, flags=QUICK):
    return subprocess.run(
        [BOT, *flags], input=text, capture_output=True, text=True, timeout=TIMEOUT
    )


@pytest.mark.parametrize(("seat", "steals"), [(0, False), (0, True), (1, False)])
def test_it_beats_a_random_player_from_either_seat(seat, steals):
    rng, position, stolen, last = random.Random(seat), Position(geometry=BOARD), False, -1
    command = [BOT, *UNHURRIED, "--level", "7", "--seed", "1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        while not position.over:
            actor = (position.ply + stolen) % 2
            if actor == seat:
                print(turn_text(position, stolen, last), end="", file=bot.stdin, flush=True)
                last = int(bot.stdout.readline().replace("STEAL", "-2"))
            else:
                last = -2 if steals and position.ply == 1 else rng.choice(position.moves()) - 1
            if last == -2:
                assert position.ply == 1 and not stolen
                stolen = True
            else:
                position = position.play(last + 1)
        bot.stdin.close()
        assert bot.wait(TIMEOUT) == 0
    assert position.winner and actor == seat


def test_it_steals_a_strong_opening_if_that_is_offered():
    centre, edge = (turn_text(Position.after([c], BOARD), False, c - 1) for c in (5, 1))
    assert run_bot(centre).stdout == run_bot(centre.replace("\n", "\r\n")).stdout == "STEAL\n"
    assert run_bot(edge).stdout.strip().isdigit()
    assert (
        run_bot(centre.replace("\n10\n", "\n9\n").replace("\n-2\n", "\n")).stdout.strip().isdigit()
    )


def test_a_level_and_a_seed_reach_the_engine():
    start = turn_text(Position(geometry=BOARD), False, -1)
    answers = [
        run_bot(start, [*UNHURRIED, "--level", "1", "--seed", seed]).stdout for seed in "1123456"
    ]
    assert answers[0] == answers[1] and len(set(answers)) > 2


START = turn_text(Position(geometry=BOARD), False, -1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("uci\n", "line 1: expected CodinGame's first line"),
        ("0 1\n0\n.......\n", "line 3: a row has 9"),
        ("0 1\n1\n", "turn 1 is the opponent's"),
        (START.replace("0 1\n0", "0 1\n2"), "turn 2 cannot have 0 discs"),
        (START.replace("0 1\n0\n.........", "1 0\n1\n0........"), "the board is impossible"),
        (START.replace("\n8\n", "\n-2\n"), "the action -2 is not possible"),
        (START[:-3], "the input ends before the opponent's action"),
    ],
)
def test_what_is_not_the_protocol_ends_it_with_the_cause(text, cause):
    result = run_bot(text)
    assert (result.returncode, result.stdout) == (1, "") and cause in result.stderr


def test_a_bad_flag_or_engine_is_named():
    assert run_bot("", ["--level", "11"]).returncode == 2
    assert "cannot start" in run_bot(START, ["--engine", "/no/such/engine"]).stderr
    assert run_bot("").returncode == 0

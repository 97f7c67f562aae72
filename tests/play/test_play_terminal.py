"""The game on a pseudo-terminal."""

import random
import re
import signal

import pytest
from playing import PROMPT, MockEngine, Terminal, boards, play, wait_until

from support.reference import Position

CTRL_C, CTRL_D = "\x03", "\x04"


def test_two_people_play_to_the_end():
    with Terminal("--two-players") as terminal:
        for move in ["help", "9", *"4343434"]:
            terminal.expect(PROMPT)
            terminal.press(f"{move}\n")
        assert terminal.finish() == 0
    assert "Player X, your move: 9\nColumn 9 is out of range." in terminal.screen
    assert terminal.screen.endswith("\nPlayer X won.\nThanks for playing!\n")
    assert boards(terminal.screen) == boards(play("--two-players", typed="4343434").stdout)
    assert max(map(len, terminal.screen.splitlines())) < 80


@pytest.mark.parametrize("colour, computer", [("black", "X"), ("red", "O")])
def test_the_real_engine_beats_random_play(colour, computer):
    rng, position = random.Random(1), Position()
    with Terminal("--movetime", "100") as terminal:
        terminal.expect(r"Do you play .*\? ")
        terminal.press(f"{colour}\n")
        while not position.over:
            if "OX"[position.ply % 2] == computer:
                column = " ABCDEFG".index(terminal.expect(r"played column (.)\.")[1])
            else:
                terminal.expect(PROMPT)
                column = rng.choice(position.moves())
                terminal.press(f"{column}\n")
            position = position.play(column)
        assert terminal.finish() == 0
    assert terminal.screen.endswith(f"\nPlayer {computer} won.\nThanks for playing!\n")
    assert len(boards(terminal.screen)) == position.ply + 1


def test_ctrl_d_leaves_on_a_fresh_line(tmp_path):
    engine = MockEngine(tmp_path / "engine")
    with Terminal("--engine", engine.path, "--colour", "black") as terminal:
        terminal.expect(PROMPT)
        terminal.press(CTRL_D)
        assert terminal.finish() == 0
    assert re.search(rf"{PROMPT}.*\n\Z", terminal.screen)
    assert not engine.is_running()


@pytest.mark.parametrize("thinking", [False, True], ids=["at the prompt", "during a search"])
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_no_engine_behind(tmp_path, number, thinking):
    engine = MockEngine(tmp_path / "engine", "trap '' INT TERM HUP; exec sleep 600")
    with Terminal("--engine", engine.path, "--colour", "black", "--movetime", "600000") as terminal:
        terminal.expect(PROMPT)
        if thinking:
            terminal.press("4\n")
            wait_until(lambda: "go movetime 600000" in engine.lines())
        if number == signal.SIGINT:
            terminal.press(CTRL_C)
        else:
            terminal.process.send_signal(number)
        assert terminal.finish() == -number
    assert not engine.is_running()

"""Engines that misbehave."""

import signal
import sys
import time
from pathlib import Path

import pytest
from matches import (
    LOG,
    OUTPUTS,
    PGN,
    STATE,
    TIMEOUT,
    duel,
    mock,
    openings_file,
    play,
    refusal,
    running_mocks,
    sent_to,
    started,
    wait_until,
)

from support.pgn_referee import read_games

# Column 1 is full, and nobody can win within two moves.
OPENING = "111111"


@pytest.mark.parametrize(
    ("fault", "settings", "termination", "cause"),
    [
        ("exit", [], "abandoned", "out of ?[31mcheese)"),
        ("crash", [], "abandoned", "died of signal 9"),
        ("crash", ["tc=inf"], "abandoned", "died of signal 9"),
        ("crash-leaving-a-child", ["tc=inf"], "abandoned", "exited with status 3"),
        ("close-output", [], "abandoned", "closed its output"),
        ("close-input", [], "abandoned", "closed its input"),
        ("hang", ["tc=1"], "time forfeit", "did not move within"),
        (
            "hang",
            ["tc=inf", "timeout=2"],
            "stalled connection",
            "within 2.000 s (it printed nothing",
        ),
        ("deaf", ["timeout=2"], "stalled connection", "did not answer 'isready' within 2 s"),
        ("chatter", ["st=0.8"], "time forfeit", "did not move within 1.000 s"),
        ("late", ["tc=0.5", "timemargin=500"], "time forfeit", "did not move within"),
        ("flood-lines", [], "rules infraction", "over 16 MiB"),
        ("flood-errors", [], "rules infraction", "over 16 MiB"),
        ("flood-one-line", [], "rules infraction", "a line of over 64 KiB"),
        ("full-column", [], "illegal move", "illegal move '1': column 1 is full"),
        ("bestmove 0", [], "illegal move", "illegal move '0': column 0 is out of range (1 to 7"),
        ("bestmove 8", [], "illegal move", "illegal move '8'"),
        ("bestmove 0000", [], "illegal move", "illegal move '0000': that is no move"),
        ("bestmove P@b6", [], "illegal move", "illegal move 'P@b6': a disc in column b lands on b"),
        ("bestmove", [], "illegal move", "illegal move ''"),
        ("bestmove }1-0", [], "illegal move", "illegal move ')1-0': ')1-0' is not a column"),
    ],
)
def test_the_engine_loses_that_game_and_is_restarted(fault, settings, termination, cause):
    result = play(*mock("A", *settings, fault=fault), *mock("B"), *openings_file(OPENING))
    lost, next_game = result.games
    assert (lost.loser, lost.tags["Termination"]) == ("A", termination)
    assert cause in lost.comments[len(lost.moves)]
    assert next_game.tags["Termination"] == "normal"
    assert result.results["engines"][0]["forfeits"][termination] == 1
    assert f"Forfeited by A: 1 ({termination})" in result.stdout
    assert "\x1b" not in result.stdout and result.stderr == ""
    wait_until(lambda: not running_mocks())


def test_the_second_player_forfeits_too():
    game = play(*mock("A"), *mock("B", fault="crash"), "-games", 1).games[0]
    assert game.tags["Result"] == "1-0" and game.comments[3].startswith("Black died")


@pytest.mark.parametrize("fault", ["noise", "twice"])
def test_stray_output_is_passed_over(fault):
    games = play(*duel(fault=fault)).games
    assert Path("misbehaved").exists()
    assert [game.tags["Termination"] for game in games] == ["normal", "normal"]


def test_the_margin_forgives_and_no_clock_is_negative():
    a = mock("A", "tc=0.1", "timemargin=60000", fault="late")
    assert play(*a, *mock("B"), "-games", 1, "-log", LOG).games[0].tags["Termination"] == "normal"
    assert [line for line in sent_to("A") if line.startswith("go")][2].startswith("go wtime 1 ")


def test_an_engine_that_ignores_quit_is_killed():
    play(*duel(stay=1))
    assert not running_mocks()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (["cmd=./missing"], "engine 2: cannot start './missing': No such file"),
        (["cmd=/"], "cannot start '/'"),
        (["cmd=./engine --fast"], "its arguments go in arg="),
        ([f"cmd={sys.executable}", "arg=-c", "arg=exit('no licence')"], "'no licence'"),
        (["cmd=cat", "timeout=0.2"], "(is proto= right?)"),
        (["cmd=yes"], "flooded its output"),
        (["option.Hash=lots"], "refused its settings: Hash"),
    ],
)
def test_an_engine_that_cannot_start_stops_the_match(settings, cause):
    assert cause in refusal(*mock("A"), "-engine", *settings, *OUTPUTS)
    assert not PGN.exists() and not STATE.exists() and not running_mocks()


def test_so_does_one_that_cannot_restart():
    Path("once").write_text('#!/bin/sh\nrm once\nexec "$@"\n')
    Path("once").chmod(0o755)
    a = mock("A", fault="crash")
    a[a.index(f"cmd={sys.executable}")] = f"arg={sys.executable}"
    result = play(*a, "cmd=./once", *mock("B"), status=1)
    assert "A: cannot start './once'" in result.stderr and len(result.games) == 1


def test_a_suspended_runner_blames_no_engine():
    Path("hold").touch()
    with started(*mock("A", "tc=1.5", hold=""), *mock("B"), "-games", 1, *OUTPUTS) as match:
        wait_until(Path("holding").exists)
        match.send_signal(signal.SIGSTOP)
        time.sleep(1.6)
        Path("hold").unlink()
        match.send_signal(signal.SIGCONT)
        assert match.wait(TIMEOUT) == 0
    assert read_games(PGN)[0].tags["Termination"] == "normal"

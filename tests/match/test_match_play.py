"""Pairings, limits, dialects and what the runner prints."""

import itertools
import os
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from matches import (
    JSON,
    LOG,
    OUTPUTS,
    PGN,
    duel,
    mock,
    mock_settings,
    openings_file,
    play,
    refusal,
    run,
    running_mocks,
    sent_to,
    shown_on,
    started,
    summary,
    wait_until,
)

from support.paths import ENGINE, MATCH
from support.pgn_referee import read_games


def players(games):
    return [game.tags["White"] + game.tags["Black"] for game in games]


def test_two_games_by_default_with_the_engine_beside_the_runner():
    result = play("-engine", "-engine", "-each", "depth=2", "option.Hash=1")
    first, second = (engine["name"] for engine in result.results["engines"])
    assert first.startswith("Fourfold") and second == first + " (2)"
    assert players(result.games) == [first + second, second + first]
    assert result.stderr == ""


def test_the_engine_is_then_sought_on_path():
    shutil.copy(MATCH, "runner")
    command = ["./runner", "-engine", "-engine", "-each", "depth=1", "option.Hash=1"]
    for path, status, errors in (ENGINE.parent, 0, ""), ("/nowhere", 1, "not found on PATH"):
        result = subprocess.run(command, env={"PATH": str(path)}, capture_output=True, text=True)
        assert result.returncode == status and errors in result.stderr


def test_each_opening_is_played_from_both_sides():
    games = play(*duel(), *openings_file("44", "35"), "-rounds", 3, "-repeat", "-recover").games
    assert [game.opening for game in games] == ["44", "44", "35", "35", "44", "44"]
    assert players(games) == ["AB", "BA"] * 3
    assert [game.tags["Round"] for game in games] == list("112233")
    assert all("FEN" not in game.tags for game in games)
    assert "\n1. 4 4 2. " in PGN.read_text()


def test_single_games_alternate_too():
    result = play(*duel(), "-games", 1, "-rounds", 3)
    assert players(result.games) == ["AB", "BA", "AB"]
    assert sum(result.results["engines"][0]["pentanomial"]) == 1


def test_round_robin_with_a_cross_table():
    result = play(*mock("A"), *mock("B"), *mock("C", skill=1), *mock("D"))
    assert Counter(players(result.games)) == Counter(
        map("".join, itertools.permutations("ABCD", 2))
    )
    heading, *rows = result.stdout.split("\n\n")[2].splitlines()
    assert heading.split() == ["#", "Engine", "1", "2", "3", "4"]
    order = [row.split()[1] for row in rows]
    assert order[0] == "C"
    for name, row in zip(order, rows, strict=True):
        for other, cell in zip(order, row.split()[2:], strict=True):
            met = [g for g in result.games if {g.tags["White"], g.tags["Black"]} == {name, other}]
            points = sum({other: 1, None: 0.5, name: 0}[game.loser] for game in met)
            assert cell == (f"{points:.1f}/2" if met else "-")


def test_gauntlet():
    games = play(*mock("A"), *mock("B"), *mock("C"), "-tournament", "gauntlet").games
    assert players(games) == ["AB", "BA", "AC", "CA"]


def test_concurrency_changes_nothing():
    flags = [*duel(), "-openings", "plies=4", "-rounds", 10]
    alone = play(*flags).games
    PGN.unlink()
    assert summary(play(*flags, "-concurrency", 4).games) == summary(alone)
    assert [int(game.tags["GameNumber"]) for game in alone] == list(range(1, 21))


def test_a_second_match_is_appended():
    run(*duel(), "-pgnout", f"file={PGN}")
    PGN.write_text(PGN.read_text().rstrip())
    run(*mock("C"), *mock("D"), "-pgnout", PGN)
    assert players(read_games(PGN)) == ["AB", "BA", "CD", "DC"]


def test_repeated_games_are_reported():
    result = play(*duel(), "-rounds", 5)
    assert result.results["repeated_games"] == 8
    assert "-openings" in result.stderr and "8 of 10 games repeated" in result.stderr


def test_ugi_with_letters_meets_uci_with_digits():
    dialect = {"proto": "ugi", "notation": "letters"}
    a = mock("A", "proto=ugi", "notation=letters", "tc=50+1", **dialect)
    games = play(*a, *mock("B"), *openings_file("45"), "-log", LOG).games
    assert {game.tags["Termination"] for game in games} == {"normal"}
    assert sent_to("A")[:7] == [
        "ugi",
        "isready",
        "uginewgame",
        "isready",
        "position startpos moves d e",
        "isready",
        "go p1time 50000 p2time 100000 p1inc 1000 p2inc 0",
    ]
    assert (games[0].tags["WhiteTimeControl"], games[0].tags["BlackTimeControl"]) == ("50+1", "100")


@pytest.mark.parametrize(
    ("settings", "go"),
    [
        ([], "go wtime 2000 btime 100000 winc 50 binc 0"),
        (["tc=1:30+0.5"], "go wtime 90000 btime 100000 winc 500 binc 0"),
        (["tc=5/60"], "go wtime 60000 btime 100000 winc 0 binc 0 movestogo 5"),
        (["tc=42+1", "clock=movetime"], "go movetime 3000"),
        (["tc=10+20", "clock=movetime"], "go movetime 5000"),
        (["tc=20+0.02s"], "go wtime 20000 btime 100000 winc 20 binc 0"),
        (["tc=inf/0.5:10s+1s"], "go wtime 40000 btime 100000 winc 1000 binc 0"),
        (["st=30"], "go movetime 30000"),
        (["st=30s", "timeout=60s"], "go movetime 30000"),
        (["tc=infinite"], "go"),
        (["tc=inf", "depth=3", "nodes=500"], "go depth 3 nodes 500"),
        (["tc=inf"], "go"),
    ],
)
def test_limits(settings, go):
    a = ["-engine", "name=A", *mock_settings(), *settings]
    play(*a, *mock("B"), "-games", 1, "-log", LOG)
    assert next(line for line in sent_to("A") if line.startswith("go")) == go


def test_clocks_gain_increments_and_periods():
    play(*mock("A", "tc=2/1000+100"), *mock("B"), "-games", 1, "-log", LOG)
    goes = [line.split() for line in sent_to("A") if line.startswith("go")][:4]
    assert [round(int(go[2]) / 100_000) for go in goes] == [10, 11, 22, 23]
    assert [go[-1] for go in goes] == ["2", "1", "2", "1"]


def test_an_engine_overrides_each_and_options_are_checked():
    each = ["-each", "option.style=very calm", "option.Hsah=1", "option.Go", "depth=1"]
    result = play(*mock("A", "depth=2"), *mock("B"), *each, "-log", LOG)
    assert sent_to("A")[1:4] == [
        "setoption name style value very calm",
        "setoption name Hsah value 1",
        "setoption name Go",
    ]
    assert sent_to("A")[9].endswith("depth 2") and sent_to("B")[9].endswith("depth 1")
    assert "A lists no option 'Hsah'" in result.stderr and "style" not in result.stderr


def test_the_log_is_timed():
    games = play(*duel(), "-log", f"file={LOG}").games
    lines = [
        re.fullmatch(r"(\d+\.\d{6}) \[(game [12]|-)\] [AB] [<>] .+", x)
        for x in LOG.open().read().splitlines()
    ]
    times = [float(line[1]) for line in lines]
    assert times == sorted(times) and "] B < bestmove " in LOG.read_text()
    searches = [line[2] for line in lines if " > go " in line[0]]
    assert searches == [f"game {n}" for n, game in enumerate(games, 1) for _ in game.moves]


def test_names_stay_text():
    name = 'x"] \\ {y} \x1b[2J\udcff é'
    result = play("-engine", *mock_settings(name=name), *mock("=1+1\n[Result"))
    names = ['x"] \\ {y} ?[2J? é', "=1+1?[Result"]
    assert [engine["name"] for engine in result.results["engines"]] == names
    assert [game.tags["White"] for game in result.games] == names
    assert "\x1b" not in result.stdout + result.stderr


def test_no_command_goes_through_a_shell():
    assert "cannot start" in refusal("-engine", "cmd=touch shell-ran", *mock("B"))
    Path("script").write_text("touch shell-ran\n")
    Path("script").chmod(0o755)
    assert "cannot start" in refusal("-engine", "cmd=./script", *mock("B"))
    play(*duel(name="$(touch shell-ran)"))
    assert not Path("shell-ran").exists()


def test_piped_progress():
    output = run(*duel(), "-openings", "plies=2", "-rounds", 3, "-ratinginterval", 3).stdout
    assert re.findall(r"^Game (\d): .* \[(\d)/6\] A \+\d -\d =\d", output, re.M) == [
        ("3", "3"),
        ("6", "6"),
    ]


def test_a_terminal_gets_one_live_table():
    frames = shown_on("xterm", *duel()).split(b"\r\x1b[K" + b"\x1b[A\x1b[K" * 4)
    assert re.search(rb"Score\r\n 1 .*\n 2 .*\n\[1/2\] A [^\n]* left$", frames[0])
    assert b"[2/2]" in frames[1] and len(frames) == 3


def test_a_dumb_terminal_gets_a_line_for_each_game():
    shown = shown_on("dumb", *duel())
    assert b"\x1b" not in shown and shown.count(b"\nGame ") == 2


def test_a_closed_output_stops_the_match():
    with started(*duel(), "-openings", "plies=6", "-rounds", 10**6, *OUTPUTS) as match:
        match.stdout.readline()
        match.stdout.close()
        assert "cannot write the output: Broken pipe" in match.stderr.read()
        assert match.wait() == 1
    assert read_games(PGN) and JSON.exists()
    wait_until(lambda: not running_mocks())


def test_help_and_version():
    assert "Examples:" in run("--help").stdout
    assert re.fullmatch(r"fourfold-match \d\S*\n", run("--version").stdout)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("-engine ./mine", "a program goes in cmd="),
        ("-engine cmd=", "cmd is empty"),
        ("-each colour=red", "unknown setting 'colour=red'"),
        ("-each tc=1+", "the increment must be a number"),
        ("-each tc=0", "the base time must be"),
        ("-each tc=nan", "the base time must be"),
        ("-each tc=0,5", "not '0,5'"),
        ("-each tc=2ms", "not '2ms'"),
        ("-each tc=0:0", "the base time must be"),
        ("-sprt elo1=5s", "not '5s'"),
        ("-each proto=ugi depth=3 nodes=9", "give depth= or nodes=, not both"),
        ("-judge proto=ugi depth=3 nodes=9", "give depth= or nodes=, not both"),
        ("-each st=-1", "st must be"),
        ("-each proto=xboard", "uci|ugi"),
        ("-each option.A=1\nquit", "line break"),
        ("-games", "-games: the value is missing"),
        ("-games -1", "from 1 to"),
        ("-games 2 3", "unexpected '3'"),
        ("-games 100000 -rounds 100000", "at most 1000000000 games"),
        ("-concurrency 257", "from 1 to 256"),
        ("-openings seed=1", "file= or plies="),
        ("-shard 0/2", "K from 1 to N"),
        ("-shard 1/2", "-shard needs -state or -pgnout"),
        ("-resume", "-resume needs -state or -pgnout"),
        ("-sprt elo0=5 elo1=0", "elo0 below elo1"),
        ("-sprt elo1=5 alpha=0", "alpha and beta"),
        ("-engine -sprt elo1=5", "exactly two engines"),
        ("-pgnout x -openings file=x", "x is named for two purposes"),
        ("-merge x", "-merge takes only"),
        ("-fast", "-fast: unknown flag"),
        (" ".join(["-engine"] * 63), "at most 64 engines"),
    ],
)
def test_wrong_usage(flags, cause):
    assert cause in refusal("-engine", "-engine", *flags.split(" "), status=2)
    assert not os.listdir()


@pytest.mark.parametrize("flags", [[], ["-engine"]])
def test_too_few_engines(flags):
    assert "-engine at least twice" in refusal(*flags, status=2)


@pytest.mark.parametrize("flag", ["-pgnout", "-jsonout", "-log", "-state"])
@pytest.mark.parametrize("path", ["missing/file", "."])
def test_an_unwritable_file_is_refused_before_play(flag, path):
    result = run(*duel(), flag, path, status=1)
    assert path in result.stderr and result.stdout == ""

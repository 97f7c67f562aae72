"""How engines are started, and what the runner says about them."""

import os
import sys
from pathlib import Path

import pytest
from matches import LOG, PGN, mock, openings_file, play, refusal, run, sent_to

from support.paths import ENGINE
from support.pgn_referee import read_games

QUICK = ["-each", "depth=1", "option.Hash=1"]
DROPS_TRAFFIC = Path(__file__).with_name("fairy-stockfish-traffic.txt")


def write_script(path, text):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(f"#!/bin/sh\n{text}\nexec '{ENGINE}'\n")
    Path(path).chmod(0o755)


@pytest.mark.parametrize("command", ["bot", "./bot", "../my bot/bot", "{}/my bot/bot"])
def test_an_engine_is_sought_and_run_in_its_folder(command):
    write_script("my bot/bot", "touch started")
    settings = ["dir=my bot", "cmd=" + command.format(os.getcwd())]
    assert play("-engine", *settings, "-engine", *QUICK, "-concurrency", 2).games
    assert Path("my bot/started").exists() and not Path("started").exists()


def test_a_bare_name_may_be_on_path_but_a_path_must_be_in_the_folder():
    write_script("sub/script", "")
    write_script("bot", "")
    flags = ["-engine", *QUICK, "-engine", "dir=sub"]
    run(*flags, "cmd=sh", "args=script")
    assert "sub/./bot': No such file" in refusal(*flags, "cmd=./bot")
    assert "dir=none: No such file" in refusal(*flags, "dir=none", status=2)
    assert "dir=bot is not a folder" in refusal(*flags, "dir=bot", status=2)


def test_args_are_split_but_not_expanded():
    write_script("bot", 'printf "<%s>" "$@" > given')
    settings = ["cmd=./bot", "arg=a b", """args= -x\t"it's" --f='c d' '' $HOME * """, "args="]
    run("-engine", *settings, "-engine", *QUICK)
    assert Path("given").read_text() == "<a b><-x><it's><--f=c d><><$HOME><*>"
    assert "args lacks a closing '" in refusal("-engine", "args=it's", status=2)


@pytest.mark.parametrize(("restart", "starts"), [("on", 4), ("off", 1), ("auto", 1)])
def test_restart(restart, starts):
    engines = ["-engine", "name=A", f"restart={restart}", "-engine", "name=B", *QUICK]
    play(*engines, "-rounds", 2, "-log", LOG)
    assert (sent_to("A").count("uci"), sent_to("B").count("uci")) == (starts, 1)
    assert sent_to("A").count("setoption name Hash value 1") == starts


@pytest.mark.parametrize("setting", ["dir=.", "restart=on"])
def test_a_match_resumes_only_with_the_same(setting):
    flags = ["-engine", "-engine", *QUICK, "-pgnout", PGN, "-resume"]
    run(*flags)
    assert "engine settings differ" in refusal(*flags, "-each", setting)


def test_ugi_gets_no_movestogo():
    play(*mock("A", "proto=ugi", "tc=5/100", proto="ugi"), *mock("B", "tc=5/100"), "-log", LOG)
    assert "movestogo 5" in " ".join(sent_to("B")) and "movestogo" not in " ".join(sent_to("A"))


@pytest.mark.parametrize(
    ("limits", "go"),
    [
        ("tc=100 depth=3", "go depth 3"),
        ("st=100 nodes=50", "go nodes 50"),
        ("tc=100 clock=movetime nodes=50", "go nodes 50"),
        ("tc=inf", "go infinite"),
    ],
)
def test_ugi_gets_one_kind_of_limit(limits, go):
    play(*mock("A", "proto=ugi", *limits.split(), proto="ugi"), *mock("B"), "-log", LOG)
    assert {line for line in sent_to("A") if line.startswith(("go", "stop"))} == {go}


@pytest.mark.parametrize("time", ["tc=0.2", "st=0.01"])
def test_ugi_is_stopped_in_time_when_it_is_told_of_no_clock(time):
    endless = ["name=A", "proto=ugi", f"nodes={10**15}", time, "timemargin=60000", "option.Hash=1"]
    flags = ["-engine", *endless, "-engine", "depth=1", "-size", "11x10", "-games", 1, "-log", LOG]
    assert play(*flags).games[0].tags["Termination"] == "normal"
    assert sent_to("A")[sent_to("A").index(f"go nodes {10**15}") + 1] == "stop"


def test_unknown_words_before_a_reply_are_skipped():
    write_script(
        "bot",
        """while read -r word rest; do case $word in
        uci) echo "id author not uciok"; echo "> id name Chatty"; echo "loading... done uciok";;
        isready) echo "joho readyok";;
        go) echo "info string my bestmove 9"; echo "thinking... bestmove 1";;
        esac; done""",
    )
    game = play("-engine", "cmd=./bot", "tc=5", *mock("B"), "-games", 1).games[0]
    assert (game.tags["White"], game.moves[0:6:2]) == ("Chatty", "111")


def test_a_recorded_match_with_fairy_stockfish():
    """The recording leaves out most `option` and `info` lines."""
    replay = [Path(__file__).parents[1] / "harnesses/replay_engine.py", DROPS_TRAFFIC]
    flags = ["-each", f"cmd={sys.executable}", *(f"arg={path}" for path in replay), "depth=4"]
    flags += ["-engine", "arg=Fourfold", "-engine", "arg=Fairy", "notation=drops"]
    flags += ["option.VariantPath=variants.ini", "option.UCI_Variant=cfour"]
    run(
        *flags, *openings_file("4455", "7/7/7/2yr3/1ryr1y1/ryrryy1 r"), "-rounds", 2, "-pgnout", PGN
    )
    assert [game.tags["Termination"] for game in read_games(PGN)] == ["normal"] * 4


def test_an_engine_that_never_flushes():
    unflushed = "import sys\nfor line in sys.stdin: print('uciok')"
    settings = [f"cmd={sys.executable}", "args=-I -S -c", f"arg={unflushed}", "timeout=0.2"]
    assert (
        "did not answer 'uci' within 0.2 s (it printed nothing: does it flush its output"
        in refusal("-engine", *settings, "-engine")
    )


def test_an_engine_that_leaves_out_the_newline():
    # Its move comes together with `readyok`, so that it is there however slow the machine is.
    write_script(
        "bot",
        """while read -r word rest; do case $word in
        uci) echo uciok;; position) move="bestmove 4";; isready) printf "readyok\\n$move";;
        esac; done""",
    )
    lost = play("-engine", "cmd=./bot", "st=0.01", *mock("B"), "-games", 1).games[0]
    assert "does it end each with a newline" in lost.comments[0]


def test_an_engine_that_is_silent_on_its_first_move():
    Path("hold").touch()
    silent = play(*mock("A", "tc=0.05", hold=""), *mock("B"), "-games", 1).games[0]
    assert "does it flush" in silent.comments[0]


@pytest.mark.skipif(not hasattr(os, "sched_setaffinity"), reason="needs Linux")
@pytest.mark.parametrize(
    ("flags", "warns"),
    [
        ("tc=100 -concurrency 2", True),
        ("st=100 option.Threads=2", True),
        ("-concurrency 2", False),
        ("tc=100 -concurrency 2 -games 1", False),
    ],
)
def test_more_timed_games_than_processors(flags, warns):
    def use_one_processor():
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

    result = run("-engine", "-engine", *QUICK, *flags.split(), preexec_fn=use_one_processor)
    assert ("2 threads busy on 1 processor, so engines may lose on time" in result.stderr) == warns

"""Replays what real harnesses and engines sent, as recorded in this folder."""

import json
import subprocess
import sys
from pathlib import Path

from support.engine_client import TIMEOUT, Engine
from support.paths import MATCH
from support.pgn_referee import position_of_fen, read_games
from support.recipes import recipes, run_recipe
from support.reference import Position

HERE = Path(__file__).parent
RECIPES = recipes("frontends/match/harnesses.md")


def position_of(command):
    start, _, moves = command.partition(" moves ")
    position = position_of_fen(start.split()[2]) if "fen" in start else Position()
    for move in moves.split():
        position = position.play(int(move))
    return position


def true_responses(position):
    result = {"r": "p1win", "y": "p2win", None: "draw" if position.over else "none"}
    return {
        "query p1turn": str(position.side == "r").lower(),
        "query gameover": str(position.over).lower(),
        "query result": result[position.winner],
    }


def test_the_engine_answers_cutegames():
    """cutegames has no referee and no timeout, and takes only two words for a move."""
    *commands, last = (HERE / "cutegames-commands.txt").read_text().splitlines()
    assert last == "quit" and commands.count("query result") == 3
    with Engine() as engine:
        for command in commands:
            engine.send(command)
            if command.startswith("position"):
                position = position_of(command)
            elif command in ("ugi", "isready"):
                engine.read_until("ugiok" if command == "ugi" else "readyok")
            elif command.startswith("query"):
                assert engine.read_line() == "response " + true_responses(position)[command]
            elif command.startswith("go"):
                search = engine.await_search()
                assert search.lines[-1] in [f"bestmove {move}" for move in position.moves()]
                assert search.errors == []


def test_the_recipe_for_cutegames_lets_the_engine_use_its_book(tmp_path):
    (tmp_path / "cutegames").write_text('#!/bin/sh\ncat "$2"')
    (tmp_path / "cutegames").chmod(0o755)
    options = json.loads(run_recipe(RECIPES["cutegames"], tmp_path))["options"]
    with Engine(dialect="ugi", options=options) as engine:
        engine.send("position startpos", "go nodes 1000")
        assert engine.await_search().info.score == "mate 41"


def test_the_runner_plays_foursight(tmp_path):
    replay = [HERE / "replay_engine.py", HERE / "foursight-traffic.txt"]
    flags = ["-each", f"cmd={sys.executable}", *(f"arg={path}" for path in replay)]
    flags += ["-engine", "arg=Fourfold", "depth=4"]
    flags += ["-engine", "arg=foursight", "fen=no", "clock=movetime", "tc=100"]
    flags += ["-openings", "plies=4", "-pgnout", tmp_path / "games.pgn"]
    subprocess.run([MATCH, *flags], check=True, capture_output=True, timeout=TIMEOUT)
    games = read_games(tmp_path / "games.pgn")
    assert [game.moves for game in games] == [
        "6227446441225333343266462137611",
        "62273735533775444",
    ]
    assert [game.tags["Termination"] for game in games] == ["normal", "normal"]
    assert games[0].tags["Black"] == "foursight 1.0.0"


def run_with_stand_in(program, script, heading, folder):
    (folder / program).write_text("#!/bin/sh -e\n" + script)
    (folder / program).chmod(0o755)
    assert "40 of 40 games" in run_recipe(RECIPES[heading], folder)
    games = read_games(folder / "games.pgn")
    assert [int(game.tags["GameNumber"]) for game in games] == list(range(1, 41))


def test_the_commands_of_gnu_parallel(tmp_path):
    run_with_stand_in(
        "parallel", (HERE / "parallel-commands.txt").read_text(), "GNU parallel", tmp_path
    )


def test_the_tasks_of_a_slurm_array_even_if_one_is_requeued(tmp_path):
    script = 'for task in 3 1 4 2 1; do SLURM_ARRAY_TASK_ID=$task sh "$2"; done'
    run_with_stand_in("sbatch", script, "Slurm", tmp_path)

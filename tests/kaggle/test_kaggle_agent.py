"""Replays the calls that kaggle-environments 1.33.2 made to an agent, one game on each side."""

import json
import re
import runpy
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.paths import ENGINE, ROOT
from support.reference import Geometry, Position, minimax

SOURCE = ROOT / "frontends/kaggle/main.py"
RECORDING = Path(__file__).with_name("recorded_calls.jsonl")
CALLS = [json.loads(line) for line in RECORDING.read_text().splitlines()]


@pytest.fixture
def submission(tmp_path, monkeypatch):
    """Loads the agent as Kaggle does, beside the real engine or a shell script in its place."""

    def load(script=None):
        folder = tmp_path / "my agent"
        folder.mkdir()
        source = Path(shutil.copy(SOURCE, folder))
        engine = folder / "fourfold-engine"
        if script:
            engine.write_text(f"#!/bin/sh\n{script}\n")
            engine.chmod(0o755)
        else:
            engine.symlink_to(ENGINE)
        names = {}
        exec(source.read_text(), names)
        agent = [value for value in names.values() if callable(value)][-1]

        def act(call, reserve=None, **settings):
            observation = dict(call["observation"])
            if reserve is not None:
                observation["remainingOverageTime"] = reserve
            path = {"__raw_path__": "my agent/main.py"}
            return agent(observation, call["configuration"] | path | settings)

        return act

    monkeypatch.chdir(tmp_path)
    return load


def position_of(call):
    cells = call["observation"]["board"]
    stacks = ("".join(("", "r", "y")[cell] for cell in cells[x::7][::-1]) for x in range(7))
    return Position(tuple(stacks))


def test_every_recorded_call_gets_a_sound_move(submission):
    act = submission()
    judged = 0
    for call in CALLS:
        position = position_of(call)
        late = position.ply >= 30  # solved at once, so these keep their real clock
        column = 1 + (act(call) if late else act(call, reserve=0, actTimeout=0.03))
        assert column in position.moves()
        if late or any(position.wins_with(move, position.side) for move in position.moves()):
            assert -minimax(position.play(column)) == minimax(position)
            judged += 1
    assert judged >= 5


def test_the_engine_gets_each_recorded_board(submission):
    act = submission("cat >script; echo bestmove 7")
    for call in CALLS:
        assert act(call) == 6
        assert f"\nposition fen {position_of(call).fen()}\n" in Path("script").read_text()


@pytest.mark.parametrize("timeout", [2, 0.5, 0])
def test_a_game_of_slow_moves_stays_within_the_reserve(submission, timeout):
    act = submission("cat >script; echo bestmove 4")
    reserve, times = 60, []
    for ply in range(0, 42, 2):
        call = CALLS[0] | {"observation": {"board": [0] * (42 - ply) + [1, 2] * (ply // 2)}}
        act(call, reserve=reserve, actTimeout=timeout)
        times.append(int(re.search(r"go movetime (\d+)", Path("script").read_text())[1]) / 1000)
        start_up = 0.3
        reserve -= max(0, times[-1] + start_up - timeout)
    assert reserve > 0
    assert times[0] > 10


def test_an_engine_that_lost_its_permission_to_run_still_plays(submission, monkeypatch, tmp_path):
    act, engine = submission("cat >script; echo bestmove 7"), Path("my agent/fourfold-engine")
    engine.chmod(0o444)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert act(CALLS[0]) == 6
    assert engine.stat().st_mode & 0o777 == 0o444
    assert sorted(path.name for path in tmp_path.iterdir()) == ["my agent", "script"]


@pytest.mark.parametrize(
    "script, cause",
    [
        ("echo 'info string error: floating disc'; echo bestmove 0000", "floating disc"),
        ("echo broken >&2; exit 3", "exit status 3 broken"),
    ],
)
def test_a_failing_engine_is_named_as_the_cause(submission, script, cause):
    with pytest.raises(RuntimeError, match=cause):
        submission(script)(CALLS[0])


@pytest.mark.parametrize(
    "geometry",
    [Geometry(3, 3, 3), Geometry(9, 7, 5), Geometry(16, 7, 8), Geometry(7, 16, 4)],
    ids=str,
)
def test_on_other_boards_it_completes_its_line(submission, geometry):
    width, height, connect = geometry
    # The line runs along the bottom up to the last column, and the opponent's discs lie on it.
    moves = [column for column in range(width - connect + 1, width) for _ in "ry"]
    position = Position.after(moves, geometry)
    cells = [position.disc(x, y) for y in reversed(range(height)) for x in range(width)]
    observation = {"board": [[None, "r", "y"].index(cell) for cell in cells], "mark": 1}
    call = CALLS[0] | {"observation": observation}
    column = submission()(call, reserve=0, columns=width, rows=height, inarow=connect)
    assert position.play(column + 1).winner == "r"


@pytest.mark.parametrize(
    "setting, cause",
    [("columns", "Width .* 16"), ("rows", "Height .* 16"), ("inarow", "Connect .* 8")],
)
def test_a_board_out_of_range_is_refused(submission, setting, cause):
    with pytest.raises(RuntimeError, match=cause):
        submission()(CALLS[0], reserve=0, actTimeout=0.03, **{setting: 17})


WINS_ON_THE_LEFT = [0] * 28 + [0, 2, 2, 2, 0, 0, 0] + [0, 1, 1, 1, 2, 1, 0]


def pasted_agent():
    names = {}
    exec(SOURCE.read_text(), names)
    return names["agent"]


@pytest.mark.parametrize("record", [dict, SimpleNamespace])
def test_imported_as_a_function_with_fields_left_out(submission, record):
    submission("cat >script; echo bestmove 1")
    agent = runpy.run_path("my agent/main.py")["agent"]
    for arguments in [
        (record(board=WINS_ON_THE_LEFT, mark=1), record(**CALLS[0]["configuration"])),
        (record(board=WINS_ON_THE_LEFT), record(rows=6, columns=7, inarow=4)),
        (record(board=WINS_ON_THE_LEFT, remainingOverageTime=-1),),
    ]:
        assert agent(*arguments) == 0
        assert Path("script").read_text().endswith("1yyy3/1rrryr1 r\ngo movetime 1600\n")


def test_pasted_into_a_notebook(tmp_path, monkeypatch):
    agent, observation = pasted_agent(), {"board": WINS_ON_THE_LEFT, "mark": 1}
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(ENGINE.parent))
    assert agent(observation, {"__raw_path__": SOURCE.read_text()}) == 0  # as Kaggle runs a text
    monkeypatch.setenv("PATH", "/nowhere")
    with pytest.raises(RuntimeError, match="no fourfold-engine is in"):
        agent(observation, {})
    Path("fourfold-engine").symlink_to(ENGINE)
    assert agent(observation, {}) == 0

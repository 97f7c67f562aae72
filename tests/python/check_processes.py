"""Interrupts, threads, forks and deaths. The engines are found in Linux's /proc."""

import multiprocessing
import os
import pickle
import pty
import resource
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from fourfold import Engine, EngineError, Opponent
from games import HUGE, random_games, run_script, start_script

ENDLESS = ["solve('')", "scores_many([''] * 100_000)", "best_move('', movetime=10**9)"]


def state(pid):
    """A process's name, its state and its parent, or nothing if it has gone."""
    with suppress(OSError):
        name, _, rest = Path(f"/proc/{pid}/stat").read_text().partition("(")[2].rpartition(") ")
        return name, rest.split()[0], int(rest.split()[1])
    return None, None, None


def engines_of(owner=None):
    pids = [int(path.name) for path in Path("/proc").glob("[0-9]*")]
    return {pid for pid in pids if state(pid)[::2] == ("fourfold-engine", owner or os.getpid())}


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def use_fully(engine):
    return engine.solve("4453"), engine.scores("121212")[0], engine.best_move("121212")


@pytest.fixture
def new_engines():
    before = engines_of()
    return lambda: engines_of() - before


def test_closing_ends_every_process(new_engines):
    with Engine() as engine:
        use_fully(engine)
        first = new_engines()
        use_fully(engine)
        assert first and new_engines() == first
    assert not new_engines()
    engine.close()
    with pytest.raises(EngineError, match="closed"):
        engine.solve("4453")


@pytest.mark.parametrize(("make", "use"), [(Engine, use_fully), (Opponent, lambda o: o("4453"))])
def test_dropping_the_owner_ends_its_processes(new_engines, make, use):
    files = len(os.listdir("/proc/self/fd"))
    owner = make()
    use(owner)
    assert new_engines()
    del owner
    assert not new_engines()
    assert len(os.listdir("/proc/self/fd")) <= files


def test_changing_limits_leave_no_processes_behind(engine, new_engines):
    for nodes in range(1, 20):
        engine.solve("121212", nodes=nodes)
    assert len(new_engines()) == 1


@pytest.mark.parametrize("call", [*ENDLESS, "explain('', movetime=10**9)"])
def test_no_engine_outlives_a_killed_owner_with_a_living_fork(tmp_path, call):
    source = f"""
import os, sys, fourfold
engine = fourfold.Engine({HUGE})
engine.solve("a b a b a b"), engine.scores("abababa"), engine.best_move("ababab")
if not os.fork():
    sys.stdin.read()
    sys.exit()
print(flush=True)
engine.{call}
"""
    with start_script(tmp_path, source) as script:
        script.stdout.readline()
        time.sleep(0.1)
        engines = engines_of(script.pid)
        script.kill()
        assert len(engines) == 4
        wait_for(lambda: all(state(pid)[1] in (None, "Z") for pid in engines))


@pytest.mark.parametrize("call", ENDLESS)
def test_ctrl_c_interrupts_and_leaves_the_engine_usable(tmp_path, call):
    source = f"""
import signal, fourfold
signal.signal(signal.SIGINT, signal.default_int_handler)
engine = fourfold.Engine({HUGE}, threads=2)
try:
    engine.{call}
except KeyboardInterrupt:
    print(engine.solve("ababab"), engine.best_move("ababab"), engine.scores_many(["abababa"]).shape)
"""
    with start_script(tmp_path, source, start_new_session=True) as script:
        wait_for(lambda: engines_of(script.pid))
        time.sleep(0.2)
        os.killpg(script.pid, signal.SIGINT)
        assert script.communicate(timeout=30) == ("52 0 (1, 11)\n", "")


def test_a_program_that_handles_ctrl_c_keeps_its_engine(tmp_path):
    source = """
import os, signal, fourfold
signal.signal(signal.SIGINT, lambda *_: None)
def positions():
    yield from ["121212"] * 5000
    os.killpg(0, signal.SIGINT)
    yield from ["121212"] * 5000
print(fourfold.Engine().solve_many(positions()).sum())
"""
    assert run_script(tmp_path, source, start_new_session=True) == "180000\n"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGALRM])
@pytest.mark.parametrize("receiver", ["this thread", "another"])
def test_a_signal_during_the_start_leaves_no_engine(new_engines, monkeypatch, number, receiver):
    close_pipes = subprocess.Popen._close_pipe_fds  # the first step after the fork

    def interrupted(*arguments):
        send = partial(signal.raise_signal, number)
        send() if receiver == "this thread" else other.submit(send).result()
        close_pipes(*arguments)

    previous = signal.signal(number, signal.default_int_handler)
    monkeypatch.setattr(subprocess.Popen, "_close_pipe_fds", interrupted)
    with ThreadPoolExecutor(1) as other, Engine() as engine:
        other.submit(int).result()  # so that its thread inherits no blocked signal
        with pytest.raises(KeyboardInterrupt) as kept_as_in_a_notebook:
            engine.solve("4453")
    assert signal.signal(number, previous) is signal.default_int_handler
    assert kept_as_in_a_notebook.tb and not new_engines()


def is_interrupted_at(line_count, call):
    """Raises KeyboardInterrupt before that line of the call, the standard library's included."""
    lines = count(1)

    def trace(frame, event, argument):
        if event == "line" and next(lines) == line_count:
            raise KeyboardInterrupt
        return trace

    try:
        sys.settrace(trace)
        call()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(None)
    return False


@pytest.mark.parametrize(("method", "answer"), [("solve", 18), ("best_move", 0)])
def test_no_moment_of_interruption_leaves_a_stale_answer(engine, new_engines, method, answer):
    call = getattr(engine, method)
    for line_count in count(1):
        assert call([0, 1] * 3) == answer
        if not is_interrupted_at(line_count, partial(call, [3, 3, 4, 4, 2])):
            break
    assert line_count > 100 and len(new_engines()) == 1  # none was left behind


def sleeps_during(call):
    before = resource.getrusage(resource.RUSAGE_THREAD).ru_nvcsw
    call()
    return resource.getrusage(resource.RUSAGE_THREAD).ru_nvcsw - before


def test_an_easy_call_is_awaited_awake(engine, monkeypatch):
    monkeypatch.setattr("fourfold.process.SPIN_SECONDS", 60)  # however busy the machine is
    engine.solve("121212")
    assert sleeps_during(lambda: [engine.solve("44556") for _ in range(50)]) < 5


def test_threads_share_an_engine(engine):
    games = random_games(200, 24)
    expected = engine.scores_many(games).max(axis=1).tolist()

    def score(game):
        return engine.solve(game), engine.scores(game)[engine.best_move(game, nodes=10**9)]

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(score, games)) == list(zip(expected, expected, strict=True))


def test_a_long_call_holds_up_no_other_and_ends_on_close(new_engines):
    with ThreadPoolExecutor(1) as threads, Engine(HUGE) as engine:
        endless = threads.submit(engine.solve, "")
        wait_for(new_engines)
        assert engine.solve("ababab") == 52
    assert isinstance(endless.exception(), EngineError)
    assert not new_engines()


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_multiprocessing(tmp_path, method):
    source = f"""
import multiprocessing, fourfold
engine = fourfold.Engine(threads=2)
games = ["4453", "44553", "121212", "4"] * 50
expected = engine.solve_many(games).tolist()

def inherited(game):
    return engine.solve(game)

if __name__ == "__main__":
    with multiprocessing.get_context({method!r}).Pool(2) as pool:
        pending = pool.map_async(inherited, games, 1)
        assert list(map(engine.solve, games)) == expected == pending.get()
        assert pool.map(engine.solve, games) == expected
        try:
            pool.map(engine.solve_many, [["4", "48"]])
        except fourfold.PositionError as error:
            print(error.index, engine.solve("4453"))
"""
    assert run_script(tmp_path, source) == "1 -2\n"


def test_a_pickle_holds_the_settings():
    with Engine((5, 4), 3, book=False) as engine:
        score = engine.solve("1")
        twin = pickle.loads(pickle.dumps(engine))
    assert (twin.geometry, twin.solve("1")) == ((5, 4, 3), score)


def test_an_engine_that_is_killed_fails_only_the_call_that_it_was_on(new_engines):
    with ThreadPoolExecutor(1) as threads, Engine(HUGE) as engine:
        endless = threads.submit(engine.solve, "")
        os.kill(wait_for(new_engines).pop(), signal.SIGKILL)
        with pytest.raises(EngineError, match="got signal 9"):
            endless.result()
        assert engine.solve("ababab") == 52
        [idle] = new_engines()
        os.kill(idle, signal.SIGKILL)
        wait_for(lambda: state(idle)[1] == "Z" and len(os.listdir(f"/proc/{idle}/task")) == 1)
        assert engine.solve("ababab") == 52


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (None, "cannot start .*No such file"),
        ("echo 'out of memory' >&2; exit 1", "exited with status 1: out of memory"),
        ("echo hello; exec cat >/dev/null 3>&1", "hello|status"),
    ],
)
def test_a_failing_engine_is_named(tmp_path, body, message):
    program = tmp_path / "engine"
    if body:
        program.write_text(f"#!/bin/sh\n{body}\n")
        program.chmod(0o755)
    engine = Engine(program=program)
    for call in partial(engine.solve_many, ["4453"] * 50_000), partial(engine.best_move, "4453"):
        with pytest.raises(EngineError, match=message):
            call()


SLOW_BATCH = """
import time, fourfold
def positions():
    yield from ["121212"] * 2048
    time.sleep(1.1)
    yield "121212"
print(len(fourfold.Engine(progress={}).solve_many(positions())))
"""


@pytest.mark.parametrize("wanted", [True, False])
def test_progress_shows_on_a_terminal_and_is_taken_away(tmp_path, wanted):
    screen, terminal = pty.openpty()
    with start_script(tmp_path, SLOW_BATCH.format(wanted), stderr=terminal) as script:
        assert script.communicate()[0] == "2049\n"
    os.write(terminal, b"end\n")
    shown = b""
    while b"end" not in shown:
        shown += os.read(screen, 1000)
    os.close(screen), os.close(terminal)
    assert (b" positions in " in shown and shown.endswith(b"  \rend\r\n")) == wanted


def test_progress_does_not_show_elsewhere(tmp_path):
    assert run_script(tmp_path, SLOW_BATCH.format(True)) == "2049\n"

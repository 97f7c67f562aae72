"""Input past the limits, and a world that lets the engine down."""

import os
import resource
import signal
import subprocess
from subprocess import PIPE

import pytest

from support.engine_client import ERROR, TIMEOUT, Engine, run_engine, run_script
from support.paths import ENGINE

MIB = 1 << 20
TOO_LONG = "the line is longer than 65536 bytes"
SLOW_SOLVE = "solve", "-a", "--no-book", "--hash", "1", "--kernel", "portable"


def test_an_overlong_command_is_refused_like_any_other():
    padding = " " * 70000
    lines = run_script(f"go{padding}x", f"position startpos{padding}x", "query gameover")
    assert lines == [ERROR + TOO_LONG, "bestmove 0000", ERROR + TOO_LONG, "response true"]


def test_the_refusal_does_not_wait_for_the_end_of_the_line():
    with Engine() as engine:
        engine.process.stdin.write(b"x" * 70000)
        engine.process.stdin.flush()
        assert engine.read_line() == ERROR + TOO_LONG
        assert engine.ask("") == []


def test_a_zero_byte_does_not_cut_a_command_short():
    error, response = run_script("position startpos moves 4\x004", "query gameover")
    assert "zero byte" in error and response == "response true"


@pytest.mark.parametrize(
    ("arguments", "line", "answer"),
    [((), "isready", "readyok"), (("solve",), "121212", "121212 18")],
)
def test_a_line_larger_than_memory(memory_cap, arguments, line, answer):
    text = b"4" * (130 * MIB) + f"\n{line}\n".encode()
    result = run_engine(*arguments, stdin=text, preexec_fn=memory_cap)
    assert TOO_LONG in result.stdout + result.stderr
    assert result.stdout.splitlines()[1:] == [answer]


def test_a_table_larger_than_memory(memory_cap):
    result = run_engine("solve", "--hash", 4096, stdin="121212", preexec_fn=memory_cap)
    assert (result.returncode, result.stdout) == (1, "") and "4096 MiB" in result.stderr

    script = "isready\nsetoption name Hash value 4096\nisready\nmoves 172737\ngo\n"
    lines = run_engine(stdin=script, preexec_fn=memory_cap).stdout.splitlines()
    assert lines[1].startswith(ERROR) and lines[2] == "readyok" and lines[-1] == "bestmove 4"


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ((), "setoption name OwnBook value false\ngo depth 42\nisready\n"),
        ((), "moves 172737\ngo infinite\nisready\n"),
        ((), "go perft 30\nisready\n"),
        (SLOW_SOLVE, "4343434\nstartpos\n"),
    ],
)
def test_a_search_ends_when_its_reader_has_gone(arguments, text):
    with subprocess.Popen([ENGINE, *arguments], stdin=PIPE, stdout=PIPE, stderr=PIPE) as run:
        try:
            run.stdin.write(text.encode())
            run.stdin.flush()
            run.stdout.readline()
            run.stdout.close()
            assert run.wait(TIMEOUT) == 1
            assert run.stderr.read() == b"fourfold-engine: cannot write the output: Broken pipe\n"
        finally:
            run.kill()


def test_a_reader_that_leaves_with_every_answer_is_no_failure():
    with subprocess.Popen([ENGINE, "solve"], stdin=PIPE, stdout=PIPE) as run:
        run.stdin.write(b"121212\n")
        run.stdin.flush()
        assert run.stdout.readline() == b"121212 18\n"
    assert run.returncode == 0


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
@pytest.mark.parametrize("arguments", [(), ("solve",), ("bench",), ("--help",)])
def test_a_full_disk(arguments):
    with open("/dev/full", "w") as full:
        result = subprocess.run(
            [ENGINE, *arguments], input=b"121212\n", stdout=full, stderr=PIPE, timeout=TIMEOUT
        )
    assert result.returncode == 1
    assert result.stderr == b"fourfold-engine: cannot write the output: No space left on device\n"


@pytest.mark.parametrize(
    ("number", "message"),
    [
        (signal.SIGINT, b"interrupted"),
        (signal.SIGTERM, b"terminated"),
        (signal.SIGHUP, b"hung up"),
        (signal.SIGQUIT, b"quit"),
    ],
)
def test_a_signal_leaves_a_message_and_whole_lines(number, message):
    def prepare():
        signal.signal(number, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    with subprocess.Popen(
        [ENGINE, *SLOW_SOLVE],
        stdin=PIPE,
        stdout=PIPE,
        stderr=PIPE,
        preexec_fn=prepare,
    ) as run:
        run.stdin.write(b"4343434\nstartpos\n")
        run.stdin.flush()
        assert run.stdout.readline() == b"4343434 -18\n"
        run.send_signal(number)
        rest, errors = run.communicate(timeout=TIMEOUT)
    assert (run.returncode, rest) == (-number, b"") and message in errors


def test_a_full_pipe_on_stderr_does_not_put_off_a_signal():
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with pytest.raises(BlockingIOError):
        while True:
            os.write(writer, b"x" * 512)
    os.set_blocking(writer, True)
    run = subprocess.Popen([ENGINE], stdin=PIPE, stdout=PIPE, stderr=writer)
    try:
        run.stdin.write(b"isready\n")
        run.stdin.flush()
        assert run.stdout.readline() == b"readyok\n"
        run.terminate()
        assert run.wait(TIMEOUT) == -signal.SIGTERM
    finally:
        run.kill()
        run.communicate()
        os.close(reader)
        os.close(writer)

"""Engine processes, and how they are kept between calls.

None outlives its owner, however that ends: an engine exits once the other ends of its pipes are
closed, and only the owner holds those.
"""

import os
import select
import signal
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from pathlib import Path
from subprocess import PIPE, Popen

from .errors import EngineError

PROGRAM = "fourfold-engine"
READ_SIZE = 1 << 16
SPIN_SECONDS = 150e-6
Arguments = tuple[str, ...]

_processes: "weakref.WeakSet[Process]" = weakref.WeakSet()
# Held while a process starts, so that no fork copies pipes that are not yet on that list.
_starting = threading.RLock()


@cache
def installed_engine() -> str:
    """The wheel's own engine. PATH may lack it, or have another version first."""
    from importlib.metadata import distributions  # slow to import

    records = (file for found in distributions(name="fourfold") for file in found.files or ())
    places = [Path(str(file.locate())) for file in records if file.name == PROGRAM]
    # `pip install --target` moves the programs after it has recorded their places.
    for place in [Path(__file__).parents[1] / "bin" / PROGRAM, *places]:
        if place.is_file():
            return str(place.resolve())
    raise EngineError(f"{PROGRAM} is not installed with the package; install that with pip")


@contextmanager
def _signal_handlers_deferred() -> Iterator[None]:
    """A handler that raises, as that of Ctrl-C does, runs only after the block. Blocking the signal
    would not do: another thread would receive it, and Python would still run the handler here."""
    is_main = threading.current_thread() is threading.main_thread()
    with ExitStack() as later, ExitStack() as restore:
        postpone: Callable[..., object] = later.callback
        for number in signal.valid_signals() if is_main else ():
            if callable(handler := signal.getsignal(number)):
                restore.callback(signal.signal, number, handler)
                signal.signal(number, partial(postpone, handler))
        yield


def _spawn(command: Arguments) -> "Popen[bytes]":
    # Ctrl-C reaches the terminal's whole job, but is for Python to act on. The child inherits the
    # blocked signal; a process group of its own would also hide it from Ctrl-Z.
    blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [])
    try:
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        return Popen(command, bufsize=0, stdin=PIPE, stdout=PIPE, stderr=PIPE)
    except OSError as error:
        raise EngineError(f"cannot start {command[0]}: {error.strerror}") from error
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


def _end(child: "Popen[bytes]") -> None:
    with child:  # closes the pipes, and waits
        child.kill()


class Process:
    """One engine. Writing never blocks, so neither side can wait for the other to read."""

    def __init__(self, program: str, arguments: Arguments) -> None:
        self.arguments = arguments
        self.is_new = True  # nothing has been sent to it
        self.child = child = _spawn((program, *arguments))
        self.end = weakref.finalize(self, _end, child)
        _processes.add(self)
        assert child.stdin and child.stdout and child.stderr
        self._stdin, self._stdout = child.stdin.fileno(), child.stdout.fileno()
        self._stderr = child.stderr.fileno()
        os.set_blocking(self._stdin, False)
        self._poll = select.poll()
        self._poll.register(self._stdin, 0)
        self._poll.register(self._stdout, select.POLLIN)
        self._poll.register(self._stderr, select.POLLIN)
        self.unsent = bytearray()
        self._unfinished_line = self._complaint = b""

    def is_waiting(self) -> bool:
        """Whether it lives, and has nothing to say. Popen.poll would not do: Ctrl-C in the middle
        of that can leave a lock held, and the next wait would never end."""
        return self.end.alive and not self._poll.poll(0)

    def send(self, data: bytes) -> None:
        """What the pipe does not take now stays in `unsent`, for `receive` to write."""
        self.is_new = False
        self.unsent += data
        with suppress(BlockingIOError, BrokenPipeError):  # `receive` finds out why it broke
            del self.unsent[: os.write(self._stdin, self.unsent)]
        self._poll.modify(self._stdin, select.POLLOUT if self.unsent else 0)

    def expect_quick_answer(self) -> None:
        """Stays awake a moment. To sleep and be woken would triple the time of an easy call."""
        deadline = time.perf_counter() + SPIN_SECONDS
        while not self._poll.poll(0) and time.perf_counter() < deadline:
            pass

    def receive(self, milliseconds: int | None = None) -> bytes:
        """Waits until any pipe is ready. Returns whole lines, of which there may be none."""
        ready = dict(self._poll.poll(milliseconds))
        if self._stdin in ready:
            self.send(b"")
        if self._stderr in ready:
            self._complaint = os.read(self._stderr, READ_SIZE) or self._complaint
        if self._stdout not in ready:
            return b""
        if not (data := os.read(self._stdout, READ_SIZE)):
            raise self._failure()
        lines, newline, self._unfinished_line = (self._unfinished_line + data).rpartition(b"\n")
        return lines + newline

    def _failure(self) -> EngineError:
        status = self.child.wait()
        ending = f"exited with status {status}" if status >= 0 else f"got signal {-status}"
        complaint = self._complaint.decode(errors="replace").strip()
        return EngineError(f"the engine {ending}" + (f": {complaint}" if complaint else ""))


def _leave_processes_to_parent() -> None:
    _starting.release()
    for process in list(_processes):
        process.child.returncode = 0  # so that it is neither killed nor waited for from here
        process.end()


os.register_at_fork(
    before=_starting.acquire,
    after_in_parent=_starting.release,
    after_in_child=_leave_processes_to_parent,
)


class Pool:
    """Processes for one kind of call. A call has its process to itself, so threads need no lock,
    and a call that is cut short ends its process, so no later one can read a stale answer."""

    def __init__(self, program: str | None = None) -> None:
        self._program = program
        self._idle: list[Process] = []
        self._started: weakref.WeakSet[Process] = weakref.WeakSet()
        self._closed = False

    @contextmanager
    def borrow(self, *arguments: str) -> Iterator[Process]:
        self._check_open()
        process = self._take(arguments)
        try:
            self._check_open()  # another thread may have closed the pool meanwhile
            yield process
            self._idle.append(process)
        except BaseException:
            process.end()
            raise
        if self._closed:
            self.close()

    def close(self) -> None:
        self._closed = True
        while idle := self._pop_idle():
            idle.end()
        with _starting:
            in_use = [process.child for process in self._started if process.end.alive]
        for child in in_use:  # its pipes are for the thread that uses them to close
            child.kill()
            child.wait()

    def _take(self, arguments: Arguments) -> Process:
        while process := self._pop_idle():
            if process.arguments == arguments and process.is_waiting():
                return process
            process.end()
        program = self._program or installed_engine()
        # Nothing may come between the start of a process and our note of it.
        with _signal_handlers_deferred(), _starting:
            self._started.add(process := Process(program, arguments))
        return process

    def _pop_idle(self) -> Process | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None

    def _check_open(self) -> None:
        if self._closed:
            raise EngineError("the engine is closed")

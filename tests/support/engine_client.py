"""Drives the engine through real pipes."""

import queue
import subprocess
import threading
from dataclasses import dataclass

from support.paths import ENGINE

# Only a hang takes this long, even on a loaded machine under a sanitizer.
TIMEOUT = 120
ERROR = "info string error: "


@dataclass
class Info:
    """An `info` line with a score, which is kept as text: "mate 3", "cp 0 wdl 0 1000 0"."""

    depth: int
    score: str
    nodes: int
    time: int
    nps: int
    multipv: int
    pv: list

    @classmethod
    def parse(cls, line):
        head, _, pv = line.partition(" pv ")
        words = head.split()

        def number(name):
            return int(words[words.index(name) + 1])

        return cls(
            depth=number("depth"),
            score=" ".join(words[words.index("score") + 1 : words.index("nodes")]),
            nodes=number("nodes"),
            time=number("time"),
            nps=number("nps"),
            multipv=number("multipv") if "multipv" in words else 1,
            pv=pv.split(),
        )


class Search:
    """The answer to one `go`: its `lines`, `move`, `errors` and `infos`."""

    def __init__(self, lines):
        self.lines = lines
        self.move = lines[-1].split()[1]
        self.errors = [line.removeprefix(ERROR) for line in lines if line.startswith(ERROR)]
        self.infos = [Info.parse(line) for line in lines if line.startswith("info depth ")]

    @property
    def ranking(self):
        """The last report of each rank, best first."""
        last = {info.multipv: info for info in self.infos}
        return [last[rank] for rank in sorted(last)]

    @property
    def info(self):
        return self.ranking[0]


class Engine:
    """A running engine, for a `with` block, at whose end it must quit cleanly."""

    def __init__(self, *arguments, dialect=None, options=None, book=True, **popen):
        self.process = subprocess.Popen(
            [ENGINE, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, **popen
        )
        self._speaks_protocol = not arguments
        self._lines = queue.Queue()
        self._reader = threading.Thread(target=self._read_all, daemon=True)
        self._reader.start()
        if dialect:
            self.send(dialect)
            self.read_until(dialect + "ok")
        if not book:
            options = {"OwnBook": "false", **(options or {})}
        for name, value in (options or {}).items():
            assert self.ask(f"setoption name {name} value {value}") == []

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        try:
            if not failure:
                if not self.process.stdin.closed and self._speaks_protocol:
                    self.send("quit")
                self.process.stdin.close()
                assert self.process.wait(TIMEOUT) == 0
        finally:
            self.process.kill()
            self.process.wait()
            self._reader.join()
            self.process.stdout.close()

    def _read_all(self):
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put(None)

    def send(self, *lines):
        self.process.stdin.write("".join(line + "\n" for line in lines).encode())
        self.process.stdin.flush()

    def read_line(self):
        line = self._lines.get(timeout=TIMEOUT)
        assert line is not None, "the engine closed its output"
        assert line.endswith(b"\n") and not line.endswith((b" \n", b"\r\n")), line
        return line[:-1].decode()

    def read_until(self, prefix):
        """The lines up to and including the first that starts with `prefix`."""
        lines = [self.read_line()]
        while not lines[-1].startswith(prefix):
            lines.append(self.read_line())
        return lines

    def ask(self, *commands):
        """All that the commands print. None of them may start a search."""
        self.send(*commands, "isready")
        return self.read_until("readyok")[:-1]

    def await_search(self):
        return Search(self.read_until("bestmove"))

    def go(self, moves="", limits=""):
        """Searches the position after `moves`."""
        self.send(f"position startpos moves {moves}", f"go {limits}")
        return self.await_search()


def run_engine(*arguments, stdin="", **popen):
    """Runs the engine to its end on text or bytes; `stdout` and `stderr` come back as text."""
    result = subprocess.run(
        [ENGINE, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        timeout=TIMEOUT,
        **popen,
    )
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    return result


def run_script(*commands):
    """The lines that the engine prints for commands that are piped in all at once."""
    result = run_engine(stdin="".join(command + "\n" for command in commands))
    assert (result.returncode, result.stderr) == (0, "")
    return result.stdout.splitlines()


def solve(positions, *flags, book=True):
    """The score of each position, or with "-a" its list of scores. "" is the empty board."""
    positions = [position or "startpos" for position in positions]
    if not book:
        flags = (*flags, "--no-book")
    result = run_engine("solve", *flags, stdin="\n".join(positions))
    assert (result.returncode, result.stderr) == (0, "")
    scores = []
    for position, line in zip(positions, result.stdout.splitlines(), strict=True):
        assert line.startswith(position + " ")
        numbers = [int(word) for word in line.removeprefix(position).split()]
        scores.append(numbers if "-a" in flags else numbers[0])
    return scores

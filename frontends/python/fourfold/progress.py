"""A status line for long jobs, on a terminal only."""

import sys
import time

QUIET_SECONDS = 1.0
REFRESH_MS = 200


class Progress:
    """As a context manager, it takes its line away at the end. `total` is 0 if unknown."""

    def __init__(self, total: int = 0, unit: str = "positions", *, wanted: bool = True) -> None:
        self._total, self._unit, self._wanted = total, unit, wanted
        self._start = time.monotonic()
        self._due = self._start + QUIET_SECONDS
        self._width = 0

    def show(self, done: int) -> None:
        now = time.monotonic()
        if now < self._due or not (self._wanted and sys.stderr and sys.stderr.isatty()):
            return
        self._due = now + REFRESH_MS / 1000
        seconds = now - self._start
        of_total = f" of {self._total:,}" if self._total else ""
        line = f"{done:,}{of_total} {self._unit} in {seconds:.0f} s"
        if 0 < done < self._total:
            line += f", about {seconds * (self._total - done) / done:.0f} s left"
        self._draw(line)

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *exception: object) -> None:
        if self._width:
            self._draw("")

    def _draw(self, line: str) -> None:
        # Spaces cover the last line, as not every terminal has a code to erase it.
        self._width = max(self._width, len(line))
        print("\r" + line.ljust(self._width), end="\r", file=sys.stderr, flush=True)

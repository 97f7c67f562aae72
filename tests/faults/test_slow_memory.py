"""Where fresh memory is slow, `isready` does not wait for all of the table."""

import resource
import signal
import sys
import time
from pathlib import Path

import pytest

from support.engine_client import TIMEOUT, Engine

MIB = 1 << 20


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_paging_ends_when_its_time_is_up(plain_build):
    def resident():
        pages = Path(f"/proc/{engine.process.pid}/statm").read_text().split()[1]
        return int(pages) * resource.getpagesize()

    with Engine() as engine:
        assert engine.ask("setoption name Hash value 1") == []
        idle, deadline = resident(), time.monotonic() + TIMEOUT
        engine.send("setoption name Hash value 2048", "isready")
        while resident() < idle + MIB:
            assert time.monotonic() < deadline, "isready paged nothing in"
        # To the engine, this is one page fault of half a second.
        engine.process.send_signal(signal.SIGSTOP)
        time.sleep(0.5)
        stalled = resident()
        engine.process.send_signal(signal.SIGCONT)
        assert engine.read_line() == "readyok"
        assert resident() < stalled + 16 * MIB

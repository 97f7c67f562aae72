"""Where another kernel differs from Linux, a stand-in behaves as that kernel's source says."""

import os
import subprocess
import sys

import pytest

from support.paths import ROOT

# XNU turns each requested event into a kqueue filter, so a request for none watches nothing.
WATCHER_ON_MACOS = """
#define _GNU_SOURCE
#include <poll.h>
#include <unistd.h>
#include "base/system.h"

int poll(struct pollfd *watched, nfds_t count, int milliseconds) {
    return ppoll(watched, watched->events ? count : 0, NULL, NULL);
}
static void leave(void *context) { _exit(0); }
int main(void) {
    system_watch_output(leave, NULL);
    sleep(10);
    return 1;
}
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the stand-in is built on Linux's ppoll")
def test_on_macos_the_loss_of_the_reader_is_noticed(tmp_path):
    sources = [ROOT / f"engine/base/{name}.c" for name in ("system", "error", "printable")]
    command = ["cc", "-pthread", f"-I{ROOT}/engine", *sources, "-xc", "-", "-o", tmp_path / "watch"]
    subprocess.run(command, input=WATCHER_ON_MACOS, text=True, check=True)
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as output:
        assert subprocess.run([tmp_path / "watch"], stdout=output).returncode == 0

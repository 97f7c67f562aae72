"""Ways to run the game: through pipes, on a pseudo-terminal, and against mock engines."""

import codecs
import fcntl
import os
import pty
import re
import select
import shlex
import struct
import subprocess
import sys
import termios
import time

from emulator import last_frame

from support.paths import GAME

TIMEOUT = 60
PROMPT = r"Player [OX], your move: "
OFFER = "Type review, rematch, undo, save FILE or quit: "
DRAWN_GAME = "131131311365222666722424776673737445544555"


def play(*arguments, typed="", program=GAME, **settings):
    """Types each character of a string, or each item of a list, as a line."""
    return subprocess.run(
        [program, *arguments],
        input="".join(f"{line}\n" for line in typed),
        capture_output=True,
        text=True,
        timeout=TIMEOUT,
        **settings,
    )


def boards(output):
    pattern = r"^(?:  A B C D E F G\n(?:\d .*\n){6}|(?:\|.*\n){8})"
    return re.findall(pattern, output, re.MULTILINE)


def resume_arguments(output):
    return shlex.split(re.search(r"To carry on, run fourfold with: (.*)", output)[1])


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.01)


class MockEngine:
    """A shell script that runs the next of `replies` for each `go`. A bare word is a move."""

    def __init__(self, path, *replies, uci="echo uciok", quit="exit"):
        self.path = path
        commands = (f"echo bestmove {r}" if r.isalnum() else r for r in replies)
        cases = "".join(f"{n}) {command};; " for n, command in enumerate(commands, 1))
        path.write_text(f"""#!/bin/sh
echo $$ >"$0.pid"
printf '%s\\n' "$@" >"$0.arguments"
while read -r line; do
    echo "$line" >>"$0.log"
    case $line in
    uci) {uci};;
    isready) echo readyok;;
    go*) case $((searches += 1)) in {cases}esac;;
    quit) {quit};;
    esac
done
""")
        path.chmod(0o755)

    def lines(self, kind="log"):
        record = self.path.with_name(f"{self.path.name}.{kind}")
        return record.read_text().splitlines() if record.exists() else []

    def is_running(self):
        try:
            os.kill(int(self.lines("pid")[0]), 0)
        except ProcessLookupError:
            return False
        return True


# Only a controlling terminal turns Ctrl-C into a signal, and a background job inherits it ignored.
ON_TERMINAL = """
import fcntl, os, signal, sys, termios
fcntl.ioctl(0, termios.TIOCSCTTY, 0)
for number in signal.SIGINT, signal.SIGHUP:
    signal.signal(number, signal.SIG_DFL)
os.execv(sys.argv[1], sys.argv[1:])
"""


class Terminal:
    """The scrolling view on a pseudo-terminal. `screen` is all that it has shown, echo included.

    It has no colour, unless `environment` takes the place of NO_COLOR.
    """

    def __init__(self, *arguments, environment=None, command=(GAME, "--plain"), size=(24, 80)):
        self.keyboard, line = pty.openpty()
        self.resize(*size)
        self.first_modes = self.modes()
        self.decoder = codecs.getincrementaldecoder("utf-8")()
        command = [sys.executable, "-c", ON_TERMINAL, *command, *arguments]
        self.process = subprocess.Popen(
            command,
            stdin=line,
            stdout=line,
            stderr=line,
            start_new_session=True,
            env=os.environ | {"TERM": "xterm", "NO_COLOR": "1"} | (environment or {}),
        )
        os.close(line)
        self.screen = ""
        self.seen = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.finish()
        os.close(self.keyboard)

    def resize(self, rows, columns):
        self.size = rows, columns
        fcntl.ioctl(self.keyboard, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def modes(self):
        return termios.tcgetattr(self.keyboard)

    def _read(self):
        assert select.select([self.keyboard], [], [], TIMEOUT)[0], self.screen
        try:
            chunk = os.read(self.keyboard, 4096)
        except OSError:  # how Linux reports that the other side has closed
            chunk = b""
        self.screen += self.decoder.decode(chunk).replace("\r", "")
        return bool(chunk)

    def expect(self, pattern):
        while not (match := re.compile(pattern).search(self.screen, self.seen)):
            assert self._read(), f"no {pattern!r} in:\n{self.screen}"
        self.seen = match.end()
        return match

    def press(self, keys):
        os.write(self.keyboard, keys.encode())

    def ask(self, line, until=f"{PROMPT}|{OFFER}"):
        """Types a line at a prompt that has been expected. Returns all up to the next."""
        start = self.seen
        self.press(f"{line}\n")
        end = self.expect(until).end()
        return self.screen[start:end]

    def finish(self):
        while self._read():
            pass
        return self.process.wait(TIMEOUT)


UP, DOWN, RIGHT, LEFT = (f"\x1b[{letter}" for letter in "ABCD")
ENTER_SCREEN, LEAVE_SCREEN = "\x1b[?1049h", "\x1b[?1049l"


class Screen(Terminal):
    """The full screen, in UTF-8. `frame` and `lines` are the picture that `see` last accepted."""

    def __init__(self, *arguments, environment=None, command=(GAME,), size=(24, 80)):
        environment = {"LC_ALL": "C.UTF-8"} | (environment or {})
        super().__init__(*arguments, environment=environment, command=command, size=size)

    def see(self, pattern, keys=""):
        """Presses the keys, and waits for a prompt with this in the text, however it is wrapped."""
        self.press(keys)
        while True:
            self.expect(r"\x1b\[\?25h")
            self.frame = last_frame(self.screen[: self.seen], *self.size)
            self.lines = ["".join(g.character for g in row).rstrip() for row in self.frame]
            beside_board = (re.sub(r".*[│╯|+]", "", line) for line in self.lines)
            self.text = " ".join(" ".join(beside_board).split())
            if re.search(pattern, self.text):
                return self

    def cells(self):
        """The character in the middle of each cell, by its name."""
        floor = next(i for i, line in enumerate(self.lines) if re.match(" *[╰+][─-]", line))
        letters = self.lines[floor + 1][: len(re.match(r" *\S+", self.lines[floor])[0])]
        return {
            f"{letter[0].lower()}{int(line[:2])}": line[letter.start()]
            for line in self.lines[:floor]
            if line[:2].strip()
            for letter in re.finditer("[A-P]", letters)
        }

    def is_given_back(self):
        is_left = self.screen.rfind(LEAVE_SCREEN) > self.screen.rindex(ENTER_SCREEN)
        shows_cursor = self.screen.rindex("\x1b[?25h") > self.screen.rindex("\x1b[?25l")
        return is_left and shows_cursor and self.modes() == self.first_modes

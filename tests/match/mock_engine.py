"""An engine for the match tests. Its move depends on the position and `seed` alone.

Arguments are KEY=VALUE:
  seed, name, proto, notation   as the words say
  skill=1     takes a win and blocks a threat
  score=TEXT  reported before each move
  fault=KIND  misbehaves on its second move of the first game that it is asked to play
  hold=MOVES  thinks, in games that start so, for as long as the file `hold` exists
Each process leaves a file pid-N in the working directory.
"""

import os
import signal
import subprocess
import sys
import time
import zlib

sys.path.insert(0, os.path.join(os.path.dirname(__file__), ".."))

from support.pgn_referee import position_of_fen  # noqa: E402
from support.reference import Position  # noqa: E402

settings = dict(argument.split("=", 1) for argument in sys.argv[1:])
proto = settings.get("proto", "uci")
COLUMNS = "abcdefg" if settings.get("notation") == "letters" else "1234567"


def say(text):
    os.write(1, os.fsencode(text) + b"\n")


def leave_pid(pid):
    open(f"pid-{pid}", "w").close()


def hang():
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    time.sleep(300)


def flood(descriptor, text):
    while True:
        os.write(descriptor, text * 1000)


def misbehave(fault, position, move):
    if fault == "exit":
        sys.exit("out of \x1b[31mcheese}")
    elif fault == "crash":
        os.kill(os.getpid(), signal.SIGKILL)
    elif fault == "crash-leaving-a-child":
        leave_pid(subprocess.Popen(["sleep", "300"]).pid)
        os._exit(3)
    elif fault == "close-output":
        os.close(1)
        hang()
    elif fault == "close-input":
        os.close(0)
        say(f"bestmove {move}")
        hang()
    elif fault == "hang":
        hang()
    elif fault == "deaf":
        say(f"bestmove {move}")
        hang()
    elif fault == "chatter":
        while True:
            say("info depth 1")
            time.sleep(0.001)
    elif fault == "late":
        time.sleep(2)
    elif fault == "flood-lines":
        flood(1, b"info string " + b"x" * 200 + b"\n")
    elif fault == "flood-one-line":
        flood(1, b"x")
    elif fault == "flood-errors":
        flood(2, b"x" * 200 + b"\n")
    elif fault == "full-column":
        say(f"bestmove {min(set(range(1, 8)) - set(position.moves()))}")
    elif fault == "noise":
        say("\x00\udcff\x1b[2J\r\ninfo score mate 9999999999999999999999 multipv 99 pv 9 x\n\ninfo")
    elif fault == "twice":
        say(f"bestmove {move}\nbestmove 9")
        return True
    else:
        say(fault)
    return False


def choose(position):
    moves = position.moves()
    if "skill" in settings:
        for disc in position.side, "ry"[1 - position.ply % 2]:
            if urgent := [move for move in moves if position.wins_with(move, disc)]:
                return urgent[0]
    return moves[zlib.crc32(f"{settings.get('seed')} {position.stacks}".encode()) % len(moves)]


def main():
    leave_pid(os.getpid())
    searches = 0
    for line in sys.stdin:
        words = line.split()
        if words == [proto]:
            say(f"id name {settings.get('name', 'Mock')}\noption name Style type string\n{proto}ok")
        elif words == ["isready"]:
            say("readyok")
        elif words[0] == "position":
            position = position_of_fen(words[2]) if words[1] == "fen" else Position()
            moves = "".join(line.partition(" moves ")[2].split())
            for move in moves:
                position = position.play(COLUMNS.index(move) + 1)
        elif words[0] == "go":
            searches += 1
            move = COLUMNS[choose(position) - 1]
            while moves.startswith(settings.get("hold", "never")) and os.path.exists("hold"):
                open("holding", "w").close()
                time.sleep(0.01)
            if "score" in settings:
                say(f"info score {settings['score']}")
            if "fault" in settings and searches == 2 and not os.path.exists("misbehaved"):
                open("misbehaved", "w").close()
                if misbehave(settings["fault"], position, move):
                    continue
            say(f"bestmove {move}")
        elif words == ["quit"]:
            if "stay" in settings:
                hang()
            return


main()

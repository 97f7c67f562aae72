"""Watches a long match through Linux's /proc."""

import re
import subprocess
from pathlib import Path

OPENING_PLIES = 8
READINGS = 10


def usage_of(pid):
    """Peak resident MiB and open files."""
    kib = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]
    return int(kib) / 1024, len(list(Path(f"/proc/{pid}/fd").iterdir()))


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for path in lists for child in path.read_text().split()]


def moves_by_game(folder):
    lines = (folder / "games.pgn.state").read_text().splitlines()
    games = [line.split("\t") for line in lines if line[:5] == "game\t"]
    if any(game[7] != "normal" for game in games):
        raise SystemExit("an engine forfeited a game")
    return [len(game[4]) - OPENING_PLIES for game in games]


def watch(command, games, folder):
    """After each tenth of the games, yields how many were played and the runner's process id."""
    step = games // READINGS
    # The match is longer than what is watched, so that the runner is there for the last reading.
    command = [*command, "-openings", f"plies={OPENING_PLIES}", "-rounds", str(games)]
    command += ["-pgnout", folder / "games.pgn", "-ratinginterval", str(step)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as match:
        try:
            match.stdout.readline()
            for reading in range(1, READINGS + 1):
                if not match.stdout.readline():
                    raise SystemExit(match.stderr.read().decode())
                yield reading * step, match.pid
        finally:
            match.terminate()

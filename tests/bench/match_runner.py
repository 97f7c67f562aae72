"""The match runner's time per move and its memory, between two engines that answer at once."""

import argparse
import re
import subprocess
import tempfile
import time
from pathlib import Path

from timing import print_table, processor

OPENING_PLIES = 8
READINGS = 10


def usage_of(pid):
    """Peak resident MiB and open files, from Linux's /proc."""
    kib = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]
    return int(kib) / 1024, len(list(Path(f"/proc/{pid}/fd").iterdir()))


def moves_by_game(state):
    games = [line.split("\t") for line in state.read_text().splitlines() if line[:5] == "game\t"]
    if any(game[7] != "normal" for game in games):
        raise SystemExit("an instant engine forfeited a game")
    return [len(game[4]) - OPENING_PLIES for game in games]


def measure(runner, engine, games, folder):
    """Yields the games, seconds, MiB and open files of one match as it goes on."""
    step = games // READINGS
    # The match is longer than what is measured, so that the runner is there for the last reading.
    command = [runner, "-engine", "-engine", "-each", f"cmd={engine}", "tc=100+1"]
    command += ["-openings", f"plies={OPENING_PLIES}", "-rounds", str(games)]
    command += ["-pgnout", folder / "games.pgn", "-ratinginterval", str(step)]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as match:
        match.stdout.readline()
        for reading in range(1, READINGS + 1):
            if not match.stdout.readline():
                raise SystemExit(match.stderr.read().decode())
            yield reading * step, time.perf_counter() - start, *usage_of(match.pid)
        match.terminate()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runner", type=Path)
    parser.add_argument("engine", type=Path)
    parser.add_argument("--games", type=int, default=100_000)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        readings = list(measure(options.runner, options.engine.resolve(), options.games, folder))
        moves = moves_by_game(folder / "games.pgn.state")
    rows = [["Games", "Moves", "ms per move", "Peak MiB", "Open files"]]
    for games, seconds, mib, files in readings:
        played = sum(moves[:games])
        per_move = f"{1000 * seconds / played:.3f}"
        rows.append([f"{games:,}", f"{played:,}", per_move, f"{mib:.1f}", str(files)])
    print(processor())
    print_table(rows)


if __name__ == "__main__":
    main()

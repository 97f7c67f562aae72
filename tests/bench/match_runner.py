"""The match runner's time per move and its memory, between two engines that answer at once."""

import argparse
import tempfile
import time
from pathlib import Path

from long_match import moves_by_game, usage_of, watch
from timing import print_table, processor


def measure(runner, engine, games, folder):
    """Yields the games, seconds, MiB and open files of one match as it goes on."""
    command = [runner, "-engine", "-engine", "-each", f"cmd={engine}", "tc=100+1"]
    start = time.perf_counter()
    for played, pid in watch(command, games, folder):
        yield played, time.perf_counter() - start, *usage_of(pid)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runner", type=Path)
    parser.add_argument("engine", type=Path)
    parser.add_argument("--games", type=int, default=100_000)
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        readings = list(measure(options.runner, options.engine.resolve(), options.games, folder))
        moves = moves_by_game(folder)
    rows = [["Games", "Moves", "ms per move", "Peak MiB", "Open files"]]
    for games, seconds, mib, files in readings:
        played = sum(moves[:games])
        per_move = f"{1000 * seconds / played:.3f}"
        rows.append([f"{games:,}", f"{played:,}", per_move, f"{mib:.1f}", str(files)])
    print(processor())
    print_table(rows)


if __name__ == "__main__":
    main()

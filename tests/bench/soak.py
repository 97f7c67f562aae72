"""Memory and open files of one pair of engine processes, over a long match."""

import argparse
import tempfile
from pathlib import Path

from long_match import children_of, moves_by_game, usage_of, watch
from timing import print_table

# Between them they use the book, the lookahead and the solver.
ENGINES = "-engine option.Seed=1 -engine option.OwnBook=false -each nodes=300"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runner", type=Path)
    parser.add_argument("--games", type=int, default=100_000)
    options = parser.parse_args()

    rows = [["Games", "Peak MiB", "Open files", "Without the book: peak MiB", "Open files"]]
    pairs = set()
    with tempfile.TemporaryDirectory() as name:
        for games, runner in watch([options.runner, *ENGINES.split()], options.games, Path(name)):
            pairs.add(engines := tuple(children_of(runner)))
            rows.append([f"{games:,}"])
            for mib, files in map(usage_of, engines):
                rows[-1] += [f"{mib:.2f}", str(files)]
        moves = sum(moves_by_game(Path(name))[: options.games])
    if len(pairs) > 1:
        raise SystemExit("an engine was restarted")
    print(f"{moves:,} moves")
    print_table(rows)


if __name__ == "__main__":
    main()

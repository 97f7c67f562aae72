"""The time that `fourfold --review` takes for a game of 42 moves, start-up included."""

import argparse
import statistics

from timing import print_table, processor, timed_run

GAMES = {
    "drawn by perfect play": "344444634536113133666611221522225555777777",
    "drawn with mistakes": "131131311365222666722424776673737445544555",
    "won with the last disc": "211131416572345677654327654322345677654321",
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game_program")
    parser.add_argument("--runs", type=int, default=5, help="per game (default 5)")
    parser.add_argument("--game", action="append", default=[], metavar="MOVES", help="one more")
    arguments = parser.parse_args()

    rows = [["Game", "Median", "Slowest"]]
    for name, moves in (GAMES | {moves: moves for moves in arguments.game}).items():
        command = [arguments.game_program, "--review", "--moves", moves]
        runs = [timed_run(command, "", 0) for _ in range(arguments.runs)]
        for run in runs:
            if run.status or "Accuracy" not in run.output or "not proven" in run.output:
                raise SystemExit(f"{name}: the review is not complete\n{run.output}{run.errors}")
        seconds = [run.seconds for run in runs]
        rows.append([name, f"{statistics.median(seconds):.3f} s", f"{max(seconds):.3f} s"])
    print_table(rows)
    print(f"\n{processor()}")


if __name__ == "__main__":
    main()

"""How well the engine plays without a proof: the ladder of levels, and moves that keep a result."""

import argparse
import os
import re
import subprocess
from pathlib import Path

from timing import print_table


def output_of(command, lines=()):
    text = "".join(line + "\n" for line in lines)
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def ladder(arguments):
    rows = [["Level", "Wins", "Losses", "Draws", "Score", "Elo"]]
    for level in arguments.level or range(2, 11):
        command = f"""
            -engine name=higher option.Level={level} -engine name=lower option.Level={level - 1}
            -each option.Seed=1 tc=inf -openings plies=4 -rounds {arguments.rounds}"""
        report = output_of([arguments.build / "fourfold-match", *command.split()])
        elo, margin, _, *results = re.search(r"^ *\d higher(.*)", report, re.M)[1].split()
        rows.append([str(level), *results, f"{elo} ± {margin}"])
    print_table(rows)


def keep(arguments):
    """The engine's moves are judged by its own solver, with the book."""
    engine = arguments.build / "fourfold-engine"
    text = (Path(os.environ["FOURFOLD_DATA"]) / "7x6/begin-hard.txt").read_text()
    known = [(moves, int(score)) for moves, score in map(str.split, text.splitlines())]
    script = ["setoption name OwnBook value false"]
    for moves, _ in known:
        script += ["ucinewgame", f"position startpos moves {moves}", f"go nodes {arguments.nodes}"]
    choices = re.findall(r"^bestmove (\d)", output_of([engine], script), re.M)
    games = [moves + choice for (moves, _), choice in zip(known, choices, strict=True)]
    after = [
        -int(line.split()[1]) for line in output_of([engine, "solve", "-w"], games).splitlines()
    ]
    rows = [["Positions", "Count", "Result kept"]]
    for name, results in ("all", (-1, 0, 1)), ("won", (1,)), ("drawn", (0,)):
        signs = ((score > 0) - (score < 0) for _, score in known)
        kept = [old == new for old, new in zip(signs, after, strict=True) if old in results]
        rows.append([name, str(len(kept)), f"{sum(kept) / len(kept):.1%}"])
    print_table(rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help="the folder with the programs")
    modes = parser.add_subparsers(required=True, dest="mode")
    mode = modes.add_parser("ladder", help="each level against the one below")
    mode.add_argument("--level", type=int, choices=range(2, 11), action="append")
    mode.add_argument("--rounds", type=int, default=200, help="pairs of games")
    mode = modes.add_parser("keep", help="the share of moves on begin-hard that keep the result")
    mode.add_argument("--nodes", type=int, default=100_000)
    arguments = parser.parse_args()
    if arguments.mode == "keep" and "FOURFOLD_DATA" not in os.environ:
        parser.error("FOURFOLD_DATA is not set")
    {"ladder": ladder, "keep": keep}[arguments.mode](arguments)


if __name__ == "__main__":
    main()

"""Checks and times the built-in book at full size. `counts` needs FOURFOLD_DATA.

modes:
  counts  won, drawn and lost positions of plies 0 to 12, against the published table
  labels  `solve` on random positions of 12 plies, and `solve -a` on those of every ply
  tail    random positions of plies 12 to 16, each with an empty table
"""

import argparse
import os
import random
import shlex
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import mean

from timing import processor

sys.path.append(str(Path(__file__).parents[1]))
from support.reference import random_game


def has_line(discs):
    pairs = [(discs & discs >> step, step) for step in (1, 6, 7, 8)]
    return any(both & both >> 2 * step for both, step in pairs)


def next_ply(games):
    """Bitboards, as there are millions: (the discs of the side that moved, all discs) -> moves."""
    children = {}
    for (moved, filled), moves in games.items():
        for column in range(0 if has_line(moved) else 7):
            if not filled >> 7 * column + 5 & 1:
                after = filled | filled + (1 << 7 * column)
                children.setdefault((after ^ moved, after), moves + str(column + 1))
    return children


def counts(arguments):
    table = Path(os.environ["FOURFOLD_DATA"]) / "7x6/positions-per-ply.tsv"
    games = {(0, 0): ""}
    for row in table.read_text().splitlines()[1:14]:
        ply, *published = map(int, row.split()[:4])
        games = next_ply(games) if ply else games
        text = "".join(f"{moves or 'startpos'}\n" for moves in games.values())
        output = subprocess.check_output([arguments.engine, "solve", "-w"], input=text, text=True)
        results = Counter(int(word) * (-1) ** ply for word in output.split()[1::2])
        found = [results[1], results[0], results[-1]]
        if found != published:
            sys.exit(f"ply {ply}: {found}, but the table has {published}")
        print(f"ply {ply}: {found[0]} won, {found[1]} drawn, {found[2]} lost, as published")


def labels(arguments):
    """Each solver is a command that gets `-a` or not, and a file of positions."""
    solvers = {"fourfold": f"{arguments.engine} solve"}
    solvers |= (solver.split("=", 1) for solver in arguments.solver)
    rng = random.Random(arguments.seed)
    print(f"{processor()}; microseconds a position, with start-up:", *solvers, sep="  ")
    workloads = [("", 12, 12), ("-a", 12, 20), *(("-a", ply, ply) for ply in range(37))]
    for flag, least, most in workloads:
        is_searched = flag and 12 <= least < 24
        count = arguments.positions // (50 if is_searched else 1) or 1
        games = [random_game(rng, rng.randint(least, most)) or "startpos" for _ in range(count)]
        with tempfile.NamedTemporaryFile("w") as file:
            print(*games, sep="\n", file=file, flush=True)
            answers, times = set(), []
            for command in solvers.values():
                start = time.perf_counter()
                output = subprocess.check_output([*shlex.split(f"{command} {flag}"), file.name])
                times.append(f"{1e6 * (time.perf_counter() - start) / count:10.1f}")
                answers.add(output.replace(b"+", b""))
        if len(answers) > 1:
            sys.exit(f"the solvers disagree at plies {least} to {most}")
        print(f"{flag:2} plies {least:2} to {most:2}", *times, flush=True)


def tail(arguments):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    rng, times = random.Random(arguments.seed), []
    with subprocess.Popen([arguments.engine], **pipes) as engine:

        def ask(commands, answer):
            print(commands, file=engine.stdin)
            while not engine.stdout.readline().startswith(answer):
                assert engine.poll() is None

        for _ in range(arguments.positions):
            moves = random_game(rng, rng.randint(12, 16))
            ask(f"ucinewgame\nposition startpos moves {moves}\nisready", "readyok")
            start = time.perf_counter()
            ask("go", "bestmove")
            times.append((1000 * (time.perf_counter() - start), moves))
    times.sort()
    print(
        f"{processor()}: `go` on {len(times)} positions took {mean(t for t, _ in times):.2f} ms "
        f"on average, {times[len(times) * 99 // 100][0]:.1f} ms at the 99th percentile "
        f"and {times[-1][0]:.1f} ms at worst, after {times[-1][1]}"
    )


if __name__ == "__main__":
    modes = {"counts": counts, "labels": labels, "tail": tail}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("mode", choices=modes)
    parser.add_argument("--engine", default="build/fourfold-engine")
    parser.add_argument("--positions", type=int, default=20000)
    parser.add_argument("--solver", action="append", default=[], metavar="NAME=COMMAND")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.mode == "counts" and "FOURFOLD_DATA" not in os.environ:
        sys.exit("FOURFOLD_DATA is not set")
    modes[arguments.mode](arguments)

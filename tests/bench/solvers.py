"""Times `fourfold-engine solve`, beside any other solvers, and checks every score.

Each figure is the median wall time of a whole process, start-up included, with the solvers
taken in turn. A solver reads one position a line and prints `MOVES SCORE`; `{size}` in its
command stands for the board. The positions are Pascal Pons's and Christophe Steininger's test
sets, in FOURFOLD_DATA.

modes:
  speed     the five workloads
  boards    five workloads on other boards
  big       positions from games on six big boards
  weak      only the winner, of five empty boards
  jobs      only the winner, of jobs from the proofs of 8x8 and 9x7
  book      all of begin-hard, with the book
  startup   one easy position, many times
  threads   the engine on one thread and on --threads (default 2)

examples:
  make bench BASE=HEAD~1 ARGS=big
  make bench ARGS='--solver other=/path/to/solver --workload begin-easy'
  make bench ARGS='--pons-solver pons=/path/to/c4solver --timeout 120'
  make bench ARGS='--kernel avx2 --engine-arg=--hash --engine-arg=1024'
  make bench ARGS='startup --solver other=/path/to/solver'
"""

import argparse
import os
import shlex
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median

from timing import print_table, processor, timed_run

STARTPOS = "startpos"
EMPTY_BOARD = (STARTPOS, 1)
WEAK_FLAGS = ("--no-book", "-w", "--hash", "1024")
EASY_POSITION = ("32164625", 11)  # the first of begin-easy


@dataclass
class Solver:
    name: str
    command: list
    empty_board: str = STARTPOS  # how it wants that position spelt
    takes_flags: bool = False  # a workload's, as Fourfold's engine does


def engine(arguments, name, threads, program=None):
    command = [program or arguments.engine, "solve", "--size", "{size}", *arguments.engine_arg]
    if arguments.kernel:
        command += ["--kernel", arguments.kernel]
    if threads:
        command += ["--threads", str(threads)]
    return Solver(name, command, takes_flags=True)


def public_rows(name):
    return map(str.split, (Path(os.environ["FOURFOLD_DATA"]) / name).read_text().splitlines())


def public_set(name, size="7x6"):
    return [(moves, int(score)) for moves, score in public_rows(f"{size}/{name}.txt")]


def empty_board(size):
    rows = public_rows("empty-board-results.tsv")
    return [[(STARTPOS, int(row[-1])) for row in rows if "x".join(row[:2]) == size]]


def four_ply_openings():
    return [[case] for case in public_set("begin-hard") if len(case[0]) == 4][:10]


@dataclass
class Workload:
    title: str
    load: Callable  # gives batches of (moves, score); each batch gets a process of its own
    size: str = "7x6"
    flags: tuple = ("--no-book",)


def first_of(name, count, size="7x6"):
    title = f"`{name}`" if size == "7x6" else f"`{size}/{name}`"
    return Workload(
        f"{title}, first {count}" if count else title,
        lambda: [public_set(name, size)[:count]],
        size,
    )


def big_set(name, one_by_one=False):
    size, connect = name.split("-")

    def load():
        cases = public_set(name, "big")
        return [[case] for case in cases] if one_by_one else [cases]

    title = f"`big/{name}`" + ", one by one" * one_by_one
    return Workload(title, load, size, ("--no-book", "--connect", connect))


def winner_of(size):
    def load():
        return [[(moves, (score > 0) - (score < 0)) for moves, score in empty_board(size)[0]]]

    return Workload(f"empty {size}, `-w`", load, size, WEAK_FLAGS)


def jobs_of(size):
    return Workload(
        f"`jobs/{size}-4`, `-w`", lambda: [public_set(f"{size}-4", "jobs")], size, WEAK_FLAGS
    )


BIG_SETS = ["8x7-4", "8x8-4", "9x6-4", "9x6-5", "9x7-4", "9x9-4"]
WEAK_BOARDS = ["9x5", "10x4", "6x9", "8x6", "7x7"]
JOB_BOARDS = ["8x8", "9x7"]
WORKLOADS = {
    "empty": Workload("empty board", lambda: [[EMPTY_BOARD]]),
    "begin-hard": first_of("begin-hard", 50),
    "begin-medium": first_of("begin-medium", 200),
    "middle-medium": first_of("middle-medium", None),
    "begin-easy": first_of("begin-easy", None),
    "openings": Workload("ten 4-ply openings, one by one", four_ply_openings),
    "first-answer": Workload("one easy position", lambda: [[EASY_POSITION]]),
    **{s: Workload(f"empty {s}", partial(empty_board, s), s) for s in ("6x6", "7x5", "6x7")},
    "9x5": first_of("midgame-l2", 100, "9x5"),
    "10x6": first_of("midgame-l1", 200, "10x6"),
    **{name: big_set(name) for name in BIG_SETS},
    **{f"{name}-singly": big_set(name, one_by_one=True) for name in BIG_SETS},
    **{f"weak-{size}": winner_of(size) for size in ["8x5", "9x4", "6x8", *WEAK_BOARDS]},
    **{f"jobs-{size}": jobs_of(size) for size in JOB_BOARDS},
    "book": Workload("`begin-hard`, with the book", lambda: [public_set("begin-hard")], flags=()),
}
MODES = {
    "speed": ["empty", "begin-hard", "begin-medium", "middle-medium", "begin-easy"],
    "boards": ["6x6", "7x5", "6x7", "9x5", "10x6"],
    "big": BIG_SETS,
    "weak": [f"weak-{size}" for size in WEAK_BOARDS],
    "jobs": [f"jobs-{size}" for size in JOB_BOARDS],
    "book": ["book"],
    "startup": ["first-answer"],
    "threads": ["empty", "weak-9x4", "weak-6x8", "weak-9x5", "8x8-4-singly", "begin-hard"],
}


@dataclass
class Timing:
    """One solver's runs of one workload."""

    times: list = field(default_factory=list)
    mib: float = 0
    timed_out: bool = False  # the time is then a lower bound

    @property
    def seconds(self):
        return self.times[-1] if self.timed_out else median(self.times)


def solve(solver, workload, batch, timeout):
    positions = [solver.empty_board if moves == STARTPOS else moves for moves, _ in batch]
    command = [word.replace("{size}", workload.size) for word in solver.command]
    if solver.takes_flags:
        command += workload.flags
    run = timed_run(command, "".join(f"{moves}\n" for moves in positions), timeout)
    if run.timed_out:
        return run
    if run.status != 0:
        sys.exit(f"{solver.name} ended with status {run.status}\n{run.errors}".strip())
    answers = run.output.splitlines()
    if len(answers) != len(batch):
        sys.exit(f"{solver.name} gave {len(answers)} answers to {len(batch)} positions")
    for position, (moves, score), answer in zip(positions, batch, answers, strict=True):
        expected = f"{position} {score}".split()
        if answer.replace(" +", " ").split()[: len(expected)] != expected:
            sys.exit(f"{solver.name} answered {answer!r}, but {moves} scores {score}")
    return run


def measure(solvers, workload, runs, timeout):
    batches = workload.load()
    timings = [Timing() for _ in solvers]
    for _ in range(runs):
        for solver, timing in zip(solvers, timings, strict=True):
            if timing.timed_out:
                continue
            timing.times.append(0)
            for batch in batches:
                run = solve(solver, workload, batch, timeout)
                timing.times[-1] += run.seconds
                timing.mib = max(timing.mib, run.mib)
                timing.timed_out = run.timed_out
                if run.timed_out:
                    break
    return timings


def format_time(timing):
    seconds = timing.seconds
    text = f"{seconds:.3f} s" if seconds >= 0.1 else f"{seconds * 1000:.2f} ms"
    return f"> {text}" if timing.timed_out else text


def format_ratio(pairs):
    """The geometric mean of their time over ours, for (ours, theirs) pairs."""
    if any(ours.timed_out for ours, _ in pairs):
        return "unknown"
    ratio = geometric_mean(theirs.seconds / ours.seconds for ours, theirs in pairs)
    return ("> " if any(theirs.timed_out for _, theirs in pairs) else "") + f"{ratio:.2f}"


def report(solvers, results):
    rows = [["Workload", *(solver.name for solver in solvers)]]
    for title, (ours, *others) in results.items():
        cells = [f"{format_time(other)} ({format_ratio([(ours, other)])})" for other in others]
        rows.append([title, format_time(ours), *cells])
    ours, *others = columns = list(zip(*results.values(), strict=True))
    if others and len(results) > 1:
        means = [f"({format_ratio(list(zip(ours, other, strict=True)))})" for other in others]
        rows.append(["geometric mean", "", *means])
    rows.append(["peak memory", *(f"{max(t.mib for t in column):.0f} MiB" for column in columns)])
    print_table(rows)
    if others:
        print(f"\nIn brackets: the time as a multiple of the one under {solvers[0].name}.")


def named_solver(text, empty_board=STARTPOS):
    name, _, command = text.partition("=")
    if not name or not command.strip():
        raise argparse.ArgumentTypeError(f"expected NAME=COMMAND, not {text!r}")
    return Solver(name, shlex.split(command), empty_board)


def positive(text):
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected 1 or more, not {text}")
    return int(text)


def parse_arguments():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add_solver = partial(add, dest="solvers", action="append", default=[], metavar="NAME=COMMAND")
    add("mode", nargs="?", choices=MODES, default="speed")
    add_solver("--solver", type=named_solver, help="another solver to time; may be repeated")
    add_solver(
        "--pons-solver",
        type=partial(named_solver, empty_board=""),
        help="the same, for one that wants the empty board as a blank line",
    )
    add("--workload", action="append", choices=WORKLOADS, help="run only this; may be repeated")
    add("--runs", type=positive, help="runs per figure (default 3; 101 for startup)")
    add("--timeout", type=positive, default=0, metavar="SECONDS", help="limit for each process")
    add("--engine", default="build/fourfold-engine", metavar="PATH")
    add("--base", metavar="PATH", help="another build of the engine, to run with the same flags")
    add("--engine-arg", action="append", default=[], metavar="ARG", help="passed to the engine")
    add("--kernel", help="passed to the engine")
    add("--threads", type=positive, help="passed to the engine")
    return parser.parse_args()


def main():
    arguments = parse_arguments()
    runs = arguments.runs or (101 if arguments.mode == "startup" else 3)
    if arguments.mode == "threads":
        threads = arguments.threads or 2
        ours = [engine(arguments, f"{threads} threads", threads), engine(arguments, "1 thread", 1)]
    else:
        ours = [engine(arguments, "fourfold", arguments.threads)]
    if arguments.base:
        ours.append(engine(arguments, "base", arguments.threads, arguments.base))
    solvers = ours + arguments.solvers

    workloads = {}
    for name in arguments.workload or MODES[arguments.mode]:
        workload = WORKLOADS[name]
        if os.environ.get("FOURFOLD_DATA") or name in ("empty", "first-answer"):
            workloads[workload.title] = workload
        else:
            print(f"skipping {name}: FOURFOLD_DATA is not set", file=sys.stderr)
    if not workloads:
        sys.exit("nothing to time")

    results = {}
    for title, workload in workloads.items():
        results[title] = measure(solvers, workload, runs, arguments.timeout)
        print(f"{title}: {', '.join(map(format_time, results[title]))}", file=sys.stderr)

    print(f"{processor()}; median of {runs}; `{shlex.join(solvers[0].command)}`\n")
    report(solvers, results)


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("interrupted")

"""What long proofs of empty boards cost. Each subcommand prints a table for the manual."""

import argparse
import bisect
import csv
import itertools
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

OPEN_BOARDS = "13x4 12x5 11x6 10x7 7x11 9x8 8x10 9x9".split()


def output_of(*command):
    return subprocess.check_output(list(map(str, command)), text=True)


def timed(*command):
    """Its output, and its processor time."""
    before = os.times()
    output = output_of(*command)
    return output, sum(os.times()[2:4]) - sum(before[2:4])


def prove(options, action, folder, *flags):
    return output_of(options.engine, "prove", action, folder, *flags)


def field(report, pattern):
    return re.search(pattern, report, re.M)[1]


def nodes_of(report):
    return int(field(report, r"^nodes (\d+)"))


def fresh_folder(options, size):
    return tempfile.mkdtemp(prefix=f"{size}-", dir=options.scratch)


def print_row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_heading(*names):
    print_row(*names)
    print_row(*["---"] * len(names))


def published_winners():
    with open(Path(os.environ["FOURFOLD_DATA"]) / "empty-board-results.tsv") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    return {f"{row['width']}x{row['height']}": row["winner"] for row in rows}


def contains(size, other):
    return all(int(a) >= int(b) for a, b in zip(size.split("x"), other.split("x"), strict=True))


def checked_part(options, folder):
    sample = [] if options.sample is None else ["--sample", options.sample]
    report = prove(options, "check", folder, *sample)
    part = re.search(r"\d+ of \d+ jobs", report)
    return part[0] if part else "all", f"{int(field(report, r'([0-9]+) positions')):,}"


def known(options):
    """Proves and checks the published results. Unfinished proofs are resumed the next time."""
    winners, unfinished = published_winners(), []
    print_heading("Board", "Result", "Nodes", "Time", "Checked", "Positions checked")
    for size in options.sizes or winners:
        if any(contains(size, smaller) for smaller in unfinished):
            continue
        folder = options.folder / size
        report = prove(options, "run", folder, "--size", size, "--seconds", options.seconds)
        winner = field(report, r"^result (\w+)")
        if winner == "open":
            unfinished.append(size)
        elif winner != winners[size]:
            sys.exit(f"{size}: the proof says {winner}, and the table {winners[size]}")
        checked = ("", "") if winner == "open" else checked_part(options, folder)
        print_row(size, winner, f"{nodes_of(report):,}", field(report, "^time (.*) of"), *checked)


def estimates(options):
    """Samples the jobs of each board, by default of the open ones."""
    print_heading("Board", "Nodes", "Time on one thread", "Nodes in the sample")
    for size in options.sizes or OPEN_BOARDS:
        flags = "--sample", options.sample or 40, "--job-nodes", options.job_nodes
        folder = fresh_folder(options, size)
        report = prove(options, "run", folder, "--size", size, *flags, "--seed", options.seed)
        left = re.search(r"^left (.*) nodes, (.*) of", report, re.M)
        print_row(size, *(left.groups() if left else ("solved", "")), f"{nodes_of(report):,}")


def nodes(options):
    """The nodes and the time of `prove run`, as ratios to a plain solve with the same table."""
    limits = [], ["--job-nodes", 100000]
    print_heading("Board", "`solve -w`", "`prove run`", "With `--job-nodes 100000`")
    for size in options.sizes or ["9x5", "10x4"]:
        plain, plain_time = timed(options.engine.with_name("plain-nodes"), size, "-")
        cells = []
        for flags in limits:
            folder = fresh_folder(options, size)
            report, seconds = timed(options.engine, "prove", "run", folder, "--size", size, *flags)
            cells.append(f"{nodes_of(report) / int(plain):.2f}, {seconds / plain_time:.2f}")
        print_row(size, f"{int(plain):,}", *cells)


def forecasts(options):
    """What `status` would have said was left, over what was left, at some points of a run."""
    shares = 0.1, 0.25, 0.5, 0.75
    print_heading("Board", *(f"At {share:.0%}" for share in shares))
    for size in options.sizes or ["8x5", "6x8", "9x5", "10x4"]:
        folder = Path(fresh_folder(options, size))
        total = nodes_of(prove(options, "run", folder, "--size", size))
        (log,) = folder.glob("*.facts")
        heading, *facts = log.read_text().splitlines(keepends=True)
        spent = list(itertools.accumulate(int(fact.split()[3]) for fact in facts))
        ratios = []
        for share in shares:
            last = bisect.bisect(spent, share * total)
            log.write_text(heading + "".join(facts[: last + 1]))
            left = field(prove(options, "status", folder), r"^left \D+ (\S+) nodes")
            ratios.append(f"{float(left) / (total - spent[last]):.2f}")
        print_row(size, *ratios)


def time_workers(options, size, count):
    folder = fresh_folder(options, size)
    work = ["parallel", "-j", count, options.engine, "prove", "work", folder, "--shard"]
    start = time.perf_counter()
    while (report := prove(options, "plan", folder, "--size", size)).endswith("open\n"):
        output_of(*work, f"{{}}/{options.shards}", ":::", *range(1, options.shards + 1))
    return time.perf_counter() - start, nodes_of(report)


def workers(options):
    """Times a whole proof under GNU parallel, plans included, with one worker and with two."""
    print_heading("Board", "One worker", "Two workers", "Ratio", "Nodes")
    for size in options.sizes or ["9x5"]:
        (one, _), (two, total) = (time_workers(options, size, count) for count in (1, 2))
        print_row(size, f"{one:.1f} s", f"{two:.1f} s", f"{one / two:.2f}", f"{total:,}")


def main():
    tables = {table.__name__: table for table in (known, estimates, nodes, forecasts, workers)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", type=Path)
    parser.add_argument("table", choices=tables)
    parser.add_argument("sizes", nargs="*", metavar="WxH")
    parser.add_argument("--seconds", default=600, help="known: for each board")
    parser.add_argument("--sample", help="known: jobs to check; estimates: jobs of each ply")
    parser.add_argument("--job-nodes", default=30000, help="estimates: for each job")
    parser.add_argument("--seed", default=1, help="estimates: which jobs")
    parser.add_argument("--shards", default=16, type=int, help="workers: in each round")
    options = parser.parse_intermixed_args()
    options.folder = options.engine.parent / "proofs"
    options.folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=options.folder) as options.scratch:
        tables[options.table](options)


if __name__ == "__main__":
    main()

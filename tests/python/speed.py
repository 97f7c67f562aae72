"""Batches beside `fourfold-engine solve` on the same positions, stacks, and one call."""

import argparse
import statistics
import subprocess
import tempfile
import time
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

import fourfold
import numpy as np
from fourfold.geometry import STANDARD
from fourfold.process import installed_engine
from fourfold.random_games import random_games


def seconds(call):
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def compare_batches(games, path, threads, repeats):
    lists, arrays = [game.moves for game in games], [game.board for game in games]
    texts = ["".join(str(column + 1) for column in moves) for moves in lists]
    path.write_text("\n".join(texts) + "\n")
    forms = {"texts": texts, "lists": lists, "one array": np.array(arrays), "arrays": arrays}

    def program():
        with tempfile.TemporaryFile() as output:
            command = [installed_engine(), "solve", f"--threads={threads}", path]
            subprocess.run(command, stdout=output, stderr=subprocess.DEVNULL, check=True)
            output.seek(0)
            results["solve"] = output.read()

    def package(form):
        with fourfold.Engine(threads=threads, progress=False) as engine:
            results[form] = engine.solve_many(forms[form])

    results, calls = {}, [program, *(partial(package, form) for form in forms)]
    base, *times = np.median([list(map(seconds, calls)) for _ in range(repeats)], axis=0)
    expected = list(map(int, results["solve"].split()[1::2]))
    assert all(results[form].tolist() == expected for form in forms)
    ratios = ", ".join(f"{form} {t / base:.2f}" for form, t in zip(forms, times, strict=True))
    print(f"{threads} thread(s): solve takes {base:.3f} s; as a ratio to that, {ratios}")


def time_stacks(repeats):
    games = islice(random_games(STANDARD, range(4, 30), Random(2)), 4096)
    stack = np.array([game.board for game in games])
    for level in 1, 2, 3:
        opponent = fourfold.Opponent(level)
        best = statistics.median(seconds(partial(opponent, stack)) for _ in range(repeats))
        print(f"level {level} on a stack of {len(stack)}: {len(stack) / best:,.0f} moves a second")


def time_single_calls():
    game = [0, 1] * 3
    forms = {"text": "121212", "list": game, "array": fourfold.Board(game).array}
    with fourfold.Engine() as engine:
        for form, position in forms.items():
            times = [seconds(partial(engine.solve, position)) for _ in range(3000)]
            print(f"one easy call, {form}: {statistics.median(times) * 1000:.3f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--plies", type=int, nargs=2, default=(28, 38))
    parser.add_argument("--threads", type=int, nargs="+", default=(1, 2))
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    plies = range(arguments.plies[0], arguments.plies[1] + 1)
    games = list(islice(random_games(STANDARD, plies, Random(1)), arguments.count))
    with tempfile.TemporaryDirectory() as folder:
        for threads in arguments.threads:
            compare_batches(games, Path(folder, "games.txt"), threads, arguments.repeats)
    time_stacks(arguments.repeats)
    time_single_calls()

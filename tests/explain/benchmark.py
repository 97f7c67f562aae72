"""Which reasons the moves of games between levels 2 to 5 get, and how soon."""

import argparse
import random
import statistics
import time
from collections import Counter
from typing import NamedTuple

from explaining import all_threats, explain
from timing import print_table, processor

from support.engine_client import Engine, solve
from support.reference import Position


class Answer(NamedTuple):
    kind: str  # of the weightiest reason
    seconds: float
    changes_result: bool
    has_threat: bool  # after the move, for either side


def play_game(engine, rng):
    levels, moves = rng.choices(range(2, 6), k=2), ""
    engine.send(f"setoption name Seed value {rng.randrange(1, 1 << 31)}")
    while not Position.after(moves).over:
        engine.send(f"setoption name Level value {levels[len(moves) % 2]}")
        moves += engine.go(moves).move
    return moves


def explain_game(engine, moves):
    results = solve([moves[:ply] for ply in range(len(moves) + 1)], "-w")
    for ply, move in enumerate(moves):
        position = Position.after(moves[:ply])
        engine.ask("ucinewgame")
        start = time.perf_counter()
        kind = explain(engine, position, f"move {move}")[0].kind
        seconds = time.perf_counter() - start
        has_threat = any(all_threats(position.play(int(move)), disc) for disc in "ry")
        yield Answer(kind, seconds, results[ply] != -results[ply + 1], has_threat)


def column(answers, kinds):
    counts = Counter(answer.kind for answer in answers)
    counts["short"] = len(answers) - counts["line"] - counts["estimate"]
    times = sorted(answer.seconds * 1000 for answer in answers)
    return [
        str(len(answers)),
        *(f"{counts[kind] / len(answers):.1%}" for kind in (*kinds, "short")),
        f"{statistics.median(times):.1f} ms",
        f"{times[len(times) * 9 // 10]:.0f} ms",
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="(default 100)")
    parser.add_argument("--seed", type=int, default=1, help="(default 1)")
    arguments = parser.parse_args()

    rng = random.Random(arguments.seed)
    with Engine() as engine:
        games = [play_game(engine, rng) for _ in range(arguments.games)]
        answers = [answer for moves in games for answer in explain_game(engine, moves)]
    mistakes = [answer for answer in answers if answer.changes_result]
    groups = {
        "All moves": answers,
        "Result changed": mistakes,
        "Of those, with a threat": [answer for answer in mistakes if answer.has_threat],
    }
    kinds = [kind for kind, _ in Counter(answer.kind for answer in answers).most_common()]
    labels = ["", "moves", *kinds, "neither line nor estimate", "median", "90th percentile"]
    columns = [[title, *column(group, kinds)] for title, group in groups.items() if group]
    print_table(list(zip(labels, *columns, strict=True)))
    print(f"\n{processor()}")


if __name__ == "__main__":
    main()

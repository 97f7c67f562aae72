"""The ratings of three or more engines, mostly from states that hold chosen results."""

import itertools
import json
import random
import re
import zlib
from pathlib import Path

import pytest
from matches import JSON, mock, play, run, shown_on
from test_match_statistics import GAMES


def rate(pairings, schedule="roundrobin"):
    """Each pairing, in the runner's order, lists its first engine's half points in every game."""
    count = len(pairings) + 1
    if schedule == "roundrobin":
        count = next(n for n in itertools.count() if n * (n - 1) == 2 * len(pairings))
    lines = ["board\t7\t6\t4", f"schedule\t{schedule}\t1\t{len(pairings[0])}", "shard\t1/1", "sprt"]
    lines += [f"engine\tE{index}\t-\t0" for index in range(count)] + ["pgn\t0"]
    number = itertools.count(1)
    for start in range(0, len(pairings[0]), 2):
        for games in pairings:
            for swapped, points in enumerate(games[start : start + 2]):
                game = GAMES[2 - points if swapped else points]
                lines.append(f"game\t{next(number)}\t2030.01.01\tstartpos\t{game}\t\t")
    text = "".join(f"{line}\t{zlib.crc32(line.encode()):08x}\n" for line in lines)
    Path("chosen.state").write_text("fourfold-match state 1\n" + text)
    result = run("-merge", "chosen.state", "-jsonout", JSON)
    result.engines = json.loads(JSON.read_text())["engines"]
    result.elos = [engine["elo"] for engine in result.engines]
    result.errors = [engine["elo_error"] for engine in result.engines]
    result.order = list(map(int, re.findall(r"^ ?\d+ E(\d+)", result.stdout, re.M)[:count]))
    return result


def scoring(points, games=80):
    results = [2] * int(points) + [1] * (points % 1 > 0)
    results += [0] * (games - len(results))
    random.Random(points).shuffle(results)
    return results


# Real matches of levels. The ratings are those of `ordo -a 0 -z 200.24`, which is Elo's own scale.
@pytest.mark.parametrize(
    ("schedule", "points", "ordo"),
    [
        ("gauntlet", [74.5, 74, 75, 20.5], [234.9, -217.8, -201.5, -235.5, 420.0]),
        (
            "roundrobin",
            [27, 13.5, 5.5, 3.5, 19, 6, 4, 5, 7.5, 20.5],
            [-314.7, -219.9, -64.2, 231.7, 367.1],
        ),
    ],
)
def test_the_ratings_are_ordos(schedule, points, ordo):
    result = rate([scoring(each) for each in points], schedule)
    assert result.elos == pytest.approx(ordo, abs=0.15)
    assert result.order == sorted(range(5), key=lambda index: -ordo[index])
    assert [engine["los"] > 0.5 for engine in result.engines] == [elo > 0 for elo in ordo]
    assert {engine["normalized_elo"] for engine in result.engines} == {None}


def test_games_outside_a_pair_count_too():
    assert rate([[2], [0], [2]]).elos == [0, 0, 0]
    assert rate([[2, 0, 2], [2, 0, 2]], "gauntlet").elos == pytest.approx(
        [80.3, -40.1, -40.1], 0.01
    )


@pytest.mark.parametrize(
    ("schedule", "lopsided"), [("gauntlet", 0), ("roundrobin", 0), ("roundrobin", 0.5)]
)
def test_the_interval_holds_the_truth_95_times_in_100(schedule, lopsided):
    """In a lopsided opening the first player always wins. The truth is a very long match."""
    rng, elos, openings = random.Random(1), [100, -200, -100, 0, 200], 30
    pairings = list(itertools.combinations(elos, 2))[: 4 if schedule == "gauntlet" else None]

    def match(openings):
        decided = [rng.random() < lopsided for _ in range(openings)]
        return [
            [
                points if is_decided else 2 * (rng.random() < 1 / (1 + 10 ** ((b - a) / 400)))
                for is_decided in decided
                for points in (2, 0)
            ]
            for a, b in pairings
        ]

    truth, hits = rate(match(3000), schedule).elos, [0] * len(elos)
    for _ in range(100):
        result = rate(match(openings), schedule)
        for index, elo in enumerate(truth):
            hits[index] += abs(result.elos[index] - elo) <= result.errors[index]
    assert min(hits) >= 90 and 93 <= sum(hits) / len(hits) <= 99


def test_a_perfect_score_ranks_first_and_leaves_the_others_their_errors():
    sweep = [2] * 80
    result = rate([sweep, sweep, sweep, scoring(50), scoring(60), scoring(50)])
    assert result.order == [0, 1, 2, 3] and sum(result.elos) == pytest.approx(0, abs=0.01)
    assert result.errors[0] is None and re.search(r"E0 +\d+\.\d +inf ", result.stdout)
    assert "one side won every game" in result.stdout
    alone = rate([scoring(50), scoring(60), scoring(50)])
    gaps = [elo - result.elos[2] for elo in result.elos[1:]]
    assert gaps == pytest.approx([elo - alone.elos[1] for elo in alone.elos], abs=2)
    assert result.errors[1:] == pytest.approx(alone.errors, rel=0.02)


@pytest.mark.parametrize(("engines", "games"), [(3, 1), (5, 40), (64, 2)])
def test_a_ladder_of_clean_sweeps_keeps_its_order(engines, games):
    result = rate([[0] * games] * (engines * (engines - 1) // 2))
    assert result.elos == sorted(set(result.elos)) and set(result.errors) == {None}
    assert result.elos == pytest.approx([-elo for elo in reversed(result.elos)], abs=0.01)


def test_two_classes_claim_no_precision_for_the_gap_between_them():
    sweep = [0] * 80
    result = rate([scoring(30), sweep, sweep, sweep, sweep, scoring(30)])
    assert result.order == [3, 2, 1, 0]
    assert [error is None for error in result.errors] == [False, False, True, True]


def test_openings_that_all_end_alike_claim_no_precision():
    assert rate([[2, 0] * 50, [2, 1] * 50, [1, 1] * 50]).errors == [None] * 3


def test_engines_that_no_games_link_are_not_compared():
    engines = [flag for name in "ABCDE" for flag in mock(name)]
    result = play(*engines, "-shard", "1/7")  # A meets B, and C meets D
    elos = [engine["elo"] for engine in result.results["engines"]]
    assert elos[0] == -elos[1] and elos[2:] == [None] * 3
    assert "until a chain of games links it" in result.stdout


def test_the_live_score_shows_every_engine():
    flags = [*mock("A"), *mock("B"), *mock("C", skill=1)]
    result = play(*flags)
    records = ["{name} +{wins} -{losses} ={draws}".format(**e) for e in result.results["engines"]]
    assert f"[6/6] {', '.join(records)}, 0:00:00 left" in result.stdout

    *_, last, report = shown_on("xterm", *flags).decode().split("\r\x1b[K" + "\x1b[A\x1b[K" * 5)
    *rows, status = last.splitlines()
    assert report.splitlines()[:5] == rows
    assert rows[2].startswith(" 1 C ") and status == "[6/6] 0:00:00 left"
    assert "\x1b" not in report

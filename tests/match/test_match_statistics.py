"""Elo and the sequential test, reached by merging states that hold chosen results."""

import json
import math
import random
import zlib
from pathlib import Path

import pytest
from matches import JSON, mock, play, refusal, run

# Forfeits and a drawn game, as fields of the state, by the first player's half points.
DRAWN = "131131311365222666722424776673737445544555"
GAMES = ["\t0\t0-1\tabandoned", f"{DRAWN}\t0\t1/2-1/2\tnormal", "\t0\t1-0\tabandoned"]


def write_state(pairs, sprt, games=GAMES):
    """`pairs` holds the first engine's half points, from 0 to 4, in each pair of games."""
    lines = ["board\t7\t6\t4", f"schedule\troundrobin\t2\t{len(pairs)}", "shard\t1/1"]
    lines += ["\t".join(map(str, ["sprt", *sprt])), "engine\tA\t-\t0", "engine\tB\t-\t0", "pgn\t0"]
    for i, points in enumerate(pairs):
        as_first = min(points, 2)
        for number, game in (2 * i + 1, as_first), (2 * i + 2, 2 - (points - as_first)):
            lines.append(f"game\t{number}\t2030.01.01\tstartpos\t{games[game]}\t\t")
    text = "".join(f"{line}\t{zlib.crc32(line.encode()):08x}\n" for line in lines)
    Path("chosen.state").write_text("fourfold-match state 1\n" + text)


def results_of(pairs, sprt=()):
    write_state(pairs, sprt)
    run("-merge", "chosen.state", "-jsonout", JSON)
    return json.loads(JSON.read_text())


def shuffled(counts):
    pairs = [points for points, count in enumerate(counts) for _ in range(count)]
    random.Random(0).shuffle(pairs)
    return pairs


# The expected figures of the next two tests are those that fastchess publishes in its test suite
# (github.com/Disservin/fastchess, app/tests).
@pytest.mark.parametrize(
    ("counts", "elo", "error", "normalized", "normalized_error", "los"),
    [
        ([34, 54, 63, 64, 75], 55.58, 27.65, 57.94, 28.28, 1.0),
        ([332, 433, 498, 333, 334], -8.64, 10.33, -9.17, 10.96, 0.0505),
    ],
)
def test_published_elo(counts, elo, error, normalized, normalized_error, los):
    a, b = results_of(shuffled(counts))["engines"]
    figures = [a["elo"], a["elo_error"], a["normalized_elo"], a["normalized_elo_error"]]
    assert figures == pytest.approx([elo, error, normalized, normalized_error], abs=0.01)
    assert a["los"] == pytest.approx(los, abs=0.0001)
    assert (a["pentanomial"], b["pentanomial"], b["elo"]) == (counts, counts[::-1], -a["elo"])


@pytest.mark.parametrize(
    ("counts", "model", "elo0", "elo1", "llr"),
    [
        ([223, 9863, 21279, 10037, 246], "logistic", 0.5, 2.5, -3.07),
        ([127, 4883, 10712, 5150, 104], "normalized", -1.75, 0.25, 3.01),
        ([0, 0, 0, 0, 5550], "normalized", 0, 5, 111.82),
    ],
)
def test_published_likelihood_ratios(counts, model, elo0, elo1, llr):
    sprt = results_of(shuffled(counts), [model, elo0, elo1, 1e-99, 1e-99])["sprt"]
    assert sprt["llr"] == pytest.approx(llr, abs=0.01, rel=0.001) and sprt["pairs"] == sum(counts)


def tilted(model, elo):
    """Shares of the five outcomes with that true Elo. Most pairs are split, as in Connect Four."""
    low, high = -3, 3
    for _ in range(50):
        tilt = (low + high) / 2
        weights = [w * math.exp(tilt * i) for i, w in enumerate([10, 8, 64, 8, 10])]
        mean = sum(w * i / 4 for i, w in enumerate(weights)) / sum(weights)
        variance = sum(w * (i / 4 - mean) ** 2 for i, w in enumerate(weights)) / sum(weights)
        if model == "logistic":
            actual = 400 * math.log10(mean / (1 - mean))
        else:
            actual = (mean - 0.5) / math.sqrt(2 * variance) * 800 / math.log(10)
        low, high = (tilt, high) if actual < elo else (low, tilt)
    return weights


@pytest.mark.parametrize("model", ["logistic", "normalized"])
@pytest.mark.parametrize(("elo", "wrong", "rate"), [(0, "H1", 0.1), (50, "H0", 0.2)])
def test_simulated_error_rates(model, elo, wrong, rate):
    rng, weights, runs = random.Random(1), tilted(model, elo), 200
    verdicts, covered = [], 0
    for _ in range(runs):
        results = results_of(rng.choices(range(5), weights, k=400), [model, 0, 50, 0.1, 0.2])
        verdicts.append(results["sprt"]["verdict"])
        engine, key = results["engines"][0], "elo" if model == "logistic" else "normalized_elo"
        covered += abs(engine[key] - elo) <= engine[key + "_error"]
    assert verdicts.count(None) <= 3
    assert abs(verdicts.count(wrong) / runs - rate) < 2.6 * math.sqrt(rate * (1 - rate) / runs)
    assert 0.91 <= covered / runs <= 0.99


def test_no_verdict_from_the_first_few_pairs():
    sprt = results_of([0] * 20, ["logistic", 0, 1000, 0.05, 0.05])["sprt"]
    assert (sprt["verdict"], sprt["pairs"]) == ("H0", 10)


@pytest.mark.parametrize(("points", "elo"), [(4, None), (2, 0), (0, None)])
def test_pairs_that_are_all_alike_claim_no_precision(points, elo):
    engine = results_of([points] * 5)["engines"][0]
    assert (engine["elo"], engine["elo_error"]) == (elo, None)


def test_a_result_that_the_moves_contradict_is_refused():
    write_state([4], (), games=["4343434\t0\t0-1\tnormal"] * 3)
    assert "the result does not fit the moves" in refusal("-merge", "chosen.state")


def test_a_match_stops_at_the_verdict_and_stays_stopped():
    flags = [*mock("A", skill=1), *mock("B"), "-openings", "plies=4", "-rounds", 10**6]
    flags += ["-sprt", "elo0=0", "elo1=50", "alpha=0.05", "beta=0.05", "-concurrency", 3]
    result = play(*flags)
    sprt = result.results["sprt"]
    assert sprt["verdict"] == "H1" and sprt["llr"] >= sprt["upper"] == pytest.approx(
        2.944, abs=1e-3
    )
    assert len(result.games) == 2 * sprt["pairs"] and "H1 accepted" in result.stdout
    assert play(*flags, "-resume").results == result.results

"""A league that gains rounds and engines, and tables that are pooled from several files."""

import os
import random
from pathlib import Path

import pytest
from matches import (
    JSON,
    LOG,
    OUTPUTS,
    PGN,
    STATE,
    mock,
    openings_file,
    play,
    refusal,
    run,
    sent_to,
    summary,
)

from support.paths import ENGINE

OPENINGS = ["-openings", "plies=4"]


def engines(count):
    settings = (
        [f"name=e{n}", f"option.Level={1 + n % 3}", f"option.Seed={n + 1}"] for n in range(count)
    )
    return [word for own in settings for word in ("-engine", "tc=inf", "option.Hash=1", *own)]


def start_over():
    for path in PGN, STATE, JSON:
        path.unlink(missing_ok=True)


def encounters(games):
    return sorted(
        (game.tags["White"], game.tags["Black"], game.tags["Round"], game.moves) for game in games
    )


def table(result):
    return result.results["engines"]


@pytest.mark.parametrize("seed", range(6))
def test_a_league_that_grew_is_the_one_that_was_played_at_once(seed):
    rng = random.Random(seed)
    games = rng.choice([1, 3]) if seed % 2 else 2
    flags = [*OPENINGS, "-games", games, "-tournament", "gauntlet" if seed == 4 else "roundrobin"]
    count, rounds, earlier = 2, 1, []
    for _ in range(3):
        grown = play(*engines(count), "-rounds", rounds, *flags, "-resume", "-concurrency", 2)
        assert summary(grown.games[: len(earlier)]) == summary(earlier)
        assert [game.tags["GameNumber"] for game in grown.games] == [
            str(n + 1) for n in range(len(grown.games))
        ]
        earlier, last = grown.games, [*engines(count), "-rounds", rounds]
        count, rounds = count + rng.randint(0, 2), rounds + rng.randint(0, 2)
    start_over()
    whole = play(*last, *flags)
    assert encounters(grown.games) == encounters(whole.games)
    assert games % 2 or table(grown) == table(whole)


def test_only_the_missing_games_are_played():
    play(*engines(2), *OPENINGS, "-rounds", 2)
    result = play(*engines(3), *OPENINGS, "-rounds", 2, "-resume", "-log", LOG)
    assert "resumed after 4" in result.stdout and sent_to("e0").count("ucinewgame") == 4


def test_shards_that_grew_alike_merge_as_one_match():
    for count, rounds in (2, 1), (3, 3):
        for shard in 1, 2, 3:
            run(
                *engines(count),
                *OPENINGS,
                "-rounds",
                rounds,
                "-shard",
                f"{shard}/3",
                "-state",
                shard,
                "-resume",
            )
    merged = play("-merge", 3, 1, 2)
    start_over()
    assert table(merged) == table(play(*engines(3), *OPENINGS, "-rounds", 3))


@pytest.mark.parametrize("lines", [1, 2, 3, 4])
def test_a_crash_while_it_grows_loses_nothing(lines):
    play(*engines(2), *OPENINGS)
    old_pgn, old_lines = PGN.read_text(), len(STATE.read_text().splitlines())
    whole = play(*engines(4), *OPENINGS, "-resume")
    STATE.write_text(
        "".join(STATE.read_text().splitlines(keepends=True)[: old_lines + lines]) + "ga"
    )
    PGN.write_text(old_pgn)
    for _ in range(2):
        assert summary(play(*engines(4), *OPENINGS, "-resume").games) == summary(whole.games)


def test_a_league_cannot_shrink_or_change_an_engine():
    play(*engines(3), *OPENINGS)
    assert "the number of engines differs" in refusal(*engines(2), *OPENINGS, *OUTPUTS, "-resume")
    changed = [*engines(3), "depth=1", *mock("new")]
    assert "the engine settings differ" in refusal(*changed, *OPENINGS, *OUTPUTS, "-resume")


def play_pairings():
    everyone = engines(3)
    one, two, three = everyone[:6], everyone[6:12], everyone[12:]
    for name, pair in ("a", one + two), ("b", one + three), ("c", two + three):
        run(*pair, *OPENINGS, "-rounds", 4, "-pgnout", f"{name}.pgn")


def test_states_and_pgn_files_pool_by_name():
    play_pairings()
    pooled = play("-merge", "a.pgn.state", "b.pgn", "c.pgn.state", "a.pgn")
    assert "passing over 8 games that an earlier file holds too" in pooled.stderr
    start_over()
    whole = play(*engines(3), *OPENINGS, "-rounds", 4)
    assert encounters(pooled.games) == encounters(whole.games)
    for own, other in zip(table(pooled), table(whole), strict=True):
        assert all(own[key] == other[key] for key in ("name", "elo", "pentanomial", "against"))


@pytest.mark.parametrize("source", ["a.pgn", "a.pgn.state"])
def test_games_are_judged_afterwards(source):
    flags = [*engines(2), "-openings", "plies=14", "-rounds", 4]
    run(*flags, "-pgnout", "a.pgn")
    later = play("-merge", source, "-judge")
    start_over()
    at_once = play(*flags, "-judge")
    assert table(later) == table(at_once) and any(game.comments for game in later.games)


FOREIGN = """\ufeff[Player1 "x"]\r\n[Player2 "y"]\r\n[Result "1-0"]\r\n\r
1. a b 2. a b 3. a b 4. a 1-0\r\n\r
[White "y"]\n[Black "x"]\n[Result "1/2-1/2"]\n\n1. d1 {+0.1/3} d2 1/2-1/2\n
[White "y"]\n[Black "x"]\n[Result "0-1"]\n[Termination "time forfeit"]\n\n1. 4 4 0-1\n
[White "x"]\n[Black "y"]\n[Result "*"]\n\n1. 4 *\n"""


def test_another_program_s_pgn():
    Path("other.txt").write_text(FOREIGN, encoding="utf-8")
    result = play("-merge", "other.txt")
    x, y = table(result)
    assert (x["name"], x["wins"], x["draws"], x["pentanomial"]) == ("x", 2, 1, [0, 0, 0, 1, 0])
    assert y["forfeits"]["time forfeit"] == 1 and "1 game without a result" in result.stderr
    assert [game.tags["Termination"] for game in result.games] == [
        "normal",
        "adjudication",
        "time forfeit",
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('[Result "1-0"]', '[Result "0-1"]', "the result does not fit the moves"),
        ('[Player2 "y"]', "", "no Black tag"),
        ('[Player2 "y"]', '[Player2 "x"]', "the same name"),
        ('[Result "*"]', '[Size "9x7"]', "on another board"),
        ("4 4 0-1", "4 8 0-1", "other.pgn:18: move 2"),
    ],
)
def test_a_bad_game_is_named(old, new, cause):
    Path("other.pgn").write_text(FOREIGN.replace(old, new), encoding="utf-8")
    assert cause in refusal("-merge", "other.pgn", *OUTPUTS) and not PGN.exists()


def test_each_move_has_its_score_depth_and_time():
    flags = [*mock("A", score="cp -35 depth 12"), *mock("B"), "-engine", "name=C", "depth=4"]
    first, _, third, *_ = play(*flags, *openings_file("44")).games
    assert len(first.notes) == len(first.moves) - 2
    assert first.notes[0].startswith("-0.35/12 0.") and "/" not in first.notes[1]
    assert third.loser == "A" and third.notes[-1].startswith("+M1/1 ")


def test_event_site_and_start():
    flags = [*engines(2), *openings_file("1", "2", "3"), "-openings", "start=3", "-rounds", 2]
    games = play(*flags, "-event", 'The "Cup"', "-site", "Here").games
    assert [game.opening for game in games] == ["3", "3", "1", "1"]
    assert (games[0].tags["Event"], games[0].tags["Site"]) == ('The "Cup"', "Here")


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="only Linux binds programs")
def test_affinity_binds_the_engines():
    last = max(os.sched_getaffinity(0))
    script = "arg=grep Cpus_allowed_list /proc/self/status >cpus; exec " + str(ENGINE)
    play("-engine", "cmd=sh", "arg=-c", script, "depth=1", *mock("B"), "-use-affinity", last)
    assert Path("cpus").read_text().split()[-1] == str(last)
    assert "the games need 2" in refusal(
        *engines(2), "-use-affinity", last, "-concurrency", 2, status=2
    )
    assert "no list of processors" in refusal(*engines(2), "-use-affinity", "3-1", status=2)

"""Stopping, resuming, shards and the stored format."""

import os
import resource
import signal
import sys
from pathlib import Path

import pytest
from matches import (
    LOG,
    MOCK,
    OUTPUTS,
    PGN,
    STATE,
    TIMEOUT,
    duel,
    mock,
    openings_file,
    play,
    refusal,
    run,
    running_mocks,
    sent_to,
    started,
    summary,
    wait_until,
)

from support.paths import ROOT
from support.pgn_referee import read_games

SAMPLE = ROOT / "tests/samples/match-state-1.txt"


def saved_games():
    return STATE.read_text().count("\ngame\t") if STATE.exists() else 0


def from_scratch(*flags):
    PGN.unlink(missing_ok=True)
    STATE.unlink(missing_ok=True)
    return play(*flags)


@pytest.fixture
def flags():
    """Twelve games. The third and fourth do not end while the file `hold` exists."""
    return [*duel(hold="22"), *openings_file("11", "22", "33", "44", "55", "66"), "-rounds", 6]


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGKILL"])
def test_a_signal_loses_no_finished_game(flags, name):
    number = getattr(signal, name)
    Path("hold").touch()

    def undo_nohup():
        for ignorable in signal.SIGINT, signal.SIGHUP, signal.SIGQUIT:
            signal.signal(ignorable, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    with started(*flags, "-concurrency", 3, *OUTPUTS, preexec_fn=undo_nohup) as match:
        wait_until(lambda: saved_games() == 10)
        assert "another match is writing" in refusal(*flags, *OUTPUTS, "-resume")
        match.send_signal(number)
        output, errors = match.communicate(timeout=TIMEOUT)
    assert match.returncode == -number and len(read_games(PGN)) == 2
    if name != "SIGKILL":
        assert "interrupted; the same command with -resume" in errors and "Elo" in output
        assert not running_mocks()
    Path("hold").unlink()
    wait_until(lambda: not running_mocks())

    assert "holds an unfinished match; add -resume" in refusal(*flags, *OUTPUTS)
    resumed = play(*flags, "-resume", "-log", LOG)
    assert sent_to("A").count("ucinewgame") == 2
    whole = from_scratch(*flags)
    assert summary(resumed.games) == summary(whole.games) and resumed.results == whole.results


@pytest.mark.parametrize(("limit", "pgn"), [(1500, PGN), (600, None)])
def test_a_full_disk_loses_no_finished_game(flags, limit, pgn):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

    outputs = ["-state", STATE, *(["-pgnout", pgn] if pgn else [])]
    errors = refusal(*flags, *outputs, preexec_fn=fill_disk)
    assert f"cannot write {pgn or STATE}: File too large" in errors
    if pgn:
        assert saved_games() == len(read_games(PGN)) + 1
    else:
        assert f"game {saved_games() + 1} (" in errors and STATE.read_text().endswith("\n")
    assert 0 < saved_games() < 12
    assert summary(play(*flags, "-resume").games) == summary(from_scratch(*flags).games)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no /dev/full")
@pytest.mark.parametrize("flag", ["-pgnout", "-jsonout", "-log"])
def test_no_failed_write_goes_unnoticed(flag):
    assert "cannot write /dev/full: No space" in refusal(*duel(), flag, "/dev/full")


@pytest.mark.parametrize(("state_cut", "pgn_share"), [(14, 1), (20, 0.7), (200, 0.31), (0, 0)])
def test_files_that_were_cut_off_are_completed(flags, state_cut, pgn_share):
    whole = play(*flags)
    os.truncate(STATE, STATE.stat().st_size - state_cut)
    kept = "".join(f"{block}\n\n" for block in PGN.read_text().split("\n\n")[:16])
    PGN.write_text(kept[: int(len(kept) * pgn_share)])
    for _ in range(2):
        assert summary(play(*flags, "-resume").games) == summary(whole.games)
        assert saved_games() == 12


@pytest.mark.parametrize("line_end", [b"\r\n", b"\n\n"])
def test_a_state_with_other_line_ends_loses_no_game(flags, line_end):
    whole = play(*flags)
    STATE.write_bytes(line_end.join([*STATE.read_bytes().splitlines()[:-3], b"", b""]))
    PGN.unlink()
    assert "resumed after 10" in play(*flags, "-resume").stdout
    PGN.unlink()
    assert summary(play("-merge", STATE).games) == summary(whole.games)


def test_resuming_keeps_earlier_matches_in_the_file(flags):
    run(*duel(), *OUTPUTS)
    run(*flags, *OUTPUTS)
    whole = PGN.read_text()
    PGN.write_text(whole[:-100])
    run(*flags, *OUTPUTS, "-resume")
    assert PGN.read_text() == whole and len(read_games(PGN)) == 14


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (["-rounds", 5], "the schedule settings differ"),
        (["-each", "depth=3"], "the engine settings differ"),
        (["-openings", "plies=1"], "the openings settings differ"),
        (["-sprt", "elo1=5"], "the sprt settings differ"),
        (["-shard", "1/2"], "the shard settings differ"),
        (["-games", 4], "the schedule settings differ"),
        (["-event", "Cup"], "the event settings differ"),
    ],
)
def test_another_match_is_not_resumed(flags, change, cause):
    play(*flags)
    before = PGN.read_text(), STATE.read_text()
    assert cause in refusal(*flags, *change, *OUTPUTS, "-resume")
    assert (PGN.read_text(), STATE.read_text()) == before


@pytest.mark.parametrize(
    ("path", "old", "new", "cause"),
    [
        (PGN, '[White "B"]', '[White "C"]', "something else where game 2 belongs"),
        (STATE, "game\t3\t", "game\t4\t", "state:14: the line is damaged"),
        (STATE, "state 2", "state 3", "version 3"),
        (STATE, "fourfold-match", "shopping list", "is not a match state"),
    ],
)
def test_a_changed_file_is_refused_and_left_alone(flags, path, old, new, cause):
    play(*flags)
    changed = path.read_text().replace(old, new)
    path.write_text(changed)
    assert cause in refusal(*flags, *OUTPUTS, "-resume")
    assert path.read_text() == changed


def test_a_named_state_is_never_overwritten():
    run(*duel(), "-state", "mine")
    assert "holds a finished match" in refusal(*duel(), "-state", "mine")


def play_shards(flags, count):
    for shard in range(1, count + 1):
        run(*flags, "-shard", f"{shard}/{count}", "-state", f"{shard}.state", "-resume")
    return [f"{shard}.state" for shard in range(1, count + 1)]


@pytest.mark.parametrize(("games", "count"), [(4, 2), (3, 4), (1, 5)])
def test_merged_shards_are_the_whole_match(games, count):
    flags = [*duel(), *mock("C"), "-openings", "plies=4", "-games", games]
    merged = play("-merge", *reversed(play_shards(flags, count)))
    whole = from_scratch(*flags)
    assert summary(merged.games) == summary(whole.games) and merged.results == whole.results


def test_merge_names_what_is_missing_doubled_or_foreign(flags):
    one, two = play_shards(flags, 2)
    partial = play("-merge", one, status=1)
    assert "6 of 12 games are missing, the first from shard 2/2" in partial.stderr
    assert len(partial.games) == 6
    assert "game 1 is in both" in refusal("-merge", one, two, one)
    run(*flags, "-each", "depth=1", "-shard", "2/2", "-state", "other")
    assert "'A' has other settings in 1.state" in refusal("-merge", one, "other")
    run(*flags, "-shard", "2/3", "-state", "third")
    assert "splits the match differently" in refusal("-merge", one, "third")
    Path("list").write_text("milk\n")
    assert "is not a match state" in refusal("-merge", "list")
    assert "cannot read none" in refusal("-merge", "none")


def test_the_sample_of_version_1_merges():
    result = play("-merge", SAMPLE)
    assert [game.loser for game in result.games] == ["shaky"] * 4
    assert result.games[0].tags["Termination"] == "illegal move" and "FEN" in result.games[3].tags
    assert result.results["engines"][1]["moves"] == {
        "proven": 12,
        "kept": 11,
        "measured": 10,
        "best": 6,
        "unproven": 4,
    }
    assert result.results["sprt"]["elo1"] == 10


def test_the_sample_of_version_1_resumes():
    Path("shaky").write_text(f"#!/bin/sh\nexec '{sys.executable}' '{MOCK}'\n")
    Path("shaky").chmod(0o755)
    STATE.write_text(SAMPLE.read_text().partition("game\t4")[0])
    flags = "-engine name=deep depth=8 -engine name=shaky cmd=./shaky tc=10+0.1 -rounds 2"
    flags += " -judge nodes=200000 -sprt elo1=10 -resume"
    flags = [*flags.split(), *openings_file("44532", "7/7/7/7/1r3y1/ryrryy1 r")]
    result = play(*flags)
    assert "resumed after 3" in result.stdout and len(result.games) == 4
    grown = play(*flags, "-rounds", 3)
    assert summary(grown.games[:4]) == summary(result.games) and len(grown.games) == 6
    assert STATE.read_text().startswith("fourfold-match state 2\n")


def test_the_sample_of_version_2_merges():
    result = play("-merge", SAMPLE.with_name("match-state-2.txt"))
    assert [engine["name"] for engine in result.results["engines"]] == ["one", "two", "three"]
    assert len(result.games) == 6 and result.results["swap_after"] == 1
    assert all(game.tags["Event"] == "Sample" and game.notes for game in result.games)
    assert any(game.swapped for game in result.games)
    assert any("was better" in text for game in result.games for text in game.comments.values())

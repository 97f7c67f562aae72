"""`book build`, `merge`, `verify` and `info`, on boards that take moments."""

import resource
import shutil
import signal
import struct
import subprocess
import time

import pytest
from book_files import (
    SHORT_GAME_PLIES,
    book_command,
    games_by_ply,
    key_of,
    read_book,
    refusal,
    resealed,
    scores_in,
)

from support.engine_client import ERROR, TIMEOUT, Engine, solve
from support.paths import ENGINE, ROOT
from support.recipes import recipes, run_recipe
from support.reference import Geometry

SMALL = Geometry(5, 4)
BUILD = "build", *SMALL.flags, "--plies", 5, "--hash", 4
SAMPLES = ROOT / "tests/samples"
JOURNAL_LINE = 18


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    path = tmp_path_factory.mktemp("book") / "small.book"
    book_command(*BUILD, "--threads", 1, path)
    return path


def plies_left(position, score):
    empty = position.geometry.cells - position.ply
    longer = empty + 2 - 2 * abs(score)
    return empty if score == 0 else longer - (longer % 2 != (score > 0))


@pytest.mark.parametrize(
    ("geometry", "plies"),
    [(SMALL, 5), (Geometry(4, 5), 6), (Geometry(5, 3, 3), 3), (Geometry(9, 3, 8), 0)],
    ids=str,
)
def test_a_book_has_every_position_but_the_short_games(tmp_path, geometry, plies):
    book_command("build", *geometry.flags, "--plies", plies, "--hash", 4, tmp_path / "b")
    games = [game for level in games_by_ply(geometry, plies) for game in level.items()]
    scores = solve([moves for _, moves in games], *geometry.flags, book=False)
    expected = {
        key_of(position): score
        for (position, _), score in zip(games, scores, strict=True)
        if not position.over and plies_left(position, score) > SHORT_GAME_PLIES
    }
    assert expected and scores_in(tmp_path / "b") == expected
    assert read_book(tmp_path / "b")[0] == geometry
    assert f"confirms {len(expected)} of" in book_command(
        "verify", "--sample", 9999, tmp_path / "b"
    )


def test_threads_change_no_score(small, tmp_path):
    book_command(*BUILD, "--threads", 5, tmp_path / "b")
    assert scores_in(tmp_path / "b") == scores_in(small)


def test_costly_positions_are_deepened(small, tmp_path):
    book_command(*BUILD, "--deepen", 50, tmp_path / "b")
    assert scores_in(small).items() < scores_in(tmp_path / "b").items()
    assert "plies 5\n" in (info := book_command("info", tmp_path / "b")) and "\nply 6 " in info
    book_command("verify", "--sample", 1000, tmp_path / "b")


@pytest.mark.parametrize("plies", [0, 4, 5])
def test_an_extended_book_is_the_whole_book_and_the_old_one(small, tmp_path, plies):
    old, new = tmp_path / "old", tmp_path / "new"
    book_command("build", *SMALL.flags, "--plies", plies, "--hash", 4, "--deepen", 50, old)
    book_command(*BUILD, "--extend", old, new)
    assert scores_in(new) == scores_in(small) | scores_in(old)
    assert "plies 5\n" in book_command("info", new)
    book_command("verify", "--sample", 1000, new)


def test_pruning_drops_only_the_cheap_entries_past_the_last_ply(small, tmp_path):
    def entries(*flags):
        book_command(*BUILD, "--threads", 1, "--deepen", 50, *flags, tmp_path / "b")
        book_command("verify", "--sample", 1000, tmp_path / "b")
        return set(scores_in(tmp_path / "b").items())

    whole, complete = entries(), set(scores_in(small).items())
    assert whole > entries("--prune", 20) > complete
    assert entries("--prune", 10**9) == complete


def test_the_old_book_shortens_the_searches(small, tmp_path):
    def cost(name, *flags):
        path = tmp_path / name
        book_command("build", *SMALL.flags, "--plies", 6, "--hash", 4, "--threads", 1, *flags, path)
        lines = path.with_suffix(".journal").read_bytes()[JOURNAL_LINE:]
        return sum(nodes for _, nodes in struct.iter_unpack("<QI6x", lines))

    assert cost("extended", "--extend", small) < cost("afresh")


def test_only_a_book_of_the_same_board_is_extended(small, tmp_path):
    other_board = "build", "--size", "4x4", "--extend", small, tmp_path / "b"
    assert f"{small}: for another board" in refusal(*other_board)
    assert "none: cannot open" in refusal(*BUILD, "--extend", tmp_path / "none", tmp_path / "c")
    assert not (tmp_path / "b").exists() and not (tmp_path / "c").exists()


@pytest.fixture(scope="module")
def shards(tmp_path_factory):
    paths = [tmp_path_factory.mktemp("shard") / f"{k}.book" for k in (1, 2, 3)]
    for k, path in enumerate(paths, 1):
        book_command(*BUILD, "--shard", f"{k}/3", path)
    return paths


def test_merged_shards_are_the_whole_book(small, shards, tmp_path):
    book_command("merge", tmp_path / "b", *reversed(shards))
    assert scores_in(tmp_path / "b") == scores_in(small)
    assert "shard 1/1\n" in book_command("info", tmp_path / "b")


def test_a_merge_names_what_is_wrong_and_keeps_the_old_file(small, shards, tmp_path):
    old, other = tmp_path / "old", tmp_path / "other"
    old.write_text("old")
    assert "shard 2/3 is missing" in refusal("merge", old, shards[0], shards[2], shards[0])
    book_command("build", "--size", "4x4", "--plies", 1, other)
    assert f"{other}: for another board" in refusal("merge", old, small, other)
    assert old.read_text() == "old"


def test_a_killed_build_resumes(tmp_path):
    build = ["book", "build", "--size", "6x4", "--plies", "7", "--hash", "4", "--threads", "1"]
    journal = tmp_path / "b.journal"
    with subprocess.Popen([ENGINE, *build, tmp_path / "b"]) as process:
        deadline = time.monotonic() + TIMEOUT
        while not journal.exists() or journal.stat().st_size < 20 * JOURNAL_LINE:
            assert time.monotonic() < deadline
            time.sleep(0.001)
        process.send_signal(signal.SIGSTOP)
        try:
            assert "another build is using it" in refusal(*build[1:], tmp_path / "b")
        finally:
            process.kill()
    assert not (tmp_path / "b").exists()
    kept = bytearray(journal.read_bytes())
    kept[5 * JOURNAL_LINE + 12] ^= 1  # a spoilt score
    journal.write_bytes(kept + b"torn")

    book_command(*build[1:], tmp_path / "b")
    book_command(*build[1:], tmp_path / "fresh")
    assert scores_in(tmp_path / "b") == scores_in(tmp_path / "fresh")
    assert journal.read_bytes().startswith(kept)
    assert journal.stat().st_size == (tmp_path / "fresh.journal").stat().st_size + JOURNAL_LINE


def test_a_full_disk_ends_the_build_and_loses_nothing(small, tmp_path):
    def fill_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    command = [ENGINE, "book", *map(str, BUILD), tmp_path / "b"]
    result = subprocess.run(command, preexec_fn=fill_disk, capture_output=True, text=True)
    assert result.returncode == 1 and "b.journal: cannot write" in result.stderr
    book_command(*BUILD, tmp_path / "b")
    assert scores_in(tmp_path / "b") == scores_in(small)


def test_a_foreign_journal_is_left_alone(small, tmp_path):
    for content in b"notes", small.with_suffix(".book.journal").read_bytes():
        (tmp_path / "b.journal").write_bytes(content)
        assert "not a version 1 journal" in refusal("build", "--size", "4x4", tmp_path / "b")
        assert (tmp_path / "b.journal").read_bytes() == content


def flip(data, index):
    return data[:index] + bytes([data[index] ^ 0x10]) + data[index + 1 :]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "not a Fourfold book"),
        (lambda data: b"\x07\x06\x0e\x01" * 99, "not a Fourfold book"),
        (lambda data: data[:20], "truncated"),
        (lambda data: data[:-1], "truncated"),
        (lambda data: data + b"\n", "damaged"),
        (lambda data: flip(data, 200), "damaged: the checksum"),
        (lambda data: flip(data, 8), "format version 17"),
        (lambda data: resealed(flip(data, 16)), "damaged: the header"),
        (lambda data: resealed(flip(data, 35)), "damaged: the header"),
        (lambda data: resealed(data[:16] + bytes([12, 10]) + data[18:]), "damaged: the header"),
    ],
)
def test_a_bad_file_is_refused_and_the_old_book_stays(small, tmp_path, spoil, cause):
    bad = tmp_path / "my bad.book"
    bad.write_bytes(spoil(small.read_bytes()))
    assert f"{bad}: " in refusal("info", bad) and cause in refusal("verify", bad)
    with Engine(options={**SMALL.options, "BookFile": small}) as engine:
        [error] = engine.ask(f"setoption name BookFile value {bad}")
        assert error.startswith(f"{ERROR}{bad}: ") and cause in error
        assert "wdl" in engine.go("", "nodes 1").info.score


def test_verify_finds_wrong_entries_and_the_engine_survives_them(small, tmp_path):
    data, wrong = small.read_bytes(), tmp_path / "wrong.book"
    for index in range(40, len(data) - 1, len(data) // 12):
        wrong.write_bytes(resealed((data[:index] + b"\x55" * 40 + data[index + 40 :])[: len(data)]))
        assert f"{wrong}: " in refusal("verify", "--sample", 9999, wrong)
        with Engine(options={**SMALL.options, "BookFile": wrong, "MultiPV": 5}) as engine:
            assert {engine.go(moves).move for moves in ("", "1", "33", "2345")} <= set("12345")


def test_a_book_applies_only_to_its_board(small):
    with Engine(options={"BookFile": small}) as engine:
        assert "mate" not in engine.go("", "nodes 1").info.score
        assert engine.ask("setoption name BookFile value <empty>") == []
        assert engine.go("", "nodes 1").info.score == "mate 21"


def test_the_stored_samples_of_each_version_still_open(small, tmp_path):
    assert "confirms 100" in book_command("verify", SAMPLES / "book-1.book")
    book_command("merge", tmp_path / "merged", SAMPLES / "book-1.book")
    shutil.copy(SAMPLES / "book-journal-1.bin", tmp_path / "b.journal")
    book_command("build", *SMALL.flags, "--plies", 4, tmp_path / "b")
    assert (tmp_path / "b.journal").read_bytes() == (SAMPLES / "book-journal-1.bin").read_bytes()
    assert scores_in(tmp_path / "merged") == scores_in(tmp_path / "b")
    assert scores_in(tmp_path / "b").items() < scores_in(small).items()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "expected build, grow, merge, trim, verify, info or openings"),
        (["build"], "needs a file"),
        (["trim"], "needs a file"),
        (["build", "--pack", "9", "--shard", "1/2", "b"], "a shard cannot be packed"),
        (["merge", "one"], "books to read"),
        (["info", "--plies", "3"], "--plies is not for info"),
        (["build", "--plies", "21", "b"], "--plies"),
        (["build", "--size", "17x3", "b"], "--size"),
    ],
)
def test_wrong_usage(arguments, cause):
    assert cause in refusal(*arguments, status=2)


def test_the_recipe_of_the_manual(tmp_path):
    recipe = recipes("engine/book/README.md")["In shards"]
    assert "a search confirms 100" in run_recipe(recipe, tmp_path)

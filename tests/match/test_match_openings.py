"""Openings from files and from a seed."""

import os
import random
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from matches import (
    LOG,
    MOCK,
    PGN,
    QUICK_DUEL,
    STATE,
    TIMEOUT,
    duel,
    mock,
    mock_settings,
    openings_file,
    play,
    refusal,
    run,
    sent_to,
    started,
)

from support.engine_client import Engine
from support.paths import MATCH
from support.pgn_referee import read_games
from support.reference import Position, minimax, random_game


def openings(*flags, pairs):
    PGN.unlink(missing_ok=True)
    return [game.opening for game in play(*duel(), *flags, "-rounds", pairs).games[::2]]


def up_to_mirroring(moves):
    stacks = Position.after(moves).stacks
    return min(stacks, stacks[::-1])


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf4453\r\n\r\n112\r\n",
        b"# mine\n  D D E C \n1,1,2",
        b'moves;score\n"4453";-2\n112;1\n',
        b"4453 0\n112 -1\n",
    ],
)
def test_files_as_people_save_them(content):
    Path("saved.csv").write_bytes(content)
    assert openings("-openings", "file=saved.csv", pairs=3) == ["4453", "112", "4453"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"44\n48\n", "saved.csv:2: move 2: column 8 is out of range"),
        (b"44\n4343434\n", "saved.csv:2: the game is already over"),
        (b"# nothing\n", "saved.csv holds no opening"),
        (b"4.45E+15\n", "spreadsheet"),
        ("44\n".encode("utf-16"), "UTF-16"),
        (b"My best openings\n44\n", "title"),
    ],
)
def test_a_bad_file_is_refused_before_play(content, cause):
    Path("saved.csv").write_bytes(content)
    assert cause in refusal(*duel(), "-openings", "file=saved.csv", "-pgnout", PGN)
    assert not PGN.exists()


def test_a_missing_file():
    assert "cannot read none: No such file" in refusal(*duel(), "-openings", "file=none")


def test_a_fen_gets_its_tag():
    fen = Position.after("445").fen()
    games = play(*duel(), *openings_file(fen), "-log", LOG).games
    assert [game.tags["FEN"] for game in games] == [fen, fen]
    assert f"position fen {fen}" in sent_to("B") and "\n2... " in PGN.read_text()


@pytest.mark.parametrize(("start", "line_end"), [("", "\n"), ("\ufeff", "\r\n")])
def test_pgn_games_with_and_without_a_fen(start, line_end):
    fen = Position.after("445").fen()
    text = f'[Result "*"]\n\n1. 4 {{book}} 4 2. 5 *\n\n[FEN "{fen}"]\n\n2... 3 3. 2 2 *\n'
    Path("book.pgn").write_bytes((start + text.replace("\n", line_end)).encode())
    flags = [*QUICK_DUEL, "-rounds", 2, "-openings", "file=book.pgn", "format=pgn", "plies=2"]
    games = play(*flags).games[::2]
    assert [(game.tags.get("FEN"), game.opening) for game in games] == [(None, "44"), (fen, "32")]
    Path("book.pgn").write_text(text.replace("2... 3", "2... 6"))
    assert "openings settings differ" in refusal(*flags, "-pgnout", PGN, "-resume")


def test_the_games_of_one_match_open_another_on_the_same_board():
    match = [*QUICK_DUEL, "-size", "9x7"]
    run(*match, "-openings", "plies=4", "-pgnout", "first.pgn")
    flags = ["-openings", "file=first.pgn", "plies=6"]
    assert play(*match, *flags).games[0].opening == read_games(Path("first.pgn"))[0].moves[:6]
    assert "9x7" in refusal(*QUICK_DUEL, *flags)


def test_fens_are_refused_for_an_engine_without_them():
    engines = [*mock("A"), *mock("B", "fen=no")]
    assert "fen=no" in refusal(*engines, *openings_file("44", Position.after("4").fen()))
    assert play(*engines, *openings_file("44", Position().fen()), "-rounds", 2).games


def test_a_file_can_be_shuffled_and_cut():
    flags = [*openings_file(*(f"{column}44" for column in range(1, 8))), "plies=1", "order=random"]
    one, other = (openings(*flags, "-srand", seed, pairs=7) for seed in (1, 2))
    assert one != other and sorted(one) == sorted(other) == list("1234567")


@pytest.mark.parametrize("pairs", [1, 2, 5])
def test_a_short_match_plays_the_start_of_the_same_shuffle(pairs):
    """Resuming a saved match relies on this very order."""
    flags = [*openings_file(*(a + b for a in "1234567" for b in "1234567")), "order=random"]
    assert openings(*flags, "seed=3", pairs=pairs) == ["15", "26", "33", "67", "47"][:pairs]


def test_random_openings_follow_their_seed():
    """Resuming a saved match relies on these very games."""
    assert openings("-openings", "plies=6", "seed=1", pairs=3) == ["447134", "755251", "136672"]
    assert openings("-openings", "plies=6", "seed=2", pairs=1) != ["447134"]


def test_random_openings_cover_all_positions_before_any_repeats():
    all_positions = {
        up_to_mirroring((a, b, c)) for a in "1234567" for b in "1234567" for c in "1234567"
    }
    count = len(all_positions)
    found = openings("-openings", "plies=3", pairs=count + 2)
    assert set(map(up_to_mirroring, found[:count])) == all_positions and found[count:] == found[:2]


def test_random_openings_leave_no_win_in_one():
    for position in map(Position.after, openings("-openings", "plies=20", pairs=20)):
        assert not position.over
        assert not any(position.wins_with(move, position.side) for move in position.moves())


def test_drawn_random_openings():
    found = openings("-openings", "plies=32", "drawn=yes", "-concurrency", 2, pairs=2)
    assert len(set(found)) == 2 and [minimax(Position.after(moves)) for moves in found] == [0, 0]


def test_drawn_openings_of_a_file():
    rng = random.Random(1)
    games = [random_game(rng, 34) for _ in range(150)]
    drawn = [moves for moves in games if minimax(Position.after(moves)) == 0]
    assert openings(*openings_file(*games), "drawn=yes", pairs=len(drawn) + 1) == drawn + drawn[:1]
    assert "found no drawn opening" in refusal(*duel(), *openings_file("121212"), "drawn=yes")


def test_drawn_openings_need_proof():
    judge = ["-judge", *mock_settings(score="cp 0")]
    assert "gave no proof" in refusal(*duel(), *judge, "-openings", "plies=4", "drawn=yes")


def is_balanced(engine, moves):
    engine.send("ucinewgame", f"position startpos moves {moves}", "go nodes 20000")
    last = engine.await_search().lines[-2]
    centipawns = re.search(r" cp (-?\d+)", last)
    return bool(centipawns) and abs(int(centipawns[1])) <= 50


@pytest.mark.parametrize(("width", "height", "connect"), [(9, 7, 4), (9, 6, 5)])
def test_balanced_openings_follow_the_stated_rule(width, height, connect):
    def played(pairs, *flags):
        PGN.unlink(missing_ok=True)
        match = [*QUICK_DUEL, "-rounds", pairs, "-size", f"{width}x{height}", "-connect", connect]
        games = play(*match, "-openings", "plies=6", "seed=3", *flags).games
        return [game.opening for game in games[::2]]

    candidates = played(32)
    with Engine() as engine:
        for name, value in ("Width", width), ("Height", height), ("Connect", connect), ("Hash", 4):
            engine.send(f"setoption name {name} value {value}")
        balanced = [moves for moves in candidates if is_balanced(engine, moves)]
    assert 0 < len(balanced) < len(candidates)
    assert played(len(balanced), "balanced=yes", "-concurrency", 2) == balanced


def test_balanced_openings_of_a_file_are_not_proven_wins():
    drawn = "131131311365222666722424776673737445"
    assert minimax(Position.after(drawn)) == 0
    assert openings(*openings_file("4455", drawn, "44556"), "balanced=yes", pairs=2) == [drawn] * 2
    assert "found no balanced opening" in refusal(*duel(), *openings_file("4455"), "balanced=yes")


def test_a_resumed_pair_keeps_its_opening_under_another_build():
    Path("fourfold-engine").write_text(
        f"#!/bin/sh\nexec '{sys.executable}' '{MOCK}' 'score=cp 0'\n"
    )
    Path("fourfold-engine").chmod(0o755)
    flags = [*duel(), "-openings", "plies=4", "balanced=yes", "-rounds", "2", "-resume"]
    subprocess.run([shutil.copy(MATCH, "./match"), *flags, "-pgnout", PGN], check=True)
    first_build = [game.opening for game in read_games(PGN)]
    STATE.write_text(STATE.read_text().partition("game\t2")[0])
    PGN.unlink()
    resumed = [game.opening for game in play(*flags).games]
    assert resumed[:2] == first_build[:2] and resumed[2] == resumed[3] != first_build[2]
    assert "openings settings differ" in refusal(*flags, "-openings", "balanced=no", "-pgnout", PGN)


@pytest.mark.parametrize(
    ("flags", "warning"),
    [
        ("file=openings.txt -rounds 2", None),
        ("file=openings.txt -rounds 3", "needs 3 openings, but they start over and repeat after 2"),
        ("plies=1 -rounds 4", None),
        ("plies=1 -rounds 5", "needs 5 openings, but they start over and repeat after 4"),
    ],
)
def test_openings_that_start_over_get_one_warning(flags, warning):
    openings_file("44", "35")
    errors = run(*QUICK_DUEL, "-openings", *flags.split()).stderr
    assert errors.count(warning) == 1 if warning else errors == ""


def test_the_limit_of_random_openings_is_named_before_play():
    with started(*QUICK_DUEL, "-openings", "plies=16", "-rounds", 400001) as match:
        assert (
            "repeat after 400000 at the latest, the limit for random ones"
            in match.stderr.readline()
        )


def test_games_that_end_before_the_cut_are_passed_over():
    flags = [*QUICK_DUEL, *openings_file("1212121", "11223355", "4343434"), "-games", 1]
    assert "plies=N cuts games off" in refusal(*flags)
    result = play(*flags, "-openings", "plies=7")
    assert "passing over 2 games" in result.stderr and result.games[0].opening == "1122335"


def test_one_signal_ends_the_wait_for_openings():
    os.mkfifo("pipe")
    with started(*duel(), "-openings", "file=pipe") as match, open("pipe", "w"):
        match.terminate()
        assert match.wait(TIMEOUT) == -signal.SIGTERM
        assert match.stderr.read() == "fourfold-match: terminated\n"

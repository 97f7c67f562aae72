"""`book build --pack` and `book trim`."""

import pytest
from book_files import (
    book_command,
    games_by_ply,
    key_of,
    read_book,
    read_table,
    refusal,
    resealed,
    scores_in,
    table_span,
)

from support.engine_client import Engine, solve
from support.paths import ROOT
from support.reference import Geometry

SMALL = Geometry(5, 4)
SAMPLE = ROOT / "tests/samples/book-3.book"  # of 6 plies, with costly moves and deeper entries


def build(path, plies, *flags, geometry=SMALL):
    book_command("build", *geometry.flags, "--plies", plies, "--hash", 4, *flags, path)
    return path


def unfinished_games(geometry, plies):
    levels = games_by_ply(geometry, plies)
    return {
        position: moves
        for level in levels
        for position, moves in level.items()
        if not position.over
    }


def expected_table(geometry, plies):
    games = unfinished_games(geometry, plies)
    scores = solve(games.values(), *geometry.flags, book=False)
    return {
        key_of(position): score
        for position, score in zip(games, scores, strict=True)
        if not any(position.wins_with(move, position.side) for move in position.moves())
    }


@pytest.mark.parametrize(
    ("geometry", "plies"),
    [(SMALL, 7), (Geometry(4, 3, 3), 6), (Geometry(3, 3, 3), 9), (Geometry(9, 3, 8), 1)],
    ids=str,
)
def test_the_table_has_every_position_but_the_wins_at_once(tmp_path, geometry, plies):
    path = build(tmp_path / "b", plies, "--pack", 10**9, geometry=geometry)
    expected = expected_table(geometry, plies)
    assert read_table(path) == expected and read_book(path, version=3)[1] == {}
    assert f"{len(expected)} entries are consistent" in book_command("verify", path)


def test_the_stored_sample_lists_its_costly_moves_and_deeper_positions():
    table, listed = read_table(SAMPLE), read_book(SAMPLE, version=3)[1]
    assert table == expected_table(SMALL, 6)
    assert 0 < len(listed.keys() & table.keys()) < len(listed) < len(table)
    assert "format 3\n" in book_command("info", SAMPLE)
    book_command("verify", "--sample", 9999, SAMPLE)


def test_a_packed_book_gives_a_best_move_under_any_limit():
    games = [*unfinished_games(SMALL, 6).values()][::11]
    with Engine(options={**SMALL.options, "BookFile": SAMPLE}) as engine:
        moves = [int(engine.go(game, "nodes 1").move) for game in games]
    for move, scores in zip(moves, solve(games, "-a", *SMALL.flags), strict=True):
        assert scores[move - 1] == max(scores)


def test_trimming_keeps_the_earlier_plies_and_the_list(tmp_path):
    book_command("trim", "--plies", 4, tmp_path / "b", SAMPLE)
    assert read_table(tmp_path / "b") == expected_table(SMALL, 4)
    assert read_book(tmp_path / "b", version=3) == read_book(SAMPLE, version=3)
    book_command("verify", tmp_path / "b")
    assert "not a packed book of 7 plies" in refusal("trim", "--plies", 7, tmp_path / "c", SAMPLE)
    assert "not a packed book" in refusal("trim", tmp_path / "c", SAMPLE.with_name("book-1.book"))


def test_a_packed_book_is_extended_and_merged(tmp_path):
    extended = scores_in(build(tmp_path / "extended", 7, "--extend", SAMPLE))
    assert extended.items() >= scores_in(build(tmp_path / "fresh", 7)).items()
    book_command("merge", tmp_path / "merged", SAMPLE, SAMPLE.with_name("book-1.book"))
    assert read_table(tmp_path / "merged") == read_table(SAMPLE)


def test_a_directory_that_does_not_fit_its_shapes_is_refused(tmp_path):
    data = SAMPLE.read_bytes()
    (tmp_path / "b").write_bytes(resealed(data[:44] + b"\x63" + data[45:]))
    assert "damaged: the table" in refusal("info", tmp_path / "b")


def test_a_wrong_table_is_found_and_survived(tmp_path):
    data, wrong = SAMPLE.read_bytes(), tmp_path / "wrong.book"
    start, end = table_span(data)
    for index in [44, start - 4, *range(start, end - 30, (end - start) // 8)]:
        wrong.write_bytes(resealed(data[:index] + b"\x55" * 30 + data[index + 30 :]))
        assert f"{wrong}: " in refusal("verify", "--sample", 9999, wrong)
        with Engine(options={**SMALL.options, "MultiPV": 5}) as engine:
            engine.ask(f"setoption name BookFile value {wrong}")
            assert {engine.go(moves).move for moves in ("", "1", "33", "2345")} <= set("12345")

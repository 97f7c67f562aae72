"""Books of results and estimates: growing them, making them from proofs, and playing from them."""

import random
import shutil

import pytest
from book_files import book_command, games_by_ply, key_of, read_repertoire, refusal

from support.engine_client import Engine, run_engine, solve
from support.paths import ROOT
from support.recipes import recipes, run_recipe
from support.reference import Geometry, Position

BOARD = Geometry(8, 6, 4)
BUILT_IN = [Geometry(8, 8, 4), Geometry(9, 7, 4), Geometry(9, 8, 4), Geometry(9, 9, 4)]
QUICK = ["--nodes", 500, "--threads", 1, "--hash", 1]


@pytest.fixture(scope="module")
def grown(tmp_path_factory):
    path = tmp_path_factory.mktemp("books") / "8x6.book"
    book_command("grow", *BOARD.flags, "--positions", 400, *QUICK, path)
    return path


def positions_in(entries, geometry):
    """Those that the book reaches from the empty board, each with a game that leads to it."""
    found, level = {}, {Position(geometry=geometry): []}
    while level:
        found |= level
        level = {
            position.play(move): [*moves, move]
            for position, moves in level.items()
            for move in position.moves()
            if key_of(position.play(move)) in entries
        }
    return found


def test_it_has_every_opening_and_is_backed_up_by_minimax(grown):
    entries = read_repertoire(grown)
    assert len(entries) == 400 and "are consistent" in book_command("verify", grown)
    assert all(
        key_of(position) in entries for level in games_by_ply(BOARD, 3) for position in level
    )
    positions = positions_in(entries, BOARD)
    assert max(position.ply for position in positions) > 6
    for position in positions:
        entry = entries[key_of(position)]
        children = [entries.get(key_of(position.play(move))) for move in position.moves()]
        values = [-child.order for child in children if child]
        assert entry.order >= max(values, default=entry.order)
        assert not all(children) or entry.order == max(values)


def test_it_grows_on_from_its_file(grown, tmp_path):
    copy = shutil.copy(grown, tmp_path)
    book_command("grow", "--positions", 450, *QUICK, copy)
    entries = read_repertoire(tmp_path / grown.name)
    assert len(entries) == 450 and set(entries) > set(read_repertoire(grown))


def test_an_estimate_is_played_at_once_but_never_passes_for_a_proof(grown):
    entry = read_repertoire(grown)[key_of(Position.after("4", BOARD))]
    with Engine(options={**BOARD.options, "BookFile": grown}) as engine:
        info = engine.go("4", "nodes 1000").info
        assert (info.score, info.nodes) == (f"cp {entry.score}", 0)
        assert engine.go("1 1 1", "nodes 50000").info.nodes == 50000  # more than it rests on
        assert engine.go("4", "depth 2").info.nodes > 0
        engine.ask("setoption name MultiPV value 8")
        assert [line.nodes for line in engine.go("", "nodes 1000").ranking] == [0] * 8
        engine.ask("setoption name OwnBook value false")
        assert engine.go("4", "nodes 1000").info.nodes == 1000


def test_a_search_without_limits_still_proves(tmp_path):
    small = Geometry(5, 4, 4)
    book_command("grow", *small.flags, "--positions", 1, "--nodes", 20, tmp_path / "book")
    assert "estimated" in book_command("openings", tmp_path / "book")
    with Engine(options={**small.options, "BookFile": tmp_path / "book"}) as engine:
        assert engine.go().info.score == "cp 0 wdl 0 1000 0"


@pytest.mark.parametrize("geometry", [Geometry(6, 4, 4), Geometry(8, 4, 4)], ids=str)
def test_the_top_of_a_proof_holds_true_results_and_moves(geometry, tmp_path):
    book = tmp_path / "book"
    run_engine(
        "prove", "run", tmp_path / "proof", *geometry.flags, "--job-nodes", 3000, "--hash", 16
    )
    assert (
        run_engine("prove", "book", tmp_path / "proof", book, "--plies", 4, "--hash", 16).returncode
        == 0
    )
    entries = read_repertoire(book)
    games = list(positions_in(entries, geometry).items())
    assert len(games) > 5 and all(entry.is_proven for entry in entries.values())
    texts = ["".join(map(str, moves)) for _, moves in games]
    scores = solve(texts, "-w", "-a", *geometry.flags)
    with Engine(options={**geometry.options, "BookFile": book}) as engine:
        for (position, _), text, by_column in zip(games, texts, scores, strict=True):
            search = engine.go(text, "nodes 1")
            assert (
                entries[key_of(position)].score == max(by_column) == by_column[int(search.move) - 1]
            )
            assert "wdl" in search.info.score or "mate" in search.info.score


def test_the_kinds_of_book_are_not_mixed_up(grown, tmp_path):
    exact = shutil.copy(ROOT / "tests/samples/book-1.book", tmp_path)
    assert "not a repertoire" in refusal("grow", exact)
    assert "no exact scores" in refusal("merge", tmp_path / "new", grown)
    assert "no exact scores" in refusal("build", *BOARD.flags, "--extend", grown, tmp_path / "new")
    assert "for 8x6 with lines of 4" in refusal("grow", "--size", "9x7", grown)
    assert "needs --size" in refusal("grow", tmp_path / "new")
    assert "no book is built in" in refusal("openings", "--size", "5x5")


def test_the_sample_of_version_2_opens():
    sample = ROOT / "tests/samples/book-2.book"
    assert "100 entries are consistent" in book_command("verify", sample)
    assert {entry.is_proven for entry in read_repertoire(sample).values()} == {True, False}


@pytest.mark.parametrize("geometry", BUILT_IN, ids=str)
def test_a_built_in_repertoire_answers_every_opening_at_once(geometry):
    assert "are consistent" in book_command(
        "verify", ROOT / f"engine/book/{geometry.width}x{geometry.height}.book"
    )
    rng = random.Random(1)
    with Engine(options={**geometry.options, "SwapAfter": 3}) as engine:
        for discs in [0, 1, 2] + [3] * 20:
            moves = "".join(str(rng.randint(1, geometry.width)) for _ in range(discs))
            assert engine.go(moves, "nodes 500000").info.nodes == 0, moves


def test_the_built_in_repertoires_are_small():
    sizes = [path.stat().st_size for path in ROOT.glob("engine/book/[89]x*.book")]
    assert len(sizes) == 4 and sum(sizes) < 10**6


def test_on_8x8_the_second_player_starts_on_a_proven_win():
    with Engine(options=BUILT_IN[0].options) as engine:
        replies = ""
        for first in "12345678":
            search = engine.go(first, "nodes 1")
            assert search.info.score == "cp 20000 wdl 1000 0 0"
            replies += search.move
            for third in "12345678":
                assert (
                    engine.go(first + search.move + third, "nodes 1").info.score
                    == search.info.score
                )
    assert replies == "43445565"


def test_the_manual_lists_what_the_books_say():
    manual = (ROOT / "engine/book/openings.md").read_text()
    for size in "7x6", "8x8", "9x7", "9x8", "9x9":
        section = manual.partition(f"## {size}\n")[2].partition("\n## ")[0]
        for discs, count in (1, 9), (3, 8):
            for line in book_command("openings", "--size", size, "--discs", discs).splitlines()[
                :count
            ]:
                moves, kind, value = line.split()
                assert f"| {moves} | {value} | {kind} |" in section


def test_the_recipe_of_the_manual(tmp_path):
    output = run_recipe(recipes("engine/book/README.md")["Repertoires"], tmp_path)
    assert output.count(" estimated ") > 300

"""Whatever our programs print for a position reads back as that position, on any board."""

import json
import random
import re
import subprocess

import pytest
from reading import any_game, cell_rows, fens, read

from support.engine_client import run_engine
from support.paths import ENGINE, GAME, MATCH
from support.reference import Geometry

BOARDS = [Geometry(), Geometry(3, 3, 3), Geometry(4, 12), Geometry(9, 7, 5), Geometry(16, 7, 4)]
on_every_board = pytest.mark.parametrize("geometry", BOARDS, ids=str)


def games_on(geometry, count):
    rng = random.Random(str(geometry))
    return [any_game(rng, geometry, rng.randrange(1, geometry.cells + 1)) for _ in range(count)]


def columns(game):
    return [ord(move) - ord("a") + 1 for move in game]


def spellings(game, geometry):
    cells = [f"{move}{game[: i + 1].count(move)}" for i, move in enumerate(game)]
    board = cell_rows(game, [0, 1, 2], geometry)
    yield from [game, " ".join(game), str(columns(game)), " ".join(cells), str(board)]
    yield from [*fens(game, geometry=geometry), json.dumps({"board": board}), f"x.org/?pos={game}"]
    spaced = " ".join(map(str, columns(game)))
    yield " ".join(f"{i // 2 + 1}. " * (i % 2 == 0) + move for i, move in enumerate(spaced.split()))
    yield str(board)  # a lone move here would go on with that game
    yield from [spaced, f"startpos moves {spaced}", " ".join(map(str, sum(board, [])))]
    if len(game) > 1:
        yield ",".join(map(str, columns(game)))
        yield "".join(map(str, columns(game))) if geometry.width < 10 else game.upper()


@on_every_board
@pytest.mark.parametrize("flags", [(), ("-a",), ("-a", "-w"), ("--fen", "-a")], ids=" ".join)
@pytest.mark.parametrize("form", ["text", "csv", "jsonl"])
def test_the_output_of_solve(geometry, flags, form):
    pairs = [
        (game, text)
        for game in [*"abc", *games_on(geometry, 9)]
        for text in spellings(game, geometry)
    ]
    games, texts = zip(*pairs, strict=True)
    limits = "--nodes", "300", "--hash", "1", "--format", form
    printed = run_engine("solve", *geometry.flags, *flags, *limits, stdin="\n".join(texts)).stdout
    assert read(printed, *geometry.flags) == fens(*games, geometry=geometry)


@pytest.mark.parametrize(
    ("text", "printed"), [("4 4 5", "445 2"), ("1", "1 +2"), ("3", "3 +0"), ("4", "4 -1")]
)
def test_a_score_never_looks_like_a_move(text, printed):
    assert run_engine("solve", stdin=text).stdout == printed + "\n"
    assert run_engine("solve", stdin=printed).stdout == printed + "\n"


@on_every_board
def test_a_fen_is_finished_when_its_game_is(geometry):
    rng = random.Random(1)
    games = [any_game(rng, geometry, geometry.cells) for _ in range(60)]
    flags = "solve", "--fen", "--nodes", "1", "--hash", "1", *geometry.flags
    by_fen = run_engine(*flags, stdin="\n".join(fens(*games, geometry=geometry))).stdout
    assert by_fen == run_engine(*flags, stdin="\n".join(games)).stdout != ""


@on_every_board
@pytest.mark.parametrize("notation", ["digits", "letters"])
def test_the_engine_s_diagram(geometry, notation):
    games = ["", *games_on(geometry, 20)]
    options = {**geometry.options, "Notation": notation}
    commands = [f"setoption name {name} value {value}" for name, value in options.items()]
    commands += [f"position startpos moves {game}\nd" for game in games]
    printed = run_engine(stdin="\n".join(commands)).stdout
    assert read(printed, *geometry.flags) == fens(*games, geometry=geometry)


@on_every_board
@pytest.mark.parametrize("style", ["classic", "grid"])
def test_the_game_s_boards_and_its_saved_file(geometry, style, tmp_path):
    game = games_on(geometry, 1)[0][:-1]
    flags = "--two-players", "--movetime", "1", "--style", style, "--moves", game, *geometry.flags
    typed = f"scores\nwhy\nsave {tmp_path / 'saved.pgn'}\n"
    shown = subprocess.run([GAME, *flags], input=typed, capture_output=True, text=True).stdout
    boards = [
        part for part in shown.lstrip("\n").split("\n\n") if re.match(r" +[Aa] +[Bb] |\|", part)
    ]
    text = "\n\n".join([*boards, (tmp_path / "saved.pgn").read_text()])
    assert len(boards) >= 2
    expected = fens(game, geometry=geometry) * (len(boards) + 1)
    assert read(text, "--first", "X", *geometry.flags) == expected


@pytest.mark.parametrize("geometry", [Geometry(), Geometry(12, 4)], ids=str)
def test_the_games_of_a_match(geometry, tmp_path):
    (tmp_path / "openings").write_text(f"abc\n{fens('cab', geometry=geometry)[0]}")
    engines = ["-engine", f"cmd={ENGINE}"] * 2 + ["-each", "nodes=20", "option.Hash=1"]
    board = "-size", f"{geometry.width}x{geometry.height}"
    files = "-openings", "file=openings", "-pgnout", "games.pgn"
    command = [MATCH, *engines, *board, *files, "-rounds", "2"]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    text = (tmp_path / "games.pgn").read_text()
    games = []
    for tags, moves in re.findall(r"(\[.*?)\n\n(.*?)\n\n", text, re.S):
        words = re.sub(r"\{.*?\}", "", moves).split()
        games.append([*"cab" * ("FEN" in tags), *filter(str.isdigit, words)])
    assert len(games) > 1 and read(text, *geometry.flags) == fens(*games, geometry=geometry)

"""One text is one position through every door. The page's and Python's are in their own suites."""

import re
import subprocess

from reading import fens, run

from support.engine_client import run_engine
from support.notations import door_texts
from support.paths import ENGINE, GAME, MATCH

TEXTS = list(door_texts(2))


def after(moves):
    return fens(re.sub(r"\D", "", moves))[0]


def protocol(text, _):
    start = "fen" if "/" in text else "startpos moves"
    printed = run_engine(stdin=f"position {start} {text}\nd\n").stdout
    return printed.partition("Fen: ")[2].strip()


def record(text, _):
    line = run(text, "--null").stdout
    return "" if line.endswith(" error\n") else line.rsplit(" ", 1)[0]


def game(text, _, flag="--moves"):
    done = subprocess.run([GAME, "--two-players", flag, text], input=b"", capture_output=True)
    resume = re.search(r"--moves '?(.*?)'?\n", done.stdout.decode())
    return resume[1] if "/" in resume[1] else after(resume[1])


def loaded(text, folder):
    (folder / "text").write_text(text)
    return game(folder / "text", folder, "--load")


def test_every_door_of_one_position(tmp_path):
    for text, moves, is_certain in TEXTS:
        (fen,) = fens(moves)
        assert game(text, tmp_path) == fen, text
        assert record(text, tmp_path) == (fen if is_certain else ""), text
        # The protocol takes no brackets and no addresses.
        assert protocol(text, tmp_path) == ("" if re.search(r"[\[(?]", text) else fen), text


def test_every_door_of_a_list(tmp_path):
    texts, games = zip(*((text, game) for text, game, certain in TEXTS if certain), strict=True)
    expected = fens(*games)
    assert [
        line.rsplit(" ", 1)[0] for line in run("\n".join(texts)).stdout.splitlines()
    ] == expected
    assert [loaded(text, tmp_path) for text in texts] == expected

    (tmp_path / "openings").write_text("\n".join(texts))
    engines = ["-engine", f"cmd={ENGINE}"] * 2 + ["-each", "nodes=1", "option.Hash=1"]
    flags = "-openings", "file=openings", "-pgnout", "games.pgn"
    command = [MATCH, *engines, *flags, "-rounds", str(len(texts))]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    played = []
    for tags, moves in re.findall(
        r"(\[.*?)\n\n(.*?)\n\n", (tmp_path / "games.pgn").read_text(), re.S
    ):
        tag = dict(re.findall(r'(\w+) "(.*)"', tags))
        columns = [word for word in re.sub(r"\{.*?\}", "", moves).split() if word.isdigit()]
        played.append(tag.get("FEN") or after("".join(columns[: int(tag["OpeningPlies"])])))
    assert played[::2] == expected

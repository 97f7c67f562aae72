"""The checker refuses every forgery."""

import random
import re
import shutil
import subprocess

import pytest
from proving import CHECKER, attempt, certificate, figure, flaw_in, prove, refusal, result

from support.paths import ROOT
from support.recipes import recipes, run_recipe
from support.reference import Geometry, letter_of


def test_the_example_of_the_manual_and_the_stored_sample():
    manual = (ROOT / "engine/checker/README.md").read_text()
    example = re.search(r"^```certificate\n(.*?)^```", manual, re.S | re.M)[1]
    assert result(prove("check", "-", input=example)) == "first"
    sample = ROOT / "tests/samples/certificate-1.txt"
    assert result(prove("check", sample)) == "draw"
    assert result(subprocess.check_output([CHECKER, sample], text=True)) == "draw"


# The first player threatens on both sides of c1 d1 e1.
FORK = "*0 b f b b b b b"


@pytest.mark.parametrize(
    ("winner", "body", "cause"),
    [
        ("first", FORK, None),
        ("first", "*0 b b b b b b b", "after the moves ccddebb: expected '*'"),
        ("first", "*0 b f b b b b", "no legal move"),
        ("first", "*0 b f b b b b h", "no legal move"),
        ("first", "*0 b f b b b b ?", "leaves branches out"),
        ("first", FORK + " b", "final '.'"),
        ("first", FORK + " . b", "final '.'"),
        ("first", "=0", "does not hold this position"),
        ("first", "*0 g =0", "does not hold this position"),
        ("first", "*9 b f b b b b b", "no such slot"),
        ("first", "*99999999999999999999999", "no such slot"),
        ("second", "g *0 ?", "after the moves ccddegb: it is lost"),
        ("second", FORK, "no legal move"),
        ("draw", FORK + " g *0 ?", "it is lost"),
        ("open", FORK, "result must be"),
    ],
)
def test_moves(winner, body, cause):
    text = certificate("7x6", "ccdde", winner, body)
    if cause:
        assert cause in refusal("check", "-", input=text) and cause in flaw_in(text)
    else:
        assert result(prove("check", "-", input=text)) == winner


def test_a_draw_is_no_win():
    game = "131131311365222666722424776673737445544555".translate(
        str.maketrans("1234567", "abcdefg")
    )
    assert (
        result(prove("check", "-", input=certificate("7x6", game[:-1], "draw", "*0 e"))) == "draw"
    )
    assert "it is a draw" in refusal(
        "check", "-", input=certificate("7x6", game[:-1], "second", "e")
    )


@pytest.mark.parametrize(
    ("pairs", "cause"),
    [
        ("a1<a2 a2<a3", "in two pairs"),
        ("c1<c2", "not empty"),
        ("a6<a7", "not empty"),
        ("z1~a1", "not empty"),
        ("a0<a1", "not empty"),
        ("a2<a1", "cannot answer"),
        ("a1<a3", "cannot answer"),
        ("a1<b1", "cannot answer"),
        ("a1~b2", "cannot answer"),
        ("a1~a1", "cannot answer"),
        ("a2<a3", "spare moves"),
        ("a1<a2", "make no line"),
        ("a1<a2 b1<b2 d1<d2", "has a line left"),
        ("a1 a2", "expected a pair"),
        ("a1<a2 " * 65, "too many pairs"),
    ],
)
def test_pairings(pairs, cause):
    assert cause in refusal("check", "-", input=certificate("7x6", "cc", "second", f"[{pairs}]"))


@pytest.fixture(scope="module")
def genuine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proof")
    prove("run", folder, "--size", "6x4")
    return prove("certify", folder)


def test_transpositions_and_pairings_keep_a_certificate_short(genuine):
    report = prove("check", "-", input=genuine)
    assert result(report) == "second" and figure(report, "# positions") < 15000


@pytest.mark.parametrize(
    ("pattern", "forgery"),
    [
        ("result second", "result first"),
        ("result second", "result draw"),
        ("6x4", "6x5"),
        ("connect 4", "connect 3"),
        ("moves -", "moves c"),
        ("certificate 1", "certificate 2"),
        (r"[a-f](?=[a-f*=])", ""),
        (r"[a-f](?==)", lambda move: "abcdef"["abcdef".index(move[0]) - 1]),
        (r"(?<==)\d+", lambda slot: str(int(slot[0]) ^ 1)),
        (r"\[.*\]", "[]"),
        (r"\[.*\]", lambda pairs: pairs[0].replace("<", "~")),
        (r"(?s)\n.*", "\n"),
    ],
)
def test_a_genuine_certificate_is_refused_once_altered(pattern, forgery, genuine):
    rng = random.Random(1)
    body = 0 if pattern[0].isalnum() else genuine.index("*")
    starts = [found.start() for found in re.compile(pattern).finditer(genuine, body)]
    for start in rng.sample(starts, min(len(starts), 5)):
        forged = genuine[:start] + re.sub(pattern, forgery, genuine[start:], count=1)
        done = attempt("check", "-", input=forged)
        assert (done.returncode, done.stdout) == (1, "") and "is refused" in done.stderr


def test_every_pairing_that_is_accepted_works_when_played_out(tmp_path):
    sources = "checker/pairing.c", "checker/route.c", "game/board.c", "base/random.c"
    build = ["cc", "-O2", "-I.", "-o", tmp_path / "play-out", "../tests/proofs/play_out.c"]
    subprocess.run([*build, *sources], cwd=ROOT / "engine", check=True)
    accepted = subprocess.check_output([tmp_path / "play-out", "150000"], text=True).split()
    assert min(map(int, accepted)) > 400


# Each claims a win that is none, and has one flaw, far up or far to the right.
@pytest.mark.parametrize(
    ("size", "connect", "moves", "pairs", "cause"),
    [
        (
            "4x16",
            4,
            "bdbbcccbadbacadccbbbadbcbbadbbdccdbabbddddadcaddcdacdacaccca",
            "a13<a14",
            "has a line left",
        ),
        (
            "16x4",
            4,
            "bigadaepkbopdnkmhghjhaonbddeijmommakgjgilcebeljhokpcpcinlfc",
            "f2<f3 l4~n4",
            "has a line left",
        ),
        (
            "7x10",
            5,
            "eggdafbbaaacfbaggbfefgcbbcfbdddbggcagfggadfaeedcebdedafaedcedfbcfe",
            "c8<c9",
            "spare moves",
        ),
        (
            "10x9",
            5,
            "beagcdbdaagbecagheifecchfaageghhicbgaaifhjeedacifhgjgjefjhebihhcfcjdgddjiidffcfbjdbbbjj",
            "i8<i9",
            "spare moves",
        ),
    ],
    ids=lambda value: str(value)[:8],
)
def test_false_wins_on_tall_and_wide_boards(size, connect, moves, pairs, cause):
    winner = ["second", "first"][len(moves) % 2]
    assert cause in flaw_in(certificate(size, moves, winner, f"[{pairs}]", connect))


def slot_reused(geometry, moves, stored, reused):
    """Two of the opponent's moves, each with our answer. The second claims the first's slot."""
    replies = ["?"] * geometry.width
    replies[stored[0] - 1] = f"{letter_of(stored[1])} *1 " + "? " * geometry.width
    replies[reused[0] - 1] = f"{letter_of(reused[1])} =1"
    winner = ["second", "first"][len(moves) % 2]
    body = "*0 " + " ".join(replies)
    return flaw_in(certificate(geometry.flags[1], moves or "-", winner, body, geometry.connect))


@pytest.mark.parametrize("geometry", [Geometry(16, 7, 8), Geometry(7, 16, 8)], ids=str)
def test_a_slot_tells_positions_apart_by_any_two_discs(geometry):
    """Whole rows are filled in pairs, so that the two lie at every height, in every column."""
    columns = "".join(map(letter_of, range(1, geometry.width + 1)))
    for height in range(0, geometry.height - 2, 2):
        layers = [columns if row % 4 else columns[1:] + "a" for row in range(0, height, 2)]
        moves = "".join(layer + layer[::-1] for layer in layers) + "a"
        for left in range(1, geometry.width):
            flaw = slot_reused(geometry, moves, (left, left + 1), (left + 1, left))
            assert "does not hold this position" in flaw


@pytest.mark.parametrize("geometry", [Geometry(16, 7), Geometry(7, 16)], ids=str)
def test_a_slot_holds_the_mirror_image(geometry):
    width = geometry.width
    assert "leaves branches out" in slot_reused(geometry, "", (1, 2), (width, width - 1))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("*0", "* 0", "no such slot"),
        ("certificate 1", "certificate 12", "first line must be"),
        ("7x6", "17x6", "each side must be"),
        ("7x6", "16x8", "at most 128"),
        ("connect 4", "connect 9", "connect must be"),
        ("ccdde", "ccddh", "moves are illegal"),
        ("ccdde", "c" * 200, "too long"),
        ("slots 9", "slots 0", "slots must be"),
        ("slots 9", "slots 1073741825", "slots must be"),
        (" b\n.\n", "", "ends too soon"),
        ("\n*0 b f", "\n\n\n*0 b b", "line 6, after the moves ccddebb"),
    ],
)
def test_the_form_is_exact(old, new, cause):
    assert cause in flaw_in(certificate("7x6", "ccdde", "first", FORK).replace(old, new))


def test_a_certificate_that_windows_has_saved():
    assert not flaw_in("\ufeff" + certificate("7x6", "ccdde", "first", FORK).replace("\n", "\r\n"))


def test_the_command_of_the_manual_builds_the_checker_from_its_own_files(genuine, tmp_path):
    shutil.copytree(ROOT / "engine/checker", tmp_path / "engine/checker")
    (tmp_path / "engine/game").mkdir()
    for name in "board.c", "board.h":
        shutil.copy(ROOT / "engine/game" / name, tmp_path / "engine/game")
    run_recipe(recipes("engine/checker/README.md")["Building it alone"], tmp_path)
    report = subprocess.check_output([tmp_path / "fourfold-check"], input=genuine, text=True)
    assert report == prove("check", "-", input=genuine) and result(report) == "second"


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["missing"], 1, "cannot read missing: No such file"),
        (["."], 1, "Is a directory"),
        (["a", "b"], 2, "expected one FILE"),
        (["--sample"], 2, "no option"),
    ],
)
def test_bad_arguments(arguments, status, cause, tmp_path):
    done = subprocess.run([CHECKER, *arguments], capture_output=True, text=True, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (status, "") and cause in done.stderr

"""Each man page has the flags of its program's --help, and its examples run."""

import re
import subprocess

import pytest

from support.paths import BOT, BUILD, ENGINE, GAME, MATCH, ROOT
from support.recipes import run_recipe

CHECK = BUILD / "fourfold-check"
PAGES = {
    BOT: "frontends/codingame/fourfold-codingame.1",
    CHECK: "engine/checker/fourfold-check.1",
    ENGINE: "engine/fourfold-engine.1",
    GAME: "frontends/play/fourfold.1",
    MATCH: "frontends/match/fourfold-match.1",
}


def plain_text(program):
    text = re.sub(r"\\f[BIR]", "", (ROOT / PAGES[program]).read_text())
    return text.replace(r"\-", "-").replace(r"\(aq", "'").replace(r"\e", "\\")


def flags(text):
    """Those with dashes, and settings such as `depth=`."""
    return set(re.findall(r"(?<![\w-])(?:--?[a-z][a-z-]*|[a-z]\w*=)", text))


@pytest.mark.parametrize(
    ("program", "subcommand"),
    [(ENGINE, []), (ENGINE, ["solve"]), (ENGINE, ["bench"]), (ENGINE, ["book"])]
    + [(ENGINE, ["prove"]), (GAME, []), (MATCH, []), (CHECK, []), (BOT, [])],
)
def test_every_flag_has_an_entry(program, subcommand):
    summary = subprocess.check_output([program, *subcommand, "--help"], text=True)
    offered = flags(summary.partition("Examples:")[0])
    entries = re.findall(r"^\.TP\n(.*)", plain_text(program), re.M)
    assert "--help" in offered and offered - flags("\n".join(entries)) == set()


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        (ENGINE, "startpos,-1"),
        (GAME, "Accuracy of X"),
        (MATCH, "The first player won"),
        (CHECK, "result second"),
        (BOT, "The first player won"),
    ],
)
def test_the_examples_run(program, expected, tmp_path):
    script = re.search(r"^\.SH EXAMPLES\n\.nf\n(.*?)^\.fi", plain_text(program), re.S | re.M)[1]
    assert expected in run_recipe(f"exec </dev/null\n{script}", tmp_path)

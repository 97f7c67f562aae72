"""Runs make as a user does, and tries what it installed."""

import os
import re
import subprocess
import tarfile

from support.engine_client import TIMEOUT
from support.paths import ROOT

# An outer make exports its variables, and a compiler's name or flags must not leak into a build.
ENVIRONMENT = {name: os.environ[name] for name in ("PATH", "HOME") if name in os.environ}


def make(folder, *arguments, **variables):
    """Requires that make succeeds without a warning. `variables` go into its environment."""
    result = subprocess.run(
        ["make", "-s", "-C", folder, *arguments],
        env={**ENVIRONMENT, **variables},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stderr) == (0, ""), result.stdout


def unpack_release(folder):
    """The source tree that comes out of `make dist`."""
    make(ROOT, "dist", f"BUILD={folder}/dist")
    (tarball,) = (folder / "dist").iterdir()
    with tarfile.open(tarball) as archive:
        (name,) = {member.split("/")[0] for member in archive.getnames()}
    assert tarball.name == f"{name}.tar.gz" and re.fullmatch(r"fourfold-[\d.]+", name)
    subprocess.run(["tar", "-xzf", tarball, "-C", folder], check=True)
    return folder / name


def check_programs(folder, on_path=False):
    """Each program runs. PATH holds no other engine that they could find."""

    def run(program, arguments, typed=""):
        return subprocess.check_output(
            [program if on_path else folder / program, *arguments.split()],
            env={**os.environ, "PATH": str(folder if on_path else folder / "nothing")},
            cwd=folder.parent,
            input=typed,
            text=True,
            timeout=TIMEOUT,
        )

    assert run("fourfold-engine", "solve", "startpos\n") == "startpos 1\n"
    game = run("fourfold", "--colour black --moves 17273", "hint\nquit\n")
    assert "The computer (X) played column D." in game
    match = run("fourfold-match", "-engine name=a depth=4 -engine depth=2 -openings plies=4")
    assert "The first player won" in match
    certificate = (ROOT / "tests/samples/certificate-1.txt").read_text()
    assert run("fourfold-check", "", certificate).endswith("result draw\n")

"""The ways to install that compile the programs: `make test-python-installs`."""

import shutil
import subprocess
import sys

import pytest

from support.paths import ROOT

USE = "import fourfold; assert fourfold.Engine().solve('4453') == -2"


def run(*command, cwd):
    subprocess.run(command, cwd=cwd, check=True)


def from_sdist(clone):
    run(sys.executable, "-m", "venv", "builder", cwd=clone)
    run("builder/bin/pip", "install", "--quiet", "build", cwd=clone)
    run("builder/bin/python", "-m", "build", "--sdist", "-o", "..", "frontends/python", cwd=clone)
    shutil.rmtree(clone)
    [sdist] = clone.parent.glob("*.tar.gz")
    return sdist


def from_git(clone):
    return f"git+{clone.as_uri()}#subdirectory=frontends/python"


@pytest.mark.parametrize("source", [from_sdist, from_git])
def test_the_last_commit_installs_and_works_elsewhere(source, tmp_path):
    clone = tmp_path / "clone"
    run("git", "clone", "--quiet", ROOT, clone, cwd=tmp_path)
    run(sys.executable, "-m", "venv", "an env", cwd=tmp_path)
    run("an env/bin/pip", "install", "--quiet", "--no-cache-dir", source(clone), cwd=tmp_path)
    shutil.rmtree(clone, ignore_errors=True)
    run("an env/bin/python", "-c", USE, cwd=tmp_path)
    run("an env/bin/fourfold-match", "-engine", "depth=1", "-engine", "depth=2", cwd=tmp_path)

"""Builds from scratch, as users and packagers do. Too slow for `make test`: `make test-builds`."""

import os
import shutil
import subprocess

import pytest
from installing import check_programs, make, unpack_release

from support.paths import ENGINE, ROOT
from support.reference import Geometry

JOBS = f"-j{os.cpu_count()}"
HARDENED = "-O2 -fstack-protector-strong -D_FORTIFY_SOURCE=2 -Werror=format-security -fPIE"
LARGEST_BOARDS = [Geometry(16, 7, 4), Geometry(16, 7, 8)]


def signature(engine, kernel):
    """The nodes that `bench` searches, or None if this processor cannot run the kernel."""
    result = subprocess.run([engine, "bench", "--kernel", kernel], capture_output=True, text=True)
    if "this processor cannot run" in result.stderr:
        return None
    assert result.returncode == 0
    return result.stdout.split()[-4]


def deep_search(engine, board):
    """The move after a search of over a hundred plies, which large frames would overflow."""
    script = "".join(f"setoption name {n} value {v}\n" for n, v in board.options.items())
    output = subprocess.check_output([engine], input=script + "go nodes 100000\n", text=True)
    return output.splitlines()[-1]


@pytest.mark.parametrize(
    "settings",
    [
        ["CC=clang"],
        ["CC=musl-gcc", "LDFLAGS=-static"],
        ["CFLAGS=-O0"],
        ["CFLAGS=-Og -std=gnu17"],
        ["CFLAGS=-O2 -march=native -flto=auto"],
        [f"CFLAGS={HARDENED}", "LDFLAGS=-pie"],
    ],
    ids=" ".join,
)
def test_a_build_searches_the_same_tree(settings, tmp_path):
    make(ROOT, JOBS, f"BUILD={tmp_path}/build", *settings)
    check_programs(tmp_path / "build")
    kernels = ["portable", "avx2", "avx512", "neon"]
    found = {signature(tmp_path / "build/fourfold-engine", kernel) for kernel in kernels}
    assert found - {None} == {signature(ENGINE, "auto")}
    for board in LARGEST_BOARDS:
        assert deep_search(tmp_path / "build/fourfold-engine", board) == deep_search(ENGINE, board)


def clone(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a clone")
    subprocess.run(["git", "clone", "-q", ROOT.as_uri(), folder / "clone"], check=True)
    return folder / "clone"


@pytest.mark.parametrize("obtain", [unpack_release, clone])
def test_an_installation_outlives_its_source(obtain, tmp_path):
    source = obtain(tmp_path)
    make(source, JOBS, "install", f"PREFIX={tmp_path}/prefix")
    shutil.rmtree(source)
    check_programs(tmp_path / "prefix/bin", on_path=True)

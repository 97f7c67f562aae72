"""`make install`, `make uninstall` and `make dist`, on the programs that are already built."""

import os
import subprocess

import pytest
from installing import check_programs, make, unpack_release

from support.paths import BUILD, ROOT

PROGRAMS = ["fourfold", "fourfold-engine", "fourfold-match", "fourfold-check", "fourfold-codingame"]
MODES = {
    **{f"bin/{program}": 0o755 for program in PROGRAMS},
    **{f"share/man/man1/{program}.1": 0o644 for program in PROGRAMS},
    "share/doc/fourfold/protocol.md": 0o644,
}


def make_built(*arguments, **variables):
    make(ROOT, "--assume-old=all", f"BUILD={os.path.relpath(BUILD, ROOT)}", *arguments, **variables)


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.stat().st_mode & 0o777 for path in found}


@pytest.mark.parametrize(
    ("settings", "prefix"),
    [([], "usr/local"), (["PREFIX=/opt/my games"], "opt/my games"), (["PREFIX=~/x"], "home/x")],
)
def test_uninstall_removes_just_what_install_staged(tmp_path, settings, prefix):
    stage = tmp_path / "the stage"
    make_built("install", f"DESTDIR={stage}", *settings, HOME="/home")
    assert files(stage) == {f"{prefix}/{name}": mode for name, mode in MODES.items()}
    (stage / prefix / "bin/fourfold-other").touch()
    for _ in range(2):
        make_built("uninstall", f"DESTDIR={stage}", *settings, HOME="/home")
        assert list(files(stage)) == [f"{prefix}/bin/fourfold-other"]


def test_the_programs_find_the_engine_however_they_are_reached(tmp_path):
    make_built("install", PREFIX=str(tmp_path / "first"))
    folder = (tmp_path / "first").rename(tmp_path / "moved elsewhere") / "bin"
    check_programs(folder)
    check_programs(folder, on_path=True)
    links = tmp_path / "links"
    links.mkdir()
    for program in PROGRAMS:
        (links / program).symlink_to(folder / program)
    check_programs(links)


def test_the_tarball_holds_every_tracked_file_and_no_product(tmp_path):
    packed = files(unpack_release(tmp_path))
    assert not [name for name in packed if name.startswith(("build", ".git/")) or ".pyc" in name]
    if not (ROOT / ".git").exists():
        pytest.skip("outside a clone, nothing lists the files")
    tracked = subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines()
    assert {name for name in tracked if (ROOT / name).exists()} <= set(packed)

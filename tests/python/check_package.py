"""What the wheel installs, and the examples of the manuals."""

import doctest
import platform
import re
import runpy
import subprocess
import sys
from importlib import metadata, resources
from pathlib import Path

import fourfold
import pytest
from games import run_script

from support.paths import ROOT

BIN = Path(sys.executable).parent


def test_the_package_under_test_is_the_installed_one():
    assert Path(fourfold.__file__).is_relative_to(sys.prefix)
    assert resources.files(fourfold).joinpath("py.typed").is_file()
    assert [re.match(r"\w+", each)[0] for each in metadata.requires("fourfold")] == ["numpy"]


@pytest.mark.parametrize("program", ["fourfold", "fourfold-engine", "fourfold-match"])
def test_the_programs_are_installed(program):
    version = subprocess.check_output([BIN / program, "--version"], text=True)
    assert metadata.version("fourfold") in version
    assert (BIN.parent / f"share/man/man1/{program}.1").is_file()


def test_the_wheel_names_the_glibc_that_it_needs():
    wheel = metadata.distribution("fourfold").read_text("WHEEL")
    [named] = re.findall(rf"Tag: py3-none-manylinux_2_(\d+)_{platform.machine()}\n", wheel)
    needed = re.findall(rb"GLIBC_2\.(\d+)", (BIN / "fourfold-match").read_bytes())
    assert max(map(int, needed), default=0) <= int(named) <= int(platform.libc_ver()[1][2:])


@pytest.mark.parametrize(("target", "version"), [("", "14.0"), ("12.3", "12.0"), ("11", "11.0")])
def test_on_macos_the_programs_are_built_for_the_tag(monkeypatch, target, version):
    commands, hook = [], runpy.run_path(ROOT / "frontends/python/hatch_build.py")
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("platform.mac_ver", lambda: ("14.5", ("", "", ""), "arm64"))
    monkeypatch.setattr("subprocess.run", lambda command, **_: commands.append(command))
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", target)
    assert hook["install"](Path("stage")) == f"macosx_{version.replace('.', '_')}_arm64"
    assert f"MACOSX_DEPLOYMENT_TARGET={version}" in commands[0]


def test_the_engine_is_found_without_path(tmp_path):
    source = "import fourfold\nprint(fourfold.Engine().solve('4453'))"
    assert run_script(tmp_path, source, env={"PATH": ""}) == "-2\n"


@pytest.mark.parametrize("manual", ["README.md", "frontends/python/README.md"])
def test_the_examples(manual, tmp_path):
    """Those with prompts are one session; each of the others is a program."""
    text = (ROOT / manual).read_text()
    programs = re.findall(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    for program in programs:
        run_script(tmp_path, program)
    session = "\n".join(re.findall(r"^```pycon\n(.*?)^```", text, re.MULTILINE | re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(session, {}, manual, manual, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert failed == 0 and (attempted or programs)

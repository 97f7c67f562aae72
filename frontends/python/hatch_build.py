"""Puts the C programs into the wheel, and their source into the sdist. The Makefile knows which
files those are: the wheel gets what `make install` installs, the sdist what `make dist` packs."""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface
from packaging.tags import mac_platforms, platform_tags

HERE = Path(__file__).resolve().parent
IN_SDIST = "programs"
PROJECT = HERE / IN_SDIST if (HERE / IN_SDIST).is_dir() else HERE.parents[1]

OLDEST_GLIBC = 17  # of 2.17, the first that has a tag for every processor


def make(*arguments: str) -> None:
    command = [os.environ.get("MAKE", "make"), f"-j{os.cpu_count() or 1}", *arguments]
    subprocess.run(command, cwd=PROJECT, check=True)


def install_for_macos(*arguments: str) -> str:
    """Returns the wheel's platform. Python's own would be the one that Python was built for."""
    wanted = [int(n) for n in re.findall(r"\d+", os.environ.get("MACOSX_DEPLOYMENT_TARGET", ""))]
    platform = next(mac_platforms((wanted[0], [*wanted, 0][1]) if wanted else None))
    # From macOS 11 on a tag names no minor version, so the programs must run on the first.
    version = ".".join(platform.split("_")[1:3])
    make(*arguments, f"MACOSX_DEPLOYMENT_TARGET={version}", f"BUILD=build/{platform}")
    return platform


def platform_of(programs: Path) -> str:
    """PyPI takes a wheel for Linux only if its tag names the C library that it needs."""
    platform = min(platform_tags(), key=lambda tag: tag.startswith("linux_"))
    if not platform.startswith("manylinux_"):
        return platform
    needs = subprocess.check_output(["readelf", "-V", *programs.iterdir()], text=True)
    needs = needs.replace("GLIBC_ABI_DT_RELR", "GLIBC_2.36")
    minor = max([OLDEST_GLIBC, *map(int, re.findall(r"GLIBC_2\.(\d+)", needs))])
    return re.sub(r"_2_\d+", f"_2_{minor}", platform, count=1)


def install(stage: Path) -> str:
    """Returns the platform that the programs run on."""
    arguments = "install", f"DESTDIR={stage}", "PREFIX="
    if sys.platform == "darwin":
        return install_for_macos(*arguments)
    make(*arguments)
    return platform_of(stage / "bin")


class Version(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        header = (PROJECT / "engine/base/version.h").read_text()
        metadata["version"] = re.findall(r'"(.+)"', header)[0]


class Programs(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.stage = TemporaryDirectory()
        stage = Path(self.stage.name)
        if self.target_name == "sdist":
            make("dist", f"BUILD={stage}")
            subprocess.run(["tar", "-xf", *stage.glob("*.tar.gz")], cwd=stage, check=True)
            [source] = filter(Path.is_dir, stage.iterdir())
            build_data["force_include"][str(source)] = IN_SDIST
        else:
            # The programs tie the wheel to a system, but to no version of Python.
            build_data["tag"] = f"py3-none-{install(stage)}"
            build_data["shared_scripts"][str(stage / "bin")] = "/"
            build_data["shared_data"][str(stage / "share")] = "share"
            build_data["pure_python"] = False

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.stage.cleanup()

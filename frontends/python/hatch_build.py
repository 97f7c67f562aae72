"""Puts the C programs into the wheel, and their source into the sdist. The Makefile knows which
files those are: the wheel gets what `make install` installs, the sdist what `make dist` packs."""

import os
import re
import subprocess
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from hatchling.metadata.plugin.interface import MetadataHookInterface

HERE = Path(__file__).resolve().parent
IN_SDIST = "programs"
PROJECT = HERE / IN_SDIST if (HERE / IN_SDIST).is_dir() else HERE.parents[1]


def make(*arguments: str) -> None:
    command = [os.environ.get("MAKE", "make"), f"-j{os.cpu_count() or 1}", *arguments]
    subprocess.run(command, cwd=PROJECT, check=True)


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
            make("install", f"DESTDIR={stage}", "PREFIX=")
            build_data["shared_scripts"][str(stage / "bin")] = "/"
            build_data["shared_data"][str(stage / "share")] = "share"
            # The programs tie the wheel to a system, but to no version of Python.
            build_data["tag"] = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
            build_data["pure_python"] = False

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.stage.cleanup()

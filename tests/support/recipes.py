"""The shell examples of a manual, run as they are printed."""

import os
import re
import subprocess

from support.paths import BUILD, ROOT


def recipes(manual):
    """Each section's shell block, by its heading."""
    sections = re.split(r"^#+ (.+)\n", (ROOT / manual).read_text(), flags=re.M)[1:]
    blocks = [re.search(r"^```sh\n(.*?)^```", text, re.S | re.M) for text in sections[1::2]]
    return {title: block[1] for title, block in zip(sections[::2], blocks, strict=True) if block}


def run_recipe(script, folder):
    """Returns its output. Programs in `folder` come first on PATH, then ours."""
    environment = {**os.environ, "PATH": f"{folder}:{BUILD}:{os.environ['PATH']}"}
    command = ["sh", "-ec", script]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True, timeout=600)

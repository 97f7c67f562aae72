"""The examples in the manuals are what the game prints."""

import re
import subprocess

from support.paths import GAME, ROOT


def test_the_examples():
    manuals = "".join(
        (ROOT / folder / "README.md").read_text() for folder in [".", "frontends/play"]
    )
    command = r"^\$ (?:echo '?(.*?)'? \| )?(?:build/)?fourfold (.*)\n([^$`]*)"
    examples = [found for found in re.findall(command, manuals, re.M) if "--seed" not in found[1]]
    assert len(examples) >= 3
    for typed, arguments, shown in examples:
        command = [GAME, *arguments.split(), "--movetime", "60000"]
        printed = subprocess.check_output(command, input=typed, text=True)
        for part in shown.split("[...]"):
            assert part.strip("\n") in printed

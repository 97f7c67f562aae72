"""The game and the review on the README's first screen are what the program prints."""

import re
import subprocess

from support.paths import GAME, ROOT


def test_the_first_screen():
    screen = re.search(r"```console\n(.*?)```", (ROOT / "README.md").read_text(), re.S)[1]
    sessions = re.findall(r"^\$ build/fourfold (.*)\n([^$]*)", screen, re.M)
    for (arguments, shown), typed in zip(sessions, ["d\ne\nhint\n", ""], strict=True):
        printed = subprocess.check_output([GAME, *arguments.split()], input=typed, text=True)
        # A pipe does not echo what is typed.
        assert shown.removeprefix("[...]\n").replace("move: hint", "move: ").strip("\n") in printed

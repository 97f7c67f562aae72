"""Plays one engine's part of a recorded match, and exits at a command that it did not get then."""

import re
import sys
from pathlib import Path


def without_times(command):
    return re.sub(r"time \d+", "time", command)


path, name = sys.argv[1:]
for line in Path(path).read_text().splitlines():
    speaker, direction, text = line.split(" ", 2)
    if speaker == name and direction == "<":
        print(text, flush=True)
    elif speaker == name and without_times(command := input()) != without_times(text):
        sys.exit(f"expected '{text}', not '{command}'")

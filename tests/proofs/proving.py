"""Drives `prove`, and reads and forges its files as the manual describes them."""

import re
import subprocess
import zlib

from support.paths import BUILD, ENGINE
from support.reference import Position, letter_of

CHECKER = BUILD / "fourfold-check"
MANUAL = "engine/proof/README.md"


def command(*arguments):
    return [ENGINE, "prove", *map(str, arguments)]


def attempt(*arguments, **options):
    return subprocess.run(
        command(*arguments), capture_output=True, text=True, timeout=60, **options
    )


def prove(*arguments, **options):
    done = attempt(*arguments, **options)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    return done.stdout


def refusal(*arguments, status=1, **options):
    done = attempt(*arguments, **options)
    assert (done.returncode, done.stdout) == (status, "")
    return done.stderr


def result(output):
    return re.search(r"^result (\w+)\n\Z", output, re.M)[1]


def checked(folder):
    report = prove("check", folder)
    assert "the whole proof holds" in report
    return result(report)


def figure(output, pattern):
    return float(re.search(pattern.replace("#", r"([\d.e+]+)"), output)[1])


def records(folder, *kinds):
    """Each as [kind, moves, value, nodes, milliseconds, checksum]."""
    lines = [line for path in sorted(folder.iterdir()) for line in path.read_text().splitlines()]
    return [line.split() for line in lines if line.startswith(kinds)]


def seal(text, heading=""):
    """A line with the right checksum. `heading` is the whole first line of a file."""
    salt = int(heading.split()[-1], 16) if heading else 0
    return f"{text} {zlib.crc32(text.encode()) ^ salt:08x}\n"


def forge(folder, *facts, name="forged.facts", cost="9 9"):
    heading = next(folder.glob("main*.facts")).read_text().splitlines()[0]
    (folder / name).write_text("".join(seal(f"{fact} {cost}", heading) for fact in facts))


def begin(folder, size):
    """A proof of the empty board without any fact."""
    heading = seal(f"fourfold proof 1 size {size} connect 4 moves -")
    (folder / "main.facts").write_text(heading)


def flaw_in(text):
    """Why fourfold-check refuses the certificate, or "" if it holds."""
    done = subprocess.run([CHECKER], input=text, capture_output=True, text=True, timeout=120)
    assert (done.returncode, bool(done.stdout)) == ((1, False) if done.stderr else (0, True))
    return done.stderr


def certificate(size, moves, winner, body, connect=4):
    subject = f"size {size} connect {connect} moves {moves}"
    return f"fourfold certificate 1\n{subject}\nresult {winner} slots 9\n{body}\n.\n"


def random_game(rng, geometry, empty):
    """It passes over wins, so that it lasts."""
    position, moves = Position(geometry=geometry), ""
    while position.ply < geometry.cells - empty:
        quiet = [move for move in position.moves() if not position.wins_with(move, position.side)]
        if not quiet:
            return random_game(rng, geometry, empty)
        move = rng.choice(quiet)
        position, moves = position.play(move), moves + letter_of(move)
    return position, moves


def finish(folder, *flags, shards=1):
    """As a scheduler would. `flags` begin with the plan's --jobs. Returns the last report."""
    while result(report := prove("plan", folder, *flags)) == "open":
        for shard in range(1, shards + 1):
            prove("work", folder, "--shard", f"{shard}/{shards}", *flags[2:])
    return report

"""The program that trains the networks, on a course that takes a moment."""

import subprocess

from support.engine_client import TIMEOUT
from support.paths import BUILD, ROOT


def fit(*arguments):
    command = [BUILD / "fitter", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, timeout=TIMEOUT)


def test_a_seed_repeats_networks_that_can_replace_the_present_ones():
    networks, present = fit(2, 1, 50, 1).stdout, (ROOT / "engine/eval/networks.bin").read_bytes()
    assert networks == fit(2, 1, 50, 1).stdout != fit(2, 1, 50, 2).stdout
    assert len(networks) == len(present) < 2 * 10**6
    assert networks.split(b"\n")[0] == present.split(b"\n")[0] == b"Fourfold networks 2"


def test_a_course_at_no_rate_keeps_the_weights_that_it_goes_on_from():
    present = (ROOT / "engine/eval/networks.bin").read_bytes()
    assert fit(1, 1, 50, 1, 1).stdout == present != fit(1, 1, 50, 1, 5000).stdout


def test_a_bad_course_is_refused_with_its_cause():
    result = fit(2, 0, 50, 1)
    assert (result.returncode, result.stdout) == (2, b"") and b"GAMES" in result.stderr

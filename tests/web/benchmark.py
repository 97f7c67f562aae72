"""The page beside the native portable kernel: its speed, its start and its longest pause."""

import random
import re
import statistics
import subprocess

from browsing import PAGE, Visit, expect, launch

from support.paths import ENGINE
from support.reference import random_game

RUNS = 5
FIRST_MOVE = """new MutationObserver(() => {
    if (document.querySelector("#columns button")) window.ready ??= performance.now();
}).observe(document, {childList: true, subtree: true});"""
PAUSES = """window.pause = 0; let last = performance.now();
setInterval(() => { pause = Math.max(pause, -last + (last = performance.now())) }, 5);"""


def speed(text):
    """From the last line of `bench`, or the last info line."""
    return int((re.findall(r"nps (\d+)", text) or re.findall(r"(\d+) nps", text))[-1])


def compare(name, in_page, natively):
    pairs = [(speed(in_page()), speed(natively())) for _ in range(RUNS)]
    ratio = statistics.median(page / native for page, native in pairs)
    millions = statistics.median(page for page, _ in pairs) / 1e6
    print(f"{name}: {millions:.1f} M nodes a second, {ratio:.2f} of the native portable kernel")


def compare_search(page, width, height, moves):
    options = {"Width": width, "Height": height, "OwnBook": "false"}
    commands = [f"setoption name {name} value {value}" for name, value in options.items()]
    commands += ["ucinewgame", "isready", f"position startpos moves {moves}", "go nodes 1000000"]
    script = "\n".join(["setoption name Kernel value portable", *commands, ""])
    compare(
        f"go on {width}x{height}",
        lambda: page.ask(*commands, until="bestmove"),
        lambda: subprocess.check_output([ENGINE], input=script, text=True),
    )


def time_start(browser):
    page = Visit(browser, script=FIRST_MOVE)
    milliseconds = page.page.evaluate("ready")
    page.page.context.close()
    return milliseconds


def longest_pause(browser):
    page = Visit(browser, f"#moves={random_game(random.Random(1), 20)}&mode=two-players")
    page.page.evaluate(f"() => {{ {PAUSES} }}")
    page.press("Review")
    expect(page.notes).to_contain_text("Best")
    page.go("#moves=5546&size=9x7&mode=analyse")
    page.page.wait_for_timeout(2000)
    return page.page.evaluate("pause")


with launch() as browser:
    print(f"file: {PAGE.stat().st_size / 1e6:.2f} MB")
    start = statistics.median(time_start(browser) for _ in range(RUNS))
    print(f"first move possible after {start:.0f} ms")
    page = Visit(browser)
    compare(
        "bench",
        lambda: page.ask("bench", until=r"\d+ nps"),
        lambda: subprocess.check_output([ENGINE, "bench", "--kernel", "portable"], text=True),
    )
    compare_search(page, 7, 6, "44")
    compare_search(page, 9, 7, "5546")
    print(f"longest pause of the page while it analyses: {longest_pause(browser):.0f} ms")

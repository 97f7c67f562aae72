"""The engine in its worker: the same search as the native one, and one that can be stopped."""

import re
import subprocess

import pytest
from browsing import expect

from support.paths import BUILD, ENGINE

# The worker's script is a Blob, so this reaches it too.
NO_SUSPENDING = """
const forget = "delete WebAssembly.Suspending; delete WebAssembly.promising;";
eval(forget);
Blob = class extends Blob { constructor(parts, options) {
    super(options?.type === "text/javascript" ? [forget, ...parts] : parts, options) } };
"""


def native(*arguments, commands=()):
    script = "".join(f"{command}\n" for command in commands)
    return subprocess.check_output([ENGINE, *arguments], input=script, text=True)


def on_board(width, height, connect=4):
    options = {"Width": width, "Height": height, "Connect": connect}
    return [f"setoption name {name} value {value}" for name, value in options.items()]


def last_info(text):
    return re.sub(r" time \d+ nps \d+", "", re.findall(r"^info depth .*", text, re.M)[-1])


def test_bench_counts_the_native_nodes_on_the_simd_kernel(visit):
    text = visit().ask("bench", until=r"\d+ nps")
    assert "kernel simd128" in text
    count = re.compile(r"(\d+) nodes \d+ nps")
    assert count.search(text)[1] == count.search(native("bench"))[1]


def test_every_kind_of_board_is_searched_as_natively(visit):
    page = visit()
    for board in (7, 6, 4), (5, 4, 4), (8, 7, 4), (8, 8, 4), (9, 7, 4), (9, 6, 5), (12, 8, 4):
        commands = [*on_board(*board), "position startpos moves c d c b", "go nodes 200000"]
        answer = page.ask("ucinewgame", *commands, until="bestmove")
        book = [f"setoption name BookFile value {BUILD}/web/7x6.book"] * (board == (7, 6, 4))
        assert last_info(answer) == last_info(native(commands=book + commands)), board


def test_the_book_is_inside(visit):
    answer = visit().ask("go nodes 1000", until="bestmove")
    assert "score mate 21" in answer


def test_a_stop_is_heard_in_mid_search_and_keeps_the_table(visit):
    page = visit()
    solve = "position startpos moves 2577713147", "go"
    first = page.ask("setoption name OwnBook value false", *solve, until="bestmove")
    page.ask("position startpos", "go", until="info depth")
    assert "mate" not in page.ask("stop", until="bestmove")
    again = page.ask(*solve, until="bestmove")
    nodes = [int(re.search(r"nodes (\d+)", last_info(text))[1]) for text in (first, again)]
    assert nodes[1] < nodes[0] * 0.8
    assert len(page.workers) == 1


def test_without_suspending_a_stop_replaces_the_worker(visit):
    page = visit(script=NO_SUSPENDING)
    page.ask(*on_board(9, 9), "position startpos", "go", until="info depth")
    page.ask("stop", "isready", until="readyok")
    assert len(page.workers) == 2


@pytest.mark.parametrize("script", ["", NO_SUSPENDING], ids=["suspending", "restarting"])
def test_a_new_position_interrupts_an_endless_analysis(visit, script):
    page = visit("#size=9x9&mode=analyse", script=script)
    page.page.get_by_role("button", name="Stop thinking").wait_for()
    page.go("#moves=172737&mode=analyse")
    expect(page.column(4)).to_have_accessible_name("Column D, wins in 1")


def test_what_the_browser_lacks_is_refused_by_name(visit):
    page = visit()
    page.ask("setoption name Threads value 2", until="error: cannot start 2 threads")
    page.ask("setoption name Hash value 8192", until="error: .*8192")
    page.ask("setoption name BookFile value a.book", until="error: .*a.book")
    page.ask("go nodes 1000", until="bestmove 4")

"""The file itself, and the ways in which people reach it."""

import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from browsing import PAGE, PHONE, expect

from support.paths import ROOT


def test_the_file_is_under_8_mb():
    assert PAGE.stat().st_size < 8_000_000


@pytest.mark.parametrize(
    ("compiler", "missing"),
    [
        ("no-such-clang", "clang"),
        ("clang --target=wasm32-wasi --sysroot=/nowhere", "wasi-libc"),
        ("clang --target=wasm32-wasi -resource-dir=/nowhere", "libclang-rt-dev-wasm32"),
    ],
)
def test_make_names_the_missing_package(compiler, missing):
    command = ["make", "-C", ROOT, "web", f"WASM_CC={compiler}"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode != 0
    assert f"needs these Debian packages: {missing}\n" in result.stderr


def test_it_works_from_a_static_server(visit):
    handler = partial(SimpleHTTPRequestHandler, directory=PAGE.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = visit("?pos=44", url=f"http://127.0.0.1:{server.server_port}/{PAGE.name}")
        server.shutdown()
    page.play("4")
    page.expect_moves(r"444\d")


def test_it_fits_a_phone_and_works_by_touch_offline(visit):
    page = visit(**PHONE, offline=True)
    page.column(4).tap()
    page.expect_moves(r"4\d")
    for address, awaited in {
        "#moves=445332657&mode=analyse": "last move",
        "#size=16x7&mode=analyse": "Best so far",
        "#size=3x16&connect=3&moves=12121": "computer wins",
        "#mode=puzzles": "exactly one",
    }.items():
        page.go(address)
        expect(page.notes).to_contain_text(awaited)
        assert page.page.evaluate("document.documentElement.scrollWidth") == 360
        board = page.page.locator("#board").bounding_box()
        assert board["y"] + board["height"] <= 640


def test_it_works_by_keyboard_alone(visit):
    page = visit("#mode=two-players")
    page.keys(*["Tab"] * 11)
    expect(page.column(1)).to_be_focused()
    page.keys("Enter", "ArrowLeft", "Space", "c", "2", "Control+3")
    assert page.key("moves") == "1732"
    expect(page.column(7)).to_be_focused()
    page.keys("?", "4")
    expect(page.page.get_by_role("dialog")).to_contain_text("Drop a disc")
    page.keys("Escape", "u")
    assert page.key("moves") == "173"


def test_a_screen_reader_hears_the_board_and_every_control(visit):
    page = visit("#moves=445332657&mode=analyse")
    expect(page.notes).to_contain_text("last move")
    expect(page.status).to_have_text("Red won. Red played g1. Line: d1 to g1.")
    expect(page.column(4)).to_have_accessible_description("From the bottom: Red, Yellow")
    session = page.page.context.new_cdp_session(page.page)
    nodes = session.send("Accessibility.getFullAXTree")["nodes"]
    roles = {"button", "combobox", "slider"}
    names = [node["name"]["value"] for node in nodes if node.get("role", {}).get("value") in roles]
    assert len(names) > 30
    assert all(names)


@pytest.mark.parametrize(("motion", "falls"), [("no-preference", "fall"), ("reduce", "none")])
def test_discs_fall_unless_motion_is_reduced(visit, motion, falls):
    page = visit("#mode=two-players", reduced_motion=motion)
    page.play("4")
    expect(page.page.locator("#discs use")).to_have_css("animation-name", falls)


def test_the_theme_follows_the_system_until_it_is_changed(visit):
    light, dark = "rgb(242, 244, 249)", "rgb(15, 19, 28)"
    page = visit(color_scheme="dark")
    body = page.page.locator("body")
    expect(body).to_have_css("background-color", dark)
    page.press("Light or dark")
    page.page.reload()
    expect(body).to_have_css("background-color", light)

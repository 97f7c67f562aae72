"""The page in Chromium, found by the names that a screen reader would hear."""

import re
import shutil
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect, sync_playwright

from support.paths import BUILD

PAGE = BUILD / "fourfold.html"
PATIENCE = 60_000  # milliseconds, so that load fails no test
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}

expect.set_options(timeout=PATIENCE)


@contextmanager
def launch():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


class Visit:
    def __init__(self, browser, address="", url=None, script="", **options):
        self.url = url or PAGE.as_uri()
        self.page = page = browser.new_context(**options).new_page()
        self.status = page.get_by_role("status")
        self.alert = page.get_by_role("alert")
        self.notes = page.locator("#notes")
        self.faults, self.workers = [], []
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: self.faults.append(error))
        page.on("console", lambda message: self.faults.append(message.text))
        page.on("worker", lambda worker: self.workers.append(worker))
        page.on("request", self.note_request)
        page.add_init_script(script)
        page.goto(self.url + address)
        self.column(1).wait_for()

    def note_request(self, request):
        if not request.url.startswith((self.url, "blob:")):
            self.faults.append(request.url)

    def column(self, number):
        return self.page.get_by_role("button", name=f"Column {chr(ord('A') + number - 1)}")

    def play(self, moves):
        for move in moves:
            self.column(int(move)).click()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def choose(self, name, value):
        self.page.get_by_role("combobox", name=name).select_option(str(value))

    def go(self, address):
        self.page.evaluate("address => { location.hash = address }", address)

    def key(self, name):
        """Its value in the address."""
        return dict(parse_qsl(urlsplit(self.page.evaluate("location.href")).fragment)).get(name, "")

    def saved(self):
        with self.page.expect_download() as download:
            self.press("Save as PGN")
        return download.value.path().read_text()

    def expect_moves(self, pattern):
        expect(self.page).to_have_url(re.compile(f"[#&]moves={pattern}(&|$)"))

    def stacks(self):
        """The discs that are drawn, as in support.reference."""
        discs = self.page.locator("#discs use").evaluate_all(
            "all => all.map(disc => ['x', 'y', 'href'].map(name => disc.getAttribute(name)))"
        )
        stacks = [""] * self.page.locator("#columns button").count()
        for x, _, face in sorted(discs, key=lambda disc: -int(disc[1])):
            stacks[int(x) // 100] += "ry"[int(face[-1])]
        return tuple(stacks)

    def marked(self, selector):
        """The cells in which such circles lie, on a board of six rows."""
        centres = self.page.locator(selector).evaluate_all(
            "all => all.map(mark => [mark.cx.baseVal.value, mark.cy.baseVal.value])"
        )
        return [f"{chr(ord('a') + x // 100)}{6 - y // 100}" for x, y in centres]

    def send(self, *commands):
        """Types into the engine console."""
        field = self.page.get_by_role("textbox", name="Command")
        if not field.is_visible():
            self.press("Help")
            self.page.get_by_text("Engine console").click()
        for command in commands:
            field.fill(command)
            field.press("Enter")

    def ask(self, *commands, until):
        """The console's text, once the pattern has appeared."""
        log = self.page.locator("#console-log")
        log.evaluate("log => log.replaceChildren()")
        self.send(*commands)
        expect(log).to_contain_text(re.compile(until))
        return log.text_content()

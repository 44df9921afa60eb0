"""Headless Chromium from PATH, and axe-core's verdict on a page."""

import math
import shutil
import sys
from contextlib import contextmanager

from support.hosting import CODE, PATIENCE
from support.needs import need_programs

FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # A test's page is too short-lived to repay optimising. Benchmarks keep the usual compiler.
    *(["--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"] * ("pytest" in sys.modules)),
)


@contextmanager
def chromium():
    """A Playwright browser. While it is open, this thread cannot call `asyncio.run`."""
    need_programs("chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def violations(page):
    """One line for each element that breaks a rule of axe-core, best practices included."""
    from axe_playwright_python.sync_playwright import Axe

    return [
        f"{violation['id']}: {node['html']}"
        for violation in Axe().run(page).response["violations"]
        for node in violation["nodes"]
    ]


NO_LINE_WAITS = "() => !JSON.parse(sessionStorage['dotwords-seat-1']).lines.length"
# Headless Chromium has no voice, so what it is given to say is recorded.
RECORD_SPEECH = """{
  speechSynthesis.speak = (it) => {
    if (it.text) said.push(it.text);
    queueMicrotask(() => it.dispatchEvent(new Event("start")));
  };
  window.said = [];
}"""

PHONE = {"has_touch": True, "viewport": {"width": 390, "height": 844}}
ZOOMED = {"viewport": {"width": 320, "height": 256}}  # 1280 by 1024 at 400%.


class Visitor:
    """Someone at the page. Unless a test taps, they use only the keyboard."""

    def __init__(self, browser, address, **context):
        self.page = page = browser.new_context(**context).new_page()
        page.set_default_timeout(PATIENCE * 1000)
        self.faults, self.fetched = [], []
        self._tapped = (math.inf, math.inf)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda m: "Policy" in m.text and self.faults.append(m.text))
        page.on("request", lambda request: self.fetched.append(request.url))
        page.goto(address)

    def joins(self, name, code=CODE, mode=0):
        self.page.wait_for_selector("#name:focus")
        self.page.keyboard.type(name)
        self.presses("Tab")
        self.page.keyboard.type(code)
        self.presses("Tab", *["ArrowDown"] * mode, "Enter")
        if code == CODE:
            self.page.wait_for_selector("#line:focus")
        return self

    def presses(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def types(self, line):
        self.page.keyboard.type(line)
        self.presses("Enter")
        return self.answer()

    def answer(self):
        self.page.wait_for_function(NO_LINE_WAITS)
        return self.page.text_content("#answer").strip()

    def sees(self, text, where="#talk"):
        self.page.locator(where).get_by_text(text).first.wait_for(state="attached")

    def has_heard(self, text):
        """Whether the recorded speech ends with this, in however many pieces."""
        return " ".join(" ".join(self.page.evaluate("said")).split()).endswith(
            " ".join(text.split())
        )

    def board(self):
        """The tiles by row, less any empty squares that are drawn round a crossword."""
        rows = self.page.eval_on_selector_all(
            "#board tr:not(:first-child)",
            "rows => rows.map(r => [...r.querySelectorAll('td')].map(d => d.dataset.tile))",
        )
        is_widened = self.page.locator("#board [data-square='0 0']").count()
        return [row[1:-1] for row in rows[1:-1]] if is_widened else rows

    def arrives(self):
        self.page.wait_for_selector("#line:focus")
        return self

    def taps(self, *names):
        """Each is a button's name, or else a selector. Gives the answer after the last."""
        for name in names:
            by_name = self.page.get_by_role("button", name=name, exact=True)
            target = (self.page.locator(name) if name[0] == "#" else by_name).first
            target.scroll_into_view_if_needed()
            box = target.bounding_box()
            point = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            if math.dist(point, self._tapped) < 45:
                self.page.wait_for_timeout(510)  # Any sooner, and it would be a double tap.
            target.tap()
            self._tapped = point
            self.answer()
        return self.answer()

    def goes(self, *lines):
        """Types each line, and gives the last answer."""
        return [self.types(line) for line in lines][-1]

    def uploads(self, path):
        before = self.page.locator("#history li").count()
        self.page.set_input_files("#file", path)
        self.page.locator("#history li").nth(before).wait_for(state="attached")
        self.page.focus("#line")
        return self

    def downloads(self, line, folder, *more):
        """Types the lines, and gives the file that the last one downloads."""
        with self.page.expect_download() as download:
            self.goes(line, *more)
        download.value.save_as(folder / download.value.suggested_filename)
        return folder / download.value.suggested_filename

    def buttons(self, where="#talk"):
        return [it.strip() for it in self.page.locator(f"{where} button:visible").all_inner_texts()]

    def is_in_view(self, selector):
        box = self.page.locator(selector).bounding_box()
        return -1 <= box["y"] < self.page.viewport_size["height"] - 20

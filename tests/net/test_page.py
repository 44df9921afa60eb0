"""The web page in Chromium, at a table with real terminal processes."""

import pytest

from support.browser import chromium, violations
from support.hosting import CODE, PATIENCE, RACK, programs

LOCK = ("lock", "--rack", RACK)
NO_LINE_WAITS = "() => !JSON.parse(sessionStorage['dotwords-seat-1']).lines.length"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def start():
    with programs() as start:
        yield start


class Visitor:
    """Someone at the page. Unless a test taps, they use only the keyboard."""

    def __init__(self, browser, port, **context):
        self.page = page = browser.new_context(**context).new_page()
        page.set_default_timeout(PATIENCE * 1000)
        self.faults, self.fetched = [], []
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda m: "Policy" in m.text and self.faults.append(m.text))
        page.on("request", lambda request: self.fetched.append(request.url))
        page.goto(f"http://127.0.0.1:{port}/")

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

    def board(self):
        return self.page.eval_on_selector_all(
            "#board tr:not(:first-child)",
            "rows => rows.map(r => [...r.querySelectorAll('td')].map(d => d.dataset.tile))",
        )


@pytest.fixture
def visit(browser):
    visitors = []

    def visit(port, **context):
        visitors.append(Visitor(browser, port, **context))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
        assert not visitor.faults
        assert all(url.startswith("http://127.0.0.1:") for url in visitor.fetched)


def open_table(start, *flags):
    host = start("host", *flags, "--port", 0, "--code", CODE)
    return host, host.port()


def test_lock_letters_between_a_terminal_and_a_browser(start, visit):
    host, port = open_table(start, *LOCK, "--chat")
    ann = start("join", port, "--code", CODE, "--name", "<b>Ann</b>")
    ann.types("go", "Ready")
    ben = visit(port).joins("Ben", "blue fox hat")
    ben.sees("That code is wrong", "#door")
    assert violations(ben.page) == []
    ben.presses("ControlOrMeta+a")
    ben.page.keyboard.type(CODE + "\n")
    ben.page.wait_for_selector("#line:focus")

    assert "Begin. 20 tiles." in ben.types("go")
    assert ben.page.get_by_role("button", name="S T sign", exact=True).count() == 1
    for word in ("string", "rain", "then", "path"):
        assert word in ben.types(word)
    ben.sees("path down, ending on then", "#polite")
    assert ben.board() == [
        ["", "st", "r", "ing"],
        ["p", "", "a", ""],
        ["a", "", "i", ""],
        ["th", "e", "n", ""],
    ]
    ben.page.keyboard.type("to")
    ann.types("say <img src=x onerror=alert(1)>", "Sent")
    ben.sees("<b>Ann</b> says: <img src=x onerror=alert(1)>", "#news")
    assert ben.page.locator("main img, #players b").count() == 0
    assert "top across" in ben.types("p")
    assert "Ann" in ben.page.text_content("#history")
    assert violations(ben.page) == []

    ann.types("string", "string across")
    ann.types("done\n1", "Waiting")
    assert "You win with 21 points" in ben.types("done") + ben.types("1")
    ann.says("Ben wins with 21 points")
    assert ann.ends() == 0
    ben.types("quit")
    ben.page.wait_for_selector("#name:focus")
    assert host.ends() == 0


def test_a_logic_match_between_a_terminal_and_a_browser(start, visit):
    host, port = open_table(start, "logic", "--seed", 0)
    ann = start("join", port, "--code", CODE, "--name", "Ann")
    ann.types("go", "Ready")
    ben = visit(port).joins("Ben", mode=1)
    assert "Your letter" in ben.types("go")
    ben.types("q 2 2")
    ann.says("Ben: Q, row 2 column 2")
    ann.types("t 2 3", "T, row 2 column 3")
    ben.sees("Ann: T, row 2 column 3. Your letter.", "#answer")
    ann.types("auto", "computer")
    ben.types("auto")
    ann.says("starter|Waiting for Ben")
    ben.sees("starter")
    assert "Q, T" in ben.types("board")
    ben.types("give q 1 1")
    ann.types("give q 1 1", "hidden")
    ben.sees("hidden")
    assert "Q, T" not in ben.page.content()
    assert ben.board() == [["q", "", "", ""], *[[""] * 4] * 3]
    assert ben.page.locator("#notes li").count() == 16

    ben.types("t 4 4")
    assert violations(ben.page) == []
    assert "Finish with 2 of 16 filled?" in ben.types("done")
    ben.types("yes")
    ann.types("done", "Ben wins")
    ben.sees("You win")
    host.says("Game over. Ben wins. Ann: 1 point.")


def test_a_braille_reader_gets_exact_cells_and_news_waits(start, visit):
    _, port = open_table(start, *LOCK)
    ann = start("join", port, "--code", CODE, "--name", "Ann")
    ann.types("go", "Ready")
    ben = visit(port).joins("Ben", mode=2)
    ben.types("go")
    ben.page.click("text=Settings")
    ben.page.fill("#cells", "12")
    ben.page.fill("#known", "st")
    ben.page.focus("#line")
    ben.answer()
    answer = ben.types("⠌⠗⠬")
    assert answer.startswith("⠌⠗⠊⠝⠛") and max(map(len, answer.split("\n"))) <= 12
    assert ben.page.text_content("#rows") == "⠌⠀⠗⠀⠬"
    assert ben.page.get_by_role("button", name="⠡", exact=True).count() == 1
    ann.types("trash g", "Trash")
    ben.sees("News 1", "#offers")
    assert ben.answer() == answer
    assert violations(ben.page) == []
    ben.page.reload()
    assert ben.page.wait_for_selector("#line:focus") and ben.page.input_value("#known") == "st"


def test_a_braille_reader_says_at_the_door_what_they_know(start, visit):
    _, port = open_table(start, "lock", "--players", 1, "--seed", 3)
    mia = visit(port)
    mia.page.check("[value=braille][type=radio]")
    mia.page.fill("#door-cells", "12")
    mia.page.fill("#door-known", "None")
    assert violations(mia.page) == []
    mia.page.focus("#name")
    answer = mia.joins("Mia").types("go")
    assert max(map(len, answer.split("\n"))) <= 12
    tiles = mia.page.eval_on_selector_all("#rack button", "all => all.map(b => b.dataset.tile)")
    assert len(tiles) == len("".join(tiles)) == 20


def test_touch_zoom_and_colours(start, visit):
    _, port = open_table(start, *LOCK, "--players", 1)
    ben = visit(port, has_touch=True, viewport={"width": 320, "height": 256}).joins("Ben")
    page = ben.page
    for taps in (
        ["button[value=go]"],
        [*(f"#rack [data-tile={tile}]" for tile in ("st", "r", "g")), "#unpick"],
        ["#rack [data-tile=ing]", "#move button"],
        ["#board [data-tile=r]", *(f"#rack [data-tile={t}]" for t in "ain"), "#move button"],
        ["#rack [data-tile=g]", "button[value^=trash]"],
    ):
        for selector in taps:
            page.locator(selector).first.tap()
        answer = ben.answer()
    assert "Trash" in answer
    assert 0 <= round(page.locator("#answer").bounding_box()["y"]) < 200  # It is in view.
    assert [row[1] for row in ben.board()] == list("rain")
    assert any(url.endswith("sounds/placed.wav") for url in ben.fetched)

    page.focus("#line")
    ben.types("explore")
    ben.presses("ArrowRight", "ArrowDown")
    ben.answer()
    assert page.get_attribute("[aria-current]", "data-square") == "2 2"
    page.click("text=History")
    page.click("text=Settings")
    for media in ({"color_scheme": "dark"}, {"color_scheme": "light", "forced_colors": "active"}):
        page.emulate_media(**media)
        assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_page_survives_a_killed_host_and_a_reload(start, visit):
    host, port = open_table(start, *LOCK, "--players", 1)
    ben = visit(port).joins("Ben")
    ben.types("go")
    ben.types("string")
    host.kill()
    ben.sees("Connection lost")
    ben.page.keyboard.type("rain\n")
    assert open_table(start, *LOCK, "--players", 1)[1] == port
    assert "rain down from string" in ben.answer()
    ben.page.reload()
    ben.sees("Welcome back")
    assert [row[1] for row in ben.board()] == list("rain")

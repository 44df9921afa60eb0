"""What browsers and static hosts do to the page. Chromium stands in for the others."""

import json
import re
import shutil

import pytest

from rigs.base import wait_until
from support.hosting import CODE, RACK
from support.web.browser import PHONE
from support.web.site import Redirecting, serving

GAME = "#do=lock&untimed&rack=c+a+t+s&mode=speech"
CELLS = re.compile(r"[\u2800-\u28ff\s]+")
STORED = """async () => {
  const request = indexedDB.open("dotwords");
  await new Promise((resolve) => (request.onsuccess = resolve));
  const files = request.result.transaction("files").objectStore("files");
  const [paths, contents] = [files.getAllKeys(), files.getAll()];
  await new Promise((resolve) => (contents.onsuccess = resolve));
  request.result.close();
  const texts = contents.result.map((it) => new TextDecoder().decode(it));
  return Object.fromEntries(paths.result.map((path, at) => [path, texts[at]]));
}"""
# Stands in for Safari, which closes a connection in the background, and for a full disk.
FICKLE_DATABASE = """{
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    if (window.fault) throw new DOMException("", fault);
    if (given[1] === "readwrite") window.connection = this;
    return transaction.apply(this, given);
  };
}"""
# Stands in for iOS, which drops all speech until it is asked for some inside a key press or a tap.
IOS_VOICE = """{
  window.said = [];
  let isAllowed = false;
  speechSynthesis.speak = (it) => {
    isAllowed ||= /^(keydown|touchend|click)$/.test(window.event?.type);
    if (isAllowed && it.text) said.push(it.text);
  };
}"""
# Stands in for Firefox before 119.
NO_ARIA_PROPERTIES = """for (const name of Object.keys(Element.prototype)) {
  if (/^(aria|role)/.test(name)) delete Element.prototype[name];
}"""
# Stands in for a Home Screen.
STANDALONE = "window.matchMedia = (query) => ({ matches: query.includes('standalone') });"


@pytest.fixture(scope="module")
def address(site):
    with serving(site) as address:
        yield address


@pytest.fixture
def open_with(open_page):
    def open_with(script, address):
        ann = open_page("about:blank")
        ann.page.add_init_script(script)
        ann.page.goto(address)
        return ann.arrives()

    return open_with


@pytest.fixture
def at_table(start, visit):
    def at_table(link, script="", **context):
        flags = ("--untimed", "--rack", RACK, "--players", 1, "--port", 0, "--code", CODE)
        ann = visit(start("host", "lock", *flags).port(), **context)
        door = ann.page.url.partition("#")[0]
        ann.page.add_init_script(script)
        ann.page.goto("about:blank")
        ann.page.goto(f"{door}#name=Ann&code={CODE}&{link}")
        return ann.arrives()

    return at_table


def loads(page, address):
    from playwright.sync_api import Error

    try:
        page.goto("about:blank")
        page.goto(address)
    except Error:
        return False
    return True


def test_a_host_may_redirect_the_page_and_a_browser_that_it_broke_recovers(
    site, open_page, tmp_path
):
    folder = shutil.copytree(site, tmp_path / "site", ignore=shutil.ignore_patterns("D*"))
    mended = (folder / "offline.js").read_text()
    # The last release's service worker paid no heed to a redirect.
    (folder / "offline.js").write_text(mended.replace(".redirected", ".unheeded"))
    with serving(folder, Redirecting) as address:
        ann = open_page(address + GAME).arrives()
        ann.goes("go", "cat")
        assert not loads(ann.page, address)
        (folder / "offline.js").write_text(mended)
        # Stands in for the browser's own look for a new worker, which comes when it chooses.
        ann.page.close()
        ann.page = ann.page.context.new_page()
        ann.page.goto(f"{address}offline.js")
        look = "navigator.serviceWorker.register('offline.js', {updateViaCache: 'none'})"
        ann.page.evaluate(look)

        def has_recovered():
            ann.page.close()
            ann.page = ann.page.context.new_page()
            return loads(ann.page, address)

        wait_until(has_recovered, "the mended service worker")
    assert loads(ann.page, f"{address}index.html")
    assert "1 word: cat" in ann.arrives().goes("resume")


def test_saving_outlasts_a_closed_or_emptied_database_and_only_a_full_one_is_called_full(
    address, open_with
):
    ann = open_with(FICKLE_DATABASE, address + GAME)
    page = ann.page
    ann.goes("go")
    page.evaluate("connection.close()")
    ann.goes("cat")
    assert "Not saved" not in page.inner_text("#game")
    for fault, is_full in (("UnknownError", False), ("QuotaExceededError", True)):
        page.evaluate(f"window.fault = '{fault}'")
        ann.goes("take cat", "cat")
        told = page.inner_text("#rest")
        assert "Not saved" in told and ("is full" in told) == is_full
    page.evaluate("window.fault = ''")
    ann.goes("rack")
    assert "Not saved" not in page.inner_text("#game")
    before = page.evaluate(STORED)
    clearing = {"origin": address.rstrip("/"), "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", clearing)
    ann.goes("cats")
    assert page.evaluate(STORED).keys() >= before.keys()
    page.reload()
    assert "1 word: cats" in ann.arrives().answer()


def test_on_ios_the_first_tap_brings_the_greeting_and_later_answers_are_spoken(at_table):
    ann = at_table("mode=voice", IOS_VOICE, **PHONE)
    greeting = ann.answer()
    assert ann.page.evaluate("said") == []
    ann.taps("#title")
    assert ann.has_heard(greeting)
    assert ann.has_heard(ann.taps("#offers [value=go]"))


def test_on_ios_a_voice_chosen_later_speaks_and_no_utterance_is_long(at_table):
    ann = at_table("mode=speech&echo=off&rate=120", IOS_VOICE)
    assert ann.has_heard(ann.goes("set mode voice"))
    for line in ("rules", "go"):
        answer = ann.goes(line)
        assert len(answer.split()) > 14 and ann.has_heard(answer)
    assert max(len(it.split()) for it in ann.page.evaluate("said")) <= 14  # Seven seconds.


def test_every_page_leaves_nvda_six_cells_even_in_an_older_firefox(at_table):
    """NVDA cannot run here, so this counts the cells that it is documented to need."""
    ann = at_table("mode=braille&cells=20&known=none", NO_ARIA_PROPERTIES)
    pages = ann.goes("go", "rules").split("\n")
    assert len(pages) > 3
    for cells in pages:
        name = ann.page.get_attribute("#line", "aria-label")
        assert name.rstrip("⣿") == cells and len(name) <= 20 - 6
        ann.presses("Enter")
    ann.answer()  # The last Enter was a line, and its answer clears the dots.
    dot = ann.page.locator("#pad button").first
    dot.dispatch_event("click")
    assert dot.get_attribute("aria-pressed") == "true"


def test_back_stays_in_the_game_once_and_then_leaves(at_table):
    ann = at_table("mode=screen")
    for line in ("go", "string"):
        ann.goes(line)
        ann.page.go_back()
        ann.sees("Go back again", "#news")
    assert ann.board()
    ann.page.go_back()
    assert ann.page.url == "about:blank"


def test_a_reload_keeps_her_changes_and_the_rest_of_the_link_and_opens_no_blank_game(
    address, open_page
):
    ann = open_page(f"{address}#mode=screen").arrives()
    link = f"{address}{GAME}&print=200&volume=10"
    loads(ann.page, link)
    ann.arrives().goes("go", "cat", "set print 100")
    ann.page.evaluate("history.replaceState(null, '')")  # As Enter in the address bar does.
    ann.page.reload()
    assert "1 word: cat" in ann.arrives().answer()
    kept = [ann.page.input_value(f"#set-{name}") for name in ("mode", "print", "volume")]
    assert kept == ["speech", "100", "10"]
    loads(ann.page, link)  # Followed afresh, it is obeyed in full.
    assert ann.arrives().page.input_value("#set-print") == "200"


def test_a_home_screen_copy_keeps_its_link_and_her_work_and_says_how_to_bring_the_rest(
    address, open_with
):
    ann = open_with(STANDALONE, address + GAME)
    ann.goes("go", "cat", "set mode screen")
    read = ann.page.context.new_cdp_session(ann.page).send("Page.getAppManifest")
    assert read["manifest"]["startUrl"] == address + GAME
    assert re.search("Backup.*starts empty.*Restore", ann.page.text_content("#may-delete"))
    loads(ann.page, address + GAME)
    assert ann.arrives().page.input_value("#set-mode") == "screen"
    assert "1 word: cat" in ann.answer()


def test_in_braille_mode_the_notices_are_in_cells(address, open_with):
    ann = open_with("delete Navigator.prototype.locks", f"{address}{GAME}&mode=braille")
    every = "#notices p, #loading + div p:not(#too-old), #rest > p"
    in_print = "all => all.filter((it) => !it.querySelector('.unseen')).map((it) => it.id)"
    assert ann.page.eval_on_selector_all(every, in_print) == []
    second = ann.page.context.new_page()
    second.goto(address)
    second.wait_for_selector("#line:focus")
    ann.page.keyboard.type("go\n")
    ann.sees("opened in another tab", "#loading")
    assert CELLS.fullmatch(ann.page.text_content("#loading :focus > :not([aria-hidden])"))


def test_a_braille_reader_is_told_in_cells_that_the_host_does_not_answer(at_table):
    ann = at_table("mode=braille")
    ann.page.route_web_socket("**/table", lambda socket: socket.close())
    ann.page.reload()
    assert CELLS.fullmatch(ann.page.wait_for_selector("#door-message:not(:empty)").text_content())


def test_a_reload_in_a_daily_puzzle_gives_no_time_back(address, open_page):
    ann = open_page(f"{address}#do=daily+puzzle&mode=speech").arrives()

    def read_last(suffix, key):
        texts = (text for path, text in ann.page.evaluate(STORED).items() if path.endswith(suffix))
        return max((json.loads(it.splitlines()[-1]).get(key, 0) for it in texts), default=0)

    wait_until(lambda: read_last(".time", "seconds") >= 4, "the clock to be stored")
    spent = read_last(".time", "seconds")
    assert read_last(".jsonl", "t") < spent  # No move has recorded it.
    ann.page.reload()
    ann.arrives().goes("done", "yes")
    assert read_last(".jsonl", "t") >= spent

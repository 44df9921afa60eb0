"""Real Orca and BRLTTY, with flash messages off, reading the page in Chromium.

Each student plays each game and a drill. A twin with the same settings types the same lines over a
bare socket, which shows what the answers were.
"""

import asyncio
from contextlib import contextmanager
from urllib.parse import urlencode

from dotwords.announce.output import Output
from dotwords.net.client import RemoteLink
from dotwords.records import decode, encode
from dotwords.web import protocol

from rigs import loads
from rigs.base import wait_until
from rigs.games import heard
from rigs.orca import OrcaBrowser
from support.hosting import programs
from support.teaching import as_json, said
from support.web.site import serving, static_site

MORE = "⣿"
LINK = {"do": "puzzle", "seed": "3"}
LINES = (
    *("left", "done", "yes", "quit"),
    *("learn", "tutorial", "lock", "go", "cat", "zip", "done", "quit"),
    *("learn", "drill", "other", "ch", "1", "read", "ch"),
)


async def answers(port, code):
    hello = protocol.Hello(protocol.VERSION, code, link=LINK, phrases=("As a page",))
    async with RemoteLink("127.0.0.1", port, hello) as twin:
        await twin.enter()
        return [await twin.open(lambda _: None), *[await twin.send(line) for line in LINES]]


@contextmanager
def at_the_page(mode):
    """Gives Orca, once the code has been typed at the door, and each line with its answer."""
    for name in ("Mia", "Mio"):
        said("student", "add", name, "--mode", mode, "--cells", 20, "--knows", "ch sh the")
    mia, twin = (as_json("student", "show", name)[0]["code"] for name in ("Mia", "Mio"))
    with programs() as start:
        port = start("host", "class", "--port", 0).port()
        outputs = asyncio.run(answers(port, twin))
        greeting = encode(outputs[0]).decode().replace("Mio", "Mia").replace("⠍⠊⠕", "⠍⠊⠁")
        outputs[0] = decode(greeting, Output)
        with OrcaBrowser(f"http://127.0.0.1:{port}/#{urlencode(LINK)}") as orca:
            orca.wait_for("The code")
            orca.wait_quiet()
            yield orca, zip((mia, *LINES), outputs, strict=True)


def test_each_page_of_each_answer_is_on_20_cells_without_panning():
    with at_the_page("braille") as (orca, exchanges):
        for line, output in exchanges:
            orca.type(line)
            for number, page in enumerate(output.pages[:2], 1):
                orca.enter()
                cells = page.cells + (MORE if number < len(output.pages) else "")
                orca.display.wait_for(lambda rows, cells=cells: rows[0].startswith(cells))


def test_each_answer_is_spoken_once():
    with at_the_page("speech") as (orca, exchanges):
        for line, output in exchanges:
            orca.type(line)
            before = len(orca.spoken())
            orca.enter()
            wait_until(lambda at=before, it=output: heard(it) in orca.spoken()[at:], orca.spoken)
            assert orca.wait_quiet(0.1)[before:].count(heard(output)) == 1


def test_typing_reaches_a_hosted_game_from_a_link_and_after_a_reload():
    assert list(loads.visit_and_reload(loads.table())) == [None, None]


def test_typing_reaches_a_game_with_no_host_from_a_link_and_after_a_reload(tmp_path_factory):
    place = loads.no_host(static_site(tmp_path_factory))
    assert list(loads.visit_and_reload(place)) == [None, None]


def test_typing_reaches_the_game_from_a_radio_button_and_from_a_button_that_vanishes():
    with programs() as start:
        table = ("lock", "--untimed", "--rack", "c a t s", "--players", 1, "--code", "red")
        port = start("host", *table, "--port", 0).port()
        with OrcaBrowser(f"http://127.0.0.1:{port}/") as orca:
            orca.wait_for("Your name")
            for text in ("Ann", "red"):
                orca.wait_quiet(0.2)
                orca.type(text)
                orca.key("Tab")
            orca.wait_for("radio button")
            orca.enter()
            orca.wait_for("Type go to begin")
            orca.wait_quiet()
            orca.type("go")
            orca.enter()
            orca.wait_for("Begin. 4 tiles")
            orca.type("done")
            orca.enter()
            orca.wait_for("Finish with")
            orca.wait_quiet()
            orca.key("shift+Tab")
            orca.wait_for("no push button")
            orca.enter()
            wait_until(lambda: orca.spoken().count("Your move entry.") == 2, orca.spoken)
            orca.wait_quiet()
            orca.type("cat")
            orca.enter()
            orca.wait_for("cat across")


def test_the_time_mark_reaches_the_display_beside_the_answer_and_the_typing():
    table = ("lock", "--rack", "c a t s", "--players", 1, "--minutes", 0.3, "--code", "red")
    with programs() as start:
        port = start("host", *table, "--port", 0).port()
        with OrcaBrowser(f"http://127.0.0.1:{port}/#mode=braille&cells=20") as orca:
            orca.wait_for("Your name")
            for text, key in (("Ann", "Tab"), ("red", "Return")):
                orca.wait_quiet()
                orca.type(text)
                orca.key(key)
            orca.display.wait_for(lambda rows: "⠛⠕" in rows[0])
            orca.wait_quiet()
            orca.type("go")
            orca.enter()
            orca.display.wait_for(lambda rows: "⠉⠀⠎⠀⠞" in rows[0])
            orca.type("ca")
            orca.display.wait_for(lambda rows: "⣤⠼⠁⠚⠎" in rows[0] and "⠉⠁" in rows[0])


def test_a_form_is_completed_and_a_caseload_row_is_read_with_its_headings(tmp_path_factory):
    with (
        serving(static_site(tmp_path_factory)) as address,
        OrcaBrowser(f"{address}#do=desk&mode=speech") as orca,
    ):

        def press(key, *expected):
            orca.wait_quiet(0.2)
            before = len(orca.spoken())
            orca.key(key)
            wait_until(
                lambda: all(it in " ".join(orca.spoken()[before:]) for it in expected), orca.spoken
            )

        orca.wait_for("0 students")
        orca.wait_quiet()
        press("h", "Answer")
        press("h", "Caseload")
        press("h", "Add a student")
        press("Tab", "Name entry")
        orca.type("Mia")
        press("Tab", "Signs known entry", "If empty, all")
        orca.type("zzz")
        press("Return", "Zzz is not a UEB contraction")
        press("ctrl+a")
        orca.type("nls 4.3")
        press("Return", "Added Mia")
        press("shift+Tab", "Name entry")
        press("shift+Tab", "Make a backup now")
        press("shift+Tab", "Mia")
        press("alt+shift+Right", "No attention needed")
        press("alt+shift+Right", "Learning", "Next: child")
        press("Up", "Student column header")
        headings = ("Attention", "Learning", "Homework", "Goals", "Last worked")
        press("Down", "Mia", *(f"{it} column header" for it in headings), "Not yet")

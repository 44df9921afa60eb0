"""Opens the page by a link under real Orca, and tries whether typing then reaches the game."""

from contextlib import contextmanager

from rigs.orca import OrcaBrowser
from support.hosting import programs
from support.teaching import as_json, said
from support.web.site import serving

BRAILLE = "mode=braille&cells=20&known=none"
LOCK = "do=lock&untimed&rack=c+a+t+s"
# The cells that a load ends with, a line to type, and cells that only its answer has.
FIRST = ("⠛⠕", "go", "⠉⠀⠎⠀⠞")
BACK = ("⠃⠁⠉⠅", "cat", "⠉⠁⠞⠀")


@contextmanager
def table():
    """Gives a link to a hosted table, and what to expect of a first visit and a reload."""
    lock = ("lock", "--untimed", "--rack", "c a t s", "--players", 1)
    with programs() as start:
        port = start("host", *lock, "--code", "red", "--port", 0).port()
        yield f"http://127.0.0.1:{port}/#name=Ann&code=red&{BRAILLE}", (FIRST, BACK)


@contextmanager
def classroom():
    """The same for a class. It adds a student to the data folder."""
    said("student", "add", "Mia", "--mode", "braille", "--cells", 20, "--knows", "none")
    code = as_json("student", "show", "Mia")[0]["code"].replace(" ", "+")
    with programs() as start:
        port = start("host", "class", "--port", 0).port()
        yield f"http://127.0.0.1:{port}/#code={code}&{LOCK}", (FIRST, BACK)


@contextmanager
def no_host(site):
    """The same for the built site, where a reload resumes the game."""
    with serving(site) as address:
        yield f"{address}#{LOCK}&{BRAILLE}", (FIRST, BACK)


def visit_and_reload(place):
    """Yields, for each of the two loads, None if it reached the game, or else what went wrong."""
    with place as (link, steps), OrcaBrowser(link) as orca:
        for step in steps:
            if step is not FIRST:
                orca.key("F5")
            try:
                _play(orca, *step)
            except AssertionError as fault:
                yield f"{fault}, after {orca.spoken()[-5:]}"
            else:
                yield None


def _play(orca, greeting, line, answer):
    orca.display.wait_for(lambda rows: greeting in rows[0])
    orca.wait_quiet()
    assert greeting in orca.display.cells()[0], "The greeting left the display"
    orca.type(line)
    orca.enter()
    orca.display.wait_for(lambda rows: answer in rows[0] and greeting not in rows[0])

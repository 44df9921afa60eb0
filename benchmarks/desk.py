"""Times the caseload of 30 students with 200 logs each, in a browser and in a terminal."""

import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from dotwords.store import settings
from dotwords.store.home import Home
from dotwords.store.settings import Settings

from reporting import report

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from report import DISTINCT_GAMES, add_student, played_log, run

from support.web.browser import Visitor, chromium
from support.web.site import build, serving

STUDENTS, LOGS, ROUNDS = 30, 200, 5
LAST_ROW = f"#view tbody tr:nth-child({STUDENTS})"


def time_terminal(root):
    began = perf_counter()
    told = run(root, "-m", "dotwords", "desk").stdout.decode()
    assert told.count("Goal 2: Not yet met") == STUDENTS, told
    return perf_counter() - began


def time_browser(teacher, address):
    """Returns the seconds from pressing Teacher, and from asking for the page, to the last row."""
    page = teacher.page
    page.goto("about:blank")
    page.goto(address)
    teacher.arrives()
    page.wait_for_timeout(5000)  # Until the second worker has started.
    began = perf_counter()
    page.get_by_role("button", name="Teacher").click()
    page.wait_for_selector(LAST_ROW)
    pressed = perf_counter() - began
    assert page.inner_text("#view").count("Goal 2: Not yet met") == STUDENTS
    page.goto("about:blank")
    began = perf_counter()
    page.goto(f"{address}#do=desk")
    page.wait_for_selector(LAST_ROW)
    return pressed, perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        folder = Path(name)
        root, backup = Home(folder / "data"), folder / "backup.json"
        logs = [played_log(folder / "played", Random(seed)) for seed in range(DISTINCT_GAMES)]
        for number in range(STUDENTS):
            add_student(root, LOGS, logs, f"Student {number}")
        settings.save(root.settings, Settings("screen"))
        run(root, "-m", "dotwords", "backup", "--out", backup)
        with serving(build(folder / "site")) as address:
            teacher = Visitor(browser, f"{address}#do=restore&mode=screen")
            teacher.page.set_default_timeout(600_000)
            teacher.arrives().uploads(backup)
            rounds = [(time_terminal(root), *time_browser(teacher, address)) for _ in range(ROUNDS)]
    peer, pressed, loaded = map(median, zip(*rounds, strict=True))
    report("Peer: dotwords desk in a terminal", peer, "s")
    report("In a browser, from pressing Teacher", pressed, "s")
    report("That as a multiple of the peer", pressed / peer, "", at_most=3)
    report("In a browser, from asking for the page", loaded, "s")
    report("That as a multiple of the peer", loaded / peer, "")


if __name__ == "__main__":
    main()

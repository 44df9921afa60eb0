import csv

import pytest

from dotwords.records import encode
from dotwords.school.students import roll
from dotwords.school.students.goals import Goal
from dotwords.store.gamelog import Entry, Header, Trial
from dotwords.store.home import Home
from dotwords.store.settings import Settings

from support.running import refusal, run
from support.teaching import as_json, said
from support.web.browser import chromium, violations

NAME = "=1+1 <b>Mia</b>;@a"


@pytest.fixture(autouse=True)
def mia(data_folder):
    """Three tests of eight trials, with four, six and eight right."""
    student = roll.add(Home(data_folder), NAME, Settings(), (Goal(75, 2, 3, "read"),))
    folder = student.home.drills
    folder.mkdir()
    for day in (2, 3, 4):
        lines = [Header(1, "drill", "", 1, {})]
        for n in range(8):
            right = n < 2 * day
            trial = Trial(
                f"2026-03-0{day}", "ch", "read", right, False, "" if right else "st", in_test=True
            )
            lines.append(Entry(n, {"do": "answer", "by": "touch"}, trials=(trial,)))
        (folder / f"0000{day}-drill.jsonl").write_bytes(b"".join(encode(x) + b"\n" for x in lines))
    return student


def test_the_spoken_report():
    assert said("report", "--student", NAME).splitlines() == [
        f"{NAME}: 24 trials on 3 days, 2 March 2026 to 4 March 2026.",
        "Goal 1 is reading, at 75% in 2 of 3 sittings. Met on 4 March 2026. "
        "In reading, the first score was 4 of 8 (50%) on 2 March 2026, "
        "and the latest was 8 of 8 (100%) on 4 March 2026. The trend is rising. "
        "The goal's level was reached in 2 of the last 3 sittings, and it needs 2. "
        "Those sittings tried 1 sign. These are unaided answers, from reading by touch.",
        "Reading by touch: 75%, 18 of 24 right unaided. Latest: 50%, 75%, 100%.",
        "Signs in reading: 0 mastered, 1 emerging, 205 untried.",
        "To work on:",
        "C H sign, reading by touch: 18 of 24. Confused with S T sign.",
        "Teach next: C H.",
    ]


def test_dates_narrow_it():
    found = as_json("report", NAME, "--from", "2026-03-03", "--to", "2026-03-03")
    assert [trial["date"] for trial in found] == ["2026-03-03"] * 8
    assert "is not year-month-day" in refusal("report", NAME, "--from", "03/04/2026")
    assert "name one with --student" in refusal("report")


def test_the_spreadsheet_from_the_menu_has_every_trial_and_no_formula(tmp_path):
    said(typed=["teacher", "report", "1", "spreadsheet", tmp_path])
    (path,) = tmp_path.glob("*.csv")
    assert path.read_bytes().startswith(b"\xef\xbb\xbfstudent,")
    rows = list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
    assert [row["result"] for row in rows].count("right") == 18
    assert {row["student"] for row in rows} == {"'=1+1 <b>Mia</b>;'@a"}


def test_a_damaged_log_is_named_and_the_rest_are_reported(mia):
    (mia.home.drills / "00009-drill.jsonl").write_text("nonsense\n")
    done = run("report", NAME, "--format", "csv")
    assert (done.returncode, len(done.stdout.splitlines())) == (0, 25)
    assert done.stderr.startswith("00009-drill.jsonl, line 1, is damaged")


def test_the_page_has_a_chart_its_table_and_no_violation(tmp_path):
    said("report", NAME, "--out", tmp_path / "r.html")
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 320, "height": 600})
        page.goto((tmp_path / "r.html").as_uri())
        assert page.inner_text("h1") == f"Braille progress: {NAME}"
        heights = [float(dot.get_attribute("cy")) for dot in page.locator("circle").all()]
        assert heights == [115, 65, 15] * 2  # The goal's chart, and the activity's.
        tables = page.get_by_role("table", name="by sitting")
        assert tables.locator("th + td").all_inner_texts() == ["50%", "75%", "100%"] * 2
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert violations(page) == []

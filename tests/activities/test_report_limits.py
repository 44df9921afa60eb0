"""A report says what its figures do not rest on."""

import csv

import pytest

from dotwords.records import encode
from dotwords.school.students import roll
from dotwords.school.students.goals import parse_goal
from dotwords.store.gamelog import Entry, Header, Trial
from dotwords.store.home import Home
from dotwords.store.settings import Settings

from support.running import run
from support.teaching import as_json, said

PROSE = pytest.mark.parametrize("form", ["text", "html"])


@pytest.fixture
def mia(data_folder):
    def with_trials(goal, *trials):
        student = roll.add(Home(data_folder), "Mia", Settings(), (parse_goal(goal),))
        folder = student.home.drills
        folder.mkdir()
        answers = (Entry(n, {"do": "answer"}, trials=(each,)) for n, each in enumerate(trials))
        lines = [Header(1, "drill", "2026-03-02T09:00:00", 1, {}), *answers]
        (folder / "00001-drill.jsonl").write_bytes(b"".join(encode(x) + b"\n" for x in lines))
        return folder

    return with_trials


def wrote(sign, typed="⠿", day="2026-03-02", right=True):
    return Trial(day, sign, "write", right, typed=typed)


def report(form, *flags):
    return said("report", "Mia", "--format", form, *flags)


def table(*flags):
    return list(csv.DictReader(report("csv", *flags).splitlines()))


@PROSE
def test_four_trials_meet_no_goal_and_the_report_says_why(mia, form):
    mia("writing alphabetic wordsigns, 80% in 1 of 1", *[wrote("go")] * 4, *[wrote("ch")] * 6)
    told = report(form)
    assert "1 sitting had too few trials to count." in told
    assert "Not yet met: no sitting counts." in told
    assert "if it has 5 or more trials of that goal" in told


@pytest.mark.parametrize(("form", "untried"), [("text", "Signs: S H, T H"), ("html", "sh, th")])
def test_signs_untried_in_the_counted_sittings_come_before_the_verdict(mia, form, untried):
    earlier = [wrote("sh", day="2026-03-01")] * 5
    later = wrote("th", day="2026-03-03", right=False)
    mia("writing ch sh th, 80% in 1 of 1", *earlier, *[wrote("ch")] * 5, later)
    before, _, *_ = report(form).split("Met only on the signs tried: reached in 1 of the last 1")
    assert f"Untried in the sittings counted: {untried}." in before


@PROSE
def test_copying_counts_toward_no_goal_and_the_report_says_so(mia, form):
    mia("80% in 1 of 1", *[Trial("2026-03-02", "e", "write", True, copied=True)] * 5)
    told = report(form)
    assert "No trials that count yet" in told
    assert "there to copy, so it counts toward no goal" in told


def test_a_goal_on_letters_is_met_by_those_letters(mia):
    mia("writing e and i, 80% in 1 of 1", *[wrote("e"), wrote("i")] * 3, wrote("a", right=False))
    assert "1 of 1 sittings. e, i. Met: reached in 1" in report("text")


@PROSE
def test_a_goal_on_both_skills_says_which_was_untried(mia, form):
    mia("80% in 1 of 1", *[wrote("ch")] * 5)
    assert "The sittings counted have no reading." in report(form)


@PROSE
@pytest.mark.parametrize(
    ("flags", "dates"),
    [
        (["--from", "2026-03-01", "--to", "2026-03-31"], "1 March 2026 to 31 March 2026"),
        (["--from", "2026-04-01"], "1 April 2026 and after"),
        (["--to", "2026-03-02"], "2 March 2026 and before"),
    ],
)
def test_a_narrowed_report_says_its_dates(mia, form, flags, dates):
    mia("80% in 4 of 5", wrote("ch"))
    told = report(form, *flags)
    assert f"This report covers only {dates}." in told
    assert "No trials yet" not in told


def test_rows_carry_the_dates_and_the_least_number_of_trials(mia):
    mia("80% in 4 of 5", wrote("ch"))
    (row,) = as_json("report", "Mia", "--from", "2026-03-01")
    assert (row["report_from"], row["report_to"], row["min_trials"]) == ("2026-03-01", None, 5)
    (row,) = table("--to", "2026-03-31")
    assert (row["report_from"], row["report_to"], row["min_trials"]) == ("", "2026-03-31", "5")


@pytest.mark.parametrize("form", ["--json", "--format=csv"])
def test_with_no_rows_the_dates_are_still_said(mia, form):
    mia("80% in 4 of 5", wrote("ch"))
    done = run("report", "Mia", form, "--from", "2026-04-01")
    assert done.stderr.startswith("This report covers only 1 April 2026 and after. No trials in")


def test_older_writing_trials_of_whole_words_may_overstate(mia):
    read = Trial("2026-03-02", "go", "read", True)
    older = wrote("go", None, day="2026-03-01")
    mia("80% in 4 of 5", older, wrote("go", ""), wrote("ch", None), read)
    for form in ("text", "html"):
        assert "may overstate: in 1 older trial of whole-word signs" in report(form)
    for rows in (table(), as_json("report", "Mia")):
        assert [row["note"] for row in rows] == ["older trial: may overstate", "", "", ""]
    assert "overstate" not in report("text", "--from", "2026-03-02")


def test_the_typed_answer_keeps_its_column_and_stays_text(mia):
    mia("80% in 4 of 5", wrote("go", "=1+1\x1b"), wrote("go", "g o"), wrote("go", None))
    assert [[*row.items()][12] for row in table()] == [
        ("typed", "'=1+1"),
        ("typed", "g o"),
        ("typed", ""),
    ]
    assert [row["typed"] for row in as_json("report", "Mia")] == ["=1+1", "g o", None]


@pytest.mark.parametrize("form", ["text", "html", "csv"])
def test_every_damaged_log_is_named(mia, form):
    folder = mia("80% in 4 of 5", wrote("ch"))
    names = ("00002-drill.jsonl", "00003-drill.jsonl")
    for name in names:
        (folder / name).write_text(f"not {name}\n")
    done = run("report", "Mia", "--format", form)
    assert all(name in (done.stderr if form == "csv" else done.stdout) for name in names)


def test_a_report_says_how_many_signs_a_general_goal_tried_and_what_was_spelled_out():
    said("student", "add", "Nan", "--goal", "writing 80% in 1 of 1 sittings")
    said("drill", "write", "--student", "Nan", "--signs", "go", "--count", 5, typed=["g o"] * 5)
    report = said("report", "Nan")
    assert "The sittings counted try 1 sign." in report and "0 of 5. Spelled out." in report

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
    return Trial(day, sign, "write", right, typed=typed, form="cells" if typed else "")


def report(form, *flags):
    return said("report", "Mia", "--format", form, *flags)


def table(*flags):
    return list(csv.DictReader(report("csv", *flags).splitlines()))


@PROSE
def test_four_trials_meet_no_goal_and_the_report_says_why(mia, form):
    mia("writing alphabetic wordsigns, 80% in 1 of 1", *[wrote("go")] * 4, *[wrote("ch")] * 6)
    told = report(form)
    assert "4 of 4 (100%), which is too few answers to make a sitting." in told
    assert "Not yet met" in told


@PROSE
def test_signs_untried_in_the_counted_sittings_keep_a_goal_from_being_met(mia, form):
    earlier = [wrote("sh", day="2026-03-01")] * 5
    later = wrote("th", day="2026-03-03", right=False)
    mia("writing ch sh th, 80% in 1 of 1", *earlier, *[wrote("ch")] * 5, later)
    told = report(form)
    assert "Not yet met" in told and "That sitting did not try sh, th." in told


@PROSE
def test_copying_counts_toward_no_goal_and_the_report_says_so(mia, form):
    mia("80% in 1 of 1", *[Trial("2026-03-02", "e", "write", True, copied=True)] * 5)
    told = report(form)
    assert "No trials that count yet" in told
    assert "5 trials are not counted, as there to copy." in told


def test_a_goal_on_letters_is_met_by_those_letters(mia):
    mia("writing e and i, 80% in 1 of 1", *[wrote("e"), wrote("i")] * 3, wrote("a", right=False))
    assert "Met on 2 March 2026. In writing, the one score so far was 6 of 6" in report("text")


@PROSE
def test_a_goal_on_both_skills_says_which_was_untried(mia, form):
    mia("80% in 1 of 1", *[wrote("ch")] * 5)
    told = report(form)
    assert "No reading counts toward it yet." in told and "Not yet met" in told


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


def test_older_trials_that_say_too_little_do_not_count(mia):
    read = Trial("2026-03-02", "go", "read", True)  # It does not say how the sign was put.
    older = wrote("go", None, day="2026-03-01")
    mia("80% in 4 of 5", older, wrote("go"), wrote("ch", None), read)
    for form in ("text", "html"):
        assert "3 trials are not counted, as from an earlier Dotwords" in report(form)
    for rows in (table(), as_json("report", "Mia")):
        assert [row["why_not"] for row in rows] == ["unclear", "", "unclear", "unclear"]
    assert "2 trials are not counted" in report("text", "--from", "2026-03-02")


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


def test_a_report_says_how_many_signs_a_general_goal_tried(mia):
    mia("writing 80% in 1 of 1 sittings", *[wrote("go")] * 5)
    assert "1 sign" in report("text")


def test_a_report_says_what_was_spelled_out():
    said(
        "student",
        "add",
        "Nan",
        "--knows",
        "none",
        "--teaching",
        "go",
        "--goal",
        "writing 80% in 1 of 1 sittings",
    )
    said("drill", "test", "--student", "Nan", "--signs", "go", "--count", 5, typed=["⠛⠕"] * 5)
    assert "0 of 5. Spelled out." in said("report", "Nan")

"""Observed work, the parts of a report, and the caseload, by flags and from the menu."""

import csv
import re
import shutil

import pytest

from dotwords.records import encode
from dotwords.school.students import changes, roll
from dotwords.school.students.facts import make_id
from dotwords.school.students.goals import parse_goal
from dotwords.school.students.student import CARD, OBSERVATION, Observation, read_student
from dotwords.store.gamelog import Entry, Header, Trial
from dotwords.store.home import Home
from dotwords.store.settings import Settings

from support.running import refusal, run
from support.teaching import DATA, as_json, said
from support.web.browser import chromium, violations

DAY = "2026-03-02"
FORMS = ("--format=text", "--format=html", "--only=note")


@pytest.fixture
def mia(data_folder):
    goal = parse_goal("write ch and sh, 80% in 2 of 2")
    return roll.add(Home(data_folder), "Mia", Settings(known=("ch", "sh")), (goal,))


def observe(mia, *seen):
    root = Home(mia.home.path.parents[1])
    changes.record(root, mia, "", {f"{OBSERVATION} {make_id()}": Observation(*seen)})


def observing(signs="ch", right=4, of=5, day=DAY):
    flags = ("--signs", signs, "--skill", "write", "--right", right, "--of", of, "--date", day)
    return ("student", "observe", "Mia", *flags)


def test_observed_work_meets_a_goal_and_is_marked_everywhere(mia):
    assert said(*observing()) == "Mia, observed writing, 2 March 2026: 4 of 5 right. C H sign.\n"
    observe(mia, "2026-03-03", "write", ("ch", "sh"), 9, 10)
    for form in FORMS:
        told = said("report", "Mia", form)
        assert "These are unaided answers, from observed writing." in told
        assert (
            re.search("et (on|since) 3 March 2026", told) and "reached in 2 of the last 2" in told
        )
    assert "The teacher observed 15." in said("report", "Mia")
    rows = as_json("report", "Mia")
    assert {(row["source"], row["activity"]) for row in rows} == {("observed", "observed writing")}
    assert [(row["sign"], row["missed"]) for row in rows[5:]] == [("", "")] * 10
    assert {row["note"] for row in rows[5:]} == {"one of several signs: which is not known"}


def test_several_signs_observed_together_are_never_mastered_or_blamed(mia):
    for day in (DAY, "2026-03-03"):
        observe(mia, day, "write", ("ch", "sh"), 9, 10)
    rows = as_json("report", "Mia", "--only", "signs")
    assert len(rows) == 2 * 206
    tried = [(it["sign"], it["level"], it["trials"]) for it in rows if it["level"] != "untried"]
    assert tried == [("ch", "emerging", 0), ("sh", "emerging", 0)]
    assert "To work on" not in said("report", "Mia")


def test_an_observation_that_mixes_in_other_signs_is_left_out_of_a_goal(mia):
    observe(mia, DAY, "write", ("ch", "th"), 10, 10)
    told = said("report", "Mia")
    assert "leaves out 10 observed trials on a mix" in told and "No trials that count" in told


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ({"right": 6}, "6 right is more than the 5 tried"),
        ({"of": 0}, "from 1 to 200"),
        ({"signs": "none"}, "at least one sign"),
        ({"day": "2999-01-01"}, "in the future"),
    ],
)
def test_a_slip_records_nothing(mia, slip, cause):
    assert cause in refusal(*observing(**slip))
    assert read_student(mia.home).observations == ()


def scoring(goal, value, day=DAY):
    return ("student", "observe", "Mia", "--goal", goal, "--value", value, "--date", day)


def test_the_teacher_scores_a_goal_that_cannot_be_measured(mia):
    goal = "Mia will load paper into a brailler without help"
    assert "you score it" in said("student", "change", "Mia", "--goal", goal)
    assert "kept as a note" in said(*scoring(2, "needs a nudge", "2026-03-01"))
    assert said(*scoring(2, "40%")).startswith("Mia, goal 2, 2 March 2026: 40%.")
    said(*scoring(2, "70%", "2026-03-09"))
    for form in FORMS:
        told = said("report", "Mia", form)
        assert goal in told and "and the latest was 70% on 9 March 2026." in told


def test_only_a_count_goes_toward_a_measured_goal(mia):
    for day in (DAY, "2026-03-03"):
        assert "only a count such as 4 of 5" in said(*scoring(1, "100%", day))
    assert "No trials that count yet" in said("report", "Mia")
    for day in (DAY, "2026-03-03"):
        assert "counts as 5 trials" in said(*scoring(1, "4 of 5", day))
    assert "Met on 3 March 2026" in said("report", "Mia")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (scoring(2, "80%"), "Mia has 1 goal"),
        (scoring(1, "80%", "2999-01-01"), "in the future"),
        (scoring(1, "6 of 5"), "--value"),
        ((*observing(), "--goal", 1), "give --goal and --value, or else"),
    ],
)
def test_a_slip_in_a_score_records_nothing(mia, arguments, cause):
    assert cause in refusal(*arguments)
    assert not read_student(mia.home).scores


def test_the_frozen_observation_and_goals_open(data_folder, mia):
    mia.home.drills.mkdir()
    log = mia.home.drills / "00001-observed.jsonl"
    shutil.copy(DATA / "frozen" / "observed.jsonl", log)
    shutil.copy(DATA / "frozen" / "student-goals.json", mia.home.path / CARD)
    shutil.copy(DATA / "frozen" / "settings.json", mia.home.settings)
    told = said("report", "Mia")
    assert "Observed writing: 80%, 4 of 5" in told
    goal = "Goal 1 is reading, at 20 words a minute and 90% in 3 sittings in a row, by 28 May 2027."
    assert goal in told
    assert "does not check: given flash cards." in said("student", "show", "Mia")


def test_words_from_memory_and_their_speed_say_what_they_are(mia):
    trial = Trial(
        DAY, "", "write", True, typed="⠡⠁⠞", seconds=4, word="chat", signs=("ch",), cue="memory"
    )
    lines = [Header(1, "drill", "", 1, {}, lesson="One"), Entry(1, {}, trials=(trial,) * 5)]
    mia.home.drills.mkdir()
    log = mia.home.drills / "00001-drill.jsonl"
    log.write_bytes(b"".join(encode(line) + b"\n" for line in lines))
    assert not any("a minute" in said("report", "Mia", form) for form in FORMS)
    said("student", "change", "Mia", "--goal", "write 20 words a minute in 2 of 2 sittings")
    for form in FORMS:
        told = said("report", "Mia", form)
        assert "5 of 5 (100%) at 15 words a minute" in told
        assert "from writing words from memory" in told
    for form in FORMS[:2]:
        assert "not fluency in a passage" in said("report", "Mia", form)
    row = next(csv.DictReader(said("report", "Mia", "--format", "csv").splitlines()))
    wanted = ("writing words from memory", "chat", "4.0", "One")
    assert (row["activity"], row["word"], row["seconds"], row["lesson"]) == wanted
    assert row["note"] == "shown, taken away, then written"


def test_the_note_says_that_its_speed_is_not_fluency(mia):
    said("student", "change", "Mia", "--goal", "read 20 words a minute in 2 of 2 sittings")
    said("student", "change", "Mia", "--mode", "screen")
    said("drill", "words", "--student", "Mia", "--count", 5, typed=["zzz"] * 5)
    assert "not fluency in a passage" in said("report", "Mia", "--only=note")


@pytest.fixture
def caseload(data_folder, mia):
    roll.add(Home(data_folder), "=<b>Sam", Settings())
    for day in (DAY, "2026-03-03"):
        observe(mia, day, "write", ("ch",), 5, 5)


def test_the_caseload_by_flag_and_from_the_menu(caseload):
    told = said("report", "--all")
    assert told.splitlines() == [
        "2 students. 0 of 1 measured goal met.",
        "=<b>Sam: No trials.",
        "Mia: 10 trials, 10 observed, last on 3 March 2026. Goal 1: Not yet met. "
        "Signs mastered: 1 in writing. Teach next: S H, A-N D, F O R, O F.",
    ]
    assert told in said(typed=["teacher", "report", "all students", "read it now"])
    assert "cannot go with" in refusal("report", "Mia", "--all")


def test_the_caseload_as_rows(caseload):
    sam, mia = csv.DictReader(said("report", "--all", "--format", "csv").splitlines())
    assert (sam["student"], mia["writing_mastered"], mia["goals_met"]) == ("'=<b>Sam", "1", "0")
    _, mia = as_json("report", "--all", "--to", DAY)
    assert (mia["trials"], mia["verdicts"][0]["met"], mia["report_to"]) == (5, False, DAY)


def test_one_students_damage_is_named_and_stops_nobody(caseload, mia):
    card = mia.home.path / CARD
    card.write_text(card.read_text().replace("setting mode", "lost"))
    mia.home.drills.mkdir()
    (mia.home.drills / "00009-drill.jsonl").write_text("nonsense\n")
    done = run("report", "--all", "--json")
    assert (done.returncode, len(done.stdout.splitlines())) == (0, 2)
    assert "Mia: 00009-drill.jsonl, line 1" in done.stderr and "Mia's settings" in done.stderr


def test_the_caseload_page_keeps_names_as_text_and_has_no_violation(caseload, tmp_path):
    said("report", "--all", "--out", tmp_path / "all.html")
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 320, "height": 600})
        page.goto((tmp_path / "all.html").as_uri())
        assert page.get_by_role("rowheader").all_inner_texts() == ["=<b>Sam", "Mia"]
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        assert violations(page) == []


def test_every_sign_and_the_note_from_the_menu(caseload):
    menu = ["teacher", "report", "Mia", "every sign", "teacher", "report", "Mia", "progress note"]
    told = said(typed=menu)
    assert "Mastered in writing, 1: C H sign." in told and "Untried in writing, 205: All" in told
    assert "Mia did 10 braille trials on 2 days" in told
    assert "In writing, Mia has mastered ch." in told

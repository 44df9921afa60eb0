"""The desk, as a page is sent it and as a terminal tells it."""

import ast
import asyncio
import re
from datetime import date, timedelta
from pathlib import Path

import pytest

import dotwords
from dotwords.activities.catalogue import CATALOGUE
from dotwords.activities.common.identity import become
from dotwords.announce.sections import Drawing, Form, Note, Preview, Rows, Sending
from dotwords.conversation.activity import start
from dotwords.records import encode
from dotwords.school.lessons import shelf
from dotwords.school.reports.attention import glance_at
from dotwords.store import settings
from dotwords.store.settings import Settings

from support.consoles import Desk
from support.devices import Device
from support.teaching import said


class Teacher:
    """Someone at a page with no host. She presses buttons by name, and fills fields by label."""

    def __init__(self, runner):
        self.run, self.desk, self.downloads = runner.run, Desk(), {}
        desk = self.desk
        desk.is_page, desk.site, desk.download = (
            True,
            "https://example.org/",
            self.downloads.__setitem__,
        )
        settings.save(desk.person.root.settings, Settings("screen"))
        become(desk.person, "")
        self.run(desk.begin(start(desk.person, "desk")))

    @property
    def scene(self):
        encode(self.desk.outputs[-1])  # As it must be, to reach a page.
        return self.desk.outputs[-1].scene

    def parts(self, kind):
        return [
            it for section in self.scene.sections for it in section.parts if isinstance(it, kind)
        ]

    def rows(self, caption):
        return [row.cells for it in self.parts(Rows) if caption in it.caption for row in it.rows]

    def form(self, button):
        return next((it for it in self.parts(Form) if button in [b.name for b in it.buttons]), None)

    def presses(self, button, typed=None):
        form, typed = self.form(button), dict(typed or {})
        self.desk.fields = (
            {it.name: typed.pop(it.label, it.value) for it in form.fields} if form else {}
        )
        assert not typed
        answer = self.run(self.desk.send(button)).text
        assert "Use a button" not in answer
        return answer

    def types(self, line):
        self.desk.fields = None
        return self.run(self.desk.send(line)).text


@pytest.fixture
def device(data_folder):
    device = Device(data_folder)
    device.run(
        "student add Mia --knows 'ch the' --teaching sh --mode braille --goal '60 wpm aloud'"
    )
    device.run("student add Sam --knows 'a to j' --mode screen")
    return device


@pytest.fixture
def teacher(device):
    with asyncio.Runner() as runner:
        yield (teacher := Teacher(runner))
        runner.run(teacher.desk.leave())


def test_every_error_stands_at_its_field_and_changes_nothing(teacher, device):
    before = device.files()
    teacher.presses("Add the student", {"Signs known": "zzz"})
    assert teacher.form("Add the student").errors.keys() == {"name", "knows"}
    teacher.presses("Add the student", {"Name": "mia"})
    assert "already a student called Mia" in teacher.form("Add the student").errors["name"]
    teacher.presses("Add the student", {"Name": "Jo", "Signs known": "nls 99"})
    assert "runs from 4.2" in teacher.form("Add the student").errors["knows"]
    teacher.presses("Mia")
    teacher.presses(
        "Save the score for goal 1",
        {"Score for goal 1": "5 wpm", "Date, if not today": "2999-01-01"},
    )
    assert teacher.form("Save the score for goal 1").errors.keys() == {"date"}
    assert teacher.presses("Save the details") == "Nothing was changed."
    assert device.files() == before


@pytest.mark.parametrize("name", ["Back", "Set cells 20", "2", "Make a backup", "<b>?</b>"])
def test_a_student_of_any_name_opens(name, teacher):
    teacher.presses("Add the student", {"Name": name})
    row = next(it for it in teacher.parts(Rows)[0].rows if it.cells[0] == name)
    teacher.presses(row.opens.name)
    assert teacher.scene.title.text == name


CHANGES = {
    "Save the chart": {"Signs known": "a\nb\nand\nthe\nsh"},
    "Save the place": {"Place in the course": "nls 4.3"},
    "Save the signs being learned": {"Signs being learned": ""},
    "Save the score for goal 1": {"Score for goal 1": "50 wpm"},
    "Drop goal 1: 60 wpm aloud": {},
    "Add the goal": {"The goal, as it stands in the plan": "80% in 4 of 5"},
    "Record the work on paper": {"Signs tried": "ch", "Trials": "5", "Right with no help": "0"},
    "Save the details": {"Name": "Mya", "Way of reading": "both speech and braille"},
}


@pytest.mark.parametrize("button", CHANGES)
def test_each_change_to_a_student_is_undone_by_one_press(button, teacher):
    teacher.presses("Mia")
    before = teacher.scene.sections
    teacher.presses(button, CHANGES[button])
    assert "Undo" in [it.name for it in teacher.parts(Note)[0].buttons]
    teacher.presses("Undo")
    assert teacher.scene.sections == before


def test_the_chart_and_the_course_set_just_the_signs_chosen(teacher, device):
    teacher.presses("Mia")
    teacher.presses("Save the chart", CHANGES["Save the chart"])
    hers = device.student("Mia").settings()
    assert (hers.letters, set(hers.known), hers.teaching) == (("a", "b"), {"and", "the", "sh"}, ())
    assert "at least one letter" in teacher.presses("Save the chart", {"Signs known": ""})
    teacher.presses("Save the place", CHANGES["Save the place"])
    mia = device.student("Mia")
    assert (mia.settings().letters, len(mia.settings().known), mia.course.name) == (
        ("a", "b"),
        28,
        "nls",
    )
    assert teacher.form("Save the place").fields[0].value == "nls 4.3"


def test_a_score_is_drawn_and_listed_newest_first(teacher):
    teacher.presses("Mia")
    for score, day in (("48 wpm", "2025-03-01"), ("40 wpm", "2025-01-01")):
        teacher.presses(
            "Save the score for goal 1", {"Score for goal 1": score, "Date, if not today": day}
        )
    assert "40 on 1 January 2025 to 48 on 1 March 2025" in teacher.parts(Drawing)[0].svg
    assert [it[2] for it in teacher.rows("Work")] == ["48 wpm", "40 wpm"]


LIST = {
    "Paste the words": "then\nchair\nbga\nice cream",
    "For whom": "Mia\nSam",
    "Lesson's name": "W",
}


def test_a_list_is_seen_mended_and_set_in_each_child_s_signs(teacher, device):
    before = device.files()
    teacher.presses("See the new lesson in braille", LIST)
    assert teacher.rows("Each word")[0][:3] == ("then", "⠮⠝\nthe n", "Left out: it needs n, t")
    assert "check the spelling" in teacher.rows("Each word")[2][-1]
    assert teacher.rows("Skipped") == [("ice cream", "more than one word")]
    teacher.presses("Mend bga")
    assert "already has" in teacher.presses("Save", {"Word": "then"})
    teacher.presses("Save", {"Word": "Bag", "Sentence or meaning": "A big bag."})
    teacher.presses("Mend chair")
    teacher.presses("Take the word out")
    teacher.presses("Undo the last mend")
    assert device.files() == before
    assert teacher.presses("Keep it and set it as homework").count("Anyone who has") == 1
    assert [it.title for it in teacher.parts(Sending) if it.svg] == [
        "Mia's homework",
        "Sam's homework",
    ]
    assert device.due("Mia") == device.due("Sam") == {"W": ("then", "chair", "bag")}
    teacher.presses("Back")
    assert teacher.form("See the new lesson in braille").is_done
    assert all(
        re.fullmatch("W: set on .*, not back.", it[3]) for it in teacher.rows("Your students")
    )


def test_a_later_mend_reaches_the_child_and_keeps_her_place(teacher, device, tmp_path):
    teacher.presses("See the new lesson in braille", LIST)
    teacher.presses("Keep it and set it as homework")
    child, tasks = Device(tmp_path / "child"), device.student("Mia").homework.keys()
    child.run("homework open", teacher.parts(Sending)[0].link)
    for button in ("Back", "Lesson W", "Mend bga"):
        teacher.presses(button)
    assert "again to Mia and Sam" in teacher.presses("Save", {"Word": "bag"})
    teacher.presses("Back")
    assert all("send the homework again" in it[1] for it in teacher.rows("Your students"))
    for button in ("Lesson W", "Show the links"):
        teacher.presses(button)
    child.run("homework open", teacher.parts(Sending)[0].link)
    assert child.due("Mia") == {"W": ("then", "chair", "bag")}
    assert child.student("Mia").homework.keys() == tasks
    for button in ("Back", "Back"):
        teacher.presses(button)
    assert {it[1] for it in teacher.rows("Your students")} == {"No attention needed"}


def test_a_print_sheet_and_a_returned_homework_link_each_say_whose_homework_it_is(teacher):
    teacher.presses("See the new lesson in braille", LIST)
    teacher.presses("Keep it and set it as homework")
    link = teacher.parts(Sending)[0].link
    teacher.presses("Print sheet for Mia")
    assert "This is Mia&#39;s homework" in teacher.parts(Preview)[0].html
    for button in ("Back", "Back"):
        teacher.presses(button)
    told = teacher.presses("Take in the work", {"Paste one link, or several": link})
    assert "the homework for Mia, and holds no work" in told


def test_a_mend_that_is_not_kept_makes_a_reload_ask_first(teacher):
    teacher.presses("See the new lesson in braille", LIST)
    assert (teacher.scene.place, teacher.scene.is_unsaved) == ("desk", False)
    teacher.presses("Mend bga")
    teacher.presses("Save", {"Word": "bag"})
    assert teacher.scene.is_unsaved
    teacher.presses("Keep it and set it as homework")
    assert not teacher.scene.is_unsaved


def test_a_dropped_goal_is_named_and_its_button_does_not_pass_to_the_next(teacher):
    teacher.presses("Mia")
    teacher.presses("Save the score for goal 1", {"Score for goal 1": "50 wpm"})
    assert "60 wpm" not in teacher.presses("Add the goal", CHANGES["Add the goal"])
    told = teacher.presses("Drop goal 1: 60 wpm aloud")
    assert 'Dropped goal 1, "60 wpm aloud", with its 1 score.' in told
    assert "Drop goal 1: 80% in 4 of 5" in [
        b.name for it in teacher.parts(Note) for b in it.buttons
    ]


@pytest.mark.parametrize(
    "typed, why", [("35", "35 wpm"), ("8O%", "cannot be"), ("eh?", "question")]
)
def test_a_score_that_would_be_a_guess_is_refused(typed, why, teacher):
    teacher.presses("Mia")
    assert why in teacher.presses("Save the score for goal 1", {"Score for goal 1": typed})
    assert teacher.rows("Work") == []


def test_a_list_that_one_child_cannot_read_is_set_for_nobody(teacher, device):
    before = device.files()
    teacher.presses("See the new lesson in braille", LIST | {"Paste the words": "then"})
    assert "Sam lacks" in teacher.presses("Keep it and set it as homework")
    teacher.presses("Back, without keeping it")
    assert not teacher.form("See the new lesson in braille").is_done
    assert device.files() == before


@pytest.mark.parametrize("way, mode", [("I read", "screen"), ("the child reads", "braille")])
def test_trying_a_lesson_records_nothing(way, mode, teacher, device):
    before = device.files()
    teacher.presses("See the new lesson in braille", LIST)
    teacher.presses("Try it, recording nothing", {"Shown in": f"the way that {way}"})
    person = teacher.desk.person
    assert (person.settings.mode, set(person.settings.known)) == (mode, {"ch", "the"})
    for line in ("zebra", "set cells 12", "next", "next", "go", "then"):
        teacher.types(line)
    assert "Nothing was recorded" in teacher.types("quit")
    assert (device.files(), person.settings, person.name) == (before, Settings("screen"), "")


def test_paper_and_reports_are_shown_before_they_are_saved(teacher):
    teacher.presses("Progress notes for everyone", {"The term began on": "2025-09-01"})
    (shown,) = teacher.parts(Preview)
    assert "Mia has no" in shown.html and "Sam has no" in shown.html and not teacher.downloads
    teacher.presses("Download")
    assert b"covers only 1 September 2025" in teacher.downloads["all-students-note.txt"]
    teacher.presses("Back")
    assert teacher.form("Caseload report").fields[0].value == "2025-09-01"
    for button in (
        "A logic puzzle in braille",
        "Tiles to cut out in large print",
        "Caseload spreadsheet",
    ):
        teacher.presses(button)
        assert teacher.parts(Preview)
        teacher.presses("Back")


def test_she_is_told_of_her_last_backup_only_while_it_lacks_something(teacher):
    def warning():
        return " ".join(s for it in teacher.parts(Note) if it.is_urgent for s in it.sentences)

    assert warning().startswith("No backup has been made")
    teacher.presses("Make a backup now")
    assert not warning()
    teacher.presses("Add the student", {"Name": "Jo"})
    assert warning().startswith(f"Your last backup, on {date.today().day} ")


def test_those_who_need_attention_come_first_with_the_reason(teacher, device):
    device.run("student change Sam --goal 'reading a b, 80% in 4 of 5 by 2020-06-01'")
    teacher.types("help")
    teacher.presses("Make a backup")
    assert [it[:2] for it in teacher.rows("Your students")] == [
        ("Sam", "Goal 1 is past its date."),
        ("Mia", "No attention needed"),
    ]
    device.run("student assign Mia --lesson 'starter 1'")
    later = (glance_at(device.student("Mia"), date.today() + timedelta(it)) for it in (6, 7, 14))
    assert [len(it.reasons) for it in later] == [0, 1, 2]


def test_a_terminal_tells_the_table_as_a_list_and_asks_each_field(device):
    typed = ["add the student", "Mia", "ch", "1", "", "Jo", "sam", "back"]
    told = said("desk", typed=typed)
    assert "Mia. Attention: No attention needed. Learning: sh. Homework: None set." in told
    assert "Name: There is already a student called Mia" in told
    assert device.student("Jo").settings().known == ("ch",)
    assert "Sam. Knows 10 letters" in told


def test_a_lesson_is_corrected_by_flags(device):
    device.add_lesson("W", "shpi - A big one.\nfish\ncat")
    for flags in (
        "--word shpi --to Ship",
        "--word fish --drop",
        "--add dog --sentence 'It barks.'",
    ):
        device.run(f"lesson change W {flags}")
    lesson = shelf.find(device.root, "W").lesson
    assert lesson.in_print(lesson.words) == ["Ship", "cat", "dog"]
    assert lesson.sentences == (("ship", "A big one."), ("dog", "It barks."))
    assert "does not have the word" in device.refusal("lesson change W --word pig --drop")
    assert "starter course" in device.refusal("lesson change 'starter 1' --add pig")


def test_an_error_names_a_command_or_a_flag_only_in_its_words_for_a_command_line():
    commands = "|".join(it for it in CATALOGUE if " " in it and it.split()[0] != "drill")
    naming, found = re.compile(rf"--[a-z]|dotwords [a-z]|\b(?:{commands})\b"), []
    for path in Path(dotwords.__file__).parent.rglob("*.py"):
        for node in (
            ast.walk(ast.parse(path.read_text("utf-8"))) if path.parent.name != "cli" else ()
        ):
            if isinstance(node, ast.Raise) and isinstance(node.exc, ast.Call) and node.exc.args:
                told = ast.unparse(node.exc.args[0])
                found += [f"{path.name}: {told}"] if naming.search(told) else []
    assert found == []

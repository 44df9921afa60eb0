"""Folders and files that each release really made. Never edit them.

In `second-release`, Mia was observed (5 trials on ch), drilled on ch, and was sent Week 1. At home
she read its words, skipped its spelling, and handed in. Then came the export and the backup, and
after them she learned sh and was sent Week 2 in `homework-later.json`, which her device has not
opened. In `first-release`, which had only exports, she drilled on ch at school and on th at home.
`format-2` is of the same kind.
"""

import shutil

import pytest

from dotwords.school.lessons import lesson_file
from dotwords.school.progress import evidence
from dotwords.school.students import roll
from dotwords.school.students.goals import Goal

from support.devices import Device
from support.teaching import DATA

FIRST, SECOND, NOW = (
    DATA / "frozen" / it for it in ("first-release", "second-release", "format-2")
)
GOALS = (Goal(80, 4, 5, "read", ("ch",)),)
AT_SCHOOL = ["ch"] * 6
LESSON_TRIALS = 2
BOTH_WEEKS = {"Week 1": ("ship", "fish"), "Week 2": ("chin",)}  # Skipping is not trying.


@pytest.fixture
def copy(tmp_path):
    def copy(folder):
        device = Device(shutil.copytree(folder, tmp_path / f"{folder.parent.name}-{folder.name}"))
        device.run("student list")
        return device

    return copy


def count_trials(student):
    found = evidence.collect(student.home, observations=student.observations)
    return sum(not it.is_telling for it in found.attempts)


def state(device):
    mia = device.student("Mia")
    return mia.settings(), mia.goals, mia.observations, device.due("Mia")


@pytest.mark.parametrize(
    ("folder", "known", "trials", "due", "is_childs"),
    [
        (FIRST / "teacher", ("ch", "th"), 1, [], False),
        (FIRST / "child", ("ch", "th"), 2, [], False),
        (SECOND / "teacher", ("ch", "sh", "th"), 6, ["Week 1", "Week 2"], False),
        (SECOND / "child", ("ch", "th"), 6 + LESSON_TRIALS, ["Week 1"], True),
        (NOW / "teacher", ("ch", "sh", "th"), 6, ["Week 1"], False),
    ],
)
def test_a_folder_opens_whole_and_is_upgraded_once(copy, folder, known, trials, due, is_childs):
    device = copy(folder)
    mia, upgraded = device.student("Mia"), device.files()
    assert (mia.settings().known, mia.settings().mode, mia.goals) == (known, "screen", GOALS)
    assert (count_trials(mia), list(device.due("Mia"))) == (trials, due)
    assert mia.is_childs == is_childs
    for path, data in Device(folder).files().items():
        if path.endswith((".txt", "-drill.jsonl", "-lock.jsonl")):
            assert upgraded[path] == data
    device.run("student list")
    assert device.files() == upgraded


@pytest.mark.parametrize(
    ("command", "file", "trials", "due"),
    [
        ("student import", FIRST / "export.json", 1, []),
        ("student import", SECOND / "export.json", 6, ["Week 1"]),
        ("restore", SECOND / "backup.json", 6, ["Week 1"]),
        ("student import", NOW / "export.json", 6, ["Week 1"]),
        ("restore", NOW / "backup.json", 6, ["Week 1"]),
    ],
)
def test_a_record_opens_whole_on_a_new_device(other, command, file, trials, due):
    other.run(command, file)
    assert other.student("Mia").goals == GOALS
    assert (len(other.signs_tried("Mia")), list(other.due("Mia"))) == (trials, due)


@pytest.mark.parametrize("release", [SECOND, NOW])
def test_homework_opens_on_a_new_device_and_its_work_finds_the_teacher(copy, other, release):
    assert other.run("homework open", release / "homework.json") == "Hello, Mia. Homework: Week 1."
    assert other.due("Mia") == {"Week 1": ("ship", "fish")}
    other.drill("Mia", "th")
    told = copy(release / "teacher").run("student import --merge", other.hand_in("Mia"))
    assert told.startswith("Added 1 trial to Mia.")


def test_the_teacher_upgrades_first(copy):
    teacher = copy(SECOND / "teacher")
    settings, goals, observations, _ = state(teacher)
    told = teacher.run("student import --merge", SECOND / "hand-in.json")
    assert told.startswith(f"Added {LESSON_TRIALS} trials to Mia.")
    assert state(teacher) == (settings, goals, observations, BOTH_WEEKS)
    child = copy(SECOND / "child")
    child.run("homework open", teacher.make("student assign Mia"))
    assert (child.student("Mia").settings(), child.due("Mia")) == (settings, teacher.due("Mia"))
    assert teacher.run("student import --merge", child.hand_in("Mia")).startswith("No new trials")


def test_the_child_upgrades_first(copy):
    child = copy(SECOND / "child")
    for file in ("homework-later.json", "homework.json"):
        child.run("homework open", SECOND / file)
        assert child.student("Mia").settings().known == ("ch", "sh", "th")
        assert child.due("Mia") == BOTH_WEEKS
    teacher = copy(SECOND / "teacher")
    teacher.run("student import --merge", child.hand_in("Mia"))
    assert teacher.signs_tried("Mia") == child.signs_tried("Mia")
    assert teacher.due("Mia") == child.due("Mia")


@pytest.mark.parametrize("has_changed_since", [False, True])
def test_no_old_file_sets_the_upgraded_teacher_back(copy, has_changed_since):
    teacher = copy(SECOND / "teacher")
    if has_changed_since:
        teacher.run("student change Mia --knows wh --drop-goal 1")
        teacher.run("student assign Mia --clear")
    before = state(teacher)
    teacher.run("restore", SECOND / "backup.json")
    teacher.run("student import --merge", SECOND / "export.json")
    for file in ("homework-later.json", "homework.json"):
        teacher.run("homework open", SECOND / file)
    assert (state(teacher), teacher.signs_tried("Mia")) == (before, AT_SCHOOL)
    assert teacher.names() == ["Mia"] and not teacher.student("Mia").is_childs


@pytest.mark.parametrize("has_child_upgraded", [False, True])
def test_copies_from_the_first_release_need_only_be_named_once(copy, has_child_upgraded):
    teacher, child = copy(FIRST / "teacher"), copy(FIRST / "child")
    teacher.run("student change Mia --learned sh")
    before = state(teacher)
    file = child.hand_in("Mia") if has_child_upgraded else FIRST / "export-from-child.json"
    assert "--into" in teacher.refusal("student import --merge", file)
    teacher.run("student import --into Mia", file)
    assert (state(teacher), teacher.signs_tried("Mia")) == (before, ["ch", "th"])
    into = "" if has_child_upgraded else "--into Mia"
    child.run(f"homework open {into}", teacher.make("student assign Mia"))
    assert child.student("Mia").settings() == before[0]
    assert teacher.run("student import --merge", child.hand_in("Mia")).startswith("No new trials")


def test_todays_hand_in_lesson_and_list_of_the_deleted(copy):
    teacher = copy(NOW / "teacher")
    assert "Added 1 trial to Mia." in teacher.run("student import --merge", NOW / "hand-in.json")
    lesson = lesson_file.read(str(NOW / "teacher/lessons/week-1.txt"))
    assert lesson.id and lesson.sentence_for("ship") == "The ship is big."
    assert len(roll.list_deleted(teacher.root)) == 1
    assert "Sam was deleted" in teacher.refusal("student import", NOW / "export-of-deleted.json")

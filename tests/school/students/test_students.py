import json
import shutil
from pathlib import Path

import pytest

from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school import names
from dotwords.school.progress import evidence
from dotwords.school.progress.judging import judge_all
from dotwords.school.students import roll
from dotwords.school.students.goals import Goal, parse_goal
from dotwords.school.students.student import CARD
from dotwords.store.home import Home
from dotwords.store.settings import Settings

from support.devices import Device

FROZEN = Path(__file__).parents[2] / "data" / "frozen"


@pytest.fixture
def root(data_folder):
    return Home(data_folder)


def test_any_name_stays_text_and_gets_a_folder_of_its_own(root):
    awkward = ["../x", "x", "CON", "nul.txt", "=1+1", "<b>", "C:\\a", ".", "李", "王"]
    for name in awkward:
        roll.add(root, name, Settings())
    found = [roll.find(root, name) for name in awkward]
    assert [student.name for student in found] == awkward
    assert {student.home.path.parent for student in found} == {root.path / "students"}
    assert [student.home.path.name for student in found] == [
        *("x", "x-2", "con-file", "nul-txt", "1-1", "b", "c-a", "unnamed", "unnamed-2", "unnamed-3")
    ]


def test_names_that_sound_alike_are_one_name(root):
    roll.add(root, "José  Ruiz", Settings())
    assert roll.find(root, "JOSE").name == "José Ruiz"
    with pytest.raises(UserError, match="already a student called José Ruiz"):
        roll.add(root, "jose ruiz", Settings())
    with pytest.raises(UserError, match="too long"):
        names.checked("x" * 61)


def test_one_damaged_student_does_not_lock_out_another(root):
    roll.add(root, "Mia", Settings())
    (roll.add(root, "Sam", Settings()).home.path / CARD).write_text("{")
    assert roll.find(root, "Mia").name == "Mia"
    with pytest.raises(UserError, match=r"student\.json is damaged"):
        roll.find(root, "Sam")


def test_the_frozen_card_opens(root):
    (root.path / "students" / "mia").mkdir(parents=True)
    shutil.copy(FROZEN / "student.json", root.path / "students" / "mia")
    assert Device(root.path).student("Mia").goals == (Goal(80, 4, 5, "read", ("ch", "sh")),)


def test_the_frozen_export_opens_with_its_drill_and_is_written_the_same(root):
    device = Device(root.path)
    device.run("student import", FROZEN / "student-export.json")
    mia = device.student("Mia")
    assert (mia.settings().cells, mia.settings().known) == (20, ("ch", "sh"))
    judged = judge_all(evidence.collect(mia.home).attempts, "9999-12-31")
    assert [(each.attempt.trial.sign, each.activity) for each in judged] == [
        ("ch", "reading by touch")
    ] * 2
    (again,) = json.loads(device.make("student export Mia").read_bytes())["students"]
    frozen = json.loads((FROZEN / "student-export.json").read_bytes())
    goals = [it["value"] for it in again["facts"] if it["key"].startswith("goal ")]
    assert (again["work"]["drills"], goals) == (frozen["drills"], frozen["goals"])


def test_an_imported_logs_name_is_never_a_path(root, tmp_path):
    bundle = json.loads((FROZEN / "student-export.json").read_bytes())
    bundle["games"] = {"../../../out": ["a"], str(tmp_path / "out"): ["b"], "OUT": ["c"]}
    (tmp_path / "in.json").write_text(json.dumps(bundle))
    Device(root.path).run("student import", tmp_path / "in.json")
    mia = roll.find(root, "Mia")
    assert sorted(path.read_text() for path in mia.home.games.iterdir()) == ["a", "b", "c"]
    assert {path.name for path in tmp_path.iterdir()} == {"data", "in.json"}


@pytest.mark.parametrize(
    ("typed", "goal"),
    [
        ("80% in 4 of 5 sittings", Goal(80, 4, 5)),
        (
            "Reading: ch, sh with 90 % accuracy in 3 out of 4 sessions.",
            Goal(90, 3, 4, "read", ("ch", "sh")),
        ),
        ("write the, with, 80 percent in 4/5", Goal(80, 4, 5, "write", ("the", "with"))),
        ("reading and writing 80 in 4 of 5", Goal(80, 4, 5)),
        (
            "read and for of the with 80% in 4 of 5",
            Goal(80, 4, 5, "read", ("and", "for", "of", "the", "with")),
        ),
    ],
)
def test_a_goal_as_a_teacher_writes_it(typed, goal):
    assert parse_goal(typed) == replace(goal, text=typed)


@pytest.mark.parametrize("typed", ["do well", "180% in 4 of 5", "80% in 6 of 5", "8.5% in 4 of 5"])
def test_an_impossible_goal_is_kept_but_not_measured(typed):
    goal = parse_goal(typed)
    assert (goal.text, goal.is_measured) == (typed, False) and goal.why_not

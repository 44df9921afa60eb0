"""Students who arrive twice, or only in part."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from dotwords.errors import UserError
from dotwords.school.students import roll
from dotwords.store.home import Home
from dotwords.store.settings import Settings

from support.teaching import as_json, said

EXPORT = Path(__file__).parents[1] / "data" / "frozen" / "student-export.json"
KILLED_IMPORT = """
import os, sys
from dotwords.school.students import roll
from dotwords.school.carrying import transfer
from dotwords.store.home import default_home
students.move = lambda *paths: os._exit(9)
transfer.enrol(default_home(), transfer.read(sys.argv[1]))
"""


@pytest.fixture
def root(data_folder):
    return Home(data_folder)


def left_in(root):
    return sorted(path.name for path in (root.path / "students").iterdir())


def test_a_name_that_is_taken_during_an_import_makes_no_twin(root):
    with (
        pytest.raises(UserError, match="already a student called Mia"),
        students.enrolling(root, "mia", Settings(), ()),
    ):
        roll.add(root, "Mia", Settings())
    assert left_in(root) == ["mia"]


@pytest.mark.parametrize(("rival", "folders"), [("Mia", ["mia"]), ("Mia!", ["mia", "mia-2"])])
def test_a_rival_at_the_last_moment_is_refused_only_for_the_same_name(
    root, monkeypatch, rival, folders
):
    def move_after_the_rival(draft, target):
        monkeypatch.undo()
        roll.add(root, rival, Settings())
        students.move(draft, target)

    monkeypatch.setattr(students, "move", move_after_the_rival)
    if rival == "Mia":
        with pytest.raises(UserError, match="already a student called Mia"):
            roll.add(root, "Mia", Settings())
    else:
        roll.add(root, "Mia", Settings())
    assert left_in(root) == folders


def test_a_copied_student_is_told_apart_and_each_can_be_changed(root):
    first = roll.add(root, "Mia", Settings()).home.path
    shutil.copytree(first, first.with_name("Copy of mia"))
    assert "Mia copy 2 is another Mia, in the folder Copy of mia" in said("student", "list")
    said("student", "change", "Mia", "--knows", "ch")
    said("student", "change", "Mia copy 2", "--knows", "sh", "--name", "Zoe")
    assert [(s["name"], s["knows"]) for s in as_json("student", "list")] == [
        ("Mia", ["ch"]),
        ("Zoe", ["sh"]),
    ]
    assert roll.find(root, "Mia").home.path == first


@pytest.mark.parametrize("name", ["Mia", "M" * 60])
def test_every_twin_has_a_name_that_finds_them(root, name):
    first = roll.add(root, name, Settings()).home.path
    roll.add(root, "Mia copy 2", Settings())
    for ending in (" - Copy", " (1)"):
        shutil.copytree(first, first.with_name(first.name + ending))
    present = roll.read(root).students
    assert len(present) == 4
    for student in present:
        assert roll.find(root, student.name) == student
        assert roll.check_name(root, student.name, student) == student.name


def kill_an_import(root):
    assert subprocess.run([sys.executable, "-c", KILLED_IMPORT, EXPORT]).returncode == 9
    assert list(root.path.glob("students/.*/drills/*.jsonl"))


def test_deleting_a_student_removes_what_a_killed_import_left(root):
    mia = roll.add(root, "Mia", Settings())
    mia.home.path.rename(mia.home.path.with_name(".aside"))
    kill_an_import(root)
    mia.home.path.with_name(".aside").rename(mia.home.path)
    shutil.copytree(mia.home.path, mia.home.path.with_name(".new-4242"))  # The release's kind.
    students.delete(mia)
    assert left_in(root) == []


def test_a_student_whose_only_import_was_killed_is_gone_once_asked_for(root):
    kill_an_import(root)
    with pytest.raises(UserError, match="No student is called Mia"):
        roll.find(root, "Mia")
    assert left_in(root) == []


def test_an_import_that_is_still_running_is_left_alone(root):
    sam = roll.add(root, "Sam", Settings())
    with students.enrolling(root, "Mia", Settings(cells=20), ()):
        students.delete(sam)
    assert roll.find(root, "Mia").settings().cells == 20

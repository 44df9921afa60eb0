"""Students who arrive twice, or only in part."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from dotwords.errors import UserError
from dotwords.school.carrying.merging import Target, merge
from dotwords.school.carrying.opening import list_sources, read_parcel
from dotwords.school.students import roll
from dotwords.store import transaction
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.store.transaction import changing

from support.devices import Device
from support.teaching import as_json, said

EXPORT = Path(__file__).parents[2] / "data" / "frozen" / "student-export.json"
KILLED_IMPORT = """
import os, sys
from dotwords.cli.main import main
from dotwords.store import transaction
setattr(transaction, sys.argv[2], lambda *_: os._exit(9))
main(["student", "import", sys.argv[1]])
"""


@pytest.fixture
def root(data_folder):
    return Home(data_folder)


def left_in(root):
    return sorted(path.name for path in (root.path / "students").iterdir())


@pytest.mark.parametrize(("rival", "folders"), [("Mia", ["mia"]), ("Mia!", ["mia", "mia-2"])])
def test_a_rival_at_the_last_moment_is_refused_only_for_the_same_name(
    root, monkeypatch, rival, folders
):
    def change_after_the_rival(root):
        monkeypatch.undo()
        roll.add(root, rival, Settings())
        return changing(root)

    monkeypatch.setattr(roll, "changing", change_after_the_rival)
    if rival == "Mia":
        with pytest.raises(UserError, match="already a student called Mia"):
            roll.add(root, "Mia", Settings())
    else:
        roll.add(root, "Mia", Settings())
    assert left_in(root) == folders


def test_a_name_that_is_taken_during_an_import_mixes_up_no_records(root):
    parcel = read_parcel(*list_sources(str(EXPORT)))
    first = roll.add(root, "Mia", Settings())
    merge(root, parcel, [Target(parcel.students[0])])
    mia, twin = roll.read(root).students
    assert (mia, twin.name, twin.settings().cells) == (first, "Mia copy 2", 20)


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


@pytest.mark.parametrize(("killed_at", "listed"), [("write_atomically", []), ("move", ["Mia"])])
def test_a_killed_import_leaves_all_of_her_or_nothing(root, killed_at, listed):
    assert subprocess.run([sys.executable, "-c", KILLED_IMPORT, EXPORT, killed_at]).returncode == 9
    assert list(root.path.glob(".change/*"))
    device = Device(root.path)
    device.run("student list")
    assert device.names() == listed
    if listed:
        assert device.signs_tried("Mia") == ["ch", "ch"]
        device.run("student delete Mia")
    assert device.files().keys() <= {"deleted.json"}


def test_what_a_killed_import_of_an_earlier_release_left_is_removed(root):
    shutil.copytree(EXPORT.parent / "first-release" / "teacher", root.path)
    shutil.copytree(root.students / "mia", root.students / ".new-4242")
    Device(root.path).run("student delete Mia")
    assert left_in(root) == []


def test_a_change_that_is_still_running_is_left_alone(root, monkeypatch):
    monkeypatch.setattr(transaction, "_WAIT_SECONDS", 0)
    with changing(root):
        (root.path / ".change").mkdir()
        with pytest.raises(UserError, match="Another Dotwords"):
            transaction.recover(root)
        assert (root.path / ".change").exists()

import json
from pathlib import Path

import pytest

from support.running import refusal
from support.teaching import as_json, said


def test_a_students_mode_is_theirs_and_the_answer_is_in_the_teachers():
    told = said("student", "add", "Mia", "--knows", "ch sh", "--mode", "braille", "--cells", "20")
    assert told == "Added Mia. Mode braille, 20 cells.\nKnows 2. Signs: C H, S H.\n"
    assert said("student", "list", "--mode", "braille").startswith("⠍⠊⠁")
    assert said("lock", "--student", "mia", typed=["go"])[0] == "⠞"


def test_a_learned_sign_moves_from_teaching_to_known():
    said("student", "add", "Mia", "--knows", "ch", "--teaching", "sh th", "--goal", "80% in 4 of 5")
    changes = ("--learned", "sh", "--drop-goal", "1", "--goal", "writing 90% in 2 of 3")
    said("student", "change", "mia", *changes, "--name", "Mia Lee")
    assert "give the whole name" in refusal("student", "delete", "Mia")
    (mia,) = as_json("student", "list")
    assert (mia["name"], mia["knows"], mia["teaching"]) == ("Mia Lee", ["ch", "sh"], ["th"])
    measure = {"percent": 90, "needed": 2, "out_of": 3, "skill": "write"}
    assert mia["goals"] == [measure | {"text": "writing 90% in 2 of 3"}]


def test_a_student_moves_whole_to_another_computer_and_is_wholly_deleted(
    data_folder, tmp_path, monkeypatch
):
    def files(root):
        found = (path for path in (root / "students").rglob("*") if path.is_file())
        held = {path.relative_to(root): path.read_bytes() for path in found}
        card = json.loads(held.pop(Path("students/zoe/student.json")))
        return held | {"id": card["id"], "facts": card["facts"]}  # Her class code stays behind.

    said("student", "add", "Zoë", "--knows", "ch", "--goal", "80% in 4 of 5", "--set", "locator on")
    said("lock", "--student", "zoe", "--rack", "c a t", typed=["go", "cat", "done"])
    said("drill", "--student", "zoe", "--count", "1", typed=["skip"])
    before = files(data_folder)
    assert len(before) == 4
    said("student", "export", "zoe", "--out", tmp_path)
    said("student", "delete", "zoe")
    assert list((data_folder / "students").iterdir()) == []

    monkeypatch.setenv("DOTWORDS_HOME", str(tmp_path / "other"))
    said("student", "import", tmp_path / "zoe-student.json")
    assert files(tmp_path / "other") == before
    assert "already a student" in refusal("student", "import", tmp_path / "zoe-student.json")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "Mia", "--knows", "xx"], "--knows: xx is not a UEB contraction."),
        (["add", "Mia", "--set", "cells 5"], "Cells takes 12 to 80; check --set."),
        (["show", "Mia"], "No student is called Mia"),
        (["import", __file__], "is not homework, a hand-in, a student or a backup"),
    ],
)
def test_bad_input_is_one_sentence_and_adds_nobody(arguments, cause, data_folder):
    assert cause in refusal("student", *arguments)
    assert not (data_folder / "students").exists()


def test_the_menu_adds_changes_exports_imports_and_deletes(tmp_path):
    typed = [
        *("add", "Mia", "xx", "ch, lower groupsigns", "sh", "braille display", "20"),
        *("mia", "change", "learned", "sh", "change", "new goal", "80 percent in 4 of 5"),
        *("export", tmp_path, "back"),
        *("mia", "delete", "yes"),
        *("import", tmp_path / "mia-student.json", "yes"),
        *("mia", "change", "name", "Ana"),
    ]
    assert "xx is not a UEB contraction." in said("student", typed=typed)
    (ana,) = as_json("student", "list")
    assert (ana["name"], ana["mode"], ana["cells"], ana["teaching"]) == ("Ana", "braille", 20, [])
    assert {"ch", "sh", "ea"} <= set(ana["knows"])
    assert len(ana["goals"]) == 1

import json
from pathlib import Path

import pytest

from support.running import run
from support.teaching import DATA, as_json, said


def fill(tmp_path):
    (tmp_path / "words.txt").write_text("pond\nlamp\n")
    said("student", "add", "Mia", "--knows", "ch sh", "--goal", "reading ch, 80% in 4 of 5")
    said("lesson", "new", "Week 1", "--words", tmp_path / "words.txt")
    said("drill", "--student", "Mia", "--signs", "ch", "--count", "1", typed="ch\n")
    said("lock", "--untimed", "--rack", "c a t", typed="go\ncat\n")
    said("backup", "--out", tmp_path / "backup.json")
    return tmp_path / "backup.json"


@pytest.mark.parametrize(
    "make", [fill, lambda _: DATA / "frozen/backup.json"], ids=["new", "frozen"]
)
def test_a_backup_opens_whole_on_another_computer_and_only_once(make, tmp_path, monkeypatch):
    backup = make(tmp_path)
    monkeypatch.setenv("DOTWORDS_HOME", str(tmp_path / "other"))
    assert said("restore", backup).splitlines() == [
        "Added Mia, with 1 trial and 1 goal.",
        "Added 1 lesson: Week 1.",
        "Added 1 game or drill of no student.",
    ]
    assert said("restore", backup) == "No new trials or games for Mia.\n"
    assert [(it["sign"], it["result"]) for it in as_json("report", "Mia")] == [("ch", "right")]
    assert as_json("lesson", "show", "Week 1")[0]["words"] == ["pond", "lamp"]
    assert "1 word: cat" in said("resume")


def test_restoring_keeps_what_has_changed_here(tmp_path):
    backup = fill(tmp_path)
    said("student", "change", "Mia", "--learned", "th")
    said("restore", backup)
    assert as_json("student", "show", "Mia")[0]["knows"] == ["ch", "sh", "th"]


def test_a_file_that_is_no_whole_backup_changes_nothing(tmp_path, monkeypatch):
    whole = fill(tmp_path).read_text()
    said("student", "export", "Mia", "--out", tmp_path / "mia.json")
    monkeypatch.setenv("DOTWORDS_HOME", str(tmp_path / "other"))
    for text, cause in (
        (whole[: len(whole) // 2], "damaged"),
        (json.dumps(json.loads(whole) | {"format": 99}), "newer"),
        ((tmp_path / "mia.json").read_text(), "student import"),
    ):
        (tmp_path / "bad.json").write_text(text)
        done = run("restore", tmp_path / "bad.json")
        assert done.returncode and cause in done.stderr
    assert not list(Path(tmp_path / "other").rglob("*.json*"))

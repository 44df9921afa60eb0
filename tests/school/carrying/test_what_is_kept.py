"""What each parcel holds, what it may add, and that it is added whole or not at all."""

import errno
import json
import os
import shutil

import pytest

from dotwords.school.carrying import opening

from support.devices import Device, edited
from support.teaching import DATA


def facts_in(path):
    return json.loads(path.read_bytes())["students"][0]["facts"]


def test_a_backup_of_students_alone_is_restored(other, tmp_path):
    other.run("student add Sam --knows ch")
    fresh = Device(tmp_path / "fresh")
    assert fresh.run("restore", other.make("backup")) == "Added Sam."
    assert fresh.student("Sam").card == other.student("Sam").card


def test_a_backup_holds_hosted_games_and_sentences(teacher, other):
    teacher.root.games.mkdir()
    shutil.copy(DATA / "frozen/lock-hosted.jsonl", teacher.root.games / "00001-lock.jsonl")
    shutil.copy(DATA / "frozen/table.host.json", teacher.root.games / "00001-lock.host.json")
    other.run("restore", teacher.make("backup"))
    had, has = teacher.files(), other.files()
    assert has.keys() == had.keys()
    assert has["games/00001-lock.jsonl"] == had["games/00001-lock.jsonl"]
    assert json.loads(has[terms := "games/00001-lock.host.json"]) == json.loads(had[terms])
    assert b"sentence for ship: The ship is big." in has["lessons/week-1.txt"]


def test_homework_spoiled_in_one_card_does_not_spoil_the_backup(teacher, other):
    teacher.run("student add Sam")
    card = teacher.student("Mia").home.path / "student.json"
    card.write_text(card.read_text().replace("Dotwords lesson", "Lesson"))
    other.run("restore", teacher.make("backup"))
    assert other.names() == ["Mia", "Sam"]


def test_a_record_with_no_settings_is_kept_for_a_teacher_and_refused_as_homework(teacher, other):
    def drop_mode(parcel):
        (mia,) = parcel["students"]
        mia["facts"] = [it for it in mia["facts"] if it["key"] != "setting mode"]

    export = edited(teacher.make("student export Mia"), drop_mode)
    assert "settings are missing" in other.refusal("homework open", export)
    told = other.run("student import", export)
    assert told.startswith("Added Mia") and "settings are missing" in told


def test_no_date_in_a_file_can_spoil_her_card(teacher):
    export = teacher.make("student export Mia")
    late = {"id": "late", "at": 2**53, "key": "name", "value": "Mia"}
    edited(export, lambda it: it["students"][0]["facts"].append(late))
    teacher.run("student import --merge", export)
    teacher.run("student change Mia --knows sh")
    assert teacher.student("Mia").settings().known == ("sh",)


def test_only_a_backup_holds_the_code_and_homework_holds_nothing_private(teacher):
    teacher.observe("Mia")
    teacher.drill("Mia", "ch")
    code = teacher.student("Mia").code
    commands = ("student assign Mia", "student export Mia", "homework hand-in --student Mia")
    homework, export, hand_in, backup = files = [*map(teacher.make, (*commands, "backup"))]
    assert [it for it in files if code in it.read_text()] == [backup]
    kinds = [{it["key"].split()[0] for it in facts_in(file)} for file in (homework, export)]
    assert kinds[0] == {"name", "setting", "homework"}
    assert kinds[1] == kinds[0] | {"goal", "observation"}
    assert "work" not in json.loads(homework.read_bytes())["students"][0]
    assert json.loads(hand_in.read_bytes())["students"][0].keys() == {
        "ids",
        "name",
        "work",
        "receipts",
    }


def test_an_export_says_what_it_is_and_brings_everything(teacher, other, tmp_path):
    teacher.observe("Mia")
    told = teacher.run("student export Mia --out", tmp_path / "mia.json")
    assert "whole record" in told and "another teacher" in told
    told = other.run("student import", tmp_path / "mia.json")
    assert "Added Mia, with 1 observation and 1 goal." in told and "Added 1 lesson: Week 1." in told
    assert other.student("Mia").card.facts == teacher.student("Mia").card.facts


def test_an_export_opened_as_homework_gives_no_goal_or_observation(teacher, other):
    teacher.observe("Mia")
    other.run("homework open", teacher.make("student export Mia"))
    mia = other.student("Mia")
    assert (mia.is_childs, mia.goals, mia.observations, mia.code) == (True, (), (), "")


@pytest.fixture
def padded_hand_in(teacher, child):
    """It holds an observation as a fact and as a log, and clears the homework."""
    child.drill("Mia", "ch")
    seen = {"day": "2026-03-02", "skill": "read", "signs": ["th"], "right": 5, "of": 5}
    facts = [
        *facts_in(teacher.make("student assign Mia")),
        {"id": "a", "at": 2**50, "key": "observation a", "value": seen},
        {"id": "b", "at": 2**50, "key": "homework"},
    ]

    def pad(parcel):
        (mia,) = parcel["students"]
        mia["facts"] = facts
        mia["work"]["drills"]["9"] = (DATA / "frozen/observed.jsonl").read_text().split("\n")

    return edited(child.hand_in("Mia"), pad)


def test_a_hand_in_adds_only_work(teacher, padded_hand_in):
    before = teacher.student("Mia").card.facts
    told = teacher.run("student import --merge", padded_hand_in)
    assert "Added 1 trial to Mia. Left out all but games and drills" in told
    *facts, last = teacher.student("Mia").card.facts
    assert (tuple(facts), last.kind, teacher.signs_tried("Mia")) == (before, "receipt", ["ch"])


def test_a_hand_in_brings_no_observation_even_where_she_is_new(other, padded_hand_in):
    assert "Left out" in other.run("student import", padded_hand_in)
    assert other.signs_tried("Mia") == ["ch"]


def test_a_restore_that_fills_the_disk_at_any_file_adds_nothing(teacher, other, monkeypatch):
    teacher.run("student add Sam")
    teacher.drill("Mia", "ch")
    backup = teacher.make("backup")
    for room in range(len(teacher.files())):
        left = list(range(room))

        def fill(_, left=left):
            if not left:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            left.pop()

        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", fill)
            assert "cannot be saved" in other.refusal("restore", backup)
    other.run("restore", backup)
    assert other.files().keys() == teacher.files().keys()


def test_a_backup_with_one_damaged_student_adds_nobody(teacher, other):
    teacher.run("student add Sam")
    backup = edited(teacher.make("backup"), lambda it: it["students"][1]["facts"].clear())
    assert "is damaged" in other.refusal("restore", backup)


def test_a_parcel_past_the_limit_is_refused(other, sent, monkeypatch):
    monkeypatch.setattr(opening, "MAX_BYTES", sent.stat().st_size - 1)
    assert "too large" in other.refusal("homework open", sent)

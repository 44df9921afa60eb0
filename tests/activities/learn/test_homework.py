"""Homework goes out, is done on several devices, and comes back in any order."""

from collections import Counter
from contextlib import closing
from random import Random

import pytest

from dotwords.school.carrying.merging import Target, merge
from dotwords.school.carrying.opening import list_sources, read_parcel
from dotwords.school.carrying.packing import pack_hand_in, pack_homework
from dotwords.school.carrying.parcel import as_file
from dotwords.school.practice import learning
from dotwords.school.progress import evidence
from dotwords.school.students import roll
from dotwords.store.gamelog import Trial
from dotwords.store.home import Home
from dotwords.store.settings import Settings

from support.running import run
from support.teaching import DATA, as_json, said

WHOLE = ["", "ship", "fish", "", "zzz", "zzz", "next"]


@pytest.fixture
def sent(tmp_path):
    (tmp_path / "words.txt").write_text("ship\nfish\n")
    said("student", "add", "Mia", "--knows", "ch", "--teaching", "sh", "--mode", "screen")
    said("lesson", "new", "Week 1", "--words", tmp_path / "words.txt")
    told = said("student", "assign", "Mia", "--lesson", "week 1", "--out", tmp_path / "mia.json")
    assert told.startswith("Mia. Homework: Week 1.")
    return tmp_path / "mia.json"


def test_homework_comes_first_and_comes_back_once(sent, tmp_path, monkeypatch):
    with monkeypatch.context() as at_home:
        at_home.setenv("DOTWORDS_HOME", str(tmp_path / "home"))
        said("homework", "open", sent)
        told = said(typed=["1", *WHOLE, "quit", "quit"])
        assert "1, Homework, Week 1." in told and "1, Homework, done." in told
        said(typed=["set known all"])
        assert as_json("student", "show", "Mia")[0]["knows"] != ["ch"]
        said("homework", "hand-in", "--out", tmp_path / "back.json")
    assert "--merge" in run("student", "import", tmp_path / "back.json").stderr
    merge = ("student", "import", tmp_path / "back.json", "--merge")
    assert (
        said(*merge)
        == "Added 4 trials to Mia. Homework: Week 1, done, with part of a step skipped.\n"
    )
    assert said(*merge).startswith("No new trials or games")
    (mia,) = as_json("student", "show", "Mia")
    assert (mia["knows"], mia["goals"]) == (["ch"], [])
    assert "done" not in said("student", "assign", "Mia", "--lesson", "Week 1")
    assert "1 sign to learn" in said("homework", "--student", "Mia")


@pytest.mark.parametrize("skips", [["skip"] * 4, ["next"] * 2, ["ship", "fish", "skip", "skip"]])
def test_homework_with_a_step_skipped_is_not_done_until_she_tries_it(sent, skips):
    do = ("homework", "--student", "Mia")
    assert "try what you skipped" in said(*do, typed=["", *skips])
    assert "Week 1, not done: steps were skipped" in said("student", "show", "Mia")
    reading = [] if "ship" in skips else ["ship", "fish"]
    told = said(*do, typed=[*reading, "", "zzz", "zzz", "next"])
    assert ("Which word?" in told) == bool(reading) and "try what you skipped" not in told
    assert as_json("student", "show", "Mia")[0]["homework"] == [{"lesson": "Week 1", "done": True}]


def test_a_test_goes_home_and_is_done_only_if_it_was_tried(tmp_path, monkeypatch):
    said("student", "add", "Mia", "--mode", "screen", "--goal", "read ch sh, 80% in 4 of 5")
    said("student", "assign", "Mia", "--test", "--out", tmp_path / "mia.json")
    with monkeypatch.context() as at_home:
        at_home.setenv("DOTWORDS_HOME", str(tmp_path / "home"))
        assert "Homework: Test." in said("homework", "open", tmp_path / "mia.json")
        assert "try what you skipped" in said("homework", typed=["skip"] * 10)
        assert "Test, not done" in said("student", "show", "Mia")
        assert "5 of 10 right" in said("homework", typed=["ch"] * 10)
        said("homework", "hand-in", "--out", tmp_path / "back.json")
    assert "Homework: Test, done." in said("student", "import", tmp_path / "back.json", "--merge")
    asked = Counter((it["sign"], it["test"]) for it in as_json("report", "Mia"))
    assert asked == {("ch", True): 10, ("sh", True): 10}


def test_with_no_display_no_reading_is_set_and_the_teacher_is_told(sent):
    said("student", "add", "Bo", "--knows", "ch", "--teaching", "sh", "--mode", "speech")
    warning = "no braille display, so reading is left out"
    assert warning in said("student", "assign", "Bo", "--lesson", "Week 1")
    assert warning not in said("student", "assign", "Mia", "--lesson", "Week 1")
    told = said("homework", "--student", "Bo", typed=["", "", "zzz", "zzz", "next"])
    assert "Spell " in told and "Which word?" not in told
    assert as_json("student", "show", "Bo")[0]["homework"] == [{"lesson": "Week 1", "done": True}]


def test_a_hand_in_finds_a_renamed_student_and_brings_no_observation_back(sent):
    said(
        "student", "observe", "Mia", "--signs", "sh", "--skill", "read", "--right", "1", "--of", "5"
    )
    said("homework", "hand-in", "--student", "Mia", "--out", sent)
    said("student", "undo", "Mia")
    said("student", "change", "Mia", "--name", "Amelia")
    assert said("student", "import", sent, "--merge").startswith(
        "No new trials or games for Amelia."
    )
    assert as_json("report", "Amelia") == []


def test_next_weeks_file_brings_its_own_words_and_signs(sent, tmp_path, monkeypatch):
    said("student", "change", "Mia", "--learned", "sh")
    said("lesson", "delete", "Week 1")
    (tmp_path / "words.txt").write_text("chin\n")
    said("lesson", "new", "Week 1", "--words", tmp_path / "words.txt")
    said("student", "assign", "Mia", "--lesson", "Week 1", "--out", tmp_path / "later.json")
    monkeypatch.setenv("DOTWORDS_HOME", str(tmp_path / "home"))
    for file in (sent, tmp_path / "later.json", sent):
        said("homework", "open", file)
    assert as_json("student", "show", "Mia")[0]["knows"] == ["ch", "sh"]
    assert "Yes." in said(typed=["1", "chin"])


def test_a_frozen_hand_in_opens():
    said("student", "import", DATA / "frozen/student-handed-in.json")
    assert as_json("student", "show", "Mia")[0]["homework"] == [{"lesson": "Week 1", "done": True}]
    assert len(as_json("report", "Mia")) == 4


@pytest.mark.parametrize("seed", range(15))
def test_merging_in_any_order_loses_and_doubles_nothing(seed, tmp_path):
    rng = Random(seed)
    roots = [Home(tmp_path / name) for name in "abc"]
    first = roll.add(roots[0], "Mia", Settings())
    sent = pack_homework(roots[0], first)
    opened = (merge(it, sent, [Target(sent.students[0])], for_child=True) for it in roots[1:])
    mias = [first, *(it.students[0].after for it in opened)]
    made, files = Counter(), []

    def hand_in(mia):
        files.append(tmp_path / f"{len(files)}.json")
        files[-1].write_bytes(as_file(pack_hand_in(mia)))

    def take_in(at, file):
        parcel = read_parcel(*list_sources(str(file)))
        return merge(roots[at], parcel, [Target(parcel.students[0], mias[at])]).students[0].work

    for number in range(25):
        at = rng.randrange(3)
        if rng.random() < 0.5:  # The same log may be carried on, differently, on two devices.
            reached = (
                learning.latest(mias[at].home, "L") if rng.random() < 0.7 else learning.Reached()
            )
            trial = Trial("2026-09-01", "ch", "read", True, typed=str(number))
            with closing(learning.LessonLog(mias[at].home, "L", reached)) as log:
                log.record(trial, "touch")
            made[trial] += 1
            hand_in(mias[at])
        elif files:
            take_in(at, rng.choice(files))
    before = len(evidence.collect(first.home).attempts)
    order = rng.sample(files * 2, 2 * len(files))
    added = sum(take_in(0, it).trials for it in order)
    assert Counter(it.trial for it in evidence.collect(first.home).attempts) == made
    assert before + added == made.total()

"""No late or repeated file sets anything back, and no new one is taken for old."""

import time

import pytest

SKIPPING_SPELLING = ["1", "", "ship", "fish", "next"]
# One word is tried from memory, and a wrong answer is a try.
WHOLE_LESSON = [*SKIPPING_SPELLING[:-1], "", "1 1 1", "next"]


def test_older_homework_erases_nothing_on_her_device(teacher, child, sent):
    teacher.run("student change Mia --learned sh")
    teacher.add_lesson("Week 2", "chin")
    child.run("homework open", teacher.make("student assign Mia --clear --lesson 'Week 2'"))
    assert "nothing new" in child.run("homework open", sent)
    assert child.student("Mia").settings().known == ("ch", "sh", "th")
    assert child.due("Mia") == {"Week 2": ("chin",)}


def test_older_homework_changes_nothing_on_the_teachers_device(teacher, sent):
    teacher.run("student change Mia --knows sh --goal 'writing 90% in 2 of 3'")
    before = teacher.files()
    assert "Hello" not in teacher.run("homework open", sent)
    assert teacher.files() == before
    assert teacher.run("").startswith("Menu. 1, Lock Letters")


@pytest.mark.parametrize("is_clock_behind", [False, True])
def test_homework_set_after_restoring_an_old_backup_arrives(
    teacher, child, other, monkeypatch, is_clock_behind
):
    backup = teacher.make("backup")
    for _ in range(3):
        child.run("homework open", teacher.make("student assign Mia --lesson 'Week 1'"))
    if is_clock_behind:
        monkeypatch.setattr(time, "time_ns", lambda: 10**18)
    other.run("restore", backup)
    other.add_lesson("Week 2", "chin")
    child.run("homework open", other.make("student assign Mia --lesson 'Week 2'"))
    assert child.due("Mia")["Week 2"] == ("chin",)


def test_a_newer_backup_brings_her_goals_signs_and_homework(teacher, other):
    other.run("restore", teacher.make("backup"))
    teacher.run("student change Mia --learned sh --goal 'writing 90% in 2 of 3'")
    teacher.add_lesson("Week 2", "chin")
    teacher.run("student assign Mia --lesson 'Week 2'")
    told = other.run("restore", teacher.make("backup"))
    assert "Added 1 goal to Mia. Updated signs or settings and homework." in told
    assert "Added 1 lesson: Week 2." in told
    mia = other.student("Mia")
    assert (len(mia.goals), mia.settings().known) == (2, ("ch", "sh", "th"))
    assert list(other.due("Mia")) == ["Week 1", "Week 2"]


def test_a_corrected_lesson_reaches_her_and_stays_corrected(teacher, child, sent):
    path = teacher.folder / "lessons" / "week-1.txt"
    path.write_text(path.read_text().replace("fish", "dish"))
    for file in (teacher.make("student assign Mia"), sent):
        child.run("homework open", file)
        assert child.due("Mia") == {"Week 1": ("ship", "dish")}


def test_a_lesson_with_a_step_skipped_is_still_to_do_on_both_devices(teacher, child):
    child.run("homework", typed=SKIPPING_SPELLING)
    assert "Week 1, not done" in teacher.run("student import --merge", child.hand_in("Mia"))
    assert list(child.due("Mia")) == list(teacher.due("Mia")) == ["Week 1"]


@pytest.mark.parametrize("has_handed_in", [True, False])
def test_a_lesson_set_again_is_to_do_again(teacher, child, has_handed_in):
    child.run("homework", typed=WHOLE_LESSON)
    assert child.due("Mia") == {}
    done = child.hand_in("Mia")
    if has_handed_in:
        assert "Week 1, done" in teacher.run("student import --merge", done)
    child.run("homework open", teacher.make("student assign Mia --lesson 'Week 1'"))
    teacher.run("student import --merge", done)
    assert list(child.due("Mia")) == list(teacher.due("Mia")) == ["Week 1"]


def test_a_deleted_lesson_is_homework_nowhere(teacher, child, sent):
    assert "no longer homework for Mia" in teacher.run("lesson delete 'Week 1'")
    for file in (teacher.make("student assign Mia"), sent):
        child.run("homework open", file)
    assert child.due("Mia") == teacher.due("Mia") == {}


def test_an_observation_that_was_taken_back_stays_gone_everywhere(teacher, other):
    teacher.observe("Mia", right=1)
    export, backup = teacher.make("student export Mia"), teacher.make("backup")
    other.run("student import", export)
    assert "took back the observation of 1 of 5" in teacher.run("student undo Mia")
    left_out = "Left out, as since changed or taken back: an observation."
    assert left_out in teacher.run("student import --merge", export)
    assert left_out in teacher.run("restore", backup)
    other.run("student import --merge", teacher.make("student export Mia"))
    assert teacher.signs_tried("Mia") == other.signs_tried("Mia") == []


def test_undo_from_the_menu_of_a_page(teacher):
    teacher.observe("Mia")
    teacher.ask("student", typed=["mia", "undo"], is_page=True)
    assert teacher.student("Mia").observations == ()


def test_undo_goes_back_a_change_at_a_time_and_reaches_her_device(teacher, child):
    child.run("homework open", teacher.make("student assign Mia --clear"))
    teacher.run("student change Mia --knows sh")
    child.run("homework open", teacher.make("student assign Mia"))
    for what in ("the change of signs", "clearing the homework"):
        assert what in teacher.run("student undo Mia")
    child.run("homework open", teacher.make("student assign Mia"))
    assert child.student("Mia").settings().known == ("ch", "th")
    assert list(child.due("Mia")) == ["Week 1"]
    teacher.run("student undo Mia")
    assert "no change to Mia" in teacher.refusal("student undo Mia")


def test_of_two_changes_made_apart_the_later_stands_and_is_told(teacher, other, monkeypatch):
    other.run("student import", teacher.make("student export Mia"))
    teacher.run("student change Mia --knows sh")
    later = time.time_ns() + 10**12
    with monkeypatch.context() as patch:
        patch.setattr(time, "time_ns", lambda: later)
        other.run("student change Mia --knows wh")
    files = [it.make("student export Mia") for it in (other, teacher)]
    for device, file in zip((teacher, other), files, strict=True):
        assert "the later stands: the signs known" in device.run("student import --merge", file)
        assert device.student("Mia").settings().known == ("wh",)

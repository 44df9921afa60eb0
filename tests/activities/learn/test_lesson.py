import re

import pytest

from dotwords.activities.learn.lesson import Course
from dotwords.conversation.option import Values
from dotwords.school.lessons import shelf
from dotwords.store.home import default_home
from dotwords.store.settings import Settings
from dotwords.table.engine.room import Sit
from dotwords.table.engine.table import Table

from support.consoles import Desk, Sitting, finished
from support.running import refusal
from support.teaching import LISTS, TWELVE, as_json, said


def new(name, words, *flags):
    return said("lesson", "new", name, "--words", "-", *flags, typed=words)


def course_of(name, proper=False):
    person = Desk().person
    lesson = shelf.find(person.root, name).lesson
    return finished(Course.of(person, lesson, Values(proper_ueb=proper, minutes=None)))


def seated(course, index=0, seats=1):
    table = Table(course.header(index, seats))
    for seat in range(seats):
        table.play(Sit(seat, f"P{seat}"))
    sittings = [Sitting(table, seat, Settings()) for seat in range(seats)]
    for sitting in sittings:
        course.coach(sitting.session)
    return sittings


def test_three_commands_lead_from_a_spreadsheet_to_a_student_playing():
    said("student", "add", "Mia", "--knows", TWELVE)
    words = LISTS / "title-rows.xlsx"
    (made,) = as_json("lesson", "new", "Week 4", "--words", words, "--student", "Mia")
    assert made["words"] == (LISTS / "expected.txt").read_text().split()
    assert made["skipped"] == [{"text": "Room 12 spelling", "reason": "a title"}]
    assert [each["word"] for each in made["untaught"]] == ["mother", "flower"]
    told = said("lesson", "play", "week 4", "--student", "Mia", typed=["go", "then", "mother"])
    assert "Signs: C H, T H E.\nBuild: then, mother, chair, cafe.\n" in told
    assert "6 left. Next: chair.\n" in told


@pytest.mark.parametrize("proper", [False, True])
def test_following_the_hints_locks_every_round_of_the_starter_course(proper):
    for kept in shelf.read(default_home()).kept:
        course = course_of(kept.lesson.name, proper)
        for index in range(len(course.setups)):
            (session,) = seated(course, index)
            told = session.handle("go").speech
            for _ in session.seat.view().setup.words:
                if "Locked" not in told:
                    hint = re.match(
                        r"Try ([a-z ]+)(?:, then (\d+))?", session.handle("hint").speech
                    )
                    told = [session.handle(line).speech for line in hint.groups() if line][-1]
            assert re.search(r"Locked.* Every word is built", told), (kept.lesson.name, told)


def test_a_dead_end_is_told_at_once_and_the_hint_leads_out():
    new("A", "bag cab face hide")
    (session,) = seated(course_of("A"))
    for line in ("go", "bag"):
        session.handle(line)
    assert (
        "The rest will not all fit now."
        in session.handle("cage").speech + session.handle("1").speech
    )
    assert session.handle("hint").speech == "Try take cage."


def test_a_word_swallowed_by_a_longer_one_is_not_built():
    new("A", "rain train")
    (session,) = seated(course_of("A"))
    for line in ("go", "rain"):
        session.handle(line)
    assert session.handle("train across").speech == "train across. 2 left. Next: rain."


def test_a_teachers_word_counts_and_a_misspelling_is_pointed_out():
    assert "check the spelling: recieve." in new("A", "recieve\nvet")
    assert "recieve across" in said("lesson", "play", "A", typed=["go", "recieve"])


def test_rounds_follow_one_another_and_a_stopped_one_carries_on():
    def play(*typed):
        return said("lesson", "play", "starter 1", typed=typed)

    assert "round 2 of 2" in play("go", "bag", "next", "go", "dig")
    for told in (play(), said("resume")):
        assert "round 2 of 2" in told
        assert "Build: badge, ice, jig." in told
    assert "That was the last round." in play("done")
    assert "round 1 of 2" in play()


def test_only_tiles_chosen_in_proper_ueb_are_evidence():
    said("student", "add", "Mia", "--knows", TWELVE)
    new("A", "ship hips")
    play = ("lesson", "play", "A", "--student", "Mia")
    said(*play, typed=["go", "sh i p", "done"])
    said(*play, "--proper-ueb", typed=["go", "ship", "done"])
    assert as_json("report", "Mia") == []
    said(*play, "--proper-ueb", typed=["go", "s h i p", "sh i p"])
    trials = [(t["sign"], t["result"], t["support"], t["source"]) for t in as_json("report", "Mia")]
    assert trials == [
        ("sh", "wrong", "independent", "lesson A"),
        ("sh", "right", "prompted", "lesson A"),
    ]


def test_everyone_at_a_hosted_lesson_gets_the_deal_and_is_told_the_words():
    first, second = seated(course_of("starter 1"), seats=2)
    first.handle("go")
    told = [second.handle("go"), first.take_news()]
    assert all(each.speech.endswith("Build: bag, cab, face, hide.") for each in told)


def test_a_lesson_is_shared_as_one_file_whatever_its_name(tmp_path, data_folder):
    new("../=1+1 <b>", "cat hat", "--teaches", "th")
    assert [path.name for path in data_folder.rglob("*.txt")] == ["1-1-b.txt"]
    assert "already a lesson" in refusal("lesson", "new", "../=1+1 <B>", "--words", "-")
    said("lesson", "share", "../=1+1 <b>", "--out", tmp_path / "shared.txt")
    said("lesson", "delete", "../=1+1 <b>")
    assert "is a file of yours" in refusal("lesson", "delete", tmp_path / "shared.txt")
    assert said("lesson", "import", tmp_path / "shared.txt") == "Added ../=1+1 <b>, 2 words.\n"
    assert "starter course" in refusal("lesson", "delete", "starter 1")


def test_the_menu_takes_a_pasted_list_even_of_commands_and_asks_for_its_column():
    pasted = ["back", "", "help", "quit", "set", "againall done"]
    table = ["Monday\tTuesday", "cat\thop", "hat\ttop", "all done", "tuesday"]
    typed = ["new", "A", "paste", *pasted, "", "new", "B", "file", "nowhere", "paste", *table, ""]
    told = said("lesson", typed=[*typed, "play", "b", "", "go", "hop", "quit"])
    assert "nowhere cannot be read" in told
    assert "hop across" in told
    made = {each["name"]: each["words"] for each in as_json("lesson", "list")}
    assert (made["A"], made["B"]) == (["back", "help", "quit", "set", "again"], ["hop", "top"])

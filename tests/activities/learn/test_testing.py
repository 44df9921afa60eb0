"""Tests that measure, and what really reaches a student in an exercise."""

import asyncio
import re
from collections import Counter
from datetime import date, timedelta

from dotwords.school.progress import evidence
from dotwords.school.students import roll
from dotwords.store.home import default_home

from support.consoles import Desk, doing
from support.running import refusal
from support.teaching import as_json, said

TEST = ("drill", "test", "--student", "Mia", "--seed", "1")
LEARN = ("lesson", "learn", "L", "--student", "Mia", "--seed", "1")


def add_mia(mode, *details, words="ship"):
    said("student", "add", "Mia", "--mode", mode, *details)
    said("lesson", "new", "L", "--words", "-", typed=words.split())


def find_home():
    return roll.find(default_home(), "Mia").home


def trials():
    return [it.trial for it in evidence.collect(find_home()).attempts if not it.is_telling]


def let_a_day_pass():
    today = date.today()
    for log in find_home().drills.glob("*.jsonl"):
        log.write_bytes(
            log.read_bytes().replace(*(str(today - timedelta(n)).encode() for n in (0, 1)))
        )


def test_a_test_covers_a_goals_signs_evenly_in_different_words():
    add_mia("screen", "--goal", "read and write ch sh th, 80% in 4 of 5")
    assert "A test: 24 questions" in said(*TEST, typed=["skip"] * 24)
    asked = Counter((it.skill, it.sign) for it in trials() if it.in_test)
    assert asked == {(skill, sign): 4 for skill in ("read", "write") for sign in ("ch", "sh", "th")}
    said(*TEST, typed=["skip"] * 24)
    assert len({it.asked for it in trials() if it.skill == "write"}) == 24


def test_a_test_gives_no_hint_and_no_verdict_until_its_end():
    add_mia("screen", "--goal", "read ch sh, 80% in 4 of 5")
    told = said(*TEST, "--count", 4, typed=["hint", "ch", "ch", "ch", "ch"])
    assert "No hints here." in told and not re.search(r"Yes\.|No[.,]|[Ii]t is", told)
    assert told.endswith("Thank you for trying. 2 of 4 right unaided.\n")
    rows = as_json("report", "Mia")
    assert [(it["support"], it["counts_as"]) for it in rows] == [("independent", "read")] * 4


def test_with_no_display_only_writing_is_tested():
    add_mia("both", "--goal", "read ch sh, 80% in 4 of 5")
    assert "Reading cannot be tested with no braille display" in refusal(*TEST)
    assert "tests only writing" in said(*TEST, "--signs", "th", "--count", 2, typed=["skip"] * 2)
    assert [it.skill for it in trials()] == ["write"] * 2


def test_a_lesson_opens_with_a_test_of_earlier_days_and_teaches_again_what_was_missed():
    add_mia("screen", "--knows", "none", "--teaching", "sh")
    assert "A test" not in said(*LEARN, typed=["", "next", "next"])
    said("student", "change", "Mia", "--learned", "sh")
    said("lesson", "new", "Two", "--words", "-", typed=["pond"])
    said("lesson", "new", "Three", "--words", "-", typed=["lamp"])
    assert "A test" not in said("lesson", "learn", "Two", "--student", "Mia")
    let_a_day_pass()
    told = said("lesson", "learn", "Three", "--student", "Mia", typed=["skip", "skip"])
    assert told.index("A test: 2 questions") < told.index("1 sign to learn") < told.index("⠩.")
    assert [(it.skill, it.in_test) for it in trials()] == [("read", True), ("write", True)]


def test_a_word_s_second_spelling_is_asked_after_a_reload():
    add_mia("screen", "--knows", "sh")
    said(*LEARN, typed=["ship", "", "⠩⠊⠏"])
    assert "Now in full." in said(*LEARN, typed=["", "ship"])
    written = [(it.in_full, it.right, it.copied) for it in trials() if it.skill == "write"]
    assert written == [(False, True, False), (True, True, False)]


def test_a_dictated_word_is_spoken_and_not_printed():
    add_mia("voice", "--knows", "sh")

    async def spell():
        async with doing("drill spell", student="Mia", lesson="L") as desk:
            for output in (desk.outputs[-1], await desk.send("again"), await desk.send("help")):
                assert "ship" in output.speech
                assert output.is_only_heard and "ship" not in output.text
            await desk.types("⠩⠊⠏", "ship")

    asyncio.run(spell())
    assert [(it.cue, it.right, it.copied) for it in trials()] == [("heard", True, False)] * 2


def test_a_word_that_is_still_in_print_was_copied():
    add_mia("speech", "--knows", "sh")
    told = said("drill", "spell", "--lesson", "L", "--student", "Mia", typed=["⠩⠊⠏", "ship"])
    assert "2 copied, as practice only." in told
    assert [it["why_not"] for it in as_json("report", "Mia")] == ["copied"] * 2


def test_in_both_mode_with_no_display_she_hears_the_dots_and_it_is_not_reading(monkeypatch):
    add_mia("both", "--knows", "sh")
    monkeypatch.setattr(Desk, "has_display", lambda _: False)

    async def read():
        async with doing("drill words", student="Mia", lesson="L") as desk:
            assert re.search(r"Which word\? .*1 4 6", desk.heard)
            await desk.send("chip")

    asyncio.run(read())
    (row,) = as_json("report", "Mia")
    assert (row["activity"], row["counts_as"]) == ("naming dot numbers", "")

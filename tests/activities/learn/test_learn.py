"""Whole words, the check, and a lesson from its new signs to its crossword."""

import asyncio
import re
from random import Random

import pytest

from dotwords.announce.announcement import Refused
from dotwords.announce.request import parse
from dotwords.braille import signs
from dotwords.games.lock.rules.box import fit_box
from dotwords.school.practice import drills, exercise
from dotwords.school.practice.checking import Check
from dotwords.school.practice.items import Senses
from dotwords.school.practice.word_marking import Spelt, mark_reading, mark_spelling, word_in
from dotwords.school.progress import evidence
from dotwords.school.students import roll
from dotwords.store.home import default_home
from dotwords.store.settings import Settings

from support.consoles import doing
from support.teaching import as_json, said

SHIP = word_in("ship", {"sh"})
BEGINNER = ("--knows", "a b c d g l m o s t", "--teaching", "e i r w")


def lesson_of(tmp_path, words, *student):
    (tmp_path / "words.txt").write_text(words)
    said("student", "add", "Mia", *student)
    said("lesson", "new", "L", "--words", tmp_path / "words.txt")


def trials():
    attempts = evidence.collect(roll.find(default_home(), "Mia").home).attempts
    return [it.trial for it in attempts if not it.is_telling]


@pytest.mark.parametrize(
    ("typed", "asked", "mark"),
    [
        ("ship", None, Spelt(True, True)),
        ("s h i p", None, Spelt(True, True)),
        ("⠎⠓⠊⠏", True, Spelt(True, True)),
        ("sh i p", None, Spelt(True, False, is_by_name=True)),
        ("146 24 1234", False, Spelt(True, False)),
        ("⠠⠩⠊⠏", None, Spelt(True, False)),
        ("s h i p", False, Spelt(False, False, ("sh",), is_by_name=True)),
        ("⠩⠑⠏", None, Spelt(False, False, ("i",))),
        ("shep", None, Spelt(False, True)),
        ("shipp", True, Spelt(False, True)),
    ],
)
def test_spelling_is_marked_in_the_form_that_was_asked(typed, asked, mark):
    assert mark_spelling(SHIP, parse(typed), in_full=asked) == mark


@pytest.mark.parametrize(("typed", "asked"), [("ship", False), ("⠩⠊⠏", True), ("?!", None)])
def test_a_line_that_shows_nothing_of_that_form_is_not_marked(typed, asked):
    with pytest.raises(Refused):
        mark_spelling(SHIP, parse(typed), in_full=asked)


def test_reading_needs_the_letters_and_names_the_sign_that_was_missed():
    assert mark_reading(SHIP, parse("⠎⠓⠊⠏")).right
    assert mark_reading(SHIP, parse("chip")) == Spelt(False, False, ("sh",))
    assert mark_reading(word_in("can't", {"can"}), parse("Can’t")).right
    with pytest.raises(Refused):
        mark_reading(SHIP, parse("⠩⠊⠏"))


def test_a_lesson_teaches_first_and_resumes_where_it_stopped(tmp_path):
    lesson_of(tmp_path, "ship\nstop\n", "--knows", "none", "--teaching", "sh", "--mode", "screen")
    learn = ("lesson", "learn", "L", "--student", "Mia", "--seed", "1")
    first = said(*learn, typed=["", "ship"])
    assert first.index("⠩, as in ship") < first.index("Which word?")
    second = said(*learn, typed=["stop", "next", "go"])
    assert "sign to learn" not in second and "1 word." in second and "Build: " in second
    assert [(it.word, it.right) for it in trials()] == [("ship", True), ("stop", True)]
    assert "Which word?" not in said(*learn)
    said(*learn, typed=["done"])
    assert "1 sign to learn" in said(*learn)


def test_spelling_asks_both_forms_and_keeps_the_signs_off_her_display(tmp_path):
    lesson_of(tmp_path, "ship\n", "--knows", "sh", "--mode", "both")
    told = said("drill", "spell", "--lesson", "L", "--student", "Mia", typed=["", "⠩⠊⠏", "shep"])
    assert "Spell ship." in told and "Now in full." in told and "⠩⠊⠏" not in told
    marks = [(it.cue, it.in_full, it.right) for it in trials()]
    assert marks == [("memory", False, True), ("memory", True, False)]


def test_a_sound_alike_gets_its_sentence(tmp_path):
    lesson_of(tmp_path, "Word,Sentence\npear,I ate a pear.\nlamp,Light the lamp.\n")
    told = said("drill", "spell", "--lesson", "L", typed=["skip", "skip"])
    assert "Spell pear. I ate a pear." in told and "Spell lamp.\n" in told


def test_with_no_hearing_a_word_is_shown_and_taken_away(tmp_path):
    lesson_of(tmp_path, "lamp\n", "--mode", "braille")

    async def spell():
        async with doing("drill spell", student="Mia", lesson="L") as desk:
            assert desk.outputs[-1].pages[-1].cells == "⠇⠁⠍⠏"
            assert (await desk.send("")).clears
            assert "⠇⠁⠍⠏" not in str((await desk.send("again")).pages)
            await desk.send("⠇⠁⠍⠏")

    asyncio.run(spell())
    assert [(it.cue, it.right, it.seconds) for it in trials()] == [("memory", True, None)]


def test_a_pause_is_not_timed(tmp_path, monkeypatch):
    lesson_of(tmp_path, "lamp\npond\n", "--mode", "screen")
    now = [0.0]
    monkeypatch.setattr(exercise, "time", type("Clock", (), {"monotonic": lambda: now[0]}))

    async def read():
        async with doing("drill words", student="Mia", lesson="L") as desk:
            for wait in (4, 31):
                now[0] += wait
                await desk.send("lamp")

    asyncio.run(read())
    assert [it.seconds for it in trials()] == [4, None]


def test_a_beginner_meets_only_her_letters_and_mostly_the_new_ones():
    said("student", "add", "Mia", *BEGINNER)
    for seed in "123":
        said("drill", "--student", "Mia", "--seed", seed, typed=["skip"] * 10)
    asked = [it.sign for it in trials()]
    assert set("eirw") <= set(asked[:10]) and sum(it in "eirw" for it in asked) >= 15
    hers = set("abcdglmosteirw")
    settings = roll.find(default_home(), "Mia").settings()
    assert set("".join(drills.words_to_drill(settings, None, 30, Random(1)))) <= hers
    assert all(set(drills.example_of(it, hers)) <= hers for it in hers)
    assert set(fit_box(settings.repertoire)) == hers
    rack = said("lock", "--untimed", "--student", "Mia", typed=["go"]).split("tiles. ")[1]
    assert set(re.findall("[a-z]", rack.split("\n")[0])) <= hers


@pytest.mark.parametrize(
    ("knows", "most"),
    [
        ("a to j", 45),
        ("a to z, and for of the with, ch sh th ed er st ing", 45),
        ("a to z, all", 60),
    ],
)
def test_the_check_finds_what_she_knows_in_few_questions(knows, most):
    known, settings = set(signs.parse_signs(knows, with_letters=True)), Settings("screen")
    check, senses, asked = Check(settings, None, None), Senses(settings), 0
    while check.exercise.next_question(senses):
        asked += 1
        sign = check.exercise.item.sign
        check.exercise.answer(parse(sign if sign in known else "i dont know"), senses)
    assert check.known == known and asked <= most


def test_the_check_records_only_on_a_yes():
    said("student", "add", "Mia", "--knows", "ch")
    check = ("drill", "check", "--student", "Mia", "--signs", "ch sh")
    for answer, knows in (("no", ["ch"]), ("yes", ["sh"])):
        said(*check, typed=["skip", "sh", answer])
        assert as_json("student", "show", "Mia")[0]["knows"] == knows
    assert "nothing is recorded" in said("drill", "check", "--student", "Mia", typed=["a", "done"])


def test_the_crossword_marks_extras_and_warns_before_a_needed_tile_goes(tmp_path):
    lesson_of(tmp_path, "shed\nstring\n", "--knows", "sh ed st ing")

    async def play():
        async with doing("lesson play", name="L", student="Mia", proper_ueb=False) as desk:
            assert "Build: shed, string. Extra: " in await desk.types("go")
            assert "string needs I N G sign. Trash it?" in await desk.types("trash ing")
            assert "string needed that tile" in await desk.types("yes")

    asyncio.run(play())


@pytest.mark.parametrize(
    ("skill", "drill", "typed"),
    [
        ("read", "words", ["st"] * 6),
        ("write", "spell", ["skip", "skip", *["", "zzz", "z z z"] * 4]),
    ],
)
def test_no_goal_is_met_by_guessing_the_sign_or_by_misses_that_drop_out(
    tmp_path, skill, drill, typed
):
    mia = ("--mode", "screen", "--knows", "none", "--teaching", "st")
    goal = f"--goal={skill} st, 80% in 1 of 1"
    lesson_of(tmp_path, "nest\nstep\nlist\nstem\nvest\nbest\n", *mia, goal)
    told = said("drill", drill, "--lesson", "L", "--student", "Mia", typed=typed)
    assert told.count("Now with signs.") == (4 if skill == "write" else 0)
    report = said("report", "Mia", "--mode", "speech")
    assert "Not yet met." in report and re.search("Teach next: .*S T", report)
    rows = as_json("report", "Mia")
    assert "st" in rows[0]["against_signs"].split()
    assert not any("st" in it["for_signs"].split() for it in rows)


def test_done_leaves_a_lesson_and_keeps_her_place(tmp_path):
    lesson_of(tmp_path, "ship\nfish\n")
    learn = ("lesson", "learn", "L", "--mode", "screen")
    assert said(*learn, typed=["ship", "done"]).endswith("Your place is kept.\n")
    assert "1 word." in said(*learn)

import asyncio

import pytest

from dotwords.braille.cells import BLANK

from support.consoles import doing
from support.teaching import as_json, said


def trials(*arguments):
    keys = ("sign", "activity", "result", "support", "confused_with")
    return [tuple(trial[key] for key in keys) for trial in as_json("report", *arguments)]


@pytest.mark.parametrize(
    ("mode", "question", "activity"),
    [
        ("braille", f"⠿{BLANK}⠹\n", "reading by touch"),
        ("both", "Which sign is dots 1 4 5 6?\n", "naming dot numbers"),  # A pipe is no display.
        ("screen", f"Which sign? ⠿{BLANK}⠹\n", "reading by sight"),
        ("speech", "Which sign is dots 1 4 5 6?\n", "naming dot numbers"),
    ],
)
def test_a_trial_says_how_the_sign_was_put(mode, question, activity):
    assert question in said("drill", "--mode", mode, "--signs", "th", "--count", "1", typed=["th"])
    assert trials() == [("th", activity, "right", "independent", "")]


def test_the_sign_alone_is_no_answer_to_a_word():
    drill = ("drill", "write", "--signs", "ch", "--count", "1", "--seed", "1")
    heard = said(*drill, typed=["help", "ch"])
    assert "0 of 1 right" in heard and "each cell's dots" in heard
    assert [trial[2] for trial in trials()] == ["wrong"]


def test_letters_can_be_drilled():
    assert "1 of 1 right" in said("drill", "--signs", "z", "--count", "1", typed=["z"])


def test_brief_speech_does_not_give_away_the_cells():
    said("student", "add", "Mia", "--mode", "both", "--set", "brief")

    async def read():
        async with doing("drill read", student="Mia", signs=("th",), count=1) as desk:
            assert "⠹" in str((await desk.send("again")).pages)
            assert "Which sign?" in desk.heard and "dot" not in desk.heard
            await desk.send("th")

    asyncio.run(read())
    assert trials("Mia") == [("th", "reading by touch", "right", "independent", "")]


def test_answers_are_kept_when_the_input_ends_in_mid_drill():
    said("student", "add", "Mia", "--mode", "braille", "--cells", "20", "--knows", "th")
    told = said("drill", "--student", "Mia", "--signs", "th", typed=["hint", "t h", "sh"])
    assert max(map(len, told.splitlines())) < 20
    assert trials("Mia") == [
        ("th", "reading by touch", "right", "prompted", ""),
        ("th", "reading by touch", "wrong", "told", "sh"),
    ]


def test_a_word_to_write_is_shown_without_its_sign():
    drill = ("drill", "write", "--mode", "braille", "--signs", "mother", "--seed", "1")
    told = said(*drill, typed=["5 134", "done"])
    assert "⠍⠕⠞⠓⠑⠗\n" in told
    assert trials() == [("mother", "writing", "right", "independent", "")]


def test_the_menu_drills_a_student_and_returns_to_the_teacher():
    said("student", "add", "Mia", "--mode", "braille")
    typed = ["teacher", "back", "learn", "drill", "mia", "other", "th", "1", "read", "th", "no"]
    told = said(typed=typed)
    assert told.splitlines()[-1].isascii()
    assert trials("Mia") == [("th", "reading by touch", "right", "independent", "")]


@pytest.mark.parametrize(("sign", "typed"), [("more", "more"), ("again", "⠁⠛⠁⠔")])
def test_an_answer_is_not_taken_for_a_command(sign, typed):
    assert "1 of 1 right" in said("drill", "--signs", sign, "--count", "1", typed=[typed])


def test_spelling_a_sign_out_meets_no_goal():
    said("student", "add", "Sam", "--goal", "writing go, 80% in 1 of 1 sittings")
    drill = ("drill", "write", "--student", "Sam", "--signs", "go", "--count", "1")
    assert "0 of 1 right unaided" in said(*drill, typed=["g o"])
    assert trials("Sam") == [("go", "choosing tiles", "wrong", "independent", "g o")]
    assert "Met" not in said("report", "Sam")

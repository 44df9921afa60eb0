"""A step that cannot be undone, and looks unintended, is not taken without a word."""

import re

import pytest

from dotwords.announce.request import parse
from dotwords.english.pleas import read_plea

from support.games import lock, logic
from support.games.logic import said
from support.running import run


def in_person(session):
    session.desk.is_piped = False
    return session


def lock_game():
    return in_person(lock.solo("c a t s q z x").session)


def puzzle():
    return in_person(logic.puzzle())


def wanting_a_clue(needs, is_piped=False):
    """The first clue is for A, in the corner, and needs these two letters."""
    rest = [letter for letter in "bcdefghijklmnopqrstuvwxyz" if letter not in needs]
    session = logic.hot_seat()
    logic.take_turns([session], ["a", needs[0], *rest[:2], needs[1], *rest[2:13]])
    session.desk.is_piped = is_piped
    return session


def clues(session):
    return list(session.seat.view().clues.values())


@pytest.mark.parametrize(
    ("game", "question"),
    [(lock_game, "Finish with 7 tiles unused?"), (puzzle, "Finish with 1 of 16 filled?")],
)
@pytest.mark.parametrize(
    ("answer", "ends"),
    [
        *((line, True) for line in ("yes", "y", "1", "done", "again,yes", "more,yes")),
        *((line, False) for line in ("no", "2", "", "3", "board", "board,1", "no,1", "no,done")),
    ],
)
def test_done_with_much_left_asks_a_person(game, question, answer, ends):
    session = game()
    assert said(session, "done") == f"{question} 1, yes. 2, no."
    said(session, *answer.split(","))
    assert (session.table.scores is not None) == ends


def test_done_with_most_of_it_made_asks_nothing():
    assert "4 points" in said(lock_game(), "cats", "done")
    assert "13 points" in said(puzzle(), *logic.AUTHOR_FILL, "done")


def test_whoever_chose_the_command_over_the_word_is_not_asked_twice():
    session = in_person(lock.solo("d o n e").session)
    said(session, "done", "1")
    assert session.table.scores == (0,)


def test_piped_input_is_not_asked():
    assert "1 point. Best possible" in run("puzzle", logic.AUTHOR_FILE, typed=["done"]).stdout


@pytest.mark.parametrize("is_piped", [False, True])
@pytest.mark.parametrize("line", ["i dont know", "I don't know.", "I don’t know", "no idea"])
def test_a_plea_is_no_clue_unless_the_player_insists(line, is_piped):
    session = wanting_a_clue("no", is_piped)
    assert "Yes or no?" in said(session, line) and not clues(session)
    said(session, f"word {line}")
    assert len(clues(session)) == 1


@pytest.mark.parametrize(
    "line",
    [
        "idk",
        "pass",
        "help me",
        "what",
        "im stuck",
        "i give up",
        "i dont like this one",
    ],
)
def test_a_plea_gets_the_way_on(line):
    session = wanting_a_clue("em")
    assert re.search("type suggest|Yes or no", said(session, line)) and not clues(session)


def test_a_plea_that_is_a_good_word_asks_a_person_but_not_a_script():
    person, script = wanting_a_clue("ht"), wanting_a_clue("ht", is_piped=True)
    assert "Or is what your clue?" in said(person, "what") and not clues(person)
    said(person, "yes")
    said(script, "what")
    assert clues(person) == clues(script) == ["what"]


@pytest.mark.parametrize("line", ["know", "passing", "what a day", "no ideas left", "hum", "idea"])
def test_other_clues_are_no_pleas(line):
    assert not read_plea(parse(line).words)


@pytest.mark.parametrize("phrase", ["time out", "score to", "left out", "grid to", "hint to"])
def test_a_phrase_that_begins_with_a_command_can_be_given(phrase):
    session = wanting_a_clue("ot")
    assert said(session, phrase).endswith(f"To play the word, type word {phrase}.")
    assert "To play" not in said(session, phrase)
    said(session, f"word {phrase}")
    assert clues(session) == [phrase]

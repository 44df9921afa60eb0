"""An everyday line does what the command that it means would do. The lines are model-labelled."""

import asyncio
import csv
import random
import re

import pytest

from dotwords.activities.play import lock, logic
from dotwords.conversation.option import defaults
from dotwords.english.slips import is_one_off
from dotwords.store.settings import Settings

from support.consoles import doing
from support.games.lock import solo
from support.teaching import DATA

ROWS = [
    tuple(row.values())
    for name in ("phrases.tsv", "more-phrases.tsv")
    for row in csv.DictReader((DATA / name).read_text("utf-8").splitlines(), delimiter="\t")
]
LOCK = {"rack": "g r a p e b o x r s st a g e", "bots": 1, "seed": 1}
# B is a friend of E, and so is M.
PUZZLE = {"file": str(DATA / "phrases-puzzle.txt")}
BEGUN = {
    "lock": ("lock", defaults(lock.lock.options) | LOCK),
    "puzzle": ("puzzle", defaults(logic.puzzle.options) | PUZZLE),
    "logic": ("logic", defaults(logic.logic.options) | {"seed": 1, "helped": True, "players": 2}),
}
LINES = {
    "the greeting": [],
    "go": ["go"],
    "b 1 2": ["b 1 2"],
    "laying grape": ["go", "grape"],
    "a choice of places": ["go", "grape", "boxer"],
    "the result": ["go", "done", "yes"],
    "a clue is asked for": list("abcdefghiklmnprs"),
}
COSTLY = ("trash", "clear", "done", "erase", "auto", "undo", "take")
ALSO_NAMED = ("remove", "erase", "delete", "take", "i want to")


async def after_typing(game, after, line, folder, monkeypatch):
    monkeypatch.setenv("DOTWORDS_HOME", str(folder))
    name, given = BEGUN[game.split()[0]]
    settings = Settings("braille" if "braille" in game else "speech")
    if after == "the result":
        given = given | {"bots": 0} if name == "lock" else given
    async with doing(name, settings, **given) as desk:
        for each in LINES[after][name == "puzzle" and after == "the result" :]:
            await desk.send(each)
        random.seed(1)
        answers = [await desk.send(line)]
        if re.match("Did you mean|Finish with", answers[0].speech):
            answers.append(await desk.send("yes"))
        # A new game has a new deal, and the clock runs.
        return [
            re.sub(r"puzzle \d+.*|\d+ minutes?.* left", "", it.speech, flags=re.S) for it in answers
        ]


@pytest.mark.parametrize(("game", "after", "typed", "means"), ROWS)
def test_a_line_does_what_it_means(game, after, typed, means, tmp_path, monkeypatch):
    ours, plain = (
        asyncio.run(after_typing(game, after, line, tmp_path / folder, monkeypatch))
        for folder, line in (("a", typed), ("b", means))
    )
    assert ours[-1].endswith(plain[-1]) or ours[-1].startswith(plain[-1])
    assert (
        not re.search("not in our word list|Type one word|Type a letter, row", plain[-1])
        or "lookup" in means
    )
    if means.startswith(COSTLY) and not typed.startswith((means.split()[0], *ALSO_NAMED)):
        assert ours[0] == f"Did you mean {means}?"


def test_a_word_that_the_rack_can_build_is_that_word():
    ana = solo("c l u e p o i n t s b y")
    assert ana("clue").startswith("clue across")
    assert ana("undo", "points").startswith("points across")
    assert ana("bye") != "Left."


def test_a_guess_waits_for_yes_even_from_a_script():
    ana = solo("c a t x")
    before = ana.hand
    for line in (
        "swap x",
        "dont swap x",
        "im not done",
        "i love my cat",
        "dnoe",
        "is it my cat",
        "i act",
        "ok cat",
        "is fox done",
        "i dont want a hint",
    ):
        ana(line, "no")
        assert ana.hand == before, line
    assert ana("swap x", "yes please").startswith("Trash.")


def test_what_is_not_understood_gets_what_can_be_done():
    assert solo()("the moon is made of cheese") == "Type a word, or help."


def test_the_menu_reaches_what_is_further_in_and_its_numbers_stay():
    async def scene():
        async with doing("menu") as desk:
            first = desk.outputs[-1].speech
            assert await desk.types("say that again please") == first
            assert "Which game?" in await desk.types("i want the tutorial")
            await desk.types("never mind", "lets play lock letters", "none", "no clock", "", "go")
            assert await desk.types("bye") == "Saved. Choose resume to carry on.\n" + first.replace(
                "Resume", "Resume Lock Letters"
            )

    asyncio.run(scene())


@pytest.mark.parametrize(
    ("typed", "is_slip"),
    [
        ("rakc", True),
        ("rck", True),
        ("racck", True),
        ("rick", True),
        ("kcar", False),
        ("ra", False),
    ],
)
def test_a_slip_is_one_letter(typed, is_slip):
    assert is_one_off(typed, "rack") == is_slip


@pytest.mark.parametrize("line", ["trash it", "trash a tile", "trash that"])
def test_an_everyday_word_that_is_also_a_wordsign_trashes_nothing_unasked(line):
    ana = solo("c a t x")
    ana.session.desk.is_piped = False
    assert ana(line).startswith("Trash") and ana.hand.rack == ("a", "c", "t", "x")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("todays puzzle please", "puzzle for"),
        ("can i do a puzzle", "Which puzzle?"),
        ("teach me how to play", "Which game?"),
        ("same as last time", "to win"),
        ("puzle", "Which puzzle?"),
        ("number one please", "How many computer"),
    ],
)
def test_lines_at_the_first_menu(line, answer):
    async def scene():
        async with doing("menu") as desk:
            assert answer in await desk.types(line)

    asyncio.run(scene())


def test_a_question_about_a_letter_does_not_place_it(tmp_path, monkeypatch):
    line = "tell me about the letter t"
    (told,) = asyncio.run(after_typing("puzzle", "the greeting", line, tmp_path, monkeypatch))
    assert "placed" not in told


def test_several_words_are_not_looked_up_as_one():
    ana = solo("c a t x")
    assert ana("lookup big red cat") == "Look up one word at a time."
    assert ana("lookup th ing") == "thing is a word."

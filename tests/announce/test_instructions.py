"""An instruction works when its cells are typed back, through any input table."""

import random
import re

import pytest

from dotwords.announce import spans
from dotwords.announce.announcement import say, text
from dotwords.announce.cells import to_pages
from dotwords.announce.request import parse
from dotwords.braille import louis
from dotwords.braille.cells import BLANK
from dotwords.games.lock import tutorial as lock_tutorial
from dotwords.games.logic import tutorial as logic_tutorial
from dotwords.games.tutorial import Tutor
from dotwords.store.settings import Settings

from support.cells import READERS, TABLES, felt, fields_of, templates, words_in
from support.consoles import Sitting
from support.games import logic
from support.games.lock import OPENING, Person, make_table, solo
from support.needs import need

for_each_reader = pytest.mark.parametrize("known", READERS.values(), ids=READERS)
for_each_table = pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)


@pytest.fixture(autouse=True)
def _liblouis():
    need(louis.available(), "liblouis")


def reader(known=None):
    return Settings(mode="braille", cells=80, known=known)


def words_shown(pages):
    return BLANK.join(page.cells for page in pages).split(BLANK)


def after_cue(output, known):
    """The cells from the last "type" or "try" to the end."""
    words = words_shown(output.pages)
    cues = [n for n, word in enumerate(words) if words_in(felt(word, known)) in (["type"], ["try"])]
    return BLANK.join(words[cues[-1] + 1 :])


def lock_game(known):
    ana = solo(settings={"mode": "braille", "cells": 80, "known": known})
    ana(*OPENING[:2])
    return ana.session


def logic_game(known):
    return logic.puzzle(reader(known))


def command_names():
    games = (lock_game(None), logic_game(None))
    return {name for game in games for command in game.commands for name in command.names} - {"?"}


def comes_back(cells, name):
    return all(parse(table(cells), uses_cells=True).phrase == name for table in TABLES.values())


def test_any_command_can_be_named_in_an_instruction():
    for name in command_names():
        for told in (say(f"Type {name}"), text(f"No. Try {name} or quit.")):
            words = words_shown(to_pages(told.brief, reader(), {}))
            assert comes_back(words[1 if len(words) == 2 else 2], name), name


@for_each_reader
def test_every_instruction_in_the_source_comes_back_as_its_command(known):
    names, tried = command_names(), 0
    for template in templates():
        told = say(template, **dict.fromkeys(fields_of(template), "cat"))
        meant = template.format(**dict.fromkeys(fields_of(template), "cat")).lower().split()
        for at in range(1, len(meant)):
            name = meant[at].strip(".,?:")
            is_offered = meant[at - 1] == "or" and name not in ("word", "letter", "column", "tiles")
            is_cued = re.fullmatch("(type|try):?", meant[at - 1])
            if name in names and (is_cued or (is_offered and len(meant) < 5)):
                tried += 1
                assert comes_back(words_shown(to_pages(told.brief, reader(known), {}))[at], name), (
                    template
                )
    assert tried > 50


def test_other_words_keep_their_contractions():
    for sentence in ("No more.", "Letter?", "Which word?", "Type a word.", "Done.", "Time up."):
        cells = BLANK.join(words_shown(to_pages(say(sentence).brief, reader(), {})))
        assert cells == louis.translate(sentence.lower())
    played = say("{words}", words="time, done, more")
    assert to_pages(played.brief, reader(), {})[0].cells == "⠐⠞⠂⠀⠙⠐⠕⠂⠀⠍"


@for_each_reader
@for_each_table
@pytest.mark.parametrize("game", [lock_game, logic_game])
def test_every_usage_in_help_does_what_its_print_does(game, table, known):
    by_print, by_cells = game(known), game(known)
    for command in sorted(by_print.commands, key=lambda command: command.names[0] == "done"):
        if command.names[0] in ("set", "trash", "hint", "suggest", "best"):
            by_print, by_cells = game(known), game(known)
        if command.name == "last" and game is lock_game:
            continue  # This rack lays the word, and cells choose its tiles.
        asking = f"help {command.names[0]}"
        by_print.handle(asking)
        words = words_shown(by_cells.handle(asking).pages)[: len(command.usage.split())]
        usage = BLANK.join(words).removesuffix("⠒")
        random.seed(1)  # For shuffle.
        expected = by_print.handle(command.usage).speech
        random.seed(1)
        assert by_cells.handle(table(usage)).speech == expected, command.usage
        if command.names[0] in ("set", "explore", "pause", "clear"):
            by_print, by_cells = game(known), game(known)


@for_each_reader
@for_each_table
def test_go_begins_the_game(table, known):
    ana = Person(make_table(), mode="braille", known=known)
    go = after_cue(ana.session.greet(), known).split(BLANK)[0]
    assert ana(table(go)).startswith("Begin.")


@for_each_reader
@for_each_table
def test_the_starter_that_is_suggested_can_be_given(table, known):
    players = logic.apart(reader(known))
    logic.up_to_starters(*players)
    giver = next(player for player in players if player.table.awaits(player.seat.number))
    line = table(after_cue(giver.greet(), known))
    assert "L given, row 1 column 2" in giver.handle(line).speech


def test_two_numbers_are_two_numbers_however_they_were_spaced():
    assert to_pages(("1 2",), reader(), {})[0].cells == "⠼⠁⠀⠼⠃"
    assert parse("⠼⠁⠐⠃").words == parse('#a"b', uses_cells=True).words == ("1", "2")


@for_each_table
def test_more_and_a_lone_letter_come_back(table):
    ana = solo("q t a", {"mode": "braille", "cells": 80})
    assert ana(table(words_shown(ana.output("rules").pages)[-1].removesuffix("⠦"))) != "No more."
    assert ana("again").startswith("Stuck with a tile?")
    put = BLANK.join(words_shown(ana.output("q").pages)).removesuffix("⠦")
    assert ana(table(put)).startswith("q put down")
    trash = to_pages(say("Try trash {t}.", t=spans.Spelled("t")).brief, reader(), {})
    assert ana(table(BLANK.join(words_shown(trash)[1:]))).startswith("Trash.")


@for_each_reader
@for_each_table
@pytest.mark.parametrize(("tutorial", "steps"), [(lock_tutorial, 6), (logic_tutorial, 10)])
def test_a_tutorial_is_followed_by_typing_what_it_shows(tutorial, steps, table, known):
    if tutorial is lock_tutorial:
        setup = tutorial.SETUP
        session = Sitting(make_table(" ".join(setup.rack), box=setup.box), 0, reader(known))
    else:
        session = Sitting(logic.open_table(tutorial.SETUP, ["Ann"]), 0, reader(known))
    session.remarks.append(Tutor(tutorial.STEPS, session.seat.view, lambda: False).remark)
    output, typed = session.handle("go"), set()
    for _ in range(steps):
        line = table(after_cue(output, known))
        output = session.handle(line)
        assert output.earcon != "refused" and line not in typed, (line, output.speech)
        typed.add(line)


def test_the_wordsign_for_go_begins_the_game_too():
    assert Person(make_table(), mode="braille")("g").startswith("Begin.")

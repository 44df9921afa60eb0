"""Whatever happens, and whatever is typed, every player gets an answer in their own medium."""

import re

import pytest

from dotwords.announce.listener import Listener
from dotwords.braille.cells import is_cells
from dotwords.games.lock.rules import moves
from dotwords.games.lock.rules.moves import Refusal
from dotwords.games.moves import Event, Illegal
from dotwords.store.settings import Settings
from dotwords.table.engine import room

from support.games.lock import OPENING, TWELVE, Person, company, make_table, solo

SAMPLES = [
    moves.Dealt(0),
    moves.Arranged(0, {}, {(1, 1): "a", (1, 2): "t"}, 18),
    moves.Locked(1),
    moves.Trashed(1),
    moves.Drew(0, ("q", "th")),
    moves.Stopped(0, time_up=True),
    moves.SetAside(0, "but"),
    moves.Finished(1),
    moves.Ruled(0, "zorb", True),
    moves.Ended(0),
    room.Sat(1, "Ben"),
    room.Readied(1),
    room.Paused(0, True),
    room.Extended(0, 60),
    room.Said(1, "Ben", "hello"),
    room.Warned(0, 60),
    room.Woke(0),
    room.Led(1),
]


def assert_has_both_forms(output, cells=20):
    assert len(output.speech) >= 3 and not re.search("[\u2800-\u28ff{}]", output.speech)
    assert output.pages
    assert all(is_cells(page.cells) and len(page.cells) < cells for page in output.pages)


def test_there_is_a_sample_of_every_kind_of_event():
    defined = {
        kind
        for module in (moves, room)
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Event)
    }
    assert defined - {Event, room.RoomEvent} == {type(event) for event in SAMPLES}


@pytest.mark.parametrize("event", SAMPLES, ids=lambda event: type(event).__name__)
def test_every_event_has_a_speech_form_and_a_braille_form(event):
    if isinstance(event, room.Readied):
        ana = Person(make_table(seats=2))
    else:
        ana, ben = company(2)
    if isinstance(event, moves.Ended):
        ana.finish()
        ben.finish()
    if isinstance(event, room.Woke):
        ana("pause")
    ana.news()
    ana.session.listener.settings = Settings(mode="both", cells=20)
    ana("news")
    ana.session.hear([event])
    assert ana.news()
    assert_has_both_forms(ana.output("news"))


@pytest.mark.parametrize("reason", Refusal)
def test_every_refusal_has_a_speech_form_and_a_braille_form(reason):
    told = solo().session.player.explain(Illegal(reason, tile="th"))
    assert_has_both_forms(Listener(Settings(mode="both", cells=20)).answer(told))


def test_every_command_has_help_and_answers_before_during_and_after_a_game():
    for lines in ([], ["go", *OPENING], ["go", *OPENING, "done", "1"]):
        for command in solo().session.commands:
            ana = Person(make_table(), mode="both", cells=12, known=TWELVE)
            ana("again", *lines)
            assert command.help.split(".")[0] in ana(f"help {command.names[0]}")
            for line in (command.names[0], command.usage):
                assert_has_both_forms(ana.output(line), cells=12)


def test_a_line_past_the_limit_is_refused():
    assert solo()("a" * 100_000) == "That line is too long. The limit is 1000 characters."

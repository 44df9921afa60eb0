"""Every message, read back from its cells by liblouis, says what was meant."""

import pytest

from dotwords.announce import listener, spans
from dotwords.announce.announcement import say
from dotwords.announce.cells import to_pages
from dotwords.announce.speech import rack_order
from dotwords.braille import louis, signs
from dotwords.braille.cells import BLANK
from dotwords.store.settings import Settings

from support.cells import READERS, felt, fields_of, templates, words_in
from support.games import logic
from support.games.lock import OPENING, solo
from support.needs import need

for_each_reader = pytest.mark.parametrize("known", READERS.values(), ids=READERS)


@pytest.fixture(autouse=True)
def _liblouis():
    need(louis.available(), "liblouis")


def shown(parts, known=None, faces=None):
    pages = to_pages(parts, Settings(mode="braille", cells=80, known=known), faces or {})
    return BLANK.join(page.cells for page in pages)


@for_each_reader
@pytest.mark.parametrize(
    ("value", "meaning"), [(spans.Tile("p"), "p"), (spans.Letter("e"), "e"), (2, "2")]
)
def test_every_wording_in_the_source_keeps_its_meaning(known, value, meaning):
    assert len(templates()) > 500
    wrong = {}
    for template in templates():
        fields = fields_of(template)
        if not fields and value != 2:
            continue
        meant = template.format(**dict.fromkeys(fields, f" {meaning} "))
        if words_in(meant) == [meaning]:
            continue  # A tile on its own is a rack of one.
        read = felt(shown(say(template, **dict.fromkeys(fields, value)).brief, known), known)
        if words_in(read) != words_in(meant):
            wrong[template] = read
    assert not wrong


@pytest.mark.parametrize("known", list(READERS.values())[1:], ids=list(READERS)[1:])
def test_every_tile_in_a_sentence_reads_as_itself(known):
    for tile in signs.table():
        told = say("No {tile} tile.", tile=spans.Tile(tile))
        read = felt(shown(told.brief, known), known)
        # liblouis takes this one cell for the en sign, though alone it is the word.
        assert read == f"no {'en' if tile == 'enough' else tile} tile."


def test_a_sign_in_a_sentence_keeps_its_own_cell():
    assert shown(say("No {t}", t=spans.Tile("ch")).brief) == "⠝⠕⠀⠰⠡"
    assert shown(say("No {t}", t=spans.Tile("en")).brief) == "⠝⠕⠀⠰⠢"
    assert shown(say("No {t}", t=spans.Tile("in")).brief) == "⠝⠕⠀⠔"


def test_a_letter_is_told_from_the_sign_that_its_indicator_would_make():
    faces = signs.display_cells(["n", "tion"])
    assert shown(say("No {t}", t=spans.Tile("n")).brief, faces=faces) == "⠝⠕⠀⠰⠠⠝"
    assert solo("n tion a")("put ⠰⠠⠝").startswith("n put down")
    assert solo("n tion a")("put ⠰⠝").startswith("T I O N")


def test_a_rack_and_a_grid_stand_bare():
    ana = solo("c a t ch z", {"mode": "braille"})
    assert ana.cells("again")[0].endswith("⠁⠀⠉⠀⠞⠀⠵⠀⠡")
    assert ana.cells("rack") == ["⠁⠀⠉⠀⠞⠀⠵⠀⠡"]
    assert ana.cells("feel z") == ["⠵"]
    assert ana.cells("cat", "board") == ["⠉⠀⠁⠀⠞"]


def test_missing_tiles_are_not_felt_as_words():
    ana = solo("t o p i a", {"mode": "braille", "cells": 20})
    assert [felt(page, None) for page in ana.cells("zero")] == ["no z e or r tile"]


@for_each_reader
@pytest.mark.parametrize(
    "text", ["4B", "Class 4B.", "Ana4B", "4B's", "4Be", "12a", "1 2 3", "yrs", "ab", "x4c", "4 B"]
)
@pytest.mark.parametrize("kind", [str, spans.Clue, spans.Spelled, spans.Typed])
def test_a_person_s_own_text_reads_as_it_was_typed(known, text, kind):
    assert felt(shown((kind(text),), known), known) == text.lower()


def meaning_of(span):
    """A kind of span that is missing here fails the games below."""
    match span:
        case str():
            return span
        case spans.Letter(text) | spans.Spelled(text) | spans.Clue(text) | spans.Tile(text):
            return f" {text} "
        case spans.Rack(tiles):
            return f" {' '.join(sorted(tiles, key=rack_order))} "
        case spans.Spelling(tiles, joined=True):
            return f" {''.join(tiles)} "
        case spans.Letters(tiles) | spans.Spelling(tiles):
            return f" {' '.join(tiles)} "
        case spans.Square(row, column):
            return f" {row} {column} "
    raise AssertionError(span)


def read_with_racks(page, known):
    """Tiles are felt one by one in a row of bare tiles, alone, and by a reader of no words."""
    bare = [p for p in page.picks if page.cells[p.start : p.end] == signs.cells_of(p.text)]
    read, at = "", 0
    for pick in bare:
        in_row = any(1 in (other.start - pick.end, pick.start - other.end) for other in bare)
        if in_row or known == () or pick.end - pick.start == len(page.cells):
            read += f"{felt(page.cells[at : pick.start], known)} {pick.text} "
            at = pick.end
    return read + felt(page.cells[at:], known)


def play_lock(settings):
    ana = solo(settings=settings)
    ana("hint", "hint", "hint", *OPENING[:3], "zero", "chop", "hint", "put s", "take s", "gold")
    ana("read string", "free", "trash d", "shin", "undo", "take rain", "set", "more")
    for command in ana.session.commands:
        if command.names[0] not in ("done", "quit", "tile", "set", "clear", "pause", "explore"):
            ana(f"help {command.names[0]}", command.usage)
    ana.finish()


def play_logic(settings):
    players = logic.apart(Settings(**settings))
    logic.up_to_filling(*players)
    ann = logic.puzzle(Settings(**settings))
    logic.said(ann, "q 4 2", "hint", "hint", "hint", *logic.AUTHOR_FILL[:2], "erase row 3")
    for command in ann.table.game.commands:
        if command.names[0] != "done":
            logic.said(ann, f"help {command.names[0]}", command.usage)
    logic.said(ann, "done")


@for_each_reader
@pytest.mark.parametrize("play", [play_lock, play_logic])
def test_every_answer_in_a_game_keeps_its_meaning(play, known, monkeypatch):
    wrong, checked = {}, []

    def checking(parts, settings, faces):
        pages = to_pages(parts, settings, faces)
        is_grid = any(isinstance(span, spans.Grid | spans.Line) for span in parts)
        shows_signs = any(isinstance(span, spans.Spelling) and span.joined for span in parts)
        if not is_grid and not (shows_signs and known == ()):
            meant = "".join(map(meaning_of, parts))
            read = " ".join(read_with_racks(page, known) for page in pages)
            checked.append(meant)
            if words_in(read) != words_in(meant):
                wrong[meant] = read
        return pages

    monkeypatch.setattr(listener, "to_pages", checking)
    play({"mode": "braille", "cells": 80, "known": known})
    assert not wrong and len(checked) > 80

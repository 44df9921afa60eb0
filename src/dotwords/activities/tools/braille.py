"""Text in Unified English Braille."""

from collections.abc import Collection

from dotwords.announce.announcement import Announcement, Refused, say
from dotwords.announce.request import Request
from dotwords.announce.spans import Cells
from dotwords.conversation.activity import activity
from dotwords.conversation.option import JSON, Kind, Option, Values
from dotwords.conversation.person import Person
from dotwords.conversation.preferences import read_known
from dotwords.errors import UserError, plain
from dotwords.records import replace
from dotwords.store.textfile import read_text
from dotwords.words import ueb


@activity(
    Option("text", "with none, or -, each line of standard input", Kind("text"), is_list=True),
    Option("--knows", "use only these contractions", Kind("SIGNS")),
    JSON,
)
async def braille(person: Person, values: Values) -> None:
    known: Collection[str] | None = person.settings.readable_signs if person.name else None
    if values.knows is not None:
        known = read_known(values.knows)
    if values.from_menu or not (values.text or values.json or person.console.is_piped):
        await _ask_lines(person, known)
    for line in _read_lines(values.text):
        written = ueb.transcribe(line, known)
        if not values.json:
            person.write(f"{written.cells}\n")
        elif line:
            person.write_json({"text": line, "cells": written.cells, "signs": written.signs})


async def _ask_lines(person: Person, known: Collection[str] | None) -> None:
    """Brailles each line that is typed, until `back` or `quit`."""

    def read(request: Request) -> Announcement:
        if not request.text:
            raise Refused("Type words, or back.")
        cells = Cells(ueb.transcribe(request.text, known).cells)
        return replace(say("{cells}", cells=cells), to_feel=True)

    told = say("Type words, or back.")
    while True:
        told = await person.ask(told, read, reads_talk=True)


def _read_lines(words: list[str]) -> list[str]:
    text = read_text("-") if words in ([], ["-"]) else " ".join(words)
    if not text.strip():
        raise UserError("There is no text to braille.")
    return [plain(line, len(line)) for line in text.strip().splitlines()]

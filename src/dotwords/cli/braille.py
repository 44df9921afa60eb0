"""`dotwords braille`: text in Unified English Braille."""

from collections.abc import Collection

from dotwords.announce.announcement import Announcement, Refused, say
from dotwords.announce.preferences import read_known
from dotwords.announce.request import Request
from dotwords.announce.spans import Cells
from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.errors import UserError, plain
from dotwords.records import replace
from dotwords.store.textfile import read_text
from dotwords.terminal.console import is_interactive
from dotwords.words import ueb


def add_arguments(parser: options.Parser) -> None:
    parser.add_argument("text", nargs="*", help="with none, or -, each line of standard input")
    parser.add_argument("--knows", metavar="SIGNS", help="use only these contractions")
    options.add_json(parser)


async def run(app: App, args: options.Args) -> None:
    known: Collection[str] | None = app.settings.readable_signs if app.student else None
    if args.knows is not None:
        known = read_known(args.knows)
    if not args.text and not args.json and is_interactive():
        await _ask_lines(app, known)
    for line in _lines(args.text):
        written = ueb.transcribe(line, known)
        if not args.json:
            print(written.cells)
        elif line:
            options.print_json({"text": line, "cells": written.cells, "signs": written.signs})


async def from_menu(app: App) -> None:
    await _ask_lines(app, None)


async def _ask_lines(app: App, known: Collection[str] | None) -> None:
    """Until `back` or `quit`."""

    def read(request: Request) -> Announcement:
        if not request.text:
            raise Refused("Type words, or back.")
        cells = Cells(ueb.transcribe(request.text, known).cells)
        return replace(say("{cells}", cells=cells), to_feel=True)

    told = say("Type words, or back.")
    while True:
        told = await app.dialog.ask(told, read)


def _lines(words: list[str]) -> list[str]:
    text = read_text("-") if words in ([], ["-"]) else " ".join(words)
    if not text.strip():
        raise UserError("There is no text to braille.")
    return [plain(line, len(line)) for line in text.strip().splitlines()]

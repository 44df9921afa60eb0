"""`dotwords tiles`: what a box holds."""

from dotwords.announce.announcement import count, lines, say
from dotwords.announce.spans import Cells, Spelled, Tile
from dotwords.braille import boxes, signs
from dotwords.braille.cells import dots_of
from dotwords.cli import options
from dotwords.cli.app import App
from dotwords.games.lock.box import box_for


def add_arguments(parser: options.Parser) -> None:
    options.add_box(parser)
    parser.add_argument("--all", action="store_true", help="every letter and sign of UEB")
    options.add_json(parser)


def run(app: App, args: options.Args) -> None:
    box = box_for(args.box, app.settings)
    listed = [sign for sign in signs.table().values() if args.all or sign.letters in box]
    if args.json:
        for sign in listed:
            described = {"letters": sign.letters, "cells": sign.cells, "dots": dots_of(sign.cells)}
            options.print_json(described | {"count": box.get(sign.letters, 0)})
        return
    each = (
        say(
            "{letters}, {cells}." if args.all else "{letters}, {cells}: {tiles}.",
            "{tile} {letters}" if args.all else "{tile} {letters} {n}",
            letters=Spelled(sign.letters),
            cells=Cells(sign.cells),
            tile=Tile(sign.letters),
            tiles=count(box.get(sign.letters, 0), "tile"),
            n=box.get(sign.letters, 0),
        )
        for sign in listed
    )
    total = count(len(listed), "sign") if args.all else count(sum(box.values()), "tile")
    app.dialog.tell(lines([say("{total}.", total=total), *each]))


async def from_menu(app: App) -> None:
    index = await app.dialog.choose("Which box?", ("mine", *boxes.NAMES), default=0)
    run(app, options.Args(box=(None, *boxes.NAMES)[index], all=False, json=False))

"""What a box holds."""

from dotwords.activities.common.options import BOX
from dotwords.announce.announcement import count, lines, say
from dotwords.announce.spans import Cells, Spelled, Tile
from dotwords.braille import boxes, signs
from dotwords.braille.cells import dots_of
from dotwords.conversation.activity import activity
from dotwords.conversation.option import JSON, Values, switch
from dotwords.conversation.person import Person
from dotwords.games.lock.files import box_for
from dotwords.records import replace


@activity(
    replace(
        BOX,
        when=lambda values: values.json or not values.all,
        only="for a box's tiles, or with --json",
        question="Which box?",
        picks={"mine": None} | {name: name for name in boxes.NAMES},
    ),
    switch("--all", "every letter and sign of UEB"),
    JSON,
)
async def tiles(person: Person, values: Values) -> None:
    box = box_for(values.box, person.settings)
    listed = [sign for sign in signs.table().values() if values.all or sign.letters in box]
    if values.json:
        for sign in listed:
            described = {"letters": sign.letters, "cells": sign.cells, "dots": dots_of(sign.cells)}
            person.write_json(described | {"count": box.get(sign.letters, 0)})
        return
    each = (
        say(
            "{letters}, {cells}." if values.all else "{letters}, {cells}: {tiles}.",
            "{tile} {letters}" if values.all else "{tile} {letters} {n}",
            letters=Spelled(sign.letters),
            cells=Cells(sign.cells),
            tile=Tile(sign.letters),
            tiles=count(box.get(sign.letters, 0), "tile"),
            n=box.get(sign.letters, 0),
        )
        for sign in listed
    )
    total = count(len(listed), "sign") if values.all else count(sum(box.values()), "tile")
    person.tell(lines([say("{total}.", total=total), *each]))

"""Compares a player's tiles with the way that UEB writes the word. It never costs a point."""

from collections.abc import Sequence

from dotwords.announce.announcement import Announcement, say
from dotwords.announce.spans import Cells, Spelling
from dotwords.braille import signs
from dotwords.games.lock.rules.board import Run
from dotwords.games.lock.rules.state import Setup
from dotwords.store.settings import Settings
from dotwords.words import ueb


def differences(words: Sequence[Run], setup: Setup, settings: Settings) -> list[Announcement]:
    """A line for each word that UEB writes differently, unless it takes a sign not yet met."""
    own_box = () if setup.draws else setup.box  # A challenge's box is the sender's.
    usable = {*settings.repertoire.met, *own_box, *setup.rack}
    told = []
    for tiles in dict.fromkeys(run.tiles for run in words):
        word = "".join(tiles)
        if not ueb.is_known(word):
            continue
        proper = ueb.split(word)
        if proper != tiles and all(len(tile) == 1 or tile in usable for tile in proper):
            # A sign for a whole word has the word's own name, so its dots are given.
            written = "one sign, {cells}." if len(proper) == 1 else "{proper}."
            told.append(
                say(
                    "{word}: You built {built}. Braille writes " + written,
                    "{proper} not {built}",
                    word=word,
                    cells=Cells(signs.cells_of(proper[0])),
                    built=Spelling(tiles, joined=True),
                    proper=Spelling(proper, joined=True),
                )
            )
    return told

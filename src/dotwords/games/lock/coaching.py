"""Compares a player's tiles with the way that UEB writes the word. It never costs a point."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from itertools import accumulate
from typing import TYPE_CHECKING

from dotwords.announce.announcement import Announcement, say
from dotwords.announce.spans import Cells, Spelling
from dotwords.braille import signs
from dotwords.games.lock.board import Run, Tile
from dotwords.games.lock.judge import Judge
from dotwords.games.lock.state import Setup
from dotwords.store.gamelog import Trial
from dotwords.store.settings import Settings
from dotwords.words import ueb

if TYPE_CHECKING:
    from dotwords.games.lock.player import LockPlayer


def differences(words: Sequence[Run], setup: Setup, settings: Settings) -> list[Announcement]:
    """A line for each word that UEB writes differently, unless it takes a sign not yet met."""
    met = signs.contractions() if settings.known is None else settings.known
    usable = {*met, *settings.teaching, *setup.box, *setup.rack}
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


def record_choice(
    player: "LockPlayer", chosen: Sequence[Tile], held: Counter[Tile], typed: str
) -> None:
    """Evidence for a teacher: only where UEB was asked for, and the student chose the tiles."""
    view, word = player.view(), "".join(chosen)
    judge = Judge(view.setup, view.verdicts)
    attempt = tuple(chosen)
    if not view.setup.proper_ueb or not judge.is_word(word) or attempt in player.attempts:
        return
    if not ueb.is_known(word):
        return
    player.attempts.add(attempt)
    used = _by_position(chosen)
    trials = [
        Trial(
            day=date.today().isoformat(),
            sign=sign,
            skill="write",
            right=used.get(at) == sign,
            prompted=word in player.prompted,
            confused_with=_other_sign(used, at, sign),
            typed=typed,
        )
        for at, sign in _by_position(judge.proper_tiles(word)).items()
        if len(sign) > 1 and sign in held
    ]
    player.seat.record(trials)
    player.prompted.add(word)  # The answer shows the right tiles, one way or the other.


def _by_position(tiles: Sequence[Tile]) -> dict[int, Tile]:
    return dict(zip(accumulate(map(len, tiles), initial=0), tiles, strict=False))


def _other_sign(used: dict[int, Tile], at: int, sign: Tile) -> Tile:
    overlapping = (t for start, t in used.items() if start < at + len(sign) and at < start + len(t))
    return next((tile for tile in overlapping if len(tile) > 1 and tile != sign), "")

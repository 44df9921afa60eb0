"""Which sign a drill asks next, and the log that keeps each answer."""

import time
from collections.abc import Collection, Sequence
from contextlib import closing
from datetime import datetime
from random import Random
from typing import Literal

from dotwords.braille import signs
from dotwords.braille.cells import mirrors
from dotwords.errors import UserError
from dotwords.school.evidence import DRILL, Attempt, Sense, drills_folder
from dotwords.store import gamelog
from dotwords.store.gamelog import Entry, GameLog, Header, Trial
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.words import lexicon, ueb

Skill = Literal["read", "write"]

_TAUGHT, _UNSEEN, _MISSED, _MIRRORED = 3, 2, 5, 2  # How many times as likely to be asked.
_RETURNS_AFTER = 2  # Other questions, one of them on its mirror image.
_FEWEST_SIGNS = 4  # With fewer, a student would know the answer without reading it.
_WORDS_TO_CHOOSE_FROM = 8
# Never given to write, unless the word is the sign itself: the answer would be obeyed.
COMMANDS = frozenset(
    ("again", "back", "done", "exit", "help", "hint", "more", "pass", "quit", "set", "skip", "stop")
)
_EXAMPLES = {"st": "step"}  # The table's own is a command.


def familiar(settings: Settings) -> set[str]:
    """The letters and contractions that the student knows or is being taught."""
    letters = signs.in_classes("letter") if settings.letters is None else settings.letters
    known = signs.contractions() if settings.known is None else settings.known
    return {*letters, *known, *settings.teaching} & signs.table().keys()


def usual_signs(settings: Settings) -> list[str]:
    every = familiar(settings)
    contractions = [sign for sign in every if len(sign) > 1]
    if len(contractions) < _FEWEST_SIGNS:
        return sorted(every)
    return sorted(every.intersection((*contractions, *settings.teaching)))


def look_alikes(sign: str, among: Collection[str]) -> list[str]:
    found = (signs.tiles_with(cells) for cells in sorted(mirrors(signs.cells_of(sign))))
    return [tile for tiles in found for tile in [t for t in tiles if t in among][:1]]


class Schedule:
    """Picks signs. Recent misses and their mirror images come sooner, in the next drill too."""

    def __init__(
        self, pool: Sequence[str], settings: Settings, past: Sequence[Attempt], rng: Random
    ) -> None:
        self.owed: list[str] = []  # Signs that must each be asked, whatever is missed.
        self._rng = rng
        self._due: list[str | None] = []
        self._asked: list[str] = []
        latest = {each.trial.sign: each.trial.right and not each.trial.prompted for each in past}
        self._weights = {
            sign: (_TAUGHT if sign in settings.teaching else 1.0)
            * {True: 1, False: _MISSED, None: _UNSEEN}[latest.get(sign)]
            for sign in pool
        }
        for sign in pool:
            for other in look_alikes(sign, pool) if latest.get(sign) is False else ():
                self._weights[other] *= _MIRRORED

    def next(self, left: int = 1) -> str:
        """The sign to ask, with this many questions left."""
        self.owed = [sign for sign in self.owed if sign not in self._asked]
        if len(self.owed) >= left:
            sign = self._rng.choice(self.owed)
        else:
            sign = (self._due.pop(0) if self._due else None) or self._drawn()
        self._asked.append(sign)
        self._weights[sign] /= _MISSED  # So that a drill goes round its signs.
        return sign

    def missed(self, sign: str, confused_with: str) -> None:
        alike = look_alikes(sign, self._weights)
        if confused_with in alike:
            alike = [confused_with]
        soon = [None] * (_RETURNS_AFTER - 1) + [self._rng.choice(alike) if alike else None, sign]
        # A student who misses one after another still moves on to other signs.
        if len(self._due) <= _RETURNS_AFTER * 2 and self._asked.count(sign) <= _RETURNS_AFTER:
            fresh = [each for each in soon if each is None or each not in self._due]
            self._due += [each for each in fresh if each or not self._due]

    def _drawn(self) -> str:
        busy = {*self._asked[-1:], *self._due}
        free = [sign for sign in self._weights if sign not in busy] or list(self._weights)
        return self._rng.choices(free, [self._weights[sign] or 1e-9 for sign in free])[0]


def word_with(sign: str, known: Collection[str], rng: Random) -> str:
    """A short, common word that has the sign, and none that the student has yet to learn.

    Failing that, a letter is asked alone, and a contraction in its usual example.
    """
    usable = {*known, sign}
    for tier in ("easy", "common"):
        found = []
        for word in sorted((word for word in lexicon.words(tier) if sign in word), key=len):
            if word != sign and (len(word) <= 2 or word in COMMANDS):
                continue
            tiles = ueb.split(word)
            if sign in tiles and usable.issuperset(tiles):
                found.append(word)
            if len(found) == _WORDS_TO_CHOOSE_FROM:
                break
        if found:
            return rng.choice(found)
    return sign if len(sign) == 1 else _EXAMPLES.get(sign, signs.table()[sign].example)


class DrillLog:
    """A log like a game's. It is made at the first answer, so an unanswered drill leaves none."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._log: GameLog | None = None
        self._began = time.monotonic()

    def record(self, trial: Trial, by: Sense) -> None:
        """Writes the trial to the disk before returning. Raises UserError if it cannot."""
        seconds = round(time.monotonic() - self._began, 2)
        try:
            if self._log is None:
                started = datetime.now().isoformat(timespec="seconds")
                header = Header(gamelog.FORMAT, DRILL, started, 1, {"skill": trial.skill})
                self._log = GameLog.create(drills_folder(self._home), header)
            self._log.append([Entry(seconds, {"do": "answer", "by": by}, trials=(trial,))])
        except UserError as error:
            raise UserError(str(error).replace("The game", "The drill")) from None

    def close(self) -> None:
        if self._log:
            self._log.close()


def keep_trials(home: Home, trials: Sequence[Trial], lesson: str) -> None:
    """Puts into a student's own record the trials that they made at someone else's table."""
    started = datetime.now().isoformat(timespec="seconds")
    header = Header(gamelog.FORMAT, "lock", started, 1, {}, lesson=lesson)
    with closing(GameLog.create(drills_folder(home), header)) as log:
        log.append([Entry(0, {"do": "mark"}, trials=tuple(trials))])

"""Which sign a drill asks next, and the log that keeps each answer."""

import time
from collections.abc import Collection, Container, Iterable, Sequence
from contextlib import closing, suppress
from datetime import datetime
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any, Literal

from dotwords.braille import signs
from dotwords.braille.cells import mirrors
from dotwords.errors import UserError
from dotwords.school.practice.attempts import REQUESTS
from dotwords.school.progress.evidence import DRILL, Attempt, Sense
from dotwords.store import gamelog
from dotwords.store.gamelog import Entry, GameLog, Header, Trial
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.words import lexicon, ueb

Skill = Literal["read", "write"]

_UNSEEN, _MISSED, _MIRRORED = 2, 5, 2  # How many times as likely to be asked.
_TAUGHT_SHARE = 0.7  # Of the questions that no miss has claimed.
_RETURNS_AFTER = 2  # Other questions, one of them on its mirror image.
_FEWEST_SIGNS = 4  # With fewer, a student would know the answer without reading it.
_WORDS_TO_CHOOSE_FROM = 8
_LONGEST_EASY_WORD = 6
_EXAMPLES = {"st": "step"}  # The table's own is a command.


def usual_signs(settings: Settings) -> list[str]:
    every = settings.repertoire.met
    contractions = [sign for sign in every if len(sign) > 1]
    if len(contractions) < _FEWEST_SIGNS or settings.letters:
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
        self._taught = set(settings.teaching).intersection(pool)
        latest = {each.trial.sign: each.trial.right and not each.trial.prompted for each in past}
        self._weights = {
            sign: {True: 1.0, False: _MISSED, None: _UNSEEN}[latest.get(sign)] for sign in pool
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
        taught = [sign for sign in free if sign in self._taught]
        if taught and self._rng.random() < _TAUGHT_SHARE:
            free = taught
        return self._rng.choices(free, [self._weights[sign] or 1e-9 for sign in free])[0]


def word_with(sign: str, known: Collection[str], rng: Random, seen: Container[str] = ()) -> str:
    """A short, common word that has the sign, and none that the student has yet to learn.

    It is one that she has not `seen`, if any is left. With no word, the sign is asked alone,
    or in its usual example if she has those letters.
    """
    usable = {*known, sign}
    for words in (lexicon.child_words(), lexicon.words("easy"), lexicon.words("common")):
        found = []
        for word in sorted((word for word in words if sign in word), key=len):
            if word in seen or (word != sign and (len(word) <= 2 or word in REQUESTS)):
                continue
            tiles = ueb.split(word)
            if sign in tiles and usable.issuperset(tiles):
                found.append(word)
            if len(found) == _WORDS_TO_CHOOSE_FROM:
                break
        if found:
            return rng.choice(found)
    if seen:
        return word_with(sign, known, rng)
    return sign if len(sign) == 1 else _usual_example(sign, usable) or sign


def example_of(sign: str, known: Collection[str]) -> str:
    """The same word each time to show a sign in, with no letter that the student lacks."""
    return _usual_example(sign, known) or word_with(sign, known, Random(0))


def _usual_example(sign: str, known: Collection[str]) -> str:
    word = _EXAMPLES.get(sign, signs.table()[sign].example)
    return word if all(letter in known for letter in word.replace(sign, "")) else ""


def words_to_drill(
    settings: Settings, named: Sequence[str] | None, count: int, rng: Random
) -> list[str]:
    """Different words in the student's signs, which favour those named or being taught."""
    known = settings.repertoire.met | set(named or ())
    fitting = {
        word: tiles
        for word in lexicon.child_words()
        if len(word) > 2 and known.issuperset(tiles := ueb.split(word))
    }
    words = sorted(
        rng.sample(list(fitting), len(fitting)), key=lambda word: len(word) > _LONGEST_EASY_WORD
    )
    wanted = list(named or settings.teaching)
    chosen: dict[str, None] = {}
    for sign in islice(cycle(rng.sample(wanted, len(wanted))), count):
        fresh = (word for word in words if sign in fitting[word] and word not in chosen)
        chosen[next(fresh, "") or word_with(sign, known, rng)] = None
    return list(chosen | dict.fromkeys(() if named else words))[:count]


class DrillLog:
    """A log like a game's. It is made at the first answer, so an unanswered drill leaves none."""

    def __init__(
        self, home: Home, setup: dict[str, Any], lesson: str = "", path: Path | None = None
    ) -> None:
        """With a path, it carries on that log if it can."""
        self.home = home
        self._setup, self._lesson = setup, lesson
        self._log: GameLog | None = None
        self._began = time.monotonic()
        if path:
            with suppress(UserError):  # It may be open elsewhere.
                self._log, _, entries = GameLog.open(path)
                self._began -= entries[-1].t if entries else 0

    def record(self, trial: Trial, by: Sense) -> None:
        self.write({"do": "answer", "by": by}, trial)

    def note_told(self, tiles: Iterable[str], how: str = "hint") -> None:
        """Notes that she was told these signs. If the disk fails, her next answer says so."""
        day, _, time_of_day = datetime.now().isoformat(timespec="seconds").partition("T")
        with suppress(UserError):
            for sign in tiles:
                self.write({"do": how, "sign": sign, "day": day, "time": time_of_day})

    def write(self, move: dict[str, Any], *trials: Trial) -> None:
        """Writes to the disk before returning. Raises UserError if it cannot."""
        seconds = round(time.monotonic() - self._began)
        if self._log is None:
            started = datetime.now().isoformat(timespec="seconds")
            header = Header(gamelog.FORMAT, DRILL, started, 1, self._setup, lesson=self._lesson)
            self._log = GameLog.create(self.home.drills, header)
        self._log.append([Entry(seconds, move, trials=trials)])

    def close(self) -> None:
        if self._log:
            self._log.close()


def keep_trials(home: Home, trials: Sequence[Trial], game: Header) -> None:
    """Puts into a student's own record the trials that they made at someone else's table."""
    started = datetime.now().isoformat(timespec="seconds")
    header = Header(gamelog.FORMAT, "lock", started, 1, {}, lesson=game.lesson)
    with closing(GameLog.create(home.drills, header)) as log:
        log.append([Entry(0, {"do": "mark"}, trials=tuple(trials))])

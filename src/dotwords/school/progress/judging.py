"""Decides what each trial is evidence of. When in doubt, it counts against the claim."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Literal

from dotwords.announce.announcement import Refused
from dotwords.announce.request import parse
from dotwords.braille import signs
from dotwords.braille.cells import from_dots, from_six_keys, six_dot
from dotwords.records import Record
from dotwords.school.progress.evidence import DRILL, OBSERVED, SKILLS, Attempt
from dotwords.store.gamelog import Trial
from dotwords.words import lexicon, ueb

Skill = Literal["read", "write", "spell", ""]
# Why a trial counts toward no goal and no mastery.
WhyNot = Literal["", "told", "by ear", "copied", "in print", "unclear", "future"]

_CUES = {"": "", "heard": " from dictation", "memory": " from memory", "dictation": ""}


class Judged(Record, gc=False):
    """A trial, and what it shows."""

    attempt: Attempt
    activity: str
    skill: Skill  # Empty if it counts toward nothing.
    why_not: WhyNot
    is_right: bool  # All of it, with no help.
    is_nearly: bool = False  # The sign is right, and the word is wrong.
    marks: tuple[tuple[str, bool], ...] = ()  # Each sign that it bears on, and whether for it.
    told: tuple[str, ...] = ()  # Those of its signs that she had been told that day.

    @property
    def day(self) -> str:
        return self.attempt.trial.day


def judge_all(attempts: Iterable[Attempt], today: str) -> list[Judged]:
    """Judges a student's trials, which must be in order of time. Tellings give no trial."""
    judged: list[Judged] = []
    for day, of_day in groupby(attempts, attrgetter("trial.day")):
        told: set[str] = set()
        start = len(judged)
        hinted: set[str] = set()
        for attempt in of_day:
            if attempt.telling:
                (hinted if attempt.telling == "hint" else told).update(attempt.signs)
                continue
            # The answer that she needed the hint for is a miss. Only those after it are practice.
            known = told if attempt.trial.prompted or not hinted else told | hinted
            judged.append(judge(attempt, known, is_future=day > today))
            told |= hinted
            if attempt.is_corrected:
                told.update(attempt.signs_shown)
        _blame_stock_answers(judged[start:])
    _count_misses_in_print(judged)
    return judged


def judge(attempt: Attempt, told: set[str], *, is_future: bool = False) -> Judged:
    """Returns what one trial shows, given the signs that she has been told earlier that day."""
    trial = attempt.trial
    activity, skill, why_not = _classify(attempt)
    is_nearly = trial.nearly or (skill == "write" and _was_nearly(attempt))
    is_right = trial.right and not trial.prompted and not is_nearly
    if is_future or (why_not and why_not != "in print"):
        return Judged(
            attempt, activity, "", "future" if is_future else why_not, is_right, is_nearly
        )
    marks = _list_marks(trial, is_right or (is_nearly and not trial.prompted))
    known = trial.signs or (trial.sign,)
    was_told = (
        () if attempt.source == OBSERVED or not told else tuple(filter(told.__contains__, known))
    )
    if was_told:
        marks = tuple(it for it in marks if it[0] not in told)
        if len(was_told) == len(known) and not why_not:
            return Judged(attempt, activity, "", "told", is_right, is_nearly, (), was_told)
    return Judged(attempt, activity, skill, why_not, is_right, is_nearly, marks, was_told)


def _classify(attempt: Attempt) -> tuple[str, Skill, WhyNot]:
    trial, source = attempt.trial, attempt.source
    if source == OBSERVED:
        return f"observed {SKILLS[trial.skill]}", trial.skill, ""
    if trial.copied:
        return "copying", "", "copied"
    if trial.skill == "read":
        what = "reading words" if trial.word else "reading"
        if attempt.sense == "ear":
            return "naming dot numbers", "", "by ear"
        return (
            (f"{what} by {attempt.sense}", "read", "") if attempt.sense else (what, "", "unclear")
        )
    # The cue "dictation" was printed as well as spoken, so nobody can say that it was not copied.
    cue = _CUES[trial.cue]
    if trial.in_full:
        return (f"spelling words{cue}", "spell", "") if cue else ("spelling words", "", "unclear")
    activity = f"writing words{cue}" if trial.word else "writing"
    if trial.cue == "dictation" or (trial.typed is None and source == DRILL):
        return activity, "", "unclear"
    form = trial.form or ("cells" if _read_cells(trial.typed or "") else "tiles")
    if form == "tiles" and not trial.is_skip:
        return "choosing tiles", "", "in print"
    return activity, "write", ""


def _list_marks(trial: Trial, is_shown: bool) -> tuple[tuple[str, bool], ...]:
    """A right word credits each of its signs. A wrong one counts against those in doubt."""
    if trial.sign:
        return ((trial.sign, is_shown),)
    if not trial.word:  # It was observed among several signs, and it is not known whose it is.
        return ()
    is_near = not trial.right and 0 < 2 * len(trial.missed) <= len(trial.signs)
    return tuple((sign, is_shown) for sign in (trial.missed if is_near else trial.signs))


def _blame_stock_answers(of_day: list[Judged]) -> None:
    """A child who answers ch to everything is right whenever it is ch, and does not know it."""
    for it in of_day:
        trial = it.attempt.trial
        if not (trial.confused_with and it.why_not in ("", "told")):
            continue
        credit = trial.confused_with, True
        if any(each.skill == trial.skill and credit in each.marks for each in of_day):
            it.marks = (*it.marks, (trial.confused_with, False))
            it.skill, it.why_not = trial.skill, ""


def _count_misses_in_print(judged: list[Judged]) -> None:
    """Keeps a child who writes cells from dropping her misses by typing them in print."""
    writes_cells = any(
        it.skill == "write" and it.is_right and it.attempt.source != OBSERVED for it in judged
    )
    for it in judged:
        if it.why_not == "in print" and writes_cells and it.marks and not it.attempt.trial.right:
            it.activity, it.skill, it.why_not = "writing", "write", ""
        elif it.why_not == "in print":
            it.marks = ()


def _was_nearly(attempt: Attempt) -> bool:
    """Whether a trial that does not say how it was answered had a slip outside its sign."""
    trial = attempt.trial
    if trial.form or not (trial.right and trial.sign and attempt.source == DRILL):
        return False
    return not _is_word(_read_cells(trial.typed or ""), trial.sign)


@lru_cache(maxsize=4096)
def _is_word(cells: str, sign: str) -> bool:
    return cells.removeprefix("⠰") == signs.cells_of(sign) or lexicon.is_word(ueb.read(cells))


@lru_cache(maxsize=4096)
def _read_cells(typed: str) -> str:
    """Returns the cells of an answer that was given as cells, dots or six keys, or else ""."""
    try:
        words = parse(typed).words
    except Refused:
        return ""
    if words and all(word.cells for word in words):
        return six_dot("".join(word.cells for word in words))
    with suppress(ValueError):
        return from_dots("-".join(words))
    with suppress(ValueError):
        return from_six_keys(" ".join(words))
    return ""

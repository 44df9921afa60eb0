"""A student's trials, read from the logs of their games, drills and observed work."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Literal, get_args

from dotwords.braille import signs
from dotwords.errors import UserError, plain
from dotwords.records import Record, convert, replace
from dotwords.school.students.student import Observation
from dotwords.store import copies, gamelog
from dotwords.store.gamelog import Doing, Entry, Header, Skimmed, Trial
from dotwords.store.home import Home
from dotwords.store.saved import Saved, saved_among

DRILL = "drill"
OBSERVED = "observed"
SKILLS = {"read": "reading", "write": "writing"}  # Those in which a sign can be mastered.

# How a sign was put to a reader. By ear it is dot numbers, which is not reading braille.
Sense = Literal["touch", "sight", "ear", ""]
_SENSES = get_args(Sense)


class Attempt(Record, frozen=True, gc=False):
    """A stored trial, or a telling: a sign that she was taught or given a hint on."""

    trial: Trial
    sense: Sense
    source: str  # A drill, an observation, a game or a lesson's name.
    lesson: str = ""
    time: str = ""  # Of day. It orders the trials of different logs.
    telling: Literal["", "meet", "hint"] = ""

    @property
    def is_telling(self) -> bool:
        return bool(self.telling)

    @property
    def is_pooled(self) -> bool:
        """Whether it was observed among several signs, so that it is not known whose it is."""
        return not self.trial.sign and not self.trial.word

    @property
    def is_corrected(self) -> bool:
        """Whether she was given the answer, or a hint of it."""
        trial = self.trial
        is_helped = not trial.right or (trial.prompted and not trial.copied)
        return is_helped and not trial.in_test and self.source != OBSERVED

    @property
    def signs(self) -> tuple[str, ...]:
        return self.trial.signs or ((self.trial.sign,) if self.trial.sign else ())

    @property
    def signs_shown(self) -> tuple[str, ...]:
        """The signs that its correction gives away."""
        return self.signs + self.trial.shown


class Evidence(Record, frozen=True):
    attempts: list[Attempt]  # Oldest first.
    faults: list[str]  # A sentence for each damaged file, which says what is left out.


def collect(
    home: Home,
    first: str | None = None,
    last: str | None = None,
    observations: Sequence[Observation] = (),
) -> Evidence:
    """The trials from the first day to the last."""
    faults: list[str] = []
    attempts = _in_folder(home.games, faults) + _in_folder(home.drills, faults)
    attempts += (attempt for it in observations for attempt in _list_observed(it))
    if first or last:
        first, last = first or "", last or date.max.isoformat()
        attempts = [each for each in attempts if first <= each.trial.day <= last]
    attempts.sort(key=attrgetter("trial.day", "time"))
    return Evidence(attempts, faults)


def _list_observed(seen: Observation) -> list[Attempt]:
    """With several signs, no trial is put down to any one."""
    sign, among = (seen.signs[0], ()) if len(seen.signs) == 1 else ("", seen.signs)
    trials = (
        Trial(seen.day, sign, seen.skill, at < seen.right, signs=among) for at in range(seen.of)
    )
    return [Attempt(trial, "", OBSERVED) for trial in trials]


def _in_folder(folder: Path, faults: list[str]) -> list[Attempt]:
    """The trials of each log, oldest first. A sound log of one player, with no copy, is skimmed."""
    names = gamelog.names_in(folder)[::-1]
    found: dict[str, list[Attempt]] = {}
    first_with: dict[str, str] = {}
    copied = set()
    within = f"{folder}/"
    for name in names:
        if skimmed := gamelog.skim(within + name):
            header, entries = skimmed
            if (first := first_with.setdefault(copies.identity(header), name)) != name:
                copied |= {first, name}
            elif header.seats == 1 or not entries:
                attempts = _attempts(header, entries)
                if _are_sound(attempts):
                    found[name] = attempts
    # A damaged file may be a copy of a sound one, which only its header can tell.
    for saved in saved_among(folder / name for name in names if name not in found):
        copied.add(first_with.get(copies.identity(saved.header), "") if saved.header else "")
    with_care = [name for name in names if name not in found or name in copied]
    found |= {name: [] for name in with_care}
    for saved in saved_among(folder / name for name in with_care):
        found[saved.path.name] = _in_log(saved, faults)
    return [attempt for name in names for attempt in found[name]]


def _in_log(saved: Saved, faults: list[str]) -> list[Attempt]:
    """The trials in a log and its copies, each once. Damage is added to the faults."""
    header = saved.header
    if header is None:
        faults.append(_whole_log_out(saved.fault))
        return []
    each = [_with_trials(path, header, faults) for path in (saved.path, *saved.copies)]
    entries = copies.merge_entries(each) if saved.copies else each[0]
    return _attempts(header, map(_skim, entries))


def _attempts(header: Header, entries: Iterable[Skimmed]) -> list[Attempt]:
    lesson = header.lesson and plain(header.lesson)
    source = f"lesson {lesson}" if lesson else "game"
    if header.game == DRILL:
        source = header.game
    attempts = []
    began = header.started[11:]
    for entry in entries:
        move = entry.move
        if move.sign and not entry.trials and header.game == DRILL:
            told = Trial(str(move.day), str(move.sign), "read", False)
            telling: Literal["meet", "hint"] = "meet" if move.do == "meet" else "hint"
            attempts.append(Attempt(told, "", source, lesson, str(move.time), telling))
        attempts += [Attempt(it, move.by, source, lesson, it.time or began) for it in entry.trials]
    return _date_tellings(attempts, header) if source == DRILL and lesson else attempts


def _date_tellings(attempts: list[Attempt], header: Header) -> list[Attempt]:
    """Dates each telling that has no day by the next trial of its log, or else by the log."""
    day = header.started[:10]
    for at in reversed(range(len(attempts))):
        if not (it := attempts[at]).trial.day:
            attempts[at] = replace(it, trial=replace(it.trial, day=day), time=header.started[11:])
        day = attempts[at].trial.day
    return attempts


def _skim(entry: Entry) -> Skimmed:
    return Skimmed(entry.t, convert(entry.move, Doing), None, entry.trials)


def _with_trials(path: Path, header: Header, faults: list[str]) -> list[Entry]:
    """One file's entries that hold this student's trials. Each line stands by itself."""
    try:
        found = gamelog.salvage(path)
    except UserError as error:
        faults.append(_whole_log_out(str(error)))
        return []
    bad = [at for at, entry in enumerate(found, 2) if entry is None or not _is_sound(header, entry)]
    entries = [entry for entry in found if entry and (not bad or _is_sound(header, entry))]
    sits = (
        [each.move for each in entries if each.move.get("do") == "sit"] if header.seats > 1 else []
    )
    if len({str(sit["name"]) for sit in sits if sit.get("name") and not sit.get("level")}) > 1:
        # A trial does not say whose it is, so a shared table proves nothing of one child.
        return []
    if bad:
        damage = f"{plain(path.name)}, line {bad[0]}, is damaged"
        if header.seats > 1 and len({str(sit.get("seat")) for sit in sits}) < header.seats:
            faults.append(_whole_log_out(damage))  # That line may have seated another child.
            return []
        if len(bad) == 1:
            faults.append(f"{damage}; that line is left out.")
        else:
            faults.append(f"{damage}; it is the first of {len(bad)} lines that are left out.")
    return [entry for entry in entries if entry.trials or entry.move.get("sign")]


def _is_sound(header: Header, entry: Entry) -> bool:
    return _are_sound(_attempts(header, [_skim(entry)]))


def _are_sound(attempts: list[Attempt]) -> bool:
    table = signs.table()
    for attempt in attempts:
        trial = attempt.trial
        if trial.sign:
            is_real = trial.sign in table and not trial.word
        else:
            is_real = bool(trial.word) and set(trial.missed) <= set(trial.signs) <= table.keys()
        if not (is_real and attempt.sense in _SENSES and is_day(trial.day)):
            return False
    return True


def _whole_log_out(fault: str) -> str:
    return f"{fault.removesuffix('.')}; the whole log is left out."


@cache
def is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False

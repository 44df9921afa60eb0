"""A student's trials, read from the logs of their games, drills and observed work."""

from collections.abc import Sequence
from datetime import date
from functools import cache
from operator import attrgetter
from pathlib import Path
from typing import Literal, get_args

from dotwords.braille import signs
from dotwords.errors import UserError, plain
from dotwords.records import Record
from dotwords.school.students.student import Observation
from dotwords.store import copies, gamelog
from dotwords.store.gamelog import Entry, Header, Trial
from dotwords.store.home import Home
from dotwords.store.saved import Saved, saved_among

DRILL = "drill"
OBSERVED = "observed"
SKILLS = {"read": "reading", "write": "writing"}

# How a sign was put to a reader. By ear it is dot numbers, which is not reading braille.
Sense = Literal["touch", "sight", "ear", ""]
_SENSES = get_args(Sense)
_CUES = {"": "", "dictation": " from dictation", "memory": " from memory"}


class Attempt(Record, frozen=True, gc=False):
    trial: Trial
    sense: Sense
    source: str  # A drill, an observation, a game or a lesson's name.
    lesson: str = ""

    @property
    def activity(self) -> str:
        trial = self.trial
        if trial.copied:
            return "copying"
        if self.source == OBSERVED:
            return f"observed {SKILLS[trial.skill]}"
        if trial.skill == "write":
            if trial.word:
                return f"{'spelling' if trial.in_full else 'writing'} words{_CUES[trial.cue]}"
            return "writing" if self.source == DRILL else "choosing tiles"
        if self.sense == "ear":
            return "naming dot numbers"
        what = "reading words" if trial.word else "reading"
        return f"{what} by {self.sense}" if self.sense else what

    @property
    def counts_as(self) -> str:
        """The skill of the goals that it bears on."""
        return "" if self.sense == "ear" or self.trial.copied else self.trial.skill

    @property
    def is_pooled(self) -> bool:
        """Whether it was observed among several signs, so that it is not known whose it is."""
        return not self.trial.sign and not self.trial.word

    @property
    def by_sign(self) -> list[tuple[str, bool]]:
        """Each sign that it is known to have tried, and whether that sign was right.

        A wrong word shows no sign to be known. If most of it was missed, it blames no letter.
        """
        trial = self.trial
        if trial.sign:
            return [(trial.sign, trial.right)]
        if trial.right:
            return [(sign, True) for sign in trial.signs] if trial.word else []
        is_near = 2 * len(trial.missed) <= len(trial.signs)
        return [(sign, False) for sign in trial.missed if is_near or len(sign) > 1]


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
    attempts.sort(key=attrgetter("trial.day"))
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
                attempts = _attempts(header, [(each.move.by, each.trials) for each in entries])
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
    entries = copies.merged(each) if saved.copies else each[0]
    return _attempts(header, [(entry.move.get("by", ""), entry.trials) for entry in entries])


def _attempts(header: Header, answers: list[tuple[Sense, tuple[Trial, ...]]]) -> list[Attempt]:
    lesson = header.lesson and plain(header.lesson)
    source = f"lesson {lesson}" if lesson else "game"
    if header.game == DRILL:
        source = header.game
    return [Attempt(trial, by, source, lesson) for by, trials in answers for trial in trials]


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
    return [entry for entry in entries if entry.trials]


def _is_sound(header: Header, entry: Entry) -> bool:
    return not entry.trials or _are_sound(
        _attempts(header, [(entry.move.get("by", ""), entry.trials)])
    )


def _are_sound(attempts: list[Attempt]) -> bool:
    table = signs.table()
    for attempt in attempts:
        trial = attempt.trial
        if trial.sign:
            is_real = trial.sign in table and not trial.word
        else:
            is_real = bool(trial.word) and set(trial.missed) <= set(trial.signs) <= table.keys()
        if not (is_real and attempt.sense in _SENSES and _is_day(trial.day)):
            return False
    return True


def _whole_log_out(fault: str) -> str:
    return f"{fault.removesuffix('.')}; the whole log is left out."


@cache
def _is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False

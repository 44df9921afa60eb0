"""A student's trials, read from the logs of their games and drills. Nothing else is evidence."""

from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from dotwords.braille import signs
from dotwords.errors import UserError, plain
from dotwords.records import Record
from dotwords.store import copies, gamelog
from dotwords.store.gamelog import Entry, Header, Trial
from dotwords.store.home import Home
from dotwords.store.saved import Saved, saved_games

DRILL = "drill"

# How a sign was put to a reader. By ear it is dot numbers, which is not reading braille.
Sense = Literal["touch", "sight", "ear", ""]
_SENSES = get_args(Sense)
_CUES = {"": "", "dictation": " from dictation", "memory": " from memory"}


class Attempt(Record, frozen=True):
    trial: Trial
    sense: Sense
    source: str  # A drill, a game or a lesson's name.

    @property
    def activity(self) -> str:
        if self.trial.copied:
            return "copying"
        if self.trial.word and self.trial.skill == "write":
            verb = "spelling" if self.trial.in_full else "writing"
            return f"{verb} words{_CUES[self.trial.cue]}"
        if self.trial.skill == "write":
            return "writing" if self.source == DRILL else "choosing tiles"
        if self.sense == "ear":
            return "naming dot numbers"
        what = "reading words" if self.trial.word else "reading"
        return f"{what} by {self.sense}" if self.sense else what

    @property
    def counts_as(self) -> str:
        """The skill of the goals that it bears on."""
        return "" if self.sense == "ear" or self.trial.copied else self.trial.skill

    @property
    def by_sign(self) -> list[tuple[str, bool]]:
        """Each sign that it tried, and whether that sign was right."""
        trial = self.trial
        if trial.sign:
            return [(trial.sign, trial.right)]
        return [(sign, sign not in trial.missed) for sign in trial.signs]


class Evidence(Record, frozen=True):
    attempts: list[Attempt]  # Oldest first.
    faults: list[str]  # A sentence for each damaged file, which says what is left out.


def drills_folder(home: Home) -> Path:
    return home.path / "drills"


def collect(home: Home, first: str | None = None, last: str | None = None) -> Evidence:
    """The trials from the first day to the last."""
    attempts: list[Attempt] = []
    faults: list[str] = []
    first, last = first or "", last or date.max.isoformat()
    for folder in (home.games, drills_folder(home)):
        for saved in reversed(list(saved_games(folder))):
            attempts += [each for each in _in_log(saved, faults) if first <= each.trial.day <= last]
    attempts.sort(key=lambda attempt: attempt.trial.day)
    return Evidence(attempts, faults)


def _in_log(saved: Saved, faults: list[str]) -> list[Attempt]:
    """The trials in a log and its copies, each once. Damage is added to the faults."""
    header = saved.header
    if header is None:
        faults.append(_whole_log_out(saved.fault))
        return []
    each = [_with_trials(path, header, faults) for path in (saved.path, *saved.copies)]
    source = _source(header)
    return [
        Attempt(trial, entry.move.get("by", ""), source)
        for entry in (copies.merged(each) if saved.copies else each[0])
        for trial in entry.trials
    ]


def _with_trials(path: Path, header: Header, faults: list[str]) -> list[Entry]:
    """One file's entries that hold this student's trials. Each line stands by itself."""
    try:
        found = gamelog.salvage(path)
    except UserError as error:
        faults.append(_whole_log_out(str(error)))
        return []
    bad = [at for at, entry in enumerate(found, 2) if entry is None or not _is_sound(entry)]
    entries = [entry for entry in found if entry and (not bad or _is_sound(entry))]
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


def _is_sound(entry: Entry) -> bool:
    return all(
        entry.move.get("by", "") in _SENSES and _has_real_signs(trial) and _is_day(trial.day)
        for trial in entry.trials
    )


def _has_real_signs(trial: Trial) -> bool:
    if not trial.word:
        return trial.sign in signs.table()
    return not trial.sign and set(trial.missed) <= set(trial.signs) <= signs.table().keys()


def _whole_log_out(fault: str) -> str:
    return f"{fault.removesuffix('.')}; the whole log is left out."


def _source(header: Header) -> str:
    if header.game == DRILL:
        return DRILL
    return f"lesson {plain(header.lesson)}" if header.lesson else "game"


@cache
def _is_day(text: str) -> bool:
    try:
        return date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False

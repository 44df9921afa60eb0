"""A student's progress as a short account to be heard, and as rows for a spreadsheet."""

import csv
import io
from collections.abc import Iterator, Sequence
from datetime import date

from dotwords.announce.announcement import Announcement, count, join, lines, say, text
from dotwords.announce.spans import Rack, Spelled, Tile
from dotwords.braille import signs
from dotwords.errors import plain
from dotwords.school.goals import Goal
from dotwords.school.progress import Progress, Tally

COLUMNS = ("student", "date", "sign", "activity", "result", "support", "confused_with", "source")
NO_TRIALS = "No trials yet. Drills and proper UEB play give them; a game's score does not count."
EAR_NOTE = "Naming dot numbers is not reading, so it counts toward no goal."
_MOST_SIGNS_NAMED = 12
_WEAKEST = 5
_LATEST = 5


def spoken(progress: Progress) -> Announcement:
    days = progress.days
    told = [_overview(progress) if days else say("{name}. {no}", name=progress.name, no=NO_TRIALS)]
    for number, standing in enumerate(progress.standings, 1):
        told.append(join([goal_in_words(number, standing.goal), text(f"{standing.verdict}.")]))
    for activity, tally in progress.by_activity.items():
        told.append(text(f"{activity.capitalize()}: {_share(tally)}."))
        scores = [t.percent for (_, kind), t in progress.by_sitting.items() if kind == activity]
        if len(scores) > 1:
            latest = ", ".join(f"{percent}%" for percent in scores[-_LATEST:])
            told[-1] = join([told[-1], text(f"Latest sittings: {latest}.")])
    if "naming dot numbers" in progress.by_activity:
        told.append(text(EAR_NOTE))
    weak = [(key, tally) for key, tally in progress.by_sign.items() if tally.percent < 100]
    if weak:
        told.append(say("To work on:"))
        told += [_weak_sign(*key, tally) for key, tally in weak[:_WEAKEST]]
    return lines([*told, text(left_out(progress))])


def left_out(progress: Progress) -> str:
    faults = progress.evidence.faults
    return f"{count(len(faults), 'log')} left out. {faults[0]}" if faults else ""


def goal_in_words(number: int, goal: Goal) -> Announcement:
    about = say(". {signs}.", signs=signs_in_words(goal.signs)) if goal.signs else say(".")
    return say(
        "Goal {n}: {activity}, {measure}{about}",
        n=number,
        activity=goal.activity.lower(),
        measure=goal.measure,
        about=about,
    )


def signs_in_words(tiles: Sequence[str]) -> Announcement:
    if len(tiles) > _MOST_SIGNS_NAMED:
        return text(count(len(tiles), "sign"))
    return say("{signs}", signs=Rack(tuple(tiles)))


def day_in_words(day: str) -> str:
    when = date.fromisoformat(day)
    return f"{when.day} {when:%B} {when.year}"


def period(days: Sequence[str]) -> str:
    return " to ".join(map(day_in_words, dict.fromkeys((days[0], days[-1]))))


def rows(progress: Progress) -> Iterator[tuple[str, ...]]:
    """One for each trial, under COLUMNS."""
    for attempt in progress.evidence.attempts:
        trial = attempt.trial
        yield (
            progress.name,
            trial.day,
            trial.sign,
            attempt.activity,
            "right" if trial.right else "wrong",
            "prompted" if trial.prompted else "independent",
            trial.confused_with and plain(trial.confused_with, 40),
            attempt.source,
        )


def as_csv(progress: Progress) -> str:
    written = io.StringIO()
    writer = csv.writer(written)
    writer.writerow(COLUMNS)
    writer.writerows(map(_as_text, row) for row in rows(progress))
    return written.getvalue()


def _as_text(cell: str) -> str:
    """A spreadsheet would run =1+1, and where semicolons part its columns, also a;=1+1."""
    if ";" in cell:
        return ";".join(map(_as_text, cell.split(";")))
    return "'" + cell if cell.lstrip(' "').startswith(("=", "+", "-", "@")) else cell


def _overview(progress: Progress) -> Announcement:
    return say(
        "{name}: {trials} in {sittings}, {period}.",
        name=progress.name,
        trials=count(len(progress.evidence.attempts), "trial"),
        sittings=count(len(progress.days), "sitting"),
        period=period(progress.days),
    )


def _share(tally: Tally) -> str:
    prompted = f", and {tally.prompted} more with a prompt" * bool(tally.prompted)
    return f"{tally.percent}%, {tally.independent} of {tally.trials} right unaided{prompted}"


def _weak_sign(sign: str, activity: str, tally: Tally) -> Announcement:
    told = say(
        "{sign}, {activity}: {right} of {trials}.",
        sign=Tile(sign),
        activity=activity,
        right=tally.independent,
        trials=tally.trials,
    )
    if not tally.confusions:
        return told
    other = tally.confusions[0][0]
    shown = Tile(other) if other in signs.table() else Spelled(plain(other, 40).replace(" ", ""))
    return join([told, say("Confused with {other}.", other=shown)])

"""A student's progress as a short account to be heard, and as rows for a spreadsheet."""

import csv
import io
from collections.abc import Iterator, Sequence
from datetime import date

from dotwords.announce.announcement import Announcement, count, join, lines, say, text
from dotwords.announce.request import MAX_LINE
from dotwords.announce.spans import Rack, Spelled, Tile
from dotwords.braille import signs
from dotwords.errors import plain
from dotwords.school.goals import MIN_TRIALS, Goal
from dotwords.school.progress import GoalStatus, Progress, Tally, may_overstate

COLUMNS = (
    *("student", "date", "sign", "activity", "result", "support", "confused_with", "source"),
    *("report_from", "report_to", "min_trials", "note", "typed"),
)
NO_TRIALS = "No trials yet. Drills and proper UEB play give them; a game's score does not count."
WHY_UNCOUNTED = {
    "naming dot numbers": "Naming dot numbers is not reading, so it counts toward no goal.",
    "copying": "In copying the cells were there to copy, so it counts toward no goal.",
}
SITTING_RULE = f"A sitting counts toward a goal if it has {MIN_TRIALS} or more trials of that goal."
UNTRIED = "Untried in the sittings counted"
_MOST_SIGNS_NAMED = 12
_WEAKEST = 5
_LATEST = 5


def spoken(progress: Progress) -> Announcement:
    told = [text(f"{progress.name}{':' if progress.days else '.'} {overview(progress)}")]
    told.append(text(dates_asked(progress)))
    for number, standing in enumerate(progress.standings, 1):
        told.append(_standing(number, standing))
    if progress.standings:
        told.append(text(SITTING_RULE))
    told.append(text(caution(progress)))
    for activity, tally in progress.by_activity.items():
        told.append(text(f"{activity.capitalize()}: {_share(tally)}."))
        scores = [t.percent for (_, kind), t in progress.by_sitting.items() if kind == activity]
        if len(scores) > 1:
            latest = ", ".join(f"{percent}%" for percent in scores[-_LATEST:])
            told[-1] = join([told[-1], text(f"Latest sittings: {latest}.")])
    told += [text(why) for name, why in WHY_UNCOUNTED.items() if name in progress.by_activity]
    weak = [(key, tally) for key, tally in progress.by_sign.items() if tally.percent < 100]
    if weak:
        told.append(say("To work on:"))
        told += [_weak_sign(*key, tally) for key, tally in weak[:_WEAKEST]]
    return lines([*told, *map(text, progress.evidence.faults)])


def overview(progress: Progress) -> str:
    if not (days := progress.days):
        return "No trials in these dates." if progress.first or progress.last else NO_TRIALS
    trials = count(len(progress.evidence.attempts), "trial")
    return f"{trials} in {count(len(days), 'sitting')}, {period(days)}."


def dates_asked(progress: Progress) -> str:
    """A sentence on the dates that the report was narrowed to, or "" if it was not."""
    first, last = progress.first, progress.last
    if first and last:
        return f"This report covers only {period([first, last])}."
    if first:
        return f"This report covers only {day_in_words(first)} and after."
    return f"This report covers only {day_in_words(last)} and before." if last else ""


def caution(progress: Progress) -> str:
    """A warning that some trials may have been marked too kindly, or "" if none was."""
    number = sum(map(may_overstate, progress.evidence.attempts))
    if not number:
        return ""
    return (
        f"Writing figures may overstate: in {count(number, 'older trial')} of whole-word signs, "
        "a word spelled out may have passed, and the answer was not kept."
    )


def gaps(standing: GoalStatus) -> list[str]:
    """What a goal's verdict does not rest on, apart from untried signs."""
    names = {"read": "reading", "write": "writing"}
    told = [f"The sittings counted have no {names[skill]}." for skill in standing.untried_skills]
    if standing.signs_tried and not standing.goal.signs:
        told.append(f"The sittings counted try {count(standing.signs_tried, 'sign')}.")
    if standing.short:
        told.append(f"{count(standing.short, 'sitting')} had too few trials to count.")
    return told


def goal_in_words(number: int, goal: Goal) -> Announcement:
    about = say(". {signs}", signs=signs_in_words(goal.signs)) if goal.signs else say(".")
    return say(
        "Goal {n}: {activity}, {measure}{about}",
        n=number,
        activity=goal.activity.lower(),
        measure=goal.measure,
        about=about,
    )


def signs_in_words(tiles: Sequence[str]) -> Announcement:
    """Names every sign. In a long list, a whole class goes by its name."""
    named = set(tiles)
    whole = [name for name in signs.CLASSES if signs.in_classes(name) <= named]
    if len(tiles) <= _MOST_SIGNS_NAMED:
        whole = []
    others = tuple(tile for tile in tiles if tile not in signs.in_classes(*whole))
    classes = ", ".join(f"{name}{' sign' if '-' in name else ''}s" for name in whole)
    told = [
        text(f"All {classes}.") if whole else None,
        say("{signs}.", signs=Rack(others)) if others else None,
    ]
    return join(told)


def day_in_words(day: str) -> str:
    when = date.fromisoformat(day)
    return f"{when.day} {when:%B} {when.year}"


def period(days: Sequence[str]) -> str:
    return " to ".join(map(day_in_words, dict.fromkeys((days[0], days[-1]))))


def rows(progress: Progress) -> Iterator[tuple[str | int | None, ...]]:
    """A row for each trial, under COLUMNS."""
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
            progress.first,
            progress.last,
            MIN_TRIALS,
            "older trial: may overstate" if may_overstate(attempt) else "",
            trial.typed and plain(trial.typed, MAX_LINE),
        )


def as_csv(progress: Progress) -> str:
    written = io.StringIO()
    writer = csv.writer(written)
    writer.writerow(COLUMNS)
    for row in rows(progress):
        writer.writerow(_as_text(cell) if isinstance(cell, str) else cell for cell in row)
    return written.getvalue()


def _as_text(cell: str) -> str:
    """Quotes a formula. A spreadsheet would run =1+1, and if semicolons part columns, a;=1+1."""
    if ";" in cell:
        return ";".join(map(_as_text, cell.split(";")))
    return "'" + cell if cell.lstrip(' "').startswith(("=", "+", "-", "@")) else cell


def _standing(number: int, standing: GoalStatus) -> Announcement:
    untried = standing.untried_signs
    told = [
        goal_in_words(number, standing.goal),
        join([text(f"{UNTRIED}:"), signs_in_words(untried)]) if untried else None,
        *map(text, gaps(standing)),
        text(f"{standing.verdict}."),
    ]
    return join(told)


def _share(tally: Tally) -> str:
    prompted = f", and {tally.prompted} more with a prompt" if tally.prompted else ""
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
    if other.replace(" ", "") == sign:
        return join([told, say("Spelled out.")])
    shown = Tile(other) if other in signs.table() else Spelled(plain(other, 40).replace(" ", ""))
    return join([told, say("Confused with {other}.", other=shown)])

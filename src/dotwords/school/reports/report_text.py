"""A student's progress as a short account to be heard."""

from collections.abc import Iterable

from dotwords.announce.announcement import Announcement, join, lines, say, text
from dotwords.announce.spans import Spelled, Spelling, Tile
from dotwords.braille import signs
from dotwords.errors import plain
from dotwords.school.progress import mastery
from dotwords.school.progress.evidence import SKILLS
from dotwords.school.progress.report import Report, Summary
from dotwords.school.progress.sittings import Tally
from dotwords.school.reports import sentences
from dotwords.school.students.goals import MAX_LENGTH, Goal
from dotwords.school.wording import signs_in_words

_WEAKEST = 3
_LATEST = 5


def tell_report(report: Report) -> Announcement:
    told: list[Announcement | None] = [
        text(f"{report.name}{':' if report.days else '.'} {sentences.tell_overview(report)}"),
        text(sentences.tell_dates_asked(report)),
    ]
    for number, standing in enumerate(report.standings, 1):
        verdict = (
            f"{sentences.tell_verdict(standing)}."
            if standing.goal.is_measured or not standing.scores
            else ""
        )
        told.append(
            tell_whole(
                [
                    sentences.tell_goal(number, standing.goal),
                    verdict,
                    *sentences.tell_progress(standing),
                ]
            )
        )
    for activity, work in report.work.items():
        share = (
            f"{activity.capitalize()}: {sentences.tell_share(work, with_speed=report.shows_speed)}."
        )
        latest = ", ".join(f"{it.percent}%" for it in work.sittings[-_LATEST:])
        told.append(
            text(f"{share} Latest: {latest}." if work.sittings[1:] and not work.why_not else share)
        )
    told += map(text, sentences.tell_uncounted(report))
    told.append(text(sentences.SPEED) if report.shows_speed else None)
    told += (text(sentences.tell_levels(report, skill)) for skill in report.mastery.skills_tried)
    weak = sorted(
        (
            (sign, activity, it)
            for activity, work in report.work.items()
            for sign, it in work.by_sign.items()
            if it.percent < 100
        ),
        key=lambda it: (it[2].percent, -it[2].trials),
    )
    if weak:
        told += [say("To work on:"), *(_tell_weak_sign(*it) for it in weak[:_WEAKEST])]
    return lines([*told, tell_teach_next(report), *map(text, report.faults)])


def tell_every_sign(report: Summary) -> Announcement:
    """Tells each letter and sign as mastered, emerging or untried."""
    told = [text(f"{report.name}'s letters and signs. {sentences.tell_dates_asked(report)}")]
    for skill, name in SKILLS.items():
        if skill not in report.mastery.skills_tried:
            told.append(text(f"In {name}, every letter and sign is untried."))
            continue
        for level in mastery.LEVELS:
            if tiles := report.mastery.at(level, skill):
                head = text(f"{level.capitalize()} in {name}, {len(tiles)}:")
                told.append(join([head, signs_in_words(tiles)]))
        for why, observed in report.mastery.list_observed(skill).items():
            told.append(join([text(f"{why}:"), signs_in_words(observed)]))
    return lines([*told, text(mastery.RULE)])


def tell_teach_next(report: Summary) -> Announcement | None:
    tiles = report.teach_next
    return say("Teach next: {signs}.", signs=Spelling(tiles)) if tiles else None


def read_goal_back(number: int, goal: Goal) -> Announcement:
    """Tells a goal, and exactly what will be counted toward it, or why nothing can be."""
    how = (
        sentences.tell_what_counts(goal)
        if goal.is_measured
        else f"Dotwords cannot measure this one, so you score it. {goal.why_not}"
    )
    return tell_whole([sentences.tell_goal(number, goal), how])


def tell_whole(told: Iterable[str]) -> Announcement:
    """Joins sentences, and cuts none of them short."""
    return join(text(sentence, 2 * MAX_LENGTH + 100) for sentence in told)


def _tell_weak_sign(sign: str, activity: str, tally: Tally) -> Announcement:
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

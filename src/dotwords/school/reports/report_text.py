"""A student's progress as a short account to be heard."""

from dotwords.announce.announcement import Announcement, count, join, lines, say, text
from dotwords.announce.spans import Spelled, Tile
from dotwords.braille import signs
from dotwords.errors import plain
from dotwords.school.progress import mastery
from dotwords.school.progress.evidence import SKILLS
from dotwords.school.progress.standing import GoalStatus, Progress, Summary, Tally, may_overstate
from dotwords.school.students.goals import MIN_TRIALS, Goal
from dotwords.school.wording import MOST_SIGNS_NAMED, day_in_words, period, signs_in_words

NO_TRIALS = "No trials yet. Drills and proper UEB play give them; a game's score does not count."
WHY_UNCOUNTED = {
    "naming dot numbers": "Naming dot numbers is not reading, so it counts toward no goal.",
    "copying": "In copying the cells were there to copy, so it counts toward no goal.",
}
SITTING_RULE = f"A sitting counts toward a goal if it has {MIN_TRIALS} or more trials of that goal."
SPEED = (
    "Words a minute counts single words right unaided. Its time includes listening and typing, "
    "and leaves out pauses. It is not fluency in a passage."
)
FROM_MEMORY = "From memory, a word was shown, taken away and then written."
UNTRIED = "Untried in the sittings counted"
_WEAKEST = 3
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
        told.append(text(f"{activity.capitalize()}: {share(activity, tally)}."))
        scores = [t.percent for (_, kind), t in progress.by_sitting.items() if kind == activity]
        if len(scores) > 1:
            latest = ", ".join(f"{percent}%" for percent in scores[-_LATEST:])
            told[-1] = join([told[-1], text(f"Latest sittings: {latest}.")])
    told += map(text, meanings(progress))
    if progress.mastery.scores:
        told += [text(levels(progress, skill)) for skill in skills_tried(progress)]
        told.append(text(mastery.RULE))
    weak = [(key, tally) for key, tally in progress.by_sign.items() if tally.percent < 100]
    if weak:
        told.append(say("To work on:"))
        told += [_weak_sign(*key, tally) for key, tally in weak[:_WEAKEST]]
    return lines([*told, teach_next(progress), *map(text, progress.faults)])


def every_sign(progress: Summary) -> Announcement:
    """Each letter and sign as mastered, emerging or untried."""
    told = [text(f"{progress.name}'s letters and signs. {dates_asked(progress)}")]
    for skill, name in SKILLS.items():
        if not progress.mastery.has_tried(skill):
            told.append(text(f"In {name}, every letter and sign is untried."))
            continue
        for level in mastery.LEVELS:
            if tiles := progress.mastery.at(level, skill):
                head = text(f"{level.capitalize()} in {name}, {len(tiles)}:")
                told.append(join([head, signs_in_words(tiles)]))
        for why, observed in observed_signs(progress, skill).items():
            told.append(join([text(f"{why}:"), signs_in_words(observed)]))
    return lines([*told, text(mastery.RULE)])


def observed_signs(progress: Summary, skill: str) -> dict[str, list[str]]:
    """The signs whose level rests on a teacher's observation, under words that say how."""
    found: dict[str, list[str]] = {}
    for sign in signs.table():
        score = progress.mastery.scores.get((sign, skill))
        if score and not score.trials:
            found.setdefault("Only observed among other signs", []).append(sign)
        elif score and score.observed:
            found.setdefault("Judged with observed work", []).append(sign)
    return found


def skills_tried(progress: Summary) -> list[str]:
    return [skill for skill in SKILLS if progress.mastery.has_tried(skill)]


def levels(progress: Summary, skill: str) -> str:
    counts = (f"{len(progress.mastery.at(level, skill))} {level}" for level in mastery.LEVELS)
    return f"Signs in {SKILLS[skill]}: {', '.join(counts)}."


def teach_next(progress: Summary) -> Announcement | None:
    tiles = progress.teach_next
    return join([say("Teach next:"), signs_in_words(tiles)]) if tiles else None


def meanings(progress: Progress) -> list[str]:
    """What the activities and figures in this report do and do not show."""
    told = [why for name, why in WHY_UNCOUNTED.items() if name in progress.by_activity]
    if any(name.endswith("from memory") for name in progress.by_activity):
        told.append(FROM_MEMORY)
    tallies = [*progress.by_activity.values(), *(t for s in progress.standings for t in s.recent)]
    if any(tally.per_minute is not None for tally in tallies):
        told.append(SPEED)
    return told


def overview(progress: Summary) -> str:
    if not (days := progress.days):
        return "No trials in these dates." if progress.first or progress.last else NO_TRIALS
    trials = count(progress.trials, "trial")
    observed = f" Observed by the teacher: {progress.observed}." if progress.observed else ""
    return f"{trials} in {count(len(days), 'sitting')}, {period(days)}.{observed}"


def dates_asked(progress: Summary) -> str:
    """A sentence on the dates that the report was narrowed to, or "" if it was not."""
    first, last = progress.first, progress.last
    if first and last:
        return f"This report covers only {period([first, last])}."
    if first:
        return f"This report covers only {day_in_words(first)} and after."
    return f"This report covers only {day_in_words(last)} and before." if last else ""


def caution(progress: Progress) -> str:
    """A warning that some trials may have been marked too kindly, or "" if none was."""
    number = sum(map(may_overstate, progress.attempts))
    if not number:
        return ""
    return (
        f"Writing figures may overstate: in {count(number, 'older trial')} of whole-word signs, "
        "a word spelled out may have passed, and the answer was not kept."
    )


def gaps(standing: GoalStatus) -> list[str]:
    """What a goal's verdict does not rest on, apart from untried signs."""
    told = [f"The sittings counted have no {SKILLS[skill]}." for skill in standing.untried_skills]
    if standing.signs_tried and not standing.goal.signs:
        told.append(f"The sittings counted try {count(standing.signs_tried, 'sign')}.")
    if observed := sum(tally.observed for tally in standing.recent):
        pooled = f", {standing.pooled} of them on several signs together" * bool(standing.pooled)
        told.append(f"The sittings counted have {count(observed, 'observed trial')}{pooled}.")
    if standing.mixed:
        mixed = count(standing.mixed, "observed trial")
        told.append(f"Left out: {mixed} on a mix of these signs and others.")
    if standing.short:
        what = "timed words" if standing.goal.per_minute else "trials"
        told.append(f"{count(standing.short, 'sitting')} had too few {what} to count.")
    if standing.met_in_time is not None:
        told.append(f"On its date it was {'met' if standing.met_in_time else 'not met'}.")
    return told


def aim(goal: Goal) -> str:
    """A goal's skill, measure and date."""
    due = f", by {day_in_words(goal.by)}" if goal.by else ""
    return f"{goal.activity.lower()}, {goal.measure}{due}"


def unchecked(goal: Goal) -> str:
    return goal.unchecked and f"Dotwords does not check: {plain(goal.unchecked, 300)}."


def scores(standing: GoalStatus) -> str:
    """The figures of each sitting that a goal counts."""
    return ", ".join(
        f"{each.per_minute} words a minute at " * bool(standing.goal.per_minute)
        + f"{each.percent}% ({each.independent} of {each.trials})"
        for each in standing.recent
    )


def goal_in_words(number: int, goal: Goal) -> Announcement:
    head = say("Goal {n}: {aim}.", n=number, aim=aim(goal))
    return join([head, signs_in_words(goal.signs), text(unchecked(goal))])


def _standing(number: int, standing: GoalStatus) -> Announcement:
    untried = standing.untried_signs
    is_long = len(untried) > MOST_SIGNS_NAMED
    named = text(f"{len(untried)} of its signs.") if is_long else signs_in_words(untried)
    told = [
        goal_in_words(number, standing.goal),
        join([text(f"{UNTRIED}:"), named]) if untried else None,
        *map(text, gaps(standing)),
        text(f"{standing.verdict}."),
    ]
    if standing.goal.per_minute and standing.recent:
        latest = standing.recent[-1]
        told.append(text(f"Latest: {latest.per_minute} words a minute, {latest.percent}%."))
    return join(told)


def share(activity: str, tally: Tally) -> str:
    if activity == "copying":
        return f"{tally.trials - tally.wrong} of {tally.trials} right"
    prompted = f", and {tally.prompted} more with a prompt" if tally.prompted else ""
    speed = "" if tally.per_minute is None else f"; {count(tally.per_minute, 'word')} a minute"
    return f"{tally.percent}%, {tally.independent} of {tally.trials} right unaided{prompted}{speed}"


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

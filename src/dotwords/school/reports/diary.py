"""A student's work as rows of date, activity and result."""

from collections import defaultdict

from dotwords.announce.announcement import count
from dotwords.records import convert
from dotwords.school.progress.evidence import is_day
from dotwords.school.progress.judging import Judged
from dotwords.school.progress.report import Report
from dotwords.school.progress.sittings import add_up
from dotwords.school.reports.sentences import WHY_NOT
from dotwords.school.students.facts import find_moment, find_standing
from dotwords.school.students.scores import Score
from dotwords.school.students.student import SCORE, Student
from dotwords.school.wording import day_in_words
from dotwords.store.saved import saved_games

_GAMES = {"lock": "Lock Letters", "logic": "Logic"}


def list_work(student: Student, report: Report) -> list[tuple[str, str, str]]:
    """Returns her trials by day and activity, her games and her teacher's scores, newest first."""
    trials: dict[tuple[str, str, str, str], list[Judged]] = defaultdict(list)
    for it in report.judged:
        trials[it.day, it.attempt.lesson, it.activity, it.why_not].append(it)
    rows = [
        (
            day,
            each[-1].attempt.time,
            f"{lesson}: {what}" if lesson else what.capitalize(),
            _tell_result(each),
        )
        for (day, lesson, what, _), each in trials.items()
    ]
    entered = _find_times_entered(student)
    for number, standing in enumerate(report.standings, 1):
        what = f"Your score for goal {number}"
        rows += ((it.day, entered.get(it, ""), what, it.value) for it, _ in standing.scores)
    for saved in saved_games(student.home.games):
        if (header := saved.header) and is_day(day := header.started[:10]):
            what = (
                f"{header.lesson}: crossword"
                if header.lesson
                else f"Journey: {header.journey}"
                if header.journey
                else _GAMES.get(header.game, "A game")
            )
            result = "Not finished" if saved.scores is None else "Finished"
            if saved.scores and header.seats == 1:
                result = count(saved.scores[0], "point")
            rows.append((day, header.started[11:], what, result))
    rows.sort(key=lambda it: it[:2])
    return [(day_in_words(day), what, result) for day, _, what, result in reversed(rows)]


def _find_times_entered(student: Student) -> dict[Score, str]:
    """Returns the time of each score that was entered on its own day."""
    facts = (it for it in find_standing(student.card.facts).values() if it.kind == SCORE)
    every = ((convert(it.value, Score), find_moment(it.at)) for it in facts if it.value)
    return {it: f"{at:%H:%M:%S}" for it, at in every if str(at.date()) == it.day}


def _tell_result(judged: list[Judged]) -> str:
    total, why_not = add_up(judged), judged[0].why_not
    if why_not:
        right = total.independent + total.prompted
        return f"{right} of {total.trials} right. Not counted, as {WHY_NOT[why_not]}."
    return f"{total.independent} of {total.trials} right unaided"

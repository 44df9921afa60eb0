"""Where each student stands this week, and why any needs her teacher's attention."""

from datetime import date, timedelta

from dotwords.announce.announcement import count
from dotwords.records import Record
from dotwords.school.progress.evidence import is_day
from dotwords.school.progress.report import Summary, read_subject, summarise
from dotwords.school.reports import sentences
from dotwords.school.students import homework
from dotwords.school.students.facts import find_moment
from dotwords.school.students.student import HOMEWORK, Student
from dotwords.school.wording import day_in_words, signs_in_print
from dotwords.store import gamelog
from dotwords.store.saved import saved_among

HOMEWORK_DAYS, IDLE_DAYS = 7, 14
_GAMES_GLANCED_AT = 5


class Glance(Record, frozen=True):
    """One student's row. Each text has a line for each thing."""

    student: Student
    reasons: tuple[str, ...]  # The most pressing first.
    urgency: int  # Of the first, where 0 is the most.
    learning: str
    homework: str
    goals: str
    last_worked: str


def glance_at(student: Student, today: date, *, has_old_lesson: bool = False) -> Glance:
    summary = summarise(*read_subject(student, None, None))
    standings = homework.find_standings(student)
    last = _find_last_day(student, summary, today)
    reasons = _list_reasons(student, summary, standings, last, today)
    reasons += [(2, "A lesson was mended; send the homework again.")] if has_old_lesson else []
    reasons.sort(key=lambda it: it[0])
    taught = student.saved_settings.teaching if student.saved_settings else ()
    following = f"None set. Next: {', '.join(summary.teach_next)}" if summary.teach_next else ""
    goals = enumerate(map(sentences.tell_verdict, summary.standings), 1)
    return Glance(
        student,
        tuple(reason for _, reason in reasons),
        reasons[0][0] if reasons else 9,
        signs_in_print(taught) or following or "None set",
        "\n".join(tell_homework(student, standings)) or "None set",
        "\n".join(f"Goal {number}: {verdict}." for number, verdict in goals) or "None set",
        day_in_words(last) if last else "Not yet",
    )


def tell_homework(student: Student, standings: dict[str, bool]) -> list[str]:
    """Returns a sentence on each assignment, and whether it is back."""
    logs = homework.list_lesson_logs(student.home) if student.homework.keys() - standings else []
    told = []
    for key, it in student.homework.items():
        if key in standings:
            state = "back, and done" if standings[key] else "back, with steps skipped"
        elif it.task and any(homework.is_log_of(log, it.lesson, it.task) for log in logs):
            state = "part of it is back"
        else:
            state = f"set on {day_in_words(str(_find_day_set(student, key)))}, not back"
        told.append(f"{it.lesson}: {state}.")
    return told


def _list_reasons(
    student: Student, summary: Summary, standings: dict[str, bool], last: str, today: date
) -> list[tuple[int, str]]:
    reasons = [(0, "Some of the record cannot be read.")] if summary.faults else []
    reasons += [(0, "Some work is dated after today.")] if summary.future_days else []
    for number, it in enumerate(summary.standings, 1):
        trends = {*(track.trend for track in it.tracks), *it.score_trends.values()}
        if it.verdict == "was met":
            reasons.append((1, f"Goal {number} is no longer met."))
        elif it.is_overdue and not it.is_met:
            reasons.append((1, f"Goal {number} is past its date."))
        elif "falling" in trends and it.goal.is_measured and not it.is_met:
            reasons.append((1, f"Goal {number} is falling."))
    for key, assigned in student.homework.items():
        waited = (today - _find_day_set(student, key)).days
        if standings.get(key) is False:
            reasons.append((2, f"Steps of {assigned.lesson} were skipped."))
        elif key not in standings and waited >= HOMEWORK_DAYS:
            reasons.append((2, f"{assigned.lesson} is not finished after {waited} days."))
    idle = today - (
        date.fromisoformat(last) if last else find_moment(student.card.facts[0].at).date()
    )
    if idle >= timedelta(IDLE_DAYS):
        reasons.append((3, f"No work here for {count(idle.days, 'day')}."))
    if student.homework and all(map(standings.get, student.homework)):
        reasons.append((4, "Ready for new homework."))
    return reasons


def _find_last_day(student: Student, summary: Summary, today: date) -> str:
    games = saved_among(gamelog.paths_in(student.home.games)[:_GAMES_GLANCED_AT])
    days = [*summary.days[-1:], *(it.day for it in student.scores)]
    days += (it.ended_on or it.header.started[:10] for it in games if it.header)
    return max((it for it in days if is_day(it) and it <= str(today)), default="")


def _find_day_set(student: Student, key: str) -> date:
    at = next(it.at for it in student.card.facts if it.key == f"{HOMEWORK} {key}")
    return find_moment(at).date()

"""Records work that a teacher watched a student do on paper or a brailler."""

from datetime import date
from typing import Literal

from dotwords.activities.common.options import DAY
from dotwords.activities.common.teaching import find_taught, sign_list
from dotwords.announce.announcement import count, join, say
from dotwords.conversation.activity import activity
from dotwords.conversation.option import JSON, Kind, Option, Values, ask_number, number, one_of
from dotwords.conversation.person import Person
from dotwords.errors import UserError, plain
from dotwords.school.progress import evidence
from dotwords.school.students import changes, roll
from dotwords.school.students.facts import make_id
from dotwords.school.students.goals import MAX_GOALS
from dotwords.school.students.scores import Score, check_value, read_figure, require_unit
from dotwords.school.students.student import MAX_OBSERVED, OBSERVATION, SCORE, Observation, Student
from dotwords.school.wording import day_in_words, signs_in_words

_OF_SIGNS, _OF_GOAL = ("skill", "signs", "right", "of"), ("goal", "value")


class Observed(Values):
    name: str
    goal: int
    value: str
    skill: Literal["read", "write"]
    signs: tuple[str, ...]
    of: int
    right: int
    date: str | None
    json: bool


async def _ask_student(person: Person, _: Values) -> str:
    present = [(student.name, student.name) for student in roll.read(person.root).students]
    if not present:
        raise UserError("There are no students yet.", flags="add one with student add")
    return await person.pick("Whose work?", present)


async def _ask_goal(person: Person, values: Values) -> int | None:
    goals = find_taught(person, values.name).goals
    labels = [
        (f"goal {n}, {plain(it.text or it.activity, 40)}", n) for n, it in enumerate(goals, 1)
    ]
    return await person.pick("What did you see?", [("signs read or written", None), *labels])


async def _ask_right(person: Person, values: Values) -> int:
    return await ask_number(person, "How many were right with no help", 0, values.of)


def _is_of_signs(values: Values) -> bool:
    return not values.goal


@activity(
    Option("name", "a student", Kind("NAME"), question=_ask_student, is_required=True),
    Option(
        "--goal", "the number of the goal that you scored", number(1, MAX_GOALS), None, _ask_goal
    ),
    Option(
        "--value",
        "its score: 80%, 4 of 5, 65 wpm, or a short note",
        Kind("SCORE", check_value),
        question="What score? A percentage, a count, a rate or a note.",
        when=lambda values: values.goal,
        label="Score",
        hint="Such as 80%, 4 of 5, 65 wpm, or a note.",
        needs_answer=True,
    ),
    Option(
        "--skill",
        "without a goal, what they did",
        one_of("read", "write"),
        question="Reading or writing?",
        picks={"reading": "read", "writing": "write"},
        label="Skill",
        when=_is_of_signs,
        needs_answer=True,
    ),
    Option(
        "--signs",
        "the signs tried",
        sign_list(),
        question="Which signs?",
        label="Signs tried",
        when=_is_of_signs,
        needs_answer=True,
    ),
    Option(
        "--of",
        "how many trials",
        number(1, MAX_OBSERVED, "M"),
        None,
        "How many trials?",
        label="Trials",
        when=_is_of_signs,
        needs_answer=True,
    ),
    Option(
        "--right",
        "how many were right with no help",
        number(0, MAX_OBSERVED),
        question=_ask_right,
        label="Right with no help",
        needs_answer=True,
        when=_is_of_signs,
    ),
    Option(
        "--date",
        "today unless told",
        DAY,
        question="Which day, as 2026-09-01? Enter for today.",
        label="Date, if not today",
    ),
    JSON,
    is_about_student=True,
)
async def observe(person: Person, values: Observed) -> None:
    student = find_taught(person, values.name)
    today = date.today().isoformat()
    day = values.date or today
    if day > today:
        raise UserError(
            f"{day_in_words(day)} is in the future; give the day of the work.", field="date"
        )
    given = {key for key in (*_OF_SIGNS, *_OF_GOAL) if getattr(values, key) is not None}
    if given not in ({*_OF_SIGNS}, {*_OF_GOAL}):
        raise UserError(
            "That is no whole observation.",
            flags="give --goal and --value, or else --skill, --signs, --right and --of",
        )
    (_record_score if values.goal else _record_signs)(person, student, day, values)


def _record_score(person: Person, student: Student, day: str, values: Observed) -> None:
    if values.goal > len(student.goals):
        raise UserError(
            f"{student.name} has {count(len(student.goals), 'goal')}.",
            flags="student show lists them",
        )
    key, goal = list(student.goals_by_key.items())[values.goal - 1]
    require_unit(values.value, goal, (it for it in student.scores if it.goal == key))
    what = f"the score {values.value} for goal {values.goal}"
    changes.record(
        person.root, student, what, {f"{SCORE} {make_id()}": Score(key, day, values.value)}
    )
    if values.json:
        person.write_json(
            {
                "student": student.name,
                "date": day,
                "goal": values.goal,
                "value": values.value,
                "source": "observed",
            }
        )
        return
    figure, remark = read_figure(values.value), ""
    if goal.takes_counts and figure and figure.out_of:
        remark = f"That counts as {count(figure.out_of, 'trial')} toward the goal."
    elif goal.is_measured and not goal.takes_counts:
        way = "" if goal.per_minute else " To count, record reading and writing apart, by sign."
        remark = f"It is reported, and does not go toward meeting the goal.{way}"
    elif goal.is_measured:
        remark = "It is reported, but only a count such as 4 of 5 goes toward meeting the goal."
    elif not figure:
        remark = "It is kept as a note."
    person.tell(
        f"{student.name}, goal {values.goal}, {day_in_words(day)}: {values.value.rstrip('.')}. "
        f"{remark}"
    )


def _record_signs(person: Person, student: Student, day: str, values: Observed) -> None:
    if values.right > values.of:
        raise UserError(f"{values.right} right is more than the {values.of} tried.", field="right")
    if not values.signs:
        raise UserError("Name at least one sign that was tried.")
    seen = Observation(day, values.skill, values.signs, values.right, values.of)
    what = f"the observation of {seen.right} of {seen.of} on {day_in_words(day)}"
    changes.record(person.root, student, what, {f"{OBSERVATION} {make_id()}": seen})
    if values.json:
        given = {key: getattr(values, key) for key in ("skill", "signs", "right", "of")}
        person.write_json({"student": student.name, "date": day, **given, "source": "observed"})
        return
    head = say(
        "{name}, observed {skill}, {day}: {right} of {of} right.",
        name=student.name,
        skill=evidence.SKILLS[values.skill],
        day=day_in_words(day),
        right=values.right,
        of=values.of,
    )
    told = [head, signs_in_words(values.signs)]
    if len(values.signs) > 1:
        told.append(say("That counts for these signs together, and toward mastery of none."))
    person.tell(join(told))

"""Records work that a teacher watched a student do on paper or a brailler."""

from datetime import date

from dotwords.activities.options import DAY
from dotwords.activities.teaching import find_taught, sign_list
from dotwords.announce.announcement import join, say
from dotwords.conversation.activity import activity
from dotwords.conversation.option import JSON, Kind, Option, Values, ask_number, number, one_of
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.school.progress import evidence
from dotwords.school.students import changes, roll
from dotwords.school.students.facts import make_id
from dotwords.school.students.goals import MIN_TRIALS
from dotwords.school.students.student import MAX_OBSERVED, OBSERVATION, Observation
from dotwords.school.wording import day_in_words, signs_in_words


async def _ask_student(person: Person, _: Values) -> str:
    present = [(student.name, student.name) for student in roll.read(person.root).students]
    if not present:
        raise UserError("There are no students yet; add one with student add.")
    return await person.pick("Whose work?", present)


async def _ask_right(person: Person, values: Values) -> int:
    return await ask_number(person, "How many were right with no help", 0, values.of)


@activity(
    Option("name", "a student", Kind("NAME"), question=_ask_student, is_required=True),
    Option(
        "--skill",
        "what they did",
        one_of("read", "write"),
        question="Reading or writing?",
        picks={"reading": "read", "writing": "write"},
        is_required=True,
        needs_answer=True,
    ),
    Option("--signs", "the signs tried", sign_list(), question="Which signs?", is_required=True),
    Option(
        "--of",
        "how many trials",
        number(1, MAX_OBSERVED, "M"),
        None,
        "How many trials?",
        is_required=True,
    ),
    Option(
        "--right",
        "how many were right with no help",
        number(0, MAX_OBSERVED),
        question=_ask_right,
        is_required=True,
    ),
    Option(
        "--date", "today unless told", DAY, question="Which day, as 2026-09-01? Enter for today."
    ),
    JSON,
    is_about_student=True,
)
async def observe(person: Person, values: Values) -> None:
    student = find_taught(person, values.name)
    today = date.today().isoformat()
    day = values.date or today
    if values.right > values.of:
        raise UserError(f"{values.right} right is more than the {values.of} tried.")
    if not values.signs:
        raise UserError("Name at least one sign that was tried.")
    if day > today:
        raise UserError(f"{day_in_words(day)} is in the future; give the day of the work.")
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
    if values.of < MIN_TRIALS and student.goals:
        told.append(say("A goal needs {n} trials in a day.", n=MIN_TRIALS))
    person.tell(join(told))

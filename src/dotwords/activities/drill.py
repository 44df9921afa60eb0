"""Untimed practice in reading signs, and in writing words with them."""

from random import Random

from dotwords.activities.first_run import settle_in
from dotwords.activities.identity import acting_as
from dotwords.activities.options import SEED
from dotwords.activities.teaching import sign_list, student_option
from dotwords.announce.announcement import lines
from dotwords.conversation.activity import activity
from dotwords.conversation.option import OTHER_OPTIONS, Option, Values, number, one_of
from dotwords.conversation.person import Back, Person
from dotwords.records import replace
from dotwords.school.drilling import Drill

USUAL_COUNT = 10
MAX_COUNT = 500
_TITLES = {"read": "Reading", "write": "Writing"}


@activity(
    student_option("Who is practising?"),
    Option(
        "skill",
        "read a sign and give its letters, or write a word in UEB; read unless told",
        one_of("read", "write"),
        "read",
        "Which drill?",
        {"read": "read", "write": "write", "other options": OTHER_OPTIONS},
    ),
    Option(
        "--signs",
        "only these; otherwise the signs known and being taught",
        sign_list(),
        question="Which signs? Enter for their own.",
        is_extra=True,
    ),
    Option(
        "--count",
        "how many questions",
        number(1, MAX_COUNT),
        USUAL_COUNT,
        "How many questions?",
        is_extra=True,
    ),
    SEED,
)
async def drill(person: Person, values: Values) -> None:
    with acting_as(person, values.student):
        await settle_in(person)
        await _one(person, values)
        while values.from_menu and await person.confirm("Another?"):
            await _one(person, values)


async def _one(person: Person, values: Values) -> None:
    drill = Drill(
        person.home, person.settings, values.skill, values.signs, values.count, Random(values.seed)
    )
    # The brief form is for the display: spoken, it would give the cells away.
    was_brief = person.settings.brief and person.settings.mode == "both"
    if was_brief:
        person.use_settings(replace(person.settings, brief=False))
    try:
        person.tell(drill.introduction(person.settings))
        while question := drill.next_question(person.settings):
            with person.staging(
                kind="drill",
                title=f"{_TITLES[values.skill]} drill",
                facts=(drill.progress,),
                offers=("hint", "skip", "done"),
                wants="cells" if values.skill == "write" else "",
            ):
                await person.ask(
                    question,
                    lambda request: drill.answer(request, person.settings),
                    drill.is_answer,
                )
    except Back:
        pass
    finally:
        if was_brief:
            person.use_settings(replace(person.settings, brief=True))
        if total := drill.close():
            person.tell(lines([total, person.take_waiting()]))

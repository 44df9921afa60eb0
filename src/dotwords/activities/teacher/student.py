"""Keeps each student's signs, goals and settings."""

from contextlib import suppress
from typing import get_args

from dotwords.activities.common.identity import become
from dotwords.activities.common.teaching import (
    STUDENT_NAME,
    find_student,
    find_taught,
    sign_list,
)
from dotwords.activities.teacher.describing import (
    count_signs,
    describe,
    tell_course,
    tell_dropped,
    tell_goals,
    tell_known,
    tell_mode,
    tell_teaching,
)
from dotwords.activities.teacher.places import settle_course, signs_or_place
from dotwords.announce.announcement import Announcement, Refused, count, join, say
from dotwords.announce.request import Request, parse
from dotwords.braille import signs
from dotwords.conversation import preferences
from dotwords.conversation.activity import activity
from dotwords.conversation.option import (
    JSON,
    Kind,
    Option,
    Then,
    Values,
    defaults,
    number,
    one_of,
    switch,
)
from dotwords.conversation.person import Person
from dotwords.errors import UserError, blaming
from dotwords.records import replace, to_plain
from dotwords.school.lessons.courses import shorten
from dotwords.school.students import changes, goals, homework, roll
from dotwords.school.students.facts import make_id
from dotwords.school.students.student import (
    COURSE,
    GOAL,
    LEARNED,
    NAME,
    SETTING,
    Student,
    read_student,
)
from dotwords.store import settings as stored
from dotwords.store.settings import Settings
from dotwords.store.transaction import changing

_CHANGE = "Change what?"
_CALLED = {
    **{NAME: "name", COURSE: "course", GOAL: "goals", LEARNED: "signs", SETTING: "settings"},
    **{f"{SETTING} {it}": "signs" for it in ("known", "letters", "teaching")},
}
WAYS_TO_READ: dict[str, stored.Mode] = {
    "speech, with a screen reader": "speech",
    "braille display": "braille",
    "both speech and braille": "both",
    "voice of the game": "voice",
    "screen, large print": "screen",
}
_USUAL_WIDTHS = (40, 32, 20, 18, 14)


class Details(Values):
    name: str
    knows: tuple[str, ...] | None
    course: str | None
    teaching: tuple[str, ...] | None
    goal: list[goals.Goal]
    reads: stored.Mode | None
    width: int | None
    route: stored.Display | None
    set: list[str]
    json: bool


class Changes(Details):
    learned: tuple[str, ...] | None
    drop_goal: int | None
    new_name: str | None
    new_code: bool


async def _ask_name(person: Person, _: Values) -> str:
    return await person.ask(
        "The student's name?", lambda typed: roll.check_name(person.root, typed.text)
    )


def _read_setting(request: Request) -> str:
    preferences.change(Settings(), request)  # It refuses now, while they can retype.
    return request.text


KNOWS = Option(
    "--knows",
    'signs or classes, such as "ch sh, shortforms"; all; none; or a course place, as "nls 5.3"',
    signs_or_place(),
    question="Which signs do they know? Enter for all.",
    label="Signs known",
    hint="Such as: none, or ch sh th, or a to j, or nls 5.3. If empty, all.",
)
_TEACHING = Option(
    "--teaching",
    "signs to deal and drill more often",
    sign_list(),
    question="Which are they learning? Enter for none.",
    label="Signs being learned",
)
_COURSE = Option(
    "--course",
    "the order of their book: nls, a list file, or none",
    Kind("COURSE", names_file=True, buttons=("nls", "none"), field="file"),
    label="Course file",
    hint="A step on each line, such as 5: ch sh th",
)
_GOAL = Option(
    "--goal",
    f"word for word, such as: {goals.EXAMPLE}",
    Kind("GOAL", goals.parse_goal),
    is_list=True,
    label="The goal, as it stands in the plan",
)
_SET = Option(
    "--set",
    'such as "locator on"',
    Kind("SETTING", read_typed=_read_setting),
    is_list=True,
    label="Another setting",
    hint="Such as: locator on, or print 200",
)
# These three take the place of the shared flags, which would be the teacher's own.
_MODE = Option(
    "--mode",
    "how they read",
    one_of(*stored.MODES),
    None,
    "How do they read?",
    WAYS_TO_READ,
    key="reads",
    label="Way of reading",
)
# A form takes the mode and the display's width as one choice.
_WAY = Option(
    "",
    kind=Kind("WAY"),
    picks={
        f"{way}, {cells} cells" if cells else way: (mode, cells)
        for way, mode in WAYS_TO_READ.items()
        for cells in (_USUAL_WIDTHS if mode in ("braille", "both") else (None,))
    },
    key="way",
    label="Way of reading",
)
_DISPLAY = (
    Option(
        "--cells",
        "their braille display's width",
        number(stored.MIN_CELLS, stored.MAX_CELLS),
        question="How many cells has their display?",
        when=lambda values: values.reads in ("braille", "both"),
        key="width",
        label="Cells on the display",
    ),
    Option("--display", "the way to it", one_of(*get_args(stored.Display)), key="route"),
)
_CHANGES = (
    Option(
        "--learned",
        "add these to the signs they know",
        signs_or_place(),
        None,
        _CHANGE,
        {"signs just learned": Then("Which signs?")},
        needs_answer=True,
    ),
    replace(_TEACHING, question=_CHANGE, picks={"teaching now": Then("Which signs?")}),
    replace(KNOWS, question=_CHANGE, picks={"known signs": Then("Which signs?")}),
    replace(
        _GOAL,
        question=_CHANGE,
        picks={"new goal": Then(f"Which goal? For example: {goals.EXAMPLE}.")},
    ),
    Option(
        "--drop-goal",
        "by number",
        number(1, goals.MAX_GOALS),
        None,
        _CHANGE,
        {"drop a goal": Then("Which goal's number?")},
    ),
    replace(_MODE, question=_CHANGE, picks={"how they read": _MODE}),
    replace(
        _SET,
        question=_CHANGE,
        picks={"another setting": Then("Which setting, and its value? For example: locator on.")},
    ),
    Option(
        "--name",
        "a new name",
        Kind("NAME"),
        None,
        _CHANGE,
        {"name": Then("The student's name?")},
        key="new_name",
        label="Name",
    ),
    switch(
        "--new-code",
        "replace their code for joining a class",
        question=_CHANGE,
        picks={"new code": True},
    ),
    replace(
        _COURSE,
        question=_CHANGE,
        picks={"course": Then("Which course? Type nls, none, or a list file.")},
    ),
    *_DISPLAY,
)


@activity(
    replace(STUDENT_NAME, question=_ask_name),
    KNOWS,
    _COURSE,
    _TEACHING,
    _GOAL,
    _MODE,
    *_DISPLAY,
    _WAY,
    _SET,
    JSON,
    is_about_student=True,
)
async def add(person: Person, values: Details) -> None:
    values.reads, values.width = values.way or (values.reads, values.width)
    with blaming("name"):
        roll.check_name(person.root, values.name)
    course = settle_course(None, values)
    settings, _ = _apply_details(Settings(), values)
    student = roll.add(person.root, values.name, settings, _add_goals((), values), course)
    _tell(person, student, values.json, "Added ")


@activity(STUDENT_NAME, *_CHANGES, JSON, is_about_student=True)
async def change(person: Person, values: Changes) -> None:
    student = find_taught(person, values.name)
    if all(getattr(values, name) == unset for name, unset in defaults(_CHANGES).items()):
        raise UserError("Say what to change.", flags="try --knows, --learned, --teaching or --goal")
    question = f"Replace {student.name}'s class code? The old one will stop working."
    is_asked = values.new_code and values.from_menu and not person.console.is_piped
    if is_asked and not await person.confirm(question):
        person.tell("The code is kept.")
        return
    new, told = _list_new_values(person, student, values)
    what = ", ".join(dict.fromkeys(_CALLED.get(key, _CALLED[key.split()[0]]) for key in new))
    with changing(person.root) as transaction:
        changed = changes.add_facts(
            transaction, read_student(student.home), f"the change of {what}", new
        )
        twins = (it for it in roll.read(person.root).everyone if it.home != student.home)
        if NAME in new and any(it.card.id == student.card.id for it in twins):
            # A copied folder that is given a name of its own is another child.
            changed = changes.amend(transaction, changed, id=make_id(roll.ID_BYTES))
    name = changed.name if NAME in new else student.name
    if values.new_code:
        changed = roll.replace_code(person.root, changed)
    if person.home == student.home:
        become(person, changed.home)
    if values.json:
        _tell(person, changed, True)
    else:
        person.tell(
            join([say("{name}:", name=name), *_tell_changes(student, changed, values), *told])
        )


@activity(JSON, is_about_student=True)
async def list_all(person: Person, values: Values) -> None:
    present = roll.read(person.root)
    listed = present.everyone if person.pipe and not values.from_menu else present.students
    for student in listed:
        try:
            if values.json:
                _tell(person, student, True)
            else:
                person.tell(f"{student.name}, {count_signs(student.settings())}.")
        except UserError as error:
            person.tell(str(error))
    if not listed and not present.faults and not values.json:
        person.tell("No students yet.")
    for sentence in (*present.faults, *present.notes):
        person.tell(sentence)


@activity(STUDENT_NAME, JSON, is_about_student=True)
async def show(person: Person, values: Values) -> None:
    with suppress(UserError):  # The folder may be read-only.
        roll.give_codes(person.root)
    student = find_student(person, values.name) or roll.find(person.root, values.name)
    _tell(person, student, values.json)
    if student.code and not student.is_childs and not values.json:
        person.tell(say("Class code: {code}.", code=student.code))


def _tell(person: Person, student: Student, as_json: bool, first: str = "") -> None:
    if not as_json:
        person.tell(join([say(first), describe(student)], ""))
        return
    settings, done = student.settings(), homework.find_done(student)
    known = signs.contractions() if settings.known is None else settings.known
    person.write_json(
        {
            "id": student.card.id,
            "name": student.name,
            "knows": known,
            "letters": settings.letters or signs.alphabet(),
            "teaching": settings.teaching,
            "mode": settings.mode,
            "cells": settings.cells,
            "goals": to_plain(student.goals),
            "course": student.course and student.course.name,
            "code": student.code,
            "homework": [
                {"lesson": it.lesson, "done": key in done} for key, it in student.homework.items()
            ],
        }
    )


def _apply_details(old: Settings, values: Details) -> tuple[Settings, list[Announcement]]:
    settings = replace(
        old if values.knows is None else preferences.knowing(old, values.knows),
        teaching=old.teaching if values.teaching is None else values.teaching,
        mode=values.reads or old.mode,
        cells=values.width or old.cells,
        display=values.route or old.display,
    )
    told = []
    for typed in values.set:
        try:
            settings, answer = preferences.change(settings, parse(typed))
        except Refused as refusal:
            sentence = "".join(map(str, refusal.announcement.full))
            raise UserError(sentence, flags="check --set", field="set") from None
        told.append(answer)
    return settings, told


def _list_new_values(
    person: Person, student: Student, values: Changes
) -> tuple[changes.Values, list[Announcement]]:
    """Returns the facts that the options ask for, and what is to be told of any setting."""
    course = settle_course(student.course, values)
    is_restated = values.reads is not None and values.knows is not None
    before = student.saved_settings if is_restated else student.settings()
    settings, told = _apply_details(before or Settings(), values)
    learned = values.learned or ()
    if learned:
        taught = preferences.having_learned(settings, learned)
        settings = (
            taught if values.knows is not None else replace(settings, teaching=taught.teaching)
        )
    new = changes.list_settings(before, settings)
    if learned and values.knows is None:
        new |= changes.list_learned(student, learned)
    if course != student.course:
        new[COURSE] = course and shorten(course)
    kept = dict(student.goals_by_key)
    if values.drop_goal and values.drop_goal > len(kept):
        raise UserError(
            f"{student.name} has {count(len(kept), 'goal')}.", flags="student show lists them"
        )
    if values.drop_goal:
        dropped = list(kept)[values.drop_goal - 1]
        del kept[dropped]
        new[f"{GOAL} {dropped}"] = None
    new |= changes.list_goals(
        it for it in _add_goals(tuple(kept.values()), values) if it not in kept.values()
    )
    if values.new_name is not None:
        with blaming("new_name"):
            new[NAME] = roll.check_name(person.root, values.new_name, student)
    return new, told


def _add_goals(kept: tuple[goals.Goal, ...], values: Details) -> tuple[goals.Goal, ...]:
    every = tuple(dict.fromkeys((*kept, *values.goal)))
    if len(every) > goals.MAX_GOALS:
        raise UserError(f"That is too many goals: the limit is {goals.MAX_GOALS}.")
    return every


def _tell_changes(before: Student, student: Student, values: Changes) -> list[Announcement | None]:
    """Tells what was changed, and nothing else."""
    settings = student.settings()
    return [
        say("Display {route}.", route=values.route) if values.route else None,
        say("Class code: {code}.", code=student.code) if values.new_code else None,
        say("Renamed.") if values.new_name else None,
        tell_mode(settings) if values.reads or values.width else None,
        tell_known(settings) if values.knows is not None or values.learned else None,
        tell_course(student) if values.course else None,
        tell_teaching(settings) if values.teaching is not None or values.learned else None,
        tell_dropped(before, values.drop_goal) if values.drop_goal else None,
        *(
            it
            for it, goal in zip(tell_goals(student), student.goals, strict=True)
            if goal in values.goal
        ),
    ]

"""Keeps each student's signs, goals and settings."""

from contextlib import suppress
from typing import get_args

from dotwords.activities.identity import become
from dotwords.activities.teaching import STUDENT_NAME, may_delete, sign_list
from dotwords.announce.announcement import Announcement, Refused, count, join, lines, say
from dotwords.announce.request import Request, parse
from dotwords.announce.spans import Letters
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
from dotwords.errors import UserError
from dotwords.records import replace, to_plain
from dotwords.school import goals, homework, students
from dotwords.school.report_text import goal_in_words, signs_in_words
from dotwords.school.students import Student
from dotwords.store import settings as stored
from dotwords.store.settings import Settings

_CHANGE = "Change what?"
_WAYS_TO_READ = (
    "speech, with a screen reader",
    "braille display",
    "both speech and braille",
    "voice of the game",
    "screen, large print",
)


async def _ask_name(person: Person, _: Values) -> str:
    return await person.ask(
        "The student's name?", lambda typed: students.free_name(person.root, typed.text)
    )


def _setting(request: Request) -> str:
    preferences.change(Settings(), request)  # It refuses now, while they can retype.
    return request.text


_KNOWS = Option(
    "--knows",
    'signs or classes, such as "ch sh, strong contractions"; or all, or none',
    sign_list(),
    question="Which signs do they know? Enter for all.",
)
_TEACHING = Option(
    "--teaching",
    "signs to deal and drill more often",
    sign_list(),
    question="Which are they learning? Enter for none.",
)
_GOAL = Option("--goal", f"such as: {goals.EXAMPLE}", Kind("GOAL", goals.parse_goal), is_list=True)
_SET = Option("--set", 'such as "locator on"', Kind("SETTING", read_typed=_setting), is_list=True)
# These three take the place of the shared flags, which would be the teacher's own.
_MODE = Option(
    "--mode",
    "how they read",
    one_of(*stored.MODES),
    None,
    "How do they read?",
    dict(zip(_WAYS_TO_READ, stored.MODES, strict=True)),
    key="reads",
)
_DISPLAY = (
    Option(
        "--cells",
        "their braille display's width",
        number(stored.MIN_CELLS, stored.MAX_CELLS),
        question="How many cells has their display?",
        when=lambda values: values.reads in ("braille", "both"),
        key="width",
    ),
    Option("--display", "the way to it", one_of(*get_args(stored.Display)), key="route"),
)
_CHANGES = (
    Option(
        "--learned",
        "add these to the signs they know",
        sign_list(),
        None,
        _CHANGE,
        {"signs just learned": Then("Which signs?")},
        needs_answer=True,
    ),
    replace(_TEACHING, question=_CHANGE, picks={"teaching now": Then("Which signs?")}),
    replace(_KNOWS, question=_CHANGE, picks={"known signs": Then("Which signs?")}),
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
    ),
    switch(
        "--new-code",
        "replace their code for joining a class",
        question=_CHANGE,
        picks={"new code": True},
    ),
    *_DISPLAY,
)


@activity(
    replace(STUDENT_NAME, question=_ask_name),
    _KNOWS,
    _TEACHING,
    _GOAL,
    _MODE,
    *_DISPLAY,
    _SET,
    JSON,
    is_about_student=True,
)
async def add(person: Person, values: Values) -> None:
    settings, _ = _with_details(Settings(), values)
    student = students.add(person.root, values.name, settings, _goals((), values))
    _tell(person, student, values.json, "Added ")


@activity(STUDENT_NAME, *_CHANGES, JSON, is_about_student=True)
async def change(person: Person, values: Values) -> None:
    student = students.find(person.root, values.name)
    if all(getattr(values, name) == unset for name, unset in defaults(_CHANGES).items()):
        raise UserError("Say what to change, such as --knows, --learned, --teaching or --goal.")
    question = f"Replace {student.name}'s class code? The old one will stop working."
    is_asked = values.new_code and values.from_menu and not person.console.is_piped
    if is_asked and not await person.confirm(question):
        person.tell("The code is kept.")
        return
    restated = values.reads is not None and values.knows is not None
    settings, told = _with_details(student.settings(restated=restated), values)
    if values.learned:
        settings = preferences.having_learned(settings, values.learned)
    kept = list(student.goals)
    if values.drop_goal and values.drop_goal > len(kept):
        raise UserError(f"{student.name} has {count(len(kept), 'goal')}; student show lists them.")
    if values.drop_goal:
        del kept[values.drop_goal - 1]
    typed = student.name if values.new_name is None else values.new_name
    name = students.free_name(person.root, typed, student)
    changed = replace(student, name=name, goals=_goals(tuple(kept), values))
    stored.save(changed.home.settings, settings)
    students.save(changed)
    if values.new_code:
        changed = students.with_new_code(person.root, changed)
    if person.home == student.home:
        become(person, changed.name)
    if values.json:
        _tell(person, changed, True)
    else:
        person.tell(join([say("{name}:", name=name), *_changes(changed, values), *told]))


@activity(JSON, is_about_student=True)
async def list_all(person: Person, values: Values) -> None:
    present = students.roll(person.root)
    for student in present.students:
        try:
            if values.json:
                _tell(person, student, True)
            else:
                person.tell(f"{student.name}, {_how_many(student.settings())}.")
        except UserError as error:
            person.tell(str(error))
    if not present.students and not present.faults and not values.json:
        person.tell("No students yet.")
    for sentence in (*present.faults, *present.notes):
        person.tell(sentence)


@activity(STUDENT_NAME, JSON, is_about_student=True)
async def show(person: Person, values: Values) -> None:
    with suppress(UserError):  # The folder may be read-only.
        students.with_codes(person.root)
    student = students.find(person.root, values.name)
    _tell(person, student, values.json)
    if student.code and not values.json:
        person.tell(say("Class code: {code}.", code=student.code))


@activity(STUDENT_NAME, is_about_student=True)
async def delete(person: Person, values: Values) -> None:
    student = students.find(person.root, values.name, to_delete=True)
    question = f"Delete {student.name}, with every game and drill, for good?"
    if await may_delete(person, question, values, student.name):
        students.delete(student)
        if person.home == student.home:
            become(person, "")
        person.tell(f"{student.name} is deleted.")


def describe(student: Student) -> Announcement:
    settings = student.settings()
    taught = _teaching(settings) if settings.teaching else None
    head = say("{name}. {reads}", name=student.name, reads=_reading(settings))
    return lines([head, _knows(settings), taught, *_each_goal(student), homework_of(student)])


def homework_of(student: Student) -> Announcement | None:
    each = "; ".join(homework.standing(student, it) for it in student.homework.lessons)
    return say("Homework: {each}.", each=each) if each else None


def _tell(person: Person, student: Student, as_json: bool, first: str = "") -> None:
    if not as_json:
        person.tell(join([say(first), describe(student)], ""))
        return
    settings = student.settings()
    known = signs.contractions() if settings.known is None else settings.known
    person.write_json(
        {
            "name": student.name,
            "knows": known,
            "letters": settings.letters or signs.alphabet(),
            "teaching": settings.teaching,
            "mode": settings.mode,
            "cells": settings.cells,
            "goals": to_plain(student.goals),
            "code": student.code,
            "homework": [
                {"lesson": it.lesson, "done": homework.is_done(student, it)}
                for it in student.homework.lessons
            ],
        }
    )


def _with_details(old: Settings, values: Values) -> tuple[Settings, list[Announcement]]:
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
            raise UserError(f"--set: {sentence}") from None
        told.append(answer)
    return settings, told


def _goals(kept: tuple[goals.Goal, ...], values: Values) -> tuple[goals.Goal, ...]:
    every = tuple(dict.fromkeys((*kept, *values.goal)))
    if len(every) > goals.MAX_GOALS:
        raise UserError(f"That is too many goals: the limit is {goals.MAX_GOALS}.")
    return every


def _changes(student: Student, values: Values) -> list[Announcement | None]:
    """Tells what was changed, and nothing else."""
    settings = student.settings()
    return [
        say("Display {route}.", route=values.route) if values.route else None,
        say("Class code: {code}.", code=student.code) if values.new_code else None,
        say("Renamed.") if values.new_name else None,
        _reading(settings) if values.reads or values.width else None,
        _knows(settings) if values.knows is not None or values.learned else None,
        _teaching(settings) if values.teaching is not None or values.learned else None,
        *((_each_goal(student) or [say("No goals.")]) if values.goal or values.drop_goal else ()),
    ]


def _reading(settings: Settings) -> Announcement:
    width = f", {settings.cells} cells" if settings.uses_cells else ""
    return say("Mode {mode}{width}.", mode=settings.mode, width=width)


def _how_many(settings: Settings) -> str:
    if not settings.letters:
        return "all signs" if settings.known is None else count(len(settings.known), "sign")
    known = signs.contractions() if settings.known is None else settings.known
    return f"{count(len(settings.letters), 'letter')}, {count(len(known), 'contraction')}"


def _knows(settings: Settings) -> Announcement:
    if settings.letters:
        told = [
            say("Knows {n}.", n=_how_many(settings)),
            say("Letters: {letters}.", letters=Letters(settings.letters)),
            signs_in_words(settings.known or ()),
        ]
        return join(told)
    if settings.known is None:
        return say("Knows all signs.")
    if not settings.known:
        return say("Knows the alphabet only.")
    return _some("Knows", settings.known)


def _teaching(settings: Settings) -> Announcement:
    return _some("Learning", settings.teaching) if settings.teaching else say("Learning none.")


def _some(verb: str, tiles: tuple[str, ...]) -> Announcement:
    head = say("{verb} {n}.", verb=verb, n=len(tiles)) if len(tiles) > 1 else say(verb)
    return join([head, signs_in_words(tiles)])


def _each_goal(student: Student) -> list[Announcement]:
    return [goal_in_words(number, goal) for number, goal in enumerate(student.goals, 1)]

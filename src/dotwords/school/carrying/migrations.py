"""Turns what earlier releases stored into today's form. No other code knows those forms.

Format 1 kept a student as a name, goals and numbered homework, her settings in a file of their own,
and observations as logs. Each fact made from them has an id and a date that come from its content,
so two devices that upgrade apart make the same facts, and every later change is later.
"""

import re
from base64 import urlsafe_b64encode
from collections.abc import Iterator, Mapping
from contextlib import suppress
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import Annotated, Literal

from dotwords.conversation import codes
from dotwords.errors import UserError, plain
from dotwords.records import Limits, Record, decode, encode, replace, to_plain
from dotwords.school import names
from dotwords.school.carrying.parcel import FORMAT, Folder, Logs, Packed, Parcel
from dotwords.school.lessons import lesson_file, shelf
from dotwords.school.students import changes, student
from dotwords.school.students.facts import Author, Fact, make_id, unite
from dotwords.school.students.goals import MAX_LENGTH, Goal, with_conditions
from dotwords.school.students.roll import ID_BYTES
from dotwords.school.students.student import (
    CARD,
    GOAL,
    HOMEWORK,
    NAME,
    OBSERVATION,
    SETTING,
    Assignment,
    Card,
    Observation,
)
from dotwords.store import gamelog
from dotwords.store import settings as stored
from dotwords.store.files import Damaged, decode_stamped, read_stamped
from dotwords.store.gamelog import Entry, Trial
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.store.transaction import Transaction, changing

# Of two copies with one homework number, the teacher's folder is the later, then a file.
_CHILDS_FOLDER, _FILE, _TEACHERS_FOLDER = range(3)
_STEP = 1000  # Room for one copy's facts, in their order.
_AFTER_ALL_OLD = 10**10  # Still long before any fact that has a real date.
_TEACHERS_SETTINGS = (f"{SETTING} known", f"{SETTING} letters", f"{SETTING} teaching")


class _Assigned(Record, frozen=True):
    lesson: str
    done_before: int = 0
    text: str = ""  # Only on a device that it was carried to.


class _Homework(Record, frozen=True):
    lessons: Annotated[tuple[_Assigned, ...], Limits(max_length=50)] = ()
    revision: Annotated[int, Limits(ge=0, le=10**6)] = 0


class _Card(Record, frozen=True):
    format: Literal[1]
    name: Annotated[str, Limits(min_length=1)]
    goals: Annotated[tuple[Goal, ...], Limits(max_length=50)] = ()
    code: Annotated[str, Limits(max_length=codes.MAX_CODE)] = ""
    homework: _Homework = _Homework()


class _Bundle(_Card, frozen=True, kw_only=True):
    settings: Settings
    games: Logs
    drills: Logs
    is_handed_in: bool = False


class _Backup(Record, frozen=True):
    settings: Settings | None
    games: Logs
    drills: Logs
    lessons: tuple[str, ...]
    students: list[_Bundle]


def upgrade_parcel(text: str, kind: str, name: str) -> Parcel:
    """Returns the parcel that an older export, homework file, hand-in or backup stands for."""
    if kind == "dotwords student":
        bundle = decode_stamped(text, _Bundle, 1, name)
        packed = replace(_upgrade_bundle(bundle), code="")
        return Parcel(FORMAT, "hand-in" if bundle.is_handed_in else "export", (packed,))
    if kind != "dotwords backup":
        raise Damaged(f"{name} is damaged: its kind is unknown.")
    backup = decode_stamped(text, _Backup, 1, name)
    students, work = (
        tuple(map(_upgrade_bundle, backup.students)),
        Folder(backup.games, backup.drills),
    )
    return Parcel(FORMAT, "backup", students, backup.lessons, backup.settings, work)


def upgrade_folder(root: Home) -> None:
    """Upgrades every student at once. The old files stay until all the new ones are written."""
    with changing(root) as change:
        usual, taken = root.path / "player.json", set[str]()
        # A copied folder has the longer name, and the first keeps the id.
        for path in sorted(root.students.glob(f"[!.]*/{CARD}"), key=lambda it: (len(str(it)), it)):
            with suppress(UserError):  # It is left as it is, and the roll names it.
                _upgrade_student(change, Home(path.parent), usual.exists(), taken)
        for path in (*root.students.glob(".new-*"), *([usual] if usual.exists() else [])):
            change.remove(path)


def _upgrade_student(
    change: Transaction, home: Home, has_had_homework: bool, taken: set[str]
) -> None:
    path = home.path / CARD
    with suppress(UserError):
        taken.add(read_stamped(path, Card, student.FORMAT, student.MAX_CARD_BYTES).id)
        return
    try:
        old = read_stamped(path, _Card, 1)
    except UserError as error:
        raise Damaged(str(error)) from None
    settings = None
    with suppress(UserError):
        settings = stored.read(home.settings)
    carried = [it.text for it in old.homework.lessons]
    is_childs = has_had_homework and bool(carried) and all(carried)
    lessons = tuple(_fill_in(change.root, it) for it in old.homework.lessons)
    old = replace(old, homework=replace(old.homework, lessons=lessons))
    facts = _make_facts(old, settings, _CHILDS_FOLDER if is_childs else _TEACHERS_FOLDER)
    logs = {it: it.read_bytes() for it in gamelog.paths_in(home.drills) if "observed" in it.name}
    observed = {it: found for it, data in logs.items() if (found := _read_observations(data))}
    own_id = _hash(old.code, ID_BYTES) if old.code else ""
    own_id = own_id if own_id and own_id not in taken else make_id(ID_BYTES)
    card = Card(student.FORMAT, own_id, unite(facts, *observed.values()), old.code, is_childs)
    student.work_out(home, card, plain(str(path)))
    taken.add(own_id)
    change.write(path, student.encode_card(card))
    for done in (*observed, *([home.settings] if settings else [])):
        change.remove(done)


def _fill_in(root: Home, assigned: _Assigned) -> _Assigned:
    kept = None if assigned.text else shelf.named(root, assigned.lesson)
    return replace(assigned, text=lesson_file.as_text(kept.lesson)) if kept else assigned


def _upgrade_bundle(bundle: _Bundle) -> Packed:
    found = {name: _read_observations("\n".join(it).encode()) for name, it in bundle.drills.items()}
    observed = [] if bundle.is_handed_in else list(found.values())
    facts = _make_facts(bundle, bundle.settings, _CHILDS_FOLDER if bundle.is_handed_in else _FILE)
    drills = {name: lines for name, lines in bundle.drills.items() if not found[name]}
    # With no code there is nothing to know her by, but that this is the same file again.
    own_id = _hash(bundle.code or bundle, ID_BYTES)
    work = Folder(bundle.games, drills)
    return Packed((own_id,), bundle.name, unite(facts, *observed), work, bundle.code)


def _make_facts(old: _Card, settings: Settings | None, rank: int) -> list[Fact]:
    """The older forms stated everything at once, so each kind begins by ending what went before."""
    values: dict[str, object] = {NAME: old.name, GOAL: None, HOMEWORK: None}
    values |= {f"{GOAL} {_hash(goal)}": _upgrade_goal(goal) for goal in old.goals}
    for it in (it for it in old.homework.lessons if it.text):
        key = f"{HOMEWORK} {_hash((names.key(it.lesson), it.done_before))}"
        values[key] = Assignment(
            it.lesson,
            lesson_file.as_text(lesson_file.parse(it.text, "The homework")),
            "",
            it.done_before,
        )
    if settings:
        values |= {SETTING: None} | changes.list_settings(None, settings)
    start = (3 * old.homework.revision + rank) * _STEP
    facts = []
    for at, (key, value) in enumerate(values.items(), start):
        # How she reads belonged to her own device.
        is_hers = (
            rank == _CHILDS_FOLDER
            and key.startswith(f"{SETTING} ")
            and key not in _TEACHERS_SETTINGS
        )
        by: Author = "child" if is_hers else "teacher"
        facts.append(_make_fact(_AFTER_ALL_OLD if is_hers else at, key, value, by))
    return facts


def _upgrade_goal(goal: Goal) -> Goal:
    """Makes rules of the conditions that were only noted. Failing that, she scores it."""
    try:
        return with_conditions(goal)
    except UserError as error:
        named = ", ".join(goal.signs) or "braille"
        due = f", by {goal.by}" if goal.by else ""
        text = f"{goal.activity} {named}, {goal.measure}{due}; {goal.unchecked}"
        return Goal(0, 1, 1, text=text[:MAX_LENGTH], why_not=str(error))


def _read_observations(data: bytes) -> list[Fact]:
    """Returns the facts of a log of observed work. Any other log, or a damaged one, has none."""
    first, *lines = data.strip().split(b"\n")
    if not re.search(rb'"game": ?"observed"', first):
        return []
    try:
        header = gamelog.parse_header(Path(), first)
        trials = [trial for line in lines for trial in decode(line, Entry).trials]
        return [
            _make_fact(1, f"{OBSERVATION} {_hash((header.id or header, number))}", it)
            for number, it in enumerate(_add_up(trials))
        ]
    except (UserError, ValueError):
        return []


def _add_up(trials: list[Trial]) -> Iterator[Observation]:
    for (day, skill, tiles), run in groupby(
        trials, lambda it: (it.day, it.skill, it.signs or (it.sign,))
    ):
        marks = [trial.right for trial in run]
        yield Observation(day, skill, tiles, sum(marks), len(marks))


def _make_fact(at: int, key: str, value: object, by: Author = "teacher") -> Fact:
    plain_value: Mapping[str, object] = to_plain(value)
    return Fact(_hash((at, key, plain_value)), at, key, plain_value, by)


def _hash(value: object, size: int = 6) -> str:
    return urlsafe_b64encode(sha256(encode(value)).digest()[:size]).decode()

"""Adds a parcel to the data folder, whole or not at all, and finds what that changed."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from dotwords.announce.announcement import count
from dotwords.records import Record, encode, replace
from dotwords.school.carrying import receipts
from dotwords.school.carrying.packing import select_for_child
from dotwords.school.carrying.parcel import Folder, Packed, Parcel
from dotwords.school.lessons import lesson_file, shelf
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.students import changes, homework, roll
from dotwords.school.students.facts import (
    Fact,
    find_made_apart,
    find_standing,
    make_facts,
    make_id,
    unite,
)
from dotwords.school.students.student import (
    ALIAS,
    FORMAT,
    NAME,
    OBSERVATION,
    RECEIPT,
    Card,
    Change,
    Student,
    read_student,
    work_out,
)
from dotwords.store import notes
from dotwords.store import settings as stored
from dotwords.store.adding_logs import add_logs
from dotwords.store.habits import Habits
from dotwords.store.home import Home
from dotwords.store.transaction import Transaction, changing


class Target(Record, frozen=True):
    """Where one student of a parcel is to go: into a student who is here, or a new record."""

    packed: Packed
    student: Student | None = None
    name: str = ""  # For a new record, if not the parcel's.


class Added(Record, frozen=True):
    trials: int = 0
    games: int = 0
    logs: int = 0
    refused: int = 0  # Logs that are no child's work.


class Merged(Record, frozen=True):
    """What a merge did for one student."""

    before: Student | None
    after: Student
    work: Added
    made_apart: tuple[str, ...] = ()  # The keys of facts that were changed in two places.
    outdated: tuple[str, ...] = ()  # The keys of the parcel's facts that later ones overrule.
    has_left_facts: bool = False  # It was a hand-in, and held more than work.
    has_gap: bool = False  # It was a hand-in, and left out work that is not here.
    is_homework: bool = False


class Outcome(Record, frozen=True):
    students: list[Merged]
    lessons: list[Lesson]  # Those that were added, under the names that they were given.
    work: Added  # Of the computer's own player, and hosted games.


def find_by_id(present: roll.Roll, packed: Packed) -> Student | None:
    """Returns the student whom a parcel is about. Of copied folders, the one with its name."""
    found = [it for it in present.everyone if not it.ids.isdisjoint(packed.ids)]
    return min(found, key=lambda it: (it.name != packed.name, len(it.home.path.name)), default=None)


def merge(
    root: Home, parcel: Parcel, targets: Sequence[Target], *, for_child: bool = False
) -> Outcome:
    """Adds the parcel. `for_child` takes only what homework holds, into a child's own copy."""
    with changing(root) as change:
        present = roll.read(root)
        merged = [_merge_student(change, present, parcel, it, for_child) for it in targets]
        for each in merged if for_child else ():
            each.after.settings()  # She could not play without them, so nothing is added.
        taught = [lesson_file.parse(text, "The backup") for text in parcel.lessons]
        if parcel.kind == "export" and not for_child:
            taught += (
                homework.read_lesson(it) for it in merged[0].after.homework.values() if it.text
            )
        lessons = shelf.add_missing(change, taught)
        work = _add_work(change, root, parcel.work) if parcel.kind == "backup" else Added()
        if parcel.kind == "backup" and parcel.settings and not root.settings.exists():
            change.write(root.settings, stored.as_file(parcel.settings))
        if parcel.kind == "backup" and parcel.notes:
            notes.add_missing(change, parcel.notes)
        here = (it.ids for it in (*present.everyone, *(each.after for each in merged)))
        deleted = roll.list_deleted(root).union(parcel.deleted if parcel.kind == "backup" else ())
        roll.note_deleted(change, deleted.difference(*here))
    return Outcome(merged, lessons, work)


def _merge_student(
    change: Transaction, present: roll.Roll, parcel: Parcel, target: Target, for_child: bool
) -> Merged:
    packed = target.packed
    facts = select_for_child(packed.facts) if for_child else packed.facts
    is_childs = for_child or (parcel.kind == "backup" and packed.is_childs)
    if target.student is None:
        if parcel.kind == "hand-in":  # An older one has her card, which will do for a start.
            facts = tuple(it for it in facts if it.kind != OBSERVATION)
        code = (
            ""
            if is_childs
            else roll.make_code(present, packed.code if parcel.kind == "backup" else "")
        )
        card = Card(FORMAT, packed.ids[0], unite(facts), code, is_childs)
        if find_by_id(present, packed):  # She is here, and a second student is wanted too.
            own = tuple(it for it in card.facts if it.kind != ALIAS)
            card = replace(card, id=make_id(roll.ID_BYTES), facts=own)
        if target.name:
            named = make_facts(card.facts, {NAME: target.name}, "child" if is_childs else "teacher")
            card = replace(card, facts=unite(card.facts, named))
        student = roll.enrol(change, card)
        work = _add_work(change, student.home, packed.work)
        has_left_facts = parcel.kind == "hand-in" and facts != packed.facts
        return Merged(None, student, work, has_left_facts=has_left_facts)
    before = read_student(target.student.home)
    card, is_hand_in = before.card, parcel.kind == "hand-in"
    united = unite(card.facts, () if is_hand_in else facts)
    if before.ids.isdisjoint(packed.ids):  # She was said to be the same child, so her name stays.
        values: dict[str, object] = {f"{ALIAS} {it}": True for it in packed.ids}
        values |= {} if is_hand_in or before.is_childs else {NAME: before.name}
        united = unite(united, make_facts(united, values, "child" if for_child else "teacher"))
    written = set(change.writes)
    work = _add_work(change, before.home, packed.work)
    has_gap = is_hand_in and not receipts.has_come(card.facts, packed.follows)
    if is_hand_in and work.logs and not has_gap:  # It goes with those logs, if they are taken back.
        noted = {f"{RECEIPT} {it}": True for it in packed.receipts[:1]}
        united = unite(united, make_facts(united, noted, "teacher"))
    received = card.received
    if parcel.kind == "homework":
        received = next((it for it in reversed(card.hand_ins) if it in packed.receipts), "")
    new = {it.id for it in united} - {it.id for it in card.facts}
    logs = {
        path.relative_to(before.home.path).as_posix(): len(data)
        for path, data in change.writes.items()
        if path not in written
    }
    done = Change(
        f"the merge of a file with {count(work.trials, 'new trial')}",
        tuple(sorted(new)),
        True,
        logs,
    )
    is_felt = (
        replace(work_out(before.home, replace(card, facts=united), "The file"), card=card) != before
    )
    after = changes.amend(
        change,
        before,
        facts=united,
        received=received,
        is_childs=card.is_childs and (is_childs or parcel.kind in ("homework", "hand-in")),
        code=card.code or (packed.code if parcel.kind == "backup" else ""),
        changes=(*card.changes, done)[-changes.MOST_UNDONE :] if logs or is_felt else card.changes,
    )
    if is_hand_in or parcel.kind == "homework":
        has_left_facts = is_hand_in and bool(packed.facts)
        return Merged(
            before,
            after,
            work,
            has_left_facts=has_left_facts,
            has_gap=has_gap,
            is_homework=not is_hand_in,
        )
    apart = _list_made_apart(united, new)
    return Merged(before, after, work, apart, _list_outdated(facts, united, apart))


def _list_made_apart(facts: Sequence[Fact], new: set[str]) -> tuple[str, ...]:
    keys = dict.fromkeys(it.key for it in facts if it.id in new and it.kind in (NAME, "setting"))
    rivals = ((key, find_made_apart(facts, key)) for key in keys)
    return tuple(
        key
        for key, heads in rivals
        if len({encode(it.value) for it in heads}) > 1 and {it.id for it in heads} - new
    )


def _list_outdated(
    given: Sequence[Fact], united: Sequence[Fact], but: Iterable[str]
) -> tuple[str, ...]:
    now = {key: encode(it.value) for key, it in find_standing(united).items()}
    return tuple(
        key
        for key, it in find_standing(given).items()
        if (it.subject or key == NAME)
        and key not in but
        and it.kind != RECEIPT
        and now.get(key, b"null") != encode(it.value)
    )


def _add_work(change: Transaction, home: Home, work: Folder) -> Added:
    games, drills = (
        add_logs(change, folder, {name: "\n".join(lines).encode() for name, lines in logs.items()})
        for folder, logs in ((home.games, work.games), (home.drills, work.drills))
    )
    for name, path in games.paths.items():
        _add_terms(change, path, work.hosted.get(name))
    Habits(home).add_to(change, work.habits)
    return Added(
        games.trials + drills.trials,
        games.finished,
        len(games.paths) + len(drills.paths),
        games.refused + drills.refused,
    )


def _add_terms(change: Transaction, log: Path, terms: dict[str, object] | None) -> None:
    if terms is not None and not change.is_taken(path := log.with_suffix(".host.json")):
        change.write(path, encode(terms, indent=2))

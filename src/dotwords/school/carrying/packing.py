"""Makes each kind of parcel, with no more in it than that kind may hold."""

from collections.abc import Callable, Sequence

from dotwords.errors import UserError
from dotwords.records import decode, replace
from dotwords.school.carrying import receipts
from dotwords.school.carrying.backing_up import describe_backup
from dotwords.school.carrying.parcel import FORMAT, Folder, Packed, Parcel, as_link, read_logs
from dotwords.school.lessons import lesson_file, shelf
from dotwords.school.students import changes, homework, roll
from dotwords.school.students.facts import UNDO, Fact, find_standing, unite
from dotwords.school.students.student import (
    ALIAS,
    COURSE,
    HOMEWORK,
    LEARNED,
    NAME,
    SETTING,
    Student,
    read_student,
)
from dotwords.store import settings as stored
from dotwords.store.habits import Habits
from dotwords.store.home import Home
from dotwords.store.links import Link
from dotwords.store.textfile import read_bytes
from dotwords.store.transaction import changing

_MOST_ENDINGS = 12
_OF_HER = (NAME, SETTING, LEARNED, COURSE)


def pack_homework(root: Home, student: Student, *, for_link: bool = False) -> Parcel:
    """Packs what the child needs, with any lesson that has been corrected since it was set."""
    student.settings()  # She must not play on a guess at them.
    if corrections := homework.list_corrections(root, student):
        student = changes.record(root, student, "", corrections)
    done = {f"{HOMEWORK} {key}" for key in homework.find_done(student)}
    facts = tuple(it for it in select_for_child(student.card.facts) if it.key not in done)
    facts = _leave_out_history(student.card.facts, facts) if for_link else facts
    packed = _pack(student, facts=facts, receipts=receipts.list_latest(student.card.facts))
    return Parcel(FORMAT, "homework", (packed,))


def link_homework(root: Home, student: Student, site: str) -> Link | None:
    """Returns her homework as a link, or None if it is too long for one."""
    return as_link(pack_homework(root, student, for_link=True), site)


def _leave_out_history(every: Sequence[Fact], facts: Sequence[Fact]) -> tuple[Fact, ...]:
    """Keeps the facts that stand and the latest that end others, so a year's link is as short."""
    hers = {it.id for it in every if it.kind in (HOMEWORK, *_OF_HER)}
    facts = list(find_standing(facts).values())
    undoing = [it for it in facts if it.kind == UNDO and not hers.isdisjoint(it.value)]
    ending = [it for it in facts if it.kind == HOMEWORK and it.subject and it.value is None]
    learned = [it for it in facts if it.kind == LEARNED and it.subject]  # Each holds the earlier.
    rest = (it for it in facts if it.kind != UNDO and it not in (*ending, *learned))
    return unite(rest, undoing[-_MOST_ENDINGS:], ending[-_MOST_ENDINGS:], learned[-1:])


def select_for_child(facts: Sequence[Fact]) -> tuple[Fact, ...]:
    """Returns the facts that a child's device needs: no goal, and no observation."""
    standing = (it for it in find_standing(facts).values() if it.kind in (HOMEWORK, UNDO, ALIAS))
    # Earlier ones go too, since another teacher's file may take back those that stand here.
    return unite(standing, (it for it in facts if it.kind in _OF_HER))


def pack_hand_in(student: Student, *, for_link: bool = False) -> Parcel:
    """Packs all her work, or for a link what her teacher is not known to have."""
    card, work = student.card, _read_work(student.home)
    receipt = card.hand_ins[-1:] if receipts.is_noted(card, work) else ()
    packed = _pack(student, work=work, receipts=receipt)
    if for_link and card.received:
        packed = replace(
            packed, work=receipts.leave_out_received(card, work), follows=card.received
        )
    return Parcel(FORMAT, "hand-in", (packed,))


def note_hand_in(root: Home, student: Student) -> Student:
    """Gives her work so far an id, by which her teacher can say that it has come."""
    with changing(root) as change:
        student = read_student(student.home)
        fields = receipts.list_sent(student.card, _read_work(student.home))
        return changes.amend(change, student, **fields)


def pack_export(root: Home, student: Student) -> Parcel:
    if corrections := homework.list_corrections(root, student):
        student = changes.record(root, student, "", corrections)
    packed = _pack(student, facts=student.card.facts, work=_read_work(student.home))
    return Parcel(FORMAT, "export", (packed,))


def pack_backup(
    root: Home, may_read: Callable[[Student], bool] = lambda _: True
) -> tuple[Parcel, list[str]]:
    """Returns the whole data folder, and a sentence for each damaged thing that is left out."""
    present, kept = roll.read(root), shelf.read(root)
    faults = [*present.faults, *kept.faults]
    faults += (f"{it.name}, who can make their own." for it in present.everyone if not may_read(it))
    students = tuple(
        _pack(
            it,
            facts=it.card.facts,
            work=_read_everything(it.home, faults),
            code=it.code,
            is_childs=it.is_childs,
        )
        for it in filter(may_read, present.everyone)
    )
    lessons = tuple(
        lesson_file.as_text(it.lesson) for it in reversed(kept.kept) if not it.is_starter
    )
    work, deleted = _read_everything(root, faults), tuple(sorted(roll.list_deleted(root)))
    settings, notes = stored.load(root.settings), describe_backup(root)
    return Parcel(FORMAT, "backup", students, lessons, settings, work, deleted, notes), faults


def _pack(student: Student, **fields: object) -> Packed:
    ids = (student.card.id, *sorted(student.ids - {student.card.id}))
    return replace(Packed(ids, student.name), **fields)


def _read_work(home: Home) -> Folder:
    return Folder(read_logs(home.games), read_logs(home.drills))


def _read_everything(home: Home, faults: list[str]) -> Folder:
    hosted = {}
    for path in home.games.glob("*.host.json"):
        try:
            hosted[path.name.removesuffix(".host.json")] = decode(read_bytes(str(path)), dict)
        except (UserError, ValueError):
            faults.append(f"{path.name} is damaged.")
    return replace(_read_work(home), hosted=hosted, habits=Habits(home).list_used())

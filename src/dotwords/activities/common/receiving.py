"""Finds out whose parcel this is: by her id, or else by asking. A name alone proves nothing."""

from itertools import count

from dotwords.activities.common.teaching import NotHere
from dotwords.conversation.option import Kind, Option, Values, switch
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.school import names
from dotwords.school.carrying.merging import Target, find_by_id
from dotwords.school.carrying.opening import Source, name_source, read_parcel
from dotwords.school.carrying.parcel import Packed, Parcel
from dotwords.school.students import roll
from dotwords.school.students.facts import find_standing, unite
from dotwords.school.students.student import NAME, Student

INTO = Option("--into", "whose it is, if the file is not known here", Kind("NAME"), "")
AS_ANOTHER = Option(
    "--name", "add them as another student, with this name", Kind("NAME"), "", excludes=("--into",)
)
BRING_BACK = switch("--bring-back", "add a student again who was deleted here")


class Receiving(Values):
    file: str
    into: str
    name: str
    bring_back: bool


def can_ask(person: Person, values: Values) -> bool:
    """Whether there is someone to answer. A script that gave flags must say all in flags."""
    return bool(values.from_menu or not person.console.is_piped)


def read_student_file(source: Source) -> Parcel:
    """Returns a parcel about one student. Raises UserError, as for a backup."""
    parcel = read_parcel(source)
    if parcel.kind == "backup":
        raise UserError(f"{name_source(source)} is a backup, so restore it instead.")
    return parcel


async def find_target(person: Person, packed: Packed, values: Receiving) -> Target | None:
    """Returns where one student's file is to go, or None if nowhere. Raises UserError."""
    present = roll.read(person.root)
    known = find_by_id(present, packed)
    if values.into:
        into = roll.find(person.root, values.into)
        if known and known.home != into.home:
            raise UserError(f"That file is {known.name}'s, so it cannot go into {into.name}.")
        return Target(packed, into)
    if known and not values.name:
        return Target(packed, known)
    if not known and _was_deleted(person, packed) and not packed.facts:
        raise UserError(
            f"{packed.name} was deleted here, and a hand-in cannot bring them back; first restore "
            f"a backup, or take in the file of their whole record."
        )
    if not known and not await _may_add(person, packed, values):
        if not can_ask(person, values):
            raise UserError(
                f"{packed.name} was deleted here.", flags="to add them again, use --bring-back"
            )
        return None
    namesake = None if values.name else _find_namesake(present, packed)
    if namesake and not can_ask(person, values):
        other = "; if not, add them with --name" if packed.facts else ""
        raise UserError(
            f"There is already a student called {namesake.name}, but this file is not known as "
            "theirs.",
            flags=f'if it is, use --into "{namesake.name}"{other}',
        )
    if namesake and await _is_same_child(person, namesake):
        return Target(packed, namesake)
    if not packed.facts:
        return await _find_owner(person, packed, values)
    if namesake:
        name = await person.ask(
            "Under what name?", lambda it: roll.check_name(person.root, it.text)
        )
        return Target(packed, name=name)
    return Target(packed, name=values.name and roll.check_name(person.root, values.name))


async def find_targets(
    person: Person, students: tuple[Packed, ...], values: Values
) -> tuple[list[Target], list[str]]:
    """Returns where each student of a backup is to go, and a sentence on each doubtful one."""
    present, targets, notes = roll.read(person.root), list[Target](), []
    # One whom the backup knows by her id is nobody else in it, and may be about to be renamed.
    matched = {it.home: each for each in students if (it := find_by_id(present, each))}
    unmatched = roll.Roll(tuple(it for it in present.everyone if it.home not in matched), ())
    taken = {names.key(_find_merged_name(it, matched.get(it.home))) for it in present.everyone}
    for packed in students:
        known, namesake = find_by_id(present, packed), _find_namesake(unmatched, packed)
        if not known and not await _may_add(person, packed, values):
            notes.append(
                f"Left out {packed.name}, who was deleted "
                f"here.{'' if can_ask(person, values) else ' To add them, use --bring-back.'}"
            )
            continue
        if (
            not known
            and namesake
            and can_ask(person, values)
            and await _is_same_child(person, namesake)
        ):
            known = namesake
        if known and any(it.student is known for it in targets):
            notes.append(f"Left out {packed.name}, a second copy of {known.name}.")
            continue
        name = ""
        if not known and names.key(packed.name) in taken:
            numbered = (f"{packed.name[: names.LONGEST - 6]} ({n})" for n in count(2))
            name = next(it for it in numbered if names.key(it) not in taken)
            notes.append(f"{name} is not known to be the {packed.name} who was here.")
        if not known:
            taken.add(names.key(name or packed.name))
        targets.append(Target(packed, known, name))
    return targets, notes


def _find_merged_name(student: Student, packed: Packed | None) -> str:
    named = packed and find_standing(unite(student.card.facts, packed.facts)).get(NAME)
    return str(named.value) if named else student.name


def _find_namesake(present: roll.Roll, packed: Packed) -> Student | None:
    return next(
        (it for it in present.everyone if names.key(it.name) == names.key(packed.name)), None
    )


def _was_deleted(person: Person, packed: Packed) -> bool:
    return not roll.list_deleted(person.root).isdisjoint(packed.ids)


async def _may_add(person: Person, packed: Packed, values: Values) -> bool:
    if values.bring_back or not _was_deleted(person, packed):
        return True
    question = f"{packed.name} was deleted here. Bring them back?"
    return can_ask(person, values) and await person.confirm(question)


async def _is_same_child(person: Person, namesake: Student) -> bool:
    question = f"There is a {namesake.name} here. Is this file about the same child?"
    return await person.choose(question, ("yes, the same child", "no, another")) == 0


async def _find_owner(person: Person, packed: Packed, values: Receiving) -> Target:
    """A hand-in holds only work, so it must join a student who is here."""
    students = roll.read(person.root).students
    unknown = f"This is the work of {packed.name}, who is not known here."
    not_here = NotHere(
        f"{unknown} Nothing changed. Open it where you keep your students, "
        "or restore a backup first."
    )
    if not students:
        raise not_here
    if not can_ask(person, values):
        raise UserError(
            f"{unknown} A hand-in adds no student.", flags="say whose it is with --into"
        )
    choices = [*((it.name, it) for it in students), ("nobody here", None)]
    owner = await person.pick(f"{unknown} Whose is it?", choices)
    if owner is None:
        raise not_here
    return Target(packed, owner)

"""Changes a student's record by adding facts, and takes a change back."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any

from dotwords.errors import UserError, plain
from dotwords.records import asdict, replace
from dotwords.school.students.facts import UNDO, Author, find_standing, make_facts, make_id, unite
from dotwords.school.students.goals import Goal
from dotwords.school.students.student import (
    CARD,
    GOAL,
    LEARNED,
    SETTING,
    Change,
    Student,
    encode_card,
    read_student,
    work_out,
)
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.store.transaction import Transaction, changing

MOST_UNDONE = 50

Values = dict[str, object]  # New values, by their facts' keys.


def record(
    root: Home, student: Student, what: str, values: Values, by: Author = "teacher"
) -> Student:
    """Stores new values as one change. `what` names it, for when it is taken back."""
    with changing(root) as change:
        return add_facts(change, read_student(student.home), what, values, by)


def add_facts(
    change: Transaction, student: Student, what: str, values: Values, by: Author = "teacher"
) -> Student:
    if not values:
        return student
    card = student.card
    made = make_facts(card.facts, values, by)
    done = Change(what, tuple(fact.id for fact in made))
    kept = (*card.changes, done)[-MOST_UNDONE:] if what and by == "teacher" else card.changes
    return amend(change, student, facts=unite(card.facts, made), changes=kept)


def amend(change: Transaction, student: Student, **fields: Any) -> Student:
    """Writes the student's card with these fields changed."""
    card, path = replace(student.card, **fields), student.home.path / CARD
    changed = work_out(student.home, card, plain(str(path)))
    if card != student.card:
        change.write(path, encode_card(card))
    return changed


def undo(root: Home, student: Student, check: Callable[[Student], object]) -> tuple[str, Student]:
    """Takes back the teacher's last change on this device. Returns its name, and the student.

    A merge is simply removed, so that the same file can be merged again. Any other change is
    cancelled by a new fact, so that no copy of it can bring it back. `check` may refuse the result.
    """
    with changing(root) as change:
        student = read_student(student.home)
        if not student.card.changes:
            raise UserError(f"There is no change to {student.name} to take back.")
        *earlier, last = student.card.changes
        facts = student.card.facts
        if last.is_merge:
            facts = tuple(fact for fact in facts if fact.id not in last.facts)
            _remove_logs(change, student.home, last.logs)
        else:
            facts = unite(facts, make_facts(facts, {f"{UNDO} {make_id()}": last.facts}, "teacher"))
        check(student := amend(change, student, facts=facts, changes=tuple(earlier)))
    return last.what, student


def list_settings(before: Settings | None, after: Settings) -> Values:
    """Returns the values that turn one student's settings into the other."""
    old = asdict(before or Settings())
    changed = {name: it for name, it in asdict(after).items() if it != old[name]}
    if before is None:
        changed["mode"] = after.mode
    values: Values = {f"{SETTING} {name}": value for name, value in changed.items()}
    if before and changed.keys() & {"known", "letters"}:  # The list is stated afresh.
        values |= {f"{SETTING} known": after.known, f"{SETTING} letters": after.letters}
        values[LEARNED] = None
    return values


def list_learned(student: Student, tiles: Collection[str]) -> Values:
    """Returns the value that adds to her signs. It holds the earlier ones, to travel alone."""
    standing = find_standing(student.card.facts).values()
    earlier = (it for it in standing if it.kind == LEARNED and it.subject)
    return {f"{LEARNED} {make_id(3)}": sorted({*tiles}.union(*(it.value or () for it in earlier)))}


def list_goals(goals: Iterable[Goal]) -> Values:
    return {f"{GOAL} {make_id()}": goal for goal in goals}


def _remove_logs(change: Transaction, home: Home, sizes: Mapping[str, int]) -> None:
    """Removes the logs that a merge added, but for any that has been played on since."""
    for path in (*home.games.glob("*.jsonl"), *home.drills.glob("*.jsonl")):
        if sizes.get(path.relative_to(home.path).as_posix()) == path.stat().st_size:
            change.remove(path)

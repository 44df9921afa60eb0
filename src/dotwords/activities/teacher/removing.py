"""Deletes a student, or takes a child off a device, and takes back a teacher's last change."""

from contextlib import suppress

from dotwords.activities.common.identity import become
from dotwords.activities.common.receiving import can_ask
from dotwords.activities.common.teaching import (
    STUDENT_NAME,
    find_taught,
    may_delete,
    require_taught,
)
from dotwords.activities.teacher.describing import describe
from dotwords.conversation.activity import activity
from dotwords.conversation.option import Values
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school.students import changes, homework, roll
from dotwords.school.students.student import NAME, Student, read_student
from dotwords.store.transaction import changing
from dotwords.table.party.forgetting import forget_player


@activity(STUDENT_NAME, is_about_student=True)
async def delete(person: Person, values: Values) -> None:
    student = roll.find(person.root, values.name, to_delete=True)
    question = f"Delete {student.name}, with every game and drill, for good?"
    if student.is_childs:
        if person.home != student.home and not person.pipe:
            require_taught(student)
        question = f"Remove {student.name} from this device?"
        if homework.measure_work(student.home) != student.card.handed_in:
            unsent = f"{student.name} has work that is not handed in"
            if not can_ask(person, values):
                raise UserError(f"{unsent}.", flags="use homework hand-in first")
            question = f"{unsent}, and it will be lost. {question}"
    if not await may_delete(person, question, values, student.name):
        return
    called = [student.name, *(str(it.value) for it in student.card.facts if it.key == NAME)]
    with changing(person.root) as change:
        roll.remove(change, student)
        forget_player(change, called, student.ids)
    if person.home == student.home:
        become(person, "")
    person.tell(f"{student.name} is {'removed' if student.is_childs else 'deleted'}.")


@activity(STUDENT_NAME, is_about_student=True)
async def undo(person: Person, values: Values) -> None:
    student = find_taught(person, values.name)

    def check(after: Student) -> None:
        if after.name != read_student(student.home).name:
            with suppress(UserError):
                roll.check_name(person.root, after.name, after)
                return
            raise UserError(f"That would make a second {after.name}; rename the other first.")

    what, after = changes.undo(person.root, student, check)
    if person.home == student.home:
        become(person, student.home)
    person.tell(f"{student.name}: took back {what}.")
    same = replace(
        after, card=student.card, observations=student.observations, scores=student.scores
    )
    if same != student and not person.console.is_page:  # A page shows her record.
        person.tell(describe(after))

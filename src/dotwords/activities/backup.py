"""Makes a backup of everything, and restores one."""

from datetime import date

from dotwords.activities.teacher import delivery
from dotwords.announce.announcement import count
from dotwords.conversation.activity import activity
from dotwords.conversation.option import FILE, Option, Values
from dotwords.conversation.person import Person
from dotwords.school import backup as backups


@activity(delivery.OUT, is_about_student=True)
async def backup(person: Person, values: Values) -> None:
    data, faults = backups.packed(person.root)
    delivery.deliver(person, data, values.out, f"Dotwords backup {date.today()}", ".json")
    for fault in faults:
        person.warn(f"Left out: {fault}")


@activity(
    Option("file", "from backup", FILE, question="Which backup file?", is_required=True),
    is_about_student=True,
)
async def restore(person: Person, values: Values) -> None:
    added = backups.restore(person.root, values.file)
    counts = {"student": added.students, "lesson": added.lessons, "game or drill log": added.logs}
    listed = ", ".join(count(n, noun) for noun, n in counts.items() if n)
    person.tell(f"Added {listed}." if listed else "Everything in it is here already.")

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
    person.tell(f"Added {listed}." if listed else "All its work is here already.")
    if added.other_settings and not person.student:
        if person.console.is_piped:
            person.tell("The settings here differ from the backup's, and are kept.")
        elif await person.confirm("Use the backup's settings too?"):
            person.change_settings(added.other_settings)

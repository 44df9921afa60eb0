"""Makes a backup of everything, and restores one."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from dotwords.activities.common import delivery
from dotwords.activities.common.receiving import BRING_BACK, find_targets
from dotwords.conversation.activity import activity
from dotwords.conversation.option import FILE, Option, Values
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.records import asdict, convert, replace, to_plain
from dotwords.school.carrying.merging import Target, merge
from dotwords.school.carrying.opening import list_sources, name_source, read_parcel
from dotwords.school.carrying.packing import pack_backup
from dotwords.school.carrying.parcel import Folder, Parcel, as_file
from dotwords.school.carrying.telling import tell_outcome
from dotwords.school.students import roll
from dotwords.school.students.student import NAME
from dotwords.store import settings as stored
from dotwords.store.home import Home
from dotwords.store.notes import note
from dotwords.table.engine.terms import Terms
from dotwords.table.party.forgetting import NO_TERMS, forget_in_game


@activity(delivery.OUT, is_about_student=True)
async def backup(person: Person, values: Values) -> None:
    # As for a report, a child's copy is hers, unless a command could as well open its files.
    parcel, faults = pack_backup(
        person.root, lambda it: bool(person.pipe) or not it.is_childs or it.home == person.home
    )
    delivery.deliver(
        person, as_file(parcel), values.out, f"Dotwords backup {date.today()}", ".json"
    )
    with suppress(UserError):  # The folder may be read-only.
        note(person.root, **asdict(parcel.notes) if parcel.notes else {})
    for fault in faults:
        person.warn(f"Left out: {fault}")


@activity(
    Option(
        "file",
        "from backup",
        FILE,
        question="Which backup file?",
        is_required=True,
        label="Backup file",
    ),
    BRING_BACK,
    is_about_student=True,
)
async def restore(person: Person, values: Values) -> None:
    parcel = read_parcel(source := list_sources(values.file)[0])
    if parcel.kind != "backup":
        way_out = "open it with student import, or as homework"
        raise UserError(
            f"{name_source(source)} is one student's file, not a backup.", flags=way_out
        )
    targets, notes = await find_targets(person, parcel.students, values)
    parcel = replace(parcel, work=_leave_out_deleted(person.root, parcel, targets))
    told = [
        *tell_outcome(merge(person.root, parcel, targets)),
        *notes,
        *roll.read(person.root).faults,
    ]
    for line in told or ["All its work is here already."]:
        person.tell(line)
    if parcel.settings not in (None, stored.load(person.root.settings)) and not person.name:
        if person.console.is_piped:
            person.tell("The settings here differ from the backup's, and are kept.")
        elif parcel.settings and await person.confirm("Use the backup's settings too?"):
            person.change_settings(parcel.settings)


def _leave_out_deleted(root: Home, parcel: Parcel, targets: Sequence[Target]) -> Folder:
    """Returns the backup's own work, with no student who stays deleted in its hosted games."""
    ids = roll.list_deleted(root).difference(*(it.packed.ids for it in targets))
    gone = (it for it in parcel.students if not ids.isdisjoint(it.ids))
    names = {str(fact.value) for it in gone for fact in it.facts if fact.key == NAME}
    games, hosted = dict(parcel.work.games), dict(parcel.work.hosted)
    for name in games.keys() & hosted.keys() if ids else ():
        terms = NO_TERMS
        with suppress(ValueError):
            terms = convert(hosted[name], Terms)
        game = "\n".join(games[name]).encode(), terms
        if not (left := forget_in_game(*game, names, ids)):
            del games[name]
        elif left != game:
            games[name], hosted[name] = left[0].decode().split("\n"), to_plain(left[1])
    return replace(parcel.work, games=games, hosted=hosted)

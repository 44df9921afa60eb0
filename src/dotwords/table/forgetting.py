"""Takes a deleted student out of the games that were hosted here."""

from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from dotwords.errors import UserError, plain
from dotwords.records import decode, encode, replace
from dotwords.store import gamelog
from dotwords.store.locking import try_lock
from dotwords.store.transaction import Transaction
from dotwords.table import terms as stored
from dotwords.table.room import MAX_NAME
from dotwords.table.terms import Terms


def forget_player(change: Transaction, names: Collection[str], ids: Collection[str]) -> None:
    """Renames her seats, since the others' games must still replay. A game of her own goes whole.

    A seat is hers if it was given to her id, or else if it bears a name that she has had.
    """
    called = {it.casefold() for name in names for it in (name, name[:MAX_NAME])}
    for path in filter(stored.was_hosted, gamelog.paths_in(change.root.games)):
        terms = Terms(stored.FORMAT, 0, "")
        with suppress(UserError):
            terms = stored.load(path)
        lines = path.read_bytes().split(b"\n")
        entries = [_read_line(line) for line in lines]
        moves = [it["move"] for it in entries if isinstance(it.get("move"), dict)]
        seated = {
            str(it["name"]): it.get("seat")
            for it in moves
            if it.get("do") == "sit" and it.get("name") and not it.get("level")
        }
        hers = {
            name: f"Player {seat + 1}" if isinstance(seat, int) else "Player"
            for name, seat in (dict.fromkeys(terms.digests) | seated).items()
            if (
                terms.students[name] in ids if name in terms.students else name.casefold() in called
            )
        }
        is_host = terms.student.casefold() in called
        if not hers and not is_host:
            continue
        _require_closed(path)
        if seated and all(terms.students.get(name) in ids for name in seated):
            change.remove(path)
            change.remove(stored.path_beside(path))
            continue
        renamed = (_rename(line, entry, hers) for line, entry in zip(lines, entries, strict=True))
        change.write(path, b"\n".join(renamed))
        kept = replace(
            terms,
            host_name=hers.get(terms.host_name, terms.host_name),
            student="" if is_host else terms.student,
            digests={name: it for name, it in terms.digests.items() if name not in hers},
            students={name: it for name, it in terms.students.items() if name not in hers},
            command="",
        )
        change.write(stored.path_beside(path), encode(kept, indent=2))


def _read_line(line: bytes) -> dict[str, Any]:
    try:
        return decode(line, dict[str, Any])
    except ValueError:
        return {}


def _rename(line: bytes, entry: dict[str, Any], new_names: dict[str, str]) -> bytes:
    move = entry.get("move")
    if not isinstance(move, dict) or move.get("do") not in ("sit", "end"):
        return line
    if move["do"] == "sit":
        move["name"] = new_names.get(str(move.get("name")), move.get("name"))
    elif isinstance(move.get("people"), list):
        move["people"] = [new_names.get(str(name), name) for name in move["people"]]
    return encode(entry)


def _require_closed(path: Path) -> None:
    with path.open("r+b") as file:
        if not try_lock(file.fileno()):
            raise UserError(f"The table of {plain(path.name)} is open; close it first.")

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
from dotwords.table.engine import terms as stored
from dotwords.table.engine.room import MAX_NAME
from dotwords.table.engine.terms import Terms

NO_TERMS = Terms(stored.FORMAT, 0, "")  # In place of damaged ones.


def forget_player(change: Transaction, names: Collection[str], ids: Collection[str]) -> None:
    """Takes her out of every hosted game that is stored."""
    for path in filter(stored.was_hosted, gamelog.paths_in(change.root.games)):
        terms = NO_TERMS
        with suppress(UserError):
            terms = stored.load(path)
        game = path.read_bytes(), terms
        if (left := forget_in_game(*game, names, ids)) == game:
            continue
        _require_closed(path)
        if left:
            change.write(path, left[0])
            change.write(stored.find_path_beside(path), encode(left[1], indent=2))
        else:
            change.remove(path)
            change.remove(stored.find_path_beside(path))


def forget_in_game(
    log: bytes, terms: Terms, names: Collection[str], ids: Collection[str]
) -> tuple[bytes, Terms] | None:
    """Renames her seats, since the others' games must still replay. A game of her own goes whole.

    A seat is hers if it was given to her id, or else if it bears a name that she has had.
    """
    called = {it.casefold() for name in names for it in (name, name[:MAX_NAME])}
    lines = log.split(b"\n")
    entries = [_read_line(line) for line in lines]
    moves = [it["move"] for it in entries if isinstance(it.get("move"), dict)]
    seated = {
        str(it["name"]): it.get("seat")
        for it in moves
        if it.get("do") == "sit" and it.get("name") and not it.get("level")
    }
    hers = {
        name: f"Player {seat + 1}" if isinstance(seat, int) else "Player"
        for name, seat in (dict.fromkeys([*terms.digests, *terms.students]) | seated).items()
        if (terms.students[name] in ids if name in terms.students else name.casefold() in called)
    }
    is_host = terms.student.casefold() in called
    if not hers and not is_host:
        return log, terms
    if seated and all(terms.students.get(name) in ids for name in seated):
        return None
    renamed = (_rename(line, entry, hers) for line, entry in zip(lines, entries, strict=True))
    return b"\n".join(renamed), replace(
        terms,
        host_name=hers.get(terms.host_name, terms.host_name),
        student="" if is_host else terms.student,
        digests={name: it for name, it in terms.digests.items() if name not in hers},
        students={name: it for name, it in terms.students.items() if name not in hers},
        command="",
    )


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

"""Which of a child's work her teacher is known to have, so that a link need not hold it again.

Each hand-in has an id, and holds all that the one it follows did not. The teacher keeps the id as a
fact, and her next homework names it. Until then every hand-in holds that work again.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from dotwords.records import replace
from dotwords.school.carrying.parcel import Folder, Logs
from dotwords.school.students.facts import Fact, make_id
from dotwords.school.students.student import RECEIPT, Card

_MOST_NAMED = 4  # She may have more than one device.
_ID_BYTES = 6


def list_latest(facts: Sequence[Fact]) -> tuple[str, ...]:
    """Returns the ids of the latest hand-ins that the teacher has."""
    return tuple(it.subject for it in facts if it.kind == RECEIPT)[-_MOST_NAMED:]


def has_come(facts: Sequence[Fact], receipt: str) -> bool:
    return not receipt or any(it.key == f"{RECEIPT} {receipt}" for it in facts)


def is_noted(card: Card, work: Folder) -> bool:
    """Whether her latest hand-in's id stands for just this work."""
    return dict(_measure(work)) == {key: size for key, (size, _) in card.sent.items()}


def list_sent(card: Card, work: Folder) -> dict[str, Any]:
    """Returns the fields of her card once this work has an id."""
    if is_noted(card, work):
        return {}
    sent = {
        key: before
        if (before := card.sent.get(key)) and before[0] == size
        else (size, len(card.hand_ins))
        for key, size in _measure(work)
    }
    return {"sent": sent, "hand_ins": (*card.hand_ins, make_id(_ID_BYTES))}


def leave_out_received(card: Card, work: Folder) -> Folder:
    last = card.hand_ins.index(card.received) if card.received in card.hand_ins else -1
    had = {(key, size) for key, (size, number) in card.sent.items() if number <= last}
    wanted = {key for key, size in _measure(work) if (key, size) not in had}

    def select(folder: str, logs: Logs) -> Logs:
        return {name: it for name, it in logs.items() if f"{folder}/{name}" in wanted}

    return replace(work, games=select("games", work.games), drills=select("drills", work.drills))


def _measure(work: Folder) -> Iterator[tuple[str, int]]:
    for folder, logs in (("games", work.games), ("drills", work.drills)):
        yield from ((f"{folder}/{name}", sum(map(len, lines))) for name, lines in logs.items())

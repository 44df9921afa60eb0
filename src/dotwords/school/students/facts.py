"""The unchanging facts of a student's record, and which of them stand.

Each fact gives a value to a key, such as "setting cells" or "goal 3fa1". The latest fact of a key
stands, so two records merge as the union of their facts, in any order and any number of times.

| Key | Value |
|---|---|
| a kind alone, such as "homework" | It ends every earlier fact of that kind. |
| "undo" and an id | The ids of facts that are taken back, as if they had never been |
| any other | What now holds, or None if nothing does |
"""

import os
import time
from base64 import urlsafe_b64encode
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Annotated, Any, Literal

from dotwords.records import Limits, Record, convert, to_plain

Author = Literal["teacher", "child"]
Id = Annotated[str, Limits(min_length=1, max_length=40)]

UNDO = "undo"


class Fact(Record, frozen=True, omit_defaults=True):
    id: Id
    at: Annotated[int, Limits(ge=0)]  # Milliseconds since 1970. There must always be a later one.
    key: Annotated[str, Limits(min_length=1, max_length=80)]
    value: Any = None
    by: Author = "teacher"
    replaces: tuple[Id, ...] = ()  # Those of its key that stood where it was made.

    @property
    def kind(self) -> str:
        return self.key.partition(" ")[0]

    @property
    def subject(self) -> str:
        return self.key.partition(" ")[2]


def make_id(size: int = 6) -> str:
    """Returns a random id. It is short, since ids travel in links."""
    return urlsafe_b64encode(os.urandom(size)).decode()


def unite(*sets: Iterable[Fact]) -> tuple[Fact, ...]:
    """Returns every fact once, oldest first."""
    by_id = {fact.id: fact for facts in reversed(sets) for fact in facts}
    return tuple(sorted(by_id.values(), key=lambda fact: (fact.at, fact.id)))


def find_standing(facts: Sequence[Fact]) -> dict[str, Fact]:
    """Returns the fact that stands for each key, oldest first. Raises ValueError if damaged."""
    latest: dict[str, Fact] = {}
    for fact in _drop_undone(facts):
        latest.pop(fact.key, None)
        latest[fact.key] = fact
    return {
        key: fact
        for key, fact in latest.items()
        if fact.kind not in latest or fact.at >= latest[fact.kind].at
    }


def find_made_apart(facts: Sequence[Fact], key: str) -> list[Fact]:
    """Returns the teachers' facts of a key that no other was made in place of."""
    of_key = [fact for fact in _drop_undone(facts) if fact.key == key]
    replaced = {each for fact in of_key for each in fact.replaces}
    return [fact for fact in of_key if fact.id not in replaced and fact.by == "teacher"]


def make_facts(facts: Sequence[Fact], values: Mapping[str, object], by: Author) -> list[Fact]:
    """Returns new facts that give these keys these values, in this order.

    A teacher's is dated after all that it follows, whatever her clock says. A child's is dated just
    after the one that it replaces, so that her clock can never hold off her teacher's next change.
    """
    standing, made = find_standing(facts), []
    at = max(time.time_ns() // 1_000_000, *(fact.at + 1 for fact in facts), 0)
    for offset, (key, value) in enumerate(values.items()):
        before = [standing[it].at for it in (key, key.partition(" ")[0]) if it in standing]
        replaces = {it.id for it in find_made_apart(facts, key)} if by == "teacher" else set()
        when = at + offset if by == "teacher" else max(before, default=0) + 1
        made.append(Fact(make_id(), when, key, to_plain(value), by, tuple(sorted(replaces))))
    return made


def _drop_undone(facts: Sequence[Fact]) -> list[Fact]:
    undone = {it for fact in facts if fact.kind == UNDO for it in convert(fact.value, list[str])}
    return [fact for fact in unite(facts) if fact.id not in undone]


def find_moment(milliseconds: int) -> datetime:
    """Returns a fact's time. One from another device may be after now, and is taken as now."""
    return datetime.fromtimestamp(min(milliseconds / 1000, time.time()))

"""An activity's options. Each is declared once, and gives its flag, question and field."""

import math
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from itertools import groupby
from types import SimpleNamespace
from typing import Any, cast

from dotwords.announce.announcement import Refused, text
from dotwords.announce.request import Request, numbers_in, with_whole_numbers
from dotwords.announce.sections import FieldKind
from dotwords.conversation.asking import Perhaps
from dotwords.conversation.person import Person
from dotwords.english.numbers import put_in_figures, read_none
from dotwords.english.wording import FILLERS, simplify
from dotwords.errors import UserError
from dotwords.records import Record, replace

Values = SimpleNamespace  # Each option's value, by name. A subclass gives their types.
Asker = Callable[[Person, Values], Awaitable[object]]

_MOST_BUTTONS = 10

OTHER_OPTIONS = object()  # As a pick's value, it asks the options that are marked `is_extra`.


class Kind(Record, frozen=True):
    """What an option takes. Both readers raise UserError or Refused."""

    placeholder: str  # In help, such as N or FILE.
    read: Callable[[str], Any] = str
    read_typed: Callable[[Request], Any] | None = None  # If an answer is not read like a flag.
    names_file: bool = False
    buttons: tuple[str, ...] = ()  # Answers that a page offers at its question.
    about: str = ""  # What `help` and `more` give at its question.
    reads_talk: bool = False  # `read_typed` tells an answer from talk by itself.
    field: FieldKind = "text"  # How a form takes it.

    def from_request(self, request: Request) -> Any:
        return self.read_typed(request) if self.read_typed else self.read(request.text)


class Then(str):
    """As a pick's value, the question that asks for the value."""


class Option(Record, frozen=True):
    """One option of an activity.

    Options that share a question are asked together, and the person takes one of their picks.
    A pick's value may be another option, which is then asked. With no picks, the value is typed.
    With no question, the menu leaves the default.
    """

    flag: str  # With no dashes, it is given by its position. Empty, only the menu asks it.
    help: str = ""
    kind: Kind | None = None  # None for a switch.
    default: Any = None
    question: str | Asker = ""
    picks: Mapping[str, object] = {}  # Values, by their labels. Enter takes the first.
    when: Callable[[Values], object] = lambda _: True  # Whether the menu asks it.
    is_extra: bool = False
    is_required: bool = False  # It must be given.
    needs_answer: bool = False  # Enter is no answer, and takes none of its picks.
    is_list: bool = False  # It may be given more than once.
    excludes: tuple[str, ...] = ()  # Flags that may not be given with this one.
    only: str = ""  # Says `when` in words, and has the flag refused at other times.
    key: str = ""  # Its name among the values, if that is not its flag's.
    label: str = ""  # In a form.
    hint: str = ""

    @property
    def name(self) -> str:
        return self.key or self.flag.lstrip("-").replace("-", "_")

    @property
    def is_positional(self) -> bool:
        return self.flag[:1].isalpha()


FILE = Kind("FILE", names_file=True, field="file")
JSON = Option("--json", "write one JSON object a line", default=False)


def switch(flag: str, help: str, **fields: Any) -> Option:
    """An option that is off unless it is given."""
    return Option(flag, help, default=False, **fields)


def number(low: float, high: float, placeholder: str = "N", of: type = int) -> Kind:
    """A number between two limits. It may be in words. At a question it is whole."""

    def read(typed: str) -> object:
        with suppress(ValueError):
            if low <= (value := of(put_in_figures(typed))) <= high:
                return value
        noun = "a whole number" if of is int else "a number"
        limits = f" from {low:g} to {high:g}" if math.isfinite(high) else ""
        raise UserError(f"give {noun}{limits}, not {typed}")

    def read_typed(request: Request) -> int | Perhaps[int]:
        numbers = [0] if read_none(request.text) else numbers_in(request)
        if len(numbers) != 1 or not low <= numbers[0] <= high:
            limits = {"low": math.ceil(max(low, -999_999)), "high": int(min(high, 999_999))}
            raise Refused("Type a number, {low} to {high}.", "{low} to {high}?", **limits)
        # One word may name what is counted, as in "ten minutes".
        gist = [it for it in simplify(with_whole_numbers(request).words) if it not in FILLERS]
        is_exact = len(gist) <= 2 and request.tone in ("order", "chatter")
        return numbers[0] if is_exact else Perhaps(numbers[0], str(numbers[0]))

    few = range(int(low), int(high) + 1) if of is int and high - low < _MOST_BUTTONS else ()
    return Kind(placeholder, read, read_typed, buttons=tuple(map(str, few)), reads_talk=True)


def one_of(*values: object) -> Kind:
    """One of a few names or numbers, in any letter case."""
    by_name = {str(value): value for value in values}

    def read(typed: str) -> object:
        if typed.lower() not in by_name:
            raise UserError(f"invalid choice: {typed} (choose from {', '.join(by_name)})")
        return by_name[typed.lower()]

    return Kind("{" + ",".join(by_name) + "}", read)


def defaults(options: Iterable[Option]) -> dict[str, Any]:
    return {option.name: [] if option.is_list else option.default for option in options}


async def ask_number(person: Person, question: str, low: int, high: int) -> int:
    """Asks for a number whose limits are known only now, and says them."""
    option = Option("", kind=number(low, high), is_required=True)
    return cast(int, await _ask_value(person, option, f"{question}, {low} to {high}?"))


async def ask_options(person: Person, options: Sequence[Option], values: Values) -> None:
    """Asks each option's question in turn, and puts the answers among the values."""
    for question, sharing in groupby(options, lambda option: option.question):
        group = [option for option in sharing if option.when(values) and not option.is_extra]
        if question and group:
            extras = [option for option in options if option.is_extra and option.when(values)]
            await _ask_group(person, group, extras, values)


async def _ask_group(
    person: Person, group: Sequence[Option], extras: Sequence[Option], values: Values
) -> None:
    option = group[0]
    picks = [
        (label, each, value)
        for each in group
        for label, value in each.picks.items()
        if extras or value is not OTHER_OPTIONS
        if person.rights.owns_computer or not (isinstance(value, Then) and _names_file(each))
    ]
    chosen: object = Then(option.question)
    if callable(option.question):
        chosen = await option.question(person, values)
    elif picks:
        default = None if option.needs_answer else 0
        index = await person.choose(option.question, [label for label, *_ in picks], default)
        _, option, chosen = picks[index]
    if isinstance(chosen, Option):
        await _ask_group(person, [chosen], (), values)
        return
    if chosen is OTHER_OPTIONS:
        await ask_options(person, [replace(each, is_extra=False) for each in extras], values)
        await _ask_group(person, group, (), values)
        return
    if isinstance(chosen, Then):
        chosen = await _ask_value(person, option, chosen)
    is_item = option.is_list and not isinstance(chosen, list)
    setattr(values, option.name, [chosen] if is_item else chosen)


async def _ask_value(person: Person, option: Option, question: str) -> object:
    kind = option.kind
    needs_answer = any((option.is_required, option.is_list, option.picks, option.needs_answer))
    if kind is None:
        return await person.confirm(question)
    if kind.names_file:
        return await person.ask_file(question, None if needs_answer else "") or option.default

    def read(request: Request) -> object:
        if request.words:
            return kind.from_request(request)
        if needs_answer:
            raise Refused(text(question))
        return option.default

    about = text(kind.about) if kind.about else None
    with person.staging(offers=(*kind.buttons, "back")):
        return await person.ask(text(question).with_detail(about), read, reads_talk=kind.reads_talk)


def _names_file(option: Option) -> bool:
    return option.kind is not None and option.kind.names_file

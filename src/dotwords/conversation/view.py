"""A view: tables, forms and buttons. A page shows it whole, and other consoles list it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from dotwords.announce import sections
from dotwords.announce.announcement import Announcement, Refused, lines, text
from dotwords.announce.request import Request
from dotwords.announce.sections import Note, Parts, Press, Rows, Section, Sending
from dotwords.conversation.asking import Perhaps
from dotwords.conversation.forms import Form, Unsent, ask_fields
from dotwords.conversation.menus import read_choice
from dotwords.conversation.person import Action, Back, Person
from dotwords.records import replace

_LONGEST_SENTENCE = 3000
_SERIALS = count(1)


class View:
    """Gathers what is shown. It is made afresh after every action, so it is never out of date."""

    def __init__(self, person: Person) -> None:
        self.person = person
        self.title = ""
        self.summary = ""  # Said on arriving.
        self.staged: dict[str, object] = {}  # For this view, and for whatever is opened from it.
        self.sections: list[Section] = []
        self.actions: dict[str, Action] = {}
        self.shortcuts: Sequence[tuple[str, Action]] = ()  # These can only be typed.
        self.is_closed = False
        self.sent: dict[Press, dict[str, str]] = {}  # The errors of a form, by its first button.

    def add(self, heading: str, *parts: Parts | None, is_narrow: bool = False) -> None:
        self.sections.append(Section(heading, tuple(filter(None, parts)), is_narrow))

    def offer(self, label: str, action: Action, name: str = "", *, is_main: bool = False) -> Press:
        """Returns a button. Its `name` tells it from others with that label."""
        names = (f"{name or label}{f' {n}' if n > 1 else ''}" for n in count(1))
        self.actions[name := next(it for it in names if it not in self.actions)] = action
        return Press(label, name, is_main)

    def offer_form(
        self,
        form: Form,
        buttons: str | Mapping[str, Mapping[str, object]],
        heading: str = "",
        *,
        then: Callable[[Any], Awaitable[object]] | None = None,
        is_folded: bool = False,
    ) -> sections.Form:
        """Returns a form, with one button or several that each give more values.

        `then` is given the activity's result.
        """

        async def send(more: Mapping[str, object]) -> None:
            result = await self._send(form, presses[0], more)
            if then and not self.sent[presses[0]]:
                await then(result)

        every = {buttons: {}} if isinstance(buttons, str) else buttons
        presses = tuple(
            self.offer(label, partial(send, more), is_main=not at)
            for at, (label, more) in enumerate(every.items())
        )
        return sections.Form(form.list_fields(), presses, heading, is_folded)

    async def close(self, *_: object) -> None:
        self.is_closed = True

    async def _send(self, form: Form, key: Press, more: Mapping[str, object]) -> object:
        person, fields = self.person, form.list_fields()
        typed, is_asked = person.console.fields, person.console.fields is None
        if typed is None:
            typed = await ask_fields(person, fields, {})
        while True:
            try:
                result = await form.send(person, typed, more)
            except Unsent as unsent:
                labels = {it.name: f"{it.label}: " for it in fields}
                told = (text(labels.get(at, "") + it) for at, it in unsent.errors.items())
                person.tell(lines(told).sounding("refused"))
                self.sent[key] = unsent.errors
                if not is_asked or "" in unsent.errors:
                    return None
                wrong = [it for it in fields if it.name in unsent.errors]
                typed |= await ask_fields(person, wrong, {})
            else:
                self.sent[key] = {}
                return result


async def work_at(person: Person, fill: Callable[[View], object]) -> None:
    """Shows the view that `fill` makes, and carries out its actions until it is closed."""
    sent: dict[Press, dict[str, str]] = {}
    is_arriving, serial = True, next(_SERIALS)
    with suppress(Back):
        while True:
            fill(view := View(person))
            with person.staging(**view.staged):
                if person.console.is_page:
                    with person.staging(view=serial):
                        action = await _show(view, sent, is_arriving)
                else:
                    action = await _tell(view, is_arriving)
                with suppress(Back), person.answering_refusals():
                    await action()
            if view.is_closed:
                return
            sent, is_arriving = view.sent, False


async def _show(view: View, sent: Mapping[Press, dict[str, str]], is_arriving: bool) -> Action:
    person, summary = view.person, text(f"{view.title}. {view.summary}")
    every = {**dict(view.shortcuts), **view.actions}

    def mark(part: Parts) -> Parts:
        if not isinstance(part, sections.Form) or part.buttons[0] not in sent:
            return part
        return replace(part, errors=sent[part.buttons[0]], is_done=not sent[part.buttons[0]])

    def is_pressed(_: Request) -> bool:
        return person.console.fields is not None

    def read(request: Request) -> int | Perhaps[int]:
        if is_pressed(request) and request.typed in every:
            return list(every).index(request.typed)
        if not request.words or request.words[0].spoken_number is not None:  # None is shown.
            raise Refused("Use a button, or type its name.")
        with suppress(Refused):
            return read_choice(summary, list(every), (), None, request)
        raise Refused("Use a button, or type its name.")

    result = person.take_waiting()
    asked = lines([result, summary]) if is_arriving else result or summary
    shown = tuple(replace(it, parts=tuple(map(mark, it.parts))) for it in view.sections)
    with person.staging(kind="desk", title=view.title, offers=(), wants="link", sections=shown):
        index = await person.ask(asked, read, is_pressed, reads_talk=True, alone=summary)
    return list(every.values())[index]


async def _tell(view: View, is_arriving: bool) -> Action:
    person = view.person

    async def tell_all() -> None:
        person.tell(f"{view.title}. {view.summary}")
        for part in (part for section in view.sections for part in section.parts):
            person.tell(_put_in_words(part))
            if isinstance(part, Sending):
                person.flush()  # An answer holds one link.

    if is_arriving:
        await tell_all()
    every = [*view.actions.items(), ("List it again", tell_all)]
    with person.staging(wants="link"):
        index = await person.choose(
            "Choose.", [name for name, _ in every], None, [name for name, _ in view.shortcuts]
        )
    return (*every, *view.shortcuts)[index][1]


def _put_in_words(part: Parts) -> Announcement:
    told: list[str] = []
    match part:
        case Note():
            told = [f"{part.heading}." if part.heading else "", *part.sentences]
        case Rows():
            told = [f"{part.caption}.", *(_tell_row(part.columns, it.cells) for it in part.rows)]
        case Sending():
            return replace(text(f"{part.title}:"), link=part.link)
    return lines(text(it, _LONGEST_SENTENCE) for it in told)


def _tell_row(columns: Sequence[str], cells: Sequence[str]) -> str:
    headed = (f"{column}: {it}" for column, it in zip(columns[1:], cells[1:], strict=False) if it)
    return " ".join(f"{' '.join(it.split()).rstrip('.')}." for it in (cells[0], *headed))

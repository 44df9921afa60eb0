"""A form: some of an activity's options, filled in at once. Sending it runs the activity."""

from collections.abc import Mapping, Sequence

from dotwords.announce.announcement import Refused, count
from dotwords.announce.sections import Alternative, Field, FieldKind
from dotwords.announce.speech import to_speech
from dotwords.conversation.activity import Activity
from dotwords.conversation.option import Option, Then
from dotwords.conversation.person import Person
from dotwords.errors import UserError, plain
from dotwords.records import Record
from dotwords.store.settings import Settings
from dotwords.store.textfile import MAX_BYTES
from dotwords.words import ueb

Fields = Mapping[str, str]  # What was typed, by the option's name.

_END_OF_TEXT = "all done"  # Two words, so that it is never one of a list's own.
_LONGEST_FIELD = 2000


class Unsent(Exception):
    """What is wrong with a form, by field, or under "" for the whole."""

    def __init__(self, errors: dict[str, str]) -> None:
        self.errors = errors


class Form(Record, frozen=True):
    activity: Activity
    shown: str  # The names of its options, with spaces between.
    given: Mapping[str, object] = {}  # The values of others.
    typed: Fields = {}  # What its fields begin with.
    choices: Mapping[str, Sequence[Alternative]] = {}  # Those that are known only now.
    is_edit: bool = False  # A field that is left as it began is not given.
    labels: Mapping[str, str] = {}  # In place of the options' own.

    @property
    def options(self) -> list[Option]:
        by_name = {option.name: option for option in self.activity.options}
        every = (by_name[name] for name in self.shown.split())
        # In a menu, an option's one pick may only lead to its real question.
        return [
            next((it for it in each.picks.values() if isinstance(it, Option)), each)
            for each in every
        ]

    def list_fields(self) -> tuple[Field, ...]:
        return tuple(map(self._make_field, self.options))

    async def send(self, person: Person, fields: Fields, more: Mapping[str, object]) -> object:
        """Runs the activity as flags would, and returns its result. Raises Unsent."""
        given, errors = {}, {}
        for option, field in zip(self.options, self.list_fields(), strict=True):
            typed = fields.get(field.name, "")
            if self.is_edit and typed.split() == field.value.split():
                continue
            try:
                given[field.name] = _read(option, field, typed)
            except (UserError, Refused) as error:
                errors[field.name] = _word(error)
        if errors:
            raise Unsent(errors)
        if self.is_edit and not (given or more):
            raise Unsent({"": "Nothing was changed."})
        try:
            return await self.activity.run_with(person, **{**self.given, **given, **more})
        except UserError as error:
            names = self.shown.split()
            at = error.field if error.field in names else "" if names[1:] else names[0]
            raise Unsent({at: str(error)}) from None

    def _make_field(self, option: Option) -> Field:
        picks = [it for it, value in option.picks.items() if not isinstance(value, Then)]
        choices = tuple(self.choices.get(option.name, [Alternative(it, it) for it in picks]))
        kind: FieldKind = option.kind.field if option.kind else "tick"
        if choices and kind not in ("tick", "ticks"):
            kind = "choice"
        value = self.typed.get(option.name, choices[0].value if kind == "choice" else "")
        label = self.labels.get(option.name, option.label)
        return Field(option.name, label, kind, value, option.hint, choices)


def _read(option: Option, field: Field, typed: str) -> object:
    if option.kind is None:
        return bool(typed)
    if field.kind == "choice" and typed in option.picks:
        return option.picks[typed]
    if field.kind not in ("lines", "ticks"):
        typed = typed.strip()
        if len(typed) > _LONGEST_FIELD:
            raise UserError(f"That is too long: the limit is {_LONGEST_FIELD:,} characters.")
    if not typed.strip() and (option.is_required or option.needs_answer):
        raise UserError("Choose one." if field.kind in ("choice", "file") else "Fill this in.")
    if option.is_list:
        return [option.kind.read(it) for it in typed.split("\n") if it.strip()]
    # To empty a field that was filled is to say none.
    is_blank = not typed.strip() and (field.kind != "text" or not field.value)
    return option.default if is_blank else option.kind.read(typed)


def _word(error: UserError | Refused) -> str:
    told = (
        to_speech(error.announcement.full, Settings()) if isinstance(error, Refused) else str(error)
    )
    return f"{told[0].upper()}{told[1:].rstrip('.')}."


async def ask_fields(person: Person, fields: Sequence[Field], typed: Fields) -> dict[str, str]:
    """Asks a form's fields one by one, where it cannot be shown. Enter keeps what was `typed`."""
    return {it.name: await _ask_field(person, it, typed.get(it.name, it.value)) for it in fields}


async def _ask_field(person: Person, field: Field, now: str) -> str:
    question = f"{field.label}? {field.hint}".strip()
    labels, values = [it.label for it in field.choices], [it.value for it in field.choices]
    match field.kind:
        case "tick":
            return "on" if await person.confirm(question) else ""
        case "choice":
            usual = values.index(now) if now in values else None
            return values[await person.choose(question, labels, usual)]
        case "lines":
            return await ask_lines(person, f"{field.label}.")
        case "file":
            return await person.ask_file(f"{question} Enter for none.", now)
    shown = plain(now.replace("\n", ", "), 80)
    question += " Put commas between them." if field.kind == "ticks" else ""
    enter = f"Enter for {shown}." if shown else "Enter leaves it empty."
    answer = await person.ask_text(f"{question} {enter}", now)
    return answer.replace(",", "\n") if field.kind == "ticks" and answer != now else answer


async def ask_lines(person: Person, request: str) -> str:
    """Reads raw lines, since back, help, set and quit may all be on a spelling list."""
    person.tell(f"{request} Then, on a new line, type {_END_OF_TEXT}.")
    typed = [""]
    # A paste with no last line end leaves its last word before what is typed next.
    while not typed[-1].lower().endswith(_END_OF_TEXT):
        if typed[1:] and person.console.is_page:
            person.tell(f"{count(len(typed) - 1, 'line')}. Add more, or type {_END_OF_TEXT}.")
        with person.staging(offers=(_END_OF_TEXT,)):
            typed.append(ueb.read(await person.read()).rstrip(" "))
    return check_pasted("\n".join(typed)[: -len(_END_OF_TEXT)])


def check_pasted(text: str) -> str:
    if len(text) > MAX_BYTES:
        raise UserError(f"That text is too large: the limit is {MAX_BYTES // 10**6} MB.")
    return text

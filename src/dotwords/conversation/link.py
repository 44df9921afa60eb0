"""A link's keys: `do` names an activity, and the others are its flags, or settings."""

from collections.abc import Mapping
from contextlib import suppress

from dotwords.conversation.activity import Activity, activity_named
from dotwords.conversation.option import JSON, Option, Values, ask_options, defaults
from dotwords.conversation.person import Back, Person
from dotwords.errors import UserError, plain


def settings_in(link: Mapping[str, str], person: Person) -> dict[str, str]:
    """The keys that are no flags of the link's activity, which must then be settings."""
    flags = _flags_of(_activity_in(link, person)[1]) if link.get("do") else {}
    return {key: value for key, value in link.items() if key != "do" and key not in flags}


async def follow(link: Mapping[str, str], person: Person) -> None:
    """Runs the activity that a link names. If it cannot, the person is told why."""
    if not link.get("do"):
        return
    with suppress(Back), person.answering_refusals():
        name, chosen, rest = _activity_in(link, person)
        flags = _flags_of(chosen)
        given = {
            flags[key].name: _value(flags[key], it, person)
            for key, it in link.items()
            if key in flags
        }
        first = next((option for option in chosen.options if option.is_positional), None)
        if rest and not first:
            raise UserError(f"The link's {name} does not take {plain(rest, 40)}.")
        if rest and first:
            given[first.name] = _value(first, rest, person)
        values = Values(**defaults(chosen.options) | given, from_menu=False)
        missing = [it for it in chosen.options if it.is_required and it.name not in given]
        await ask_options(person, missing, values)
        person.on_start(name)
        await chosen.run(person, values)


def _activity_in(link: Mapping[str, str], person: Person) -> tuple[str, Activity, str]:
    """The activity's name, the activity, and any words after the name."""
    words, allowed = link["do"].split(), person.rights.activities
    size = 2 if " ".join(words[:2]).lower() in allowed else 1
    name = " ".join(words[:size]).lower()
    return name, activity_named(name, allowed), " ".join(words[size:])


def _flags_of(chosen: Activity) -> dict[str, Option]:
    return {
        option.flag.lstrip("-"): option
        for option in chosen.options
        if option.flag not in ("", JSON.flag)
    }


def _value(option: Option, typed: str, person: Person) -> object:
    key = option.flag.lstrip("-")
    if option.kind is None:
        return typed.lower() not in ("0", "off", "no", "false")
    if (
        option.kind.names_file
        and typed not in option.kind.buttons
        and not person.rights.owns_computer
    ):
        raise UserError(f"The link's {key} names a file, which cannot be done here.")
    try:
        value = option.kind.read(typed)
    except UserError as error:
        raise UserError(f"The link's {key}: {str(error).rstrip('.')}.") from None
    return [value] if option.is_list else value

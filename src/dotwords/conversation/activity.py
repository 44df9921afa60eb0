"""An activity is anything that a person can do: the menu, a game, a drill, a report."""

from collections.abc import Awaitable, Callable, Container, Mapping
from functools import partial
from importlib import import_module
from typing import Any

from dotwords.conversation.option import Option, Values, ask_options, defaults
from dotwords.conversation.person import Action, Person
from dotwords.conversation.question import Label
from dotwords.errors import UserError, plain
from dotwords.records import Record

Run = Callable[[Person, Any], Awaitable[object]]


class Activity(Record, frozen=True):
    """A coroutine that talks to a person, and the options that it is given. Returning ends it."""

    run: Run
    options: tuple[Option, ...]
    is_about_student: bool  # The person stays who they are. It has --student only if it says so.

    async def start(self, person: Person, **given: object) -> None:
        """Runs it as the menu does, asking for each option that was not given."""
        values = Values(**defaults(self.options) | given, from_menu=True)
        await ask_options(person, [each for each in self.options if each.name not in given], values)
        await self.run(person, values)

    async def run_with(self, person: Person, **given: object) -> object:
        """Runs it as flags would, asking nothing. Returns its result."""
        return await self.run(person, Values(**defaults(self.options) | given, from_menu=False))


def activity(*options: Option, is_about_student: bool = False) -> Callable[[Run], Activity]:
    """Declares a coroutine as an activity with these options."""
    return lambda run: Activity(run, options, is_about_student)


def activity_named(name: str, among: Mapping[str, str]) -> Activity:
    """Loads an activity, so that start-up waits for no other. It must be among those given."""
    if name not in among:
        raise UserError(f"Nothing called {plain(name, 40)} can be done here.")
    module, _, attribute = among[name].partition(":")
    found: Activity = getattr(import_module(f"dotwords.{module}"), attribute)
    return found


async def start(person: Person, name: str, /, **given: object) -> None:
    """Starts one of the person's activities by its name."""
    chosen = activity_named(name, person.rights.activities)
    person.on_start(name)
    await chosen.start(person, **given)


def entries_for(
    person: Person, names: Mapping[str, str], only_opening: Container[str] = ()
) -> list[tuple[str, Action]]:
    """A menu's entries, from activities' names by label. Those not open to them are left out.

    Those that are `only_opening` begin with a question, or only tell, so a guess may start them.
    """
    allowed = person.rights.activities
    return [
        (Label(label, only_opens=name in only_opening), partial(start, person, name))
        for label, name in names.items()
        if name in allowed
    ]

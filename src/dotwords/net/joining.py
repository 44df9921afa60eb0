"""Sits at a table that someone is hosting."""

from dotwords.activities.common.first_run import settle_in
from dotwords.conversation.activity import activity
from dotwords.conversation.option import Kind, Option, Values
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.net.addresses import parse_address
from dotwords.net.client import RemoteLink
from dotwords.web.protocol import TurnedAway

_QUESTIONS = {"code": "What is the code?", "name": "What is your name?"}


@activity(
    Option("address", "the address that the host gave", Kind("HOST:PORT")),
    Option("--code", "the three words that the host gave, or a student's own", Kind("WORDS")),
    Option(
        "--name", "your name at a table; the same name takes you back to your seat", Kind("NAME")
    ),
)
async def join_table(person: Person, values: Values) -> None:
    address = None if values.address is None else parse_address(values.address)
    await settle_in(person)
    address = address or await person.ask(
        "What is the host's address?", lambda typed: parse_address(typed.text)
    )
    code = await person.ask_text(_QUESTIONS["code"]) if values.code is None else values.code
    # A class needs no name, so that is asked only of someone who is turned away for lack of one.
    answers = {"code": code, "name": values.name or person.name}
    flags = {name: str(value) for name, value in person.overrides.items()}
    while True:
        try:
            link = await RemoteLink.join(
                *address,
                answers["code"],
                answers["name"],
                person.settings,
                person.console.is_piped,
                flags,
            )
            break
        except TurnedAway as refusal:
            if getattr(values, refusal.reason, "") is not None:  # A flag cannot be asked again.
                raise UserError(str(refusal)) from None
            if answers[refusal.reason]:
                person.tell(str(refusal))
            answers[refusal.reason] = await person.ask_text(_QUESTIONS[refusal.reason])
    async with link:
        await link.relay(person)
    if link.failure:
        raise UserError(link.failure)

"""What a word means, outside a game."""

from dotwords.announce.announcement import Announcement, Refused, say
from dotwords.announce.request import Request, parse
from dotwords.conversation.activity import activity
from dotwords.conversation.option import JSON, Kind, Option, Values
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.table.session import defining

_ASK = "Type a word, or back."


@activity(Option("word", "with none, it asks", Kind("word"), is_list=True), JSON)
async def define(person: Person, values: Values) -> None:
    if not values.word:
        if values.json:
            raise UserError(
                "Give a word to define.", flags="for example, dotwords define rain --json"
            )
        await _ask_words(person)
    for word in [_check(typed) for typed in values.word]:
        found = defining.look_up(person, word)
        if values.json:
            person.write_json(found)
        else:
            person.tell(defining.worded(found))


def _check(typed: str) -> str:
    try:
        return defining.word_in(parse(typed))
    except Refused:
        raise UserError(
            "Give whole words to define.", flags="for example, dotwords define rain"
        ) from None


async def _ask_words(person: Person) -> None:
    """Defines each word that is typed, until `back` or `quit`."""

    def read(request: Request) -> Announcement:
        if not request.words:
            raise Refused(_ASK)
        # "define back" is the way to ask about a word that is also a command.
        is_named = request.words[0] == "define" and request.words[1:]
        return defining.define(person, request.rest() if is_named else request)

    told = say(_ASK)
    while True:
        told = await person.ask(told, read, reads_talk=True)

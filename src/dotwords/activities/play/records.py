"""A player's wins, streaks and bests, outside a game."""

from dotwords.announce.announcement import lines, say
from dotwords.conversation.activity import activity
from dotwords.conversation.option import Values
from dotwords.conversation.person import Person
from dotwords.table.engine.catalogue import TITLES, find_game
from dotwords.table.party.records import NONE_YET, Records


@activity()
async def records(person: Person, _: Values) -> None:
    kept = {
        title: Records(find_game(name), person.home.games, is_hosted=False)
        for name, title in TITLES.items()
    }
    told = [
        lines([say("{it}.", it=title), it.listed()]) for title, it in kept.items() if it.results()
    ]
    person.tell(lines(told) if told else NONE_YET)

"""Help, generated from the command tables."""

from difflib import get_close_matches
from functools import partial
from typing import TYPE_CHECKING

from dotwords.announce.announcement import Announcement, Refused, in_parts, join, say
from dotwords.announce.question import Option, Question, Reply
from dotwords.announce.request import Request
from dotwords.announce.spans import Typed
from dotwords.games.naming import number_in
from dotwords.games.protocol import Command
from dotwords.records import replace

if TYPE_CHECKING:
    from dotwords.host.session import Session

_COMMANDS_AT_ONCE = 6


def help_on(session: "Session", request: Request) -> Reply:
    commands = session.commands
    topics: dict[str, list[Command]] = {}
    for command in commands:
        topics.setdefault(command.topic, []).append(command)
    if request.phrase in ("", "me", "please", "me please"):
        return _overview(session.player.basics, topics)
    if request.words[1:]:
        raise Refused("Type help alone, or with one command or topic.", "help and one word.")
    name: str = request.words[0]
    if (number := number_in(request)) and 0 < number <= len(topics):
        name = list(topics)[number - 1]
    if name in topics or name == "all":
        return _list(topics.get(name, commands))
    if found := session.command_named(name):
        return _entry(found)
    names = [*topics, *(command.names[0] for command in commands)]
    if close := get_close_matches(name, names, n=1, cutoff=0.7):
        raise Refused("No help on {name}. Try help {close}.", name=name, close=Typed(close[0]))
    overview = _overview(session.player.basics, topics)
    return replace(overview, asked=join([say("No help on {name}.", name=name), overview.asked]))


def _overview(basics: Announcement, topics: dict[str, list[Command]]) -> Question:
    numbered = [
        say("{n}, {topic}.", "{n} {topic}", n=n, topic=topic) for n, topic in enumerate(topics, 1)
    ]
    options = (Option((topic,), partial(_list, commands)) for topic, commands in topics.items())
    return Question(
        join([basics, say("More help:", "More:"), *numbered]), tuple(options), lasts=False
    )


def _list(commands: list[Command]) -> Announcement:
    return in_parts([_entry(command) for command in commands], _COMMANDS_AT_ONCE)


def _entry(command: Command) -> Announcement:
    return say("{usage}: {help}", usage=Typed(command.usage), help=command.help)

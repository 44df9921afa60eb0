"""Help, made from the commands' own declarations."""

from collections.abc import Sequence
from functools import partial

from dotwords.announce.announcement import Announcement, Refused, in_parts, join, say
from dotwords.announce.request import Request, number_in
from dotwords.announce.spans import Typed
from dotwords.conversation.command import Command, command_named
from dotwords.conversation.question import Choice, Question, Reply, numbered
from dotwords.english.slips import find_nearest

HELP_CUES = (
    "what do, what now, what next, commands, options, confused, lost, dont understand, "
    "dont know, dont get, what type, supposed, what meant do"
)
_COMMANDS_AT_ONCE = 6


def help_on(commands: Sequence[Command], basics: Announcement, request: Request) -> Reply:
    """Help on the command or topic that is named, or else the basics and a choice of topics."""
    topics: dict[str, list[Command]] = {}
    for command in commands:
        topics.setdefault(command.topic, []).append(command)
    if request.phrase in ("", "me"):
        return _overview(basics, topics)
    if request.words[1:]:
        raise Refused("Type help alone, or with one command or topic.", "help and one word.")
    name: str = request.words[0]
    if (number := number_in(request)) and 0 < number <= len(topics):
        name = list(topics)[number - 1]
    if name in topics or name == "all":
        return _list(topics.get(name, commands))
    if found := command_named(name, commands):
        return describe_command(found)
    names = [*topics, *(command.name for command in commands)]
    if close := find_nearest(name, names):
        raise Refused("No help on {name}. Try help {close}.", name=name, close=Typed(close))
    return _overview(join([say("No help on {name}.", name=name), basics]), topics)


def _overview(basics: Announcement, topics: dict[str, list[Command]]) -> Question:
    choices = (Choice(say(name), partial(_list, them), (name,)) for name, them in topics.items())
    asked = join([basics, say("More help:", "More:"), *numbered(topics)])
    return Question(asked, tuple(choices), lasts=False)


def _list(commands: Sequence[Command]) -> Announcement:
    return in_parts([describe_command(command) for command in commands], _COMMANDS_AT_ONCE)


def describe_command(command: Command) -> Announcement:
    return say("{usage}: {help}", usage=Typed(command.usage), help=command.help)

"""Help, made from the commands' own declarations."""

from collections.abc import Sequence
from difflib import get_close_matches
from functools import partial

from dotwords.announce.announcement import Announcement, Refused, in_parts, join, say
from dotwords.announce.request import Request, number_in
from dotwords.announce.spans import Typed
from dotwords.conversation.command import Command, command_named
from dotwords.conversation.question import Choice, Question, Reply, numbered

_COMMANDS_AT_ONCE = 6


def help_on(commands: Sequence[Command], basics: Announcement, request: Request) -> Reply:
    """Help on the command or topic that is named, or else the basics and a choice of topics."""
    topics: dict[str, list[Command]] = {}
    for command in commands:
        topics.setdefault(command.topic, []).append(command)
    if request.phrase in ("", "me", "please", "me please"):
        return _overview(basics, topics)
    if request.words[1:]:
        raise Refused("Type help alone, or with one command or topic.", "help and one word.")
    name: str = request.words[0]
    if (number := number_in(request)) and 0 < number <= len(topics):
        name = list(topics)[number - 1]
    if name in topics or name == "all":
        return _list(topics.get(name, commands))
    if found := command_named(name, commands):
        return _entry(found)
    names = [*topics, *(command.name for command in commands)]
    if close := get_close_matches(name, names, n=1, cutoff=0.7):
        raise Refused("No help on {name}. Try help {close}.", name=name, close=Typed(close[0]))
    return _overview(join([say("No help on {name}.", name=name), basics]), topics)


def _overview(basics: Announcement, topics: dict[str, list[Command]]) -> Question:
    choices = (Choice(say(name), partial(_list, them), (name,)) for name, them in topics.items())
    asked = join([basics, say("More help:", "More:"), *numbered(topics)])
    return Question(asked, tuple(choices), lasts=False)


def _list(commands: Sequence[Command]) -> Announcement:
    return in_parts([_entry(command) for command in commands], _COMMANDS_AT_ONCE)


def _entry(command: Command) -> Announcement:
    return say("{usage}: {help}", usage=Typed(command.usage), help=command.help)

"""The `hints` command, which is the same in both games."""

from collections.abc import Callable
from typing import Any

from dotwords.announce.announcement import Announcement, count, say
from dotwords.announce.request import Request
from dotwords.conversation.command import Commands


def add_hints_command(commands: Commands, count_used: Callable[[Any], int]) -> None:
    """Declares `hints` among a game's commands. `count_used` is given that game's player."""

    @commands.add(
        "hints",
        "How many hints you have had.",
        gives_way=True,
        reads=True,
        cues="many hints, many hints left, hints left, hints cost, hints cost points, hint cost, "
        "hints used, hints limit",
    )
    def tell_used(player: object, _: Request) -> Announcement:
        used = count_used(player)
        return say(
            "Hints have no limit, and cost no points. You have had {n}.",
            "{hints}. No limit.",
            n=used or "none",
            hints=count(used, "hint"),
        )

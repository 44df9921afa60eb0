"""What each earcon means, and the command that teaches them."""

from dotwords.announce.announcement import Announcement, Refused, join, say

MEANINGS = {
    "begin": "the game begins",
    "placed": "tiles laid",
    "lifted": "tiles taken back",
    "refused": "that cannot be done",
    "locked": "every tile is used",
    "trash": "a tile is traded",
    "warning": "time is short",
    "end": "the game is over",
    "win": "you won",
    "turn": "your turn",
    "news": "news from another player",
    "edge": "the edge of the board",
    "gap": "an empty square",
    "crossing": "two words cross here",
}


def teach_sounds(wanted: str) -> Announcement:
    """One sound, by name or number. `more` gives the next."""
    names = list(MEANINGS)
    if wanted.isdecimal() and 1 <= int(wanted) <= len(names):
        wanted = names[int(wanted) - 1]
    if wanted and wanted not in MEANINGS:
        raise Refused("The sounds are {names}.", names=", ".join(names))
    first = wanted or names[0]
    lesson: Announcement | None = None
    for name in reversed(names[names.index(first) :]):
        told = say("{name}: {meaning}.", name=name.capitalize(), meaning=MEANINGS[name])
        if lesson is None:
            told = join([told, say("That is the last.", "Last.")])
        elif name == first:
            told = join([told, say("Type more for the next.", "More?")])
        lesson = told.sounding(name).with_detail(lesson)
    assert lesson
    return lesson

"""What can be asked for at any question, and the everyday ways to ask."""

from dotwords.announce.announcement import say
from dotwords.conversation.command import Command

AGAIN_CUES = (
    "repeat, pardon, huh, what, sorry, come again, one more time, what say, said, didnt hear, "
    "didnt catch, missed that, what was that, a"
)
HELP_CUES = (
    "what do, what now, what next, commands, options, confused, lost, dont understand, "
    "dont know, dont get, what type, supposed"
)
# Only their cues are used. `Person` answers them.
ASIDES = [
    Command((name,), name, "", lambda: say(""), "", cues=cues)
    for name, cues in {
        "again": AGAIN_CUES,
        "help": f"{HELP_CUES}, choices, mean, explain",
        "back": "cancel, never mind, nevermind, menu, main menu, oops, undo, previous, home",
        "quit": "exit, bye, goodbye, leave, close, stop",
    }.items()
]

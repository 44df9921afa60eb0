"""Options that several activities share."""

import math

from dotwords.braille import boxes
from dotwords.conversation.option import FILE, Option, number, one_of, switch
from dotwords.games.moves import LEVELS
from dotwords.records import replace

SEED = Option("--seed", "the same number, the same game", number(-math.inf, math.inf))
LEVEL = Option(
    "--level",
    "how well the computer plays",
    one_of(*LEVELS),
    "easy",
    "How good?",
    {level: level for level in LEVELS},
)
MINUTES = Option("--minutes", "the length of the game", number(0.001, 10_000, "M", float))
UNTIMED = switch("--untimed", "play with no clock", excludes="--minutes")
PROPER_UEB = switch("--proper-ueb", "a word counts only as UEB writes it")
BOX = Option(
    "--box",
    "standard, letters, full, or a file",
    replace(FILE, placeholder="NAME_OR_FILE", buttons=boxes.NAMES),
)


def files(what: str, question: str) -> Option:
    """One or more files, of which the menu asks for one."""
    about = f"{what}; - is standard input"
    return Option("files", about, FILE, question=question, is_required=True, is_list=True)

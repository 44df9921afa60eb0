"""Options that several activities share."""

import math
from datetime import date

from dotwords.announce.request import Request
from dotwords.braille import boxes
from dotwords.conversation.option import FILE, Kind, Option, number, one_of, switch
from dotwords.errors import UserError, plain
from dotwords.games.moves import LEVELS, LOCK_LEVELS
from dotwords.records import replace

SEED = Option("--seed", "the same number, the same luck", number(-math.inf, math.inf))
LEVEL = Option(
    "--level",
    "how well the computer plays",
    one_of(*LEVELS),
    "easy",
    "How good?",
    {level: level for level in LEVELS},
)
LOCK_LEVEL = replace(
    LEVEL, kind=one_of(*LOCK_LEVELS), picks={level: level for level in LOCK_LEVELS}
)
MINUTES = Option("--minutes", "the length of the game", number(0.001, 10_000, "M", float))
UNTIMED = switch("--untimed", "play with no clock", excludes=("--minutes",))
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


def _read_day(typed: str) -> str:
    try:
        return date.fromisoformat(typed.strip()).isoformat()
    except ValueError:
        raise UserError(f"{plain(typed, 30)} is not year-month-day, such as 2026-09-01.") from None


def _read_typed_day(request: Request) -> str:
    return _read_day("-".join(word.zfill(2) for word in request.words))


DAY = Kind("DATE", _read_day, _read_typed_day, field="date")

"""What the rules of both games are made of: moves in, and events or a refusal out."""

from enum import Enum
from typing import ClassVar, Literal

from dotwords.records import Record

Level = Literal["easy", "medium", "hard", "expert"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")  # Of puzzles, and of any game's opponents.
LOCK_LEVELS: tuple[Level, ...] = (*LEVELS, "expert")


class Move(Record, frozen=True, tag=str.lower, tag_field="do", omit_defaults=True):
    """A move of either game.

    Logs store a move under its class name, so renaming one changes the format.
    """


class Event(Record, frozen=True):
    """Something that happened to a seat. Only that seat hears of it unless it is public."""

    public: ClassVar[bool] = False
    seat: int


class Illegal(Exception):
    """A move that the rules refuse. The wording belongs to the game's narration."""

    def __init__(self, reason: Enum, **details: object) -> None:
        super().__init__(reason.name.lower().replace("_", " "))
        self.reason = reason
        self.details = details

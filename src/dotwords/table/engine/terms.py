"""What a hosted game needs besides its log in order to open again, kept in a file beside it."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from dotwords.errors import UserError
from dotwords.games.moves import Level
from dotwords.records import Limits, Record, encode
from dotwords.store.files import read_stamped, write_atomically
from dotwords.store.saved import Saved, original_of, saved_games

FORMAT = 1


class Terms(Record, frozen=True):
    format: int
    port: Annotated[int, Limits(ge=0, le=65535)]
    code: str
    lan: bool = False
    fits_box: bool = False  # No tiles were named, so the box suits those who sit down.
    chat: bool = False
    level: Level = "easy"  # Of computer players who take over seats.
    host_name: str = ""  # The referee's own seat, if they play.
    student: str = ""  # The student who opened it, if one did.
    lone: bool = False  # There is one person, who referees their own game.
    digests: dict[str, str] = {}  # Each player's token, hashed, by their name.
    students: dict[str, str] = {}  # The id of each who was called from a class, by their name.
    command: str = ""  # Until the referee types quit, the same command carries the game on.


def find_path_beside(log: Path) -> Path:
    """Where a log's terms are. A copy shares the original's, unless it has its own."""
    own = log.with_suffix(".host.json")
    return own if own.is_file() else original_of(log).with_suffix(".host.json")


def was_hosted(log: Path) -> bool:
    return find_path_beside(log).is_file()


def load(log: Path) -> Terms:
    return read_stamped(find_path_beside(log), Terms, FORMAT)


def list_hosted(folder: Path) -> Iterator[tuple[Saved, Terms]]:
    """Lists the hosted games whose terms can be read, newest first."""
    for saved in saved_games(folder):
        if was_hosted(saved.path):
            with suppress(UserError):
                yield saved, load(saved.path)


def save(log: Path, terms: Terms) -> None:
    write_atomically(find_path_beside(log), encode(terms, indent=2))

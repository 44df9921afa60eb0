"""The frames that pass between a table and its clients: JSON text, one object a frame.

A client says Hello, and is sent Welcome or Turned. Then it sends lines, one at a time, and is
sent what to show. Both are numbered, so that after a cut nothing is done twice or missed.
"""

from typing import Annotated, Literal, Protocol

from dotwords.announce.output import Control, Output
from dotwords.records import Limits, Record
from dotwords.store.settings import Settings

VERSION = 1
DEFAULT_PORT = 8642
SOCKET_PATH = "/table"
MAX_FRAME = 16_000  # Bytes, from a client.
MAX_FIELD = 200

Count = Annotated[int, Limits(ge=0, le=2**40)]
Field = Annotated[str, Limits(max_length=MAX_FIELD)]
Reason = Literal["code", "name", "full", "frame", "link"]


class Frame(Record, frozen=True, tag=str.lower, tag_field="do"):
    pass


class Hello(Frame, frozen=True):
    version: int
    code: Field = ""
    name: Field = ""
    settings: Settings = Settings()
    token: Field = ""  # From an earlier Welcome.
    heard: Count = 0  # The serial of the last Told that was shown.
    is_piped: bool = False  # A script is typing, not a person.
    link: Annotated[dict[Field, str], Limits(max_length=40)] = {}  # Typed settings, and any `do`.
    phrases: Annotated[tuple[Field, ...], Limits(max_length=100)] = ()  # A page's own words.
    site: str = ""  # With no host, the page's own address.


class Line(Frame, frozen=True):
    number: Annotated[int, Limits(ge=1, le=2**40)]
    text: str
    is_button: bool = False
    fields: dict[str, str] | None = None


class Ping(Frame, frozen=True):
    """A frame that is sent back as it is. A web page cannot send WebSocket pings."""


class Look(Record, frozen=True):
    """How a page is to look for this reader. It is sent at first, and after each `set`."""

    settings: Settings
    form: tuple[Control, ...]
    phrases: dict[str, str]  # For a braille reader, the cells of the page's own words.


class Told(Frame, frozen=True):
    serial: int
    answers: int  # The number of the line that it answers, or 0.
    output: Output
    look: Look | None = None


class Welcome(Frame, frozen=True):
    token: str
    last_line: int  # New lines are numbered from the next.
    settings: Settings
    told: tuple[Told, ...]  # Whatever was lost on the way, and last the greeting.
    is_student: bool = False  # The settings are from their own record, which the host keeps.


class Turned(Frame, frozen=True):
    """Turned away. The connection closes."""

    reason: Reason
    sentence: str


class Caller(Protocol):
    """The far end of one connection: a socket, or the page that started a worker."""

    @property
    def left_on_purpose(self) -> bool: ...
    def post(self, frame: Frame) -> None: ...
    async def recv(self) -> str | bytes: ...
    async def is_alive(self) -> bool: ...


class TurnedAway(Exception):
    def __init__(self, reason: Reason, sentence: str) -> None:
        super().__init__(sentence)
        self.reason = reason

"""One thing to tell a player, worded once for every medium."""

from collections.abc import Iterable
from string import Formatter
from typing import get_args

from dotwords.announce.instructions import marked
from dotwords.announce.spans import Span, Typed
from dotwords.errors import UserError, plain
from dotwords.records import Record, replace

_SPAN_KINDS = get_args(Span)
_LONGEST_VALUE = 400


class Announcement(Record, frozen=True):
    full: tuple[Span, ...]
    brief: tuple[Span, ...]  # For braille, and for speech at the brief setting.
    earcon: str = ""
    urgent: bool = False  # It may replace the line under the reader's fingers.
    waits: bool = False  # It says to wait, so the news that ends the wait may replace it.
    clears: bool = False  # Everything said before it must be wiped.
    shows_board: bool = False  # The board changed, so a screen draws it.
    to_feel: bool = False  # The player asked for cells, so even speech mode prints them.
    is_only_heard: bool = False  # It is a dictated word, so print gets the brief form.
    to_share: bool = False  # It is meant to be passed on, so a page shares or copies it.
    link: str = ""  # It is given whole, beside the words, and is never spoken or brailled.
    blamed: tuple[tuple[int, int], ...] = ()  # The squares that a refusal is about.
    new_tiles: tuple[str, ...] = ()  # To be repeated, as typing may have cut them off.
    detail: "Announcement | None" = None  # What `more` gives.
    terse: tuple[Span, ...] | None = None  # Where there is a shorter form than the brief.

    @property
    def shortest(self) -> tuple[Span, ...]:
        return self.brief if self.terse is None else self.terse

    def briefly(self, brief: tuple[Span, ...]) -> "Announcement":
        return replace(self, brief=brief, terse=None)

    def tersely(self, template: str, /, **values: object) -> "Announcement":
        return replace(self, terse=_fill(template, values, brief=True))

    def sounding(self, earcon: str) -> "Announcement":
        return replace(self, earcon=earcon)

    def with_detail(self, detail: "Announcement | None") -> "Announcement":
        return replace(self, detail=detail)

    def with_board(self) -> "Announcement":
        return replace(self, shows_board=True)


class Refused(Exception):
    """Raised to answer a line without carrying it out."""

    def __init__(self, full: "str | Announcement", brief: str | None = None, /, **values: object):
        super().__init__(full)
        told = say(full, brief, **values) if isinstance(full, str) else full
        self.announcement = told.sounding("refused")


def refusal_of(error: Refused | UserError) -> Announcement:
    """What to tell someone whose line raised this."""
    return (
        error.announcement if isinstance(error, Refused) else text(str(error)).sounding("refused")
    )


def say(full: str, brief: str | None = None, /, **values: object) -> Announcement:
    """Fills templates such as "No {tile} tile." with spans, announcements, numbers or text.

    Anything that a user typed goes in as a value, never into the template.
    """
    short: list[Span] = []
    for piece in marked(full if brief is None else brief):
        short += [piece] if isinstance(piece, Typed) else _fill(piece, values, brief=True)
    return Announcement(_fill(full, values, brief=False), tuple(short))


def text(sentence: str, longest: int = _LONGEST_VALUE) -> Announcement:
    """A finished sentence, such as an error's."""
    shown = plain(sentence, longest)
    return Announcement((shown,) if shown else (), marked(shown))


def join(parts: Iterable[Announcement | None], between: str = " ") -> Announcement:
    """Several announcements as one. The last earcon and the last detail stand."""
    kept = [part for part in parts if part is not None]
    return Announcement(
        full=_joined((part.full for part in kept), between),
        brief=_joined((part.brief for part in kept), between),
        earcon=next((part.earcon for part in reversed(kept) if part.earcon), ""),
        urgent=any(part.urgent for part in kept),
        waits=any(part.waits for part in kept),
        clears=any(part.clears for part in kept),
        shows_board=any(part.shows_board for part in kept),
        to_feel=any(part.to_feel for part in kept),
        is_only_heard=any(part.is_only_heard for part in kept),
        to_share=any(part.to_share for part in kept),
        link=next((part.link for part in reversed(kept) if part.link), ""),
        blamed=tuple(square for part in kept for square in part.blamed),
        new_tiles=tuple(tile for part in kept for tile in part.new_tiles),
        detail=next((part.detail for part in reversed(kept) if part.detail), None),
        terse=_joined((part.shortest for part in kept), between)
        if any(part.terse is not None for part in kept)
        else None,
    )


def lines(parts: Iterable[Announcement | None]) -> Announcement:
    return join(parts, "\n")


def in_parts(parts: list[Announcement], each: int, between: str = "\n") -> Announcement:
    """A long list, a few items at a time: `more` gives the next few."""
    chunks = [join(parts[at : at + each], between) for at in range(0, len(parts), each)]
    result = chunks.pop() if chunks else say("")
    for chunk in reversed(chunks):
        result = join([chunk, say("Type more.", "More?")], between).with_detail(result)
    return result


def count(number: int, noun: str) -> str:
    sign = "minus " if number < 0 else ""
    return f"{sign}{abs(number)} {noun}{'' if abs(number) == 1 else 's'}"


def points(number: int) -> Announcement:
    return say("{points}", points=count(number, "point"))


def _fill(template: str, values: dict[str, object], *, brief: bool) -> tuple[Span, ...]:
    spans: list[Span] = []
    for literal, name, _, _ in Formatter().parse(template):
        if literal:
            spans.append(literal)
        if name is None:
            continue
        value = values[name]
        if isinstance(value, Announcement):
            spans.extend(value.brief if brief else value.full)
        elif isinstance(value, _SPAN_KINDS) and not isinstance(value, str):
            spans.append(value)
        elif shown := plain(str(value), _LONGEST_VALUE):
            spans.append(Typed(shown) if isinstance(value, Typed) else shown)
    return tuple(spans)


def _joined(parts: Iterable[tuple[Span, ...]], between: str) -> tuple[Span, ...]:
    spans: list[Span] = []
    for part in parts:
        if part:
            at_break = not spans or "\n" in (spans[-1], part[0])
            spans.extend(part if at_break else (between, *part))
    return tuple(spans)

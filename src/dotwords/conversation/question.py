"""Choices put to a person, typed as a number or a name, and what a command may reply."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import TypeAlias

from dotwords.announce.announcement import Announcement, Refused, join, lines, say
from dotwords.announce.cells import Brailler
from dotwords.announce.request import Request, parse
from dotwords.records import Record
from dotwords.store.settings import Settings

# A contracted keyboard sends "you" for y, and "not" for n.
YES = ("yes", "y", "you", "yes please", "yeah", "yep", "ok")
NO = ("no", "n", "not", "no thanks", "nope")


class ByEvents(Record, frozen=True):
    """The reply of a command that made a move: the move's events are its answer."""


BY_EVENTS = ByEvents()


class Choice(Record, frozen=True):
    """One answer to a question: how it is shown, what it does, and what else it may be called."""

    label: Announcement
    choose: "Callable[[], Reply]"
    names: tuple[str, ...] = ()


class Question(Record, frozen=True):
    """A reply that offers choices. The person may instead type any other line."""

    asked: Announcement
    choices: tuple[Choice, ...]
    lasts: bool = True  # It stands while the player looks around, until they move.


class Confirmation(Question, frozen=True):
    """A question that only a person is asked. For a script, the step is simply taken."""

    def go_ahead(self) -> "Reply":
        return self.choices[0].choose()


Reply: TypeAlias = Announcement | Question | ByEvents | Awaitable["Reply"]


def numbered(labels: Iterable[Announcement | str]) -> list[Announcement]:
    """Each label after the number that chooses it."""
    return [say("{n}, {it}.", "{n} {it}", n=n, it=it) for n, it in enumerate(labels, 1)]


def yes_or_no(yes: Callable[[], Reply], no: Callable[[], Reply], *also: str) -> tuple[Choice, ...]:
    """The two choices of such a question. The lines in `also` mean yes too."""
    return Choice(say("yes"), yes, (*YES, *also)), Choice(say("no"), no, NO)


def are_you_sure(asked: Announcement, line: str, step: Callable[[], Reply]) -> Confirmation:
    """Asks before a step that cannot be undone. Typing the same line again also means yes."""
    choices = yes_or_no(step, lambda: say("Play on."), line)
    return Confirmation(join([asked, say("1, yes. 2, no.", "yes, no")]), choices, lasts=False)


def chosen(request: Request, names: Sequence[Sequence[str]]) -> int | None:
    """The index of the choice that a line names, or None if the line is something else."""
    if len(request.words) == 1 and (number := request.words[0].number) is not None:
        if not 1 <= number <= len(names):
            raise Refused("Choose 1 to {n}.", n=len(names))
        return number - 1
    matches = [index for index, known_as in enumerate(names) if request.phrase in known_as]
    spoken = request.words[0].spoken_number if len(request.words) == 1 else None
    if not matches and spoken and spoken <= len(names):
        return spoken - 1
    if len(matches) > 1:
        raise Refused("That fits more than one. Type its number.", "Type its number.")
    return matches[0] if matches else None


def chosen_label(request: Request, labels: Sequence[str]) -> int | None:
    """The index of the label that a line names: by all of it, its start, a word or its initial."""
    for names in zip(*map(_names, map(parse, labels)), strict=True):
        if (index := chosen(request, names)) is not None:
            return index
    return None


def laid_out(heading: Announcement, labels: Sequence[str], settings: Settings) -> Announcement:
    """A menu: in print one choice a line, and in braille as many whole choices as a page holds."""
    if settings.mode != "braille":
        return join([heading, *numbered(labels)], "\n" if settings.mode == "screen" else " ")
    pages = Brailler(settings, {}, settings.cells - 2).pages
    rows = [heading]
    for part in numbered(labels):
        longer = join([rows[-1], part])
        fits = len(pages(longer.brief)) == len(pages(rows[-1].brief))
        rows[-1:] = [longer] if fits else [rows[-1], part]
    return lines(rows)


def _names(label: Request) -> list[list[str]]:
    words = label.words
    starts = [" ".join(words[:end]) for end in range(1, len(words))]
    return [[label.phrase], starts, list(words), [label.phrase[:1]]]

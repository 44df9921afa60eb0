"""Choices put to a person, typed as a number or a name, and what a command may reply."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from typing import Self, TypeAlias

from dotwords.announce.announcement import Announcement, Refused, join, lines, say
from dotwords.announce.cells import Brailler
from dotwords.announce.request import ORDINALS, Request, Token, number_in, parse, with_whole_numbers
from dotwords.conversation.wording import FILLERS, is_slip_for, plain_words
from dotwords.records import Record
from dotwords.store.settings import Settings
from dotwords.words import lexicon

# A contracted keyboard sends "you" for y, and "not" for n.
YES = (
    "yes",
    "y",
    "you",
    "yeah",
    "yea",
    "yep",
    "yup",
    "ok",
    "okay",
    "sure",
    "alright",
    "please",
    "go ahead",
)
NO = ("no", "n", "not", "nope", "nah", "dont", "not now", "no way", "never mind", "cancel")
_CHOOSING = (
    "number",
    "option",
    "choice",
    "choose",
    "pick",
    "take",
    "try",
    "open",
    "start",
    "going",
    "put",
    "spot",
    "place",
    "way",
)


class Explained(str):
    """A choice's label, with a few words on what it means."""

    about: str

    def __new__(cls, label: str, about: str) -> Self:
        made = super().__new__(cls, label)
        made.about = about
        return made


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
    request = with_whole_numbers(request)
    if (index := _chosen_exactly(request, names)) is not None or not request.words[1:]:
        return index if request.phrase != "last" or index is not None else len(names) - 1
    words = _gist(request)
    if "know" in request.words:
        return None
    if not words:  # As in "ok please", or "do it".
        is_assent = {"ok", "okay", "do"}.intersection(request.words) and "yes" in names[0]
        return 0 if is_assent else None
    if "yes" in names[0] and words[0] in (*YES, *NO):
        words = words[:1] if {*words} <= {*YES} or words[0] in NO else words
    return chosen(Request(tuple(words)), names) if len(words) < len(request.words) else None


def _gist(request: Request) -> list[Token]:
    """The words that tell one choice from another: of "the first one please", first."""
    words = [word for word in plain_words(request) if word not in FILLERS and word not in _CHOOSING]
    return words[:-1] if words[1:] and words[-1] == "one" else words


def _chosen_exactly(request: Request, names: Sequence[Sequence[str]]) -> int | None:
    if len(request.words) == 1 and (number := request.words[0].number) is not None:
        if not 1 <= number <= len(names):
            raise Refused("Choose 1 to {n}.", n=len(names))
        return number - 1
    if len(request.words) == 1 and not lexicon.is_word(request.phrase):
        slipped = (
            n for n, it in enumerate(ORDINALS[: len(names)]) if is_slip_for(request.phrase, it)
        )
        if (index := next(slipped, None)) is not None:
            return index
    matches = [index for index, known_as in enumerate(names) if request.phrase in known_as]
    spoken = number_in(request)
    if not matches and spoken and spoken <= len(names):
        return spoken - 1
    if len(matches) > 1:
        raise Refused("That fits more than one. Type its number.", "Type its number.")
    return matches[0] if matches else None


def chosen_label(request: Request, labels: Sequence[str]) -> int | None:
    """The index of the label that a line names: by all of it, its start, its words or initial."""
    if tuple(labels) == ("yes", "no"):
        return chosen(request, (YES, NO))
    request = with_whole_numbers(request)
    parsed = [with_whole_numbers(parse(label)) for label in labels]
    number = request.words[0].number if len(request.words) == 1 else None
    if number is None or 0 < number <= len(labels):
        for names in zip(*map(_names, parsed), strict=True):
            if (index := _chosen_exactly(request, names)) is not None:
                return index
    gist = _gist(request)
    if request.words[1:] and len(gist) == 1 and 0 < (gist[0].spoken_number or 0) <= len(labels):
        return (gist[0].spoken_number or 0) - 1
    shared = [
        sum(any(_is_like(word, it) for it in label.words) for word in gist) for label in parsed
    ]
    is_denied = any(word in NO for word in gist) and max(shared) < len(gist)
    if 2 * max(shared) >= len(gist) > 0 and shared.count(max(shared)) == 1 and not is_denied:
        return shared.index(max(shared))
    return len(labels) - 1 if gist == ["last"] else None


def chosen_among(request: Request, labels: Sequence[str], unlisted: Sequence[str]) -> int | None:
    """As `chosen_label`, but an unlisted name that fits better wins. They follow the labels."""
    every = [*labels, *unlisted]
    names = [label.lower() for label in every]
    if unlisted and request.phrase in names:
        return names.index(request.phrase)
    is_worded = len(request.phrase) > 2 and not any(it.spoken_number for it in request.words)
    tries = (every, labels) if request.words[1:] else (labels, every)
    for among in tries if unlisted and is_worded else ():
        with suppress(Refused):
            if (index := chosen_label(request, among)) is not None:
                return index
    return chosen_label(request, labels)


def _is_like(typed: Token, word: Token) -> bool:
    if typed.spoken_number is not None:
        return typed.spoken_number == word.spoken_number
    is_slip = len(word) > 3 and is_slip_for(typed, word) and not lexicon.is_word(typed)
    return is_slip or typed.removesuffix("s") == word.removesuffix("s")


def laid_out(heading: Announcement, names: Sequence[str], settings: Settings) -> Announcement:
    """A menu: in print one choice a line, and in braille as many whole choices as a page holds.

    Speech and print explain each choice as it is offered. In braille, `more` does.
    """
    explained = [name for name in names if isinstance(name, Explained)]
    about = lines(
        say("{it}: {about}.", it=it.capitalize().replace("ueb", "UEB"), about=it.about)
        for it in explained
    )
    if settings.mode == "screen":
        return lines([heading, *numbered(names), about])
    labels = [
        say("{it}: {about}", "{it}", it=it, about=it.about) if isinstance(it, Explained) else it
        for it in names
    ]
    heading = heading.with_detail(about) if explained else heading
    if settings.mode != "braille":
        return join([heading, *numbered(labels)])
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

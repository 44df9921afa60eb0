"""Choices put to a person, typed as a number or a name, and what a command may reply."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Self, TypeAlias

from dotwords.announce.announcement import Announcement, Refused, join, lines, say
from dotwords.announce.cells import Brailler
from dotwords.announce.output import Laid, Rank
from dotwords.announce.request import Request, number_in
from dotwords.announce.spans import Typed
from dotwords.english.choosing import Names, Unclear, find_named, guess_named
from dotwords.english.wording import find_core
from dotwords.english.yes_no import read_assent
from dotwords.records import Record, replace
from dotwords.store.settings import Settings

YES_OR_NO = say("Type yes or no.", "yes, or no?")


class Label(str):
    """A choice's label. `about` explains it, and `only_opens` lets a guess take it unasked."""

    about: str
    only_opens: bool  # It leads to another question, or tells something, and changes nothing.
    rank: Rank

    def __new__(
        cls, label: str, about: str = "", *, only_opens: bool = False, rank: Rank = ""
    ) -> Self:
        made = super().__new__(cls, label)
        made.about, made.only_opens, made.rank = about, only_opens, rank
        return made


class ByEvents(Record, frozen=True):
    """The reply of a command that made a move: the move's events are its answer."""


BY_EVENTS = ByEvents()


class Choice(Record, frozen=True):
    """One answer to a question: how it is shown, what it does, and what else it may be called."""

    label: Announcement
    choose: "Callable[[], Reply]"
    names: tuple[str, ...] = ()
    lays: Laid = ()


class Question(Record, frozen=True):
    """A reply that offers choices. The person may instead type any other line."""

    asked: Announcement
    choices: tuple[Choice, ...]
    lasts: bool = True  # It stands while the player looks around, until they move.


class YesOrNo(Question, frozen=True):
    """A question whose first choice takes a plain yes, or the `line` that it is about."""

    line: str = ""
    is_numbered: bool = True  # 1 is yes, and 2 is no.


class Confirmation(YesOrNo, frozen=True):
    """A question that only a person is asked. For a script, the step is simply taken."""

    def go_ahead(self) -> "Reply":
        return self.choices[0].choose()


Reply: TypeAlias = Announcement | Question | ByEvents | Awaitable["Reply"]


def numbered(labels: Iterable[Announcement | str]) -> list[Announcement]:
    """Each label after the number that chooses it."""
    return [say("{n}, {it}.", "{n} {it}", n=n, it=it) for n, it in enumerate(labels, 1)]


def ask_yes_or_no(
    asked: Announcement, yes: Callable[[], Reply], no: Callable[[], Reply]
) -> YesOrNo:
    return YesOrNo(asked, (Choice(say("yes"), yes), Choice(say("no"), no)), lasts=False)


def ask_if_meant(
    line: str, yes: Callable[[], Reply], no: Callable[[], Reply], *, is_numbered: bool = True
) -> YesOrNo:
    """Asks whether a guess is right."""
    asked = say("Did you mean {line}?", "Mean {line}?", line=Typed(line))
    return replace(ask_yes_or_no(asked, yes, no), line=line, is_numbered=is_numbered)


def are_you_sure(asked: Announcement, line: str, step: Callable[[], Reply]) -> Confirmation:
    """Asks before a step that cannot be undone. Typing the same line again also means yes."""
    choices = Choice(say("yes"), step), Choice(say("no"), lambda: say("Play on."))
    return Confirmation(join([asked, say("1, yes. 2, no.", "yes, no")]), choices, False, line)


def read_yes_or_no(request: Request, question: YesOrNo) -> int | None:
    """Returns 0 for a plain yes, 1 for no, or None. Raises Refused for a yes that is not plain."""
    echoed = question.line.split()  # As in "yes, undo".
    assent = read_assent([it for it in request.words if it not in echoed] or request.words)
    number = number_in(request.part(find_core(request.words))) if question.is_numbered else None
    if assent == "no" or (number == 2 and request.phrase != question.line):
        return 1
    is_yes = assent == "yes" or number == 1 or request.phrase == question.line
    if is_yes and not request.has_question_mark:
        return 0
    if is_yes or assent:
        raise Refused(YES_OR_NO)
    return None


def find_choice(request: Request, tiers: Sequence[Names]) -> int | None:
    """Returns the index of the choice that a line names exactly. Raises Refused if unclear."""
    try:
        return None if request.has_question_mark else find_named(request.words, *tiers)
    except Unclear as unclear:
        if unclear.is_several:
            raise Refused("That fits more than one. Type its number.", "Type its number.") from None
        raise Refused("Choose 1 to {n}.", n=len(tiers[0])) from None


def guess_choice(request: Request, names: Names) -> int | None:
    """Returns the index of the choice that a line may mean."""
    return None if request.tone == "negation" else guess_named(request.words, names)


def laid_out(heading: Announcement, names: Sequence[str], settings: Settings) -> Announcement:
    """A menu: in print one choice a line, and in braille as many whole choices as a page holds.

    Speech and print explain each choice as it is offered. In braille, `more` does.
    """
    explained = [name for name in names if isinstance(name, Label) and name.about]
    about = lines(
        say("{it}: {about}.", it=it.capitalize().replace("ueb", "UEB"), about=it.about)
        for it in explained
    )
    if settings.mode == "screen":
        return lines([heading, *numbered(names), about])
    labels = [
        say("{it}: {about}", "{it}", it=it, about=it.about)
        if isinstance(it, Label) and it.about
        else it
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

"""The wording of what the rules refuse: the cause, and the way out."""

from collections.abc import Callable, Sequence
from typing import Any

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, join, say
from dotwords.games.logic.rules.board import MAX_CLUE_LENGTH, Clues, Fill, Mistake
from dotwords.games.logic.rules.moves import Refusal
from dotwords.games.logic.rules.state import View
from dotwords.games.logic.text import phrases, prompts
from dotwords.games.moves import Illegal
from dotwords.games.protocol import Seat
from dotwords.records import replace

_WORDING: dict[object, tuple[str, str]] = {
    Refusal.OFF_GRID: ("That is off the grid. Rows and columns run 1 to {size}.", "Off the grid."),
    Refusal.NOT_A_LETTER: ("Use one letter, from A to Z.", "One letter, a-z."),
    Refusal.SQUARE_TAKEN: ("That square has {letter}. Choose another.", "Taken by {letter}."),
    Refusal.LETTER_USED: ("{letter} is used, at {square}. Choose another.", "{letter} is used."),
    Refusal.CLUE_LACKS: ("{clue} has no {letters}.", "It has no {letters}"),
    Refusal.CLUE_TOO_LONG: (f"Too long. The limit is {MAX_CLUE_LENGTH} characters.", "Too long."),
    Refusal.CLUE_BARRED: ("That word is not allowed. Choose another.", "Not allowed."),
    Refusal.NOT_IN_GRID: ("{letter} is not one of the grid's letters.", "No {letter} in grid."),
    Refusal.STARTER_FIXED: ("Your starter stays: {letter}, {square}.", "Starter {letter} stays."),
    Refusal.SQUARE_EMPTY: ("That square is empty.", "It is empty."),
    Refusal.NOTHING_TO_UNDO: ("Nothing to undo.", "Nothing to undo."),
    Refusal.NOTHING_TO_REDO: ("Nothing to redo.", "Nothing to redo."),
    Refusal.NO_MARK: ("There is no mark. Type mark first, or undo.", "No mark yet."),
    Refusal.AT_MARK: ("You are at your first mark.", "At first mark."),
    Refusal.NO_HELP: (
        "Only helped play tells that. Type clue or around to hear the words.",
        "Helped play only.",
    ),
    Refusal.BAD_DEALING: ("That move does not belong to this game.", "Not possible."),
}


def explain(refusal: Illegal, seat: Seat[View]) -> Announcement:
    view = seat.view()
    details: dict[str, Any] = dict(refusal.details)
    if refusal.reason is Refusal.NOT_NOW:
        return _not_now(seat)
    if refusal.reason is Refusal.MISTAKE:
        return _mistaken(details["mistakes"], details["fill"], view.clues)
    as_span: dict[str, Callable[[Any], object]] = {
        "letter": spans.Letter,
        "letters": phrases.letters,
        "clue": spans.Clue,
        "square": lambda square: spans.Square(*square),
    }
    values = {name: as_span[name](value) for name, value in details.items()}
    return say(*_WORDING[refusal.reason], size=view.size, **values)


def _not_now(seat: Seat[View]) -> Announcement:
    view = seat.view()
    if view.is_awaited and view.phase == "clues":
        way_out = say("If that was your word, type word before it.", "")
        return join([say("Not now.", "No."), prompts.prompt(seat), way_out])
    if view.is_awaited:
        return join([say("Not now.", "No."), prompts.prompt(seat)])
    return prompts.prompt(seat)


def _mistaken(found: Sequence[Mistake], fill: Fill, clues: Clues) -> Announcement:
    first = found[0]
    if first.kind == "repeated":
        square = next(square for square, letter in fill.items() if letter == first.letter)
        return say(
            "No. {letter} is already at {square}.",
            "No. {letter} is at {square}",
            letter=spans.Letter(first.letter),
            square=spans.Square(*square),
        ).tersely("{letter} used", letter=spans.Letter(first.letter))
    if first.kind == "foreign":
        return join([say("No.", ""), phrases.mistake(first, clues)])
    reasons = [phrases.mistake(mistake, clues) for mistake in found]
    told = join([say("No.", ""), reasons[0], *(x.briefly(()) for x in reasons[1:2])])
    pair = (at for at, letter in fill.items() if letter in (first.letter, first.owner))
    told = replace(told, blamed=(first.square, *pair))
    return told.with_detail(join(reasons) if reasons[1:] else None)

"""One person's side of Words, Letters, & Logic. It knows only what their view shows."""

from collections.abc import Mapping, Sequence
from random import Random

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, join, lines, say
from dotwords.announce.output import Panel
from dotwords.announce.request import Request
from dotwords.conversation.interpreting import NO_CHANGE
from dotwords.errors import plain
from dotwords.games.logic.commands.guide import Guide
from dotwords.games.logic.rules import moves
from dotwords.games.logic.rules.board import Fill, Square, letters_in, squares
from dotwords.games.logic.rules.moves import Refusal
from dotwords.games.logic.rules.rules import needed_by, next_to_clue
from dotwords.games.logic.rules.state import Phase, View
from dotwords.games.logic.solver.reasoning import Deduction
from dotwords.games.logic.text import narration, phrases, prompts, refusals, results
from dotwords.games.logic.text.help import BASICS, MATCH_RULES, PUZZLE_RULES, WAY_FORWARD
from dotwords.games.moves import Event, Illegal
from dotwords.games.protocol import Seat
from dotwords.records import Record


class Hinted(Record):
    """How much has been said about one fill."""

    fill: Fill
    step: Deduction | None
    grade: int = 0


class LogicPlayer:
    def __init__(self, seat: Seat[View]) -> None:
        self.seat = seat
        self.hinted: Hinted | None = None
        self.guide: Guide | None = None
        self.suggested: set[moves.Write | moves.Clue] = set()
        self.ideas = Random(0)
        self.choices: Sequence[Announcement] = ()
        self.faces: Mapping[str, str] = {}

    @property
    def basics(self) -> Announcement:
        if self.guide and self.guide.is_asking:
            return self.guide.explain()
        return BASICS.get(self.seat.view().phase) or prompts.prompt(self.seat)

    @property
    def rules(self) -> Announcement:
        return PUZZLE_RULES if self.seat.view().setup.puzzle else MATCH_RULES

    @property
    def offers(self) -> Sequence[str]:
        view = self.seat.view()
        if view.phase == "over":
            others = [name for n, name in enumerate(self.seat.names) if n != view.seat]
            return [f"board {it}" for it in ("best", *(["original"] if view.grid else []), *others)]
        if self.guide and (letters := self.guide.answers):
            return [*letters, "hint", "guide off"]
        is_making, is_filling = view.phase in ("letters", "clues"), view.phase == "filling"
        usable = {
            "suggest": is_making,
            "auto": is_making,
            "hint": is_filling and view.setup.helped,
            "guide": is_filling and view.setup.helped and _may_want_guide(view),
            "undo": is_filling and view.sheet.past,
            "erase ...": is_filling and len(view.sheet.fill) > len(view.sheet.given),
            "done": is_filling,
        }
        return [line for line, can in usable.items() if can and view.is_awaited]

    @property
    def facts(self) -> Sequence[Announcement]:
        view = self.seat.view()
        kind = (
            "Puzzle"
            if view.setup.puzzle
            else "Helped match"
            if view.setup.helped
            else "Plain match"
        )
        filled = say("{n} of {all} filled", n=len(view.sheet.fill), all=view.size**2)
        return [say(kind), filled] if view.has_own_grid else [say(kind)]

    def in_turn(self, *phases: Phase) -> View:
        """The view, if it is this player's turn in one of these phases. Raises Illegal if not."""
        view = self.seat.view()
        if view.phase not in phases or not view.is_awaited:
            raise Illegal(Refusal.NOT_NOW)
        return view

    def could_be_clue(self, text: str) -> bool:
        """Whether the text has the letters that the clue now wanted needs."""
        view = self.seat.view()
        letter = next_to_clue(view.grid, view.clues)
        return letters_in(text).issuperset(needed_by(letter, view.grid, view.size))

    def tell_way_forward(self, request: Request) -> Announcement:
        view = self.seat.view()
        if not view.is_awaited or view.phase == "starters":
            return prompts.prompt(self.seat)
        if self.guide and (asked := self.guide.ask()):
            return asked
        if view.phase != "clues":
            return NO_CHANGE if request.tone == "negation" else WAY_FORWARD
        line = spans.Typed(f"word {request.phrase}")
        to_give = say("To give that clue, type {line}.", "Or: {line}", line=line)
        way_on = say("For an idea, type suggest.", "Type suggest.")
        return join([way_on, to_give if self.could_be_clue(request.phrase) else None])

    def narrate(self, events: Sequence[Event]) -> Announcement | None:
        told = narration.narrate(events, self.seat)
        has_changed = any(isinstance(it, moves.Changed) for it in events)
        asked = self.guide.ask() if self.guide and has_changed else None
        return lines([told, asked]) if asked else told

    def explain(self, refusal: Illegal) -> Announcement:
        return refusals.explain(refusal, self.seat)

    def situation(self) -> Announcement:
        view, way_on = self.seat.view(), None
        if view.sheet.is_guided and view.is_awaited and len(view.sheet.fill) < view.size**2:
            way_on = self.guide.ask() if self.guide else say("Type guide to go on.", "Type guide.")
        return join([prompts.situation(self.seat), way_on])

    def standings(self) -> Announcement:
        return results.outcome(self.seat)

    def panel(self) -> Panel:
        view = self.seat.view()
        letters = phrases.unused_letters(view) if view.phase in ("letters", "filling") else []
        if view.phase == "starters" and view.is_awaited:
            letters = sorted(view.grid.values())
        is_helped = view.setup.helped and view.phase == "filling"
        placed = view.sheet.fill.items()
        return Panel(
            phrases.grid_span(view.in_front, view.size, _last_move(view)),
            tuple(letters),
            tuple((letter, plain(clue.lower())) for letter, clue in view.clues.items()),
            ties=tuple(
                (letter, tuple(at for at, it in placed if it in letters_in(view.clues[letter])))
                for letter in (letters if is_helped else ())
            ),
        )

    def origin(self) -> tuple[int, int]:
        return 0, 0

    def describe(self, row: int, column: int) -> Announcement:
        view = self.seat.view()
        letter = view.in_front.get((row, column))
        if letter is None:
            return say("Empty.").sounding("gap")
        if not view.has_own_grid:
            return say("{letter}.", letter=spans.Letter(letter))
        starter = say("Starter.", "") if (row, column) == view.sheet.starter else None
        return join([phrases.with_clue(letter, view.clues), starter])

    def landmarks(self) -> Sequence[tuple[Square, Announcement | None]]:
        """The empty squares: they are where the work is."""
        view = self.seat.view()
        return [(square, None) for square in squares(view.size) if square not in view.in_front]


def _last_move(view: View) -> list[Square]:
    sheet = view.sheet
    if view.phase == "letters":
        return list(view.grid)[-1:]
    if not view.has_own_grid:
        return []
    changed = narration.changed_squares(sheet.past[-1] if sheet.past else {}, sheet.fill)
    return [] if sheet.is_done else [square for square in changed if square in sheet.fill]


def _may_want_guide(view: View) -> bool:
    """Whether it earns a button. Beside Undo, it takes another row on a phone."""
    sheet = view.sheet
    return len(sheet.fill) < view.size**2 and (not sheet.past or sheet.is_guided or sheet.hints > 1)

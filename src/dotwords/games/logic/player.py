"""One person's side of Words, Letters, & Logic. It knows only what their view shows."""

from collections.abc import Mapping, Sequence

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.output import Panel
from dotwords.announce.question import Reply
from dotwords.announce.request import Request, Token
from dotwords.errors import plain
from dotwords.games.logic import (
    acting,
    commands,
    narration,
    phrases,
    prompts,
    refusals,
    results,
    typed,
)
from dotwords.games.logic.grid import Square, letters_in, squares
from dotwords.games.logic.hints import Helper
from dotwords.games.logic.rules import needed_by, next_to_clue
from dotwords.games.logic.state import View
from dotwords.games.moves import Event, Illegal
from dotwords.games.protocol import Command, Seat
from dotwords.words import lexicon

_ABOUT_WORDS = ("spell ", "word ", "clue ", "help ")  # What follows these is no phrase.


class LogicPlayer:
    def __init__(self, seat: Seat[View]) -> None:
        self.seat = seat
        self.helper = Helper(seat)
        self.commands: Sequence[Command] = commands.COMMANDS
        self.faces: Mapping[str, str] = {}

    @property
    def basics(self) -> Announcement:
        return commands.BASICS.get(self.seat.view().phase) or prompts.prompt(self.seat)

    @property
    def rules(self) -> Announcement:
        return commands.PUZZLE_RULES if self.seat.view().setup.puzzle else commands.MATCH_RULES

    def read(self, request: Request) -> Reply:
        return acting.read(self, request)

    def as_move(self, word: str) -> str | None:
        view = self.seat.view()
        if not view.is_awaited:
            return None
        if view.phase == "clues":
            needs = needed_by(next_to_clue(view.grid, view.clues), view.grid, view.size)
            is_phrase = all(map(lexicon.is_word, word.split())) and not word.startswith(
                _ABOUT_WORDS
            )
            return f"word {word}" if is_phrase and letters_in(word).issuperset(needs) else None
        # A contracted keyboard sends go for G, and more for M.
        is_letter = typed.letter_in(Token(word)) in phrases.unused_letters(view)
        is_wanted = view.phase == "letters" and self.seat.settings.uses_cells
        return f"letter {word}" if is_letter and is_wanted else None

    def narrate(self, events: Sequence[Event]) -> Announcement | None:
        return narration.narrate(events, self.seat)

    def explain(self, refusal: Illegal) -> Announcement:
        return refusals.explain(refusal, self.seat)

    def situation(self) -> Announcement:
        return prompts.situation(self.seat)

    def standings(self) -> Announcement:
        return results.outcome(self.seat)

    def panel(self) -> Panel:
        view = self.seat.view()
        return Panel(
            phrases.grid_span(view.in_front, view.size, _last_move(view)),
            tuple(phrases.unused_letters(view)) if view.phase in ("letters", "filling") else (),
            tuple(
                f"{letter.upper()}: {plain(clue.lower())}" for letter, clue in view.clues.items()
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

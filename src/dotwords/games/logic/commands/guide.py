"""Leads a player through a grid by questions, and asks fewer as she gets them right."""

from collections.abc import Sequence
from typing import Literal

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, join, lines, say
from dotwords.conversation.question import BY_EVENTS, Reply
from dotwords.games.logic.commands import reasons
from dotwords.games.logic.rules import board, moves
from dotwords.games.logic.rules.board import Fill, letters_in
from dotwords.games.logic.rules.state import View
from dotwords.games.logic.solver.leading import find_step, list_goals
from dotwords.games.logic.solver.reasoning import Deduction
from dotwords.games.logic.text import phrases
from dotwords.games.protocol import Seat

Asking = Literal["could sit", "ruled out", "which"]

_SQUARES_A_STAGE = 2  # Found with no slip, before the guide steps back.
_NAMES_NEIGHBOURS, _NAMES_ONLY_SQUARE = 1, 2  # The stages after the first, in which it asks all.


class Guide:
    def __init__(self, seat: Seat[View], goal: Fill) -> None:
        self._seat = seat
        self._goal = goal
        self._run = 0  # Squares in a row with no slip.
        self._fill: Fill | None = None  # The one that the question is about.
        self._step: Deduction | None = None
        self._asking: Asking = "could sit"
        self._left: list[str] = []  # The letters that she has named, and not yet ruled out.
        self._has_slipped = False

    @property
    def is_asking(self) -> bool:
        return self._follow() is not None

    @property
    def answers(self) -> Sequence[str]:
        """The letters from which she is to choose."""
        if not self.is_asking:
            return ()
        is_narrowed = self._left and self._asking != "could sit"
        unnamed = (it for it in phrases.unused_letters(self._seat.view()) if it not in self._left)
        return self._left if is_narrowed else list(unnamed)

    def ask(self) -> Announcement | None:
        """Returns the open question, or the way on if the grid has left the guide's path."""
        view, step = self._seat.view(), self._follow()
        if step is None:
            if len(view.sheet.fill) == len(view.clues):
                return None
            if self._list_goals():
                return say("No fuller grid was found. Type done.", "No better. done?")
            return say("Type guide to go on from there.", "Type guide.")
        if self._asking == "ruled out":
            other = spans.Letter(self._find_lacking(step)[0][1])
            words = self._tell_words(self._left)
            full = "{words}. Whose word has no {it}?"
            return self._with_spellings(say(full, "No {it} in? {words}", it=other, words=words))
        at, beside = spans.Square(*step.square), self._tell_words(step.beside)
        if self._asking == "could sit":
            which = {1: "that word", 2: "both words"}.get(len(step.beside), "all those words")
            full = "Next is {at}, beside {beside}. Which unused letters are in {which}?"
            told = say(
                full,
                "{at}: which in {words}?",
                at=at,
                beside=beside,
                which=which,
                words=self._join_clues(step),
            )
            return self._with_spellings(told, step.beside)
        if self._left:
            return join([self._tell_why(step), say("Which goes at {at}?", "Which at {at}?", at=at)])
        if step.beside and self._stage == _NAMES_NEIGHBOURS:
            full = "Which letter goes at {at}, beside {beside}?"
            told = say(
                full, "{at}: which in {words}?", at=at, beside=beside, words=self._join_clues(step)
            )
            return self._with_spellings(told, step.beside)
        return say("Which letter goes at {at}?", "Which at {at}?", at=at)

    def tell_unused(self) -> Announcement:
        unused = phrases.letters(phrases.unused_letters(self._seat.view()))
        return say("Unused: {it}.", "{it}", it=unused)

    def explain(self) -> Announcement:
        """Returns all that she needs for the open question, and the question again."""
        asked = self.ask()
        ways = say("Type letters, or hint, or guide off.", "Or type hint.")
        return lines([asked and asked.detail, self.tell_unused(), asked, ways])

    def give_away(self) -> tuple[Deduction, Announcement]:
        """Returns the step that is being asked about, and an answer to its question."""
        step = self._follow()
        assert step
        self._note_slip()
        letters = [step.letter]
        if self._asking == "could sit":
            letters = [it for it in self._list_in_words(step) if it not in self._left]
        elif self._asking == "ruled out":
            letters = [self._find_lacking(step)[0][0]]
        return step, say("Try {it}.", it=phrases.letters(letters))

    def _list_in_words(self, step: Deduction) -> list[str]:
        """Returns the unused letters that are in every word beside the square."""
        view = self._seat.view()
        clued = [letters_in(view.clues[it]) for it in step.beside]
        return [it for it in phrases.unused_letters(view) if all(it in each for each in clued)]

    def take(self, letters: Sequence[str]) -> Reply:
        """Takes her answer to the open question."""
        step = self._follow()
        assert step
        if self._asking == "could sit":
            return self._take_candidates(step, letters)
        if self._asking == "ruled out":
            return self._take_ruled_out(step, letters)
        if letters[1:]:
            return join([say("Choose one."), self.ask()])
        if any(goal.get(step.square) == letters[0] for goal in self._list_goals()):
            return self._place(step, letters[0])
        if self._left:
            return self._refuse_choice(step, letters[0])
        fault = self._find_fault(step, letters[0])
        self._note_slip()
        self._begin(step)
        return self._say_no(fault or say("Look closer.", ""))

    @property
    def _stage(self) -> int:
        return min(self._run // _SQUARES_A_STAGE, _NAMES_ONLY_SQUARE)

    def _list_goals(self) -> list[Fill]:
        view = self._seat.view()
        return list_goals(self._goal, view.sheet.fill, view.size)

    def _follow(self) -> Deduction | None:
        """Returns the step that is being asked about. A change to the grid begins another."""
        view = self._seat.view()
        if view.sheet.fill != self._fill:
            self._fill, self._has_slipped = view.sheet.fill, False
            goal = next(iter(self._list_goals()), None)
            self._step = find_step(view.clues, self._fill, goal) if goal else None
            if self._step:
                self._begin(self._step)
        return self._step if view.phase == "filling" and view.is_awaited else None

    def _begin(self, step: Deduction) -> None:
        is_plain = step.reason in ("only letter", "mirror") and not step.dead_ends
        if not step.beside:
            self._asking, self._left = "which", list(step.candidates)
        else:
            self._asking, self._left = "which" if self._stage and is_plain else "could sit", []

    def _take_candidates(self, step: Deduction, letters: Sequence[str]) -> Reply:
        view = self._seat.view()
        clued = [letters_in(view.clues[it]) for it in step.beside]
        wanted = self._list_in_words(step)
        self._left = [it for it in wanted if it in (*self._left, *letters)]
        if wrong := next((it for it in letters if not all(it in each for each in clued)), None):
            self._note_slip()
            return self._say_no(self._find_fault(step, wrong))
        # She has read the words well, and need not remember which letters are left.
        if set(wanted).isdisjoint(letters):
            return lines([self._find_fault(step, letters[0]), self.tell_unused(), self.ask()])
        if more := len(wanted) - len(self._left):
            return say("Yes. Find {n} more.", "Yes. {n} more?", n=more).sounding("placed")
        return self._narrow(step, say("Yes."))

    def _take_ruled_out(self, step: Deduction, letters: Sequence[str]) -> Reply:
        lacking = dict(reversed(self._find_lacking(step)))
        if wrong := next((it for it in letters if it not in lacking), None):
            self._note_slip()
            asked = self._find_lacking(step)[0][1]
            has_it = wrong in self._left and phrases.in_clue(
                asked, wrong, self._seat.view().clues, is_in=True
            )
            return self._say_no(has_it or None)
        self._left = [it for it in self._left if it not in letters]
        return self._narrow(step, say("Yes, so not {it}.", "Yes.", it=phrases.letters(letters)))

    def _narrow(self, step: Deduction, praise: Announcement) -> Reply:
        if self._find_lacking(step):
            self._asking = "ruled out"
        elif self._asking == "could sit" and len(self._left) == 1:
            return self._place(step, self._left[0])
        else:
            self._asking = "which"
        return join([praise, self.ask()]).sounding("placed")

    def _find_lacking(self, step: Deduction) -> list[tuple[str, str]]:
        """Returns each letter that is left whose word lacks a neighbour, with that neighbour."""
        clues = self._seat.view().clues
        return [
            (it, other)
            for other in step.beside
            for it in self._left
            if other not in letters_in(clues[it])
        ]

    def _find_fault(self, step: Deduction, letter: str) -> Announcement | None:
        view = self._seat.view()
        found = board.mistakes_at(view.clues, view.sheet.fill, step.square, letter)
        if found and found[0].kind == "repeated":
            return say("{it} is already placed.", "{it} is used.", it=spans.Letter(letter))
        return phrases.mistake(found[0], view.clues) if found else None

    def _refuse_choice(self, step: Deduction, letter: str) -> Announcement:
        self._note_slip()
        fault = self._find_fault(step, letter)
        self._left = [it for it in self._left if it != letter]
        other = say(
            "{it} fits, but the grid that I found has another there.",
            "Try another.",
            it=spans.Letter(letter),
        )
        at = spans.Square(*step.square)
        again = say(
            "Which of {some} goes at {at}?", "{some}?", some=phrases.letters(self._left), at=at
        )
        return join([fault or other, again]).sounding("refused")

    def _tell_why(self, step: Deduction) -> Announcement | None:
        if len(self._left) == 1:
            return None if step.beside else say("Try {it}.", it=phrases.letters(self._left))
        some = phrases.letters(self._left)
        if step.reason == "mirror" and not step.dead_ends:
            return say("{some}: either will do.", "{some}: any.", some=some)
        if step.reason == "trial" and not step.dead_ends:
            return say(
                "No short reason decides. I suggest {it}.",
                "Try {it}.",
                it=spans.Letter(step.letter),
            )
        return reasons.tell_why(step)

    def _place(self, step: Deduction, letter: str) -> Reply:
        self._run += not self._has_slipped
        self._seat.play(moves.Arrange(self._seat.number, put=((step.square, letter),)))
        return BY_EVENTS

    def _note_slip(self) -> None:
        self._run, self._has_slipped = 0, True

    def _say_no(self, why: Announcement | None) -> Announcement:
        return join([say("No."), why, self.ask()]).sounding("refused")

    def _tell_words(self, letters: Sequence[str]) -> Announcement:
        clues = self._seat.view().clues
        each = (
            say("{it}, {word}", "{it} {word}", it=spans.Letter(it), word=phrases.heard(clues[it]))
            for it in letters
        )
        return join(each, "; ")

    def _join_clues(self, step: Deduction) -> Announcement:
        clues = self._seat.view().clues
        return join(say("{it}", it=phrases.clue_of(it, clues)) for it in step.beside)

    def _with_spellings(self, told: Announcement, letters: Sequence[str] = ()) -> Announcement:
        clues = self._seat.view().clues
        return told.with_detail(
            lines(say("{it}.", it=spans.Spelled(clues[it])) for it in letters or self._left)
        )

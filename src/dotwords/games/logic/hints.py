"""Graded hints: where to look, why, then the letter. And suggestions for the first two phases."""

from random import Random

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.question import Option, Question
from dotwords.games.logic import moves, phrases
from dotwords.games.logic.deduction import Step, next_step
from dotwords.games.logic.grid import Fill
from dotwords.games.logic.opponent import think
from dotwords.games.logic.state import View
from dotwords.games.protocol import Seat

_LAST_GRADE = 3
_TRIES = 12
_MOST_CANDIDATES_NAMED = 6
_WHY = {
    "only letter": ("Only one unused letter is a friend of {beside}.", "Friend of {beside}"),
    "only square": ("One letter fits there and nowhere else.", "Its only home."),
    "friend count": (
        "{some} fit. Only one has enough unused friends for the empty squares beside it.",
        "Count friends.",
    ),
    "look ahead": (
        "{some} fit. Only one leaves a letter for each empty square beside it.",
        "Think one ahead.",
    ),
    "choice": ("{some} fit, and more than one will do.", "Pick any good fit."),
    "trial": ("{some} fit. Type mark, try one, and type back if it fails.", "Type mark. Try one."),
    "erase": ("That letter blocks the best fill.", "It blocks the best."),
}


class Helper:
    """Remembers how much it has said about the grid as it now stands."""

    def __init__(self, seat: Seat[View]) -> None:
        self._seat = seat
        self._about: Fill | None = None
        self._step: Step | None = None
        self._grade = 0
        self._suggested: set[moves.Write | moves.Clue] = set()
        self._rng = Random(0)

    def hint(self) -> Announcement:
        view = self._seat.view()
        if view.sheet.fill != self._about:
            self._step = next_step(view.clues, view.sheet.fill, view.sheet.starter)
            self._about, self._grade = view.sheet.fill, 0
        if self._step is None:
            return say("No fuller grid was found. Type done.", "No better. done?")
        if self._grade < _LAST_GRADE:
            self._seat.play(moves.Hint(view.seat, self._grade + 1))
            self._grade += 1
        told = (_where, _why, _what)[self._grade - 1](self._step)
        is_first = view.sheet.hints == 0
        return join([told, say("Type hint again for more.", "") if is_first else None])

    def suggestion(self) -> Question:
        """A letter or a word, another each time. Yes plays it."""
        seat = self._seat
        ideas = (think(seat.view(), "easy", self._rng.getrandbits(32)) for _ in range(_TRIES))
        move = next((idea for idea in ideas if idea not in self._suggested), None)
        if not isinstance(move, moves.Write | moves.Clue):
            self._suggested.clear()  # It has run out, and starts again.
            return self.suggestion()
        self._suggested.add(move)
        if isinstance(move, moves.Write):
            idea = phrases.placed(move.letter, move.square)
        else:
            idea = say("{clue}", clue=spans.Clue(move.text))
        asked = say("Try {idea}. Yes or no?", "{idea}, yes?", idea=idea)
        yes = Option(("yes", "ok"), lambda: seat.play(move))
        return Question(asked, (yes, Option(("no",), self.suggestion)), lasts=False)


def _where(step: Step) -> Announcement:
    wording = "Think again about {square}." if step.reason == "erase" else "Look at {square}."
    brief = "Rethink {square}." if step.reason == "erase" else wording
    return say(wording, brief, square=spans.Square(*step.square))


def _why(step: Step) -> Announcement:
    if step.reason == "only letter" and not step.beside:
        return say("Only one letter is left.", "One letter left.")
    if step.dead_ends:
        return _dead_ends(step)
    few = len(step.candidates) <= _MOST_CANDIDATES_NAMED
    some = phrases.letters(step.candidates) if few else f"{len(step.candidates)} letters"
    return say(*_WHY[step.reason], some=some, beside=phrases.letters(step.beside))


def _dead_ends(step: Step) -> Announcement:
    ends = [
        say(
            "With {letter} there, {square} is soon left with no letter.",
            "{letter} blocks {square}.",
            letter=spans.Letter(letter),
            square=spans.Square(*square),
        )
        for letter, square in step.dead_ends
    ]
    fitting = say("{some} fit.", "", some=phrases.letters(step.candidates))
    return join([None if step.reason == "erase" else fitting, *ends])


def _what(step: Step) -> Announcement:
    verb = "Erase" if step.reason == "erase" else "Put"
    return say("{verb} {it}.", verb=verb, it=phrases.placed(step.letter, step.square))

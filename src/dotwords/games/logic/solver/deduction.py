"""The next step toward the best fill, for hints. Reasons suggest a step; the solver checks it."""

from time import monotonic

from dotwords.games.logic.rules import board
from dotwords.games.logic.rules.board import Clues, Fill, Square
from dotwords.games.logic.solver.reasoning import Deduction, Reasoner
from dotwords.games.logic.solver.solving import Solution, can_reach, solve

_HINT_SECONDS = 1.0


def next_step(clues: Clues, fill: Fill, starter: Square | None) -> Deduction | None:
    """The simplest step toward the best fill, or None when nothing can be improved.

    `fill` is in the order in which its letters were placed.
    """
    position = Reasoner(clues, fill)
    own = [square for square in reversed(list(fill)) if square != starter]
    for square in own:
        if board.mistakes_at(clues, fill, square, fill[square]):
            return position.step(square, fill[square], "erase")

    checker = _Checker(clues)
    goal = checker.best_from(fill)
    if own and goal.proved and goal.best < len(clues):
        best = checker.best_from(_without(fill, own)).best
        if goal.best < best:
            return position.erasing(_blocker(checker, fill, own, best))
    return None if goal.best == len(fill) else _toward(goal, position, checker)


class _Checker:
    """The solver, on one hint's time. Each question gets half of what is left."""

    def __init__(self, clues: Clues) -> None:
        self._clues = clues
        self._deadline = monotonic() + _HINT_SECONDS

    def best_from(self, fill: Fill) -> Solution:
        return solve(self._clues, fill, self._seconds())

    def can_reach(self, fill: Fill, count: int) -> bool | None:
        return can_reach(self._clues, fill, count, self._seconds())

    def _seconds(self) -> float:
        return (self._deadline - monotonic()) / 2


def _blocker(checker: _Checker, fill: Fill, latest_first: list[Square], best: int) -> Square:
    """The one letter in the way of the best fill. Of several, the one that first shut it out."""
    culprit = latest_first[0]
    for count, square in enumerate(latest_first[1:], 1):
        if checker.can_reach(_without(fill, latest_first[:count]), best) is not False:
            break
        culprit = square
    # An early letter may be the odd one out, with all that came after it right.
    suspects = dict.fromkeys([culprit, *reversed(latest_first)])
    return next((x for x in suspects if checker.can_reach(_without(fill, [x]), best)), culprit)


def _toward(goal: Solution, position: Reasoner, checker: _Checker) -> Deduction:
    def keeps_best(square: Square, letter: str) -> bool:
        after = {**position.fill, square: letter}
        return goal.fill.get(square) == letter or bool(checker.can_reach(after, goal.best))

    # Reasons take it that every square will be filled, so where some cannot be they may mislead.
    for step in position.forced_steps():
        if keeps_best(step.square, step.letter):
            return step
    if goal.best == len(position.clues) and (argued := position.argued_step(goal.fill)):
        return argued
    square = position.narrowest(goal.fill)
    letter = goal.fill[square]
    several = any(keeps_best(square, x) for x in position.candidates[square] if x != letter)
    return position.step(square, letter, "choice" if several else "trial")


def _without(fill: Fill, squares: list[Square]) -> Fill:
    return {square: letter for square, letter in fill.items() if square not in squares}

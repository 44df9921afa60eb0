"""Steps that a person could find: the source of hints, and the measure of a puzzle's level."""

from collections.abc import Callable, Iterator
from time import monotonic
from typing import Literal

from dotwords.games.logic import grid
from dotwords.games.logic.grid import Clues, Fill, Square
from dotwords.games.logic.solver import Solution, solve
from dotwords.records import Record

Reason = Literal[
    "only letter",  # just one unused letter passes with the filled neighbours
    "only square",  # the letter fits on just one square
    "friend count",  # each other candidate has fewer unused friends than empty neighbours
    "look ahead",  # after any other candidate, the empty neighbours cannot all be filled
    "choice",  # more than one candidate keeps the best fill within reach
    "trial",  # no short reason: it takes trying the candidates out
    "erase",  # this letter of the player's blocks the best fill
]

_HINT_SECONDS = 1.0


class Step(Record, frozen=True):
    square: Square
    letter: str
    reason: Reason
    beside: tuple[str, ...]  # the letters of the filled neighbours
    candidates: tuple[str, ...]  # the letters that pass the plain test there


def next_step(clues: Clues, fill: Fill, starter: Square | None) -> Step | None:
    """The simplest step toward the best fill, or None when nothing can be improved."""
    deadline = monotonic() + _HINT_SECONDS

    def best_from(fixed: Fill) -> Solution:
        # Half of the time left, so that later questions get some too.
        return solve(clues, fixed, (deadline - monotonic()) / 2)

    position = _Position(clues, fill)
    given = {square: letter for square, letter in fill.items() if square == starter}
    own = [square for square in fill if square != starter]
    for square in reversed(own):
        if grid.mistakes_at(clues, fill, square, fill[square]):
            return position.erase(square)

    reach = best_from(fill)
    if own and reach.proved and reach.best < len(clues):
        best = best_from(given).best
        if reach.best < best:
            # Take back the latest letters until the best is no longer shut out.
            while True:
                square = own.pop()
                before = best_from(given | {kept: fill[kept] for kept in own}) if own else None
                if before is None or before.best >= best or not before.proved:
                    return position.erase(square)
    if reach.best == len(fill):
        return None

    def keeps_best(square: Square, letter: str) -> bool:
        if reach.fill.get(square) == letter:
            return True
        return best_from({**fill, square: letter}).best >= reach.best

    for step in position.forced_steps():
        if keeps_best(step.square, step.letter):
            return step
    square = position.narrowest(reach.fill)
    letter = reach.fill[square]
    several = any(keeps_best(square, x) for x in position.candidates[square] if x != letter)
    return position.step(square, letter, "choice" if several else "trial")


def reasons_needed(clues: Clues, starter: Fill, solution: Fill) -> list[Reason]:
    """The reason for each step to a puzzle's one solution, always taking the simplest step.

    Between mirror images there is nothing to deduce, so such a step counts as a choice.
    """
    fill = dict(starter)
    reasons: list[Reason] = []
    while len(fill) < len(solution):
        position = _Position(clues, fill)
        step = next(position.forced_steps(), None)
        if step is None:
            square = position.narrowest(solution)
            images = {
                solution[turn[square]]
                for turn in grid.symmetries(position.size)
                if all(turn[filled] == filled for filled in fill)
            }
            mirrored = images.issuperset(position.candidates[square])
            step = position.step(square, solution[square], "choice" if mirrored else "trial")
        fill[step.square] = step.letter
        reasons.append(step.reason)
    return reasons


class _Position:
    """What a player can work out from the clues and their own grid."""

    def __init__(self, clues: Clues, fill: Fill) -> None:
        self.clues = clues
        self.fill = fill
        self.size = grid.size_of(clues)
        empty = [square for square in grid.squares(self.size) if square not in fill]
        # The squares with the most filled neighbours are where a person looks first.
        empty.sort(key=lambda square: -len(grid.letters_beside(fill, square, self.size)))
        self.candidates = {square: grid.fits(clues, fill, square) for square in empty}

    def step(self, square: Square, letter: str, reason: Reason) -> Step:
        beside = grid.letters_beside(self.fill, square, self.size)
        candidates = grid.fits(self.clues, self.fill, square)
        return Step(square, letter, reason, tuple(beside), tuple(candidates))

    def erase(self, square: Square) -> Step:
        return self.step(square, self.fill[square], "erase")

    def narrowest(self, goal: Fill) -> Square:
        """Of the goal's squares still to fill, the one with the fewest candidates."""
        to_fill = [square for square in self.candidates if square in goal]
        return min(to_fill, key=lambda square: len(self.candidates[square]))

    def forced_steps(self) -> Iterator[Step]:
        """The steps that a short reason singles out, simplest first."""
        for square, letters in self.candidates.items():
            if len(letters) == 1:
                yield self.step(square, letters[0], "only letter")
        for letter in sorted(self.clues):
            homes = [square for square, letters in self.candidates.items() if letter in letters]
            if len(homes) == 1:
                yield self.step(homes[0], letter, "only square")
        tests: dict[Reason, Callable[[Square, str], bool]] = {
            "friend count": self._has_enough_friends,
            "look ahead": self._leaves_room,
        }
        for reason, passes in tests.items():
            for square, letters in self.candidates.items():
                if len(letters) > 1 and grid.letters_beside(self.fill, square, self.size):
                    left = [letter for letter in letters if passes(square, letter)]
                    if len(left) == 1:
                        yield self.step(square, left[0], reason)

    def _empty_neighbours(self, square: Square) -> list[Square]:
        return [near for near in grid.neighbours(square, self.size) if near not in self.fill]

    def _has_enough_friends(self, square: Square, letter: str) -> bool:
        unused = set(grid.friends(self.clues, letter)).difference(self.fill.values())
        return len(unused) >= len(self._empty_neighbours(square))

    def _leaves_room(self, square: Square, letter: str) -> bool:
        friends = set(grid.friends(self.clues, letter))
        near = self._empty_neighbours(square)
        return _can_share_out([friends.intersection(self.candidates[x]) for x in near])


def _can_share_out(options: list[set[str]]) -> bool:
    """Whether each of the sets can give a different letter."""
    return not options or any(
        _can_share_out([rest - {letter} for rest in options[1:]]) for letter in options[0]
    )

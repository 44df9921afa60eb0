"""What a person can work out from the clues and their own grid, with no search."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Literal

from dotwords.games.logic.rules import board
from dotwords.games.logic.rules.board import Clues, Fill, Square
from dotwords.records import Record, replace

Reason = Literal[
    "only letter",  # just one unused letter passes with the filled neighbours
    "only square",  # the letter fits on just one square
    "friend count",  # each other candidate has fewer unused friends than empty neighbours
    "look ahead",  # after any other candidate, the empty neighbours cannot all be filled
    "mirror",  # more than one candidate will do, as the solution's mirror image is one too
    "choice",  # more than one candidate keeps the best fill within reach
    "trial",  # no short reason: it takes trying the candidates out
    "erase",  # this letter of the player's blocks the best fill
]

# What a person can hold in mind: the candidates to try, and the steps that follow from each.
_MOST_TRIED = 3
_MOST_FOLLOWED = 3


class Deduction(Record, frozen=True):
    square: Square
    letter: str
    reason: Reason
    beside: tuple[str, ...]  # the letters of the filled neighbours
    candidates: tuple[str, ...]  # the letters that pass the plain test there
    # For a trial or an erasure, where known: a letter on this square, and a square that it
    # soon leaves with no letter.
    dead_ends: tuple[tuple[str, Square], ...] = ()


def reasons_needed(clues: Clues, starter: Fill, solution: Fill) -> list[Reason] | None:
    """The reason for each step to a full grid, simplest first. None if reasons run out."""
    position = Reasoner(clues, starter)
    reasons: list[Reason] = []
    while position.candidates:
        step = next(position.forced_steps(), None) or position.argued_step(solution)
        if step is None:
            return None
        reasons.append("trial" if step.dead_ends else step.reason)
        position = position.after(step.square, step.letter)
    return reasons


class Reasoner:
    def __init__(self, clues: Clues, fill: Fill) -> None:
        self.clues = clues
        self.fill = fill
        self._size = board.size_of(clues)
        unused = set(clues).difference(fill.values())
        self._friends = {x: unused & own for x, own in _friends(tuple(clues.items())).items()}
        beside = {x: self._beside(x) for x in board.squares(self._size) if x not in fill}
        # The squares with the most filled neighbours are where a person looks first.
        self.candidates = {
            square: sorted(unused.intersection(*(self._friends.get(x, unused) for x in letters)))
            for square, letters in sorted(beside.items(), key=lambda item: -len(item[1]))
        }
        self._frontier = [square for square in self.candidates if beside[square]]

    def after(self, square: Square, letter: str) -> "Reasoner":
        return Reasoner(self.clues, {**self.fill, square: letter})

    def step(self, square: Square, letter: str, reason: Reason) -> Deduction:
        candidates = board.fits(self.clues, self.fill, square)
        return Deduction(square, letter, reason, tuple(self._beside(square)), tuple(candidates))

    def erasing(self, square: Square) -> Deduction:
        """The step that erases a square, with a neighbour that it leaves no letter for, if any."""
        letter = self.fill[square]
        lifted = Reasoner(self.clues, {x: self.fill[x] for x in self.fill if x != square})
        near = self._empty_neighbours(square)
        stuck = [(letter, x) for x in near if not self.candidates[x] and lifted.candidates[x]]
        return replace(self.step(square, letter, "erase"), dead_ends=tuple(stuck[:1]))

    def narrowest(self, goal: Fill) -> Square:
        """Of the goal's squares still to fill, the one with the fewest candidates."""
        to_fill = [square for square in self.candidates if square in goal]
        return min(to_fill, key=lambda square: len(self.candidates[square]))

    def forced_steps(self) -> Iterator[Deduction]:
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
            for square in self._frontier:
                left = [letter for letter in self.candidates[square] if passes(square, letter)]
                if len(left) == 1 < len(self.candidates[square]):
                    yield self.step(square, left[0], reason)

    def argued_step(self, solution: Fill) -> Deduction | None:
        """A step of a full solution, where each rival is its mirror image or a dead end."""
        mirrors = [
            turn
            for turn in board.symmetries(self._size)
            if all(turn[filled] == filled for filled in self.fill)
        ]
        for square in sorted(self._frontier, key=lambda x: len(self.candidates[x])):
            if len(self.candidates[square]) > _MOST_TRIED:
                break
            images = {solution[turn[square]] for turn in mirrors}
            rivals = [letter for letter in self.candidates[square] if letter not in images]
            ends = [(x, stuck) for x in rivals if (stuck := self.after(square, x)._dead_end())]
            if len(ends) == len(rivals):
                step = self.step(square, solution[square], "mirror" if len(images) > 1 else "trial")
                return replace(step, dead_ends=tuple(ends))
        return None

    def _dead_end(self, steps: int = _MOST_FOLLOWED) -> Square | None:
        """A square that no letter fits, now or after a few forced steps."""
        for square, letters in self.candidates.items():
            if not letters:
                return square
        step = next(self.forced_steps(), None) if steps else None
        return self.after(step.square, step.letter)._dead_end(steps - 1) if step else None

    def _beside(self, square: Square) -> list[str]:
        return board.letters_beside(self.fill, square, self._size)

    def _empty_neighbours(self, square: Square) -> list[Square]:
        return [near for near in board.neighbours(square, self._size) if near not in self.fill]

    def _has_enough_friends(self, square: Square, letter: str) -> bool:
        return len(self._friends[letter]) >= len(self._empty_neighbours(square))

    def _leaves_room(self, square: Square, letter: str) -> bool:
        friends, near = self._friends[letter], self._empty_neighbours(square)
        return _can_share_out([friends.intersection(self.candidates[x]) for x in near])


@lru_cache(maxsize=1)
def _friends(clue_list: tuple[tuple[str, str], ...]) -> dict[str, set[str]]:
    clues = dict(clue_list)
    return {letter: set(board.friends(clues, letter)) for letter in clues}


def _can_share_out(options: list[set[str]]) -> bool:
    """Whether each of the sets can give a different letter."""
    return not options or any(
        _can_share_out([rest - {letter} for rest in options[1:]]) for letter in options[0]
    )

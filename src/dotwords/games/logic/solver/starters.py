"""The starter that leaves the opponent the smallest best fill."""

from collections import deque
from random import Random
from time import monotonic

from dotwords.games.logic.rules import board
from dotwords.games.logic.rules.board import Clues, Fill, Square
from dotwords.games.logic.solver.friendships import Friendships
from dotwords.games.logic.solver.search import Search

Starter = tuple[Square, str]

_STEPS_A_TURN = 200


def most_hostile(clues: Clues, rng: Random, seconds: float) -> Starter:
    """Seeks a starter that forces one blank, then two, and so on, until none does or time is up.

    Few searches are needed, because one fill clears every letter in it on its square.
    """
    deadline = monotonic() + seconds
    friendships = Friendships(clues)
    size = board.size_of(clues)
    # Any other square is one of these, turned or reflected.
    squares = [x for x in board.squares(size) if x == _first_image(x, size)]
    starters = [(square, letter) for square in squares for letter in sorted(clues)]
    rng.shuffle(starters)
    # The likeliest come first: letters with few friends, on squares with many neighbours.
    starters.sort(key=lambda x: len(board.friends(clues, x[1])) / len(board.neighbours(x[0], size)))
    reached = dict.fromkeys(starters, 1)

    def note(fill: Fill) -> None:
        for square, letter in fill.items():
            starter = _first_image(square, size), letter
            reached[starter] = max(reached[starter], len(fill))

    def falling_short(blanks: int) -> Starter | None:
        """A starter that forces more blanks. Searches take turns, as a few are very slow."""
        waiting: deque[tuple[Starter, Search | None]] = deque((x, None) for x in starters)
        while waiting and monotonic() < deadline:
            starter, search = waiting.popleft()
            if reached[starter] >= len(clues) - blanks:
                continue
            search = search or Search(friendships, dict([starter]), blanks)
            if fill := search.advance(_STEPS_A_TURN):
                note(fill)
            elif search.exhausted:
                return starter
            else:
                waiting.append((starter, search))
        return None

    worst, blanks = starters[0], 0
    while worse := falling_short(blanks):
        worst, blanks = worse, blanks + 1
    return rng.choice(board.symmetries(size))[worst[0]], worst[1]


def _first_image(square: Square, size: int) -> Square:
    return min(turn[square] for turn in board.symmetries(size))

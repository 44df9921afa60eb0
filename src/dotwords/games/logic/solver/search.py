"""Backtracking for one question: is there a fill with at most so many blanks?

A position is `placed`, the letters put down, and `options`, those that each other square may
still take; both are packed in lanes. A square with neither is a blank. While there are blanks to
spare, little follows from a placement, so the search is light. Once there are none, every open
square must be filled, and the options can be narrowed hard before each guess.
"""

from collections.abc import Iterator, Sequence

from dotwords.games.logic.rules.board import Fill, Square
from dotwords.games.logic.solver.friendships import Friendships
from dotwords.games.logic.solver.lanes import bits

_Turns = list[dict[int, int]]  # the symmetries of the grid that the guesses so far have left
_Guess = tuple[int, int]  # a lane and a letter
_Run = Iterator[int | None]  # yields `placed` for each fill found, and None to pause

# With this many squares open, naming the only blank first is quicker than meeting it later.
_WIDE_OPEN = 17
# A letter with few friends is the surest way to a dead end. One with this many is worth as much
# to guess about as a square with the same number of options.
_FRIENDS_AT_PAR = 7


class Search:
    """A search that can be paused and taken up again.

    Of fills that differ only by a turn, a reflection or an exchange of twins, it finds one.
    """

    def __init__(self, friendships: Friendships, fixed: Fill, blanks: int) -> None:
        self.blanks = blanks
        self.exhausted = False
        self._friendships = friendships
        self._lanes = lanes = friendships.lanes
        self._every_letter = range(lanes.count)
        self._steps_left = 0
        options, placed, turns = lanes.everything, 0, lanes.turns
        for square, name in fixed.items():
            lane, letter = lanes.lane_of[square], friendships.letters.index(name)
            if not options >> lane + letter & 1:
                raise ValueError(f"{name} cannot stand on {square}")
            options &= friendships.compatible(lane, letter)
            placed |= 1 << lane + letter
            turns = _keeping(lane, turns)
        self._run = self._fill_most(options, placed, lanes.count - blanks - len(fixed), turns)

    def advance(self, steps: int) -> dict[Square, str] | None:
        """The next fill; None if the steps run out first, or if the search is `exhausted`."""
        self._steps_left = steps
        for placed in self._run:
            return None if placed is None else self._friendships.unpack(placed)
        self.exhausted = True
        return None

    def _fill_most(self, options: int, placed: int, wanted: int, turns: _Turns) -> _Run:
        """Seeks room for at least `wanted` more letters."""
        lanes, compatible = self._lanes, self._friendships.compatible
        while True:
            self._steps_left -= 1
            if self._steps_left < 0:
                yield None
            open_squares = lanes.occupied(options)
            spare = open_squares.bit_count() - wanted
            if spare < 0:
                return
            if spare == 0 or not options:
                yield from self._fill_all(options, placed, open_squares, self._every_letter, turns)
                return
            if lanes.anywhere(options).bit_count() < wanted:
                return
            if self.blanks == 1 and wanted >= _WIDE_OPEN:
                yield from self._name_the_blank(options, placed, open_squares, turns)
                return
            # Once each of its letters is ruled out, the square is a blank.
            lane, _ = lanes.fewest(options, open_squares)
            still = turns and _keeping(lane, turns)
            while here := options >> lane & lanes.all_letters:
                letter = (here & -here).bit_length() - 1
                after = options & compatible(lane, letter)
                yield from self._fill_most(after, placed | 1 << lane + letter, wanted - 1, still)
                options = self._ruling_out(options, lane, letter, turns)

    def _name_the_blank(self, options: int, placed: int, open_squares: int, turns: _Turns) -> _Run:
        """Tries each square as the only blank, first those that relieve the most neighbours."""
        lanes = self._lanes
        tried: set[int] = set()
        for lane in sorted(bits(open_squares), key=lambda lane: -lanes.beside[lane].bit_count()):
            if lane not in tried:
                tried.update(turn[lane] for turn in turns)
                rest = open_squares ^ 1 << lane
                after, still = options & rest * lanes.all_letters, _keeping(lane, turns)
                yield from self._fill_all(after, placed, rest, self._every_letter, still)

    def _fill_all(
        self, options: int, placed: int, to_fill: int, letters: Sequence[int], turns: _Turns
    ) -> _Run:
        """Seeks a letter for every square of `to_fill`. No letter outside `letters` is left."""
        lanes, friendships = self._lanes, self._friendships
        self._steps_left -= 1
        if self._steps_left < 0:
            yield None
        narrowed = self._narrow(options, placed, to_fill, letters)
        if narrowed is None:
            return
        options, placed, to_fill, letters, unused = narrowed
        if not to_fill:
            yield placed
            return
        guesses, may_all_fail = self._guesses(options, to_fill, letters)
        for lane, letter in guesses:
            if options >> lane + letter & 1:
                after = options & friendships.compatible(lane, letter)
                after ^= after & friendships.out_of_reach(lane, letter, to_fill, unused)
                rest = to_fill ^ 1 << lane
                if lanes.occupied(after) == rest:
                    now, still = placed | 1 << lane + letter, turns and _keeping(lane, turns)
                    yield from self._fill_all(after, now, rest, letters, still)
                options = self._ruling_out(options, lane, letter, turns)
        if may_all_fail:
            yield from self._fill_all(options, placed, to_fill, letters, turns)

    def _narrow(
        self, options: int, placed: int, to_fill: int, letters: Sequence[int]
    ) -> tuple[int, int, int, Sequence[int], int] | None:
        """Puts down forced letters and drops friendless options. None at a dead end.

        The position comes back with its unused letters, both listed and as bits.
        """
        lanes, friendships = self._lanes, self._friendships
        sifted = False  # a second sifting seldom pays for itself
        while lanes.occupied(options) == to_fill:
            if forced := to_fill ^ lanes.occupied(options & options - to_fill):
                lane = forced.bit_length() - 1
                letter = (options >> lane & lanes.all_letters).bit_length() - 1
                options &= friendships.compatible(lane, letter)
                placed |= 1 << lane + letter
                to_fill ^= 1 << lane
                continue
            unused = lanes.anywhere(options)
            if unused.bit_count() < to_fill.bit_count():
                break
            if unused.bit_count() < len(letters):
                letters = [letter for letter in letters if unused >> letter & 1]
            if sifted or not (friendless := friendships.friendless(options, to_fill, letters)):
                return options, placed, to_fill, letters, unused
            options ^= friendless
            sifted = True
        return None

    def _guesses(
        self, options: int, to_fill: int, letters: Sequence[int]
    ) -> tuple[list[_Guess], bool]:
        """The letters for the tightest square, or the squares for the most awkward letter.

        Also whether a fill may use none of them, by leaving that letter out.
        """
        lanes = self._lanes
        lane, count = lanes.fewest(options, to_fill)
        may_leave_out = len(letters) > to_fill.bit_count()
        least_cost, awkward = count * _FRIENDS_AT_PAR, None
        for letter in letters:
            friends = self._friendships.friend_counts[letter]
            if friends * (1 + may_leave_out) >= least_cost:
                break  # the later letters have no fewer friends
            cost = friends * ((options >> letter & lanes.all_squares).bit_count() + may_leave_out)
            if cost < least_cost:
                least_cost, awkward = cost, letter
        if awkward is None:
            return [(lane, letter) for letter in bits(options >> lane & lanes.all_letters)], False
        homes = bits(options >> awkward & lanes.all_squares)
        return [(home, awkward) for home in homes], may_leave_out

    def _ruling_out(self, options: int, lane: int, letter: int, turns: _Turns) -> int:
        """The options less a tried guess, with the letter's twins and the square's images."""
        twins = self._friendships.twins[letter]
        tried = twins << lane
        for turn in turns:
            tried |= twins << turn[lane]
        return options ^ options & tried


def _keeping(lane: int, turns: _Turns) -> _Turns:
    """The turns that leave the square where it is."""
    return [turn for turn in turns if turn[lane] == lane]

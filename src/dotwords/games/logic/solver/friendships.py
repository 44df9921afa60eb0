"""A puzzle's two-way tests, applied to the options of every square at once."""

from collections.abc import Sequence

from dotwords.games.logic.rules.board import Clues, Square, letters_in, size_of
from dotwords.games.logic.solver.lanes import bits, lanes_for


class Friendships:
    """Which letters may touch. They go by number, fewest friends first; options are in lanes."""

    def __init__(self, clues: Clues) -> None:
        self.lanes = lanes_for(size_of(clues))
        holds = {letter: letters_in(clue) for letter, clue in clues.items()}
        friends = {
            letter: [x for x in held if x != letter and letter in holds.get(x, ())]
            for letter, held in holds.items()
        }
        self.letters = sorted(clues, key=lambda letter: (len(friends[letter]), letter))
        bit = {letter: 1 << number for number, letter in enumerate(self.letters)}
        self.friends = [sum(map(bit.__getitem__, friends[letter])) for letter in self.letters]
        self.friend_counts = [len(friends[letter]) for letter in self.letters]
        self.twins = _twins(self.friends)
        self._compatible: dict[int, int] = {}
        self._strangers_to: dict[int, tuple[int, int]] = {}

    def unpack(self, placed: int) -> dict[Square, str]:
        return {
            square: self.letters[held.bit_length() - 1]
            for square, lane in self.lanes.lane_of.items()
            if (held := placed >> lane & self.lanes.all_letters)
        }

    def compatible(self, lane: int, letter: int) -> int:
        """The options that outlast putting the letter on the square."""
        found = self._compatible.get(lane + letter)
        if found is None:
            lanes = self.lanes
            taken = lanes.all_letters << lane | lanes.all_squares << letter
            strangers = lanes.beside[lane] * (lanes.all_letters ^ self.friends[letter])
            found = self._compatible[lane + letter] = lanes.everything ^ (taken | strangers)
        return found

    def out_of_reach(self, lane: int, letter: int, to_fill: int, unused: int) -> int:
        """The options two steps from a letter that share too few friends with it.

        Each square to fill between the two needs an unused friend of both.
        """
        go_betweens = self.friends[letter] & unused
        strangers = self._strangers_to.get(go_betweens)
        if strangers is None:
            one = two = 0
            for friend in bits(go_betweens):
                two |= one & self.friends[friend]
                one |= self.friends[friend]
            everyone = self.lanes.all_letters
            strangers = self._strangers_to[go_betweens] = everyone ^ one, everyone ^ two
        need_one, need_two = self.lanes.two_steps(self.lanes.beside[lane] & to_fill)
        return need_one * strangers[0] | need_two * strangers[1]

    def friendless(self, options: int, to_fill: int, unused: Sequence[int]) -> int:
        """The options that cannot have a different friend on each neighbour still to fill."""
        lanes, all_squares, everyone = self.lanes, self.lanes.all_squares, self.lanes.all_letters
        welcome = 0  # on each square, the letters with a friend that may go there
        one = two = three = four = 0  # the letters with at least that many unused friends
        for letter in unused:
            friends = self.friends[letter]
            welcome |= (options >> letter & all_squares) * friends
            four |= three & friends
            three |= two & friends
            two |= one & friends
            one |= friends
        need_two, need_three, need_four = lanes.beside_several(to_fill)
        return options & (
            lanes.beside_any(to_fill * everyone ^ welcome)
            | need_two * (everyone ^ two)
            | need_three * (everyone ^ three)
            | need_four * (everyone ^ four)
        )


def _twins(friends: list[int]) -> list[int]:
    """For each letter, those that could change places with it in any fill, itself included."""
    # Twins have the same friends: apart from each other, if they are friends themselves.
    keys = [(own, own | 1 << letter) for letter, own in enumerate(friends)]
    groups: dict[int, int] = {}
    for letter, pair in enumerate(keys):
        for key in pair:
            groups[key] = groups.get(key, 0) | 1 << letter
    return [groups[apart] | groups[together] for apart, together in keys]

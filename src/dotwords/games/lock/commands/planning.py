"""Turns an order into the places where it can be carried out, or into the reason that it cannot."""

from collections import Counter
from collections.abc import Sequence

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, Refused, say
from dotwords.games.lock.commands.parse import Order
from dotwords.games.lock.rules.board import DIRECTIONS, Board, Run, Square, Tile, runs, step
from dotwords.games.lock.rules.judge import Judge
from dotwords.games.lock.rules.places import Place, Site, Spelling
from dotwords.games.lock.rules.spelling import lacking, spellings
from dotwords.games.lock.rules.state import View
from dotwords.games.lock.text.phrases import Wording, listed, square_span, unnumbered
from dotwords.games.lock.text.refusals import not_a_word, square_taken


class Planner:
    def __init__(self, view: View, order: Order) -> None:
        self._board = view.hand.board
        self._order = order
        self._directions = (order.direction,) if order.direction else DIRECTIONS
        self._strict = view.setup.strict
        self._proper_only = view.setup.proper_ueb
        self._judge = Judge(view.setup, view.verdicts)
        self._rulings = view.verdicts.rulings
        self._wording = Wording(view)
        self.site = Site(view.hand.board, view.hand.rack)
        if order.host and not self._host_squares():
            raise Refused("{host} is not on your board.", "No {host} down.", host=order.host)

    def for_word(self, word: str, chosen: Spelling | None = None) -> list[Place]:
        """The places for a word. Raises Refused if there is none."""
        if not self._strict and not self._order.square and not self._judge.is_word(word):
            raise self._no_word(word)
        ways = [chosen] if chosen else [t for t in spellings(word, self.site.held) if len(t) > 1]
        proper = self._judge.proper_tiles(word)
        if self._proper_only and not chosen and proper in ways:
            ways = [proper]
        possible = self._forced(ways) if self._is_forced else list(self.site.sharing(ways))
        possible = [place for place in possible if self._is_as_ordered(place)]
        found = self._acceptable(possible)
        if not found and not self._is_forced:
            touching = self.site.touching(ways, self._allows)
            found = self._acceptable([p for p in touching if self._is_as_ordered(p)])
        if not found:
            raise Refused(self._why_not(word, chosen, ways, possible))
        return self.site.best_of_each(found, proper)

    def for_tile(self, tile: Tile) -> list[Place]:
        """The places for one tile: any free square named, or else those where it makes words."""
        order = self._order
        if tile not in self.site.rack:
            raise Refused(no_tile([tile], self.site))
        if not self._board:
            return self._forced([(tile,)])
        if order.square or order.relation in ("before", "after"):
            squares = [self._start()] if order.square else self._ends_of_host()
            if all(square in self._board for square in squares):
                raise Refused(square_taken(self._board[squares[0]]))
            return [p for s in squares if (p := self.site.at((tile,), s, "across"))]
        places = [] if self._strict else list(filter(self._is_as_ordered, self.site.for_one(tile)))
        if found := self._acceptable(places):
            return self.site.best_of_each(found, ())
        for place in places:
            if all(self._judge.is_word(run.word) for run in place.made):  # But not as UEB has them.
                raise Refused(self._would_make(place))
        where = say("Give a square: put {t} at 1 2.", "put {t} at 1 2?", t=spans.Spelled(tile))
        if self._strict:
            raise Refused(where)
        raise Refused(
            "{tile} makes no word{there}. {where}",
            "{where}",
            tile=spans.Tile(tile),
            where=where,
            there=say(" there" if order.host or order.direction else ""),
        )

    @property
    def _is_forced(self) -> bool:
        return bool(self._order.square) or not self._board

    def _start(self) -> Square:
        return unnumbered(self._board, self._order.square or (1, 1))

    def _forced(self, ways: Sequence[Spelling]) -> list[Place]:
        """The places at the starting square.

        With no direction given, one that joins, or else across.
        """
        start = self._start()
        tried = (self.site.at(tiles, start, way) for way in self._directions for tiles in ways)
        places = [place for place in tried if place]
        joined = [place for place in places if place.joints]
        return joined or [p for p in places if p.run.direction == places[0].run.direction]

    def _host_runs(self) -> list[Run]:
        return [run for run in runs(self._board) if run.word == self._order.host]

    def _host_squares(self) -> set[Square]:
        of_word = {square for run in self._host_runs() for square in run.squares}
        return of_word or {s for s, tile in self._board.items() if tile == self._order.host}

    def _ends_of_host(self) -> list[Square]:
        end, distance = (0, -1) if self._order.relation == "before" else (-1, 1)
        of_word = [step(run.squares[end], run.direction, distance) for run in self._host_runs()]
        way = self._order.direction or "across"
        return of_word or [step(square, way, distance) for square in sorted(self._host_squares())]

    def _is_as_ordered(self, place: Place) -> bool:
        order = self._order
        if order.direction not in (None, place.run.direction):
            return False
        if not order.host:
            return True
        joints = place.run.squares[:1] if order.relation == "from" else place.joints
        return not self._host_squares().isdisjoint(joints)

    def _allows(self, run: Run) -> bool:
        return self._strict or self._wording.is_good(run)

    def _acceptable(self, places: list[Place]) -> list[Place]:
        """The places that make only good words.

        Strict play asks no dictionary, so it prefers places that make nothing else.
        """
        if self._strict and not self._is_forced:
            return [place for place in places if not place.sides] or places
        return [place for place in places if all(map(self._allows, place.made))]

    def _why_not(
        self, word: str, chosen: Spelling | None, ways: list[Spelling], possible: list[Place]
    ) -> Announcement:
        site, order = self.site, self._order
        if not self._strict and not possible and not self._judge.is_word(word):
            return self._no_word(word).announcement
        if missing := _beyond(chosen, site.held) if chosen else lacking(word, site.held):
            return no_tile(missing, site)
        if not ways:
            return say("{word} is one tile. A word needs two.", "A word is 2 tiles.", word=word)
        if possible:
            return self._would_make(min(possible, key=lambda p: len(self._faults(p))))
        borrowed = min((_beyond(tiles, site.rack) for tiles in ways), key=len)
        if borrowed and any(run.word == word for run in runs(self._board)):
            return say("{word} is on your board already.", "Down already.", word=word)
        if order.square:
            return self._not_at_square(word, ways)
        blocked = [place for place in site.running_on(ways) if self._is_as_ordered(place)]
        if blocked and (borrowed or order.host):
            run = max(blocked, key=lambda place: len(place.shared)).run
            return say(
                "{word} would run into another tile, making {run}.",
                "It makes {run}.",
                word=word,
                run=self._wording.name(run),
            )
        if order.host or order.direction:
            return _not_there(word)
        if borrowed:
            return say(
                "No place for {word}. It needs {tiles} from the board.",
                "No room on {tiles}",
                word=word,
                tiles=listed([say("{t}", t=spans.Tile(tile)) for tile in borrowed]),
            )
        if any(tile in self._board.values() for tiles in ways for tile in tiles):
            return say("No room for {word}. Try free.", "No room. Try free.", word=word)
        return say("{word} shares no tile with your board. Try free.", "No shared tile.", word=word)

    def _no_word(self, word: str) -> Refused:
        if word in self._rulings:
            return Refused("The referee disallowed {word}.", "{word} disallowed.", word=word)
        return not_a_word(word)

    def _not_at_square(self, word: str, ways: list[Spelling]) -> Announcement:
        """What stops the spelling and the direction that come nearest to fitting."""
        board = self._board
        layouts = [
            {step(self._start(), direction, n): tile for n, tile in enumerate(tiles)}
            for direction in self._directions
            for tiles in ways
        ]

        def clashes(layout: Board) -> list[Square]:
            return [square for square, tile in layout.items() if board.get(square, tile) != tile]

        def short(layout: Board) -> list[Tile]:
            return _beyond([t for at, t in layout.items() if at not in board], self.site.rack)

        nearest = min(layouts, key=lambda layout: (bool(clashes(layout)), len(short(layout))))
        if taken := clashes(nearest):
            return say(
                "{word} does not fit: {at} has {tile}.",
                "{at} has {tile}",
                word=word,
                at=square_span(board, taken[0]),
                tile=spans.Tile(board[taken[0]]),
            )
        if missing := short(nearest):
            return no_tile(missing, self.site)
        if nearest.keys() <= board.keys():
            return say("{word} is on your board already.", "Down already.", word=word)
        return _not_there(word)

    def _faults(self, place: Place) -> list[Run]:
        return [run for run in place.made if not self._allows(run)]

    def _would_make(self, place: Place) -> Announcement:
        fault = self._faults(place)[0]
        if fault == place.run or self._judge.is_word(fault.word):
            return self._wording.fault(fault)
        return say(
            "{word} would make {run}, not a word.",
            "It makes {run}.",
            word=place.run.word,
            run=self._wording.name(fault),
        )


def _beyond(tiles: Sequence[Tile], held: Counter[Tile]) -> list[Tile]:
    return list((Counter(tiles) - held).elements())


def _not_there(word: str) -> Announcement:
    return say("No place for {word} there. Try free.", "No room. Try free.", word=word)


def no_tile(missing: Sequence[Tile], site: Site) -> Announcement:
    first = spans.Tile(missing[0])
    inside = [sign for sign in site.board.values() if missing[0] in sign and sign != missing[0]]
    if inside and len(missing) == 1 and len(missing[0]) == 1 and not site.held[missing[0]]:
        sign = spans.Tile(inside[0])
        return say("The {t} is inside the {sign}.", "{t} is inside {sign}", t=first, sign=sign)
    if absent := [tile for tile in dict.fromkeys(missing) if not site.held[tile]]:
        tiles = listed([say("{t}", t=spans.Tile(tile)) for tile in absent[:3]], "or")
        return say("No {tiles}." if len(absent[-1]) > 1 else "No {tiles} tile.", tiles=tiles)
    if not site.rack[missing[0]]:
        return say("No {t} in your rack.", "No {t} in rack.", t=first)
    return say("Not enough {t} tiles.", "Too few {t}", t=first)

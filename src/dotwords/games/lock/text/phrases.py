"""How runs and places are named: by words and crossings, as a player who cannot see holds them."""

from collections.abc import Sequence

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, count, join, say
from dotwords.games.lock.rules.board import (
    Board,
    Run,
    Square,
    as_rows,
    crosswise,
    run_through,
    runs,
    runs_at,
    top_left,
)
from dotwords.games.lock.rules.judge import Judge
from dotwords.games.lock.rules.places import Place
from dotwords.games.lock.rules.state import View
from dotwords.words import ueb


def as_numbered(board: Board, square: Square) -> Square:
    """A square as the player numbers it."""
    top, left = top_left(board)
    return square[0] - top + 1, square[1] - left + 1


def unnumbered(board: Board, square: Square) -> Square:
    """Converts a square from the player's numbering to the board's own."""
    top, left = top_left(board)
    return top + square[0] - 1, left + square[1] - 1


def square_span(board: Board, square: Square) -> spans.Square:
    return spans.Square(*as_numbered(board, square))


def whereabouts(board: Board, run: Run) -> Announcement:
    return say("{way} at {start}", way=run.direction, start=square_span(board, run.squares[0]))


def grid_of(board: Board, marked: Sequence[Square] = ()) -> spans.Grid:
    rows = tuple(tuple(row) for row in as_rows(board))
    return spans.Grid(rows, marked=tuple(as_numbered(board, s) for s in marked if s in board))


def listed(parts: Sequence[Announcement], last: str = "and") -> Announcement:
    if len(parts) < 2:
        return join(parts)
    return say("{most} {last} {end}", most=join(parts[:-1], ", "), last=last, end=parts[-1])


class Wording:
    def __init__(self, view: View) -> None:
        self._judge = Judge(view.setup, view.verdicts)
        self.is_good = self._judge.is_good
        # Strict play gives nothing away until the player has stopped.
        self.remarks = not view.setup.strict or view.hand.phase != "playing"

    def name(self, run: Run) -> Announcement:
        """Names a run.

        One that is no word is spelled, since a synthesiser would make up a sound.
        """
        if len(run.tiles) == 1:
            return say("{tile}", tile=spans.Tile(run.word))
        if self.remarks and not self._judge.is_word(run.word):
            return say("{run}", run=spans.Spelled(run.word))
        return say("{word}", word=run.word)

    def names(self, runs: Sequence[Run]) -> Announcement:
        return listed([self.name(run) for run in runs])

    def fault(self, run: Run) -> Announcement:
        if self._judge.verdict(run.tiles) == "not ueb":
            proper = self._judge.proper_tiles(run.word)
            # Where the box lacks a sign, the tiles asked for are not how braille writes it.
            lead = "Braille writes" if proper == ueb.split(run.word) else "With these signs, write"
            tiles = spans.Spelling(proper, joined=True)
            return say(lead + " {word} as {tiles}.", "Write {tiles}", word=run.word, tiles=tiles)
        return say("{run} is not a word.", "{run}: no word.", run=self.name(run))

    def laid(self, board: Board, place: Place) -> Announcement:
        """Words a place on this board, as in "then across, ending on rain"."""
        run = place.run
        told = [say("{word} {way}", word=self.name(run), way=run.direction)]
        if hosts := self._crossed(board, place):
            relation = self._relation(place) if len(hosts) == 1 else "on"
            full = ", ending on {hosts}" if relation == "ending on" else " {how} {hosts}"
            told.append(say(full, "", how=relation, hosts=self.names(hosts)))
        if place.sides:
            brief = "" if place.shared else ", {sides}"
            told.append(say(", making {sides}", brief, sides=self.names(place.sides)))
        return join(told, "")

    def nameless(self, board: Board, place: Place) -> Announcement:
        """Where a word could go, without giving it away."""
        if not place.shared:
            host = self.name(self.hosts(board, place)[0])
            return say("One word fits beside {host}.", "Beside {host}.", host=host)
        if not (hosts := self._crossed(board, place)):
            host = self.name(self._lengthened(board, place))
            return say("You can make {host} longer.", "Add to {host}.", host=host)
        verbs = {"from": "starts on", "ending on": "ends on", "through": "crosses"}
        return say(
            "One word {how} the {tile} of {host}.",
            "Use {tile} of {host}.",
            how=verbs[self._relation(place)],
            tile=spans.Tile(board[place.shared[0]]),
            host=self.name(hosts[0]),
        )

    def choices(self, board: Board, places: Sequence[Place]) -> list[Announcement]:
        """The shortest label that tells each place from the others."""
        labels = [self._by_word(board, place) for place in places]
        for way in (self._by_tile, self._by_relation, self._by_position, self._by_square):
            alike = [labels.count(label) > 1 for label in labels]
            labels = [
                way(board, place) if is_alike else label
                for place, label, is_alike in zip(places, labels, alike, strict=True)
            ]
        return labels

    def hosts(self, board: Board, place: Place) -> list[Run]:
        """The words that a place crosses, lengthens or touches."""
        found = (runs_at(board, s) or [run_through(board, s, "across")] for s in place.joints)
        return list(dict.fromkeys(run for runs in found for run in runs))

    def _crossed(self, board: Board, place: Place) -> list[Run]:
        if not place.shared or len(self._lengthened(board, place).tiles) > 1:
            return []  # When it lengthens a word, its own name says which.
        return [run_through(board, s, crosswise(place.run.direction)) for s in place.shared]

    def _lengthened(self, board: Board, place: Place) -> Run:
        along = (run_through(board, square, place.run.direction) for square in place.shared)
        return max(along, key=lambda run: len(run.tiles))

    def _relation(self, place: Place) -> str:
        squares = place.run.squares
        return {squares[0]: "from", squares[-1]: "ending on"}.get(place.shared[0], "through")

    def _by_word(self, board: Board, place: Place) -> Announcement:
        if not place.joints:
            return say("{way}", way=place.run.direction)
        if not place.shared:
            return say("making {sides}", "{sides}", sides=self.names(place.sides))
        if crossed := self._crossed(board, place):
            return say("on {host}", "{host}", host=self.name(crossed[0]))
        return say(
            "adding to {host}", "add to {host}", host=self.name(self._lengthened(board, place))
        )

    def _by_tile(self, board: Board, place: Place) -> Announcement:
        label = self._by_word(board, place)
        if not place.shared:
            return say("{way}, {label}", way=place.run.direction, label=label)
        return say("{label} at {tile}", label=label, tile=spans.Tile(board[place.shared[0]]))

    def _by_position(self, board: Board, place: Place) -> Announcement:
        """Counts along the word that is crossed, for a tile that it holds twice."""
        if not (hosts := self._crossed(board, place)):
            return self._by_square(board, place)
        number = hosts[0].squares.index(place.shared[0]) + 1
        return say("on {host}, tile {n}", "{host} tile {n}", host=self.name(hosts[0]), n=number)

    def _by_relation(self, board: Board, place: Place) -> Announcement:
        hosts = self._crossed(board, place)
        if not hosts:
            return self._by_square(board, place)
        how = self._relation(place)
        return say("{way} {how} {host}", way=place.run.direction, how=how, host=self.name(hosts[0]))

    def _by_square(self, board: Board, place: Place) -> Announcement:
        return whereabouts(board, place.run)


def whole_rack(view: View) -> Announcement:
    rack = view.hand.rack
    if not rack:
        return say("Your rack is empty.", "Rack empty.")
    return say("{tiles}. {rack}.", "{rack}", tiles=count(len(rack), "tile"), rack=spans.Rack(rack))


def words_on(view: View, tiles: Board) -> Announcement:
    wording = Wording(view)
    every = runs(tiles)
    bad = [run for run in every if wording.remarks and not wording.is_good(run)]
    good = [wording.name(run) for run in every if run not in bad]
    told = say("{n}: {words}.", "{words}", n=count(len(good), "word"), words=join(good, ", "))
    return join([told if good else say("No words."), *map(wording.fault, bad)])

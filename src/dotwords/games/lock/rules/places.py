"""Where a word that a player has named can go on their board."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence

from dotwords.games.lock.rules.board import (
    DIRECTIONS,
    Board,
    Direction,
    Run,
    Square,
    Tile,
    beside,
    crosswise,
    run_through,
    step,
)
from dotwords.records import Record

Spelling = tuple[Tile, ...]


class Place(Record, frozen=True):
    run: Run  # The whole line that the tiles make.
    put: tuple[tuple[Square, Tile], ...]
    sides: tuple[Run, ...]  # Other runs that they make or lengthen.

    @property
    def shared(self) -> list[Square]:
        laid = dict(self.put)
        return [square for square in self.run.squares if square not in laid]

    @property
    def made(self) -> list[Run]:
        return [run for run in (self.run, *self.sides) if len(run.tiles) > 1]

    @property
    def joints(self) -> list[Square]:
        """The tiles already down that it shares, or failing those that it touches."""
        laid = dict(self.put)
        return self.shared or [s for run in self.sides for s in run.squares if s not in laid]


class Site:
    """A board and the rack beside it."""

    def __init__(self, board: Board, rack: Iterable[Tile]) -> None:
        self.board = board
        self.rack = Counter(rack)
        self.held = self.rack + Counter(board.values())

    def at(self, tiles: Spelling, start: Square, direction: Direction) -> Place | None:
        """The place for tiles from a square.

        None if it is blocked, or a tile lacks, or none is new.
        """
        put = []
        for distance, tile in enumerate(tiles):
            square = step(start, direction, distance)
            if square not in self.board:
                put.append((square, tile))
            elif self.board[square] != tile:
                return None
        laid = [tile for _, tile in put]
        if not put or any(laid.count(tile) > self.rack[tile] for tile in laid):
            return None
        return place_of(self.board, dict(put), direction)

    def sharing(self, spellings: Sequence[Spelling]) -> Iterator[Place]:
        for tiles in spellings:
            yield from self._whole(tiles, self._shared_starts(tiles))

    def running_on(self, spellings: Sequence[Spelling]) -> Iterator[Place]:
        """Where the tiles would fit, but that another tile stands at one end of them."""
        for tiles in spellings:
            for start, direction in self._shared_starts(tiles):
                if (place := self.at(tiles, start, direction)) and place.run.tiles != tiles:
                    yield place

    def touching(
        self, spellings: Sequence[Spelling], allows: Callable[[Run], bool]
    ) -> Iterator[Place]:
        """Places that share no tile. `allows` is asked about each side run."""
        own = [tiles for tiles in spellings if not Counter(tiles) - self.rack]
        contacts = [
            (square, direction, tile)
            for square, direction, before, after in (self._contacts() if own else ())
            for tile in dict.fromkeys(tile for tiles in own for tile in tiles)
            if allows(Run(crosswise(direction), (), (*before, tile, *after)))
        ]
        for tiles in own:
            starts = {
                (step(square, direction, -index), direction): None
                for square, direction, fitting in contacts
                for index, tile in enumerate(tiles)
                if tile == fitting
            }
            yield from (place for place in self._whole(tiles, starts) if not place.shared)

    def for_one(self, tile: Tile) -> Iterator[Place]:
        """The place for one tile on each square beside the board."""
        for square in self._rim():
            across, down = (place_of(self.board, {square: tile}, way) for way in DIRECTIONS)
            yield across if len(across.run.word) >= len(down.run.word) else down

    def best_of_each(self, places: Iterable[Place], proper: Spelling) -> list[Place]:
        """Each place once, with the fewest rack tiles. Those on the newest tiles come first."""
        best: dict[object, Place] = {}
        for place in sorted(places, key=lambda p: (len(p.put), p.run.tiles != proper)):
            best.setdefault(self._identity(place), place)
        age = {square: -order for order, square in enumerate(self.board)}
        return sorted(best.values(), key=lambda p: min((age[s] for s in p.joints), default=0))

    def _shared_starts(self, tiles: Spelling) -> Iterable[tuple[Square, Direction]]:
        return {
            (step(square, direction, -index), direction): None
            for square, there in self.board.items()
            for index, tile in enumerate(tiles)
            if tile == there
            for direction in DIRECTIONS
        }

    def _whole(
        self, tiles: Spelling, starts: Iterable[tuple[Square, Direction]]
    ) -> Iterator[Place]:
        """The places at these starts where the word has a gap at each end."""
        for start, direction in starts:
            ends = step(start, direction, -1), step(start, direction, len(tiles))
            if not any(end in self.board for end in ends) and (
                place := self.at(tiles, start, direction)
            ):
                yield place

    def _rim(self) -> list[Square]:
        around = (near for square in self.board for near in beside(square))
        return [square for square in dict.fromkeys(around) if square not in self.board]

    def _contacts(self) -> Iterator[tuple[Square, Direction, Spelling, Spelling]]:
        """Where a word in that direction would touch the board, and the tiles on either side."""
        for square in self._rim():
            for direction in DIRECTIONS:
                side = crosswise(direction)
                before, after = (
                    run_through(self.board, near, side).tiles if near in self.board else ()
                    for near in (step(square, side, -1), step(square, side))
                )
                if before or after:
                    yield square, direction, before, after

    def _identity(self, place: Place) -> object:
        """A key shared by spellings that meet the board at the same letter and square."""
        run = place.run
        touched = {square for side in place.sides for square in side.squares}
        meeting = place.shared or [s for s in run.squares if s in touched] or run.squares
        return run.direction, meeting[0], "".join(run.tiles[: run.squares.index(meeting[0])])


def place_of(board: Board, put: dict[Square, Tile], direction: Direction) -> Place:
    """What tiles in one line make when they are added to a board."""
    after = {**board, **put}
    sides = (run_through(after, square, crosswise(direction)) for square in put)
    return Place(
        run_through(after, next(iter(put)), direction),
        tuple(put.items()),
        tuple(run for run in sides if len(run.tiles) > 1),
    )

"""Reads an order to lay tiles: what, and if the player says so, where."""

from collections import Counter
from collections.abc import Collection, Sequence

from dotwords.announce.announcement import Refused
from dotwords.announce.keyboards import refuse_stray_marks
from dotwords.announce.request import Request, Token
from dotwords.braille import signs
from dotwords.braille.cells import from_brf, six_dot
from dotwords.braille.symbols import CAPITAL, GRADE_1
from dotwords.games.lock.rules.board import DIRECTIONS, Direction, Square, Tile
from dotwords.games.lock.rules.spelling import LONGEST_WORD, splits, tile_named
from dotwords.records import Record

_FARTHEST = 99
_JOINING = {"on", "from", "through", "before", "after"}
_FILLERS = {"at", "row", "column", "ending", "here"}
_PLACE_WORDS = {*_JOINING, *_FILLERS, *DIRECTIONS}


class Order(Record, frozen=True):
    what: tuple[Token, ...]  # One word, or tiles.
    direction: Direction | None = None
    square: Square | None = None  # As the player numbers it.
    relation: str = ""  # One of _JOINING.
    host: str = ""  # The word that it is to join.


def parse_order(request: Request) -> Order:
    refuse_stray_marks(word for word in request.words if not word.cells)
    words = list(request.words)
    what = [words.pop(0)]
    while words and words[0] not in _PLACE_WORDS and words[0].spoken_number is None:
        what.append(words.pop(0))
    if len("".join(what)) > LONGEST_WORD * 2:
        raise Refused("That is too long for a word.", "Too long.")
    direction: Direction | None = None
    relation = host = ""
    numbers = []
    while words:
        word = words.pop(0)
        if word in _JOINING and not host and words and words[0].number is None:
            relation, host = word, words.pop(0)
        elif word in DIRECTIONS and direction in (None, word):
            direction = "across" if word == "across" else "down"
        elif word.spoken_number is not None:
            numbers.append(Token(word.spoken_number))
        elif word not in _FILLERS and word != "on":
            raise _unclear(what[0])
    square = square_in(numbers)
    says_where = direction or square or host or request.here
    if (numbers and not square) or (len(request.words) > len(what) and not says_where):
        raise _unclear(what[0])
    return Order(tuple(what), direction, square or (None if host else request.here), relation, host)


def square_in(words: Sequence[Token]) -> Square | None:
    """The square that the words name, if that is all they do."""
    numbers = [word.spoken_number for word in words if word not in _FILLERS]
    match numbers:
        case [int(row), int(column)]:
            if max(abs(row), abs(column)) > _FARTHEST:
                raise Refused("Rows and columns go up to {n}.", "Up to {n}.", n=_FARTHEST)
            return row, column
    return None


def square_meant(request: Request) -> Square | None:
    """The square that a line names, or with no words the one under the explore cursor."""
    return square_in(request.words) if request.words else request.here


def tile_meant(token: Token, held: Collection[Tile]) -> Tile | None:
    """The tile that a token means, a held one first. A contracted keyboard sends "still" for st."""
    typed = tile_named(token.cells or token)
    others = signs.tiles_with(token.cells) if token.cells else signs.stands_for(token)
    meanings = [tile for tile in (typed, *others, tile_named(_as_named(token))) if tile]
    likeliest = min(meanings, key=len, default=None)
    return next((tile for tile in meanings if tile in held), likeliest)


def one_tile(words: Sequence[Token], held: Collection[Tile]) -> Tile | None:
    """The one tile that the words name. A sign may be typed as it is spoken: "s t sign"."""
    words = [word for word in words if word not in ("sign", "tile")]
    return tile_meant(words[0], held) if len(words) == 1 else tile_named("".join(words))


def tiles_in_cells(token: Token, held: Counter[Tile]) -> list[tuple[Tile, ...]]:
    """The rows of held tiles that match the cells. Translating back would lose the tiles meant."""
    if not token.cells:
        return []
    return splits(six_dot(token.cells), held, {tile: signs.cells_of(tile) for tile in held})


def _as_named(token: Token) -> str:
    """A lone mark as computer braille, or a cell without the indicator that a sentence gives it."""
    if not token.cells and token in ("?", "!", ":"):
        return from_brf(token)
    unmarked = token.cells.removeprefix(GRADE_1).removeprefix(CAPITAL)
    return unmarked if unmarked != token.cells and len(unmarked) == 1 else token


def _unclear(word: str) -> Refused:
    return Refused(
        "Say where like this: {word} down, {word} on another word, or {word} at 1 2.",
        "{word} at 1 2 down?",
        word=word,
    )

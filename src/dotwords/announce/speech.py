"""Spans as text that a synthesiser says correctly."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby

from dotwords.announce import spans
from dotwords.announce.spans import Span
from dotwords.braille.cells import dots_of
from dotwords.store.settings import Settings

_NATO = (
    "alfa bravo charlie delta echo foxtrot golf hotel india juliett kilo lima mike november "
    "oscar papa quebec romeo sierra tango uniform victor whiskey x-ray yankee zulu"
)
PHONETIC = {word[0]: word for word in _NATO.split()}

_CELLS = re.compile("[\u2800-\u28ff]+")
_SHORTEST_LINE = 3  # NVDA drops a shorter one.
_LONGEST_SPELLED_SIGN = 4  # Longer signs are all whole words, which synthesisers say well.


def to_speech(parts: Sequence[Span], settings: Settings) -> str:
    speaker = Speaker(settings)
    said = ""
    for index, span in enumerate(parts):
        piece = speaker.span(span)
        following = parts[index + 1] if index + 1 < len(parts) else ""
        if piece in ("a", "A") and not isinstance(span, str):
            piece = _letter_a(said, following)
        said += piece
    said = _CELLS.sub(lambda found: _dots(found[0]), said)
    kept = (line.strip() for line in said.splitlines())
    return "\n".join(line.ljust(_SHORTEST_LINE, ".") for line in kept if line)


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._phonetic = settings.phonetic
        # Tiles go unnamed only for a player who has them under their fingers.
        self._names_tiles = settings.name_tiles or not settings.uses_cells

    def span(self, span: Span) -> str:
        match span:
            case str():
                return span
            case spans.Letter():
                return self._letter(span.letter).capitalize()
            case spans.Letters():
                return ", ".join(self._letter(letter).capitalize() for letter in span.letters)
            case spans.Spelled():
                return ", ".join(self._spelled(word) for word in span.text.split())
            case spans.Clue():
                return ", ".join([span.text, *map(self._spelled, span.to_spell.split())])
            case spans.Square():
                return f"row {_number(span.row)} column {_number(span.column)}"
            case spans.Grid():
                numbers = range(span.top, span.top + len(span.rows))
                return "\n".join(self._line(spans.Line(span, n, is_row=True)) for n in numbers)
            case spans.Line():
                return self._line(span)
            case _ if not self._names_tiles:
                return "this" if isinstance(span, spans.Tile) else "on your display"
            case spans.Tile():
                return self.tile(span.letters)
            case spans.Rack():
                return self._rack(span.tiles)
            case spans.Spelling():
                return ", ".join(self._bare_tile(tile) for tile in span.tiles)
            case spans.Cells():
                return _dots(span.cells)

    def tile(self, tile: str) -> str:
        name = self._bare_tile(tile)
        return name if len(tile) == 1 else name + (", sign" if name.endswith(" A") else " sign")

    def _letter(self, letter: str) -> str:
        return PHONETIC.get(letter, letter) if self._phonetic else letter

    def _spelled(self, word: str) -> str:
        if self._phonetic:
            return " ".join(self._letter(letter) for letter in word.lower())
        # "A R" is said as "a R", with the article; a silent hyphen keeps it a letter.
        return re.sub(r"\bA (?=\w)", "A-", " ".join(word.upper()))

    def _bare_tile(self, tile: str) -> str:
        if len(tile) == 1:
            return self._letter(tile)
        return self._spelled(tile) if len(tile) <= _LONGEST_SPELLED_SIGN else tile

    def _rack(self, tiles: Iterable[str]) -> str:
        held = Counter(sorted(tiles, key=rack_order))
        named = [
            (len(tile) > 1, (f"{number} " if number > 1 else "") + self._bare_tile(tile))
            for tile, number in held.items()
        ]
        letters = ", ".join(name for is_sign, name in named if not is_sign)
        signs = [name for is_sign, name in named if is_sign]
        if not signs:
            return letters
        if held.total() == 1:
            return self.tile(next(iter(held)))
        return (f"{letters}. Signs: " if letters else "Signs: ") + ", ".join(signs)

    def _line(self, line: spans.Line) -> str:
        grid = line.grid
        tiles = [grid.at(*square) for square in line.squares]
        label = f"{'Row' if line.is_row else 'Column'} {line.number}"
        if not any(tiles):
            return f"{label}: empty."
        if not self._names_tiles and not grid.of_letters:
            return f"{label}: on your display."
        while not grid.of_letters and not tiles[-1]:
            tiles.pop()
        named: list[str] = []
        for filled, stretch in groupby(tiles, key=bool):
            same = list(stretch)
            if not filled:
                named.append("gap" if len(same) == 1 else f"{len(same)} gaps")
            elif grid.of_letters:
                named.append(self.span(spans.Letters(tuple(same))))
            else:
                named.append(self.span(spans.Spelling(tuple(same))))
        return f"{label}: {', '.join(named)}."


def rack_order(tile: str) -> tuple[bool, bool, str]:
    """A sort key: vowels, other letters, then signs."""
    return len(tile) > 1, len(tile) > 1 or tile not in "aeiou", tile


def _letter_a(said: str, following: Span) -> str:
    """Words the letter A. Synthesisers take it for the article before a word or after for or of."""
    word_follows = isinstance(following, str) and following.startswith(" ")
    name = "letter A" if said.lower().endswith(("for ", "of ")) else "A"
    return f"{name}," if word_follows else name


def _number(number: int) -> str:
    return f"minus {-number}" if number < 0 else str(number)


def _dots(cells: str) -> str:
    each = (dots_of(cell) if cell != "\u2800" else "" for cell in cells)
    return ", then ".join(
        f"dot{'s' if len(dots) > 1 else ''} {' '.join(dots)}" if dots else "space" for dots in each
    )

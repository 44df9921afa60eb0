"""Boxes that keep to the signs that their players know."""

from collections import Counter

from dotwords.braille import boxes
from dotwords.braille.repertoire import Repertoire
from dotwords.games.lock.rules.board import Tile

BOX_SIZE = 200
_FOR_TAUGHT_SIGNS = 40  # Tiles shared among the signs being taught.
_MOST_OF_A_TAUGHT_SIGN = 10
_MOST_SIGNS = 70
_TAUGHT_LETTER_SHARE = 10  # It is dealt as often as a common letter.


def fit_box(reader: Repertoire) -> dict[Tile, int]:
    """Returns the standard box, with letters for unknown signs and more of the taught ones."""
    known, teaching = reader.contractions, reader.teaching
    letters = reader.letters_met
    standard = boxes.builtin("standard")
    shares = {
        letter: max(number, _TAUGHT_LETTER_SHARE) if letters and letter in teaching else number
        for letter, number in boxes.builtin("letters").items()
        if not letters or letter in letters
    }
    teaching = [sign for sign in teaching if len(sign) > 1]
    if known is None and not teaching and not letters:
        return standard
    each = min(_MOST_OF_A_TAUGHT_SIGN, _FOR_TAUGHT_SIGNS // max(1, len(teaching)))
    box = Counter({sign: max(each, standard.get(sign, 0) + 1) for sign in teaching})
    # The full box holds the signs that join well; a wordsign would only block a rack.
    playable = standard if known is None else standard | boxes.builtin("full") | standard
    for sign, number in playable.items():
        if len(sign) > 1 and sign not in box and (known is None or sign in known):
            box[sign] = min(number, max(0, _MOST_SIGNS - box.total()))
    return _scaled(shares, BOX_SIZE - box.total()) | dict(+box)


def _scaled(counts: dict[Tile, int], total: int) -> dict[Tile, int]:
    """The counts scaled to a total: at least one of each, and the rest in proportion."""
    scaled = dict.fromkeys(counts, 1)
    for _ in range(total - len(scaled)):
        scaled[max(counts, key=lambda tile: counts[tile] / (scaled[tile] + 0.5))] += 1
    return scaled

"""What a teacher should know about the braille of a sheet before a student reads it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from dotwords.braille.signs import contractions
from dotwords.paper.document import Block, Heading, Items, Lines, Paragraph
from dotwords.store.settings import Settings
from dotwords.words import lexicon, ueb, wordfile
from dotwords.words.writing import can_write

# The endings of "don't" and "1st" are no words, though that of "o'clock" is.
_WORD = re.compile(r"(?<![^\W_])([^\W\d_]+)(?:['’](?i:d|ll|m|re|s|t|ve)\b)?")


def cautions(
    blocks: Iterable[Block], known: Collection[str] | None, settings: Settings
) -> tuple[str, ...]:
    """A sentence for each kind of doubt about these blocks, written with the known signs."""
    written = [pair for text in _texts(blocks) for pair in ueb.by_word(text, known)]
    words = dict.fromkeys(word for text, _ in written for word in _WORD.findall(text))
    unsure = [word for word in words if _is_unsure(word, known)]
    spelled_out = [word for word in unsure if not (_is_plain(word) and ueb.is_known(word))]
    characters = dict.fromkeys("".join(text for text, _ in written))
    found = {
        "Spelled out, since we are not sure of their contractions": spelled_out,
        "Not in our word list, so check their contractions": sorted(
            set(unsure).difference(spelled_out), key=str.lower
        ),
        "Not written, but marked in the braille": [
            _named(char) for char in characters if not can_write(char)
        ],
        "It holds letters that this student has not learned": _lacking(written, settings),
    }
    return tuple(f"{about}: {', '.join(listed)}." for about, listed in found.items() if listed)


def _texts(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Heading | Paragraph):
            yield block.text
        elif isinstance(block, Lines):
            yield from (line.text for line in block.lines)
        elif isinstance(block, Items):
            yield from (item.text for item in block.items)


def _is_unsure(word: str, known: Collection[str] | None) -> bool:
    """Whether the word's UEB is not stored, and one of the reader's signs might belong in it."""
    if _is_plain(word) and wordfile.tiles_of(word.lower()):
        return False
    letters = word.lower()
    return any(sign in letters for sign in (contractions() if known is None else known))


def _is_plain(word: str) -> bool:
    """Whether it has no accent, and no capital in the middle."""
    return word.isascii() and (word.islower() or word.isupper() or word.istitle())


def _named(char: str) -> str:
    """The character with its name, since a voice or a font may lack it too."""
    return f"{char} ({unicodedata.name(char, 'no name').lower()})"


def _lacking(written: Iterable[tuple[str, ueb.Transcription]], settings: Settings) -> list[str]:
    """The letters that the reader lacks, leaving out those inside a contraction."""
    alone: set[str] = set()
    for text, braille in written:
        letters = Counter(re.findall("[a-z]", lexicon.fold(re.sub(r"[\W\d]", "", text))))
        alone.update(letters - Counter("".join(braille.signs)))
    return settings.repertoire.list_letters_lacking("".join(alone))

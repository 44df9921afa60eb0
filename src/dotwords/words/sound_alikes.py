"""Words that sound the same, and sentences that tell them apart in dictation."""

import gzip
from functools import cache
from pathlib import Path

from dotwords.words.lexicon import fold

GROUPS = Path(__file__).parent / "data" / "sound-alikes.txt.gz"
SENTENCES = GROUPS.with_name("sound-alike-sentences.txt")


def alike(word: str) -> tuple[str, ...]:
    """The other words that can sound like this one. A letter's name is that one letter."""
    word = _key(word)
    others = (other for group in _groups().get(word, ()) for other in group if other != word)
    return tuple(dict.fromkeys(others))


def sentence_for(word: str) -> str:
    """A short sentence that shows which word is meant, or ""."""
    return _sentences().get(_key(word), "")


def _key(word: str) -> str:
    return fold(word).replace("’", "'")


def _lines(data: bytes) -> list[str]:
    return [line for line in data.decode().splitlines() if line and not line.startswith("#")]


@cache
def _groups() -> dict[str, list[list[str]]]:
    groups: dict[str, list[list[str]]] = {}
    for group in map(str.split, _lines(gzip.decompress(GROUPS.read_bytes()))):
        for word in group:
            groups.setdefault(word, []).append(group)
    return groups


@cache
def _sentences() -> dict[str, str]:
    entries = (line.partition(": ") for line in _lines(SENTENCES.read_bytes()))
    return {word: sentence for word, _, sentence in entries}

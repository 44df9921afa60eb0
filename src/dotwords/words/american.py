"""Which spellings are the usual American ones."""

import gzip
from functools import cache
from pathlib import Path

OTHER_SPELLINGS = Path(__file__).parent / "data" / "other-spellings.txt.gz"


def is_american(word: str) -> bool:
    """False for a British spelling, such as colour, and for a less usual one, such as adaptor."""
    return word not in _other_spellings()


@cache
def _other_spellings() -> frozenset[str]:
    _credit, *words = gzip.decompress(OTHER_SPELLINGS.read_bytes()).decode().splitlines()
    return frozenset(words)

"""Words that are never accepted. Other words that the lexicon lacks still count as clues."""

import re
from functools import cache
from pathlib import Path

PATH = Path(__file__).parent / "never-accepted.txt"


def is_barred(word: str) -> bool:
    return word in _barred()


@cache
def _barred() -> frozenset[str]:
    return frozenset(re.sub("#.*", "", PATH.read_text(encoding="utf-8")).split())

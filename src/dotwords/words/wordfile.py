"""The generated word file: sorted lines such as "[the]n e", searched where they lie.

Brackets mark the contractions that UEB uses. The last letter is the word's tier.
"""

import re
import zlib
from functools import cache
from pathlib import Path

PATH = Path(__file__).parent / "data" / "words.txt.gz"
FORMAT_LINE = "# dotwords words, format 1"
EASY, COMMON = "e", "c"  # Each of these has a meaning that was written for a child.
ADULT = "a"  # As familiar to an adult, but with no such meaning.
RARE, NEVER_SUGGESTED = "r", "n"
ACCEPTED = "ecarn"
UNPLAYABLE = "u"  # A name, or what stands before an apostrophe. Only its contractions are wanted.


def tier_of(word: str) -> str | None:
    line = _find(word)
    return line[-1] if line else None


def tiles_of(word: str) -> tuple[str, ...] | None:
    line = _find(word)
    return tiles_in(line[:-2]) if line else None


def tiles_in(marked: str) -> tuple[str, ...]:
    return tuple(re.findall(r"(?<=\[)[a-z]+|[a-z]", marked))


@cache
def corrections() -> dict[str, tuple[str, ...]]:
    """The right tiles of each word that liblouis gets wrong."""
    text = PATH.with_name("corrected-splits.txt").read_text(encoding="utf-8")
    return {"".join(tiles): tiles for tiles in map(tiles_in, re.sub("#.*", "", text).split())}


def words_in(tiers: str) -> tuple[str, ...]:
    lines = _lines().translate(None, b"[]").decode("ascii").splitlines()
    return tuple(line[:-2] for line in lines if line[-1] in tiers)


def _find(word: str) -> str | None:
    if not word.isascii():
        return None
    lines, wanted = _lines(), word.encode("ascii")
    low, high = 0, len(lines)
    while low < high:
        start = lines.rfind(b"\n", 0, (low + high) // 2) + 1
        end = lines.index(b"\n", start)
        found = lines[start : end - 2].translate(None, b"[]")
        if found == wanted:
            return lines[start:end].decode("ascii")
        low, high = (end + 1, high) if found < wanted else (low, start)
    return None


@cache
def _lines() -> bytes:
    heading, _, lines = zlib.decompress(PATH.read_bytes(), wbits=31).partition(b"\n\n")
    if heading.splitlines()[0] != FORMAT_LINE.encode():
        raise ValueError(f"{PATH.name} does not begin with {FORMAT_LINE!r}")
    return lines

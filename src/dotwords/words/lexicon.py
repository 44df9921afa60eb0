"""Which words count in play, and which the program may itself suggest to a child."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Literal

from dotwords.words import wordfile
from dotwords.words.wordfile import ADULT, COMMON, EASY, RARE

Tier = Literal["easy", "common", "adult", "safe"]

_TIERS = {
    "easy": EASY,
    "common": EASY + COMMON,
    "adult": EASY + COMMON + ADULT,
    "safe": EASY + COMMON + ADULT + RARE,
}
_CHILD = wordfile.PATH.with_name("child-words.txt")
_BARRED = wordfile.PATH.with_name("never-accepted.txt")
# Unicode does not take these apart.
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i"})


@lru_cache(maxsize=20_000)  # Finding a place asks about the same short runs again and again.
def is_word(word: str) -> bool:
    """Whether the word is accepted in play, in any case and with or without its accents."""
    return wordfile.tier_of(fold(word)) not in (None, wordfile.UNPLAYABLE)


def is_suggestable(word: str) -> bool:
    return wordfile.tier_of(fold(word)) in (EASY, COMMON, ADULT, RARE)


@cache
def barred_words() -> frozenset[str]:
    """Slurs and obscenities, refused even where a word that the lexicon lacks would count."""
    return frozenset(re.sub("#.*", "", _BARRED.read_text(encoding="utf-8")).split())


@cache
def words(tier: Tier) -> tuple[str, ...]:
    """The words that the program may suggest or play, sorted. Each tier holds the one before.

    Every easy or common word has a meaning written for a child. Below hard, no other is used.
    """
    return wordfile.words_in(_TIERS[tier])


def fold(text: str) -> str:
    """Lower case, with accents dropped and ligatures taken apart."""
    if text.isascii():
        return text.lower()
    apart = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    return "".join(char for char in apart if not unicodedata.combining(char))


@cache
def child_words() -> tuple[str, ...]:
    """The common words that a child of about nine knows, with their regular endings, sorted."""
    listed = re.sub("#.*", "", _CHILD.read_text(encoding="utf-8")).split()
    forms = {form for entry in listed for form in _forms(*entry.partition("+")[::2])}
    return tuple(sorted(form for form in forms if wordfile.tier_of(form) in (EASY, COMMON)))


def _forms(word: str, endings: str) -> list[str]:
    is_y = re.search("[^aeiou]y$", word)
    is_doubled = re.fullmatch("(qu|[^aeiou])*[aeiou][^aeiouwxy]", word)
    stem = word + word[-1] if is_doubled else word
    is_hissed = word.endswith(("s", "x", "z", "ch", "sh"))
    made = {
        "s": word[:-1] + "ies" if is_y else word + ("es" if is_hissed else "s"),
        "d": word[:-1] + "ied" if is_y else stem.removesuffix("e") + "ed",
        "g": re.sub("(?<=[^e])e$", "", stem) + "ing",
    }
    return [word, *(made[ending] for ending in endings)]

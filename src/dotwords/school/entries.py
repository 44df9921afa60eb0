"""One entry of a word list: the word in it, or why it cannot be a lesson's word."""

import re
from collections.abc import Iterable
from pathlib import Path

from dotwords.errors import UserError, plain
from dotwords.records import Record
from dotwords.words.lexicon import barred_words, fold

MAX_WORDS = 2000
LONGEST_WORD = 30
TITLE = "a title"

NUMBERING = re.compile(r"\s*(?:[(#]?\d{1,4}(?:[.):]\s*|\s+(?:[-–—]\s+)?)|\(?[a-zA-Z][.)]\s+)")
_BULLET = re.compile(r"\s*(?:[-–—*•·▪◦●○■□☐☑✓✔➢\ue000-\uf8ff]\s*)*")
_REMARK = re.compile(r"(?<=\S)(?: [-–—=] .*|: .*| ?\([^()]*\)| ?\[[^\[\]]*\])$")
_EDGES = " \t\n\"'“”‘’.!?*_"


class Skipped(Record, frozen=True):
    text: str
    reason: str


class Item(Record, frozen=True):
    text: str
    skip: str = ""  # The reason, if its place in the list already shows that it is no word.


class WordList(Record, frozen=True):
    words: tuple[str, ...]
    skipped: tuple[Skipped, ...]
    capitals: tuple[str, ...] = ()  # Those of the words that have any, as they were written.


def bare(entry: str) -> str:
    """The entry without its number, bullet, quotes, or a remark such as a meaning."""
    entry = " ".join(entry.split()).strip('"')
    if found := NUMBERING.match(entry) or _BULLET.match(entry):
        entry = entry[found.end() :]
    return _REMARK.sub("", entry[: 10 * LONGEST_WORD]).strip(_EDGES)


def is_word_like(entry: str) -> bool:
    return bool(re.fullmatch(r"[a-z][a-z'’-]*[a-z]", fold(bare(entry))))


def gather(entries: Iterable[Item], name: str) -> WordList:
    words: dict[str, str] = {}
    skipped = []
    for entry in entries:
        word = fold(bare(entry.text))
        reason = entry.skip or ("a repeat" if word in words else fault_of(word))
        if not reason:
            words[word] = as_written(bare(entry.text))
        elif re.search(r"[^\W_]", entry.text if entry.skip else word):
            shown = bare(entry.text) if NUMBERING.match(entry.text) else entry.text
            skipped.append(Skipped(plain(shown, 60), reason))
        if len(words) > MAX_WORDS:
            raise UserError(f"{name} has too many words: the limit is {MAX_WORDS}.")
    return WordList(tuple(words), tuple(skipped), with_capitals(words.values()))


def as_written(word: str) -> str:
    """The word folded as for tiles, but with its capitals."""
    return "".join(fold(char).upper() if char.isupper() else fold(char) for char in word)


def with_capitals(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(word for word in words if not word.islower())


def fault_of(word: str) -> str:
    """Why a lesson may not hold the word, or "". It need not be in our word list."""
    if not re.search(r"[^\W\d_]", word):
        return "not a word"
    if " " in word:
        return "more than one word"
    if re.search("['’]", word):
        return "no tile has an apostrophe"
    if re.fullmatch("[a-z]+(-[a-z]+)+", word):
        return "no tile has a hyphen"
    if not re.fullmatch("[a-z]+", word):
        return "tiles have only the letters A to Z"
    if len(word) < 2:
        return "only one letter"
    if len(word) > LONGEST_WORD:
        return f"more than {LONGEST_WORD} letters"
    return "an offensive word, which never counts in play" if word in barred_words() else ""


def listed_in(name: str) -> list[str]:
    """One of our own lists of words."""
    text = (Path(__file__).parent / "data" / f"{name}.txt").read_text(encoding="utf-8")
    return re.sub("#.*", "", text).split()

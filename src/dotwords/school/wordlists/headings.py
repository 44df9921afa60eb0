"""Tells a word list's titles, headings and labels from its words."""

import re
from collections.abc import Sequence

from dotwords.records import Record
from dotwords.school import names
from dotwords.school.wordlists import columns, weeks
from dotwords.school.wordlists.entries import (
    NUMBERING,
    Item,
    bare,
    is_several,
    is_word_like,
    parts_of,
)
from dotwords.words import lexicon

_TITLE_WORDS = re.compile(
    r"\b(?:(?:week|unit|lesson|list|grade|year|room|term|set) #?\d"
    r"|(?:spelling|word|vocabulary) (?:list|test|words)|\w+ (?:words|spellings)\W*$)"
    r"|^(?:name|date|teacher|class|due)\b.*[:_]|^#",
    re.IGNORECASE,
)
_FORM_FIELD = re.compile(r"(?i)(?:\w+ )?(?:name|date|class|score|signature|signed)\W*(?:__|\.{4})")
_SECTION = re.compile(
    r"(?:(?:spellings?|vocabulary|vocab|words?|list|review|revision|bonus|challenges?|extras?"
    r"|extension|homework|practice|test|sight|tricky|core|basic|pattern|dictation|phonics) ?)+"
    r"|(?:[a-z']+ ){1,3}words?|(?:group|list|set|level|part) \w+|\w+ group"
)
_EXTRA = re.compile("(?i)bonus|challenge|extra|review|tricky")
_LABEL = re.compile(r"([^:]{1,80}?)(?:(:)| [-–—=](?= )|[–—])(.*)")
# Names that are also common words, so that the word list cannot show them to be names.
_NAMES = re.compile("march|may|august|china|turkey|polish|earth|god|mom|mum|dad|miss")


class Line(Record, frozen=True):
    number: int
    text: str
    items: tuple[Item, ...] = ()  # Its entries, if the file's own layout has shown them.


def label_of(line: str) -> tuple[str, str]:
    """A label and the words after it, as in "Bonus: melt". A word and its meaning has none."""
    head, _, rest = line.partition(" / ")
    if is_several(rest) or ("/" in rest and is_word_like(rest)):
        topic = label_of(head)[1]
        # A slash after one word makes a pair, and after a phrase it ends a heading.
        if " " in bare(topic) and not is_word_like(topic) and not is_several(topic):
            return head, rest
    found = _LABEL.fullmatch(line)
    if not found or not re.search(r"[^\W\d]", found[1]):
        return "", line
    label, rest = found[1].strip(), found[3].strip()
    if is_several(label) and not weeks.is_heading(label):
        return "", line
    if _is_defined(line):
        return "", line
    if found[2] and (is_several(rest) or _TITLE_WORDS.search(label) or not rest):
        return label, rest
    is_marked = label[0].isupper() or " " in label
    is_section = weeks.is_heading(label) or (is_marked and _SECTION.fullmatch(names.key(label)))
    if is_section and (" " in label or is_word_like(rest) or is_several(rest)):
        return label, rest
    parts = parts_of(rest)
    is_list = len(parts) > 2 and all(map(is_word_like, parts))
    return (label, rest) if is_list and label[0].isupper() else ("", line)


def _is_defined(line: str) -> bool:
    """Whether it is a word in lower case, and a meaning that begins with a phrase."""
    return bool(re.match(r"[a-z']+(?::| [-–—=]) [^\s,;]+ [^\W\d][^,;]*(?:$|[,;])", line))


def headings_among(lines: Sequence[Line]) -> set[int]:
    """The indexes of the lines that hold no entry."""
    texts = [line.text for line in lines]
    first = _after_titles(lines)
    numbered = [bool(NUMBERING.match(text) and bare(text)) for text in texts]
    small = [bare(text)[:1].islower() for text in texts]
    mostly_numbered = 2 * sum(numbered) > len(texts)
    # Capitals mark a heading only in a list whose words have none.
    sections = [bool(_SECTION.fullmatch(names.key(text).strip(" !*"))) for text in texts]
    others = (text for at, text in enumerate(texts) if at >= first and not sections[at])
    capitals_tell = sum(small) > sum(map(_has_needless_capital, others)) or any(numbered)
    found = set(range(first))
    for at in range(first, len(texts)):
        text, below = texts[at], texts[at + 1] if at + 1 < len(texts) else ""
        if numbered[at]:
            continue
        if _FORM_FIELD.match(text) or _heads_a_week(text, below):
            found.add(at)
        elif below and text[:1].isupper() and not label_of(text)[0]:
            is_above_words = small[at + 1] or numbered[at + 1]
            if (
                (capitals_tell and sections[at])
                or (mostly_numbered and numbered[at + 1] and _is_short_phrase(text))
                or (is_above_words and _is_row_of_headings(text))
            ):
                found.add(at)
    return found | _topics(texts, small, found)


def _after_titles(lines: Sequence[Line]) -> int:
    texts = [line.text for line in lines]
    numbered = [at for at, line in enumerate(texts) if NUMBERING.match(line) and bare(line)]
    if 2 * len(numbered) > len(texts):
        return numbered[0]
    for at, line in enumerate(texts[:-1]):
        is_heading = columns.WORD_HEADING.fullmatch(names.key(bare(line))) and not _is_defined(line)
        is_title = is_heading or _is_title(line) or _stands_apart(lines[at : at + 4])
        if not lines[at].items and (not is_title or _labels_words(line, texts[at + 1])):
            return at
        if is_heading and is_word_like(texts[at + 1]) and is_word_like(line):
            return at + 1
    return max(0, len(texts) - 1)


def _labels_words(line: str, below: str) -> bool:
    """Whether words follow its label. In "Spelling words: pets", a topic does."""
    label, rest = label_of(line)
    if weeks.is_heading(label):
        return bool(rest and label_of(below)[0])
    return bool(_EXTRA.match(label)) and is_word_like(rest)


def _is_title(line: str) -> bool:
    label, _, rest = line.partition(":")
    if columns.are_headings(line.split()) or columns.are_headings(parts_of(line)):
        return True
    if is_several(rest) or (label_of(line)[0] and is_several(label_of(line)[1])):
        return False
    is_list = sum(map(is_word_like, parts_of(label))) > 1 or len(label.split()) > 8
    has_title_words = bool(_TITLE_WORDS.search(line)) and not _is_defined(line)
    return line.endswith(":") or (has_title_words and not is_list)


def _stands_apart(lines: Sequence[Line]) -> bool:
    """Whether a capitalised line has an empty one below, then a lower-case list with no gap."""
    line, *below = lines
    numbers = [each.number for each in below]
    is_close = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    is_small = all(each.text.islower() for each in below)
    looks_different = line.text[:1].isupper() and is_small and not is_several(line.text)
    return looks_different and is_close and numbers[0] > line.number + 1


def _heads_a_week(line: str, below: str) -> bool:
    """Whether it is a week's heading. "Week 2: pets" is one if the words come below it."""
    label, rest = label_of(line)
    if not weeks.is_heading(label or line) or is_word_like(line):
        return False
    if label:
        return not is_several(rest) and bool(below) and not label_of(below)[0]
    return sum(map(is_word_like, parts_of(line))) < 2 and not line.endswith((".", "?"))


def _is_short_phrase(line: str) -> bool:
    return len(line.split()) < 5 and not is_several(line) and not line.endswith((".", "!", "?"))


def _has_needless_capital(word: str) -> bool:
    return word[:1].isupper() and lexicon.is_word(word) and not _NAMES.fullmatch(word.lower())


def _is_row_of_headings(line: str) -> bool:
    """Whether it is the head of a table whose columns were lost, as in copying from a PDF."""
    words = line.split()
    are_capitalised = len(words) > 1 and all(word[0].isupper() for word in words)
    return are_capitalised and 2 * sum(map(_has_needless_capital, words)) > len(words)


def _topics(texts: list[str], small: list[bool], titles: set[int]) -> set[int]:
    """Headings such as Animals. One alone may be a word that an editor gave a capital."""
    entries = [at for at in range(len(texts)) if at not in titles]
    topics = [at for at in entries if _has_needless_capital(texts[at])]
    head_words = all(small[at + 1 : at + 3] == [True, True] for at in topics)
    return set(topics) if len(topics) > 1 and topics[0] == entries[0] and head_words else set()

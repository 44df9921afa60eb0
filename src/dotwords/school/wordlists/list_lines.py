"""Finds the entries of a word list that has no columns: a word to a line, or several."""

import re
from collections.abc import Iterator, Sequence

from dotwords.records import replace
from dotwords.school.wordlists import columns
from dotwords.school.wordlists.entries import (
    NUMBERING,
    TITLE,
    Item,
    bare,
    is_sentence,
    is_several,
    is_word_like,
    parts_of,
)
from dotwords.school.wordlists.headings import Line, headings_among, label_of

_WORD_THEN_SENTENCE = re.compile(r"(.{1,40}?[^\W\d_]{2})(?:[,;|.]\s+|[,;|\t]| {2})\s*([\"“A-Z].*)")


def entries_in(given: Sequence[Line]) -> list[Item]:
    lines = [replace(line, text=line.text.strip(" \t,;|")) for line in given]
    if lines and not lines[-1].items and columns.are_headings(parts_of(lines[-1].text)):
        return [Item(line.text, TITLE) for line in lines]  # A table with no rows.
    headings = headings_among(lines)
    found: list[tuple[Item, bool]] = []  # Each entry, and whether it may yet be cut at spaces.
    for at, line in enumerate(lines):
        if line.items:
            found += ((item, False) for item in line.items)
        elif found and _is_about(line.text, found[-1][0]):
            found[-1] = replace(found[-1][0], sentence=line.text), False
        elif at in headings:
            found.append((Item(line.text, TITLE), False))
        else:
            found += ((item, True) for item in _in_line(line.text))
    entries = [entry for entry, _ in found if not entry.skip]
    phrases = sum(" " in bare(it.text) and not is_word_like(it.text) for it in entries)
    if 2 * phrases <= len(entries):
        return [entry for entry, _ in found]
    # Spaces part the words here. In any other list, "ice cream" is one entry.
    return [
        part
        for entry, may_cut in found
        for part in (_at_spaces(entry, len(entries) == 1) if may_cut else [entry])
    ]


def _is_about(line: str, entry: Item) -> bool:
    """Whether the line is a sentence that uses the word above it."""
    if entry.skip or entry.sentence or not is_sentence(line) or NUMBERING.match(line):
        return False
    if is_word_like(line) or is_several(line) or not is_word_like(entry.text):
        return False
    return bool(re.search(rf"(?i)\b{re.escape(bare(entry.text))}(?:e?[sd]|ing)?\b", line))


def _in_line(line: str) -> Iterator[Item]:
    label, line = label_of(line)
    if label:
        yield Item(label, TITLE)
    beside = _WORD_THEN_SENTENCE.fullmatch(line)
    if beside and is_word_like(beside[1]) and is_sentence(beside[2]) and not is_several(beside[2]):
        yield Item(beside[1], sentence=beside[2])
    elif not label and is_word_like(line) and not _has_remarks(line):
        yield Item(line)  # A word and its meaning, which may hold commas.
    elif is_sentence(line) and not line.islower() and not is_several(line):
        yield Item(line)
    else:
        yield from (Item(part) for part in parts_of(line) if bare(part + " "))


def _has_remarks(line: str) -> bool:
    """Whether it is several words, the first with brackets: "back(wards), lamp (light)"."""
    first, *others = parts_of(line)
    return bool(others) and first.endswith(")")


def _at_spaces(entry: Item, is_alone: bool) -> list[Item]:
    first, _, rest = bare(entry.text).partition(" ")
    if entry.skip or not rest or is_word_like(entry.text):
        return [entry]
    has_stop = entry.text.endswith((".", "!", "?"))
    # A terminal turns the tabs of a pasted table into spaces: "1 then We left then."
    if not is_alone and (NUMBERING.match(entry.text) or (has_stop and rest[0].isupper())):
        beside = entry.text.partition(first)[2].strip()
        if has_stop or " " in rest:
            return [Item(first, sentence=beside)]
        return [Item(first), Item(rest, "beside a word")]
    if has_stop and not is_alone:
        return [entry]
    return [Item(part) for part in entry.text.split() if not NUMBERING.fullmatch(part + " ")]

"""Reads a passage from plain text or Word, and finds its headings, paragraphs and lists."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from dotwords.errors import UserError, plain
from dotwords.paper.document import Block, Document, Heading, Line, Lines, Paragraph
from dotwords.records import replace
from dotwords.store.textfile import decode_text
from dotwords.store.word import document as word_document
from dotwords.store.word.text import BLANK

MAX_CHARACTERS = 50_000
MAX_BYTES = word_document.MAX_BYTES

_MARKED_HEADING = re.compile(r"(#{1,6}) +(\S.*)")
_BULLET = re.compile(r"^[-*•◦▪●○‣]\s+(?=\S)")
_LABEL = r"(?:\d{1,3}|[A-Za-z]|[ivx]{2,5}|[IVX]{2,5})"
# A second initial shows a name, as in E. B. White.
_NUMBER = re.compile(rf"(?:{_LABEL}[.)]|[A-Z]:|\(\w{{1,3}}\)|[☐□]|\[ ?\])\s+(?![A-Z]\. )\S")
_TO_ANSWER = re.compile(r"[/|_=☐□]|\s\(?[A-Za-z]\)\s")  # Choices, a blank or a sum.
_ENDS_SENTENCE = re.compile(r"[.!?:…][\"”’')]*$")
_LONGEST_HEADING, _MOST_HEADING_WORDS = 60, 8
_SHORTEST_WRAPPED = 40  # Characters. A shorter line was ended on purpose.
_LONGEST_VERSE = 60
_DEEPEST = 2

_Part = Heading | Paragraph | Line | None  # None ends a list or a verse.


def read(data: bytes, name: str, title: str) -> Document:
    """The passage in a file. It has this title unless it begins with a heading."""
    cautions: tuple[str, ...] = ()
    if word_document.is_word_document(data):
        contents = word_document.read(data, name)
        _check("".join(each.labelled or BLANK * len(each.cells) for each in contents.blocks), name)
        found, cautions = list(_from_word(contents.blocks)), tuple(_name_losses(contents))
    else:
        text = decode_text(data, name)
        _check(text, name)
        found = list(_from_text(_visible(text)))
    blocks = _gathered(found)
    if isinstance(blocks[0], Heading) and blocks[1:]:
        title, blocks = blocks[0].text, blocks[1:]
    return Document(title, tuple(_ranked(blocks)), is_interlined=True, cautions=cautions)


def _name_losses(contents: word_document.Contents) -> Iterator[str]:
    for why in dict.fromkeys(why for _, why in contents.left_out):
        texts = [plain(text, 60) for text, reason in contents.left_out if reason == why]
        # Hidden text is often the answers, and the print copy ends with these notes.
        yield f"Left out, {why}: {'some text' if why == 'hidden' else ', '.join(texts)}."
    if contents.lost:
        yield f"Not kept from Word: {', '.join(plain(each, 60) for each in contents.lost)}."


def _check(text: str, name: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise UserError(
            f"{name} is too long: the limit is {MAX_CHARACTERS:,} characters; export it in parts."
        )
    if name.lower().endswith((".brf", ".brl")) or re.search("[\u2801-\u28ff]", text):
        raise UserError(f"{name} holds braille already; give the passage in print.")
    if not any(char.isalnum() for char in text):
        raise UserError(f"{name} has no words.")


def _visible(text: str) -> str:
    """The text with no control characters. A font's private symbol is marked as unreadable."""
    marked = re.sub("[\ue000-\uf8ff]", "\ufffd", text.replace("\uf0b7", "•"))
    return "".join(char for char in marked if char.isprintable() or char.isspace())


def _from_word(paragraphs: Sequence[word_document.Block]) -> Iterator[_Part]:
    has_headings = any(each.heading for each in paragraphs)
    for each, after in pairwise([*paragraphs, word_document.Block("")]):
        visible = _visible(each.labelled)
        text = " ".join(visible.split())
        if each.cells:
            cells = (" ".join(_visible(cell).split()) for cell in each.labelled_cells)
            yield Line("; ".join(cell or BLANK for cell in cells))
        elif not text:
            continue
        elif each.heading:
            yield Heading(text, each.heading)
        elif each.label:
            yield Line(text, min(_DEEPEST, each.depth))
        elif "\n" in visible:
            yield from (None, *map(Line, filter(str.strip, visible.split("\n"))), None)
        elif _is_item(text):
            yield Line(_BULLET.sub("• ", text))
        else:
            is_heading = not has_headings and _heads(text, after.text)
            yield Heading(text) if is_heading else Paragraph(text)


def _from_text(text: str) -> Iterator[_Part]:
    lines = (line.rstrip() for line in text.expandtabs(4).split("\n"))
    groups = [list(group) for has_text, group in groupby(lines, bool) if has_text]
    has_headings = any(_MARKED_HEADING.match(line) for group in groups for line in group)
    for group, after in pairwise([*groups, [""]]):
        units = _unwrapped(group)
        sizes = [len(unit) for unit in units if not _MARKED_HEADING.match(unit)]
        is_verse = len(sizes) > 1 and max(sizes) <= _LONGEST_VERSE
        indents = sorted({_indent(unit) for unit in units if _is_item(unit)})
        # A poem's title stands alone above its first verse.
        is_title = group is groups[0] and len(units) == 1 and bool(after[0])
        for unit, following in pairwise([*units, " ".join(after)]):
            words = " ".join(unit.split())
            could_head = not has_headings and not is_verse and _could_head(words)
            if marked := _MARKED_HEADING.match(words):
                yield Heading(marked[2], len(marked[1]))
            elif _is_item(words):
                yield Line(_BULLET.sub("• ", words), min(_DEEPEST, indents.index(_indent(unit))))
            elif could_head and (is_title or _heads(words, following)):
                yield Heading(words)
            else:
                yield Line(words) if is_verse and not indents else Paragraph(words)
        if not (indents and _is_item(after[0])):
            yield None


def _unwrapped(lines: Sequence[str]) -> list[str]:
    """Joins again the lines that an editor broke at its margin."""
    is_wrapped = any(
        len(line) >= _SHORTEST_WRAPPED and following.lstrip()[0].islower()
        for line, following in pairwise(lines)
        if not _is_item(following)
    )
    width = max(map(len, lines))
    units = [lines[0]]
    for before, line in pairwise(lines):
        is_full = len(before) + 1 + len(line.split()[0]) > 0.85 * width
        is_indented = _indent(line) > _indent(before)
        if _is_item(line) or _MARKED_HEADING.match(line) or _MARKED_HEADING.match(before):
            goes_on = False
        elif is_indented:
            goes_on = _is_item(units[-1])
        else:
            is_open = len(before) >= _SHORTEST_WRAPPED and not _ENDS_SENTENCE.search(before)
            goes_on = is_wrapped and (is_full or is_open)
        if goes_on:
            units[-1] += f" {line.strip()}"
        else:
            units.append(line)
    return units


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_item(line: str) -> bool:
    return bool(_BULLET.match(line.lstrip()) or _NUMBER.match(line.lstrip()))


def _could_head(text: str) -> bool:
    is_short = len(text) <= _LONGEST_HEADING and len(text.split()) <= _MOST_HEADING_WORDS
    return is_short and text[-1].isalnum() and not (text[0].islower() or _TO_ANSWER.search(text))


def _heads(text: str, following: str) -> bool:
    """Whether a line with no mark is a heading: short, with no full stop, and above something."""
    return _could_head(text) and bool(following.strip()) and not _could_head(following.strip())


def _gathered(found: Iterable[_Part]) -> list[Block]:
    blocks: list[Block] = []
    for is_line, run in groupby(found, lambda part: isinstance(part, Line)):
        if is_line:
            blocks.append(Lines(tuple(part for part in run if isinstance(part, Line))))
        else:
            blocks += (part for part in run if isinstance(part, Heading | Paragraph))
    return blocks


def _ranked(blocks: Sequence[Block]) -> Iterator[Block]:
    """Gives headings braille's three levels. Under the title, a lone level is in cell 5."""
    levels = sorted({block.level for block in blocks if isinstance(block, Heading)})
    first = 2 if len(levels) == 1 else 1
    for block in blocks:
        if isinstance(block, Heading):
            yield replace(block, level=min(3, first + levels.index(block.level)))
        else:
            yield block

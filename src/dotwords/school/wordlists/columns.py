"""Finds the words in a table: under which heading, and below which title rows."""

import re
from collections.abc import Sequence
from itertools import pairwise

from dotwords.errors import UserError, plain
from dotwords.school.names import key
from dotwords.school.wordlists import weeks
from dotwords.school.wordlists.entries import (
    NUMBERING,
    TITLE,
    Item,
    bare,
    is_several,
    is_word_like,
    parts_of,
)

Row = tuple[int, list[str]]  # Its line number and its cells.

ALL = "all"
MAX_COLUMNS = 200
_TITLE_ROWS = 12
_MOST_NAMED = 6
WORD_HEADING = re.compile(
    r"(?:(?:spelling|vocabulary|vocab|sight|target|new|key|list|weekly|challenge|bonus|review) )*"
    r"(?:words?|spellings?|vocabulary|vocab|terms?)(?: ?list)?(?: \d+)?"
)
_OTHER_HEADING = re.compile(
    r"#|no|num|number|id|item|date|due|sentences?|definitions?|meanings?|notes?|examples?"
    r"|mastered|score|level|student|(?:week|list|unit|group|lesson) \w+"
    r"|(?:mon|tues|wednes|thurs|fri)day"
)
_DATED = re.compile(r"(?:week|unit|lesson|list|grade|year|room) \d+")
_SENTENCE_HEADING = re.compile(r"(?:\w+ )?(?:sentence|definition|meaning|example)s?")
_TICKS = frozenset({"true", "false", "yes", "no", "done", "ok", "a", "i"})


class Ambiguous(UserError):
    """The file holds several lists. An option picks one, and the menu asks instead."""

    def __init__(self, name: str, option: str, choices: dict[str, str]) -> None:
        named = "; ".join(list(choices.values())[:_MOST_NAMED])
        every = f", or take them all with --{option} {ALL}" if option != "sheet" else ""
        super().__init__(
            f"{name} has words in more than one {option} ({named}).",
            flags=f"pick one with --{option} {next(iter(choices))}{every}",
        )
        self.option = option
        self.choices = choices  # Each value of the option, with a description.


def heads_words(row: list[str]) -> bool:
    """Whether a row names a column of words among others. "Spelling list, week 4" is a title."""
    cells = [cell.strip() for cell in row]
    is_title = any(_is_data(cell) or _DATED.fullmatch(_label(cell)) for cell in cells)
    return _filled(cells) > 1 and bool(_headed(cells)) and not is_title


def are_headings(cells: Sequence[str]) -> bool:
    labels = [_label(cell) for cell in cells if cell.strip()]
    others = [label for label in labels if not WORD_HEADING.fullmatch(label)]
    are_known = all(
        _OTHER_HEADING.fullmatch(it) or (it == "week" and "Week" in cells) for it in others
    )
    return 0 < len(others) < len(labels) and are_known


def entries_in(
    rows: Sequence[Row], name: str, column: str, *, is_layout: bool = False
) -> list[Item]:
    """A table's entries. One that `is_layout` may have columns only to fill a page."""
    width = max(len(cells) for _, cells in rows)
    if width > MAX_COLUMNS:
        raise UserError(f"{name} has too many columns: the limit is {MAX_COLUMNS}.")
    table = [[cell.strip() for cell in cells] + [""] * (width - len(cells)) for _, cells in rows]
    at = _heading_row(table, column)
    first = _first_full_row(table) if at is None else at
    headings = [""] * width if at is None else table[at]
    body = table[first + (at is not None) :]
    titles = [Item(" ".join(filter(None, row)), TITLE) for row in table[:first]]
    chosen = _named(column, headings, name) if column else _headed(headings)
    in_weeks = [_week_of(row, headings) for row in body]
    # A row that is a whole week may have all its words in one cell.
    words_in = _listed_in if all(in_weeks) else lambda cell: [cell]
    chosen = chosen or [
        n for n in range(width) if _holds_words([it for row in body for it in words_in(row[n])])
    ]
    numbered = all(NUMBERING.match(body[0][n]) for n in chosen) if body else False
    is_one_list = numbered or (is_layout and at is None) or (bool(body) and all(in_weeks))
    if len(chosen) > 1 and not (column or is_one_list):
        raise Ambiguous(name, "column", {str(n + 1): _about(n, headings, body) for n in chosen})
    if not column:  # A heading that we guessed may have been a word, so it is reported.
        guessed = set(chosen) - set(_headed(headings))
        titles += [Item(headings[n], TITLE) for n in sorted(guessed)]
    beside = {n: _sentence_column(n, chosen, headings, body) for n in chosen}
    starts = [0, *(at for at, week in enumerate(in_weeks) if week and at), len(body)]
    entries, last = titles, ""
    for start, end in pairwise(starts):
        week = in_weeks[start] if body else ""
        entries += [Item(week, TITLE)] if week not in ("", last) else []
        last = week
        # A heading comes again where two lists were pasted one under the other.
        kept = [row for row in body[start:end] if row != headings]
        for n, other in beside.items():
            entries += (
                Item(text, sentence="" if other is None else row[other])
                for row in kept
                if row[n] != week
                for text in words_in(row[n])
            )
    return entries


def _listed_in(cell: str) -> list[str]:
    lines = cell.split("\n")
    return [part for line in lines for part in (parts_of(line) if is_several(line) else [line])]


def _week_of(row: list[str], headings: list[str]) -> str:
    """The week that a row names: in its first cell, or under a heading such as Week."""
    for heading, cell in zip(headings, row, strict=True):
        if cell and _label(heading) in weeks.KINDS:
            title = cell if weeks.is_heading(cell) else f"{heading} {cell}"
            if weeks.is_heading(title):
                return title
    first = next(filter(None, row), "")
    return first if weeks.begins_as_heading(first) else ""


def _sentence_column(
    n: int, chosen: list[int], headings: list[str], body: list[list[str]]
) -> int | None:
    """The column of sentences for the words in column n, or failing that of their meanings."""
    end = min((other for other in chosen if other > n), default=len(headings))
    others: list[int] = [*range(n + 1, end), *(range(n) if len(chosen) == 1 else ())]
    headed = [
        other
        for other in others
        if _SENTENCE_HEADING.fullmatch(_label(headings[other])) and any(row[other] for row in body)
    ]
    if headed:
        return next((it for it in headed if "sentence" in _label(headings[it])), headed[0])
    for other in range(n + 1, end):
        cells = [row[other] for row in body if row[other]]
        phrases = sum(bool(re.search(r"[^\W\d],? [^\W\d]", cell)) for cell in cells)
        if not headings[other] and 2 * phrases > len(cells):
            return other
    return None


def _label(cell: str) -> str:
    return key(cell).strip(" :.*\"'")


def _filled(row: list[str]) -> int:
    return len(row) - row.count("")


def _heading_row(table: list[list[str]], column: str) -> int | None:
    candidates = table[:_TITLE_ROWS]
    if column and not column.isdecimal() and key(column) != ALL:
        for at, row in enumerate(candidates):
            if _label(column) in map(_label, row):
                return at
    for at, row in enumerate(candidates):
        if heads_words(row):
            above = table[at - 1] if at else []
            # "word" is a spelling word too, when it stands among others.
            if _filled(above) != _filled(row) or any(cell.endswith(":") for cell in above):
                return at
    at = _first_full_row(table)
    return at if table[at + 1 :] and _differs(table[at], table[at + 1 :]) else None


def _is_data(cell: str) -> bool:
    return cell[:1].isdecimal() or (" " in cell and cell.endswith((".", "!", "?")))


def _differs(row: list[str], below: list[list[str]]) -> bool:
    """Whether a row is headings that we do not know, to judge by what stands under them."""
    pairs = [(cell, [r[n] for r in below if r[n]]) for n, cell in enumerate(row) if cell]
    if any(_is_data(cell) for cell, _ in pairs):
        return False
    known = sum(bool(_OTHER_HEADING.fullmatch(_label(cell))) for cell, _ in pairs)
    over_data = any(under and all(map(_is_data, under)) for _, under in pairs)
    in_capitals = all(cell[0].isupper() and "".join(under).islower() for cell, under in pairs)
    return known > 1 or over_data or in_capitals


def _first_full_row(table: list[list[str]]) -> int:
    """The first row below the titles: rows of one cell, except a word at the head of more."""
    for at, row in enumerate(table[:_TITLE_ROWS]):
        if _filled(row) > 1 and not any(cell.endswith(":") for cell in row):
            return at
        n, cell = next((n, cell) for n, cell in enumerate(row) if cell)
        under = [other[n] for other in table[at + 1 : at + 4]]
        if is_word_like(cell) and not _headed(row) and _holds_words(under):
            return at
    return 0


def _headed(headings: list[str]) -> list[int]:
    return [n for n, cell in enumerate(headings) if WORD_HEADING.fullmatch(_label(cell))]


def _holds_words(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    words = [cell for cell in filled if is_word_like(cell)]
    return 2 * len(words) >= len(filled) and not {key(bare(word)) for word in words} <= _TICKS


def _named(column: str, headings: list[str], name: str) -> list[int]:
    """A column by its heading, number or letter. For all, the words' own look decides."""
    wanted, labels = _label(column), [_label(cell) for cell in headings]
    if wanted == ALL:
        return _headed(headings)
    if wanted and wanted in labels and not wanted.isdecimal():
        return [labels.index(wanted)]
    number = int(wanted) if re.fullmatch(r"[0-9]{1,4}", wanted) else 0
    if re.fullmatch("[a-z]", wanted):
        number = ord(wanted) - ord("a") + 1
    if not 1 <= number <= len(headings):
        raise UserError(
            f"{name} has no column {plain(column, 30)}.",
            flags=f"give --column a heading, or a number from 1 to {len(headings)}",
        )
    return [number - 1]


def _about(n: int, headings: list[str], body: list[list[str]]) -> str:
    first = next((row[n] for row in body if row[n]), "")
    return f"{n + 1}, {plain(headings[n] or f'beginning {first}', 30)}"

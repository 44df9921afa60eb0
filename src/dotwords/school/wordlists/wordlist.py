"""Reads a teacher's word list: typed, pasted, brailled, or saved by Word or a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from itertools import groupby

from dotwords.braille.cells import from_brf
from dotwords.errors import UserError, plain
from dotwords.records import replace
from dotwords.school import names
from dotwords.school.wordlists import brailled, columns, list_lines, weeks, workbook
from dotwords.school.wordlists.columns import ALL, Ambiguous, Row
from dotwords.school.wordlists.entries import (
    BETWEEN_ENTRIES,
    TITLE,
    Item,
    Skipped,
    WordList,
    gather,
    is_word_like,
)
from dotwords.school.wordlists.headings import Line
from dotwords.school.wordlists.workbook import Sheet
from dotwords.store import textfile
from dotwords.store.word import document as word_document

MAX_ENTRIES = 20_000

_DELIMITERS = "\t;|,"


def read(source: str, column: str = "", sheet: str = "", week: str = ALL) -> WordList:
    """Reads a list file. Raises Ambiguous if it holds several and no option picks one."""
    name = textfile.label(source)
    data = textfile.read_bytes(source, workbook.MAX_BYTES)
    if sheet and not workbook.is_workbook(data):
        raise UserError(f"{name} is not a workbook.", flags="--sheet is only for a workbook")
    if word_document.is_word_document(data):
        contents = word_document.read(data, name)
        blocks = [block for block in contents.blocks if block.text]
        found = _of_week(partial(_in_document, blocks, name, column=column), name, week)
        left_out = (Skipped(plain(text, 60), why) for text, why in contents.left_out)
        return replace(found, skipped=(*found.skipped, *left_out))
    if workbook.is_workbook(data):
        sheets = workbook.read_sheets(data, name)
        find = partial(_in_workbook, sheets, name, column=column, sheet=sheet)
    elif len(data) > textfile.MAX_BYTES:
        raise UserError(f"{name} is too large: the limit is {textfile.MAX_BYTES // 10**6} MB.")
    else:
        text = textfile.decode_text(data, name)
        # Only its name tells a BRF from a list in capitals.
        is_brf = source.lower().endswith((".brf", ".brl"))
        return parse(from_brf(text) if is_brf else text, name, column, week)
    return _of_week(find, name, week)


def parse(text: str, name: str, column: str = "", week: str = ALL) -> WordList:
    return _of_week(partial(_in_text, _in_print(text, name), name, column=column), name, week)


def _in_print(text: str, name: str) -> str:
    """The text with any braille read as UEB, contracted or not."""
    _check_size(len(brailled.WORD.findall(text)), name)
    return brailled.put_in_print(text)


def _in_text(text: str, name: str, column: str) -> list[Item]:
    if re.match(r"\s*<(?:!doctype|html|\?xml)", text, re.IGNORECASE):
        raise UserError(f"{name} is a web page, not a list; save it as xlsx, CSV or plain text.")
    if re.match(r'\s*\{\s*"', text):
        raise UserError(f"{name} is a program's data, such as a student's file, and not a list.")
    text = re.sub(r"(?i)\A\"?sep=.\"?\n", "\n", text)  # Excel's note of the delimiter.
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if re.search(r"\w", line)]
    _check_size(len(lines) + len(BETWEEN_ENTRIES.findall(text)) // 10, name)
    rows = _as_table(text, lines)
    # A person types a space after a comma, and means no columns unless they write headings.
    is_typed = all(cell[:1] in ("", " ") for _, cells in rows for cell in cells[1:])
    if rows and (column or not is_typed or any(columns.heads_words(row) for _, row in rows[:3])):
        return columns.entries_in(rows, name, column)
    return list_lines.entries_in([Line(n, line) for n, line in lines])


def _check_size(entries: int, name: str) -> None:
    if entries > MAX_ENTRIES:
        raise UserError(f"{name} is too long: the limit is {MAX_ENTRIES:,} entries.")


def _of_week(find: Callable[..., list[Item]], name: str, wanted: str) -> WordList:
    """The words of the wanted week, or of all. With none wanted, several are Ambiguous."""
    is_one = names.key(wanted) not in ("", ALL)
    try:
        entries = find()
    except Ambiguous as doubt:  # Each week may have a column or a sheet of its own.
        titled = (weeks.titled(about.partition(", ")[2]) for about in doubt.choices.values())
        found = list(filter(None, titled))
        if not is_one or len(found) < len(doubt.choices):
            raise
        value = list(doubt.choices)[weeks.index_of(wanted, found, name)]
        return _with_words(find(**{doubt.option: value}), name)
    _check_size(len(entries), name)
    found = weeks.weeks_in(entries)
    if is_one:
        items = found[weeks.index_of(wanted, found, name)].items
        # What a sheet could not give may belong to any week.
        unread = [it for it in entries if it.skip in workbook.REASONS]
        return _with_words([it for it in items if it.skip not in workbook.REASONS] + unread, name)
    if len(found) < 2:
        return _with_words(entries, name)
    choices = tuple(zip(weeks.values_for(found), (week.title for week in found), strict=True))
    if not wanted:
        raise Ambiguous(name, "week", {value: f"{value}, {title}" for value, title in choices})
    return replace(_with_words(entries, name), weeks=choices)


def _with_words(entries: list[Item], name: str) -> WordList:
    found = gather(entries, name)
    if not found.words:
        last = found.skipped[-1] if found.skipped else None
        why = f'; "{last.text}" is skipped ({last.reason})' if last else ""
        raise UserError(f"{name} has no words{why}.")
    return found


def _in_document(blocks: list[word_document.Block], name: str, column: str) -> list[Item]:
    _check_size(sum(len(block.text.split()) for block in blocks), name)
    blocks = [replace(block, text=_in_print(block.text, name)) for block in blocks]
    if not any(block.cells or block.heading or block.is_numbered for block in blocks):
        return _in_text("\n".join(block.text for block in blocks), name, column)
    has_body = not all(block.heading for block in blocks)
    lines: list[Line] = []
    for is_table, run in groupby(blocks, lambda block: bool(block.cells)):
        if is_table:
            rows = [[_in_print(cell, name) for cell in block.cells] for block in run]
            items = _in_document_table(rows, name, column)
            lines += [Line(len(lines), "", tuple(items))] if items else []
            continue
        for block in run:
            title = (Item(block.text, TITLE),) if block.heading and has_body else ()
            text = f"1. {block.text}" if block.is_numbered else block.text
            for part in [block.text] if title else filter(str.strip, text.split("\n")):
                lines.append(Line(len(lines), part, title))
    return list_lines.entries_in(lines)


def _in_document_table(rows: list[list[str]], name: str, column: str) -> list[Item]:
    cells = [cell for row in rows for cell in row]
    has_lists = any(sum(map(is_word_like, cell.split("\n"))) > 1 for cell in cells)
    is_by_week = any(weeks.begins_as_heading(row[0]) for row in rows[1:])
    if has_lists and not is_by_week and names.key(rows[0][0]) not in weeks.KINDS:
        width = max(map(len, rows))
        down = "\n".join(row[n] for n in range(width) for row in rows if row[n:]).split("\n")
        return list_lines.entries_in([Line(n, it) for n, it in enumerate(down) if it.strip()])
    return _in_sheet(list(enumerate(rows)), name, column, is_layout=True)


def _in_workbook(sheets: dict[str, Sheet], name: str, column: str, sheet: str) -> list[Item]:
    chosen = _chosen_sheet(sheets, name, sheet)
    return _in_sheet(chosen.rows, name, column) + chosen.unread


def _chosen_sheet(sheets: dict[str, Sheet], name: str, wanted: str) -> Sheet:
    titles = list(sheets)
    if wanted:
        index = names.index_of(wanted, titles)
        if index is None and wanted in map(str, range(1, len(titles) + 1)):
            index = int(wanted) - 1
        if index is None:
            listed = plain(", ".join(titles))
            raise UserError(f"{name} has no sheet called {plain(wanted, 40)}; it has {listed}.")
        return sheets[titles[index]]
    choices = {str(n): title for n, title in enumerate(titles, 1) if _has_list(sheets[title])}
    if len(choices) > 1:
        raise Ambiguous(name, "sheet", {n: f"{n}, {plain(t, 40)}" for n, t in choices.items()})
    if not titles:
        raise UserError(f"{name} is empty.")
    return sheets[next(iter(choices.values()), titles[0])]


def _has_list(sheet: Sheet) -> bool:
    words = sum(is_word_like(cell) for _, cells in sheet.rows[:50] for cell in cells if cell)
    return words + sum(it.skip == workbook.UNSTORED for it in sheet.unread) > 1


def _in_sheet(sheet: list[Row], name: str, column: str, *, is_layout: bool = False) -> list[Item]:
    _check_size(len(sheet), name)
    rows = [(n, [textfile.tidied(cell) for cell in cells]) for n, cells in sheet]
    rows = [(n, cells) for n, cells in rows if "".join(cells).strip()]
    if _is_table(rows):
        return columns.entries_in(rows, name, column, is_layout=is_layout)
    lines = [Line(n, "\t".join(cells).replace("\n", "\t")) for n, cells in rows]
    return list_lines.entries_in(lines)


def _is_table(rows: list[Row]) -> bool:
    wide = [cells for _, cells in rows if sum(bool(cell.strip()) for cell in cells) > 1]
    if len(wide) != 1:
        return bool(wide)
    # It may be the headings, where only the words' column is filled in.
    are_capitalised = not any(cell.strip()[:1].islower() for cell in wide[0])
    return wide[0] is not rows[-1][1] and are_capitalised and columns.heads_words(wide[0])


def _as_table(text: str, lines: list[tuple[int, str]]) -> list[Row]:
    """The rows, if some delimiter gives most of them the same number of cells."""

    def regular(rows: list[Row]) -> int:
        widths = Counter(len(cells) for _, cells in rows if len(cells) > 1)
        most = max(widths.values(), default=0)
        return most if 2 * most >= len(rows) and _is_table(rows) else 0

    tables = [_delimited(text, delimiter) for delimiter in _DELIMITERS if delimiter in text]
    # Columns lined up with spaces. One is kept, as it is after a typed comma.
    tables.append([(n, re.split(" +(?= )", line.strip())) for n, line in lines])
    best = max(tables, key=regular)
    return best if regular(best) else []


def _delimited(text: str, delimiter: str) -> list[Row]:
    try:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True)
        rows = [(reader.line_num, cells) for cells in reader]
    except csv.Error:  # A stray quote would swallow every line after it.
        rows = [(n, line.split(delimiter)) for n, line in enumerate(text.split("\n"), 1)]
    return [(n, cells) for n, cells in rows if re.search(r"[\w#]", "".join(cells))]

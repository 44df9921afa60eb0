"""Reads a teacher's word list: typed, pasted, or saved by a word processor or a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from dotwords.errors import UserError, plain
from dotwords.school import columns, names, workbook
from dotwords.school.columns import WORD_HEADING, Ambiguous, Row
from dotwords.school.entries import NUMBERING, TITLE, Item, WordList, bare, gather, is_word_like
from dotwords.store import textfile

MAX_ENTRIES = 20_000

_DELIMITERS = "\t;|,"
_BETWEEN_ENTRIES = re.compile(r"[,;|\t]| {2,}| (?=\d{1,4}[.)] ?[^\W\d])")
_TITLE_WORDS = re.compile(
    r"\b(?:(?:week|unit|lesson|list|grade|year|room|term|set) #?\d"
    r"|(?:spelling|word|vocabulary) (?:list|test|words)|\w+ (?:words|spellings)\W*$)"
    r"|^(?:name|date|teacher|class|due)\b.*[:_]|^#",
    re.IGNORECASE,
)


def read(source: str, column: str = "", sheet: str = "") -> WordList:
    """Reads a list file. Raises Ambiguous if it holds several and neither option picks one."""
    name = textfile.label(source)
    data = textfile.read_bytes(source, workbook.MAX_BYTES)
    if workbook.is_workbook(data):
        rows = _chosen_sheet(workbook.read_sheets(data, name), name, sheet)
        return _with_words(_in_sheet(rows, name, column), name)
    if len(data) > textfile.MAX_BYTES:
        raise UserError(f"{name} is too large: the limit is {textfile.MAX_BYTES // 10**6} MB.")
    return parse(textfile.decode_text(data, name), name, column)


def parse(text: str, name: str, column: str = "") -> WordList:
    if re.match(r"\s*<(?:!doctype|html|\?xml)", text, re.IGNORECASE):
        raise UserError(f"{name} is a web page, not a list; save it as xlsx, CSV or plain text.")
    text = re.sub(r"(?i)\A\"?sep=.\"?\n", "\n", text)  # Excel's note of the delimiter.
    lines = [(n, line) for n, line in enumerate(text.split("\n"), 1) if re.search(r"\w", line)]
    _check_size(len(lines) + len(_BETWEEN_ENTRIES.findall(text)) // 10, name)
    rows = _as_table(text, lines)
    # A person types a space after a comma, and means no columns unless they write headings.
    is_typed = all(cell[:1] in ("", " ") for _, cells in rows for cell in cells[1:])
    if rows and (column or not is_typed or any(columns.heads_words(row) for _, row in rows[:3])):
        return _with_words(columns.entries_in(rows, name, column), name)
    return _with_words(_in_lines(lines), name)


def _check_size(entries: int, name: str) -> None:
    if entries > MAX_ENTRIES:
        raise UserError(f"{name} is too long: the limit is {MAX_ENTRIES:,} entries.")


def _with_words(entries: list[Item], name: str) -> WordList:
    _check_size(len(entries), name)
    found = gather(entries, name)
    if not found.words:
        last = found.skipped[-1] if found.skipped else None
        why = f'; "{last.text}" is skipped ({last.reason})' if last else ""
        raise UserError(f"{name} has no words{why}.")
    return found


def _chosen_sheet(sheets: dict[str, list[Row]], name: str, wanted: str) -> list[Row]:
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


def _has_list(rows: list[Row]) -> bool:
    return sum(is_word_like(cell) for _, cells in rows[:50] for cell in cells if cell) > 1


def _in_sheet(sheet: list[Row], name: str, column: str) -> list[Item]:
    _check_size(len(sheet), name)
    rows = [(n, [textfile.tidied(cell) for cell in cells]) for n, cells in sheet]
    rows = [(n, cells) for n, cells in rows if "".join(cells).strip()]
    if _is_table(rows):
        return columns.entries_in(rows, name, column)
    return _in_lines([(n, "\t".join(cells).replace("\n", "\t")) for n, cells in rows])


def _is_table(rows: list[Row]) -> bool:
    return sum(sum(bool(cell.strip()) for cell in cells) > 1 for _, cells in rows) > 1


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


def _in_lines(lines: list[tuple[int, str]]) -> list[Item]:
    """The entries of a list with no columns: a word to a line, or several."""
    lines = [(n, line.strip(" \t,;|")) for n, line in lines]
    if lines and columns.are_headings(_BETWEEN_ENTRIES.split(lines[-1][1])):
        return [Item(line, TITLE) for _, line in lines]  # A table with no rows.
    first = _after_titles(lines)
    entries = [Item(line, TITLE) for _, line in lines[:first]]
    entries += (entry for _, line in lines[first:] for entry in _in_line(line))
    plain_entries = [bare(entry.text) for entry in entries if not entry.skip]
    phrases = sum(" " in text for text in plain_entries)
    if 2 * phrases <= len(plain_entries):
        return entries
    # Spaces part the words here. In any other list, "ice cream" is one entry.
    return [part for entry in entries for part in _at_spaces(entry, len(plain_entries) == 1)]


def _after_titles(lines: list[tuple[int, str]]) -> int:
    texts = [line for _, line in lines]
    numbered = [at for at, line in enumerate(texts) if NUMBERING.match(line) and bare(line)]
    if 2 * len(numbered) > len(texts):
        return numbered[0]
    for at, line in enumerate(texts[:-1]):
        is_heading = WORD_HEADING.fullmatch(names.key(bare(line)))
        if not (is_heading or _is_title(line) or _stands_apart(lines[at : at + 4])):
            return at
        if is_heading and is_word_like(texts[at + 1]) and is_word_like(line):
            return at + 1
    return max(0, len(texts) - 1)


def _is_title(line: str) -> bool:
    label, _, rest = line.partition(":")
    if columns.are_headings(line.split()):
        return True
    if _is_several(rest):
        return False
    is_list = sum(map(is_word_like, _BETWEEN_ENTRIES.split(label))) > 1 or len(label.split()) > 8
    return line.endswith(":") or (not is_list and bool(_TITLE_WORDS.search(line)))


def _stands_apart(lines: list[tuple[int, str]]) -> bool:
    """Whether a capitalised line has an empty one below, then a lower-case list with no gap."""
    (number, line), *below = lines
    numbers = [n for n, _ in below]
    is_close = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
    is_small = all(text.islower() for _, text in below)
    looks_different = line[:1].isupper() and is_small and not _is_several(line)
    return looks_different and is_close and numbers[0] > number + 1


def _is_several(text: str) -> bool:
    parts = [part for part in _BETWEEN_ENTRIES.split(text) if part.strip()]
    return len(parts) > 1 and 2 * sum(map(is_word_like, parts)) > len(parts)


def _in_line(line: str) -> Iterator[Item]:
    label, colon, rest = line.partition(":")
    is_label = colon and re.search(r"[^\W\d]", label) and not _is_several(label)
    if is_label and (_is_several(rest) or _TITLE_WORDS.search(label) or not rest.strip()):
        yield Item(label, TITLE)
        line = rest
    elif is_word_like(line):  # A word and its meaning, which may hold commas.
        yield Item(line)
        return
    yield from (Item(part) for part in _BETWEEN_ENTRIES.split(line) if bare(part + " "))


def _at_spaces(entry: Item, is_alone: bool) -> list[Item]:
    first, _, rest = bare(entry.text).partition(" ")
    if entry.skip or not rest:
        return [entry]
    is_sentence = entry.text.endswith((".", "!", "?"))
    # A terminal turns the tabs of a pasted table into spaces: "1 then We left then."
    if not is_alone and (NUMBERING.match(entry.text) or (is_sentence and rest[0].isupper())):
        return [Item(first), Item(rest, "beside a word")]
    if is_sentence and not is_alone:
        return [entry]
    return [Item(part) for part in entry.text.split() if not NUMBERING.fullmatch(part + " ")]

"""The one door to openpyxl: the text that a workbook shows, and the places that it does not."""

import io
import warnings
import zipfile
from typing import Any

from dotwords.errors import UserError
from dotwords.records import Record
from dotwords.school.wordlists.columns import MAX_COLUMNS, Row
from dotwords.school.wordlists.entries import Item

MAX_BYTES = 10_000_000
MAX_UNPACKED_TEXT = 4_000_000
MAX_CELLS = 2_000_000  # Empty ones too, up to the last that is used.
HIDDEN = "hidden in the sheet"
UNSTORED = "a formula with no value until a spreadsheet saves the file"
REASONS = (HIDDEN, UNSTORED)
_TRUE = ("1", "true")


class Sheet(Record):
    rows: list[Row]  # Those that are not empty, each with its number.
    unread: list[Item]  # Each hidden row or column with text, and each formula with no value.


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_sheets(data: bytes, name: str) -> dict[str, Sheet]:
    try:
        _check_parts(data, name)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions that we do not read.
            return _sheets(data, name)
    except UserError:
        raise
    except Exception:  # openpyxl lets out whatever its zip and XML readers raise.
        raise UserError(f"{name} is a damaged workbook; save it again as xlsx or CSV.") from None


def _check_parts(data: bytes, name: str) -> None:
    """Refuses a zip that is no workbook, or is too large once unpacked."""
    # Python unpacks no more of a part than its stated size, so the stated sizes are enough.
    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        parts = packed.infolist()
    if not any(part.filename == "xl/workbook.xml" for part in parts):
        raise UserError(f"{name} is not an xlsx workbook; save it as xlsx, CSV or plain text.")
    pictures = sum(part.file_size for part in parts if "/media/" in part.filename)
    unpacked = sum(part.file_size for part in parts)
    if unpacked - pictures > MAX_UNPACKED_TEXT or pictures > 2 * MAX_BYTES:
        raise _too_large(name, f"{MAX_UNPACKED_TEXT // 10**6} MB unpacked")


def _sheets(data: bytes, name: str) -> dict[str, Sheet]:
    from openpyxl import load_workbook
    from openpyxl.utils import get_column_letter
    from openpyxl.utils.escape import unescape

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets: dict[str, Sheet] = {}
    cells = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        # Some programs state a size that is too small, and rows would be lost.
        sheet.reset_dimensions()
        hidden_rows, hidden_columns, formulas = _find_unshown(sheet)
        rows, hidden = [], []
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells += len(values) or 1
            if cells > MAX_CELLS:
                raise _too_large(name, f"{MAX_CELLS:,} cells")
            if values.count(None) == len(values):
                continue
            if number in hidden_rows:
                hidden.append(f"row {number}")
                continue
            # Excel stores the spelling words true and false as truth values.
            texts = ["" if value is None else unescape(str(value)) for value in values]
            for at, text in enumerate(texts):
                if text and at + 1 in hidden_columns:
                    hidden.append(f"column {get_column_letter(at + 1)}")
                    texts[at] = ""
            rows.append((number, texts))
        unread = [Item(place, HIDDEN) for place in dict.fromkeys(hidden)]
        unread += (Item(place, UNSTORED) for place in formulas)
        if rows or unread:
            sheets[sheet.title] = Sheet(rows, unread)
    return sheets


def _find_unshown(sheet: Any) -> tuple[set[int], set[int], list[str]]:
    """Finds the hidden rows, the hidden columns, and the cells whose formula has no value.

    openpyxl tells these only when it loads a whole workbook, which a small file can make endless.
    """
    from openpyxl.xml.functions import fromstring

    with sheet._get_source() as source:
        root = fromstring(source.read())
    rows, formulas, number = set(), [], 0
    for row in root.iterfind("{*}sheetData/{*}row"):
        number = int(float(row.get("r", number + 1)))
        if row.get("hidden") in _TRUE:
            rows.add(number)
            continue
        for cell in row.iterfind("{*}c[{*}f]"):
            value = cell.findtext("{*}v")
            if value is None or not (value or cell.get("t") == "str"):  # Text may be empty.
                formulas.append(f"cell {cell.get('r', f'in row {number}')}")
    columns: set[int] = set()
    for each in root.iterfind("{*}cols/{*}col"):
        if each.get("hidden") in _TRUE:
            columns.update(
                range(max(1, int(each.get("min"))), min(int(each.get("max")), MAX_COLUMNS) + 1)
            )
    return rows, columns, formulas


def _too_large(name: str, limit: str) -> UserError:
    return UserError(f"{name} is too large: the limit is {limit}; copy the words to a new sheet.")

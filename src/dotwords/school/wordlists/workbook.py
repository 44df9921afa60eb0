"""The one door to openpyxl: the text of a workbook's visible sheets."""

import io
import warnings
import zipfile

from dotwords.errors import UserError

MAX_BYTES = 10_000_000
MAX_UNPACKED_TEXT = 4_000_000
MAX_CELLS = 2_000_000  # Empty ones too, up to the last that is used.

Sheet = list[tuple[int, list[str]]]  # The rows that are not empty, each with its number.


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

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    sheets: dict[str, Sheet] = {}
    cells = 0
    for sheet in book.worksheets:
        if sheet.sheet_state != "visible":
            continue
        # Some programs state a size that is too small, and rows would be lost.
        sheet.reset_dimensions()
        rows: Sheet = []
        for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
            cells += len(values) or 1
            if cells > MAX_CELLS:
                raise _too_large(name, f"{MAX_CELLS:,} cells")
            if values.count(None) < len(values):
                # Excel stores the spelling words true and false as truth values.
                rows.append((number, ["" if value is None else str(value) for value in values]))
        if rows:
            sheets[sheet.title] = rows
    return sheets


def _too_large(name: str, limit: str) -> UserError:
    return UserError(f"{name} is too large: the limit is {limit}; copy the words to a new sheet.")

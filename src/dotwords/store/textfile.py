"""Reads a file that a person made, however their editor or spreadsheet saved it."""

import re
import sys
from pathlib import Path

from dotwords.errors import UserError, cause_of, plain

MAX_BYTES = 1_000_000

_NOT_TEXT = (
    (b"PK\x03\x04", "a workbook or document"),
    (b"\xd0\xcf\x11\xe0", "an old Office file"),
    (b"%PDF", "a PDF"),
    (b"{\\rtf", "rich text"),
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"))


def label(source: str) -> str:
    """How messages name a file, or standard input for "-"."""
    return "Standard input" if source == "-" else plain(source.removeprefix("./"))


def read_bytes(source: str, limit: int = MAX_BYTES) -> bytes:
    try:
        if source == "-":
            data = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(source).expanduser().open("rb") as file:
                data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"{label(source)} cannot be read: {cause_of(error)}.") from None
    except (ValueError, RuntimeError):
        raise UserError(f"{label(source)} is not a file name.") from None
    if len(data) > limit:
        raise UserError(f"{label(source)} is too large: the limit is {limit / 1e6:g} MB.")
    return data


def decode_text(data: bytes, name: str) -> str:
    """The text, with plain spaces, newlines for line ends and no invisible characters."""
    for magic, kind in _NOT_TEXT:
        if data.startswith(magic):
            raise UserError(f"{name} is {kind}, not plain text; save it as text or CSV.")
    import logging

    from bs4 import UnicodeDammit

    logging.getLogger("bs4.dammit").disabled = True  # It would write to standard error.
    read = UnicodeDammit(data, user_encodings=["utf-8", "cp1252"])
    text = read.unicode_markup or ""
    if (data and read.contains_replacement_characters) or "\0" in text:
        raise UserError(f"{name} is not text that can be read; save it as UTF-8.")
    text = tidied(text)
    if not text.strip():
        raise UserError(f"{name} is empty.")
    return text


def tidied(text: str) -> str:
    text = re.sub("\r+\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text.translate(_INVISIBLE))
    return re.sub("[\xa0\u2000-\u200a\u202f\u3000]", " ", text)


def read_text(source: str, limit: int = MAX_BYTES) -> str:
    return decode_text(read_bytes(source, limit), label(source))

"""Typed records and their JSON form: the one door to msgspec.

Records are checked against their annotations when decoded, and their classes cost far less
start-up time than dataclasses.
"""

import sys
from typing import Any, TypeVar

import msgspec
from msgspec import Meta as Limits
from msgspec import Struct as Record
from msgspec.structs import asdict, replace

__all__ = ["Limits", "Record", "asdict", "convert", "decode", "encode", "replace", "to_plain"]

T = TypeVar("T")

_DEEPEST = 100
_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_MARKS = bytes(set(range(256)) - set(b'"[]{}'))


def encode(value: object, *, indent: int = 0) -> bytes:
    data = msgspec.json.encode(value)
    return msgspec.json.format(data, indent=indent) + b"\n" if indent else data


def decode(data: bytes | str, kind: type[T]) -> T:
    """Decodes JSON. Raises ValueError, naming the field, if it is not of that kind."""
    if sys.platform == "emscripten" and _is_too_deep(data):
        raise ValueError("it is nested too deeply")
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise ValueError(str(error)) from None


def convert(value: object, kind: type[T]) -> T:
    """Builds a value from dicts and lists, with the checks of `decode`."""
    try:
        return msgspec.convert(value, kind)
    except (msgspec.MsgspecError, RecursionError) as error:
        raise ValueError(str(error)) from None


def to_plain(value: object) -> Any:
    return msgspec.to_builtins(value)


def _is_too_deep(data: bytes | str) -> bool:
    """Whether the JSON is nested deeply. In a browser that would kill Python."""
    data = data.encode(errors="replace") if isinstance(data, str) else data
    if data.count(b"[") + data.count(b"{") <= _DEEPEST:
        return False
    marks = data.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_AS_SQUARE, _NOT_MARKS)
    brackets = b"".join(marks.split(b'"')[::2])
    # Each pass takes away one level. A loop over the brackets would take longer than decoding.
    for depth in range(_DEEPEST + 1):
        if b"[]" not in brackets:
            return depth + brackets.count(b"[") > _DEEPEST
        brackets = brackets.replace(b"[]", b"")
    return True

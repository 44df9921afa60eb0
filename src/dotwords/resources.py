"""Finds the data folders, which lie inside the package in a wheel and at the top of a checkout."""

from pathlib import Path
from typing import Literal


def folder(name: Literal["braille_tables", "sounds"]) -> Path:
    package = Path(__file__).parent
    installed = package / name
    return installed if installed.is_dir() else package.parent.parent / name

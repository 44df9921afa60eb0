"""Keeps text from being taken for a synthesiser's commands."""

import re


def speakable(text: str) -> str:
    """eSpeak obeys control characters, SAPI anything after a "<", and macOS anything in "[[ ]]"."""
    printable = "".join(c if c.isprintable() else " " for c in text)
    inert = re.sub(r"\[(?=\[)", "[ ", printable).replace("<", " less than ")
    return " ".join(inert.split())

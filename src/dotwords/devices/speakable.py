"""Keeps text from being taken for a synthesiser's commands."""

import re


def speakable(text: str) -> str:
    """Disarms commands: eSpeak's control characters, SAPI's "<" and macOS's "[[ ]]"."""
    printable = "".join(c if c.isprintable() else " " for c in text)
    inert = re.sub(r"\[(?=\[)", "[ ", printable).replace("<", " less than ")
    return " ".join(inert.split())

"""The set phrases of someone who is stuck, or has had enough."""

import re
from collections.abc import Sequence
from typing import Literal

from dotwords.english.wording import simplify

Plea = Literal["stumped", "stuck", "enough"]

_THIS = r"(?: (?:it|this|that)(?: one| word| sign)?)?"
_PLEAS: dict[Plea, str] = {
    "stumped": rf"(?:dont|do not) (?:know|no){_THIS}(?: (?:one|any|a word|what to \w+|what it is))?"
    rf"|(?:have )?no (?:idea|clue)|idk|dunno|give up|(?:pass|skip){_THIS}",
    "stuck": rf"(?:forget|forgot|(?:cant|dont) remember){_THIS}|not sure|stuck|need a hint"
    rf"|(?:cant|can not) (?:think(?: of (?:one|any|anything|a word))?|(?:do|read|tell){_THIS})",
    "enough": r"(?:all )?(?:done|finished)(?: now)?|(?:can (?:i|we)|want to) stop(?: now)?",
}


def read_plea(words: Sequence[str]) -> Plea | None:
    """Returns the plea that is the whole of a line."""
    line = " ".join(simplify(words))
    for plea, wording in _PLEAS.items():
        framed = rf"(?:(?:um+|uh+|sorry|please) )?(?:i |im |i am )?(?:really )?(?:{wording})"
        if re.fullmatch(rf"{framed}(?: please| sorry)?", line):
            return plea
    return None

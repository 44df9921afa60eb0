"""Yes and no."""

import re
from collections.abc import Sequence
from typing import Literal

from dotwords.english.tone import read_tone
from dotwords.english.wording import find_core, simplify

# A casual yes will do for an offer, but not for a step that changes something.
Assent = Literal["yes", "casual", "no"]

# A contracted keyboard sends "you" for y, and "not" for n.
_YES = r"(?:yes+|y|you|yeah|yea|yep|yup|ya|yah)"
_CASUAL = rf"(?:{_YES}|ok|okay|sure|alright|fine|please|go ahead|go on|do it|lets go|of course)"
_NO = (
    r"(?:no+|n|not|nope|nah|never|dont|do not|cancel|never mind|nevermind|not now|not yet"
    r"|no way|not really)"
)


def read_assent(words: Sequence[str]) -> Assent | None:
    """Returns what a line answers to a question of yes or no. None if it is no answer."""
    plain = simplify(words[find_core(words)])
    line = " ".join(plain)
    if (
        re.fullmatch(rf"(?:1 )?{_YES}(?: {_YES})*(?: im sure| i am sure)?", line)
        and plain.count("you") < 2
    ):
        return "yes"
    if re.fullmatch(rf"{_CASUAL}(?: {_CASUAL})*", line):
        return "casual"
    if re.search(r"\b(?:know|sure|idea|clue|understand|remember|yes)\b", line):
        return None
    is_no = re.match(rf"(?:(?:oh|um|wait|actually|2) )*{_NO}\b", line)
    return "no" if is_no or read_tone(plain) == "negation" else None

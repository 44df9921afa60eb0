"""Tells an order from a question, a negation and chatter, by how the line opens."""

import re
from collections.abc import Sequence
from typing import Literal

from dotwords.english.wording import PLACING, simplify, word_set

# A request asks for something to be done, as "can I undo" does.
Tone = Literal["order", "request", "how", "question", "negation", "chatter"]

NOISES = word_set(
    """
    ah ahh argh aw aww bruh cool eh er erm ha haha hello hey hi hm hmm hmmm hooray huh lol oh ok
    okay omg ooh oops ouch ow phew please sorry thanks ugh uh uhh um umm ummm wait well what
    whoops woo wow yay
    """
)

_LEAD_IN = rf"(?:(?:{'|'.join(sorted(NOISES - {'what'}))}|so|and|but|no|yes|hold on|hang on) )*"
_WHO = r"(?:i|im|we|you|u|it|he|she|they|that|this|there|the|my|an?|any\w*|[a-z])\b"
_HELPER = (
    r"(?:is|are|am|was|were|do|does|did|can|could|will|would|shall|should|may|must|has|have"
    r"|isnt|arent|doesnt|didnt|cant|wont|shouldnt)"
)
# After one of these, i is a letter.
_PLACE = rf"\d+|at|in|on|to|row|goes|by|beside|over|beneath|underneath|{'|'.join(sorted(PLACING))}"
_OPENINGS: dict[Tone, str] = {
    "how": r"how (?:(?:do|does|can|could|would|should|will) \w+|to) \w|what (?:happens|if) "
    r"|(?:(?:can|could) you )?(?:tell|show) me how (?:to|i) |i (?:dont know|forgot) how to ",
    "request": rf"(?:can|could|may|shall|should|will|would) {_WHO}|(?:how|what) about \w",
    "question": rf"(?!do (?:it|this|that|the|an?|my)\b){_HELPER} {_WHO}"
    r"|(?:is|does|did|are|can|should) \w+ \w"
    r"|(?:what|which|who|where|why|how)\b(?! an? \w+$)(?= )"
    rf"|when {_HELPER} ",
    "negation": r"(?:i |im |i am |we |you |lets )?(?:really )?"
    r"(?:dont|do not|not(?! \d \d)|never|cant|wont|will not|didnt|did not|shouldnt) \w",
    "chatter": rf"(?!i (?:{_PLACE})\b)"
    r"(?:i|im|ive|ill|id|my|its|it is|thats|that is|this is|maybe|let me|lets) \w\w"
    r"|(?:hold|hang) on\b|(?:one|just a) (?:sec|second|minute|moment)$|thank you$|(?<=please )\w",
}


def read_tone(words: Sequence[str], *, has_question_mark: bool = False) -> Tone:
    """Returns the tone of a line. Any that is not plainly talk is an order."""
    line = " ".join(simplify(words))
    # One word opens nothing, and compiling the patterns would slow the first answer.
    for tone, opening in _OPENINGS.items() if " " in line else ():
        if re.match(f"{_LEAD_IN}(?:{opening})", line):
            return tone
    return "request" if has_question_mark else "order"


def is_noise(words: Sequence[str]) -> bool:
    """Whether the line is only sounds such as "um" and "oh wow"."""
    plain = simplify(words)
    return bool(plain) and all(
        it in NOISES or re.fullmatch("u+[hm]+|h+m+|a+h+", it) for it in plain
    )


def is_sentence(words: Sequence[str]) -> bool:
    """Whether a short line reads as a remark, such as "her name is Mia", and not as a name."""
    plain = simplify(words)
    has_verb = 2 < len(plain) < 9 and not {"is", "are", "was", "it"}.isdisjoint(plain[1:])
    return has_verb or (len(plain) > 1 and plain[0] in NOISES - {"well", "cool", "what"})


def find_subject(words: Sequence[str]) -> tuple[str, bool] | None:
    """Finds the word that a line asks the meaning of, and whether it may want its value instead.

    "What does time mean" can only want a meaning. "What is time" may want the time.
    """
    found = re.fullmatch(
        rf"{_LEAD_IN}what (?:does (?:the )?(\w+)(?: command| button)? (?:do|mean)"
        r"|(?:is |are )?(?:an? (\w+)|(\w+) for|(\w+)))",
        " ".join(simplify(words)),
    )
    return (found[found.lastindex or 0], bool(found[4])) if found else None

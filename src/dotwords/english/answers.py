"""Finds the answer inside a sentence such as "I think it's chip"."""

import re
from collections.abc import Iterator, Sequence

from dotwords.english.slips import is_one_off
from dotwords.english.tone import NOISES
from dotwords.english.wording import DENYING, FILLERS, QUESTIONING, simplify, word_set

_OPENING = (
    r"(?:\w+ (?:no wait|no|wait|sorry|i mean) )?"
    rf"(?:(?:{'|'.join(sorted(NOISES - {'what'}))}|so|no|yes|(?:thats )?easy|actually|i got it) )*"
    r"(?:(?:i (?:think|guess|bet|say|mean|meant|read)|im (?:pretty )?sure|i know(?= it)"
    r"|maybe|probably|how about|what about) )*"
    r"(?:(?:its|thats|is it|is this|is that|is the (?:word|answer)|(?:could|might) it be"
    r"|does it (?:say|spell)"
    r"|(?:it|that|this|(?:this|that) one|(?:the|my|this) (?:word|answer|sign|letter|guess))"
    r" (?:is|says|spells|reads|was|(?:could|might|must) be|(?:feels|looks) like)) )?"
    r"(?:(?:maybe|probably|just|like|spelled|spelt|the word|the letter|the sign) )?"
)
# "Is it a chip" gives an answer, but "is it a letter" does not.
_LOOSE_OPENING = rf"{_OPENING}(?:(?:i know|i got|i feel) )?(?:(?:an?|the) )?"
_ENDING = re.compile(
    r"(?: (?:i think|i guess|maybe|right|please|is the (?:word|answer)|is my (?:answer|guess)"
    r"|isnt it|is it|is that (?:it|right)|for sure))+"
)
# After "it is", these remark on the work and do not answer it.
REMARKS = word_set(
    """
    boring broken correct difficult done easy finished fine fun good hard me not over right so
    stuck time tricky true wrong it that this not yes no yeah nope yep nah sure why how tired bored
    hungry thank stupid nothing dunno long short big new contracted
    """
)


def find_answers(words: Sequence[str], *, is_loose: bool = False) -> Iterator[slice]:
    """Yields each part of a line that may be its answer, longest first, the whole line included."""
    plain = ["".join(simplify([word])) for word in words]
    opening = _LOOSE_OPENING if is_loose else _OPENING
    starts = [n for n in range(len(plain)) if re.fullmatch(opening, _joined("{} ", plain[:n]))]
    for start in starts:
        for end in range(len(plain), start, -1):
            if end == len(plain) or _ENDING.fullmatch(_joined(" {}", plain[end:])):
                yield slice(start, end)


def holds_answer(words: Sequence[str], answer: str) -> bool:
    """Whether a sentence gives this word, and at most one other that could be an answer too."""
    plain = simplify(words)
    others = {*plain} - FILLERS - {answer}
    is_sentence = not FILLERS.isdisjoint(plain) and not {*plain} & {"or", "and", *DENYING}
    has_rival = others and (len(others) > 1 or is_one_off(min(others), answer))
    is_plain = len(answer) > 2 and answer not in FILLERS | QUESTIONING | REMARKS
    return answer in plain and is_plain and is_sentence and not has_rival


def _joined(form: str, words: Sequence[str]) -> str:
    return "".join(map(form.format, words))

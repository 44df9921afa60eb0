"""The everyday words that add nothing to a request, and politeness."""

import re
from collections.abc import Sequence

from dotwords.english.slips import is_slip_for


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


FILLERS = word_set(
    """
    a about actually all already am an and any anything are at be been can could currently did do
    does dotwords er far for game get gimme give go gonna got has have hear hey hmm i id ill im in
    is it its ive just know let lets like may me mine much my need now of off oh ok okay on our
    out play please pls plz read ready really say see should show so some something still
    tell thank thanks that the them there these think this to too uh um up us wanna want was we well
    will with would you your
    ah also anymore anyway as aw because but current either entire even exactly final hello
    hi if kinda maybe moment ooh omg quickly seriously such then things those
    though today ugh anywhere here going being little umm whether whole wow yet
    """
)
QUESTIONING = word_set("how many what where which who")
DENYING = word_set("not dont never no cant wont didnt shouldnt havent")
PLACING = word_set("across down column above below under right left after before next")

_SAME = {
    "whats": "what",
    "wat": "what",
    "wut": "what",
    "wot": "what",
    "wheres": "where",
    "whos": "who",
    "hows": "how",
    "dose": "does",
    "dos": "does",
    "ov": "of",
    "yu": "you",
    "ur": "your",
    "kno": "know",
    "wich": "which",
    "redy": "ready",
    "cannot": "cant",
    "everybody": "everyone",
    "everybodys": "everyones",
}
_THANKS = word_set("please pls plz thanks thx")
_WISH = re.compile(
    r"(?:(?:i want|i would like|id like) (?:to|an?)|i wanna|i need an?|(?:give me|gimme) an?|lets) "
)


def simplify(words: Sequence[str]) -> list[str]:
    """Returns the words without apostrophes or lone marks. "t's" is the letter t."""
    bare = (it if it.isalnum() else re.sub(r"(?<=^\w)['’]s$|['’]", "", it) for it in words)
    return [_SAME.get(word, word) for word in bare if re.search(r"\w", word)]


def find_core(words: Sequence[str]) -> slice:
    """Finds what is left of a line when please and thanks are dropped from its ends."""
    start, end = 0, len(words)
    while end - start > 1:
        if end - start > 2 and tuple(words[end - 2 : end]) == ("thank", "you"):
            end -= 2
        elif _is_thanks(words[end - 1]):
            end -= 1
        elif _is_thanks(words[start]):
            start += 1
        else:
            break
    return slice(start, end)


def count_wish(words: Sequence[str]) -> int:
    """Counts the words of an opening such as "I want to" or "give me a"."""
    found = _WISH.match(" ".join(simplify(words)))
    return len(found[0].split()) if found else 0


def _is_thanks(word: str) -> bool:
    return word in _THANKS or is_slip_for(word, "please") or is_slip_for(word, "thanks")

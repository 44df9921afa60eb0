"""The everyday words that add nothing to a request, and slips of one letter."""

import re

from dotwords.announce.request import Request, Token

FILLERS = frozenset(
    re.findall(
        "[a-z]+",
        """
    a about actually all already am an and any anything are at be been can could currently did do
    does dotwords er far for game get gimme give go gonna got has have hear hey hmm i id ill im in
    is it its ive just know let lets like may me mine much my need now of off oh ok okay on our
    out play please pls plz quick read ready really say see should show so some something still
    tell thank thanks that the them there these think this to too uh um up us wanna want was we well
    will with would you your
    ah also anymore anyway as aw because but current either entire even exactly final hello
    hi if kinda maybe moment ooh omg quickly seriously such then things those
    though today ugh umm whether whole wow yet
    """,
    )
)
# A line may name these and be about something else, as in "get rid of the word rain".
GAME_NOUNS = frozenset(
    re.findall("[a-z]+", "board grid letter letters move square tile tiles word words")
)
QUESTIONING = frozenset(("how", "many", "what", "where", "which", "who"))
# These may stand round a bare move, as in "i want rain please", if one of them is ASKING.
POLITE = frozenset(
    re.findall(
        "[a-z]+",
        "can could do go i id ill lets like maybe now oh ok okay ooh please pls thanks to um want "
        "will with would",
    )
)
ASKING = frozenset(
    re.findall("[a-z]+", "can could id ill lets maybe ooh please pls want will would")
)
_SAME = {
    "whats": "what",
    "wat": "what",
    "wot": "what",
    "wheres": "where",
    "whos": "who",
    "hows": "how",
    "dose": "does",
    "dos": "does",
    "ov": "of",
    "yu": "you",
    "kno": "know",
    "redy": "ready",
    "everybody": "everyone",
    "everybodys": "everyones",
}


def plain_words(request: Request) -> list[Token]:
    """The words without apostrophes or lone marks. "t's" is the letter t."""
    words = (
        word if word.isalnum() else Token(re.sub(r"(?<=^\w)['’]s$|['’]", "", word))
        for word in request.words
    )
    return [
        Token(_SAME[word]) if word in _SAME else word for word in words if re.search(r"\w", word)
    ]


def is_slip_for(typed: str, word: str) -> bool:
    """Whether they differ by at most one letter added, lost or changed, or two swapped."""
    at = next(
        (n for n, pair in enumerate(zip(typed, word, strict=False)) if len({*pair}) > 1),
        min(len(typed), len(word)),
    )
    one, other = typed[at:], word[at:]
    is_swap = one[:2] == other[1::-1] and one[2:] == other[2:]
    return is_swap or one[1:] in (other, other[1:]) or one == other[1:]

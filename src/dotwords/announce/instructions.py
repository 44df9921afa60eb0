"""Finds the commands that a message tells the player to type."""

import re
from functools import lru_cache

from dotwords.announce.spans import Typed

# Every command's name, and the words that an instruction puts after one.
_COMMANDS = frozenset(
    re.findall(
        "[a-z]+",
        """
    above across address again allow around auto back below best board box cancel challenge chat
    check clear clue clues code col collection column consonants define delete disallow done down
    erase exit explore extra feel fill find fit fits fix free friend friends give go grid guide
    help hint hints keep last left letter letters lift list locked lookup mark more news next
    original pause place places players previous put quit rack ranks read records redo rematch
    remove repeat retry row rules save say score scores set settings share shuffle signs skip
    sounds spell start stop suggest take terse tile tiles time trash undo vowels walk watch where
    word words
    """,
    )
)
# Outside an instruction, or after "a" or "the", these are only nouns.
_NOUNS = frozenset(("letter", "word", "tile", "row", "column", "clue", "grid"))
_LINKS = frozenset(("or", "on", "at", "for", "what", "which", "whom"))
_DETERMINERS = frozenset(("a", "an", "the", "its", "any", "one", "which", "your"))
_CUES = frozenset(("type", "try"))
_SENTENCE = re.compile(r"([^.:?\n]*)([.:?\n]|$)")
_WORD = re.compile(r"\{\w*\}|([A-Za-z]+)")


def is_command(word: str) -> bool:
    return word in _COMMANDS and word not in _NOUNS


@lru_cache(maxsize=1024)
def marked(template: str) -> tuple[str, ...]:
    """The template in pieces, of which the commands to type are `Typed`.

    A command counts from "type" or "try" to the end of the line, and in a sentence that only
    offers commands, such as "More?" or "done, or quit."
    """
    pieces: list[str] = []
    taken, is_cued = 0, False
    for sentence in _SENTENCE.finditer(template):
        found = [word for word in _WORD.finditer(template, *sentence.span(1)) if word[1]]
        words = [word[1].lower() for word in found]
        offers = _offers(words, asks=sentence[2] == "?")
        for match, word, before in zip(found, words, ["", *words], strict=False):
            if word in _COMMANDS and (is_cued or offers) and before not in _DETERMINERS:
                pieces += [template[taken : match.start()], Typed(match[0])]
                taken = match.end()
            is_cued = is_cued or word in _CUES
        is_cued = is_cued and sentence[2] != "\n"
    return tuple(piece for piece in (*pieces, template[taken:]) if piece)


def _offers(words: list[str], *, asks: bool) -> bool:
    commands = set(filter(is_command, words))
    is_choice = asks or "or" in words or len(commands) > 2
    return bool(commands) and is_choice and (_COMMANDS | _LINKS).issuperset(words)

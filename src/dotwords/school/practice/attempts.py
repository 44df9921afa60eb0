"""Tells an attempt at a drill's question from talk."""

import re
from difflib import SequenceMatcher

from dotwords.announce.request import Request, Token
from dotwords.braille import signs
from dotwords.braille.cells import mirrors
from dotwords.english.answers import REMARKS, find_answers, holds_answer
from dotwords.english.slips import is_one_off, is_slip_for
from dotwords.english.tone import is_noise
from dotwords.english.wording import simplify
from dotwords.school.practice.marking import spell_out

# These ask for something, unless they are near the answer.
REQUESTS = frozenset(
    re.findall(
        "[a-z]+",
        """
    again back bye cancel clue done dunno exit finished goodbye help hint idk menu more next pardon
    pass quit repeat set skip stop stuck
    """,
    )
)
_MISTYPED = ("hint", "skip", "done", "help", "again", "quit", "stop", "pardon", "repeat")
_ALIKE = 0.6  # The share of their letters that a wrong attempt and its answer have in common.


def find_attempt(request: Request, answer: str, sign: str = "") -> Request | None:
    """Returns the part of a line that is an attempt at the answer. None if the line is talk.

    Whatever could be an honest attempt is one, so that nobody can talk her way out of a miss.
    Where the question is about a `sign`, any sign is an attempt.
    """
    loose = map(request.part, find_answers(request.words, is_loose=True))
    right = [it for it in loose if answer in (it.phrase, spell_out(it))]
    if right:
        return right[-1]
    if answer in request.words and answer not in REQUESTS and holds_answer(request.words, answer):
        at = request.words.index(Token(answer))
        return request.part(slice(at, at + 1))
    for part in map(request.part, find_answers(request.words)):
        is_talk = (
            part is not request and _is_remark(part) and not _is_alike(spell_out(part), answer)
        )
        if not is_talk and _is_attempt(part, answer, sign):
            return part
    return None


def _is_attempt(part: Request, answer: str, sign: str = "") -> bool:
    words = part.words
    if not words:
        return False
    if words[1:]:
        if all(map(_is_piece, words)):
            is_in_words = any(len(it) > 1 and it in signs.whole_words() for it in words)
            return part.tone == "order" or not is_in_words or _is_alike(spell_out(part), answer)
        is_split = len(words) == 2 and part.tone == "order" and words[0] not in REQUESTS
        return is_split and is_one_off(spell_out(part), answer)
    word = "".join(simplify(words))
    if word in REQUESTS:
        return bool(sign) and _is_mirror(word, sign)
    if word == "what" and part.has_question_mark:
        return False
    if is_one_off(word, answer) and len(answer) > 2:
        return True
    if sign and (word in signs.table() or (word == "what" and sign.startswith("wh"))):
        return True
    is_talk = is_noise(words) or word in REMARKS or any(is_slip_for(word, it) for it in _MISTYPED)
    return len(word) == 1 or bool(words[0].cells and word not in REMARKS) or not is_talk


def _is_remark(part: Request) -> bool:
    """Whether a sentence's last words are about the work, as in "is it a letter"."""
    in_words = part.words[1:] and any(
        len(it) > 2 and it in signs.whole_words() for it in part.words
    )
    return bool(in_words) or part.phrase in REMARKS


def _is_piece(word: Token) -> bool:
    """Whether a word may be one part of a spelling: a letter, a sign, dots, keys or a cell."""
    if word.cells and len(word.cells) <= 2:
        return True
    is_named = word in signs.table() or word in ("sign", "letter", "dot", "dots", "then")
    is_keyed = set(word) <= set("fdsjkl") or not word.isalpha()
    return is_named or word.spoken_number is not None or (is_keyed and "'" not in word)


def _is_alike(typed: str, answer: str) -> bool:
    return SequenceMatcher(None, typed, answer).ratio() >= _ALIKE


def _is_mirror(word: str, sign: str) -> bool:
    """Whether a word such as "more" is a sign whose cells are easily taken for those asked."""
    if word not in signs.table():
        return False
    typed, asked = signs.cells_of(word), signs.cells_of(sign)
    return typed in asked or typed in mirrors(asked)

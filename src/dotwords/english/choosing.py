"""Finds which of a list of choices a line names."""

import re
from collections.abc import Sequence

from dotwords.english.numbers import (
    ORDINALS,
    join_numbers,
    put_in_figures,
    read_figures,
    read_number,
)
from dotwords.english.slips import is_form_of, is_slip_for
from dotwords.english.wording import DENYING, FILLERS, QUESTIONING, find_core, simplify, word_set

Names = Sequence[Sequence[str]]  # For each choice, all that it is called.

_OPENING = re.compile(
    r"(?:(?:i (?:want|pick|choose|would like)|id like|ill (?:take|have|pick)|give me"
    r"|(?:lets |i want to |id like to )?(?:play|do|try|choose|pick|open|start|go to)"
    r"|i want to|id like to) )?"
    r"(?:(?:the|an?|my) )?(?:(?:number|option|choice) )?"
)
_ENDINGS = word_set("one place spot way option choice game")
_CHOOSING = _ENDINGS | word_set("number choose pick take try open start going put")
_DECLINING = DENYING | word_set("keep leave without")


class Unclear(Exception):
    """The line names several choices, or a number that is not among them."""

    def __init__(self, *, is_several: bool) -> None:
        self.is_several = is_several


def find_named(words: Sequence[str], *tiers: Names) -> int | None:
    """Returns the index of the choice that a line names exactly, by its number or a name.

    "I want the first one, please" is exact. Each tier of names is tried before the next.
    """
    plain = join_numbers(simplify(words))
    core = plain[find_core(plain)]
    starts = [n for n in range(len(core)) if _OPENING.fullmatch(" ".join([*core[:n], ""]))]
    ends = [len(core), *([-1] if core[1:] and core[-1] in _ENDINGS else [])]
    for part in (plain, *(core[start:end] for end in ends for start in starts)):
        if part and (index := _find_exactly(part, tiers)) is not None:
            return index
    return None


def guess_named(words: Sequence[str], names: Names) -> int | None:
    """Returns the index of the one choice that shares most words with a line, typos and all."""
    plain = join_numbers(simplify(words))
    idle = FILLERS | QUESTIONING | _CHOOSING
    gist = [word for word in plain if word not in idle] or [it for it in plain if it == "one"]
    if len(gist) == 1 and (place := _guess_place(gist[0], len(names))) is not None:
        return place
    shared = [
        max((_count_shared(gist, plain, name.split()) for name in called), default=(0, 0, False))
        for called in names
    ]
    best = max(shared)
    is_declined = not _DECLINING.isdisjoint(gist) and best[0] < len(gist)
    is_clear = best[0] > 0 and shared.count(best) == 1
    return shared.index(best) if is_clear and not is_declined else None


def split_labels(labels: Sequence[str]) -> list[Names]:
    """Returns the tiers of names that labels give: the whole, its start, its words, its initial."""
    split = [join_numbers(simplify(re.split(r"[\s,.:;()/-]+", it.lower()))) for it in labels]
    return [
        [[" ".join(words)] for words in split],
        [[" ".join(words[:end]) for end in range(1, len(words))] for words in split],
        [[word for word in words if word not in FILLERS - {"play", "read"}] for words in split],
        [[word[0] for word in words[:1]] for words in split],
    ]


def _find_exactly(words: Sequence[str], tiers: Sequence[Names]) -> int | None:
    phrase, size = " ".join(words), len(tiers[0])
    in_figures = put_in_figures(phrase)
    figures, number = read_figures(phrase), read_number(phrase)
    if figures is not None and 0 < figures <= size:
        return figures - 1
    for names in tiers:
        found = [
            index for index, called in enumerate(names) if phrase in called or in_figures in called
        ]
        if found[1:]:
            raise Unclear(is_several=True)
        if found:
            return found[0]
        if number and 0 < number <= size:
            return number - 1
    if figures is not None:
        raise Unclear(is_several=False)
    return size - 1 if phrase == "last" else None


def _guess_place(word: str, size: int) -> int | None:
    slipped = (n for n, it in enumerate(ORDINALS, 1) if is_slip_for(word, it))
    number = size if word == "last" else read_number(word) or next(slipped, 0)
    return number - 1 if 0 < number <= size else None


def _count_shared(
    gist: Sequence[str], line: Sequence[str], name: Sequence[str]
) -> tuple[int, int, bool]:
    """Counts the gist's words in the name, then the line's, then whether they are all of it."""
    shared, in_line = (
        sum(any(_is_like(word, it) for it in name) for word in each)
        for each in (gist, [it for it in line if len(it) > 3])
    )
    return shared, in_line, shared >= len([word for word in name if word not in FILLERS]) > 0


def _is_like(typed: str, word: str) -> bool:
    if (number := read_number(typed)) is not None:
        return number == read_number(word)
    is_slip = len(word) > 3 and (is_slip_for(typed, word) or is_form_of(typed, word))
    return is_slip or typed.removesuffix("s") == word.removesuffix("s")

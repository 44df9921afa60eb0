"""Typing slips of one letter."""

from collections.abc import Iterable

from dotwords.words import lexicon


def is_one_off(typed: str, word: str) -> bool:
    """Whether they differ by at most one letter added, lost or changed, or two swapped."""
    at = next(
        (n for n, pair in enumerate(zip(typed, word, strict=False)) if len({*pair}) > 1),
        min(len(typed), len(word)),
    )
    one, other = typed[at:], word[at:]
    is_swap = one[:2] == other[1::-1] and one[2:] == other[2:]
    return is_swap or one[1:] in (other, other[1:]) or one == other[1:]


def is_slip_for(typed: str, word: str) -> bool:
    """Whether what was typed is a typo for the word, and no word itself."""
    is_long_enough = min(len(typed), len(word)) > 2
    return is_long_enough and is_one_off(typed, word) and not lexicon.is_word(typed)


def is_form_of(typed: str, word: str) -> bool:
    """Whether what was typed is the word with an ending, or without its s."""
    endings = (f"{word}s", f"{word}d", f"{word}ed", f"{word.removesuffix('e')}ing")
    return len(word) > 2 and (typed in endings or f"{typed}s" == word)


def find_nearest(typed: str, names: Iterable[str]) -> str | None:
    """Returns the first name that is a letter or an ending away from what was typed."""
    return next((it for it in names if is_one_off(typed, it) or is_form_of(typed, it)), None)

"""Entries that stand for several words: pairs, as man/men, and endings, as sudden(ly)."""

import re

from dotwords.words import lexicon

_WORD = r"[^\W\d_]+(?:['’][^\W\d_]+)*"
_BETWEEN_PAIR = re.compile(r" ?(?:/|&|→|-+>) ?")
_BRACKETS = re.compile(rf"({_WORD})?( ?)\(([^()]+)\)({_WORD})?")
_ENDING = re.compile("e?[sd]|ie[sd]|ing|i?ly|i?er|i?est|ful|less|ness|ment|['’]s")


def forms_of(entry: str) -> list[str]:
    """The words that the entry stands for, or none if it is neither a pair nor has an ending."""
    if found := _BRACKETS.fullmatch(entry):
        return _with_brackets(found[1] or "", found[3], found[4] or "", is_apart=bool(found[2]))
    first, *others = _BETWEEN_PAIR.split(entry)
    forms = [first, *(_ended(first, it) if _is_ending(it) else it for it in others)]
    are_words = all(re.fullmatch(_WORD, it) and (it[1:] or it in "aI") for it in forms)
    return forms if others and are_words else []


def _with_brackets(before: str, inside: str, after: str, *, is_apart: bool) -> list[str]:
    parts = [part.strip() for part in re.split("[,/]", inside)]
    if not (before or after) or not all(re.fullmatch(f"[-–+]?['’]?{_WORD}-?", it) for it in parts):
        return []
    if after:
        forms = [before + part.strip("-") + after for part in parts]
        return [before + after, *forms] if not is_apart and all(map(lexicon.is_word, forms)) else []
    # What is left is a remark, as in "run(verb)" and "pen (knife)".
    if all(_is_ending(it) or (not is_apart and lexicon.is_word(before + it)) for it in parts):
        return [before, *(_ended(before, part) for part in parts)]
    return []


def _is_ending(part: str) -> bool:
    return bool(_ENDING.fullmatch(part.lower()) or re.fullmatch(f"[-–+]{_WORD}", part))


def _ended(stem: str, ending: str) -> str:
    """The stem with its ending: as written if that is a word, or else by the usual rules."""
    ending = ending.lstrip("-–+")
    stems = [stem]
    if stem.endswith("y"):
        stems += [stem[:-1] + "i", stem[:-1]]
    elif stem.endswith("e"):
        stems.append(stem[:-1])
    elif ending.startswith(("e", "i")):
        stems.append(stem + stem[-1])
    return next((it + ending for it in stems if lexicon.is_word(it + ending)), stem + ending)

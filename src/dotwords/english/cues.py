"""Guesses what an everyday line asks for, from cues.

A cue is a few words that must all be in the line, in any order. An underscore stands for the
words that are acted on, and what follows > is given in their place. After =, it is the whole line.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice, product

from dotwords.english.numbers import read_number
from dotwords.english.slips import is_form_of, is_slip_for
from dotwords.english.wording import DENYING, FILLERS, PLACING, QUESTIONING, simplify, word_set
from dotwords.records import Record, replace

_LONGEST_LINE = 14  # Words.
_MOST_MENDINGS = 8
_MOST_STRAYS = 3
# What may come before a request, and is no part of it.
_OPENING = re.compile(
    r"(?:no )?(?:wait|oops|sorry|hold on|hang on) |no (?=actually )|i cant do (?:it|this) "
    r"|i (?:dont know|forgot|cant remember) (?=(?:how|what|if|where) \w+ \w)"
)
# Before one of these, a, i or u is a letter, and not a word.
_AFTER_A_LETTER = re.compile(
    r".?|\d+|in|at|on|and|or|is|for|from|with|please|row|tile|go|goes|fits?|next|beside|touch|"
    r"above|below|under|over|left|right|before|after|be"
)
# A line may name these and be about something else, as in "get rid of the word rain".
_NOUNS = word_set("board grid letter letters move square tile tiles word words")
# These may stand round a bare object, as in "maybe rain", if one of them is ASKING.
_ASKING = word_set("can could id ill lets maybe know ooh please pls should think want will would")
_POLITE = _ASKING | word_set("do go i like now oh ok okay thanks to um with")
_COMMON = sorted(FILLERS | QUESTIONING)
_NEVER_ACTED_ON = word_set("please it now me this that them to something")


class Cue(Record, frozen=True):
    words: frozenset[str]
    takes_words: bool
    given: tuple[str, ...] = ()
    is_name: bool = False  # What it acts on must then follow it.
    is_whole: bool = False


class Match(Record, frozen=True):
    """A cue that a line holds."""

    index: int  # Of the set of cues that it is in.
    cue: Cue
    rest: tuple[str, ...]  # What is acted on.
    is_sure: bool  # It leaves no word over, and does not rest on a lone slip.
    weight: int
    is_mended: bool = False


@cache
def parse_cues(
    names: tuple[str, ...], takes_words: bool, takes: tuple[str, ...], cues: str
) -> tuple[Cue, ...]:
    """Returns a thing's cues: those listed with commas between, and those that its names give."""
    texts = [(cue, False) for cue in cues.split(",") if cue.strip()]
    # A name that is also a filler, such as go, counts only as its cues say.
    for name in (name for name in names if name not in _COMMON):
        forms = [name, *(f"{name} {word} > {word}" for word in takes if word.isalpha())]
        forms += [f"{name} _"] if takes_words and name not in _NOUNS else []
        texts += ((form, True) for form in forms)
    return tuple(_parse_cue(*each) for each in texts)


def find_matches(line: Sequence[str], sets: Sequence[Sequence[Cue]]) -> list[Match]:
    """Returns the cues that a line holds, likeliest first."""
    words = simplify(line)
    words = words[:-2] if words[2:] and words[-2:] == ["right", "now"] else words
    if not 0 < len(words) <= _LONGEST_LINE:
        return []
    found = _match_all(words, sets)
    if opening := _OPENING.match(" ".join(words)):
        words = words[len(opening[0].split()) :]
        found += _match_all(words, sets)
    ranked = [(_rank(it), it) for it in found]
    for mended in _mend(words, sets):
        changed = set(mended) - {*words, *PLACING}
        kept = sum(a == b for a, b in zip(words, mended, strict=True))
        for it in _match_all(mended, sets):
            if it.weight and changed.isdisjoint(it.rest):
                is_sure = it.is_sure and kept > sum(map(words.count, it.rest))
                ranked.append((_rank(it), replace(it, is_sure=is_sure, is_mended=True)))
    return [it for _, it in sorted(ranked, key=lambda pair: pair[0], reverse=True)]


def find_mentioned(line: Sequence[str], sets: Sequence[Sequence[Cue]]) -> int | None:
    """Returns the index of the set that a line most plainly speaks of, whatever else it says."""
    words = simplify(line)[:_LONGEST_LINE]
    held = {word for each in (words, *_mend(words, sets)) for word in each}
    found = [
        (cue.is_name and not cue.words & _NOUNS, _weigh(cue), -index)
        for index, cues in enumerate(sets)
        for cue in cues
        if cue.words <= held
        and not cue.is_whole
        and ("how" in cue.words or cue.words - {*_COMMON, *_NOUNS})
    ]
    return -max(found)[2] if found else None


def _rank(it: Match) -> tuple[bool, int, bool]:
    return it.is_sure and it.weight > 0, it.weight, it.is_sure


def _weigh(cue: Cue) -> int:
    return sum(2 if word in _COMMON else 4 for word in cue.words)


def _mend(words: Sequence[str], sets: Sequence[Sequence[Cue]]) -> Iterator[list[str]]:
    """Yields the line again, with each slip or ending changed for a word that it may stand for."""
    named = (word for cues in sets for cue in cues if cue.is_name for word in sorted(cue.words))
    cued = sorted({word for cues in sets for cue in cues for word in cue.words})
    known = dict.fromkeys((*named, *cued, *sorted(PLACING), *_COMMON))
    choices = [
        [word]
        if len(word) < 3 or word in known or word in DENYING
        else _list_near(word, known) or [word]
        for word in words
    ]
    # The last word may be a name, as in "score ben", so it is not lost as a filler.
    choices[-1] = [it for it in choices[-1] if it not in FILLERS or len(it) > 4] or [words[-1]]
    for mended in islice(product(*choices), _MOST_MENDINGS):
        if list(mended) != words:
            yield list(mended)


def _list_near(word: str, known: Iterable[str]) -> list[str]:
    near = [it for it in known if is_form_of(word, it) or is_slip_for(word, it)]
    return ([it for it in near if len(it) > len(word)] or near)[:3]  # A letter is most often lost.


def _match_all(words: list[str], sets: Sequence[Sequence[Cue]]) -> list[Match]:
    return [found for index, cues in enumerate(sets) for found in _match(words, index, cues)]


def _match(words: list[str], index: int, cues: Sequence[Cue]) -> Iterator[Match]:
    own = {word for cue in cues if not cue.given for word in cue.words if len(word) > 1}
    for cue in cues:
        if not cue.words.issubset(words) or DENYING.intersection(words) - cue.words:
            continue
        if cue.is_whole and len(words) > len(cue.words):
            continue
        used = {words.index(word) for word in cue.words}
        content = [at for at in range(len(words)) if at not in used and _is_content(words, at)]
        others = [at for at in content if words[at] not in own]
        # Every word counts in a bare command, such as "help rack board".
        is_bare = cue.is_name and cue.takes_words and len(content) + len(used) == len(words)
        strays = [at for at in others if is_bare or words[at] not in _NOUNS]
        weight = _weigh(cue) - (cue.is_name and cue.takes_words)
        if not cue.takes_words:
            if not strays or len(strays) <= min(_MOST_STRAYS, (weight - 1) // 2):
                weight += 1 + 3 * (len(content) - len(others)) - len(others)
                yield Match(index, cue, cue.given, not strays, weight)
            continue
        wanted, last = strays or others or content, len(words) - 1
        weight -= 3 * bool(others and not strays)
        if words[0] in QUESTIONING and not cue.is_name and cue.words.isdisjoint(QUESTIONING):
            weight -= 3  # "Who can touch e" does not ask "can e touch".
        if cue.words and not wanted and last not in used and words[last] not in _NEVER_ACTED_ON:
            wanted, weight = [last], weight - 3  # A filler may be the very word that is meant.
        if not wanted or (cue.is_name and wanted[0] < min(used)):
            continue
        around = {*words[: wanted[0]], *words[wanted[-1] + 1 :]}
        if not cue.words and not (around <= _POLITE and around & _ASKING):
            continue
        taken = tuple(
            words[at]
            for at in range(wanted[0], wanted[-1] + 1)
            if at in wanted
            or (at in content and words[at] not in _NOUNS)
            or (at not in used and words[at] in ("on", "at"))
        )
        # Only tiles, letters and places come several at a time.
        long_words = sum(len(words[at]) > 3 and words[at] not in PLACING for at in wanted)
        if len(taken) < len(words) and long_words <= 2:
            yield Match(index, cue, taken, True, weight)
        if cue.words and taken[1:]:  # Some of it may be talk, as in "swap p for new ones".
            short = tuple(it for it in taken if _may_place(it))
            for part in dict.fromkeys((short, taken[:1], taken[-1:])):
                if part and part != taken and {*short} <= {*part}:
                    yield Match(index, cue, part, False, weight - len(taken) + len(part))


def _may_place(word: str) -> bool:
    return len(word) == 1 or word in PLACING or read_number(word) is not None


def _is_content(words: Sequence[str], at: int) -> bool:
    if words[at] in ("a", "i", "u"):
        is_asker = words[at] != "a" and words[at + 1 : at + 2] == ["go"] and not words[at + 2 :]
        return not is_asker and bool(_AFTER_A_LETTER.fullmatch("".join(words[at + 1 : at + 2])))
    return words[at] not in FILLERS and words[at] not in QUESTIONING


def _parse_cue(text: str, is_name: bool) -> Cue:
    words, _, given = text.strip().removeprefix("=").partition(">")
    kept = frozenset(words.split()) - {"_"}
    return Cue(kept, "_" in words, tuple(given.split()), is_name, "=" in text)

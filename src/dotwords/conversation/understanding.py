"""Finds the command that an everyday line asks for, from the cues declared beside each command.

A cue is a few words that must all be in the line, in any order. An underscore stands for the
words that the command acts on, and what follows > is given to it as it is.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product

from dotwords.announce.request import Request, Token
from dotwords.conversation.command import Command, command_named
from dotwords.conversation.wording import (
    ASKING,
    FILLERS,
    GAME_NOUNS,
    POLITE,
    QUESTIONING,
    is_slip_for,
    plain_words,
)
from dotwords.records import Record, replace
from dotwords.words import lexicon

_LONGEST_LINE = 14  # Words.
_MOST_MENDINGS = 6
# What may come before a request, and is no part of it.
_OPENING = re.compile(
    r"(?:no )?(?:wait|oops|sorry|hold on|hang on) |no (?=actually )|i cant do (?:it|this) "
    r"|i (?:dont know|forgot|cant remember) (?=(?:how|what|if) \w+ \w)"
)
_DENYING = frozenset(("not", "dont", "never", "no", "cant", "wont"))
# Before one of these, a, i or u is a letter, and not a word.
_AFTER_A_LETTER = re.compile(
    r".?|\d+|in|at|on|and|or|is|for|from|with|please|row|tile|go|goes|fits?|next|beside|touch|"
    r"above|below|under|over|left|right|before|after"
)
_PLACING = (
    "across",
    "down",
    "column",
    "above",
    "below",
    "under",
    "right",
    "left",
    "after",
    "before",
    "next",
)
_COMMON = sorted(FILLERS | QUESTIONING)
_NEVER_ACTED_ON = ("please", "it", "now", "me", "this", "that", "them", "to", "something")


class Meaning(Record, frozen=True):
    command: Command
    rest: Request  # What it is to act on.
    is_sure: bool
    weight: int = 0
    has_two_cue_words: bool = False

    @property
    def line(self) -> str:
        return f"{self.command.name} {self.rest.phrase}".strip()


class _Cue(Record, frozen=True):
    words: frozenset[str]
    takes_words: bool
    given: tuple[str, ...] = ()
    is_name: bool = False  # What it acts on must then follow it.


def meanings_of(request: Request, commands: Sequence[Command]) -> list[Meaning]:
    """The commands that a line may ask for, likeliest first.

    One is not sure if it rests on a lone slip, or leaves words over.
    """
    words = plain_words(request)
    words = words[:-2] if words[2:] and words[-2:] == ["right", "now"] else words
    if not 0 < len(words) <= _LONGEST_LINE:
        return []
    if about := _help_asked(words, commands):
        return [about]
    found = _read(request, words, commands)
    if opening := _OPENING.match(" ".join(words)):
        words = words[len(opening[0].split()) :]
        found += _read(request, words, commands)
    known = sorted({word for it in commands for cue in _cues_of(it) for word in cue.words})
    ranked = [(_rank(it), it) for it in found]
    for mended in _mendings(words, (*(it.name for it in commands), *known, *_PLACING, *_COMMON)):
        changed = set(mended) - {*words, *_PLACING}
        kept = sum(a == b for a, b in zip(words, mended, strict=True))
        ranked += (
            (
                _rank(it),
                replace(it, is_sure=it.is_sure and kept > sum(map(words.count, it.rest.words))),
            )
            for it in _read(request, mended, commands)
            if it.weight and changed.isdisjoint(it.rest.words)
        )
    return [it for _, it in sorted(ranked, key=lambda pair: pair[0], reverse=True)]


def _rank(it: Meaning) -> tuple[bool, int, bool]:
    return it.is_sure and it.weight > 0, it.weight, it.is_sure


def _help_asked(words: Sequence[str], commands: Sequence[Command]) -> Meaning | None:
    """A question about a command, such as "what does clear do", which must not run it."""
    found = re.fullmatch(r"what (?:does (\w+) (?:do|mean)|is a (hint)|is (\w+))", " ".join(words))
    name = found[found.lastindex or 0] if found else ""
    about, helping = command_named(name, commands), command_named("help", commands)
    if found and about and helping and (about.is_costly or not found[3]):
        return Meaning(helping, Request((Token(name),), name), True, 1)
    return None


def _mendings(words: Sequence[Token], known: Sequence[str]) -> Iterator[list[Token]]:
    """The line again, with each slip or ending changed for a known word that it may stand for."""
    choices = [list(dict.fromkeys(_near(word, known))) or [word] for word in words]
    # The last word may be a name, as in "score ben", so it is not lost as a filler.
    choices[-1] = [it for it in choices[-1] if it not in FILLERS or len(it) > 4] or [words[-1]]
    for mended in islice(product(*choices), _MOST_MENDINGS):
        if list(mended) != words:
            yield list(map(Token, mended))


def _near(word: str, known: Sequence[str]) -> Iterator[str]:
    if len(word) < 3 or word in known or word in _DENYING:
        return
    is_slip = not lexicon.is_word(word)
    for it in known:
        is_form = word in (f"{it}s", f"{it}d", f"{it}ed", f"{it.removesuffix('e')}ing")
        if len(it) > 2 and (is_form or (is_slip and is_slip_for(word, it))):
            yield it


def _read(request: Request, words: list[Token], commands: Sequence[Command]) -> list[Meaning]:
    return [found for command in commands for found in _matches(request, words, command)]


def _matches(request: Request, words: list[Token], command: Command) -> Iterator[Meaning]:
    cues = _cues_of(command)
    own = {word for cue in cues if not cue.given for word in cue.words if len(word) > 1}
    for cue in cues:
        is_initial = any(len(word) == 1 for word in cue.words)
        if not cue.words.issubset(words) or (is_initial and len(words) > 1):
            continue
        if _DENYING.intersection(words) - cue.words:
            continue
        used = {words.index(Token(word)) for word in cue.words}
        content = [at for at in range(len(words)) if at not in used and _is_content(words, at)]
        others = [at for at in content if words[at] not in own]
        # Every word counts in a bare command, such as "help rack board".
        is_bare = cue.is_name and cue.takes_words and len(content) + len(used) == len(words)
        strays = [at for at in others if is_bare or words[at] not in GAME_NOUNS]
        weight = sum(2 if word in _COMMON else 4 for word in cue.words) - (
            cue.is_name and cue.takes_words
        )
        if not cue.takes_words:
            if not strays or len(strays) <= min(2, (weight - 1) // 2):
                weight += 1 + 3 * (len(content) - len(others)) - len(others)
                given = Request(tuple(map(Token, cue.given)), " ".join(cue.given), request.here)
                yield Meaning(command, given, not strays, weight, len(cue.words) > 1)
            continue
        wanted, last = strays or others or content, len(words) - 1
        weight -= 3 * bool(others and not strays)
        if cue.words and not wanted and last not in used and words[last] not in _NEVER_ACTED_ON:
            wanted, weight = [last], weight - 3  # A filler may be the very word that is meant.
        if not wanted or (cue.is_name and wanted[0] < min(used)):
            continue
        around = {*words[: wanted[0]], *words[wanted[-1] + 1 :]}
        if not cue.words and not (around <= POLITE and around & ASKING):
            continue
        between = range(wanted[0], wanted[-1] + 1)
        taken = [
            words[at]
            for at in between
            if at in wanted
            or (at in content and words[at] not in GAME_NOUNS)
            or (at not in used and words[at] in ("on", "at"))
        ]
        # Only tiles, letters and places come several at a time.
        long_words = sum(len(words[at]) > 3 and words[at] not in _PLACING for at in wanted)
        if len(taken) < len(words) and long_words <= 2:
            rest = replace(request, words=tuple(taken), text=" ".join(taken))
            yield Meaning(command, rest, True, weight)


def _is_content(words: Sequence[str], at: int) -> bool:
    if words[at] in ("a", "i", "u"):
        return bool(_AFTER_A_LETTER.fullmatch("".join(words[at + 1 : at + 2])))
    return words[at] not in FILLERS and words[at] not in QUESTIONING


def _cues_of(command: Command) -> tuple[_Cue, ...]:
    return _parsed(command.names, " " in command.usage, command.takes, command.cues)


@cache
def _parsed(
    names: tuple[str, ...], takes_words: bool, takes: tuple[str, ...], cues: str
) -> tuple[_Cue, ...]:
    cue_texts = [(cue, False) for cue in cues.split(",") if cue.strip()]
    # A name that is also a filler, such as go, counts only as its cues say.
    for name in (name for name in names if name not in _COMMON):
        forms = [name, *(f"{name} {word} > {word}" for word in takes if word.isalpha())]
        forms += [f"{name} _"] if takes_words and name not in GAME_NOUNS else []
        cue_texts += ((form, True) for form in forms)
    return tuple(_cue(*each) for each in cue_texts)


def _cue(text: str, is_name: bool) -> _Cue:
    words, _, given = text.partition(">")
    return _Cue(frozenset(words.split()) - {"_"}, "_" in words, tuple(given.split()), is_name)

"""Reads Debian's WordNet, and keeps the senses that are fit for a classroom."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/wordnet")
PARTS = ("noun", "verb", "adj", "adv")
_PART_OF_KEY = dict(zip("12345", (*PARTS, "adj"), strict=True))
_PLAIN_SUBJECTS = ("05", "13")  # WordNet's numbers for animals and foods.
_LONGEST = 220
_UNFIT_LABELS = {"obscenity", "ethnic_slur", "disparagement", "slang", "trade_name"}
_UNFIT = re.compile(
    r"\b(?:sex|homosex|erotic|genital|copulat|intercourse|offensive (?:term|name|word)|derogat"
    r"|disparag|pejorat|vulgar|obscen|slur\b|street name|narcotic|intoxicat|hallucinog|retard"
    r"|subnormal|mentally (?:de|ir|ill|slow|dull)|promiscu|lewd|effemina|seduc|unattractive"
    r"|buttocks|illicit|virgin|(?:term|terms) of (?:abuse|contempt)|insulting term|dismissive term"
    r"|indians\b|blindly|(?:of|for) the deaf|deaf person|boyish|intimate relation|and exhale"
    r"|by killing|beat severely|put to death)"
)
# Listed words that are harmless inside a meaning, as in "a chemical that kills weeds".
_HARMLESS = frozenset(("kill", "kills", "killed", "killing", "breast", "breasted", "weed", "weeds"))
_ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh oes:o men:man ies:y",
    "verb": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "adj": "er:e est:e er: est: ier:y iest:y",
}


class Sense(NamedTuple):
    headword: str
    part: str
    text: str
    uses: int  # In WordNet's tagged texts.
    place: int  # In the file, where senses on one subject are together.


class _Synset(NamedTuple):
    subject: str
    names: list[str]
    pointers: list[list[str]]
    gloss: str


class WordNet:
    def __init__(self, unfit_words: Collection[str]) -> None:
        self._unfit_words = set(unfit_words) - _HARMLESS
        self._data = {part: (FOLDER / f"data.{part}").read_bytes() for part in PARTS}
        self._places: dict[tuple[str, str], list[int]] = {}
        self._irregular: dict[tuple[str, str], list[str]] = {}
        self._uses: dict[tuple[str, str, int], int] = defaultdict(int)
        for part in PARTS:
            for word, _, count, *rest in _rows(f"index.{part}"):
                self._places[word, part] = list(map(int, rest[-int(count) :]))
            for form, *headwords in _rows(f"{part}.exc"):
                self._irregular[form, part] = headwords
        for key, number, count in _rows("cntlist.rev"):
            word, _, code = key.partition("%")
            self._uses[word, _PART_OF_KEY[code[0]], int(number)] += int(count)

    def headwords(self, form: str) -> Iterator[tuple[str, str]]:
        """Each word that this may be a form of, with its part of speech."""
        for part in PARTS:
            if (form, part) in self._irregular:
                yield from ((it, part) for it in self._irregular[form, part] if it != form)
                continue
            for ending, _, stem in (it.partition(":") for it in _ENDINGS.get(part, "").split()):
                headword = form.removesuffix(ending) + stem
                # Hoping is not from hop, nor boss from bos.
                is_short = re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", headword)
                is_false = (is_short and not stem and ending[0] in "ei") or form.endswith("ss")
                if form.endswith(ending) and (headword, part) in self._places and not is_false:
                    yield headword, part

    def uses(self, word: str, part: str) -> int:
        """How often the word was tagged as this part of speech."""
        numbers = range(1, len(self._places.get((word, part), ())) + 1)
        return sum(self._uses.get((word, part, number), 0) for number in numbers)

    def commonest(self, word: str, part: str) -> Sense | None:
        """The commonest fit sense of the word as this part of speech."""
        found = []
        for number, place in enumerate(self._places.get((word, part), ()), 1):
            synset = self._synset(part, place)
            if word in synset.names and self._is_fit(synset) and (text := _short(synset.gloss)):
                uses = self._uses.get((word, part, number), 0)
                if part == "verb" and not text.startswith("to "):
                    text = f"to {text}"
                found.append((synset.subject, Sense(word, part, text, uses, place)))
        # With so few uses the order is chance: it puts "a fierce person" before the tiger.
        if found and found[0][1].uses < 2:
            found.sort(key=lambda pair: pair[0] not in _PLAIN_SUBJECTS)
        return found[0][1] if found else None

    def _is_fit(self, synset: _Synset) -> bool:
        meaning = synset.gloss.partition('"')[0].lower()
        if _UNFIT.search(meaning) or self._unfit_words & set(re.findall("[a-z]+", meaning)):
            return False
        if sum(name in self._unfit_words for name in synset.names) * 2 >= len(synset.names):
            return False
        for kind, place, *_ in synset.pointers:
            if kind == "@i":  # One person or place.
                return False
            if kind == ";u" and _UNFIT_LABELS & set(self._synset("noun", int(place)).names):
                return False
        return True

    def _synset(self, part: str, place: int) -> _Synset:
        data = self._data[part]
        head, _, gloss = data[place : data.index(b"\n", place)].decode().partition(" | ")
        fields = head.split()
        end = 4 + 2 * int(fields[3], 16)
        starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
        names = [name.partition("(")[0] for name in fields[4:end:2]]
        return _Synset(fields[1], names, [fields[at : at + 4] for at in starts], gloss)


def _short(gloss: str) -> str:
    """The first clause, with no labels, asides or examples. Nothing, if that is still long."""
    text = re.sub(r"\([^()]*\)", "", gloss.partition('"')[0])
    text = re.split(r"[;:(]|--|,? e\.g\.|,? i\.e\.", text.strip(" ;:"))[0].replace("`", "'")
    text = re.sub(
        r"(?<=.{40})(?<! and)(?<! or)(?<! but)(?<! that)(?<! is),? especially .*", "", text
    )
    text = re.sub(r"\s+(?=[,.])", "", " ".join(text.split())).strip(" ,.").removesuffix(", etc")
    return text if len(text) <= _LONGEST and ")" not in text else ""


def _rows(name: str) -> list[list[str]]:
    lines = (FOLDER / name).read_text(encoding="ascii").splitlines()
    return [line.split() for line in lines if not line.startswith(" ")]

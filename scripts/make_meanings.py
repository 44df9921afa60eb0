"""Writes the file of meanings from the lists in scripts/word_lists/ and Debian's wordnet-base.

With --check, compares instead of writing.
"""

import argparse
import re
import sys
from collections import defaultdict
from pathlib import Path

from make_lexicon import listed, write_or_check, written_lines
from wordnet_senses import FOLDER, PARTS, Sense, WordNet

from dotwords.words import lexicon, meanings, wordfile

WRITTEN = -1  # As the place of a sense that is not WordNet's.
LONGEST_RARE = 90  # Longer meanings of rare words are left out, to keep the download small.
CREDIT = "# Model-written, and then changed from WordNet 3.0. See NOTICES.md."
_LEANS = re.compile(r"\b(?:one|it|such|that|these|those|them)\b")
_NOUN = re.compile(r"(?:an?|the|one|some\w+|what)\b|\w+ (?:that|with)\b")


class Chooser:
    def __init__(self) -> None:
        self.unfit = listed("never-suggested") | lexicon.barred_words()
        self.wordnet = WordNet(self.unfit)
        self.written = {
            form: Sense(forms[0], "", text, 0, WRITTEN)
            for forms, text in written_lines("meanings")
            for form in forms
        }

    def sense_of(self, word: str) -> Sense | None:
        """Ours if we wrote one, or else the commonest fit sense of the word or its headword."""
        if word in self.written or word in self.unfit:
            return self.written.get(word)
        own = [it for part in PARTS if (it := self.wordnet.commonest(word, part))]
        others = [it for pair in self.wordnet.headwords(word) if (it := self._as_form(*pair))]
        ours = {it.headword for it in others if it.place == WRITTEN}
        others = [it for it in others if it.place == WRITTEN or it.headword not in ours]
        # A word such as "building" is a word of its own, however common "build" is.
        if established := [sense for sense in own if sense.uses > 3 and word[-1] != "s"]:
            return max(established, key=self._weight)
        return max((*own, *others), key=self._weight, default=None)

    def _weight(self, sense: Sense) -> tuple[int, bool]:
        return self.wordnet.uses(sense.headword, sense.part), sense.place == WRITTEN

    def _as_form(self, headword: str, part: str) -> Sense | None:
        if not lexicon.is_word(headword):
            return None
        written = self.written.get(headword)
        if written and (text := _as_part(written.text, part)):
            return Sense(headword, part, text, 0, WRITTEN)
        return None if headword in self.unfit else self.wordnet.commonest(headword, part)


def _as_part(written: str, part: str) -> str:
    """The senses that suit a part of speech. A verb that leans on another brings them all."""
    senses = [it for it in written.split("; ") if not it.startswith(("did ", "is "))]
    verbs = [it for it in senses if it.startswith("to ")]
    if part == "verb":
        return written if _LEANS.search(" ".join(verbs)) else "; ".join(verbs)
    rest = [it for it in senses if it not in verbs]
    if part == "noun":
        return "; ".join([it for it in rest if _NOUN.match(it)] or rest)
    return "; ".join(it for it in rest if not _NOUN.match(it))


def ending_of(headword: str, form: str) -> str:
    shared = max(n for n in range(len(headword) + 1) if form.startswith(headword[:n]))
    return f"{len(headword) - shared or ''}{form[shared:]}"


def contents() -> bytes:
    chooser = Chooser()
    accepted = wordfile.words_in(wordfile.ACCEPTED)
    found: dict[tuple[str, int, str], dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for word in sorted({*accepted, *chooser.written}):
        if (sense := chooser.sense_of(word)) is None:
            continue
        is_written = sense.place == WRITTEN
        is_rare = wordfile.tier_of(sense.headword) == wordfile.RARE == wordfile.tier_of(word)
        if is_written or not is_rare or len(sense.text) <= LONGEST_RARE:
            key = ("" if is_written else sense.part, sense.place, sense.text)
            found[key][sense.headword].append(ending_of(sense.headword, word))
    parts: dict[bool, list[str]] = {True: [], False: []}
    # In WordNet's order, like meanings are together and so compress better.
    for (_, place, text), entries in sorted(found.items()):
        names = " ".join(",".join([headword, *endings]) for headword, endings in entries.items())
        parts[place == WRITTEN].append(f"{names}\t{text}")
    blocks = ([meanings.FORMAT_LINE, CREDIT], *parts.values())
    return ("\n\n".join("\n".join(lines) for lines in blocks) + "\n").encode("ascii")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit 1 if the file differs")
    parser.add_argument("file", nargs="?", type=Path, default=meanings.PATH)
    options = parser.parse_args()
    if not (FOLDER / "data.noun").exists():
        sys.exit("WordNet is missing; install Debian's wordnet-base.")
    write_or_check(options.file, contents(), checks=options.check)


if __name__ == "__main__":
    main()

"""Writes the file of meanings from the lists in scripts/word_lists/ and Debian's wordnet-base.

With --check, compares instead of writing.
"""

import argparse
from collections import defaultdict
from pathlib import Path

from chosen_senses import WRITTEN
from make_lexicon import chooser_for, write_or_check

from dotwords.words import meanings, wordfile

LONGEST_RARE = 90  # Longer meanings of rare words are left out, to keep the download small.
CREDIT = "# Model-written, and then changed from WordNet 3.0. See NOTICES.md."


def ending_of(headword: str, form: str) -> str:
    shared = max(n for n in range(len(headword) + 1) if form.startswith(headword[:n]))
    return f"{len(headword) - shared or ''}{form[shared:]}"


def contents() -> bytes:
    accepted = wordfile.words_in(wordfile.ACCEPTED)
    chooser = chooser_for(accepted)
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
    write_or_check(options.file, contents(), checks=options.check)


if __name__ == "__main__":
    main()

"""Writes the groups of words that sound the same, from the CMU Pronouncing Dictionary.

With --check, compares instead of writing.
"""

import argparse
import gzip
import re
import sys
from collections import defaultdict
from pathlib import Path

from dotwords.words import lexicon, sound_alikes

CMU = Path("/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict")
# Possessives are left out, or every plural would have a twin.
APOSTROPHE_FORMS = re.compile(
    r"(?:i|you|he|she|it|we|they|who|there|here|what|that|where|let)'(?:s|d|m|ll|re|ve)|\w+n't"
)
# A word's later pronunciations are mostly slurred or regional, as "win" for "when". These are not.
SAID_TWO_WAYS = re.compile(
    "a|aunts?|bass|been|bows?|caught|close|clothes|does|lead|leads|ours?|read|routes?|rows?|sows?"
    "|tears?|use|wind|your|you're|we'll|dew|due|new|knew|won|sewer|wound|minute|desert|whoa"
)
# The dictionary lacks many British spellings. Each of these gives the American one.
RESPELLINGS = (
    (r"(?<=\w\w)our(?=$|s$|ed|ing|ite|ful|less|abl|hood|er|y$|ly)", "or"),
    (r"(?<=\w[bt])re(?=s?$)", "er"),
    (r"(?<=\w{3}[iy])s(?=e[sdr]?$|ers$|ing$|ations?$)", "z"),
    (r"(?<=\w{3}e)ll(?=ed$|ing$|ers?$|ous$)", "l"),
    (r"(?<=[cf]en)ce(?=s?$)", "se"),
    (r"(?<=\wlog)ue(?=s?$)", ""),
    (r"^grey", "gray"),
    (r"(?<=m)ould|(?<=m)oult", lambda found: found[0].replace("u", "")),
)
# Model-written: pairs that neither the dictionary nor those rules join.
PAIRS = (
    "cosy cozy, plough plow, pyjamas pajamas, tyre tire, tyres tires, kerb curb, cheque check, "
    "programme program, jewellery jewelry, doughnut donut, doughnuts donuts, moustache mustache, "
    "practise practice, sceptical skeptical, sulphur sulfur, woollen woolen, skilful skillful, "
    "fulfil fulfill, enrol enroll, judgement judgment, omelette omelet, yoghurt yogurt, "
    "storey story, ageing aging, axe ax, manoeuvre maneuver, cheap cheep, time thyme, "
    "all awl, poor pour, poor pore, accept except, affect effect"
)


def is_accepted(word: str) -> bool:
    if re.fullmatch("[a-z]+", word):
        return len(word) == 1 or lexicon.is_word(word)
    return bool(APOSTROPHE_FORMS.fullmatch(word))


def pronunciations() -> dict[str, list[str]]:
    sounds = defaultdict(list)
    for line in CMU.read_text(encoding="utf-8").splitlines():
        entry, _, sound = line.partition(" ")
        word, is_later, _ = entry.partition("(")
        if is_accepted(word) and (not is_later or SAID_TWO_WAYS.fullmatch(word)):
            sounds[word].append(sound)
    return sounds


def groups() -> list[list[str]]:
    sounds = pronunciations()
    by_sound = defaultdict(set)
    for word, ways in sounds.items():
        for sound in ways:
            by_sound[sound].add(word)
    pairs = [pair.split() for pair in PAIRS.split(", ")]
    for word in lexicon.words("safe"):
        if word not in sounds:
            pairs += ([word, re.sub(british, american, word)] for british, american in RESPELLINGS)
    found = {frozenset(group) for group in by_sound.values()}
    for pair in pairs:
        if pair[0] != pair[1] and all(map(is_accepted, pair)):
            found.add(frozenset(pair))
    return sorted(sorted(group) for group in found if len(group) > 1)


def contents() -> bytes:
    credit = "# Made from the CMU Pronouncing Dictionary. See NOTICES.md."
    return "\n".join([credit, *map(" ".join, groups()), ""]).encode("ascii")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit 1 if the file differs")
    parser.add_argument("file", nargs="?", type=Path, default=sound_alikes.GROUPS)
    options = parser.parse_args()
    if not CMU.is_file():
        sys.exit("The pronouncing dictionary is missing; install Debian's pocketsphinx-en-us.")
    made = contents()
    if not options.check:
        # No name and no time in the gzip header, so the same words give the same bytes.
        with options.file.open("wb") as file, gzip.GzipFile("", "wb", 9, file, mtime=0) as packed:
            packed.write(made)
        return
    stored = gzip.decompress(options.file.read_bytes())
    if stored != made:
        changed = sorted(set(stored.splitlines()) ^ set(made.splitlines()))
        sys.exit(f"{options.file.name} differs in {len(changed)} lines, such as {changed[:5]}.")


if __name__ == "__main__":
    main()

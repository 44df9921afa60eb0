"""Writes the word file from Debian's scowl and wordnet-base, liblouis and scripts/word_lists/.

A word is easy or common only if we wrote its meaning. WordNet tells which words are forms of which.
With --check, compares instead of writing.
"""

import argparse
import gzip
import re
import sys
from collections.abc import Collection
from pathlib import Path

from chosen_senses import Chooser
from wordnet_senses import FOLDER

from dotwords.braille import louis
from dotwords.braille.align import align
from dotwords.braille.symbols import PUNCTUATION
from dotwords.words import wordfile
from dotwords.words.lexicon import barred_words, fold

SCOWL = Path("/usr/share/dict/scowl")
LISTS = Path(__file__).resolve().parent / "word_lists"
# Only the *-words files count in play. Names and apostrophe forms have files of their own.
SPELLINGS = ("english", "american", "british", "variant_1", "british_variant_1")
TIER_OF_LEVEL = {
    **dict.fromkeys((10, 20), wordfile.EASY),
    35: wordfile.COMMON,
    **dict.fromkeys((40, 50, 55, 60), wordfile.RARE),
}
# SCOWL ranks words by how often adults write them. These lists rank them again for children.
TIER_OF_LIST = {
    "easy": wordfile.EASY,
    "not-easy": wordfile.COMMON,
    "rare": wordfile.RARE,
    "never-suggested": wordfile.NEVER_SUGGESTED,
}


def scowl_tiers() -> dict[str, str]:
    tiers: dict[str, str] = {}
    for level, tier in TIER_OF_LEVEL.items():
        for spelling in SPELLINGS:
            path = SCOWL / f"{spelling}-words.{level}"
            for entry in path.read_text(encoding="utf-8").split() if path.exists() else ():
                if entry.islower() and re.fullmatch("[a-z]{2,}", fold(entry)):
                    tiers.setdefault(fold(entry), tier)
    return tiers


def listed(name: str) -> set[str]:
    return set(re.sub("#.*", "", (LISTS / f"{name}.txt").read_text(encoding="utf-8")).split())


def written_lines(name: str) -> list[tuple[list[str], str]]:
    """Each line of a list of meanings, as a word with its other forms, and their meaning."""
    lines = re.sub("#.*", "", (LISTS / f"{name}.txt").read_text(encoding="utf-8")).splitlines()
    pairs = (line.split(": ", 1) for line in lines if line)
    return [(forms.split(), meaning) for forms, meaning in pairs]


def chooser_for(accepted: Collection[str]) -> Chooser:
    if not (FOLDER / "data.noun").exists():
        sys.exit("WordNet is missing; install Debian's wordnet-base.")
    return Chooser(written_lines("meanings"), accepted, listed("never-suggested") | barred_words())


def chosen_tiers() -> dict[str, str]:
    """Each accepted word's tier. A familiar word with no meaning of ours is left to adults."""
    tiers = scowl_tiers() | dict.fromkeys(listed("added"), wordfile.COMMON)
    for name, tier in TIER_OF_LIST.items():
        tiers |= dict.fromkeys(listed(name) & tiers.keys(), tier)
    for word in barred_words() | listed("not-words"):
        tiers.pop(word, None)
    chooser = chooser_for(tiers)
    familiar = (word for word, tier in tiers.items() if tier in (wordfile.EASY, wordfile.COMMON))
    return tiers | {word: wordfile.ADULT for word in familiar if not chooser.is_ours(word)}


def unplayable() -> dict[str, str]:
    """Names, and what stands before an apostrophe, each with the text that it is translated in."""
    found = {fold(name): name for name in scowl_entries("upper", 50) if is_name(name)}
    for form in scowl_entries("contractions", 60):
        if re.fullmatch("[a-z]{2,}'(d|ll|re|s|t|ve)", form):
            found.setdefault(form.partition("'")[0], form)
    return {word: text for word, text in found.items() if word not in barred_words()}


def scowl_entries(kind: str, highest: int) -> list[str]:
    paths = (
        SCOWL / f"{spelling}-{kind}.{level}" for spelling in SPELLINGS for level in TIER_OF_LEVEL
    )
    wanted = (path for path in paths if path.exists() and int(path.suffix[1:]) <= highest)
    return [entry for path in wanted for entry in path.read_text(encoding="utf-8").split()]


def is_name(entry: str) -> bool:
    return bool(re.fullmatch("[A-Z][a-z]{2,}", entry))


def tiles_for(word: str, text: str) -> tuple[str, ...]:
    cells = louis.translate(text.lower()).partition(PUNCTUATION["'"])[0]
    tiles = wordfile.corrections().get(word) or align(word, cells)
    if tiles is None:
        sys.exit(f"No signs make the cells that liblouis gives for {word}.")
    return tiles


def line_for(tiles: tuple[str, ...], tier: str) -> str:
    return "".join(tile if len(tile) == 1 else f"[{tile}]" for tile in tiles) + " " + tier


def contents() -> bytes:
    credit = f"# Changed from SCOWL, and split by liblouis {louis.version()}. See NOTICES.md."
    lines = [wordfile.FORMAT_LINE, credit, ""]
    entries = {word: (text, wordfile.UNPLAYABLE) for word, text in unplayable().items()}
    entries |= {word: (word, tier) for word, tier in chosen_tiers().items()}
    for word, (text, tier) in sorted(entries.items()):
        lines.append(line_for(tiles_for(word, text), tier))
    return ("\n".join(lines) + "\n").encode("ascii")


def write_or_check(path: Path, made: bytes, *, checks: bool) -> None:
    if not checks:
        # No name and no time in the gzip header, so the same words give the same bytes.
        with path.open("wb") as file, gzip.GzipFile("", "wb", 9, file, mtime=0) as packed:
            packed.write(made)
        return
    stored = gzip.decompress(path.read_bytes())
    if stored != made:
        changed = sorted(set(stored.splitlines()) ^ set(made.splitlines()))
        sys.exit(f"{path.name} differs in {len(changed)} lines, such as {changed[:5]}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit 1 if the file differs")
    parser.add_argument("file", nargs="?", type=Path, default=wordfile.PATH)
    options = parser.parse_args()
    if not louis.available():
        sys.exit(louis.describe())
    if not SCOWL.is_dir():
        sys.exit("The word lists are missing; install Debian's scowl.")
    write_or_check(options.file, contents(), checks=options.check)


if __name__ == "__main__":
    main()

"""Writes the spellings that are British, or not the usual American ones, from Debian's scowl.

With --check, compares instead of writing.
"""

import argparse
import gzip
import re
import sys
from pathlib import Path

from dotwords.words.american import OTHER_SPELLINGS
from dotwords.words.lexicon import fold

SCOWL = Path("/usr/share/dict/scowl")
HIGHEST_LEVEL = 60  # As in the word file.


def words_in(*spellings: str) -> set[str]:
    paths = (path for spelling in spellings for path in SCOWL.glob(f"{spelling}-words.*"))
    wanted = (path for path in paths if int(path.suffix[1:]) <= HIGHEST_LEVEL)
    entries = (fold(entry) for path in wanted for entry in path.read_text("utf-8").split())
    return {entry for entry in entries if re.fullmatch("[a-z]+", entry)}


def contents() -> bytes:
    others = words_in("british", "british_variant_1", "variant_1") - words_in("english", "american")
    return "\n".join(["# Made from SCOWL. See NOTICES.md.", *sorted(others), ""]).encode("ascii")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit 1 if the file differs")
    parser.add_argument("file", nargs="?", type=Path, default=OTHER_SPELLINGS)
    options = parser.parse_args()
    if not SCOWL.is_dir():
        sys.exit("The word lists are missing; install Debian's scowl.")
    made = contents()
    if not options.check:
        # No name and no time in the gzip header, so the same words give the same bytes.
        with options.file.open("wb") as file, gzip.GzipFile("", "wb", 9, file, mtime=0) as packed:
            packed.write(made)
    elif gzip.decompress(options.file.read_bytes()) != made:
        sys.exit(f"{options.file.name} differs from what scowl gives.")


if __name__ == "__main__":
    main()

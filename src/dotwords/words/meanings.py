"""What words mean. The generated file is read only when a meaning is first wanted.

After its heading it has one part for each of SOURCES. A line is entries, a tab and their meaning.
An entry is a headword and the endings that take this meaning, with commas between. An ending may
begin with how many letters it replaces, so "fly,,1ies" is fly and flies.
"""

import zlib
from functools import cache

from dotwords.records import Record
from dotwords.words import lexicon, wordfile

PATH = wordfile.PATH.with_name("meanings.txt.gz")
FORMAT_LINE = "# dotwords meanings, format 1"
SOURCES = ("model-written", "WordNet")


class Meaning(Record, frozen=True):
    text: str
    source: str
    headword: str  # The word itself, or the one that it is a form of.


def meaning_of(word: str) -> Meaning | None:
    return _meanings().get(lexicon.fold(word))


@cache
def _meanings() -> dict[str, Meaning]:
    heading, *parts = zlib.decompress(PATH.read_bytes(), wbits=31).decode("ascii").split("\n\n")
    if heading.splitlines()[0] != FORMAT_LINE:
        raise ValueError(f"{PATH.name} does not begin with {FORMAT_LINE!r}")
    found = {}
    for source, part in zip(SOURCES, parts, strict=True):
        for line in part.splitlines():
            entries, _, text = line.partition("\t")
            for entry in entries.split():
                headword, *endings = entry.split(",")
                meaning = Meaning(text, source, headword)
                for ending in endings:
                    if ending[:1].isdigit():
                        found[headword[: -int(ending[0])] + ending[1:]] = meaning
                    else:
                        found[headword + ending] = meaning
    return found

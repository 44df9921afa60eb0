"""Writes braille_tables/signs.tsv from liblouis. With --check, compares instead of writing.

The classes and their members are UEB's. Every cell comes from liblouis, out of a carrier word,
because a sign translated alone is often spelled out or gains an indicator.
"""

import argparse
import sys
from pathlib import Path

from dotwords.braille import louis
from dotwords.braille.cells import dots_of
from dotwords.braille.tablefile import FORMAT_LINE

TARGET = Path(__file__).resolve().parent.parent / "braille_tables" / "signs.tsv"

# Each carrier word holds one contraction, in brackets, unless it is the whole word.
CARRIERS = {
    "letter": """[a]pple [b]all [c]at [d]og [e]lf [f]ox [g]oat [h]at [i]ce [j]am [k]ite [l]amp
        [m]ap [n]ut [o]ak [p]ig [q]uiz [r]ug [s]un [t]op [u]p [v]an [w]eb bo[x] [y]es [z]oo""",
    "alphabetic wordsign": """but can do every from go have just knowledge like more not people
        quite rather so that us very will it you as""",
    "strong wordsign": "child shall this which out still",
    "strong contraction": "and for of the with",
    "strong groupsign": """[ch]ip hi[gh] [sh]ip [th]ud [wh]ip b[ed] h[er]b l[ou]d c[ow] [st]op
        c[ar] s[ing]""",
    "lower wordsign": "be enough were his in was",
    "lower groupsign": """m[ea]t ra[bb]it hi[cc]up wa[ff]le wi[gg]le [be]gan [con]trol [dis]like
        h[en] p[in]""",
    "initial-letter": """day ever father here know lord mother name one part question right some
        time under work young there character through where ought upon word these those whose
        cannot had many spirit world their""",
    "final-letter": """s[ound] d[ance] vi[sion] use[less] c[ount] f[ence] s[ong] use[ful] na[tion]
        sad[ness] mo[ment] c[ity]""",
    "shortform": """about above according across after afternoon afterward again against almost
        already also although altogether always because before behind below beneath beside between
        beyond blind braille children conceive conceiving could deceive deceiving declare
        declaring either first friend good great herself him himself immediate its itself letter
        little much must myself necessary neither oneself ourselves paid perceive perceiving
        perhaps quick receive receiving rejoice rejoicing said should such themselves thyself
        today together tomorrow tonight would your yourself yourselves""",
}


def spelled(letters: str) -> str:
    # Doubling keeps a letter from standing alone, which could earn it an indicator.
    return "".join(louis.translate(letter * 2, contracted=False)[-1] for letter in letters)


def cells_from(carrier: str) -> tuple[str, str, str]:
    """The sign's letters, its cells, and the plain carrier word."""
    before, letters, after = (
        carrier.replace("]", "[").split("[") if "[" in carrier else ("", carrier, "")
    )
    word = before + letters + after
    cells = louis.translate(word)
    if not (cells.startswith(spelled(before)) and cells.endswith(spelled(after))):
        sys.exit(f"liblouis contracts more than {letters} in {word}.")
    cells = cells[len(before) : len(cells) - len(after)]
    if len(cells) >= max(len(letters), 2):
        sys.exit(f"liblouis does not contract {letters} in {word}.")
    return letters, cells, word


def table() -> str:
    rows: dict[str, list[str]] = {}
    for name, carriers in CARRIERS.items():
        for carrier in carriers.split():
            letters, cells, word = cells_from(carrier)
            if letters in rows:
                rows[letters][3] += f", {name}"
                rows[letters][4] = word
                continue
            alone = louis.back_translate(cells)
            rows[letters] = [letters, cells, dots_of(cells), name, word, alone]
    lines = [
        FORMAT_LINE,
        f"# Made from liblouis {louis.version()} by scripts/make_braille_tables.py.",
        "# The last column is what liblouis sends for these cells typed alone.",
        "letters\tcells\tdots\tclasses\texample\ttyped alone",
        *map("\t".join, rows.values()),
    ]
    return "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="exit 1 if the file differs")
    parser.add_argument("file", nargs="?", type=Path, default=TARGET)
    options = parser.parse_args()
    if not louis.available():
        sys.exit(louis.describe())
    if not options.check:
        options.file.write_text(table(), encoding="utf-8", newline="\n")
    elif options.file.read_text(encoding="utf-8") != table():
        sys.exit(f"{options.file.name} differs from what liblouis {louis.version()} gives.")


if __name__ == "__main__":
    main()

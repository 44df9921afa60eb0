"""Reads the text of a Word paragraph as its page shows it, and names what text cannot hold."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from xml.etree.ElementTree import Element

from dotwords.store.textfile import tidied
from dotwords.store.word.styles import MISSING, Styles, find_value, is_on

BLANK = "____"
# Moved text's old place, earlier formatting, and the second copy that Word keeps of a text box.
UNSEEN = frozenset({"moveFrom", "pPrChange", "rPrChange", "Fallback", "rt"})

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_CROSSED_OUT, _HIDDEN = "crossed out", "hidden"
_LOOKS = {"vanish": _HIDDEN, "strike": _CROSSED_OUT, "dstrike": _CROSSED_OUT}
_EMPHASES = {"b": "bold", "i": "italics", "highlight": "highlighting"}
_ON_THE_LINE = "0123456789+-−=()n"
_LEVELS = {"superscript": ("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", "^"), "subscript": ("₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ", "_")}
_MATH_LEVELS = {"sup": "superscript", "deg": "superscript", "sub": "subscript"}
_MATH_LAYOUTS = frozenset(
    {"acc", "bar", "borderBox", "eqArr", "groupChr", "limLow", "limUpp", "m", "nary", "phant"}
)
_LAYOUT = "the layout of an equation"

_Piece = tuple[str, str]  # Text, and how it looks.


class TextReader:
    """Reads paragraphs, and gathers what it leaves out of them."""

    def __init__(self, styles: Styles, lost: list[str]) -> None:
        self._styles, self._lost = styles, lost
        self._chain: Sequence[Element] = ()
        self._leaders: Iterator[bool] = iter(())
        self.left_out: list[tuple[str, str]] = []

    def read(self, chain: Sequence[Element]) -> str:
        """Returns the text of a paragraph, which is given with its styles."""
        self._chain = chain
        stops = (stop for each in chain for stop in each.iterfind("pPr/tabs/tab"))
        self._leaders = (stop.get("leader") in ("underscore", "heavy") for stop in stops)
        text = re.sub(f"(?<={BLANK})\t(?=[.,;:!?])", "", self._join(chain[0]))
        is_ruled = any(is_on(f"pPr/pBdr/{side}", *chain) for side in ("bottom", "between"))
        return BLANK if is_ruled and not text.strip() else text

    def _join(self, element: Element) -> str:
        # Word cuts text into runs anywhere, even within a word or a blank.
        stretches = groupby(self._walk(element, ""), lambda piece: piece[1])
        return "".join(
            self._show(tidied("".join(text for text, _ in pieces)), look)
            for look, pieces in stretches
        )

    def _show(self, text: str, look: str) -> str:
        if look in (_CROSSED_OUT, _HIDDEN):
            self.left_out += [(text.strip(), look)] if text.strip() else []
            return "".join(re.findall("[\t\n]", text)) or (" " if " " in text else "")
        if look == "underlined":
            self._lost += ["underlining"] if text.strip(" \t\n_") else []
            text = re.sub("^ +$| {3,}", BLANK, text) if "\t" not in text else text
            return re.sub("\t[ \t]*", f"\t{BLANK}\t", text)
        if look in _LEVELS:
            return re.sub(r"\S+", lambda word: self._shift(word[0], look), text)
        return text

    def _shift(self, text: str, level: str) -> str:
        """Raises or lowers text, by Unicode's own characters where it has them."""
        shifted, mark = _LEVELS[level]
        if set(text) <= set(_ON_THE_LINE):
            return text.translate(str.maketrans(_ON_THE_LINE, shifted))
        if re.fullmatch(r"(?:st|nd|rd|th)?[.,;:!?®™°]*", text):  # Word raises the end of 1st.
            return text
        self._lost.append(f"the {level} {text} (written after {mark})")
        return mark + _bracket(text)

    def _walk(self, element: Element, look: str) -> Iterator[_Piece]:
        for child in element:
            tag = child.tag
            if tag in ("t", "delText"):
                yield child.text or "", look
            elif tag in _CHARACTERS:
                is_ruled = tag == "tab" and next(self._leaders, False)
                yield _CHARACTERS[tag], look or ("underlined" if is_ruled else "")
            elif tag == "sym":  # Its meaning depends on the font.
                self._lost.append(f"a symbol in the font {child.get('font', 'of its own')}")
                yield "\ufffd", look
            elif tag in ("f", "d", "rad"):
                yield self._write_math(child), look
            elif tag == "r":
                yield from self._walk(child, look or self._find_look(child))
            elif tag in _MATH_LEVELS:
                yield self._show(self._join(child), _MATH_LEVELS[tag]), look
            elif tag not in UNSEEN and tag != "txbxContent" and not tag.endswith("Pr"):
                self._lost += [_LAYOUT] if tag in _MATH_LAYOUTS else []
                yield from self._walk(child, _CROSSED_OUT if tag == "del" else look)

    def _find_look(self, run: Element) -> str:
        own = self._styles.inherit(run, "rPr/rStyle")
        chain = [*own, *self._chain[1:]]
        if gone := next((look for tag, look in _LOOKS.items() if is_on(f"rPr/{tag}", *chain)), ""):
            return gone
        self._lost += (name for tag, name in _EMPHASES.items() if is_on(f"rPr/{tag}", *own))
        colour = find_value("rPr/color", *own).lower()
        if colour not in ("", "auto", "000000"):
            self._lost.append("white text (now visible)" if colour == "ffffff" else "colour")
        if (level := find_value("rPr/vertAlign", *chain)) in _LEVELS:
            return level
        if shift := re.fullmatch("(-?)(?:[3-9]|[1-9][0-9]+)", find_value("rPr/position", *own)):
            return "subscript" if shift[1] else "superscript"  # By more than a point.
        return "underlined" if is_on("rPr/u", *chain) else ""

    def _write_math(self, element: Element) -> str:
        """Writes a fraction, a root or a pair of brackets on one line."""
        earlier = len(self.left_out)
        parts = [self._join(it).strip() for it in element if not it.tag.endswith("Pr")]
        if self.left_out[earlier:] and not any(parts):
            return ""
        if element.tag == "d":
            marks = {"begChr": "(", "sepChr": "|", "endChr": ")"}
            settings = next(element.iterfind("dPr"), MISSING)
            marks |= {it.tag: it.get("val", "") for it in settings}
            return marks["begChr"] + marks["sepChr"].join(parts) + marks["endChr"]
        if element.tag == "f" and re.fullmatch("[0-9]+/[0-9]+", "/".join(parts)):
            return "⁄".join(map(self._shift, parts, _LEVELS))
        self._lost.append(_LAYOUT)
        if element.tag == "f":
            return f"({'/'.join(_bracket(part or BLANK) for part in parts)})"
        return f"{self._show(''.join(parts[:-1]), 'superscript')}√({''.join(parts[-1:])})"


def _bracket(text: str) -> str:
    return text if re.fullmatch(r"\w+", text) else f"({text})"

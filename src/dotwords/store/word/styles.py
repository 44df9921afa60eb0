"""Works out what a Word document leaves to its styles: formatting, headings and list numbers."""

import re
from collections.abc import Sequence
from xml.etree.ElementTree import Element

BULLET = "•"
MISSING = Element("missing")

_ROMAN = {
    "m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40,
    "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1,
}  # fmt: skip


def find_value(path: str, *elements: Element, attribute: str = "val") -> str:
    """Returns a property from the first element that sets it, or "" if none does."""
    found = next((it for element in elements for it in element.iterfind(path)), None)
    return "" if found is None else found.get(attribute, "on")


def is_on(path: str, *elements: Element) -> bool:
    return find_value(path, *elements) not in ("", "0", "false", "off", "none", "nil")


def find_heading(chain: Sequence[Element]) -> int:
    """Returns a paragraph's heading level, or 0. Style names are English in every language."""
    for each in chain:
        name = find_value("name", each) or each.get("styleId", "")
        if named := re.fullmatch("(?i)title|heading ?([1-9])", name):
            return int(named[1] or 1)
        if re.fullmatch("[0-9]", level := find_value("pPr/outlineLvl", each)):
            return (int(level) + 1) % 10  # 9 is body text.
    return 0


class Styles:
    """Follows styles to their bases, and counts the items of each list as Word does."""

    def __init__(self, styles: Element, numbering: Element, lost: list[str]) -> None:
        self._styles = {it.get("styleId"): it for it in styles.iter("style")}
        self._lists = {it.get("numId"): it for it in numbering.findall("num")}
        self._kinds = {it.get("abstractNumId"): it for it in numbering.findall("abstractNum")}
        self._counts: dict[Element | str, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()
        self._lost = lost

    def inherit(self, element: Element, path: str) -> list[Element]:
        """Lists the element, the style that it names at this path, and that style's bases."""
        chain = [element]
        # Styles may be based on each other in a circle.
        while len(chain) < 10 and (key := find_value(path, chain[-1])):
            chain.append(self._styles.get(key, Element("style", styleId=key)))
            path = "basedOn"
        return chain

    def count_item(self, chain: Sequence[Element]) -> tuple[str, int]:
        """Counts a paragraph in its list, if it has one, and returns its label and depth."""
        key = find_value("pPr/numPr/numId", *chain)
        if key in ("", "0"):
            return "", 0
        depth = min(8, _parse_number(find_value("pPr/numPr/ilvl", *chain)))
        own = self._lists.get(key, MISSING)
        kind = self._kinds.get(find_value("abstractNumId", own), MISSING)
        if linked := find_value("pPr/numPr/numId", *self.inherit(kind, "numStyleLink")):
            shared = self._lists.get(linked, MISSING)
            kind = self._kinds.get(find_value("abstractNumId", shared), MISSING)
        paths = (f"lvl[@ilvl='{at}']" for at in range(depth + 1))
        levels = [[*own.findall(f"*/{path}"), *kind.findall(path)] for path in paths]
        # Lists of one kind share a count, unless one is told to start again.
        counts = self._counts.setdefault(key if kind is MISSING else kind, {})
        restart = find_value(f"lvlOverride[@ilvl='{depth}']/startOverride", own)
        if restart and (key, depth) not in self._begun:
            counts[depth] = _parse_number(restart) - 1
        self._begun.add((key, depth))
        for at, level in enumerate(levels):
            start = _parse_number(find_value("start", *level)) if level else 1
            counts[at] = counts[at] + (at == depth) if at in counts else start
        for at in range(depth + 1, 9):
            if at in counts and find_value(f"lvl[@ilvl='{at}']/lvlRestart", kind) != "0":
                del counts[at]
        if find_value("numFmt", *levels[depth]) == "bullet":
            return BULLET, depth
        label = find_value("lvlText", *levels[depth])[:80] if levels[depth] else f"%{depth + 1}."
        for at, level in enumerate(levels):
            if f"%{at + 1}" in label:
                number = self._write_number(counts[at], find_value("numFmt", *level))
                label = label.replace(f"%{at + 1}", number)
        return label.strip(), depth

    def _write_number(self, number: int, form: str) -> str:
        if form.endswith("Letter") and number:
            text = chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26)
        elif form.endswith("Roman"):
            text = ""
            for letters, worth in _ROMAN.items():
                text, number = text + letters * (number // worth), number % worth
        else:
            if form not in ("", "none", "decimal", "decimalZero"):
                self._lost.append("a list's style of numbering")
            text = {"none": "", "decimalZero": f"{number:02}"}.get(form, str(number))
        return text.upper() if form.startswith("upper") else text


def _parse_number(text: str) -> int:
    return int(text) if re.fullmatch("[0-9]{1,4}", text) else 0

"""Reads a brailled list into print, without the marks and line breaks that only lay it out."""

import re
from functools import cache

from dotwords.braille.cells import BLANK
from dotwords.words import ueb

WORD = re.compile("[\u2801-\u28ff]+")
_LONGEST_WORD = 80
_PAGE_NUMBER = re.compile("(?m)(?<=   )[\u2801-\u283f]?⠼[⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚]+$")
# Italic, bold, underline, script or a transcriber's own; then symbol, word, passage or end.
_TYPEFORM = re.compile("(?:[⠨⠘⠸⠈]|[⠈⠘⠸⠐⠨]⠼)[⠆⠂⠶⠄]")
# Guide dots, and the lines that rule a table or a box, or mark a new print page.
_RULING = re.compile(r"(?<!\S)(?:⠐+(?!\S)|⠐?([⠒⠶⠛⠿⠤])\1{3}\S*)")
_USUAL_WIDTHS = (32, 40)
_BLOCKED_INDENT = 4  # Directions and headings that begin in cell 5 run over to cell 5.


def put_in_print(text: str) -> str:
    """Returns the text with any braille read as UEB, contracted or not."""
    text = text.replace(BLANK, " ")
    if not WORD.search(text):
        return text
    longest = max(len(line.rstrip()) for line in text.split("\n"))
    text, pages = _PAGE_NUMBER.subn("", text)
    # A page number stands at the right margin. With none, the width is a guess.
    width = longest if pages else next((it for it in _USUAL_WIDTHS if it >= longest), longest)
    text = _TYPEFORM.sub("", _join_runovers(_RULING.sub("", text), width))
    read = cache(ueb.read)
    return WORD.sub(lambda it: read(it[0]) if len(it[0]) <= _LONGEST_WORD else it[0], text)


def _join_runovers(text: str, width: int) -> str:
    """Joins a line to the one above if it is indented as a runover, and could not fit there."""
    pieces, above, start = [], "", 0
    for line in map(str.rstrip, text.split("\n")):
        indent, word = len(line) - len(line.lstrip()), WORD.match(line.lstrip())
        is_cut = word and above and len(above) + 1 + len(word[0]) > width
        is_placed = indent == start - 2 or indent >= start + 2 or indent == start == _BLOCKED_INDENT
        if is_cut and is_placed and not above.endswith(tuple("⠲⠒⠦⠖")):
            pieces.append(f" {line.lstrip()}")
        else:
            pieces.append(f"\n{line}")
            start = indent
        above = line
    return "".join(pieces)[1:]

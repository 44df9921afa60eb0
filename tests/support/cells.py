"""What a reader makes of our cells, and what each input table makes of hers, by real liblouis."""

import ast
import re
from functools import cache
from pathlib import Path

import dotwords
from dotwords.braille import louis
from dotwords.braille.cells import BLANK, to_brf

from support.games.lock import TWELVE

READERS = {"no signs": (), "twelve signs": TWELVE, "all signs": None}
TABLES = {
    "unicode": lambda cells: cells,
    "uncontracted": lambda cells: louis.back_translate(cells, contracted=False),
    "computer": lambda cells: to_brf(cells).lower(),
}
_WORDERS = ("say", "Refused", "always")


def words_in(text):
    """liblouis reads the wordsign for "enough" as the en sign, which has the same cell."""
    return re.findall("[a-z]+|[0-9]+", text.lower().replace("enough", "en"))


def felt(cells, known):
    """The print that a reader of these signs takes the cells for."""
    read = (louis.back_translate(word, contracted=known != ()) for word in cells.split(BLANK))
    return " ".join(read).replace("\uf32b", "ing").replace("’", "'")


@cache
def templates():
    """Every wording in the source: what is given to `say` or its like, and any other sentence."""
    found = set()
    for path in Path(dotwords.__file__).parent.rglob("*.py"):
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
        worded = {
            argument
            for node in nodes
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in _WORDERS
            for argument in node.args
        }
        for node in nodes:
            is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
            if not is_text or node in docstrings:
                continue
            if node in worded or re.fullmatch(r"(?:[\w ,:'.?]|\{\w+\})+ .*[.?]", node.value):
                found.add(node.value)
    plain = r"(?:[A-Za-z0-9 ,;:'.?!\n]|\{[a-z_]+\})+"
    # A field stands apart here, whatever it holds. liblouis misreads a wordsign before a semicolon.
    apart = (re.sub(r"(?<=[\w}])(?=\{)|(?<=\})(?:'s|(?=\w))", " ", text) for text in found)
    return sorted(text.replace(";", ",").strip() for text in apart if re.fullmatch(plain, text))


def fields_of(template):
    return re.findall(r"\{(\w+)\}", template)

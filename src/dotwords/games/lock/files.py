"""Racks, boards and boxes as people write them: tiles as letters or as Unicode cells."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from dotwords.braille import boxes
from dotwords.braille.cells import BLANK, GAP
from dotwords.errors import UserError, plain
from dotwords.games.lock.rules.board import Board, Square, Tile
from dotwords.games.lock.rules.box import fit_box
from dotwords.games.lock.rules.spelling import tile_named
from dotwords.games.lock.rules.state import MAX_RACK, MAX_TILES
from dotwords.store.settings import Settings
from dotwords.store.textfile import label, read_text

_GAPS = {".", "*", "-", "_", GAP}
_COLUMN_BREAK = re.compile("[\t,;]")
_WORD = re.compile(f'[^\\s,;"{BLANK}]+')
_TILE_OR_COUNT = re.compile(f'-?[0-9]+(?:\\.[0-9]+)?|[^\\s,;:="0-9{BLANK}]+')


def parse_rack(text: str, where: str) -> tuple[Tile, ...]:
    """Reads a rack. `where` begins any message, as in "racks.txt, line 3"."""
    tokens = _WORD.findall(text)
    if not tokens:
        raise UserError(f"{where}: there are no tiles.")
    if len(tokens) > MAX_RACK:
        raise UserError(f"{where}: there are too many tiles; the limit is {MAX_RACK}.")
    return tuple(_tile(token, where) for token in tokens)


def content_lines(text: str, name: str) -> Iterator[tuple[str, str]]:
    """Each line that is not blank, a # remark or the title, after the words that locate it."""
    kept = [
        (number, line)
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip(f" {BLANK}") and not line.lstrip().startswith("#")
    ]
    first = next((at for at, (_, line) in enumerate(kept) if not _is_heading(line)), None)
    # With nothing below it a title is no title, and its message says what is wrong.
    return ((f"{name}, line {number}", line) for number, line in kept[first:])


def parse_board(text: str, name: str) -> Board:
    board: dict[Square, Tile] = {}
    for row, (where, line) in enumerate(content_lines(text, name), 1):
        cells = _COLUMN_BREAK.split(line)
        tokens = (token for cell in cells for token in _WORD.findall(cell) or ["."])
        for column, token in enumerate(tokens, 1):
            if token not in _GAPS:
                board[row, column] = _tile(token, where)
            if len(board) > MAX_TILES:
                raise UserError(f"{where}: there are too many tiles; the limit is {MAX_TILES}.")
    if not board:
        raise UserError(f"{name} has no tiles.")
    return board


def parse_box(text: str, name: str) -> dict[Tile, int]:
    """Reads a box. Each tile has its count before or after it, or stands once for each copy."""
    box: Counter[Tile] = Counter()
    for where, line in content_lines(text, name):
        tokens = _TILE_OR_COUNT.findall(line)
        if tokens and _is_count(tokens[0]):
            tokens.reverse()
        for before, token in zip(["0", *tokens], tokens, strict=False):
            if not _is_count(token):
                box[_tile(token, where)] += 1
            elif _is_count(before) or not token.isdecimal() or len(token) > 9:
                raise UserError(f"{where}: {plain(token, 20)} is not the count of a tile.")
            else:
                box[_tile(before, where)] += int(token) - 1
        if box.total() > MAX_TILES:
            raise UserError(f"{where}: there are too many tiles; the limit is {MAX_TILES}.")
    if not box.total():
        raise UserError(f"{name} has no tiles.")
    return dict(+box)


def _is_count(token: str) -> bool:
    return token[-1] in "0123456789"


def _tile(token: str, where: str) -> Tile:
    if tile := tile_named(token):
        return tile
    raise UserError(f"{where}: {plain(token, 30)} is not a letter or a UEB sign.")


def _is_heading(line: str) -> bool:
    """Whether a line is a title: mostly words that are no tiles. A row with one slip is not."""
    tokens = _WORD.findall(line)
    strangers = [token for token in tokens if not tile_named(token) and token not in _GAPS]
    letters = len(re.findall(r"[^\W\d]", "".join(strangers)))
    has_words = any(re.search(r"[^\W\d]{3}", token) for token in strangers)
    lone = sum(len(token) == 1 for token in tokens if token not in strangers and token != "-")
    return not tokens or (has_words and lone < 2 and 2 * letters >= len("".join(tokens)) - letters)


def box_for(chosen: str | None, settings: Settings) -> dict[Tile, int]:
    """The box or file that was named, or else one that keeps to the player's signs."""
    if chosen is None:
        return fit_box(settings.repertoire)
    if chosen.lower() in boxes.NAMES:
        return boxes.builtin(chosen.lower())
    if chosen != "-" and not Path(chosen).suffix and not _exists(chosen):
        names = ", ".join(boxes.NAMES)
        raise UserError(f"There is no box or file called {plain(chosen, 60)}; try {names}.")
    return parse_box(read_text(chosen), label(chosen))


def _exists(name: str) -> bool:
    try:
        return Path(name).expanduser().exists()
    except (OSError, RuntimeError):
        return False

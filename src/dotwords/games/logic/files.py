"""Puzzle files: a line such as `A: mocked` for each letter, and `start: E 4 1`."""

import re
from collections.abc import Iterable

from dotwords.errors import UserError, plain
from dotwords.games.logic.rules.board import MAX_CLUE_LENGTH, SIZES, Puzzle, letters_in
from dotwords.records import replace

MAX_TITLE_LENGTH = 100

_Line = tuple[int, str]  # its number and its text

_QUOTES = '"“”'
_PADDING = " \t,;|" + _QUOTES  # what a spreadsheet leaves round its cells
_SEPARATOR = r"(?:[:=,;|\t]|[.)](?!\S)|[-–—](?!\S))"
_BULLET = re.compile(r"(?:[-*•]|\d{1,2}[.)])\s+")
_CLUE = re.compile(rf"([a-z])[ \"]*(?:{_SEPARATOR}(.*))?", re.IGNORECASE | re.ASCII)
_THIRD_CELL = re.compile(r'[a-z]"?([,;|\t])(?:"[^"]*"|(?!")(?:(?!\1).)+)\1', re.IGNORECASE)
_START = re.compile(rf"start(?:er)?[ \"]*(?:{_SEPARATOR}|(?=[a-z]\W*\d)|$)(.*)", re.IGNORECASE)
_LETTER_AND_SQUARE = re.compile(
    r"([a-z])\W*(?:(?:at|on)\W+)?(?:row\W*)?(?<!-)(-?\d{1,9})\W+(?:col(?:umn)?\W*)?"
    r"(?<! -)(-?\d{1,9})\W*",
    re.IGNORECASE | re.ASCII,
)
_STRAY_START = re.compile(rf"(?:.*\W)?{_LETTER_AND_SQUARE.pattern}", re.IGNORECASE | re.ASCII)
_LONGEST_START = 60
_GRID_ROW = re.compile(r"[a-z*._](?:[ \t,;|\"]+[a-z*._]){3,4}", re.IGNORECASE | re.ASCII)
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_COLUMN_HEADS = re.compile(r"letters?\W+(?:clue|word)s?", re.IGNORECASE)


def parse(text: str, name: str) -> Puzzle:
    """Reads a puzzle, passing over any prose round it. `name` names the file in messages."""
    clues: dict[str, str] = {}
    clue_lines: dict[str, int] = {}
    start: _Line | None = None
    others: list[_Line] = []
    for number, line in _lines(text):
        if found := _START.fullmatch(line):
            if start:
                raise _fault(name, number, f"there is already a start, on line {start[0]}")
            start = number, found[1]
        elif not _GRID_ROW.fullmatch(line) and (found := _CLUE.fullmatch(line)):
            letter = found[1].lower()
            if letter in clues:
                cause = f"{letter.upper()} already has a clue, on line {clue_lines[letter]}"
                raise _fault(name, number, cause)
            if _THIRD_CELL.match(_without_remarks(line).strip(_PADDING)):
                cause = f"{letter.upper()} has more than a clue; put any remark in brackets"
                raise _fault(name, number, cause)
            clues[letter] = _clue(found[2] or "", letter, name, number)
            clue_lines[letter] = number
        else:
            others.append((number, line))
    if not clues:
        raise _fault(name, 1, "there are no clues; write a line like A: mocked for each letter")

    above = [line for line in others if line[0] < min(clue_lines.values())]
    rows = _grid_rows(above)
    _check_against_grid(clue_lines, rows, name)
    _check_count(clue_lines, others, name)
    puzzle = Puzzle(dict(sorted(clues.items())), None, _title(x for x in above if x not in rows))
    if start is None:
        _check_for_stray_start(others[len(above) :], name)
        return puzzle
    try:
        return replace(puzzle, start=_start(start[1], puzzle))
    except ValueError as error:
        raise _fault(name, start[0], str(error)) from None


def parse_start(text: str, puzzle: Puzzle) -> tuple[str, int, int]:
    """Reads a starter such as "E 4 1"."""
    try:
        return _start(text, puzzle)
    except ValueError as error:
        cause = str(error)
        raise UserError(f"{cause[0].upper()}{cause[1:]}.") from None


def _lines(text: str) -> Iterable[_Line]:
    for number, line in enumerate(text.split("\n"), 1):
        line = line.strip(_PADDING)
        if bullet := _BULLET.match(line):
            line = line[bullet.end() :]
        if line:
            yield number, line


def _without_remarks(text: str) -> str:
    # A remark that is never closed runs on into the next line.
    return re.split(r"[(\[]", _REMARK.sub(" ", _REMARK.sub(" ", text)), maxsplit=1)[0]


def _clue(text: str, letter: str, name: str, number: int) -> str:
    clue = plain(" ".join(_without_remarks(text).split()).strip(_PADDING))
    if len(clue) > MAX_CLUE_LENGTH:
        cause = f"the clue for {letter.upper()} is longer than {MAX_CLUE_LENGTH} characters"
        raise _fault(name, number, cause)
    if not letters_in(clue):
        raise _fault(name, number, f"{letter.upper()} has no clue")
    return clue


def _start(text: str, puzzle: Puzzle) -> tuple[str, int, int]:
    found = _LETTER_AND_SQUARE.fullmatch(plain(text).strip(_PADDING))
    found = found or _LETTER_AND_SQUARE.fullmatch(plain(_without_remarks(text)).strip(_PADDING))
    if not found:
        raise ValueError("the start needs a letter, a row and a column, like E 4 1")
    letter, row, column = found[1].lower(), int(found[2]), int(found[3])
    if letter not in puzzle.clues:
        raise ValueError(f"the starter {letter.upper()} is not one of the puzzle's letters")
    if not (1 <= row <= puzzle.size and 1 <= column <= puzzle.size):
        raise ValueError(
            f"the starter at row {row} column {column} is off the grid; "
            f"rows and columns run from 1 to {puzzle.size}"
        )
    return letter, row, column


def _row_letters(line: str) -> str:
    return re.sub(r"[ \t,;|\"]", "", line).lower() if _GRID_ROW.fullmatch(line) else line.lower()


def _grid_rows(above: list[_Line]) -> list[_Line]:
    """The rows of the full grid, if they stand above the clues."""
    for size in sorted(SIZES, reverse=True):
        row = re.compile(f"[a-z]{{{size}}}")
        run: list[_Line] = []
        for line in reversed(above):
            run = [line, *run] if row.fullmatch(_row_letters(line[1])) else []
            if len(run) == size:
                return run
    return []


def _check_against_grid(clue_lines: dict[str, int], rows: list[_Line], name: str) -> None:
    seen: dict[str, int] = {}
    for number, row in rows:
        for letter in _row_letters(row):
            if letter in seen:
                raise _fault(name, number, f"{letter.upper()} is in the grid twice")
            seen[letter] = number
    for letter, number in clue_lines.items():
        if rows and letter not in seen:
            raise _fault(name, number, f"{letter.upper()} has a clue but is not in the grid")
    for letter, number in seen.items():
        if letter not in clue_lines:
            raise _fault(name, number, f"{letter.upper()} is in the grid but has no clue")


def _check_count(clue_lines: dict[str, int], others: list[_Line], name: str) -> None:
    count = len(clue_lines)
    if count in [size * size for size in SIZES]:
        return
    first, last = min(clue_lines.values()), max(clue_lines.values())
    for number, line in others:
        if first < number < last and _without_remarks(line).strip():
            cause = f'"{plain(line, 30)}" is not a letter and its clue, like A: mocked'
            raise _fault(name, number, cause)
    clues = "1 clue" if count == 1 else f"{count} clues"
    raise _fault(name, last, f"the list ends after {clues}, but a puzzle needs 9, 16 or 25")


def _check_for_stray_start(below: list[_Line], name: str) -> None:
    """Refuses a misspelt start. If it passed for prose, the puzzle would lose its starter."""
    for number, line in below:
        if len(line) <= _LONGEST_START and _STRAY_START.fullmatch(line):
            cause = f'"{plain(line, 30)}" looks like a starter; write it like start: E 4 1'
            raise _fault(name, number, cause)


def _title(above: Iterable[_Line]) -> str:
    for _, line in above:
        if not (_GRID_ROW.fullmatch(line) or _COLUMN_HEADS.fullmatch(line)):
            title = re.sub(r"^(?:#+|title\s*[:,;\t])", "", line, flags=re.IGNORECASE)
            return plain(title.strip(_PADDING), MAX_TITLE_LENGTH)
    return ""


def _fault(name: str, number: int, cause: str) -> UserError:
    return UserError(f"{name}, line {number}: {cause}.")

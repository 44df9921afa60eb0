"""An output in screen mode: fitted to the window as it is now, in the player's bold and colours."""

import math
import os
import re
import sys

from dotwords.announce import panel, screen
from dotwords.announce.output import Output, Picture
from dotwords.records import replace
from dotwords.store.settings import Settings
from dotwords.terminal import tty

_COLOURS = {"light": "30;107", "dark": "97;40", "yellow": "93;40"}
_BOLD = "1"
_ROW = re.compile(r"-?\d+ (?!of )")
_LAST_MOVE = re.compile(r"(?<= )(?:[A-Z]+|\*)(?= |$)")


def lines_for(output: Output, settings: Settings) -> str:
    """The board, if the output has one, and then the answer."""
    board, answer = fitted(output, settings, has_board=bool(output.board))
    return styled(board, answer, settings)


def fitted(output: Output, settings: Settings, *, has_board: bool) -> tuple[str, str]:
    """The lines of the board and of the answer. Together they leave a row for the prompt."""
    columns = min(settings.columns, tty.width() or settings.columns)
    answer, board = output.text, output.board
    if shown := output.shown:
        before, now = (
            screen.to_print([shown.panel.grid], _faces(shown), width, with_dots=settings.dots)
            for width in (settings.columns, columns)
        )
        answer = answer.replace(before, now)
    answer = tty.as_lines(answer, columns)
    if has_board and (picture := output.picture):
        is_rack_said = board and not re.search("^(Rack|Left): ", board, re.MULTILINE)
        drawn = replace(picture.panel, rack=()) if is_rack_said else picture.panel
        height = (tty.height() or math.inf) - answer.count("\n") - 1
        faces = _faces(picture) if settings.dots else None
        board = panel.draw(drawn, faces, columns, picture.cursor, height)
    return tty.as_lines(board, columns), answer


def styled(board: str, answer: str, settings: Settings) -> str:
    """The lines in bold and colour. Colour also inverts the last move, which is in capitals."""
    colours = "" if why_no_colour() else _COLOURS.get(settings.colours, "")
    codes = ";".join(filter(None, (_BOLD if settings.bold else "", colours)))
    if not codes or not _takes_codes():
        return board + answer
    rows = (
        _LAST_MOVE.sub("\x1b[7m\\g<0>\x1b[27m", line) if colours and _ROW.match(line) else line
        for line in board.splitlines()
    )
    # The erasing colours the whole row. After the text it would rub out a full row's last letter.
    return "".join(f"\x1b[{codes}m\x1b[K{line}\x1b[0m\n" for line in (*rows, *answer.splitlines()))


def why_no_colour() -> str:
    if os.environ.get("NO_COLOR"):
        return "NO_COLOR is set, so no colour is shown."
    return "" if _takes_codes() else "This terminal shows only its own colours."


def _takes_codes() -> bool:
    """Whether codes are obeyed. On Windows only Windows Terminal is sure not to print them."""
    return not tty.is_dumb() and (sys.platform != "win32" or "WT_SESSION" in os.environ)


def _faces(picture: Picture) -> dict[str, str]:
    return {tile: face.cells for tile, face in picture.faces.items()}

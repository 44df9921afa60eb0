"""Braille cells drawn for a printed page."""

from dotwords.braille.cells import BLANK

_CELL_WIDTH, _CELL_HEIGHT, _DOT_PITCH = 25, 30, 10
_LONGEST_UNBROKEN = 7  # Cells. A longer word may wrap, so that it fits a magnified view.
EMS_PER_CELL = 1.1 * _CELL_WIDTH / _CELL_HEIGHT

STYLE = """
svg {
  height: 1.1em; max-width: 100%; vertical-align: middle;
  stroke: currentColor; stroke-linecap: round;
}
.raised { stroke-width: 8; }
.flat { stroke-width: 2; }
"""


def dots(cells: str) -> str:
    """The cells as a drawing. Many fonts hide the empty places that mark out a lower sign.

    Its name is the cells themselves, which a braille display shows exactly.
    """
    words = (
        "".join(
            _drawn(word[at : at + _LONGEST_UNBROKEN])
            for at in range(0, len(word), _LONGEST_UNBROKEN)
        )
        for word in cells.split(BLANK)
    )
    return f'<span class="dots" role="img" aria-label="{cells}">{" &nbsp;".join(words)}</span>'


def _drawn(cells: str) -> str:
    paths = ["", ""]
    for at, cell in enumerate(cells):
        for dot in range(6):
            column, row = divmod(dot, 3)
            x, y = at * _CELL_WIDTH + 7 + column * _DOT_PITCH, 5 + row * _DOT_PITCH
            paths[ord(cell) >> dot & 1] += f"M{x} {y}h0"
    return (
        f'<svg viewBox="0 0 {len(cells) * _CELL_WIDTH} {_CELL_HEIGHT}" aria-hidden="true">'
        f'<path class="flat" d="{paths[0]}"/><path class="raised" d="{paths[1]}"/></svg>'
    )

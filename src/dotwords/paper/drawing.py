"""Braille cells drawn for a printed page."""

from htpy import Element, Node, Renderable, span, svg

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


def draw_dots(cells: str) -> Renderable:
    """Draws the cells. Many fonts hide the empty places that mark out a lower sign.

    The drawing's name is the cells themselves, which a braille display shows exactly.
    """
    parts: list[Node] = []
    for word in cells.split(BLANK):
        starts = range(0, len(word), _LONGEST_UNBROKEN)
        parts += [" \xa0", *(_draw_run(word[at : at + _LONGEST_UNBROKEN]) for at in starts)]
    return span(".dots", role="img", aria_label=cells)[parts[1:]]


def _draw_run(cells: str) -> Renderable:
    paths = ["", ""]
    for at, cell in enumerate(cells):
        for dot in range(6):
            column, row = divmod(dot, 3)
            x, y = at * _CELL_WIDTH + 7 + column * _DOT_PITCH, 5 + row * _DOT_PITCH
            paths[ord(cell) >> dot & 1] += f"M{x} {y}h0"
    return svg(viewBox=f"0 0 {len(cells) * _CELL_WIDTH} {_CELL_HEIGHT}", aria_hidden="true")[
        Element("path")(".flat", d=paths[0]), Element("path")(".raised", d=paths[1])
    ]

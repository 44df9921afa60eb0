"""A document as a large-print web page, with the dots beside the print."""

from collections.abc import Sequence
from html import escape

from dotwords.braille.cells import BLANK
from dotwords.braille.signs import cells_of
from dotwords.paper import document as parts
from dotwords.paper.document import Block, Document
from dotwords.paper.page import page, scrolling

_CELL_WIDTH, _CELL_HEIGHT, _DOT_PITCH = 25, 30, 10
_PRINTED_WIDTH, _PRINTED_HEIGHT = 28, 33  # In ems of 18 points, on both A4 and Letter.
_LONGEST_UNBROKEN = 8  # Cells. A longer word may wrap, so that it fits a magnified view.

_STYLE = """
svg { height: 1.1em; vertical-align: middle; stroke: currentColor; stroke-linecap: round; }
.raised { stroke-width: 8; }
.flat { stroke-width: 2; }
ul { list-style: none; padding: 0; }
.items li { margin: 0.2em 0; }
.items .dots { margin-left: 0.6em; }
.tiles { display: flex; flex-wrap: wrap; }
.tiles li {
  box-sizing: border-box; min-width: 2.4em; padding: 0.1em 0.3em 0.3em;
  margin: 0 0.4em 0.4em 0; border: 2px solid; text-align: center; overflow-wrap: normal;
}
.tiles.to-cut li { min-width: 3.2em; padding: 0.3em; margin: 0 -2px -2px 0; }
.tiles .dots, td .dots { display: block; line-height: 1; }
td { min-width: 2em; height: 2.6em; padding: 0.1em; text-align: center; line-height: 1.2; }
td.tile, .to-fill td { border: 2px solid; }
.to-fill td { min-width: 2.6em; }
th { font-weight: normal; padding: 0 0.3em; }
.wide, .together { break-inside: avoid; }
.key { break-before: page; margin-top: 3em; border-top: 4px double; }
@media print {
  .key { margin: 0; border: 0; }
  .items.many { columns: 2; }
  table { font-size: var(--fitted); }
}
"""


def as_html(document: Document) -> str:
    body = _blocks(document.blocks, "h2")
    if document.key:
        key = _blocks(document.key, "h3")
        body += f'\n<section class="key">\n<h2>{parts.KEY_TITLE}</h2>\n{key}\n</section>'
    return page(document.title, _STYLE, body)


def _blocks(blocks: Sequence[Block], heading: str) -> str:
    """The blocks as HTML. What stands under one heading is printed on one page, if it fits."""
    groups: list[list[str]] = [[]]
    for block in blocks:
        if isinstance(block, parts.Heading):
            groups.append([])
        groups[-1].append(_block(block, heading))
    first, *others = map("\n".join, groups)
    return "\n".join([first, *(f'<div class="together">\n{each}\n</div>' for each in others)])


def _block(block: Block, heading: str) -> str:
    match block:
        case parts.Heading():
            return f"<{heading}>{escape(block.text)}</{heading}>"
        case parts.Paragraph():
            return f"<p>{escape(block.text)}</p>"
        case parts.Items():
            return _list(
                "items many" if len(block.items) > 8 else "items", [*map(_item, block.items)]
            )
        case parts.Tiles():
            label = f"<p>{escape(block.label)}:</p>\n" if block.label else ""
            return label + _list(
                "tiles to-cut" if block.to_cut else "tiles", [*map(_tile, block.tiles)]
            )
        case parts.Board():
            return scrolling(block.name, _board(block))


def _list(classes: str, items: list[str]) -> str:
    return f'<ul class="{classes}">\n' + "".join(f"<li>{item}</li>\n" for item in items) + "</ul>"


def _item(item: parts.Phrase) -> str:
    label = f"<b>{escape(item.label)}:</b> " if item.label else ""
    return f"{label}{escape(item.text)} {_dots(item.cells)}"


def _tile(tile: str) -> str:
    return f"{escape(tile)} {_dots(cells_of(tile))}"


def _board(board: parts.Board) -> str:
    columns = list(zip(*board.rows, strict=True))
    numbers = "".join(f'<th scope="col">{n}</th>' for n in range(1, len(columns) + 1))
    rows = [f'<tr><th scope="col"><span class="unseen">Row</span></th>{numbers}</tr>']
    for number, row in enumerate(board.rows, 1):
        squares = "".join(f'<td class="tile">{_tile(t)}</td>' if t else "<td></td>" for t in row)
        rows.append(f'<tr><th scope="row">{number}</th>{squares}</tr>')
    # A board too large for the paper is printed smaller, rather than cut.
    width = 2 + sum(max(2.3, 0.65 * max(map(len, column)) + 0.4) for column in columns)
    fitted = min(1, _PRINTED_WIDTH / width, _PRINTED_HEIGHT / (2 + 2.9 * len(board.rows)))
    return (
        f'<table class="{"to-fill" if board.to_fill else "built"}" style="--fitted:{fitted:.2f}em" '
        f'aria-label="{escape(board.name)}">\n' + "\n".join(rows) + "\n</table>"
    )


def _dots(cells: str) -> str:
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

"""A document as a large-print web page, with or without the dots beside the print."""

from collections.abc import Iterable, Sequence

from htpy import Element, Node, b, div, h2, li, p, section, span, table, td, th, tr, ul
from markupsafe import Markup

from dotwords.braille.signs import cells_of
from dotwords.paper import document as parts
from dotwords.paper import drawing
from dotwords.paper.document import Block, Document
from dotwords.paper.page import USUAL_POINTS, let_scroll, write_page
from dotwords.paper.qr_code import draw_code
from dotwords.records import Record
from dotwords.words import ueb

_PAPER_WIDTH, _PAPER_HEIGHT = 504, 700  # The points inside the margins of both A4 and Letter.
_EMS_PER_LETTER = 0.65
_HEADING_EMS = 3  # The room left above a board for its heading.
_LARGEST_IN_A_KEY = 24  # Points. Larger words would leave its grid no room on their page.
_KEY_EMS, _PARAGRAPH_EMS = 4.5, 2  # The room for a key's headings, and for each of its sentences.
_LARGEST_UNDER_LARGER_HEADINGS = 28  # Points. Above that, a larger heading would break its words.
_LARGEST_ROUND_ON_A_PAGE = 20  # Points.
_LONGEST_COLUMN = 150  # Items times points. A longer list is printed in two columns.

_STYLE = """
ul { list-style: none; padding: 0; }
h4, h5 { font-size: 1em; margin: 0.8em 0 0.3em; break-after: avoid; }
.items li { margin: 0.2em 0; }
.items .dots { margin-left: 0.6em; display: inline-block; }
.lines li { padding-left: 1.2em; text-indent: -1.2em; break-inside: auto; }
.depth-1 { margin-left: 1.2em; }
.depth-2 { margin-left: 2.4em; }
.word {
  display: inline-block; vertical-align: top; text-indent: 0; margin: 0 0.45em 0.7em 0;
}
.word .dots { display: block; line-height: 1.25; font-size: var(--size); }
p:has(.word) { margin: 0 0 0.7em; }
.tiles, .cards { display: flex; flex-wrap: wrap; }
.tiles li {
  box-sizing: border-box; min-width: 2.4em; padding: 0.1em 0.3em 0.3em;
  margin: 0 0.4em 0.4em 0; border: 2px solid; text-align: center; overflow-wrap: normal;
}
.tiles.to-cut li { min-width: 3.2em; padding: 0.3em; margin: 0 -2px -2px 0; }
.cards li {
  box-sizing: border-box; width: 100%; min-height: 40mm; padding: 0.3em; border: 1px dashed;
  display: flex; flex-direction: column; justify-content: center; text-align: center;
}
.cards.narrow li { width: 50%; }
.tiles .dots, td .dots { display: block; line-height: 1; }
table { --high: 2.6em; }
table.bare { --high: 1.8em; }
td { min-width: 2em; height: var(--high); padding: 0.1em; text-align: center; line-height: 1.2; }
td.tile, .to-fill td { border: 2px solid; }
.bare td { min-width: 1.6em; }
.to-fill td { min-width: var(--high); }
th { font-weight: normal; padding: 0 0.3em; }
.wide, .together, .cautions { break-inside: avoid; }
svg.code { width: 70mm; height: auto; stroke: none; stroke-linecap: butt; }
.lead { break-after: avoid; }
.key, .new-page { break-before: page; }
.key, .cautions { margin-top: 3em; border-top: 4px double; }
.cautions { font-size: min(1em, 1.5rem); }
@media print {
  .key { margin: 0; border: 0; }
  .items.many { columns: 2; }
  table { font-size: var(--fitted); }
}
"""
_EVEN_HEADINGS = "h1, h2 { font-size: 1em; }\n"
_SMALLER_KEY = f"@media print {{ .key :is(h2, h3, p) {{ font-size: {_LARGEST_IN_A_KEY}pt; }} }}\n"


class Look(Record, frozen=True):
    points: int = USUAL_POINTS
    dots: bool = True


def as_html(document: Document, look: Look) -> str:
    printer = _Printer(document, look)
    body = [printer.blocks(document.blocks, 2)]
    whose = f"{document.child}'s homework"
    if document.link and (code := draw_code(document.link, f"QR code of {whose}")):
        # Under the title, since the key must not go home on its page.
        body.insert(0, div(".together")[p[f"This is {whose}. Scan it to begin."], Markup(code)])
    if document.key:
        body.append(section(".key")[h2[parts.KEY_TITLE], printer.blocks(document.key, 3)])
    if document.cautions and look.dots:
        told = [p[each] for each in document.cautions]
        body.append(section(".cautions")[h2["About the braille"], told])
    style = drawing.STYLE + _STYLE
    if look.points > _LARGEST_UNDER_LARGER_HEADINGS:
        style += _EVEN_HEADINGS
    if look.points > _LARGEST_IN_A_KEY:
        style += _SMALLER_KEY
    return write_page(document.title, style, body, look.points, printer.prose(document.title))


def warning_for(document: Document, look: Look) -> str:
    """Says so if a grid is printed smaller than was asked. It is empty if none is."""
    boards = (it for it in (*document.blocks, *document.key) if isinstance(it, parts.Board))
    least = min((_fitted(board, document, look) for board in boards), default=1)
    size = round(least * look.points)
    return f"To fit the paper, grids print as small as {size} points." if size < look.points else ""


def _fitted(board: parts.Board, document: Document, look: Look) -> float:
    """How much smaller a board must be printed, so that the paper does not cut it."""
    high = 2.9 if look.dots else 2.1
    least = high if board.to_fill else 2.3 if look.dots else 1.9
    columns = zip(*board.rows, strict=True)
    widest = (max(_ems(tile, cells_of(tile), look) for tile in it if tile) if any(it) else 0
              for it in columns)  # fmt: skip
    width = 2 + sum(max(least, each + 0.4) for each in widest)
    room = _PAPER_HEIGHT / look.points - _HEADING_EMS
    if board in document.key:
        ems = _KEY_EMS + _PARAGRAPH_EMS * sum(
            isinstance(it, parts.Paragraph) for it in document.key
        )
        room = (_PAPER_HEIGHT - ems * min(look.points, _LARGEST_IN_A_KEY)) / look.points - 1
    return min(1, _PAPER_WIDTH / look.points / width, room / (2 + high * len(board.rows)))


def _ems(text: str, cells: str, look: Look) -> float:
    """About how wide print is with its dots under it."""
    return max(_EMS_PER_LETTER * len(text), drawing.EMS_PER_CELL * len(cells) * look.dots)


class _Printer:
    def __init__(self, document: Document, look: Look) -> None:
        self._document = document
        self._is_interlined = document.is_interlined and look.dots
        self._look = look
        self._half = _PAPER_WIDTH / look.points / 2  # In ems.

    def blocks(self, blocks: Sequence[Block], top: int) -> Node:
        """The blocks as HTML. A round stays on one page if it fits, and prose flows on."""
        groups: list[list[Block]] = [[]]
        for block in blocks:
            if isinstance(block, parts.Heading):
                groups.append([])
            groups[-1].append(block)
        levels = sorted({block.level for block in blocks if isinstance(block, parts.Heading)})
        tags = {level: f"h{top + rank}" for rank, level in enumerate(levels)}
        printed: list[Node] = []
        for at, group in enumerate(groups):
            shown = [self._block(block, tags) for block in group]
            printed.append(div(".together")[shown] if at and self._fits_a_page(group) else shown)
        return printed

    def _fits_a_page(self, group: Sequence[Block]) -> bool:
        """Whether to keep it whole. What cannot fit would leave a page empty, and still break."""
        if any(isinstance(block, parts.Tiles) for block in group):
            return self._look.points <= _LARGEST_ROUND_ON_A_PAGE
        return any(isinstance(block, parts.Items | parts.Board) for block in group)

    def prose(self, text: str) -> Node:
        if not self._is_interlined:
            return text
        return [
            (" " if at else None, span(".word")[word, drawing.draw_dots(each.cells)])
            for at, (word, each) in enumerate(ueb.by_word(text, self._document.known))
        ]

    def _block(self, block: Block, tags: dict[int, str]) -> Node:
        match block:
            case parts.Heading():
                heading = Element(tags[block.level])(class_={"new-page": block.begins_page})
                return heading[self.prose(block.text)]
            case parts.Paragraph():
                return p[self.prose(block.text)]
            case parts.Lines():
                lines = [li(f".depth-{it.depth}")[self.prose(it.text)] for it in block.lines]
                return ul(".lines")[lines]
            case parts.Items():
                fits = all(self._width_of(item) <= self._half - 0.5 for item in block.items)
                is_many = fits and len(block.items) * self._look.points > _LONGEST_COLUMN
                has_both = self._look.dots and any(item.in_full for item in block.items)
                items = _list("items many" if is_many else "items", map(self._item, block.items))
                return p(".lead")[parts.BOTH_FORMS] if has_both else None, items
            case parts.Cards():
                widest = max(_ems(it.text, it.cells, self._look) for it in block.items)
                faces = [(it.text, self._dots(it.cells)) for it in block.items]
                return _list("cards narrow" if widest + 1 <= self._half else "cards", faces)
            case parts.Tiles():
                kind = "tiles to-cut" if block.to_cut else "tiles"
                label = p(".lead")[f"{block.label}:"] if block.label else None
                return label, _list(kind, map(self._tile, block.tiles))
            case parts.Board():
                return let_scroll(block.name, self._board(block))

    def _dots(self, cells: str) -> Node:
        return (" ", drawing.draw_dots(cells)) if cells and self._look.dots else None

    def _width_of(self, item: parts.Phrase) -> float:
        """The ems of an item. Its dots may go under it, unless there are two forms of them."""
        printed = _ems(f"{item.label}: {item.text}" if item.label else item.text, "", self._look)
        drawn = _ems("", item.cells + item.in_full, self._look)
        return printed + drawn + 2 if item.in_full and self._look.dots else max(printed, drawn)

    def _item(self, item: parts.Phrase) -> Node:
        label = (b[f"{item.label}:"], " ") if item.label else None
        return label, item.text, self._dots(item.cells), self._dots(item.in_full)

    def _tile(self, tile: str) -> Node:
        return tile, self._dots(cells_of(tile))

    def _board(self, board: parts.Board) -> Node:
        columns: list[Node] = [span(".unseen")["Row"], *range(1, len(board.rows[0]) + 1)]
        rows = [tr[[th(scope="col")[it] for it in columns]]]
        for number, row in enumerate(board.rows, 1):
            squares = [td(".tile")[self._tile(it)] if it else td for it in row]
            rows.append(tr[th(scope="row")[number], squares])
        kind = ["to-fill" if board.to_fill else "built", None if self._look.dots else "bare"]
        style = f"--fitted:{_fitted(board, self._document, self._look):.2f}em"
        return table(class_=kind, style=style, aria_label=board.name)[rows]


def _list(classes: str, items: Iterable[Node]) -> Node:
    return ul(class_=classes)[[li[item] for item in items]]

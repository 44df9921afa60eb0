"""The page of an answer that lies under the reader's fingers, and the pages around it."""

from collections.abc import Iterator, Sequence

from dotwords.announce.output import Page, Pick
from dotwords.braille.cells import BLANK, is_cells

MORE = "⣿"  # All eight dots, which no letter, sign or cursor has.
_FEWEST_CELLS = 4  # Of a page, beside a time mark.
_NEWS = "⠝⠑⠺⠎"
_DIGITS = str.maketrans("1234567890", "⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚")


class BrailleLine:
    """An answer's pages and the reader's place. The last cell is always left for the cursor."""

    def __init__(self, cells: int) -> None:
        self.cells = cells
        self.unread = 0
        self.time_mark = ""
        self._pages: list[Page] = []
        self._at = 0
        self._is_answered = False

    @property
    def page(self) -> Page:
        return self._pages[self._at] if self._pages else Page("")

    @property
    def has_more(self) -> bool:
        return self._at + 1 < len(self._pages)

    def rest(self) -> list[str]:
        """The pages that the player has not answered."""
        return [] if self._is_answered else [page.cells for page in self._pages[self._at :]]

    def text(self, is_typing: bool = False) -> str:
        """The page, any time mark, the count of news if it fits, and the mark that more follows.

        Enter gives unread news as it gives a page, so the mark stands in for a count.
        """
        text = BLANK.join(filter(None, (self.page.cells, self.time_mark)))
        is_marked = self.has_more
        if self.unread and not is_typing:
            number = "⠼" + str(self.unread).translate(_DIGITS)
            counts = (BLANK + _NEWS + BLANK + number, BLANK + _NEWS[0] + number)
            fitting = [count for count in counts if len(text + count) < self.cells - is_marked]
            text += fitting[0] if fitting else ""
            is_marked = is_marked or (not fitting and len(text) < self.cells - 1)
        gap = BLANK if len(text) < self.cells - 2 else ""
        return text + gap + MORE if is_marked else text

    def turn(self, step: int) -> bool:
        if not 0 <= self._at + step < len(self._pages):
            return False
        self._at += step
        self.time_mark = ""
        return True

    def mark_time(self, mark: str, typing: str = "") -> None:
        """Puts the mark after this page. Words that leave it no room become the next page.

        The typing needs room too, since a screen reader pans to keep the cursor on the display.
        """
        self.time_mark = mark
        room = max(_FEWEST_CELLS, self.cells - 1 - len(BLANK + mark + (typing and BLANK + typing)))
        if mark and len(self.page.cells) + self.has_more > room:
            kept = next(_split(self.page, room - len(MORE)))
            start = len(self.page.cells) - len(self.page.cells[len(kept.cells) :].lstrip(BLANK))
            rest = _part(self.page, start, len(self.page.cells))
            self._pages[self._at : self._at + 1] = [kept, rest] if rest.cells else [kept]

    def answered(self) -> None:
        """Notes that the player has sent a line, so that the next pages replace these."""
        self._is_answered = True

    def add(self, pages: Sequence[Page]) -> None:
        if pages:
            self._drop_if_answered()
            self._set_rest([*self._pages[self._at :], *pages])

    def interrupt(self, pages: Sequence[Page]) -> None:
        """Replaces this page. Those not yet reached follow, and this one is a page back."""
        if pages:
            self._drop_if_answered()
            self._at = min(self._at + 1, len(self._pages))
            self._set_rest([*pages, *self._pages[self._at :]])

    def clear(self) -> None:
        self._pages, self._at, self.unread, self.time_mark = [], 0, 0, ""

    def _drop_if_answered(self) -> None:
        if self._is_answered:
            self._pages, self._at, self._is_answered = [], 0, False

    def _set_rest(self, pages: list[Page]) -> None:
        """Sets the pages from here on, splitting any made to stand alone or for a wider display."""
        width = self.cells - 1
        if len(pages) > 1 or len(pages[0].cells) > width:
            width -= len(MORE)
        self._pages[self._at :] = [part for page in pages for part in _split(page, width)]


def pick_at(page: Page, column: int) -> str:
    return next((pick.text for pick in page.picks if pick.start <= column < pick.end), "")


def _split(page: Page, width: int) -> Iterator[Page]:
    cells, start = page.cells, 0
    if not is_cells(cells):  # Print, which the screen reader fits to the display itself.
        yield page
        return
    while start < len(cells):
        end = start + width
        if end < len(cells) and (blank := cells.rfind(BLANK, start + 1, end + 1)) > 0:
            end = blank
        yield _part(page, start, end)
        start = len(cells) - len(cells[end:].lstrip(BLANK))


def _part(page: Page, start: int, end: int) -> Page:
    picks = (p for p in page.picks if p.start < end and p.end > start)
    moved = tuple(Pick(p.start - start, p.end - start, p.text) for p in picks)
    return Page(page.cells[start:end].rstrip(BLANK), moved)

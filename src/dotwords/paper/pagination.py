"""Shares lines of braille among pages, with a running head and a number on each."""

from collections.abc import Iterator, Sequence

from dotwords.braille.cells import BLANK
from dotwords.braille.symbols import DIGITS, NUMBER
from dotwords.records import Record

_FEWEST_UNDER_A_HEAD = 8  # Lines of braille. A shorter page has no room for a running head.


class Layout(Record, frozen=True):
    width: int = 40
    lines: int = 25
    form_feeds: bool = True  # Without them, empty lines fill each page.
    double_spaced: bool = False

    def spaced(self, lines: Sequence[str]) -> list[str]:
        if not self.double_spaced:
            return list(lines)
        return [each for line in lines for each in ("", line)][1:]


class Piece(Record, frozen=True):
    """Lines that stay on one page, where a page can hold them."""

    lines: Sequence[str]
    gap: int = 0  # Empty lines before it.
    leads: bool = False  # A heading or a note, which must not be left at the foot of a page.
    begins_page: bool = False
    is_grid: bool = False  # It may take the lines of the running head and the page number.


def paginate(pieces: Sequence[Piece], running_head: str, layout: Layout) -> list[list[str]]:
    pages = _Pages(running_head, layout)
    for group in _kept_together(pieces):
        pages.place(group)
    pages.turn()
    return pages.done


def _kept_together(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    group: list[Piece] = []
    for piece in pieces:
        if group and (piece.begins_page or not group[-1].leads):
            yield group
            group = []
        group.append(piece)
    yield group


class _Pages:
    def __init__(self, running_head: str, layout: Layout) -> None:
        self._layout = layout
        self._pitch = 1 + layout.double_spaced
        has_room = layout.lines >= _FEWEST_UNDER_A_HEAD * self._pitch
        self._head = [running_head] if running_head and has_room else []
        self._room = layout.lines - self._pitch  # The last line is the page number's.
        self._page: list[str] = []  # The first page has the whole title, and no running head.
        self._has_text = False
        self.done: list[list[str]] = []

    def place(self, group: Sequence[Piece]) -> None:
        fits_here = len(self._after(self._page, group)) <= self._room
        if group[0].begins_page or not fits_here:
            self.turn()
        is_too_tall = len(self._after(self._page, group)) > self._room
        if is_too_tall and group[-1].is_grid:
            self._place_tall(group)
            return
        for line in self._after(self._page, group)[len(self._page) :]:
            if line and len(self._page) >= self._room:
                self.turn()
                self._page += [""] * (self._pitch - 1) * len(self._page)
            if len(self._page) < self._room:
                self._page.append(line)
                self._has_text |= bool(line)

    def turn(self) -> None:
        """Ends the page, if it has any text."""
        if not self._has_text:
            return
        if len(self._page) <= self._room:
            number = NUMBER + "".join(DIGITS[digit] for digit in str(len(self.done) + 1))
            self._page += [""] * (self._layout.lines - 1 - len(self._page))
            self._page.append(number.rjust(self._layout.width, BLANK))
        self.done.append(self._page)
        self._page, self._has_text = list(self._head), False

    def _place_tall(self, group: Sequence[Piece]) -> None:
        """A grid is never split. The running head gives way, then the number, then its heading."""
        if len(self._after([], group)) > self._layout.lines:
            self.place(group[:-1])
            self.turn()
            group = group[-1:]
        with_head = self._after(self._page, group)
        self._page = with_head if len(with_head) <= self._room else self._after([], group)
        self._has_text = True

    def _after(self, page: Sequence[str], group: Sequence[Piece]) -> list[str]:
        """The page as it would be with these pieces."""
        lines = list(page)
        for piece in group:
            gap = piece.gap + self._pitch - 1 if lines else 0
            lines += [""] * gap + self._layout.spaced(piece.lines)
        return lines

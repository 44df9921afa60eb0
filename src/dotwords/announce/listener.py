"""One person's side of a conversation: renders for them, and keeps what they may have missed."""

from collections import deque
from collections.abc import Mapping

from dotwords.announce import screen, time_mark
from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.cells import Brailler, tile_cells, to_pages
from dotwords.announce.output import Face, Output, Panel, Picture
from dotwords.announce.panel import draw
from dotwords.announce.spans import Clue, Grid, Letter, Rack, Square
from dotwords.announce.speech import Speaker, rack_order, to_speech
from dotwords.announce.stage import to_label
from dotwords.records import Record, replace
from dotwords.store.settings import Settings

NEWS_KEPT = 30


class InView(Record, frozen=True):
    """What lies before a person besides the answer."""

    panel: Panel | None = None
    cursor: tuple[int, int] | None = None  # Set while exploring.


_NOTHING = InView()


class Listener:
    def __init__(self, settings: Settings, faces: Mapping[str, str] | None = None) -> None:
        self.settings = settings
        self.faces = faces or {}  # A box's cells, where they differ from the plain signs.
        self.margin = 0  # Cells of the display that the console itself takes.
        self._last = say("Nothing yet.")
        self._news: deque[Announcement] = deque(maxlen=NEWS_KEPT)
        self._unread = 0
        self._new_tiles: tuple[str, ...] = ()
        self._time_mark = ""  # The next answer repeats it, as typing hands are off the display.

    @property
    def has_unread(self) -> bool:
        return self._unread > 0

    def answer(self, told: Announcement, in_view: InView = _NOTHING) -> Output:
        if told.urgent or told.clears:
            self.forget_news()
        self._last = replace(told, clears=False, urgent=False, to_share=False)
        if self.settings.mode == "braille":
            reminder = say("News {n}.", n=self._unread) if self._unread else None
        else:
            reminder = (
                say("New: {tiles}.", tiles=Rack(self._new_tiles)) if self._new_tiles else None
            )
        self._new_tiles = ()
        output = self._render(join([told, reminder]), in_view)
        mark = self._time_mark if time_mark.mark_after(told, self._time_mark) else ""
        self._time_mark = ""
        return replace(output, unread=self._unread, time_mark=mark)

    def tell(self, told: Announcement, in_view: InView = _NOTHING) -> Output:
        """Renders news from elsewhere. Unless it is urgent it leaves a braille line alone."""
        if told.urgent or told.clears:
            self.forget_news()  # A beginning or an end makes all earlier news stale.
        if self.settings.uses_cells:
            self._time_mark = time_mark.mark_after(told, self._time_mark)
        output = replace(self._render(told, in_view), time_mark=self._time_mark)
        if self.settings.mode == "braille" and time_mark.is_only_warning(told):
            return replace(output, kind="news", pages=(), unread=self._unread)
        self._news.append(replace(told, clears=False, urgent=False))
        ends_a_wait = told.earcon == "turn" and (self._last.waits or not self.settings.uses_cells)
        if told.urgent or told.clears or ends_a_wait:
            self._last = replace(told, clears=False, urgent=False)
            if self._unread:
                self._news.rotate()  # It has been shown, so it goes behind what has not.
            return replace(output, kind="urgent", unread=self._unread)
        self._new_tiles += told.new_tiles
        if self.settings.mode == "braille":
            self._unread = min(self._unread + 1, NEWS_KEPT)
        return replace(output, kind="news", pages=(), unread=self._unread)

    def again(self) -> Announcement:
        return self._last

    def more(self) -> Announcement:
        return self._last.detail or say("No more.")

    def news(self) -> Announcement:
        """Everything since it was last asked for, newest first: that is what was cut off."""
        if not self._news:
            return say("No news.")
        if self._unread:  # One at a time: the next line typed would take unread pages away.
            self._unread -= 1
            return self._news.pop().sounding("")
        items = list(reversed(self._news))
        self.forget_news()
        return join(items, "\n").sounding("")

    def forget_news(self) -> None:
        self._news.clear()
        self._time_mark = ""
        self._unread = 0
        self._new_tiles = ()

    def _render(self, told: Announcement, in_view: InView) -> Output:
        panel, cursor = in_view.panel, in_view.cursor
        settings, faces = self.settings, self.faces
        brief = (
            (told.shortest if settings.brief and settings.terse else ()) or told.brief or told.full
        )
        worded = brief if settings.brief and not told.is_only_heard else told.full
        drawn = panel if settings.mode == "screen" and told.shows_board else None
        if drawn and Rack(drawn.rack) in worded:
            drawn = replace(drawn, rack=())  # The answer itself lists it.
        fitted = replace(settings, cells=settings.cells - self.margin)
        felt = told.to_feel and settings.mode == "speech"
        pages = to_pages(brief, fitted, faces) if settings.uses_cells or felt else []
        grid = next((span for span in worded if isinstance(span, Grid)), None)
        return Output(
            speech="\n".join(p.cells for p in pages) if felt else to_speech(worded, settings),
            text=screen.to_print(
                told.brief if told.is_only_heard else worded,
                faces,
                settings.columns,
                with_dots=settings.dots,
            ),
            pages=() if felt else tuple(pages),
            board=draw(drawn, faces if settings.dots else None, settings.columns, cursor)
            if drawn
            else "",
            earcon=told.earcon if settings.sounds else "",
            clears=told.clears,
            is_only_heard=told.is_only_heard,
            blamed=told.blamed,
            named=tuple((it.row, it.column) for it in worded if isinstance(it, Square)),
            to_share=told.to_share,
            link=told.link,
            picture=self._picture(panel, cursor) if panel else None,
            shown=self._picture(Panel(grid), None) if grid else None,
        )

    def _picture(self, panel: Panel, cursor: tuple[int, int] | None) -> Picture:
        grid = panel.grid
        if not grid.of_letters:
            panel = replace(panel, rack=tuple(sorted(panel.rack, key=rack_order)))
        speaker = Speaker(self.settings)
        tiles = {*panel.rack, *(tile for row in grid.rows for tile in row if tile)}
        faces = {t: Face(tile_cells(t, self.faces), speaker.tile(t)) for t in sorted(tiles)}
        clues = tuple(
            to_label(say("{it}: {clue}", it=Letter(letter), clue=Clue(clue)), self.settings)
            for letter, clue in panel.clues
        )
        if not self.settings.uses_cells:
            return Picture(panel, faces, cursor=cursor, clues=clues)
        _, column = cursor or (grid.marked[0] if grid.marked else (1, 1))
        rows = Brailler(self.settings, self.faces, self.settings.cells).window(grid, column)
        return Picture(panel, faces, tuple(rows), cursor, clues)

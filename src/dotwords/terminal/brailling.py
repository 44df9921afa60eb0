"""Who brailles: the prompt line, the screen reader's braille call, or BRLTTY."""

import time
from typing import TYPE_CHECKING

from dotwords.devices.failure import DeviceError, Report
from dotwords.store.settings import MIN_CELLS, Display, Settings
from dotwords.terminal import tty
from dotwords.terminal.braille_line import BrailleLine
from dotwords.terminal.prompt import HandOver

if TYPE_CHECKING:
    from dotwords.devices.reader import ScreenReader
    from dotwords.terminal.display import OwnDisplay

LAST_WORDS = 2.0  # Seconds that they stay under the fingers; after that they are one line up.
NO_PATH = (
    "Exact braille needs NVDA, JAWS or BRLTTY; start one, or type set mode braille, "
    "or set display terminal."
)
NO_BRAILLE_CALL = "Only NVDA and JAWS take braille messages; type set display auto."


def path_for(settings: Settings) -> Display:
    """The path that braille takes. In braille mode the prompt line holds the cells too."""
    if not settings.uses_cells:
        return "terminal"
    if settings.display != "auto":
        return settings.display
    if settings.mode == "braille":
        return "terminal"
    from dotwords.devices.reader import ScreenReader

    return "reader" if ScreenReader.brailles_here() else "brltty"


class Brailling:
    def __init__(self, line: BrailleLine, report: Report, hand_over: HandOver) -> None:
        self.display: OwnDisplay | None = None
        self._line = line
        self._report = report
        self._hand_over = hand_over
        self._reader: ScreenReader | None = None
        self._path: Display = "terminal"
        self._is_on_prompt = False
        self._reader_speaks = False

    def configure(self, settings: Settings) -> None:
        path = path_for(settings)
        if path != self._path:
            self.close()
            self._path = path
            try:
                self._open()
            except DeviceError as error:
                self._report(NO_PATH if settings.display == "auto" else str(error))
        self._reader_speaks = settings.mode == "both" and settings.speaker == "reader"
        self._line.cells = settings.cells
        self._is_on_prompt = settings.mode == "braille"
        self.refresh(is_new=False)

    @property
    def is_direct(self) -> bool:
        device = self.display or self._reader
        return device is not None and device.alive

    def refresh(self, is_new: bool) -> None:
        """Shows the page. A reader's message hides the typing, so it is sent only when new."""
        if self.display:
            self._line.cells = max(MIN_CELLS, min(self._line.cells, self.display.cells))
            self.display.refresh(is_new)
        elif self._reader and is_new:
            self._reader.braille(self._line.text())

    def show_last_words(self, lingers: bool) -> None:
        """Prints the last pages, so they last. The display keeps them a moment, or until a key."""
        rest = self._line.rest()
        printed = tty.as_lines("\n".join(rest)).removesuffix("\n") if self._is_on_prompt else ""
        tty.write(printed)
        try:
            if lingers and (printed or (rest and self.display and self.display.alive)):
                self._linger()
        finally:
            tty.write("\n" if printed else "")

    def _linger(self) -> None:
        display, end = self.display, time.monotonic() + LAST_WORDS
        pressed = display.keys_pressed if display else 0
        while time.monotonic() < end and not tty.wait_for_key(0.05):
            if display and display.keys_pressed != pressed:
                return

    def close(self) -> None:
        if device := self.display or self._reader:
            device.close()
        self.display = self._reader = None

    def _open(self) -> None:
        if self._path == "brltty":
            from dotwords.terminal.display import OwnDisplay

            self.display = OwnDisplay(self._line, self._report, self._hand_over)
        elif self._path == "reader":
            from dotwords.devices.reader import ScreenReader

            if not ScreenReader.brailles_here():
                raise DeviceError(NO_BRAILLE_CALL)
            self._reader = ScreenReader(self._reader_lost)

    def _reader_lost(self, sentence: str) -> None:
        if not self._reader_speaks:  # Or it would be told twice.
            self._report(sentence)

"""Who brailles: the prompt line, the screen reader's braille call, or BRLTTY."""

import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from dotwords.devices.failure import DeviceError, Report
from dotwords.store.settings import Display, Settings
from dotwords.terminal.braille_line import BrailleLine

if TYPE_CHECKING:
    from dotwords.devices.reader import ScreenReader
    from dotwords.terminal.display import OwnDisplay

NO_PATH = (
    "Exact braille needs NVDA, JAWS or BRLTTY; start one, or type set mode braille, "
    "or set display terminal."
)
NO_BRAILLE_CALL = "Only NVDA and JAWS take braille messages; type set display auto."


def path_for(settings: Settings) -> Display:
    """In braille mode the prompt line holds the cells too, whichever path is chosen."""
    if not settings.uses_cells:
        return "terminal"
    if settings.display != "auto":
        return settings.display
    if settings.mode == "braille":
        return "terminal"
    return "reader" if _reader_brailles() else "brltty"


def _reader_brailles() -> bool:
    from dotwords.devices.reader import ScreenReader

    return ScreenReader.brailles_here()


class Brailling:
    def __init__(
        self, line: BrailleLine, report: Report, open_display: Callable[[], "OwnDisplay"]
    ) -> None:
        self.display: OwnDisplay | None = None
        self._line = line
        self._report = report
        self._open_display = open_display
        self._reader: ScreenReader | None = None
        self._path: Display = "terminal"

    def configure(self, settings: Settings) -> None:
        path = path_for(settings)
        if path != self._path:
            self.close()
            self._path = path
            try:
                self._open()
            except DeviceError as error:
                self._report(NO_PATH if settings.display == "auto" else str(error))
        self._line.cells = min(settings.cells, self.display.cells if self.display else sys.maxsize)

    @property
    def is_direct(self) -> bool:
        device = self.display or self._reader
        return device is not None and device.alive

    def refresh(self, is_new: bool) -> None:
        """A reader's message hides the typing, so it is sent only for a new page."""
        if self.display:
            self.display.refresh(is_new)
        elif self._reader and is_new:
            self._reader.braille(self._line.text())

    def close(self) -> None:
        if device := self.display or self._reader:
            device.close()
        self.display = self._reader = None

    def _open(self) -> None:
        if self._path == "brltty":
            self.display = self._open_display()
        elif self._path == "reader":
            from dotwords.devices.reader import ScreenReader

            if not ScreenReader.brailles_here():
                raise DeviceError(NO_BRAILLE_CALL)
            self._reader = ScreenReader(self._report)

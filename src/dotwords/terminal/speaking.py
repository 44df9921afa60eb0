"""Who speaks: the terminal's screen reader, the reader called directly, or our own voice."""

from typing import TYPE_CHECKING

from dotwords.braille.cells import dots_of, is_cells
from dotwords.devices.failure import DeviceError, Report
from dotwords.store.settings import Settings
from dotwords.terminal import tty

if TYPE_CHECKING:
    from dotwords.devices.reader import ScreenReader
    from dotwords.devices.voice import Voice

_KEY_NAMES = {" ": "space", ".": "dot", ",": "comma", "-": "dash", "?": "question mark", "a": "A."}


class Speaking:
    """Gives each text to just one speaker, so that nothing is heard twice."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._who = "terminal"
        self._echoes = False
        self._voice: Voice | None = None
        self._reader: ScreenReader | None = None
        self._last_said = ""

    def configure(self, settings: Settings) -> None:
        who = settings.speaker if settings.mode in ("speech", "both") else "terminal"
        who_now = "voice" if settings.mode == "voice" else who
        self._echoes = settings.echo
        if who_now != self._who:
            self._release()
            self._who = who_now
            try:
                self._open(settings)
            except DeviceError as error:
                self._report(str(error))
        elif self._voice:
            self._voice.configure(settings.rate, settings.voice)

    @property
    def prints(self) -> bool:
        """Whether to print. Not while a screen reader is called directly: it would speak both."""
        return not (self._reader and self._reader.alive)

    @property
    def is_mute(self) -> bool:
        return self._who == "voice" and not (self._voice and self._voice.alive)

    def say(self, text: str, interrupt: bool = False) -> None:
        self._last_said = text
        if speaker := self._voice or self._reader:
            speaker.speak(text, interrupt)

    def hush(self) -> None:
        """Stops speech at a key press. NVDA and JAWS hush themselves, and then echo the key."""
        if self._voice:
            self._voice.stop()
        elif self._reader and not self._reader.can_braille:
            self._reader.stop()

    def echo(self, before: str, after: str, cursor: int) -> None:
        if self._voice and self._echoes:
            self._voice.speak(describe_edit(before, after, cursor), interrupt=True)

    def voices(self) -> list[str]:
        """The English voices, or all if there are none. eSpeak has over a hundred."""
        from dotwords.devices.voice import is_english

        names = self._voice.voices() if self._voice else []
        return list(filter(is_english, names)) or names

    def close(self) -> None:
        """Closes the speaker. The voice finishes first, unless a key cuts it short."""
        try:
            while self._voice and not self._voice.wait(0.05) and not tty.wait_for_key(0):
                pass
        finally:
            self._release()

    def _open(self, settings: Settings) -> None:
        if self._who == "voice":
            from dotwords.devices.voice import Voice

            self._voice = Voice(self._report, settings.rate, settings.voice)
        elif self._who == "reader":
            from dotwords.devices.reader import ScreenReader

            self._reader = ScreenReader(self._reader_lost)

    def _reader_lost(self, sentence: str) -> None:
        """Reports the loss with the last answer, which was neither spoken nor printed."""
        self._report(f"{sentence} {self._last_said}".strip())

    def _release(self) -> None:
        if device := self._voice or self._reader:
            device.close()
        self._voice = self._reader = None


def describe_edit(before: str, after: str, cursor: int) -> str:
    """The key typed or rubbed out, the character moved to, or a line that came from history."""
    if after == before:
        return _key_name(after[cursor]) if cursor < len(after) else "end"
    if cursor and after[: cursor - 1] + after[cursor:] == before:
        return _key_name(after[cursor - 1])
    if before[:cursor] + before[cursor + 1 :] == after:
        return f"{_key_name(before[cursor])} deleted"
    if is_cells(cell := after[cursor - 1 : cursor]):  # Six keys have become one cell.
        return _key_name(cell)
    return after or "empty"


def _key_name(char: str) -> str:
    if is_cells(char):
        return "dots " + " ".join(dots_of(char))
    return _KEY_NAMES.get(char.lower(), char)

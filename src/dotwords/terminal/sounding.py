"""When an earcon plays: just before its answer is spoken, and never over earlier speech."""

import threading
import time
from typing import TYPE_CHECKING

from dotwords.announce.output import Output
from dotwords.devices.failure import DeviceError, Report
from dotwords.store.settings import Settings

if TYPE_CHECKING:
    from dotwords.devices.earcons import Earcons


class Sounding:
    def __init__(self, report: Report) -> None:
        self._report = report
        self._settings = Settings()
        self._opening: threading.Thread | None = None
        self._earcons: Earcons | None = None
        self._missing = ""
        self._speech_ends = 0.0

    def configure(self, settings: Settings) -> None:
        self._settings = settings

    def start(self) -> None:
        """Opens the sound card in the background, after the first answer: it can take a second."""
        if self._settings.sounds and self._opening is None:
            self._opening = threading.Thread(target=self._open, daemon=True)
            self._opening.start()

    def play(self, output: Output) -> float:
        """Plays the earcon, and returns the seconds that speech must wait."""
        now = time.monotonic()
        is_spoken = self._settings.mode in ("speech", "both", "voice")
        seconds = 0.0
        earcons = self._earcons
        # A sound only repeats the words, so may be skipped.
        if earcons and earcons.alive and self._settings.sounds and now >= self._speech_ends:
            seconds = earcons.play(output.earcon, self._settings.volume)
        if not is_spoken:
            return 0.0
        # No screen reader says when it has finished, so this is a guess.
        speaking = len(output.speech.split()) * 60 / self._settings.rate
        self._speech_ends = max(now, self._speech_ends) + seconds + speaking
        return seconds

    def hush(self) -> None:
        self._speech_ends = 0.0

    def explain_silence(self) -> None:
        """Reports a missing sound card. Many have none, so it is only for one who asks."""
        if self._opening:
            self._opening.join(1)
        if self._missing and self._settings.sounds:
            self._report(self._missing)
            self._missing = ""

    def close(self) -> None:
        if self._opening:
            self._opening.join(1)
        if self._earcons:
            self._earcons.close()

    def _open(self) -> None:
        from dotwords.devices.earcons import Earcons

        try:
            self._earcons = Earcons(self._report)
        except DeviceError as error:
            self._missing = str(error)

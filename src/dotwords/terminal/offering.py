"""The game's own voice offers itself, once, to a newcomer who has no screen reader."""

import threading
from contextlib import closing, suppress

from dotwords.devices.failure import DeviceError

WAIT = 2.0  # Seconds. Someone who can read the question may have answered it by then.


class Offering:
    def __init__(self) -> None:
        self._thread: threading.Thread | None = None
        self._is_withdrawn = threading.Event()

    def offer(self, words: str) -> None:
        """Says the words soon, unless it has offered before. No words withdraw the offer."""
        if self._thread is None and words:
            self._thread = threading.Thread(target=self._say, args=(words,), daemon=True)
            self._thread.start()
        elif self._thread and not words:
            self._is_withdrawn.set()

    def close(self) -> None:
        if self._thread:
            self._is_withdrawn.set()
            self._thread.join(2)

    def _say(self, words: str) -> None:
        if self._is_withdrawn.wait(WAIT):
            return
        from dotwords.devices import finding
        from dotwords.devices.voice import Voice

        if finding.reader_may_be_running():
            return
        # Nobody asked for the voice, so nobody is told if there is none.
        with suppress(DeviceError), closing(Voice(lambda _: None)) as voice:
            voice.speak(words)
            while not voice.wait(0.05) and not self._is_withdrawn.is_set():
                pass

"""Short sounds for what happens in a game: the one door to miniaudio."""

import ctypes
import os
import sys
import threading
import wave
from array import array
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from io import BytesIO
from pathlib import Path

from dotwords import resources
from dotwords.announce.sounds import MEANINGS
from dotwords.devices.failure import DeviceError, Report
from dotwords.devices.worker import WorkerDevice
from dotwords.store.settings import USUAL_VOLUME

# Every sound is mono, 16 bits a sample.
SAMPLE_RATE = 22050
SAMPLE_BYTES = 2
_LOUDEST = 2**15 - 1

# Not JACK, which would start a server. DOTWORDS_AUDIO names another; "null" plays to nowhere.
BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO")


def length(name: str) -> float:
    """The sound's length in seconds."""
    return len(_samples(name)) / SAMPLE_BYTES / SAMPLE_RATE


class Earcons(WorkerDevice):
    def __init__(self, report: Report) -> None:
        self._playing = BytesIO()
        self._fed = threading.Event()
        with _no_stderr():
            super().__init__(
                report,
                absent="No sound device was found; connect speakers, or turn sounds off.",
                lost="The sounds have stopped; check the speakers, then restart Dotwords.",
            )

    def play(self, name: str, volume: int = USUAL_VOLUME) -> float:
        """Plays a sound and returns its length. It replaces any other, so none lags the keys."""
        if name not in MEANINGS or not volume:  # A newer host may name one that we lack.
            return 0.0
        self._playing = BytesIO(_at_volume(name, volume))
        self._later(self._check_playing)
        return length(name)

    def _open(self, cleanup: ExitStack) -> None:
        for name in MEANINGS:
            _samples(name)
        _silence_alsa()
        import miniaudio

        chosen = os.environ.get("DOTWORDS_AUDIO", "").upper()
        if chosen and chosen not in miniaudio.Backend.__members__:
            raise DeviceError("DOTWORDS_AUDIO names no sound system; unset it.")
        device = miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=SAMPLE_RATE,
            buffersize_msec=25,
            backends=[miniaudio.Backend[name] for name in ([chosen] if chosen else BACKENDS)],
            app_name="Dotwords",
        )
        cleanup.callback(device.close)
        # It runs all the time: a device that has to wake up swallows a sound this short.
        feed = self._feed()
        next(feed)
        device.start(feed)

    def _feed(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            self._fed.set()
            size = frames * SAMPLE_BYTES
            frames = yield self._playing.read(size).ljust(size, b"\0")

    def _check_playing(self) -> None:
        """Waits to be asked for samples. When a device goes, miniaudio may just stop asking."""
        self._fed.clear()
        while self.alive and not self._fed.wait(0.1):
            pass


@cache
def _samples(name: str) -> bytes:
    try:
        with wave.open(str(resources.folder("sounds") / f"{name}.wav")) as sound:
            return bytes(sound.readframes(sound.getnframes()))
    except (OSError, EOFError, wave.Error) as error:
        raise DeviceError(f"The {name} sound is missing; install Dotwords again.") from error


@cache
def _at_volume(name: str, volume: int) -> bytes:
    """The samples, scaled. The ear hears a square law as even steps."""
    gain = (volume / USUAL_VOLUME) ** 2
    scaled = (max(-_LOUDEST, min(round(it * gain), _LOUDEST)) for it in array("h", _samples(name)))
    return array("h", scaled).tobytes()


def _silence_alsa() -> None:
    """Stops ALSA writing to standard error when a device is missing, busy or unplugged."""
    if sys.platform == "linux":
        with suppress(OSError):
            # A C function that ignores its arguments. A Python one could be called after exit.
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


@contextmanager
def _no_stderr() -> Iterator[None]:
    """Discards standard error, where sound libraries complain while they are being tried."""
    with ExitStack() as restore:
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            saved = os.dup(2)
            restore.callback(os.close, saved)
            restore.callback(os.dup2, saved, 2)
            os.dup2(nowhere.fileno(), 2)
        yield

"""Against real miniaudio: its null device, and real ALSA playing into a file."""

import os
import shutil
import subprocess
import sys
import wave
from array import array
from itertools import combinations
from pathlib import Path

import pytest

from dotwords import resources
from dotwords.announce.sounds import MEANINGS
from dotwords.devices import earcons, worker
from dotwords.devices.earcons import Earcons, length
from dotwords.devices.failure import DeviceError

from rigs.base import wait_until
from support.needs import need_programs

SCRIPT = Path(__file__).parents[2] / "scripts/make_sounds.py"
RARE = {"begin", "locked", "warning", "end", "win"}


def frames(name):
    with wave.open(str(resources.folder("sounds") / f"{name}.wav")) as sound:
        assert sound.getparams()[:3] == (1, earcons.SAMPLE_BYTES, earcons.SAMPLE_RATE)
        return sound.readframes(sound.getnframes())


def python(*arguments, **env):
    done = subprocess.run(
        [sys.executable, *arguments], env=os.environ | env, capture_output=True, timeout=60
    )
    return done.returncode, (done.stdout + done.stderr).decode().replace("\r\n", "\n")


def test_the_sounds_are_what_the_script_makes(tmp_path):
    assert {path.stem for path in resources.folder("sounds").iterdir()} == set(MEANINGS)
    assert python(SCRIPT, "--check") == (0, "")
    shutil.copytree(resources.folder("sounds"), tmp_path / "sounds")
    shutil.copy(tmp_path / "sounds/win.wav", tmp_path / "sounds/gap.wav")
    (tmp_path / "scripts").mkdir()
    status, said = python(shutil.copy(SCRIPT, tmp_path / "scripts"), "--check")
    assert status == 1 and said.startswith("sounds/gap.wav is out of date")


@pytest.mark.parametrize("name", MEANINGS)
def test_short_soft_and_without_clicks(name):
    samples = array("h", frames(name))
    assert 0 < length(name) <= (0.4 if name in RARE else 0.15)
    assert 0.05 < max(map(abs, samples)) / 32768 <= 0.25
    assert samples[0] == samples[-1] == 0


def test_no_two_differ_only_in_pitch():
    def loudness(name):
        samples = array("h", frames(name))
        peaks = [max(map(abs, samples[i : i + 220]), default=0) for i in range(0, 8800, 220)]
        return [peak / max(peaks) for peak in peaks]

    shapes = {name: loudness(name) for name in MEANINGS}
    for one, other in combinations(MEANINGS, 2):
        assert sum(abs(a - b) for a, b in zip(shapes[one], shapes[other], strict=True)) > 1


def test_alsa_gets_the_whole_sound_and_an_unclosed_device_lets_the_program_end(tmp_path):
    need_programs("aplay")
    heard, settings = tmp_path / "heard.raw", tmp_path / "alsa.conf"
    # A pipe, because ALSA's null device takes sound as fast as it is given.
    os.mkfifo(heard)
    settings.write_text(f'pcm.default {{ type file; slave.pcm {{ type null }} file "{heard}" }}')
    program = "from dotwords.devices.earcons import *; Earcons(print).play('win'); input()"
    env = os.environ | {"DOTWORDS_AUDIO": "alsa", "ALSA_CONFIG_PATH": str(settings)}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    source = os.open(heard, os.O_RDWR | os.O_NONBLOCK)
    sound = bytearray()

    def listen():
        try:
            sound.extend(os.read(source, 1 << 16))
        except BlockingIOError:
            return False
        return frames("win") in sound

    with subprocess.Popen([sys.executable, "-c", program], env=env, **pipes) as game:
        try:
            wait_until(listen, "the sound")
            game.stdin.write(b"\n")
            game.stdin.flush()
            wait_until(lambda: listen() is None or game.poll() is not None, "the end")
        finally:
            game.kill()
            os.close(source)
        assert (game.returncode, game.stdout.read(), game.stderr.read()) == (0, b"", b"")


def test_with_no_device_there_is_one_sentence_and_no_noise(tmp_path):
    (tmp_path / "alsa.conf").touch()
    program = (
        "from dotwords.devices.earcons import *\n"
        "try: Earcons(print)\n"
        "except DeviceError as error: print(error, file=sys.stderr)"
    )
    assert python(
        "-c", program, DOTWORDS_AUDIO="alsa", ALSA_CONFIG_PATH=str(tmp_path / "alsa.conf")
    ) == (0, "No sound device was found; connect speakers, or turn sounds off.\n")


def test_an_unknown_sound_system(monkeypatch):
    monkeypatch.setenv("DOTWORDS_AUDIO", "gramophone")
    with pytest.raises(DeviceError, match="DOTWORDS_AUDIO"):
        Earcons(print)


def test_a_device_that_stops_is_reported_once(monkeypatch, opened, reports):
    import miniaudio

    devices = []
    start = miniaudio.PlaybackDevice.start
    monkeypatch.setattr(
        miniaudio.PlaybackDevice, "start", lambda *call: (devices.append(call[0]), start(*call))
    )
    monkeypatch.setenv("DOTWORDS_AUDIO", "null")
    sounds = opened(Earcons(reports.append))
    devices[0].stop()
    monkeypatch.setattr(worker, "PATIENCE", 0.2)
    assert (sounds.play("gap"), sounds.play("")) == (pytest.approx(0.02), 0)
    wait_until(lambda: reports, "a report")
    sounds.play("placed")
    sounds.close()
    assert len(reports) == 1 and not sounds.alive


def test_importing_the_devices_loads_no_heavy_library():
    program = (
        "import sys; from dotwords.devices import brltty, earcons, reader, voice;"
        "print(*{'miniaudio', 'pyttsx3', 'accessible_output2', 'speechd'} & set(sys.modules))"
    )
    assert python("-c", program) == (0, "\n")


def test_volume_scales_a_sound_and_the_loudest_keeps_its_shape():
    def peak(volume):
        return max(map(abs, array("h", earcons._at_volume("win", volume))))

    assert earcons._at_volume("win", 50) == frames("win")
    assert peak(25) == pytest.approx(peak(50) / 4, abs=1)
    assert peak(100) == pytest.approx(peak(50) * 4, abs=1)

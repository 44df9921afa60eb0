"""AplayRecorder's sitecustomize: notes each text on its way from pyttsx3 into eSpeak."""

import sys

if "dotwords.devices.voice_engine" in sys.orig_argv:
    from pathlib import Path

    from pyttsx3.drivers import _espeak

    synthesise = _espeak.Synth

    def tap(text, **options):
        Path(__file__).with_name("text").write_bytes(text)
        return synthesise(text, **options)

    _espeak.Synth = tap

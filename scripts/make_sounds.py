"""Synthesises the earcons in sounds/. With --check, only says whether they are up to date.

Each has its own rhythm and contour, so that it can be told apart without an ear for pitch.
Opposites mirror each other: placed and lifted, begin and end.
"""

import argparse
import math
import struct
import sys
import wave
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parent.parent / "sounds"
RATE = 22050
PEAK = 0.25  # Of full scale: well under speech.
FADE = 0.004  # Seconds at each end of a note, so that it does not click.

# The strength of each harmonic.
PURE = (1.0,)
WOOD = (1.0, 0.3, 0.0, 0.2)
BELL = (1.0, 0.4, 0.2)
REED = (1.0, 0.0, 0.6, 0.0, 0.4, 0.0, 0.2)


class Note(NamedTuple):
    start: int  # milliseconds
    length: int
    pitch: float  # hertz
    slide: float = 1.0  # The last pitch over the first.
    timbre: tuple[float, ...] = BELL
    decay: float = 2.0  # 0 holds the note; 5 is a knock.
    level: float = 1.0


EARCONS = {
    # Ready, steady, go: short, short, long and high.
    "begin": [Note(0, 60, 523), Note(110, 60, 523), Note(220, 170, 1047)],
    # A knock that drops.
    "placed": [Note(0, 70, 620, 0.6, WOOD, 4)],
    # One swoop up.
    "lifted": [Note(0, 120, 360, 2.2, PURE, 0.3, 0.7)],
    # Two low, level buzzes.
    "refused": [Note(0, 55, 196, 1, REED, 0, 0.8), Note(90, 55, 196, 1, REED, 0, 0.8)],
    # A latch, then a chord that rings.
    "locked": [
        Note(0, 25, 392, 1, WOOD, 4),
        Note(70, 230, 784, level=0.6),
        Note(70, 230, 1175, level=0.4),
    ],
    # A tumble down four steps.
    "trash": [Note(38 * step, 32, 880 * 0.75**step, 0.9, WOOD) for step in range(4)],
    # Three even, level pips.
    "warning": [Note(start, 60, 988, 1, PURE, 0, 0.7) for start in (0, 130, 260)],
    # Long, then longer and lower.
    "end": [Note(0, 140, 659, decay=1), Note(160, 230, 330, 0.94)],
    # A quick run up to a held note.
    "win": [
        *(Note(45 * i, 42, pitch) for i, pitch in enumerate((523, 659, 784, 1047))),
        Note(180, 210, 1319),
    ],
    # Short, then long and higher, like a question.
    "turn": [Note(0, 35, 587), Note(55, 95, 880)],
    # A light trill: high, low, high.
    "news": [
        Note(32 * i, 28, pitch, 1, PURE, 1, 0.5) for i, pitch in enumerate((1397, 1109, 1397))
    ],
    # One dull, level thud.
    "edge": [Note(0, 110, 165, 1, REED, 3)],
    # The faintest tick.
    "gap": [Note(0, 20, 1200, 1, PURE, 3, 0.5)],
    # Two ticks, high then low.
    "crossing": [Note(0, 25, 1319, decay=3, level=0.8), Note(65, 25, 880, decay=3, level=0.8)],
}


def tone(note: Note) -> list[float]:
    count = note.length * RATE // 1000
    loudness = note.level / sum(note.timbre)
    samples, phase = [], 0.0
    for i in range(count):
        progress = i / count
        phase += math.tau * note.pitch * note.slide**progress / RATE
        fade = min(1.0, min(i, count - 1 - i) / (FADE * RATE))
        height = sum(part * math.sin(n * phase) for n, part in enumerate(note.timbre, 1))
        samples.append(height * loudness * fade * math.exp(-note.decay * progress))
    return samples


def mix(notes: list[Note]) -> list[int]:
    track = [0.0] * (max(note.start + note.length for note in notes) * RATE // 1000)
    for note in notes:
        for i, sample in enumerate(tone(note), note.start * RATE // 1000):
            track[i] += sample
    return [round(sample * PEAK * 32767) for sample in track]


def write(path: Path, samples: list[int]) -> None:
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 2, RATE, len(samples), "NONE", ""))
        sound.writeframes(struct.pack(f"={len(samples)}h", *samples))


def holds(path: Path, samples: list[int]) -> bool:
    try:
        with wave.open(str(path)) as sound:
            if sound.getparams()[:4] != (1, 2, RATE, len(samples)):
                return False
            stored = struct.unpack(f"={len(samples)}h", sound.readframes(len(samples)))
    except (OSError, EOFError, wave.Error, struct.error):
        return False
    # Systems round a sine's last digit differently.
    return all(abs(a - b) <= 1 for a, b in zip(stored, samples, strict=True))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing")
    checking = parser.parse_args().check
    sounds = {FOLDER / f"{name}.wav": mix(notes) for name, notes in EARCONS.items()}
    stale = [path for path, samples in sounds.items() if not holds(path, samples)]
    if checking:
        for path in stale:
            print(f"sounds/{path.name} is out of date. Run scripts/make_sounds.py.")
        return 1 if stale else 0
    FOLDER.mkdir(exist_ok=True)
    for path in stale:
        write(path, sounds[path])
    return 0


if __name__ == "__main__":
    sys.exit(main())

"""Seeded rounds: a few in CI, or as many as fit in DOTWORDS_FUZZ_SECONDS."""

import os
import time
from itertools import count
from random import Random


def rounds(quick):
    deadline = time.monotonic() + float(os.environ.get("DOTWORDS_FUZZ_SECONDS", 0))
    for seed in count():
        if seed >= quick and time.monotonic() >= deadline:
            print(f"{seed} rounds")
            return
        yield Random(seed)

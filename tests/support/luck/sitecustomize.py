"""Gives a program that a test starts the same luck in every run, as conftest.py does in-process.

Otherwise a random rack now and then spells a command, such as scores, and the word is laid.
"""

import itertools
import random

_seed, _numbers = random.Random.seed, itertools.count(1000)


def _seeded(self, a=None, version=2):
    _seed(self, next(_numbers) if a is None else a, version)


random.Random.seed = _seeded

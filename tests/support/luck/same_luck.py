"""The same deals in every run. A random rack may spell the command that a test types."""

import itertools
import random


def counting_seed():
    """A stand-in for `Random.seed` that takes the next number when it is given none."""
    seed, numbers = random.Random.seed, itertools.count(1000)

    def seeded(self, a=None, version=2):
        seed(self, next(numbers) if a is None else a, version)

    return seeded

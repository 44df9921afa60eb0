"""Python runs this first in a program that has this folder on its PYTHONPATH."""

import random

from same_luck import counting_seed

random.Random.seed = counting_seed()

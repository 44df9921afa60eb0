import os
import random
import signal

import pytest
from hypothesis import HealthCheck, settings

from support.luck.same_luck import counting_seed

settings.register_profile(
    "quick",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("quick")

# A shell's background job ignores Ctrl+C, and every program that a test starts would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# The tests start the program hundreds of times, and compiling it each time is slow.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "data"
    monkeypatch.setenv("DOTWORDS_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """Deals with no seed differ from each other, but are the same in every run of a test."""
    monkeypatch.setattr(random.Random, "seed", counting_seed())

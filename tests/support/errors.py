"""Checks an error as a command line words it."""

import re
from contextlib import contextmanager

import pytest


@contextmanager
def raises_by_flags(kind, match):
    with pytest.raises(kind) as raised:
        yield
    assert re.search(match, raised.value.for_command_line), raised.value.for_command_line

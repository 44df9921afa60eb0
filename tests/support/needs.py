"""A test that lacks a system program is skipped at home, and fails in CI."""

import os
import shutil

import pytest


def need(present, what):
    if present:
        return
    if os.environ.get("CI"):
        pytest.fail(f"CI must provide {what}")
    pytest.skip(f"needs {what}")


def need_programs(*names):
    for name in names:
        need(shutil.which(name), name)

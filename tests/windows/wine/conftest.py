"""These tests drive Windows Python from Linux. Only scripts/check_windows.py runs them."""

import os

import pytest

from support.wine import windows_path

if "DOTWORDS_WINE_PYTHON" not in os.environ:
    collect_ignore_glob = ["test_*.py"]


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    folder = tmp_path / "Données de 李"
    monkeypatch.setenv("DOTWORDS_HOME", windows_path(folder))
    monkeypatch.chdir(tmp_path)
    return folder

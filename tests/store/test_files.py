import pytest

from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.store import settings
from dotwords.store.settings import Settings
from dotwords.store.textfile import read_text

from support.consoles import Desk


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_as_people_save_it(tmp_path, encoding, line_end):
    path = tmp_path / "list.txt"
    path.write_bytes(f"café{line_end}tea".encode(encoding))
    assert read_text(str(path)) == "café\ntea"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        ("tea".encode("utf-16-be"), "save it as UTF-8"),
        (b"%PDF-1.4", "is a PDF"),
        (b"a" * 1_000_001, "the limit is 1 MB"),
    ],
    ids=["empty", "unmarked", "pdf", "large"],
)
def test_what_is_not_text_is_refused(tmp_path, data, cause):
    path = tmp_path / "list.txt"
    path.write_bytes(data)
    with pytest.raises(UserError, match=cause):
        read_text(str(path))


def test_only_what_was_changed_is_saved(data_folder):
    path = data_folder / "settings.json"
    settings.save(path, Settings(cells=20))
    for_one_run = Settings(mode="screen", cells=20)
    Desk(for_one_run).person.change_settings(replace(for_one_run, brief=True))
    assert settings.load(path) == Settings(cells=20, brief=True)


def test_damaged_settings_are_set_aside(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"format": 1, "settings": {"cells": 2')
    with pytest.raises(UserError, match="damaged"):
        settings.load(path)
    assert settings.load(path) is None
    assert (tmp_path / "settings-damaged.json").read_text().endswith("2")


def test_newer_settings_are_never_overwritten(data_folder):
    data_folder.mkdir()
    path = data_folder / "settings.json"
    path.write_text('{"format": 2}')
    with pytest.raises(UserError, match="newer Dotwords"):
        Desk().person.save_settings({"brief": True})
    with pytest.raises(UserError, match="newer Dotwords"):
        settings.save(path, Settings())
    assert path.read_text() == '{"format": 2}'

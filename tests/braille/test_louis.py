import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from dotwords.braille import louis, louis_places

from support.needs import need


@pytest.fixture
def library():
    found = [path for path in louis_places.usual() if path.suffix != ".py"]
    need(found, "the liblouis library")
    return found[0]


@pytest.fixture(params=["module", "library"])
def route(request, monkeypatch):
    if request.param == "library":
        monkeypatch.setenv("DOTWORDS_LIBLOUIS", str(request.getfixturevalue("library")))
    else:
        monkeypatch.delenv("DOTWORDS_LIBLOUIS", raising=False)
        need("module" in louis.describe(), "python3-louis")
    return request.param


def run(code, folder):
    command = [sys.executable, "-c", f"from dotwords.braille import louis\n{code}"]
    env = os.environ | {"PYTHONUTF8": "1"}
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, encoding="utf-8")
    return done.stdout.strip(), done.stderr


def release(folder, library, library_at, tables_at):
    """Real liblouis, laid out as a Windows folder is."""
    tables = next(filter(lambda path: path.is_dir(), louis_places.table_folders(library)))
    shutil.copytree(tables, folder / tables_at, ignore=shutil.ignore_patterns("*.dic", "zh*"))
    (folder / library_at).parent.mkdir(exist_ok=True)
    shutil.copy(library, folder / library_at)
    return folder / tables_at


def test_both_ways(route):
    assert route in louis.describe()
    assert louis.version() in louis.describe()
    assert louis.translate("Then 14") == "⠠⠮⠝⠀⠼⠁⠙"
    assert louis.translate("then", contracted=False) == "⠞⠓⠑⠝"
    assert louis.back_translate("⠠⠮⠝⠀⠼⠁⠙") == "Then 14"
    assert louis.translate("") == louis.back_translate("") == ""


def test_long_output_is_not_cut(route):
    assert louis.back_translate("⠅") == "knowledge"
    assert louis.translate("😀" * 50) == louis.translate("😀") * 50


def test_threads_take_turns(route):
    texts = ["the children " * count + "sing" for count in range(200)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(louis.translate, texts)) == list(map(louis.translate, texts))


def test_files_in_the_working_folder_are_ignored(route, tmp_path):
    for name in (louis.CONTRACTED, louis.UNCONTRACTED, "unicode.dis", "en-ueb-chardefs.uti"):
        (tmp_path / name).write_text("nonsense\n")
    (tmp_path / "louis.py").write_text("raise SystemExit('the wrong louis')")
    assert run("print(louis.translate('then'))", tmp_path) == ("⠮⠝", "")


@pytest.mark.parametrize(
    "layout", [("bin/liblouis.dll", "share/liblouis/tables"), ("liblouis.dll", "louis/tables")]
)
def test_a_release_or_nvda_folder_uses_its_own_tables(layout, library, tmp_path, monkeypatch):
    tables = release(tmp_path / "élan", library, *layout)
    with (tables / louis.CONTRACTED).open("a") as table:
        table.write("\nword zzz 123456-123456\n")
    monkeypatch.setenv("DOTWORDS_LIBLOUIS", f'"{tmp_path / "élan"}"')
    assert run("print(louis.translate('zzz'))", tmp_path) == ("⠿⠿", "")


def test_tables_that_do_not_compile_are_passed_over_quietly(library, tmp_path, monkeypatch):
    tables = release(tmp_path, library, "liblouis.dll", "louis/tables")
    (tables / louis.CONTRACTED).write_text("opcode from a newer release\n")
    monkeypatch.setenv("DOTWORDS_LIBLOUIS", str(tmp_path))
    assert run("print(louis.translate('then'))", tmp_path) == ("⠮⠝", "")


def test_turned_off(monkeypatch):
    monkeypatch.setenv("DOTWORDS_LIBLOUIS", "none")
    assert not louis.available()
    with pytest.raises(RuntimeError, match="turned off"):
        louis.translate("then")


def test_a_wrong_place_or_a_broken_file_gets_one_sentence(tmp_path, monkeypatch):
    monkeypatch.setenv("DOTWORDS_LIBLOUIS", str(tmp_path / "missing"))
    assert louis.describe().startswith("liblouis is not at ")
    (tmp_path / "liblouis.dll").write_text("not a library")
    monkeypatch.setenv("DOTWORDS_LIBLOUIS", str(tmp_path))
    assert not louis.available()
    assert "does not work" in louis.describe()
    assert "set DOTWORDS_LIBLOUIS" in louis.describe()


@pytest.mark.parametrize(
    ("platform", "remedy"),
    [("win32", "Windows release"), ("darwin", "brew install"), ("linux", "python3-louis")],
)
def test_the_remedy_suits_the_platform(platform, remedy, monkeypatch):
    monkeypatch.delenv("DOTWORDS_LIBLOUIS", raising=False)
    monkeypatch.setattr(louis, "_found", {})
    monkeypatch.setattr(louis_places, "usual", list)
    monkeypatch.setattr(sys, "platform", platform)
    assert remedy in louis.describe()


def test_importing_loads_nothing(tmp_path):
    code = "import sys, dotwords.words.ueb; print('ctypes' in sys.modules)"
    assert run(code, tmp_path) == ("False", "")

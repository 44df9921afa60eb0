import csv
import string
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from dotwords import resources
from dotwords.braille import boxes, louis, signs
from dotwords.braille.cells import dots_of
from dotwords.errors import UserError
from dotwords.words import lexicon, ueb

from support.needs import need

ROOT = Path(__file__).parents[2]
TABLE = resources.folder("braille_tables") / "signs.tsv"


def test_the_table_agrees_with_a_separately_made_list():
    with (ROOT / "tests/data/ueb-signs.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        expected = {(row["letters"], row["class"], row["unicode"]) for row in rows}
    ours = {(s.letters, name, s.cells) for s in signs.table().values() for name in s.classes}
    letters = {row for row in ours if row[1] == "letter"}
    assert ours - letters == expected
    assert "".join(sorted(row[0] for row in letters)) == string.ascii_lowercase
    assert len(signs.table()) == 26 + 180
    assert [dots_of(signs.cells_of(tile)) for tile in "ajwz"] == ["1", "245", "2456", "1356"]


def test_each_example_uses_its_sign_and_no_other_contraction():
    for sign in signs.table().values():
        tiles = ueb.split(sign.example)
        assert sign.letters in tiles
        assert all(len(tile) == 1 for tile in tiles if tile != sign.letters)


def test_the_script_passes_the_table_and_fails_a_changed_one(tmp_path):
    text = TABLE.read_text("utf-8")
    need(f"liblouis {louis.version()} " in text, "the liblouis release that made the table")
    check = [sys.executable, ROOT / "scripts/make_braille_tables.py", "--check"]
    assert subprocess.run(check).returncode == 0
    changed = tmp_path / "signs.tsv"
    changed.write_text(text.replace("⠮", "⠯", 1), "utf-8")
    result = subprocess.run([*check, changed], capture_output=True, text=True)
    assert (result.returncode, "differs" in result.stderr) == (1, True)


def test_dot_7_marks_only_the_less_basic_of_a_pair_in_the_box():
    shown = signs.display_cells(["bb", "be", "cc", "but", "b", "still", "st", "child"])
    marked = {tile for tile, cells in shown.items() if cells != signs.cells_of(tile)}
    assert marked == {"bb", "but", "still"}
    assert dots_of(shown["bb"]) == "237"


def test_all_206_tiles_in_one_box_feel_different():
    assert len(set(signs.display_cells(signs.table()).values())) == 206


def test_lower_signs():
    lower = "ea bb cc ff gg be con dis en in enough were his was"
    assert set(filter(signs.is_lower, signs.table())) == set(lower.split())


@pytest.mark.parametrize(
    ("typed", "tiles"),
    [
        ("still", ("st",)),
        ("Rather", ("r",)),
        ("enough", ("en",)),
        ("were", ("gg",)),
        ("be", ("bb",)),
        (",", ("ea",)),
        (":", ("con", "cc")),
        ("δ", ("ound",)),
        ("the", ()),
        ("cat", ()),
        ("", ()),
    ],
)
def test_what_a_contracted_keyboard_meant(typed, tiles):
    assert signs.stands_for(typed) == tiles


def test_every_tile_can_be_named_from_a_contracted_keyboard():
    need(f"liblouis {louis.version()} " in TABLE.read_text("utf-8"), "that liblouis release")
    for tile, sign in signs.table().items():
        sent = louis.back_translate(sign.cells)
        assert tile == sent or tile in signs.stands_for(sent)


@pytest.mark.parametrize(
    "text",
    ["ch sh the", "THE;Sh, ch, ch", "⠡\u2800⠩ ⠮", "ch- 'sh' the.", "\ufeffch\r\nsh\tthe"],
)
def test_lists_as_people_write_them(text):
    assert signs.parse_signs(text) == ("the", "ch", "sh")


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("all", 180),
        ("None", 0),
        ("", 0),
        ("Strong Groupsigns", 12),
        ("strong-group-sign, the", 13),
        ("short forms", 75),
        ("alphabetic wordsigns; strong contractions", 28),
        ("initial-letter contractions", 33),
        ("final letter groupsigns", 12),
        ("wordsigns", 35),
        ("letter", 1),
    ],
)
def test_classes_by_name(text, count):
    assert len(signs.parse_signs(text)) == count


def test_cells_name_the_basic_sign_unless_they_carry_dot_7():
    assert (signs.parse_signs("⠆"), signs.parse_signs("⡆")) == (("be",), ("bb",))


def test_the_first_unknown_sign_is_named():
    with pytest.raises(UserError, match=r"^ble is not a UEB contraction\.$"):
        signs.parse_signs("ch ble ation")


@pytest.mark.parametrize("name", boxes.NAMES)
def test_a_box_has_200_tiles_that_can_each_join_a_word(name):
    box = boxes.builtin(name)
    assert sum(box.values()) == 200
    assert set(string.ascii_lowercase) <= box.keys() <= signs.table().keys()
    for tile in box:
        assert any(tile in word and word != tile for word in lexicon.words("common")), tile


def test_what_each_box_holds():
    standard, letters, full = map(boxes.builtin, boxes.NAMES)
    assert sum(count for tile, count in standard.items() if len(tile) > 1) == 50
    assert Counter(standard).most_common(3) == [("e", 17), ("a", 12), ("s", 12)]
    assert len(letters) == 26
    parts = signs.in_classes("lower groupsign", "initial-letter", "final-letter")
    assert (parts | standard.keys()) - full.keys() == {"cannot", "many", "those", "whose"}

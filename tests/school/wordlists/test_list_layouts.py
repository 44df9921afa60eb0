"""What only lays a list out, in braille, a workbook or plain text, never changes its words."""

import zipfile
from pathlib import Path

import openpyxl
import pytest

from dotwords.braille import louis
from dotwords.errors import UserError
from dotwords.school.wordlists import wordlist
from dotwords.school.wordlists.workbook import HIDDEN, UNSTORED

SAMPLES = Path(__file__).parents[2] / "data" / "school-lists-braille"
ASKS = ",SPELL EA* ( ^! ^WS = YR T1*] ON"


@pytest.fixture(params=["liblouis", "no liblouis"])
def _either_reader(request, monkeypatch):
    if request.param == "no liblouis":
        monkeypatch.setattr(louis, "available", lambda: False)


def read_brf(folder, text):
    (folder / "list.brf").write_text(text)
    return wordlist.read(str(folder / "list.brf"))


def read_book(folder, rows, hidden=(), **options):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    for at in hidden:
        lines = book.active.row_dimensions if isinstance(at, int) else book.active.column_dimensions
        lines[at].hidden = True
    book.save(folder / "list.xlsx")
    return wordlist.read(str(folder / "list.xlsx"), **options)


def skipped_as(reason, found):
    return [each.text for each in found.skipped if each.reason == reason]


@pytest.mark.usefixtures("_either_reader")
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("runover.brf", "boat coat road"),
        ("marked.brf", "boat coat road soap toad"),
        ("guide.brf", "boat boats coat coats road roads"),
        ("slash-heading.txt", "train paint snail"),
    ],
)
def test_each_sample_gives_its_words(name, words):
    assert " ".join(wordlist.read(str(SAMPLES / name)).words) == words


def test_guide_dots_part_columns():
    found = wordlist.read(str(SAMPLES / "guide.brf"), column="1")
    assert (found.words, found.skipped) == (("boat", "coat", "road"), ())


@pytest.mark.usefixtures("_either_reader")
@pytest.mark.parametrize(
    "text",
    [
        f'  {ASKS}\n,FRI"D4\nBOAT\nCOAT',
        f"{ASKS} A\n  ,FRIDAY\nBOAT\nCOAT",
        f"    {ASKS}\n    ,FRIDAY\nBOAT\nCOAT",
        f"      {ASKS}\n    ,FRIDAY\nBOAT\nCOAT",
        f"  {ASKS} ,MON4\nBOAT\nCOAT",
        f"    {ASKS} ,MON\nBOAT\nCOAT",
        "  ,SPELL ^! ^WS ON\n,FRIDAY\n\nBOAT\nCOAT\n                  #A",
        "BOAT3 A SMALL VESSEL T FLOATS ON ! WAT]\nCOAT",
        ",L;G OA ^WS\n  BOAT\n  COAT",
        ".1BOAT\n_1COAT",
        "^7BOAT\nCOAT^'",
        "B^2O^2AT\n@#1COAT",
        '7777777777\nBOAT\n"3333\n--------#B\nCOAT\nGGGGGGGGGG',
    ],
)
def test_braille_layout_neither_adds_nor_takes_a_word(tmp_path, text):
    assert read_brf(tmp_path, text).words == ("boat", "coat")


def test_a_meaning_keeps_its_runover(tmp_path):
    found = read_brf(tmp_path, "BOAT3 A SMALL VESSEL T FLOATS ON ! OP5\n  WAT]\nCOAT")
    assert found.words == ("boat", "coat")
    assert found.sentences == (("boat", "a small vessel that floats on the open water"),)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Week 3 / train, paint", "train paint"),
        ("The sound in rain / train / paint", "train paint"),
        ("Week 3 – rain / train, paint", "rain train paint"),
        ("man / men, foot / feet", "man men foot feet"),
        ("Man / Men\nfoot / feet\nlamp", "man men foot feet lamp"),
        ("Plurals: man / men, foot / feet", "man men foot feet"),
    ],
)
def test_a_slash_ends_a_heading_or_makes_a_pair(text, words):
    assert " ".join(wordlist.parse(text, "list").words) == words


def test_hidden_rows_and_columns_are_named_and_not_read(tmp_path):
    found = read_book(tmp_path, [["boat", "old"], ["trian"], ["coat", "older"]], hidden=(2, "B"))
    assert found.words == ("boat", "coat")
    assert skipped_as(HIDDEN, found) == ["column B", "row 2"]


def test_excels_escapes_are_decoded(tmp_path):
    rows = [["Word", "Sentence"], ["boat_x000D_", "A boat_x000D_\nfloats."], ["co_x0061_t"]]
    found = read_book(tmp_path, rows)
    assert (found.words, found.sentences) == (("boat", "coat"), (("boat", "A boat floats."),))


def test_half_a_character_in_a_workbook_can_be_written_out(tmp_path):
    found = read_book(tmp_path, [["boat"], ["coat"], ["a_xD83D_b"]])
    assert found.words == ("boat", "coat")
    assert [each.text.isprintable() for each in found.skipped] == [True]


def test_a_formula_with_no_value_is_named_whichever_week_is_taken(tmp_path):
    rows = [["Week 1"], ["boat"], ['=A2&"s"'], ["Week 2"], ["rain"]]
    for week in ("1", "2", "all"):
        assert skipped_as(UNSTORED, read_book(tmp_path, rows, week=week)) == ["cell A3"]
    with pytest.raises(UserError, match='no words; "cell A1" is skipped'):
        read_book(tmp_path, [['="boat"']])


@pytest.mark.parametrize(("value", "words"), [("boats", ("boat", "boats")), ("", ("boat",))])
def test_a_formulas_stored_value_is_read(tmp_path, value, words):
    read_book(tmp_path, [["boat"], ["=A1"]])
    with (
        zipfile.ZipFile(tmp_path / "list.xlsx") as old,
        zipfile.ZipFile(tmp_path / "saved.xlsx", "w") as new,
    ):
        for name in old.namelist():
            part = old.read(name).decode().replace('<c r="A2"', '<c r="A2" t="str"')
            new.writestr(name, part.replace("</f>", f"</f><v>{value}</v>"))
    found = wordlist.read(str(tmp_path / "saved.xlsx"))
    assert (found.words, found.skipped) == (words, ())

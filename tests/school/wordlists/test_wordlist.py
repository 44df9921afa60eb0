import io
import zipfile
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from dotwords.errors import UserError
from dotwords.school.wordlists import entries, wordlist
from dotwords.school.wordlists.columns import Ambiguous
from dotwords.words import lexicon

from support.errors import raises_by_flags

SAMPLES = Path(__file__).parents[2] / "data" / "word-lists"
EXPECTED = tuple((SAMPLES / "expected.txt").read_text().split())
WORDS = ("then", "shed", "chair")


def words(text, column=""):
    return wordlist.parse(text, "list", column).words


def skipped(text):
    return {each.text: each.reason for each in wordlist.parse(text, "list").skipped}


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(path)
    return str(path)


def with_sheet_changed(path, change):
    data = io.BytesIO(Path(path).read_bytes())
    with zipfile.ZipFile(data) as old, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return path


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_every_sample_gives_the_same_words(sample):
    assert wordlist.read(str(sample)).words == EXPECTED


@pytest.mark.parametrize(
    "text",
    [
        "then shed chair",
        "Then, shed, chair.",
        "then,shed,chair",
        "then\tshed\tchair\n",
        "then, shed,\nchair",
        "then\n\nshed\n\nchair",
        "Then\n\nShed\nChair",
        "1 then\n2 shed\n3 chair",
        "1.then\n2.shed\n3.chair",
        "1)\tthen\n2)\tshed\n3)\tchair",
        "(1) then\n(2) shed\n(3) chair",
        "1 - then\n2 - shed\n3 - chair",
        "1: then\n2: shed\n3: chair",
        "a. then\nb. shed\nc. chair",
        "1. then 2. shed 3. chair",
        "1. then\t3. chair\n2. shed\t",
        "1. then\t3. chair\n2. shed\t4. then",
        "• then\n• shed\n• chair",
        "\uf0b7\tthen\n\uf0b7\tshed\n\uf0b7\tchair",
        "- then\n- shed\n- chair*",
        '"then"\n"shed"\n"chair"',
        "Words\nthen\nshed\nchair",
        "Animals\n\nthen\nshed\nchair",
        "Animals\n1. then\n2. shed\n3. chair",
        "Mrs Lee's class\nthen\nshed\nchair",
        "Name: ________\nDate: ________\nthen\nshed\nchair",
        "Spelling list, week 4\nthen\nshed\nchair",
        "Spelling list, week 4\nthen, shed, chair",
        "Spelling list, week 4\nthen, shed\nchair, then",
        "then   We left then.\nshed   The shed is red.\nchair   Sit down.",
        "Spelling list week 4\nthen shed chair",
        "Things at home\nthen, shed, chair",
        "Week 4: then, shed, chair",
        "Week 4: then shed chair",
        "Monday: then, shed\nChallenge words: chair",
        "then\nshed\nChallenge words\nchair",
        "then - at that time\nshed - a hut, or to drop\nchair - a seat",
        "then - soon, later\nshed - hut, drop\nchair - seat, lead",
        "then: at that time\nshed: a hut\nchair: a seat",
        "then (adverb)\nshed (noun, verb)\nchair (noun)",
        "1. then\tWe left then.\n2. shed\tThe shed is red.\n3. chair\tSit, please.",
        "No. Word Sentence\n1 then We left then.\n2 shed A red shed.\n3 chair Sit.",
        "Word Sentence\nthen We left then.\nshed A red shed.\nchair Sit.",
        "Word Due\nthen 10/03/2026\nshed 10/03/2026\nchair 10/03/2026",
        "Word     Due\nthen     10/03\nshed     10/03\nchair    10/03",
        "sep=;\nNo.;Word\n1;then\n2;shed\n3;chair",
        "Word,Synonym\nthen,next\nshed,hut\nchair,seat",
        "Word, Synonym\nthen, next\nshed, hut\nchair, seat",
        "Item,Due\nthen,10/03\nshed,10/03\nchair,10/03",
        "then,TRUE\nshed,FALSE\nchair,TRUE",
        "Week 4,,\n,,\nTeacher:,Lee,\n#,Words,Notes\n1,then,hard\n2,shed,\n,,\n3,chair,",
        ",then\n,shed\n,chair",
        "then,,\nshed,,\nchair,,",
        'Word,Sentence\nthen,"Two\nlines"\nshed,"A ""big"" one"\nchair,x',
        'Word,Note\nthen,"unclosed\nshed,ok\nchair,ok',
        "| # | Word |\n|---|---|\n| 1 | then |\n| 2 | shed |\n| 3 | chair |",
        "Word,Due\nthen,1\nWord,Due\nshed,2\nchair,3",
    ],
)
def test_a_list_as_people_write_it(text):
    assert sorted(words(text)) == sorted(WORDS)


def test_a_heading_word_is_a_word_among_words():
    assert words("1,work\n2,word\n3,world") == ("work", "word", "world")
    assert words("work\nword\nworld") == ("work", "word", "world")
    assert words("word, work, world") == ("word", "work", "world")


def test_every_skipped_entry_has_its_reason():
    text = "Word\ncat\nCAT\nice cream\ndon't\nx-ray\nq\n=1+1\n<b>\n../x\nкот\nbastard\ndog\nhen\n"
    assert skipped(text + "x" * 31) == {
        "Word": "a title",
        "CAT": "a repeat",
        "ice cream": "more than one word",
        "x-ray": "no tile has a hyphen",
        "q": "only one letter",
        "=1+1": "not a word",
        "<b>": "tiles have only the letters A to Z",
        "../x": "tiles have only the letters A to Z",
        "кот": "tiles have only the letters A to Z",
        "bastard": "an offensive word, which never counts in play",
        "x" * 31: "more than 30 letters",
    }


def test_a_guessed_heading_is_reported():
    assert skipped("Then,A time\nshed,a hut\nchair,a seat") == {"Then": "a title"}


def test_the_never_accepted_list_is_the_lexicons():
    reasons = {entries.fault_of(word) for word in lexicon.barred_words()}
    assert reasons == {"an offensive word, which never counts in play"}


def test_an_ambiguous_column_names_the_option_that_picks_it():
    text = "Monday,Tuesday\nthen,cat\nshed,dog\n"
    with raises_by_flags(Ambiguous, match=r"\(1, Monday; 2, Tuesday\); pick one with --column 1"):
        words(text)
    for column in ("2", "B", "tuesday"):
        assert words(text, column) == ("cat", "dog")
    assert words(text, "all") == ("then", "shed", "cat", "dog")
    with raises_by_flags(UserError, match="no column Friday; give --column a heading"):
        words(text, "Friday")


@pytest.mark.parametrize(
    "text", ["Week,Word,Sentence", "No.;Word;Sentence\n", "1\n2\n3", "...", "Week 4\n#,Word\n"]
)
def test_a_list_without_words_is_refused(text):
    with pytest.raises(UserError, match="list has no words"):
        words(text)


def test_excel_keeps_true_as_a_truth_value(tmp_path):
    rows = [["Word", "Due", "Mastered"], ["blue", date(2026, 3, 1), False], [True, None, True]]
    assert wordlist.read(workbook(tmp_path / "a.xlsx", One=rows)).words == ("blue", "true")


@pytest.mark.parametrize(
    "rows",
    [[WORDS], [[], [None, "then"], [None, "shed\xa0"], [], [None, "chair"]], [["\n".join(WORDS)]]],
)
def test_words_anywhere_on_a_sheet(tmp_path, rows):
    path = workbook(tmp_path / "a.xlsx", Empty=[], hidden=[["cat"], ["dog"]], List=rows)
    assert wordlist.read(path).words == WORDS


def test_several_sheets_name_the_option_that_picks_one(tmp_path):
    path = workbook(tmp_path / "a.xlsx", Fall=[["cat"], ["dog"]], Spring=[WORDS])
    with raises_by_flags(Ambiguous, match=r"\(1, Fall; 2, Spring\); pick one with --sheet 1"):
        wordlist.read(path)
    assert (
        wordlist.read(path, sheet="spring").words == wordlist.read(path, sheet="2").words == WORDS
    )


def test_a_sheet_that_understates_its_size_loses_no_row(tmp_path):
    path = workbook(tmp_path / "a.xlsx", One=[[word] for word in WORDS])
    with_sheet_changed(path, lambda xml: xml.replace(b'ref="A1:A3"', b'ref="A1"'))
    assert wordlist.read(path).words == WORDS


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda xml: xml + b" " * 20_000_000, "the limit is 4 MB unpacked"),
        (lambda xml: xml.replace(b'<row r="2"', b'<row r="999999999"'), "2,000,000 cells"),
        (lambda xml: xml[:-40], "damaged workbook"),
    ],
)
def test_a_bomb_or_a_broken_workbook_is_refused(tmp_path, change, cause):
    path = with_sheet_changed(workbook(tmp_path / "a.xlsx", One=[["cat"], ["dog"]]), change)
    with pytest.raises(UserError, match=cause):
        wordlist.read(path)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"then\n" * 300_000, "the limit is 1 MB"),
        (b"then\n" * 100_000, "20,000 entries"),
        (b"then, sh\0ed, chair, string, mother", "not text that can be read"),
        (b"\xd0\xcf\x11\xe0 old", "old Office file"),
        (b"<html><table><tr><td>then", "web page"),
    ],
    ids=range(5),
)
def test_what_is_no_list_is_refused_with_its_cause(tmp_path, data, cause):
    (tmp_path / "list").write_bytes(data)
    with pytest.raises(UserError, match=cause):
        wordlist.read(str(tmp_path / "list"))


@given(st.lists(st.sampled_from([*'\n\n\t,;: ."#-1', "cat", "Word", "Week 4", "  "]), max_size=25))
def test_any_text_gives_words_or_a_sentence(pieces):
    try:
        found = words("".join(pieces))
    except UserError as error:
        assert str(error).startswith("list ")
    else:
        assert all(word.isalpha() and word.islower() for word in found)

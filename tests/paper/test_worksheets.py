"""A worksheet reaches braille as its print shows it, or the teacher is told what changed."""

from pathlib import Path

import pytest

from dotwords.activities.teacher import export_sources
from dotwords.braille import louis
from dotwords.braille.cells import to_brf
from dotwords.paper import passage
from dotwords.paper.brf import Layout, as_brf
from dotwords.paper.document import Heading, Line, Lines, Paragraph
from dotwords.school.sheets.kinds import left_out_of
from dotwords.school.wordlists import wordlist
from dotwords.school.wordlists.entries import Skipped
from dotwords.store.settings import Settings
from dotwords.words import ueb

from support.documents import document, paragraph, run, table

FILES = Path(__file__).parents[1] / "data" / "school-files"
UNDERLINED, RAISED = '<w:u w:val="single"/>', '<w:vertAlign w:val="superscript"/>'
LOWERED = '<w:vertAlign w:val="subscript"/>'
RULED = '<w:pPr><w:tabs><w:tab w:leader="underscore"/></w:tabs></w:pPr>'


def read(source):
    data = source if isinstance(source, bytes) else (FILES / source).read_bytes()
    return passage.read(data, "It", "Untitled")


def list_texts(source):
    blocks = read(source).blocks
    return [it.text for each in blocks for it in getattr(each, "lines", [each])]


def emboss(source, **layout):
    return as_brf(read(source), Layout(**layout)).decode()


def wrap(tag, *inside):
    return f"<w:{tag}>{''.join(inside)}</w:{tag}>"


def format_run(text, look):
    return wrap("r", wrap("rPr", look), wrap("tab") if text == "\t" else wrap("t", text))


def make_item(key, depth=0, inside=None):
    place = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{key}"/></w:numPr>'
    return wrap("p", wrap("pPr", place), run("x") if inside is None else inside)


def define_lists(*levels):
    """Defines lists 1 and 2, which share a count, and 3, which starts it again."""
    kind = "".join(
        f'<w:lvl w:ilvl="{at}"><w:start w:val="{start}"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for at, (start, form, text) in enumerate(levels)
    )
    again = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride>'
    return f'<w:abstractNum w:abstractNumId="0">{kind}</w:abstractNum>' + "".join(
        f'<w:num w:numId="{key}"><w:abstractNumId w:val="0"/>{again * (key == 3)}</w:num>'
        for key in (1, 2, 3)
    )


def test_lettered_choices_stand_under_their_questions():
    first = Line("1. When do owls hunt?"), Line("a. At noon", 1), Line("b. At night", 1)
    second = Line("2. What do owls eat?"), Line("a. Mice", 1), Line("b. Grass", 1)
    assert read("letters.docx").blocks == (Lines(first + second),)


def test_numbers_go_on_after_a_paragraph():
    assert [text[:2] for text in list_texts("numbers.docx")[::2]] == ["1.", "2.", "3."]


@pytest.mark.parametrize(
    ("levels", "items", "labels"),
    [
        ([(11, "decimal", "%1.")], [(1,), (2,), (3,), (3,)], "11. 12. 1. 2."),
        ([(3, "upperRoman", "%1)")], [(1,), (1,)], "III) IV)"),
        ([(26, "upperLetter", "(%1)")], [(1,), (1,)], "(Z) (AA)"),
        ([(1, "decimal", "Q%1"), (1, "lowerRoman", "%1.%2")], [(1,), (1, 1)] * 2, "Q1 1.i Q2 2.i"),
    ],
)
def test_a_list_has_the_labels_that_word_shows(levels, items, labels):
    data = document(*(make_item(*item) for item in items), numbering=define_lists(*levels))
    assert list_texts(data) == [f"{label} x" for label in labels.split()]


def test_empty_and_struck_items_and_those_in_cells_take_their_numbers():
    data = document(
        make_item(1, inside=""),
        make_item(1, inside=format_run("gone", "<w:strike/>")),
        wrap("tbl", wrap("tr", wrap("tc", make_item(1)))),
    )
    assert list_texts(data) == ["1.", "3. x"]


def test_an_empty_cell_is_a_blank():
    data = document(table(["cat", "", "4"], ["", "", ""]))
    assert list_texts(data) == ["cat; ____; 4", "____; ____; ____"]


def test_a_drop_capital_begins_its_paragraph():
    found = read("dropcap.docx")
    assert (found.title, found.blocks) == ("Untitled", (Paragraph("Once a goat lived on a hill."),))


@pytest.mark.parametrize(
    ("name", "cells"),
    [("blank.docx", " AN .- 9 "), ("raised.docx", " #C/D "), ("quote.txt", " X8,0 ")],
)
def test_blanks_fractions_and_closing_quotes_are_embossed(name, cells):
    assert cells in emboss(name)


def make_fraction(top, bottom):
    return wrap("f", wrap("num", run(top)), wrap("den", run(bottom)))


@pytest.mark.parametrize(
    ("inside", "text", "lost"),
    [
        ([run("an"), *[format_run("\t", UNDERLINED)] * 2, run(".")], "an ____.", ""),
        ([run("c"), *[format_run(" ", UNDERLINED)] * 3, run("t")], "c____t", ""),
        ([RULED, run("Name:"), format_run("\t", "")], "Name: ____", ""),
        ([format_run(it, UNDERLINED) for it in ("a", " ", "cat")], "a cat", "underlining"),
        ([run("5"), format_run("2", RAISED)], "5²", ""),
        ([wrap("sSup", wrap("e", run("5")), wrap("sup", run("12")))], "5¹²", ""),
        ([run("H"), format_run("2", LOWERED), run("O")], "H₂O", ""),
        ([run("4"), format_run("th", RAISED)], "4th", ""),
        ([run("2"), format_run("k", RAISED)], "2^k", "the superscript k (written after ^)"),
        ([run("2"), make_fraction("3", "4")], "2³⁄₄", ""),
        ([make_fraction("a+1", "")], "((a+1)/____)", "the layout of an equation"),
        ([wrap("rad", wrap("deg"), wrap("e", run("9")))], "√(9)", "the layout of an equation"),
        ([run("2"), wrap("d", wrap("e", run("3+4")))], "2(3+4)", ""),
        (
            [run("a"), wrap("r", '<w:sym w:font="Symbol"/>')],
            "a\ufffd",
            "a symbol in the font Symbol",
        ),
        (
            [run("a"), wrap("r", wrap("blip"), wrap("footnoteReference"))],
            "a",
            "pictures, footnotes",
        ),
        ([format_run("a", '<w:b/><w:strike w:val="0"/>')], "a", "bold"),
    ],
)
def test_a_paragraph_is_kept_or_its_loss_is_named(inside, text, lost):
    data = document(wrap("p", *inside))
    assert list_texts(data) == [text]
    assert read(data).cautions == ((f"Not kept from Word: {lost}.",) if lost else ())


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("5² 2¹⁰ 10⁻³", '#E9#B #B9#AJ #AJ9<"-#C>'),
        ("x² H₂O x²a", "X;9#B ,H;5#B,O X;9#B;A"),
        ("2³⁄₄ ⅝ 11⁄12 ¹/₂", "#B#C/D #E/H #AA/AB #A/B"),
        ("‘Go,’ dogs’ cat", ",8,G1,0 DOGS' CAT"),
        ("‘cat’ dogs’ cat", ",8CAT,0 DOGS' CAT"),
        ("a cat’", "A CAT,0"),
    ],
)
def test_levels_fractions_and_quotes_need_no_liblouis(text, cells, monkeypatch):
    monkeypatch.setattr(louis, "available", lambda: False)
    assert to_brf(ueb.transcribe(text).cells) == cells


def test_a_plural_keeps_its_apostrophe_with_no_liblouis(monkeypatch):
    monkeypatch.setattr(louis, "available", lambda: False)
    text = (FILES / "apostrophe.txt").read_text("utf-8").strip()
    assert ueb.transcribe(text).cells == "⠠⠮⠀⠞⠺⠔⠎⠄⠀⠃⠕⠕⠞⠎⠀⠜⠑⠀⠺⠑⠞⠲"


def test_a_struck_word_is_named_and_neither_taught_nor_embossed(tmp_path):
    path = str(FILES / "struck.docx")
    found = wordlist.read(path)
    assert found.words == ("train", "snail", "paint")
    assert found.skipped == (Skipped("trian", "crossed out"),)
    assert list_texts("struck.docx") == ["train", "snail", "paint"]
    home = export_sources.Home(tmp_path)
    reader = export_sources.Reader(home, home, Settings(), False)
    sheet = export_sources.find_document(reader, ["text", path], None)
    assert sheet.cautions == ("Left out, crossed out: trian.",)


def test_a_struck_fraction_leaves_no_blank():
    struck = (wrap(tag, format_run("2", "<w:strike/>")) for tag in ("num", "den"))
    assert list_texts(document(wrap("p", run("Add "), wrap("f", *struck)))) == ["Add"]


def test_a_list_leaves_out_its_blanks_and_what_a_style_hides(tmp_path):
    data = document(
        wrap("p", run("pond"), format_run("\t", UNDERLINED), run("lamp")),
        paragraph("secret", "Answer"),
        wrap("p", run("nest"), format_run("\t", UNDERLINED), run("milk")),
        styles='<w:style w:styleId="Answer"><w:rPr><w:vanish/></w:rPr></w:style>',
    )
    (tmp_path / "list.docx").write_bytes(data)
    found = wordlist.read(str(tmp_path / "list.docx"), column="all")
    assert sorted(found.words) == ["lamp", "milk", "nest", "pond"]
    assert found.skipped == (Skipped("secret", "hidden"),)
    assert read(data).cautions == ("Left out, hidden: some text.",)


def test_typed_choices_are_like_items():
    items = Line("P. and ran home"), Line("Q. The fox woke"), Line("R. ate his lunch")
    assert read("title.txt").blocks[1:-1] == (Lines(items),)


@pytest.mark.parametrize(
    "line",
    ["Yes / No", "True/False", "IV. Mice", "B: Mice", "Name ___ Class 3", "Pick a) up b) in"],
)
def test_a_line_to_answer_is_no_heading(line):
    text = f"Choose one.\n\n{line}\n\nThen go on."
    for data in (text.encode(), document(*map(paragraph, text.split("\n\n")))):
        assert line in list_texts(data)
        assert not any(isinstance(block, Heading) for block in read(data).blocks)


def test_double_spacing_has_two_empty_lines_where_single_has_one():
    single, double = (
        emboss("double.txt", double_spaced=it).rpartition("#")[0].strip() for it in (False, True)
    )
    assert double == single.replace("\r\n\r\n", "|").replace("\r\n", "\r\n" * 2).replace(
        "|", "\r\n" * 3
    )
    assert double.count("\r\n" * 3) == 2


@pytest.mark.parametrize(("colour", "named"), [("FF0000", "colour"), ("FFFFFF", "white text")])
def test_colour_is_named_as_lost_even_in_print_with_no_dots(colour, named):
    found = read(document(wrap("p", format_run("Owls hunt.", f'<w:color w:val="{colour}"/>'))))
    assert named in " ".join(left_out_of(found))


def test_raised_text_a_missing_letter_and_a_ruled_line_are_kept():
    raised = wrap("p", run("5"), format_run("2", '<w:position w:val="8"/>'))
    gap = wrap("p", run("c"), format_run(" ", UNDERLINED), run("t."))
    ruled = wrap("p", wrap("pPr", wrap("pBdr", '<w:bottom w:val="single"/>')))
    assert list_texts(document(wrap("p", run("Do these.")), raised, gap, ruled))[1:] == [
        "5²",
        "c____t.",
        "____",
    ]


@pytest.mark.parametrize(
    ("straight", "curled"),
    [
        ("'Can't you see it?' he said.", "‘Can’t you see it?’ he said."),
        ("Get 'em from the twins' room.", "Get ’em from the twins’ room."),
    ],
)
def test_straight_single_quotes_are_embossed_as_curled_ones_are(straight, curled):
    assert emboss(straight.encode()) == emboss(curled.encode())

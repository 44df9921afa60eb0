"""A passage keeps its shape, reads back as its source, and holds only its reader's signs."""

import io
import re
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dotwords.braille import louis, signs
from dotwords.braille.align import align
from dotwords.braille.cells import BLANK, from_brf
from dotwords.errors import UserError
from dotwords.paper import passage
from dotwords.paper.brf import Layout, as_brf
from dotwords.paper.document import Heading, Line, Lines, Paragraph
from dotwords.paper.large_print import Look, as_html
from dotwords.school.sheets import kinds as sheets
from dotwords.store.settings import Settings
from dotwords.words import ueb

from support.needs import need

POND = (Path(__file__).parents[1] / "data" / "passages" / "pond.txt").read_text("utf-8")
SHOUTED = "DO NOT FEED THE BIRDS"
READERS = {
    "none": (),
    "twelve": ("the", "and", "ch", "sh", "th", "er", "ed", "ing", "ou", "ow", "st", "ar"),
    "every other": tuple(sorted(signs.contractions())[::2]),
    "the rest": tuple(sorted(signs.contractions())[1::2]),
    "all": None,
}


def read(text):
    return passage.read(text if isinstance(text, bytes) else text.encode(), "It", "Untitled")


def sheet(text, **settings):
    return sheets.for_passage(read(text), Settings(**settings))


def embossed_words(document):
    """The cells of each word, without the running heads and page numbers."""
    first, *others = (
        page.split("\r\n")[:-2] for page in as_brf(document, Layout()).decode().split("\f")[:-1]
    )
    lines = [*first, *(line for page in others for line in page[1:])]
    return from_brf(" ".join(lines)).replace(BLANK, " ").split()


def straight(text):
    """Print's styles of quotation mark, and the length of a blank, are not kept in braille."""
    return re.sub("_+", "_", re.sub("[‘’“”\"']", "'", text))


@pytest.mark.parametrize("with_liblouis", [True, False])
@pytest.mark.parametrize("reader", READERS)
def test_it_translates_back_and_holds_no_sign_the_reader_lacks(reader, with_liblouis, monkeypatch):
    need(louis.available(), "liblouis")
    known = READERS[reader]
    if not with_liblouis:
        monkeypatch.setattr(louis, "available", lambda: False)
    words = embossed_words(sheet(POND, known=known))
    # liblouis reads a passage in capitals back in small letters, even one that it wrote.
    source = re.sub("(?m)^ *- ", "• ", POND).replace(SHOUTED, SHOUTED.capitalize()).split()
    back = louis.back_translate(BLANK.join(words), contracted=known != ())
    assert straight(back).split() == straight(" ".join(source)).split()

    # The signs are found from the cells, not from what the writer says that it used.
    used = set()
    for text, cells in zip(source, words, strict=True):
        if found := re.fullmatch("([A-Za-z]+)([,.?;:]?)", text):
            bare = cells.lstrip("⠠⠰")[: -1 if found[2] else None]
            used |= {tile for tile in align(found[1].lower(), bare) if len(tile) > 1}
    assert used <= set(signs.contractions() if known is None else known)
    assert len(used) >= {"none": 0, "all": 45}.get(reader, 12)


def test_a_reader_of_every_sign_gets_what_liblouis_writes():
    need(louis.available(), "liblouis")
    paragraph = f"{read(POND).blocks[0].text} It said ‘{SHOUTED}.’ 5¢ ÷ ½"
    ours = BLANK.join(each.cells for _, each in ueb.by_word(paragraph, None))
    assert ours == louis.translate(paragraph)


def test_plain_text_keeps_its_headings_paragraphs_lists_and_verse():
    found = read(POND)
    assert found.title == "The Heron and the Pond"
    kinds = [Paragraph, Paragraph, Heading, Paragraph, Lines, Heading, Lines, Heading, Lines]
    assert list(map(type, found.blocks)) == kinds
    assert [line.depth for line in found.blocks[4].lines] == [0, 1, 1, 0]
    assert found.blocks[6].lines[1] == Line("Do you ever move at all?")


LONG = "This paragraph has a line to itself, as a word processor saves it."


@pytest.mark.parametrize(
    ("text", "title", "blocks"),
    [
        (f"Pets\n{LONG}\n{LONG}", "Pets", [Paragraph(LONG)] * 2),
        ("cat\ndog", "Untitled", [Lines((Line("cat"), Line("dog")))]),
        ("# \a\n\nA \uf04a.", "Untitled", [Paragraph("#"), Paragraph("A \ufffd.")]),
        ("Hello", "Untitled", [Paragraph("Hello")]),
        ("# Pets", "Untitled", [Heading("Pets", 2)]),
        (f"{LONG}\n\nThe End", "Untitled", [Paragraph(LONG), Paragraph("The End")]),
        ("# A\n## B\n### C\nD", "A", [Heading("B", 1), Heading("C", 2), Paragraph("D")]),
        ("* a\n  b\n\n* c", "Untitled", [Lines((Line("• a b"), Line("• c")))]),
        ("A\n\nb\nc\n\nd\ne", "A", [Lines(tuple(map(Line, verse))) for verse in ("bc", "de")]),
    ],
)
def test_other_shapes_of_text(text, title, blocks):
    assert (read(text).title, list(read(text).blocks)) == (title, blocks)


def test_a_word_document_keeps_its_headings_numbers_and_rows():
    def p(text, properties=""):
        return f"<p><pPr>{properties}</pPr><r><t>{text}</t></r></p>"

    numbered = '<numPr><numId val="1"/></numPr>'
    body = [
        p("Pets", '<pStyle val="Title"/>'),
        p("No full stop"),
        p("Cats", '<pStyle val="Heading1"/>'),
        p("purr", numbered),
        p("nap", numbered),
        p("Dogs", '<pStyle val="Heading1"/>'),
        p("bark", numbered.replace("1", "2")),
        f"<tbl><tr><tc>{p('legs')}</tc><tc>{p('4')}</tc></tr></tbl>",
    ]
    with ZipFile(packed := io.BytesIO(), "w") as file:
        file.writestr("word/document.xml", f"<document><body>{''.join(body)}</body></document>")
    found = read(packed.getvalue())
    assert found.title == "Pets"
    assert found.blocks == (
        Paragraph("No full stop"),
        Heading("Cats"),
        Lines((Line("1. purr"), Line("2. nap"))),
        Heading("Dogs"),
        Lines((Line("1. bark"), Line("legs; 4"))),
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a " * 25_001, "the limit is 50,000 characters"),
        ("⠉⠁⠞", "braille already"),
        ("- - -", "no words"),
        (" \n", "is empty"),
        ("%PDF-1.4", "is a PDF"),
    ],
    ids=lambda value: value[:12],
)
def test_what_is_refused(text, cause):
    with pytest.raises(UserError, match=cause):
        read(text)


def test_a_curled_apostrophe_is_not_a_closing_quotation_mark():
    cells = [each.cells for _, each in ueb.by_word("dogs’ ‘cats’ toys’ ’tis", ())]
    assert cells == ["⠙⠕⠛⠎⠄", "⠠⠦⠉⠁⠞⠎⠄", "⠞⠕⠽⠎⠠⠴", "⠄⠞⠊⠎"]


def test_the_teacher_hears_of_doubtful_words_and_unwritten_characters(monkeypatch):
    need(louis.available(), "liblouis")
    text = "Zorthing didn't see the 1st fiancée of McArthur 😀 at Mia's."
    unwritten = "Not written, but marked in the braille: 😀 (grinning face)."
    unsure = "Spelled out, since we are not sure of their contractions:"
    assert sheet(text).cautions == (
        f"{unsure} McArthur.",
        "Not in our word list, so check their contractions: Zorthing.",
        unwritten,
    )
    monkeypatch.setattr(louis, "available", lambda: False)
    assert sheet(text).cautions == (f"{unsure} Zorthing, McArthur.", unwritten)
    assert sheet(text, known=()).cautions == (unwritten,)


def test_the_teacher_hears_of_letters_not_yet_learned_but_not_of_those_inside_a_sign():
    reader = {"letters": tuple("abct"), "teaching": ("s",), "known": ("the",)}
    assert sheet("Cats\n\nthe cat sat, 12.", **reader).cautions == ()
    (told,) = sheet("Cats\n\nThe Dog sat.", **reader).cautions
    assert told.endswith("has not learned: d, g, o.")


@given(
    st.lists(
        st.sampled_from([*' \n\n\t-#•‘’"._1Aaé😀½\x07\u0301', "the cat ", "1. ", "x" * 45, "\n- "])
    ).map("".join),
    st.builds(Layout, st.integers(12, 45), st.integers(5, 30), st.booleans(), st.booleans()),
)
def test_fuzz_any_text_is_laid_out_or_refused(text, layout):
    with suppress(UserError):
        document = sheet(text, letters=("a",))
        lines = as_brf(document, layout).decode("ascii").replace("\f", "").split("\r\n")
        assert max(map(len, lines)) <= layout.width
        assert as_html(document, Look()).count('class="word"') >= text.count("cat")

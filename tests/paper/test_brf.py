from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from dotwords.errors import UserError
from dotwords.paper.brf import Layout, as_brf
from dotwords.paper.document import (
    Board,
    Cards,
    Document,
    Heading,
    Items,
    Line,
    Lines,
    Paragraph,
    Phrase,
    Tiles,
)

from support.errors import raises_by_flags

BOARD = Board("The board", (("c", "a", "t"), ("", "tion", ""), ("", "s", "")))
ROWS = ["C  A  T", "-  ;N -", "-  S  -"]


def pages(document, layout):
    text = as_brf(document, layout).decode("ascii")
    assert "\n" not in text.replace("\r\n", "")
    if layout.form_feeds:
        return [page.split("\r\n")[:-1] for page in text.split("\f")[:-1]]
    assert "\f" not in text
    lines = text.split("\r\n")[:-1]
    return [lines[at : at + layout.lines] for at in range(0, len(lines), layout.lines)]


def number(index):
    return "#" + "".join("JABCDEFGHI"[int(digit)] for digit in str(index + 1))


@given(
    st.builds(Layout, st.integers(12, 45), st.integers(5, 30), st.booleans(), st.booleans()),
    st.integers(1, 30),
)
def test_any_page_holds_its_lines_a_whole_grid_and_the_key_apart(layout, items):
    blocks = (
        Paragraph("Some words to wrap, and antidisestablishmentarianism. " * 3),
        Items((Phrase("cat", "⠉⠁⠞", "A"),) * items),
        Heading("Grid"),
        BOARD,
        Tiles(("a", "en", "tion") * 5, to_cut=True),
    )
    made = pages(Document("Title", blocks, key=(Paragraph("Secret"),)), layout)
    assert max(map(len, made)) <= layout.lines
    assert max(len(line) for page in made for line in page) <= layout.width
    grid = ("\n\n" if layout.double_spaced else "\n").join(ROWS)
    assert sum(grid in "\n".join(page) for page in made) == 1
    (key,) = (at for at, page in enumerate(made) if ",ANSW]" in "".join(page))
    assert set(" ".join(made[key]).split()) <= {",TITLE", ",ANSW]", "KEY", ",SECRET", number(key)}
    if layout.double_spaced:
        assert not any(a and b for page in made for a, b in pairwise(page))


def test_columns_narrow_before_a_grid_is_refused():
    wide = Document("T", (Board("The board", (("tion", *"abcde"),)),))
    assert ";N A B C D E" in pages(wide, Layout(width=12))[0]
    wider = Document("T", (Board("The board", (("tion", *"abcdef"),)),))
    with raises_by_flags(
        UserError, match="never wrapped, so it needs 14 cells on a line; give --width 14"
    ):
        as_brf(wider, Layout(width=12))


def test_a_grid_taller_than_the_page_is_refused():
    tall = Document("T", (Board("The board", (("a",),) * 4),))
    with raises_by_flags(
        UserError, match="never split, so it needs 7 lines on a page; give --lines 7"
    ):
        as_brf(tall, Layout(lines=6, double_spaced=True))


def test_a_loose_lower_sign_has_a_full_cell_before_it():
    (page,) = pages(Document("T", (Tiles(("e", "en")),), known=frozenset({"en"})), Layout())
    assert page[2:5] == [
        "      @.<,A FULL CELL BEFORE A TILE IS",
        "    NOT PART OF IT4@.>",
        ";E =5",
    ]


def test_a_symbol_of_ours_is_explained_once_and_only_if_it_is_used():
    def notes(*blocks):
        return as_brf(Document("T", blocks), Layout()).count(b"@.<")

    assert notes(BOARD, BOARD) == notes(Paragraph("a 😀"), Paragraph("中")) == 1
    assert notes(Board("Full", (("a", "t"),)), Tiles(("a", "for")), Paragraph("for")) == 0


def test_headings_and_lists_have_their_margins_and_empty_lines():
    blocks = (
        Heading("two", 2),
        Heading("three", 3),
        Paragraph("cat " * 5),
        Paragraph("dog"),
        Lines((Line("cat " * 6), Line("dog", 1))),
        Paragraph("cat"),
        Heading("one big fat old red cat", 1),
        Paragraph("dog"),
    )
    (page,) = pages(Document("pets", blocks, known=frozenset()), Layout(width=20, lines=20))
    assert page == [
        "        PETS",
        "",
        "    TWO",
        "      THREE",
        "  CAT CAT CAT CAT",
        "CAT",
        "  DOG",
        "",
        "CAT CAT CAT CAT CAT",
        "    CAT",
        "  DOG",
        "",
        "  CAT",
        "",
        "    ONE BIG FAT",
        "    OLD RED CAT",
        "",
        "  DOG",
        "",
        "                  #A",
    ]


@given(
    st.builds(Layout, st.integers(20, 45), st.integers(16, 30), st.booleans(), st.booleans()),
    st.lists(st.tuples(st.integers(1, 3), st.integers(1, 60)), min_size=1, max_size=12),
)
def test_every_page_has_its_head_and_number_and_ends_in_no_heading(layout, sections):
    blocks = [
        block for level, n in sections for block in (Heading("top", level), Paragraph("cat " * n))
    ]
    title = "pets " + "z" * 16 + " " + "z" * 16 + " zzz"
    made = pages(Document(title, tuple(blocks), known=frozenset()), layout)
    for at, page in enumerate(made):
        assert len(page) == layout.lines
        assert page[-1] == number(at).rjust(layout.width)
        assert page[0].startswith("   ")
        assert page[0].split()[0] == "PETS"
        assert len(page[0]) <= layout.width - 3
        assert not (at and "TOP" in page[1])
        assert "TOP" not in [line for line in page[:-1] if line][-1]
    words = " ".join(line for page in made for line in page).split()
    assert (words.count("TOP"), words.count("CAT")) == (len(sections), sum(n for _, n in sections))


def test_a_word_longer_than_a_line_is_cut_at_a_dash_or_marked_as_going_on():
    blocks = (Paragraph("mother-in-law abcdefghij$k"),)
    (page,) = pages(Document("t", blocks, known=frozenset()), Layout(width=12))
    assert page[2:6] == ["  MOTHER-IN-", "LAW", 'ABCDEFGHIJ"', "@SK"]


def test_flash_cards_have_room_to_be_cut_apart():
    cards = Cards((Phrase("cat", "⠉⠁⠞"),) * 3)
    (page,) = pages(Document("T", (cards,)), Layout())
    first = page.index('"33 CAT              "33 CAT')
    assert page[first + 1 : first + 5] == ["", "", "", '"33 CAT']

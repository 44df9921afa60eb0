from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dotwords.errors import UserError
from dotwords.paper.brf import Layout, as_brf
from dotwords.paper.document import Board, Document, Heading, Items, Paragraph, Phrase, Tiles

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
    assert [line.strip() for line in made[-1] if line] == [",ANSW] KEY", ",SECRET"]
    if layout.double_spaced:
        assert not any(a and b for page in made for a, b in pairwise(page))


def test_columns_narrow_before_a_grid_is_refused():
    wide = Document("T", (Board("The board", (("tion", *"abcde"),)),))
    assert ";N A B C D E" in pages(wide, Layout(width=12))[0]
    wider = Document("T", (Board("The board", (("tion", *"abcdef"),)),))
    with pytest.raises(UserError, match="never wrapped, so it needs --width 14"):
        as_brf(wider, Layout(width=12))


def test_a_grid_taller_than_the_page_is_refused():
    tall = Document("T", (Board("The board", (("a",),) * 4),))
    with pytest.raises(UserError, match="never split, so it needs --lines 7"):
        as_brf(tall, Layout(lines=6, double_spaced=True))


def test_a_loose_lower_sign_has_a_full_cell_before_it():
    assert pages(Document("T", (Tiles(("e", "en")),)), Layout())[0][-1] == ";E =5"

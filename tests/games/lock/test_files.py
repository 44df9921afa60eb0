import pytest

from dotwords.braille import boxes
from dotwords.braille.repertoire import Repertoire
from dotwords.errors import UserError
from dotwords.games.lock.files import box_for, parse_board, parse_box, parse_rack
from dotwords.games.lock.rules.board import as_rows
from dotwords.games.lock.rules.box import fit_box
from dotwords.store.settings import Settings

from support.games.lock import TWELVE


@pytest.mark.parametrize(
    "text",
    [
        "st o p\n. n .",
        "ST O P\n. N",
        "  st   o  p  \n\n  .    n  .\n",
        "st,o,p\n,n,",
        "st, o, p\n., n, .",
        '"st";"o";"p"\n"";"n";""',
        "st\to\tp\n\tn\t",
        ",,,\n,st,o,p\n,,n,",
        "⠌ ⠕ ⠏\n. ⠝ .",
        "⠌⠀⠕⠀⠏\n⠤⠀⠝⠀⠤",
        "Friday's game\nst o p\n. n .",
        "The board of Class 4\n\nst o p\n. n .",
        "sep=;\nBoard 1;;\nst;o;p\n;n;",
        "# a remark\nst o p\n. n .",
    ],
)
def test_a_board_as_people_write_it(text):
    assert as_rows(parse_board(text, "b")) == [["st", "o", "p"], ["", "n", ""]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("c a t\n. . oo", "b, line 2: oo is not a letter or a UEB sign."),
        ("c aa t\n. . o", "b, line 1: aa is not a letter or a UEB sign."),
        ("c a xyz\n. . o", "b, line 1: xyz is not a letter or a UEB sign."),
        ("c a 7", "b, line 1: 7 is not a letter or a UEB sign."),
        ("Just words", "b, line 1: words is not a letter or a UEB sign."),
        (". .\n. .", "b has no tiles."),
        ("a " * 2001, "b, line 1: there are too many tiles; the limit is 2000."),
    ],
)
def test_a_bad_board_is_refused_with_its_line(text, message):
    with pytest.raises(UserError) as refused:
        parse_board(text, "b")
    assert str(refused.value) == message


@pytest.mark.parametrize(
    "text",
    ["a 3\nth 1", "3 a\n1 TH", "a3 th1", "a: 3, ⠹: 1", "Tile,Count\na,3\nth,1\nq,0", "a a th a"],
)
def test_a_box_as_people_write_it(text):
    assert parse_box(text, "box") == {"a": 3, "th": 1}


@pytest.mark.parametrize("text", ["a -3", "a 1.5", "a 2 3", "a 1\nqq 2", "a 0", "a 99999"])
def test_a_bad_box_is_refused(text):
    with pytest.raises(UserError, match=r"^box"):
        parse_box(text, "box")


def test_a_rack():
    assert parse_rack("A, th;⠬", "--rack") == ("a", "th", "ing")


def test_a_player_s_box_keeps_to_their_signs_and_favours_the_taught_ones():
    box = fit_box(Repertoire(TWELVE, teaching=("ou", "tion")))
    assert sum(box.values()) == 200
    assert {tile for tile in box if len(tile) > 1} == {*TWELVE, "ou", "tion"}
    assert min(box["ou"], box["tion"]) > max(box[sign] for sign in TWELVE)
    assert fit_box(Repertoire(())) == boxes.builtin("letters")


def test_a_named_box_is_dealt_as_it_is():
    assert box_for("FULL", Settings(known=())) == boxes.builtin("full")
    with pytest.raises(UserError, match="no box or file called huge"):
        box_for("huge", Settings())

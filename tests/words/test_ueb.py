"""Cells are written here as BRF, which is easier to compare with UEB's rule book."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dotwords.braille import louis, signs
from dotwords.braille.cells import from_brf, is_cells, six_dot, to_brf
from dotwords.words import lexicon
from dotwords.words.ueb import read, split, split_using, transcribe

from support.needs import need

MESSAGES = [
    "rain down. 14.",
    "No h tile.",
    "Begin. 20 tiles. 2 a, 2 e, i, o, d, g.",
    "then across, ending on rain. 12 left.",
    "2 places. 1, on top. 2, on string.",
    "No. G is not in mocked, the word for A.",
    "You built T H, E N. Braille writes T H E, n.",
    "Row 4 set. 8 filled.",
    "minus 3 points; 9:30 left (50%).",
    "It's your turn, but you can't go: that's enough!",
    "It was in, and his friend couldn't be.",
    'Play again? Type "yes" or “no”.',
    "1st, 2nd, 4x4, 3.5, 1,000, 1a, x-ray, and/or",
    "LOCKED. TRASH q. McDonald, ABCs, café",
    "ab cd hm st en sh",
]


@pytest.fixture
def with_liblouis():
    need(louis.available(), "liblouis")


@pytest.fixture
def without_liblouis(monkeypatch):
    monkeypatch.setenv("DOTWORDS_LIBLOUIS", "none")


@pytest.fixture(params=["with_liblouis", "without_liblouis"])
def either_way(request):
    request.getfixturevalue(request.param)


def sample(count):
    return random.Random(1).sample(lexicon.words("safe"), count)


def some_signs(chance):
    return set(chance.sample(signs.contractions(), chance.randrange(1, 180)))


@pytest.mark.parametrize(
    "tiles", ["the n", "th ence", "p in e a p p l e", "s w e e t h e ar t", "friend l y", "a"]
)
def test_stored_splits(tiles, without_liblouis):
    assert split(tiles.replace(" ", "").upper()) == tuple(tiles.split())


def test_other_words_need_liblouis(with_liblouis, monkeypatch):
    assert split("thingle") == ("th", "ing", "l", "e")
    monkeypatch.setenv("DOTWORDS_LIBLOUIS", "none")
    assert split("thingle") == tuple("thingle")


@pytest.mark.parametrize(
    ("known", "tiles"),
    [
        ("th en", "th en"),
        ("the th en", "the n"),
        ("ch", "ch i l d"),
        ("in", "s in g"),
        ("ou", "ou t"),
        ("be for", "be for e"),
        ("ever", "ever y"),
        ("ed", "n a m ed"),
        ("ff er", "o f f"),
        ("ff er", "o ff er"),
        ("here er", "t h er e"),
        ("ea wh er", "wh er e a s"),
        ("ea", "b e a t i f y"),
        ("be", "b e d"),
        ("th", "s w e e t h e a r t"),
        ("it", "i t s"),
        ("out", "a b o u t"),
        ("after", "a f t e r n o o n"),
    ],
)
def test_smaller_signs_stand_in_only_where_ueb_allows(known, tiles, without_liblouis):
    assert split_using(tiles.replace(" ", ""), known.split()) == tuple(tiles.split())


def test_any_set_of_signs_writes_what_liblouis_reads_back(with_liblouis):
    chance = random.Random(2)
    for word in [*sample(3000), *signs.contractions() * 5]:
        known = some_signs(chance)
        if not lexicon.is_word(word) or word == "enough":  # liblouis 3.24 reads its sign as "en"
            continue
        # liblouis reads a shortform inside a longer word only if the rest is fully contracted.
        if known & signs.in_classes("shortform") & set(split(word)):
            known |= set(split(word))
        written = transcribe(word, known)
        assert set(written.signs) <= known
        assert "".join(split_using(word, known)) == word
        assert louis.back_translate(written.cells) == word


@pytest.mark.parametrize("text", MESSAGES)
def test_our_writer_agrees_with_liblouis(text, with_liblouis, monkeypatch):
    contracted, uncontracted = transcribe(text), louis.translate(text, contracted=False)
    assert contracted.cells == louis.translate(text)
    monkeypatch.setenv("DOTWORDS_LIBLOUIS", "none")
    assert transcribe(text) == contracted
    assert transcribe(text, ()).cells == uncontracted


@pytest.mark.parametrize(
    ("text", "known", "brf"),
    [
        ("Then the child", "th en", ",?5 ?E CHILD"),
        ("inasmuch", "much", "INASM*"),
        ("b but", "but", ";B B"),
        ("b but", "", "B BUT"),
        ("alt", "th", ";ALT"),
        ("sh", "sh", "SH"),
        ("was, (was) was", "was", 'WAS1 "<0"> 0'),
        ("in. in-law", "in", "IN4 9-LAW"),
        ("enough.", "enough en ou", "5\\GH4"),
        ("can/do can't", "can do", "CAN_/DO C'T"),
        ("4th 4-the 4d", "th the", "#DTH #D-! #D;D"),
        ("at 1 2", "th", "AT #A #B"),
        ("a,b ?", "ea", "A;1B ;8"),
    ],
)
def test_only_known_contractions(text, known, brf, either_way):
    assert to_brf(transcribe(text, known.split()).cells) == brf


def test_signs_are_listed_in_order(either_way):
    used = transcribe("“His” 2but, then (the children) sang THIS.").signs
    assert used == ("the", "the", "children", "this")


@given(st.text(), st.sampled_from([None, (), ("th", "in", "be")]))
def test_any_text_gives_six_dot_cells(either_way, text, known):
    cells = transcribe(text, known).cells
    assert cells == six_dot(cells)
    assert is_cells(cells) or not any(map(str.isalnum, text))


def test_a_huge_run_with_no_space_is_kept_from_liblouis(with_liblouis, monkeypatch):
    monkeypatch.setattr(louis, "translate", lambda text: pytest.fail("liblouis would stall"))
    assert len(transcribe('"' * 5000).cells) >= 5000


def test_invisible_characters_lose_nothing_after_them(either_way):
    assert transcribe("a\x00\u200b\ud800\tcafe\u0301\n") == transcribe("a café ")


@pytest.mark.parametrize(
    ("brf", "text"),
    [
        ("RA9 D[N", "rain down"),
        ("PUT THEN AT #A #AB", "put then at 1 12"),
        ('#D"A #C4E #A;A', "4 1 3.5 1a"),
        (";H H ;AB AB", "h have ab about"),
        (",! ,,CAT", "The CAT"),
        ("FRLY 2G9 RA2IT 3TROL", "friendly begin rabbit control"),
        ("5 + .D /", "enough ing ound still"),
        ("X'S ;X-RAY1 GD4", "it's x-ray, good."),
    ],
)
def test_reading(brf, text, either_way):
    assert read(from_brf(brf)) == text


def test_print_among_cells_is_kept_and_dot_7_is_not_a_capital(either_way):
    assert read("put ⡮⠝ down") == "put then down"


def test_lexicon_words_are_read_back_without_liblouis(without_liblouis):
    chance = random.Random(3)
    for word in sample(1500):
        for known in (None, (), some_signs(chance)):
            assert read(transcribe(word, known).cells) == word


@given(st.text(st.characters(min_codepoint=0x2800, max_codepoint=0x28FF)))
def test_any_cells_can_be_read(either_way, cells):
    assert read(cells).isprintable()

import pytest

from dotwords.braille import signs
from dotwords.errors import UserError
from dotwords.school.students.goals import parse_goal

FIVE = "and for of the with"
SHORTFORMS = " ".join(signs.in_classes("shortform"))
ALPHABET = " ".join("abcdefghijklmnopqrstuvwxyz")


def named(text, **how):
    return set(signs.parse_signs(text, with_letters=True, **how))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("ch and sh", "ch sh"),
        ("ch, sh and th", "ch sh th"),
        ("ch, sh, and th.", "ch sh th"),
        ("ch and sh and th", "ch sh th"),
        ("e and i", "e i"),
        ("ch/sh -ing dis-", "ch sh ing dis"),
        (FIVE, FIVE),
        (f"ch sh {FIVE}", f"ch sh {FIVE}"),
        ("the and for", "the and for"),
        ("the and ing", "the and ing"),
        ("and ch", "and ch"),
        ("ch and", "ch and"),
        ("ch, and, sh", "ch and sh"),
        ("ch 'and' sh", "ch and sh"),
        ("⠡ ⠯ ⠩", "ch and sh"),
        ("the ch sh", "the ch sh"),
        ("all shortforms", SHORTFORMS),
        ("the shortforms", SHORTFORMS),
        ("ch and all of the short forms", f"ch {SHORTFORMS}"),
        ("ch and the shortforms", f"ch {SHORTFORMS}"),
        ("part, shortforms", f"part {SHORTFORMS}"),
        ("a-e", "a b c d e"),
        ("letters a to c and ch", "a b c ch"),
        ("a through c", "a b c"),
        ("the letters e and i", "e i"),
        ("the alphabet, ch", f"{ALPHABET} ch"),
        ("all letters", ALPHABET),
    ],
)
def test_a_list_names_what_its_writer_meant(typed, meant):
    assert named(typed) == set(meant.split())


@pytest.mark.parametrize(
    "typed",
    [
        "part word signs",
        "part-word signs",
        "letter word signs",
        "initial letter word signs",
        "some shortforms",
        "ch the shortforms",
        "all but ch",
        "shortforms but not about",
        "the letter e",
        "the ch and sh",
    ],
)
def test_a_list_that_has_two_meanings_is_refused(typed):
    with pytest.raises(UserError, match="can be read in two ways"):
        named(typed)


def test_a_backward_range_is_refused():
    with pytest.raises(UserError, match="j to a runs backwards"):
        named("j to a")


def test_a_letter_is_refused_where_only_contractions_are_taken():
    with pytest.raises(UserError, match="e is a letter"):
        signs.parse_signs("ch e")


def test_every_word_of_a_stored_list_is_a_sign():
    assert named("ch and sh", style="stored") == {"ch", "and", "sh"}


def test_every_sign_can_be_named_alone_and_with_all_the_others():
    assert all(named(tile) == {tile} for tile in signs.table())
    assert named(", ".join(signs.table())) == signs.table().keys()
    assert named(" ".join(signs.contractions())) == set(signs.contractions())


@pytest.mark.parametrize(
    ("typed", "skill", "meant"),
    [
        ("reading ch and sh, 80% in 4 of 5", "read", "ch sh"),
        ("reading ch and the, 80% in 4 of 5", "read", "ch the"),
        ("reading e and i with 80% in 4 of 5", "read", "e i"),
        ("will write ch in braille at 80% in 4 of 5", "write", "ch"),
        ("80% in 4 of 5 sittings for reading ch", "read", "ch"),
        ("write and read ch, 80% in 4 of 5", "", "ch"),
        ("reading and, 80% in 4 of 5", "read", "and"),
        ("reading will, can and the, 80% in 4 of 5", "read", "will can the"),
        (f"reading {FIVE}, 80% in 4 of 5", "read", FIVE),
        ("reading the shortforms, 80% in 4 of 5", "read", SHORTFORMS),
    ],
)
def test_the_english_of_a_goal_names_no_sign(typed, skill, meant):
    goal = parse_goal(typed)
    assert (goal.skill, set(goal.signs)) == (skill, set(meant.split()))


def test_a_goal_with_a_list_for_each_skill_is_not_measured():
    assert "a goal each" in parse_goal("reading ch and writing sh, 80% in 4 of 5").why_not


@pytest.mark.parametrize(
    ("typed", "size", "among"),
    [
        ("dot 5", 22, "day ought"),
        ("Dot-five contractions", 22, "mother"),
        ("dot 5 initial-letter contractions and ch", 23, "ch day"),
        ("initial-letter signs with dot 5", 22, "day"),
        ("dots 4, 5", 5, "upon"),
        ("dots 4-5-6 signs", 6, "cannot"),
        ("dots 46, dots 5 6", 12, "ound ity"),
        ("uncontracted", 26, "a z"),
        ("grade 1 braille, ch", 27, "a ch"),
        ("a to j, uncontracted", 10, "a j"),
        ("grade two", 180, "ch about"),
        ("all contractions", 180, "ch about"),
        ("alphabet wordsigns", 23, "but as"),
        ("single-letter contractions", 23, "but"),
        ("lower signs", 14, "ea was"),
        ("short form words", 75, "about"),
        ("double letters", 4, "bb gg"),
    ],
)
def test_a_class_answers_to_a_teachers_name_for_it(typed, size, among):
    assert len(named(typed)) == size
    assert named(typed) >= set(among.split())


def test_uncontracted_is_no_sign_where_only_contractions_are_taken():
    assert signs.parse_signs("uncontracted") == ()


def test_dots_that_begin_no_class_are_refused():
    with pytest.raises(UserError, match="No class of UEB signs begins with dot 6;"):
        named("dot 6 contractions")

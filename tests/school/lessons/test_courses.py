"""The order in which a book teaches the signs, and a place in it."""

import pytest

from dotwords.braille import signs
from dotwords.errors import UserError
from dotwords.records import convert, to_plain
from dotwords.school.lessons.courses import Course, fill_in, read_course, shorten, split_place
from dotwords.school.progress.mastery import Mastery, teach_next
from dotwords.store.settings import Settings

STEPS = (("1", ("sh", "ch")), ("2", ("the", "and")), ("3", ("one", "ing")))


@pytest.fixture
def read(tmp_path):
    def read(text, name="ours.txt", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return read_course(str(tmp_path / name))

    return read


def test_the_nls_order_has_each_sign_once_and_begins_with_the_wordsigns():
    order = read_course("NLS").order
    assert len(order) == len(set(order)) and set(order) <= set(signs.contractions())
    assert set(order[:23]) == set(signs.in_classes("alphabetic wordsign"))
    assert order[23:28] == ["and", "for", "of", "the", "with"]


@pytest.mark.parametrize(
    ("place", "last"),
    [
        ("4.3", "with"),
        ("5.2", "still"),
        ("5.3", "st"),
        ("5", "st"),
        ("7.7", "dis"),
        ("7.10", "said"),
    ],
)
def test_a_place_holds_every_sign_up_to_its_end(place, last):
    nls = read_course("nls")
    assert list(nls.list_up_to(place)) == nls.order[: nls.order.index(last) + 1]


@pytest.mark.parametrize("place", ["3", "4.1", "8.3", "99"])
def test_a_place_outside_the_course_is_refused(place):
    with pytest.raises(UserError, match=f"runs from 4.2 to 8.2, not to {place}"):
        read_course("nls").list_up_to(place)


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("nls 5.3", ("nls", "5.3")),
        ("NLS, lesson 7.10", ("NLS", "7.10")),
        ("lesson five", ("", "5")),
        ("room 12 unit 3", ("room 12", "3")),
        ("ch sh", None),
    ],
)
def test_a_place_is_split_from_its_course(typed, found):
    assert split_place(typed) == found


@pytest.mark.parametrize(
    "text",
    [
        "1: sh ch\n2: the, and\n3: one, ing\n",
        "sh ch\n\nthe, and\none, ing",
        "1. SH CH\r\n2) The, And\r\n3 - one, ing\r\n",
        "Lesson one: sh ch\nLesson two: the, and\nLesson three: one, ing\n",
        "Unit 1\nsh ch\nUnit 2\nthe, and\nUnit 3\none, ing\n",
        "Our order for Mia\n# From the blue book\n1: sh ch\n2: the, and\n3: one, ing\n",
        "Contractions\nsh ch\nthe, and\none, ing\n",
        'Lesson,Signs\n1,"sh, ch"\n,\n2,"the, and"\n3,"one, ing"\n',
        "Week\tSigns\n1\tsh\tch\n2\tthe\tand\n3\tone\ting\n",
        "1: sh ch\n2: ch, the, and\n3: one, sh, ing\n",
    ],
)
def test_a_teacher_s_own_order_is_read_as_she_wrote_it(read, text):
    assert read(text) == Course("ours", STEPS)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_windows_is_read(read, encoding):
    assert read("1: sh ch\r\n", encoding=encoding).steps == STEPS[:1]


def test_a_line_of_review_still_has_its_number(read):
    course = read("sh ch\nch sh\ning\n")
    assert (course.list_up_to("2"), course.list_up_to("3")) == (("sh", "ch"), ("sh", "ch", "ing"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "ours.txt is empty"),
        ("Shopping list\n# ch\n", "ours.txt names no signs"),
        ("1: ch\n2: sh zzq\n", "ours.txt, line 2: .*zzq"),
        ("ch sh zzq\ning\n", "ours.txt, line 1: .*zzq"),
        ("1,ch\n#REF!,sh\n", "ours.txt, line 2"),
        ("7.9: ch\n7.1: sh\n", "line 2: step 7.1 comes after 7.9"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(read, text, cause):
    with pytest.raises(UserError, match=cause):
        read(text)


def test_a_course_that_is_not_there_is_named(tmp_path):
    with pytest.raises(UserError, match="No course is called patterns"):
        read_course("patterns")
    with pytest.raises(UserError, match=r"gone\.txt"):
        read_course(str(tmp_path / "gone.txt"))


def test_ours_is_stored_by_name_and_hers_whole_even_under_our_name(read):
    nls, hers = read_course("nls"), read("1: sh ch", "nls.txt")
    assert (shorten(nls), shorten(hers)) == (Course("nls"), Course("nls list", STEPS[:1]))
    for course in (nls, hers):
        assert fill_in(convert(to_plain(shorten(course)), Course)) == course


def test_a_stored_course_with_an_unknown_sign_is_damage():
    with pytest.raises(ValueError, match="a sign that UEB lacks"):
        fill_in(Course("ours", (("1", ("zzq",)),)))


def test_what_to_teach_next_follows_her_course():
    found = teach_next(Mastery({}), Settings(known=("sh",)), course=Course("ours", STEPS))
    assert found == ("ch", "the", "and", "one")

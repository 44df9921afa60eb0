import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from dotwords.braille import louis, signs
from dotwords.braille.repertoire import Repertoire
from dotwords.errors import UserError
from dotwords.games.lock.rules.board import groups, runs
from dotwords.school.lessons import lesson_file, rounds, shelf
from dotwords.school.lessons.lesson import Lesson
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.words import lexicon, ueb

from support.needs import need

FROZEN = Path(__file__).parents[2] / "data" / "frozen"
_LINKS = Path(rounds.__file__).with_name("data") / "link-words.txt"
LINK_WORDS = re.sub("#.*", "", _LINKS.read_text(encoding="utf-8")).split()
OURS = [kept.lesson for kept in shelf.read(Home(FROZEN / "nowhere")).kept]
COURSE = [lesson for lesson in OURS if lesson.name.startswith("Starter")]
TWELVE = {"and", "for", "of", "the", "with", "ch", "sh", "th", "ed", "er", "st", "ing"}


def assert_proved(made, words):
    for each in made:
        assert len(list(groups(each.board))) == 1
        assert Counter(run.tiles for run in runs(each.board)) == Counter(each.spellings)
    assert sorted(w for each in made for w in each.words if w in words) == sorted(words)


@pytest.mark.parametrize("known", [None, TWELVE, set()], ids=["all", "twelve", "none"])
def test_every_word_is_in_one_round_whose_tiles_make_one_crossword(known):
    words = Random(1).sample(lexicon.words("easy"), 60)
    made = rounds.make_rounds(words, Repertoire(known), proper=False)
    assert_proved(made, words)
    assert max(len(each.rack) for each in made) < 2 * rounds.MOST_TILES
    if known is not None:
        assert {tile for each in made for tile in each.rack if len(tile) > 1} <= known


def test_words_with_no_tile_in_common_are_linked_and_keep_their_signs():
    (made,) = rounds.make_rounds(["shed", "string"], Repertoire(TWELVE), proper=True)
    first, link, last = made.spellings
    assert (first, last) == (("sh", "ed"), ("st", "r", "ing"))
    assert rounds.links([made], ["shed", "string"]) == ["".join(link)]


def test_a_word_of_one_sign_is_taken_apart_except_in_proper_ueb():
    assert rounds.make_rounds(["mother"], Repertoire(None), proper=False)[0].spellings == (
        ("m", "o", "the", "r"),
    )
    assert rounds.make_rounds(["mother"], Repertoire(None), proper=True) == []


def test_linking_words_are_fit_to_suggest():
    assert [word for word in LINK_WORDS if not lexicon.is_suggestable(word)] == []


def test_the_course_runs_from_the_alphabet_to_two_cell_signs():
    assert len(COURSE) == 11
    assert not COURSE[0].teaches
    assert {len(signs.cells_of(sign)) for sign in COURSE[-1].teaches} == {2}


@pytest.mark.parametrize("number", range(len(COURSE)))
def test_a_starter_lesson_is_proved_and_written_as_liblouis_writes_it(number):
    need(louis.available(), "liblouis")
    lesson = COURSE[number]
    assert set(lesson.signs) == {sign for earlier in COURSE[:number] for sign in earlier.teaches}
    made = rounds.make_rounds(
        lesson.words,
        Repertoire(lesson.fit_repertoire(Settings(), False).contractions_met),
        proper=True,
    )
    assert_proved(made, lesson.words)
    assert all(len(each.words) > 1 for each in made)
    assert set(lesson.teaches) <= {tile for each in made for tile in each.rack}
    for tiles in (tiles for each in made for tiles in each.spellings):
        assert lexicon.is_suggestable("".join(tiles))
        assert "".join(map(signs.cells_of, tiles)) == louis.translate("".join(tiles))


def test_a_players_own_signs_come_before_the_lessons():
    lesson = Lesson("A", ("then",), teaches=("th",), signs=("ch",))
    assert lesson.fit_repertoire(Settings(), is_student=False).contractions_met == {"ch", "th"}
    assert lesson.fit_repertoire(Settings(), is_student=True).contractions_met is None
    assert lesson.fit_repertoire(
        Settings(known=("sh",), teaching=("ed",)), True
    ).contractions_met == {"sh", "ed", "th"}
    assert rounds.untaught(["shed", "cat"], {"sh"}) == {"shed": ["ed"]}
    assert ueb.split("shed") == ("sh", "ed")


def test_the_frozen_lesson_opens_and_is_written_the_same():
    lesson = lesson_file.read(str(FROZEN / "lesson.txt"))
    assert lesson == Lesson("Week 4", ("then", "shed", "chair"), ("sh",), ("the", "ch"))
    frozen = (FROZEN / "lesson.txt").read_text()
    assert lesson_file.as_text(lesson) == frozen.replace("format 1", "format 3")


def test_a_lesson_edited_in_notepad_opens(tmp_path):
    text = "\r\nDOTWORDS LESSON, FORMAT 1\r\n\r\nName : Café\r\nWords: Café, then\r\n3. SHED \r\n"
    (tmp_path / "a.txt").write_text(text, encoding="utf-16", newline="")
    assert lesson_file.read(str(tmp_path / "a.txt")) == Lesson(
        "Café", ("cafe", "then", "shed"), capitals=("Cafe", "SHED")
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("then\nshed", "line 1: this is not a lesson"),
        ("Dotwords lesson, format 4\n", "newer Dotwords"),
        ("Dotwords lesson, format 1\nname: A\n", "has no words"),
        ("Dotwords lesson, format 1\nname: A\nteaches: xx\n", "line 3: xx is not a UEB"),
        ("Dotwords lesson, format 1\nname: A\nwords:\ncat\nbastard", r"line 5: .*\(an offensive"),
    ],
)
def test_a_bad_lesson_names_its_line_and_cause(text, cause):
    with pytest.raises(UserError, match=cause):
        lesson_file.parse(text, "a.txt")


def test_the_first_letters_keep_each_new_one_from_its_mirror_image():
    met = set()
    for lesson in OURS[: -len(COURSE)]:
        made = rounds.make_rounds(
            lesson.words, lesson.fit_repertoire(Settings(known=()), True), False
        )
        assert_proved(made, lesson.words)
        used = {tile for each in made for tile in each.rack}
        assert used - met == set(lesson.teaches), lesson.name
        for pair in map(set, ("ei", "df", "hj", "rw")):
            assert pair <= met or not pair <= used, lesson.name
        met |= used
    assert len(met) == 26


def test_linking_words_are_a_childs_and_keep_to_her_letters():
    words = ["shed", "string", "thing", "mother"]
    added = rounds.links(rounds.make_rounds(words, Repertoire(None), False), words)
    assert added and set(added) <= {*lexicon.child_words(), *LINK_WORDS}
    words = ["hid", "cab"]
    added = rounds.links(rounds.make_rounds(words, Repertoire((), "abcdefghij"), False), words)
    assert added and set("".join(added)) <= set("abcdefghij")

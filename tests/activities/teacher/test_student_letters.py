import string
from pathlib import Path

import pytest

from dotwords.announce.announcement import Refused
from dotwords.announce.request import parse
from dotwords.braille.repertoire import find_shared
from dotwords.conversation import preferences
from dotwords.games.lock.files import box_for
from dotwords.games.lock.rules.box import fit_box
from dotwords.school.lessons import lesson_file
from dotwords.school.lessons.lesson import Lesson
from dotwords.store import settings as stored
from dotwords.store.settings import Settings

from support.running import refusal
from support.teaching import DATA, as_json, said
from support.terminal import Terminal


def shown(*keys):
    (student,) = as_json("student", "list")
    return [student[key] for key in keys]


def test_letters_are_kept_shown_learned_and_carried(tmp_path, monkeypatch):
    details = ("--knows", "a to c, ch", "--teaching", "e and i", "--goal", "read e i 80% in 4 of 5")
    assert said("student", "add", "Bo", *details).splitlines()[1:] == [
        "Knows 3 letters, 1 contraction. Letters: A, B, C. C H sign.",
        "Learning 2. e, i.",
        'Goal 1 is "read e i 80% in 4 of 5". Dotwords counts what is read from cells. '
        "It takes unaided answers on e, i. A word is right only as a whole. "
        "It needs 80% in 4 of 5 sittings.",
    ]
    said("student", "change", "Bo", "--learned", "e")
    assert said("student", "list") == "Bo, 4 letters, 1 contraction.\n"
    said("student", "export", "Bo", "--out", tmp_path)
    monkeypatch.setenv("DOTWORDS_HOME", str(tmp_path / "other"))
    said("student", "import", tmp_path / "bo-student.json")
    assert shown("letters", "knows", "teaching") == [list("abce"), ["ch"], ["i"]]
    assert shown("goals")[0][0]["signs"] == ["e", "i"]


def test_with_no_letter_named_all_are_known_and_learning_one_loses_none():
    said("student", "add", "Bo", "--knows", "a b")
    said("student", "change", "Bo", "--knows", "ch", "--learned", "e")
    assert shown("letters", "knows") == [list(string.ascii_lowercase), ["ch"]]


def test_the_menu_takes_letters_and_ranges():
    said("student", typed=["add", "Bo", "a-c", "e, i", "speech"])
    assert shown("letters", "knows", "teaching") == [list("abc"), [], ["e", "i"]]


@pytest.mark.parametrize(
    ("typed", "letters", "known"),
    [
        ("known a-c, ch and sh", ("a", "b", "c"), ("ch", "sh")),
        ("known to a to b", ("a", "b"), ()),
        ("known: ch, and, sh", None, ("and", "ch", "sh")),
        ("known ⠁ ⠡", ("a",), ("ch",)),
        ("known a, all", ("a",), None),
        ("known all", None, None),
    ],
)
def test_set_known_takes_letters(typed, letters, known):
    settings, _ = preferences.change(Settings(letters=("z",), known=()), parse(typed))
    assert (settings.letters, settings.known) == (letters, known)


def test_set_known_refuses_part_word_signs():
    with pytest.raises(Refused):
        preferences.change(Settings(), parse("known part-word signs"))


@pytest.mark.parametrize("known", [None, (), ("ch",)])
def test_taught_letters_leave_the_box_and_the_braille_alone(known):
    plain, taught = Settings(known=known), Settings(known=known, teaching=("e", "i"))
    assert (
        box_for(None, taught)
        == fit_box(find_shared([taught.repertoire, plain.repertoire]))
        == box_for(None, plain)
    )
    assert taught.readable_signs == plain.readable_signs


def test_a_lesson_refuses_to_teach_a_letter_and_opens_for_a_student_who_is_taught_one(tmp_path):
    (tmp_path / "w.txt").write_text("chat\nhat\n")
    new = ("lesson", "new", "One", "--words", tmp_path / "w.txt")
    assert "e is a letter" in refusal(*new, "--teaches", "ch e")
    said("student", "add", "Bo", "--knows", "ch", "--teaching", "e")
    said(*new, "--student", "Bo")
    assert said("lesson", "list").startswith("One")


def test_a_goal_is_read_back_whole():
    told = said("student", "add", "Bo", "--goal", "reading shortforms and ch, 80% in 4 of 5")
    assert 'Goal 1 is "reading shortforms and ch, 80% in 4 of 5".' in told
    assert "answers on all shortforms; ch." in told


def test_the_list_names_each_bad_file_and_everyone_else(data_folder):
    for name in ("Al", "Bo", "Cy", "Di"):
        said("student", "add", name)
    for damaged in ("al/student.json", "bo/student.json", "cy/student.json"):
        (data_folder / "students" / damaged).write_text("{")
    di, al, bo, cy = said("student", "list").splitlines()
    assert di == "Di, all signs."
    assert all("damaged" in sentence for sentence in (al, bo, cy))
    assert [Path(it.split(" is damaged")[0]).parent.name for it in (al, bo, cy)] == [
        "al",
        "bo",
        "cy",
    ]


def test_a_stored_student_with_letters_opens_whole():
    said("student", "import", DATA / "frozen" / "student-letters.json")
    assert shown("letters", "knows", "teaching") == [list("abc"), ["ch"], ["e", "i"]]
    assert shown("goals")[0][0]["signs"] == ["e", "i"]


def test_a_first_run_keeps_letters(data_folder):
    with Terminal() as terminal:
        terminal.wait_for_prompt()
        for line in ("braille", "20", "no"):
            terminal.ask(line)
        assert terminal.ask("th, xx") == ["xx is not a UEB contraction."]
        terminal.ask("a-c, ch and sh")
    saved = stored.load(data_folder / "settings.json")
    assert (saved.letters, saved.known) == (("a", "b", "c"), ("ch", "sh"))


def test_a_stored_lesson_keeps_the_sign_and():
    written = lesson_file.as_text(Lesson("One", ("chat",), signs=("ch", "and", "sh")))
    lesson = lesson_file.parse(written, "one.txt")
    assert lesson.signs == ("and", "ch", "sh")

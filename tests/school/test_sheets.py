"""What is on paper is what is played, and reads as what it is."""

import json
from pathlib import Path

import pytest

from dotwords.braille import louis
from dotwords.braille.cells import to_brf
from dotwords.braille.repertoire import Repertoire
from dotwords.games.logic.rules import state as logic
from dotwords.paper.brf import Layout, as_brf
from dotwords.paper.document import Document, Items, Line, Lines, Paragraph, Tiles
from dotwords.school.lessons import guide, lesson_file, rounds, shelf
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.sheets import kinds as sheets
from dotwords.school.wordlists import wordlist
from dotwords.store.home import Home
from dotwords.store.settings import Settings

from support.games.lock import Person, make_table
from support.needs import need
from support.running import run
from support.teaching import as_json, said

FROZEN = Path(__file__).parents[1] / "data" / "frozen"
COURSE = [kept.lesson for kept in shelf.read(Home(FROZEN / "nowhere")).kept]
MIXED = Lesson("Mixed", ("little", "cloud", "shout", "brown"))


def printed_rounds(lesson, signs):
    blocks = sheets.for_lesson(lesson, Repertoire(signs), signs).blocks
    words = [[item.text for item in b.items] for b in blocks if isinstance(b, Items)]
    racks = [b.tiles for b in blocks if isinstance(b, Tiles) and b.label]
    return list(zip(words, racks, strict=True))


def builds(rack, words, typed, left):
    """Whether the words go down in this order, by some choice among the places offered."""
    player = Person(make_table(" ".join(rack), words=tuple(words)))
    player("go", *typed)
    if set(guide.to_go(player.session.seat.view())) != set(left):
        return False
    if not left:
        return True
    put = f"put {left[0]}"
    tries = [[put], *([put, str(number)] for number in range(1, 7))]
    return any(builds(rack, words, [*typed, *lines], left[1:]) for lines in tries)


@pytest.mark.parametrize("lesson", [*COURSE, MIXED], ids=lambda lesson: lesson.name)
def test_every_round_can_be_played_in_the_order_printed(lesson):
    for words, rack in printed_rounds(
        lesson, lesson.fit_repertoire(Settings(), False).contractions_met
    ):
        assert builds(rack, words, [], words), words


def test_a_sheet_holds_the_rounds_that_are_played():
    played = [
        (set(r.words), sorted(r.rack))
        for r in rounds.make_rounds(MIXED.words, Repertoire(None), False)
    ]
    assert [(set(words), sorted(rack)) for words, rack in printed_rounds(MIXED, None)] == played
    note = Paragraph("One sign, but built from smaller tiles: little.")
    assert note in sheets.for_lesson(MIXED, Repertoire(None), None).blocks


def test_lesson_show_gives_the_order_of_the_sheet():
    (shown,) = as_json("lesson", "show", "starter 4")
    (lesson,) = (each for each in COURSE if each.name == shown["name"])
    printed = printed_rounds(lesson, lesson.fit_repertoire(Settings(), False).contractions_met)
    assert [each["words"] for each in shown["rounds"]] == [words for words, _ in printed]


def tile_line(tiles, known):
    lines = as_brf(Document("T", (Tiles(tiles),), known=known), Layout()).decode().split("\r\n")
    return [line for line in lines[:24] if line][-1]


def test_a_tile_list_does_not_read_as_words():
    assert tile_line(("a", "b", "p", "ch", "st", "en", "ing"), None) == "A ;B ;P =* =/ =5 +"
    assert tile_line(("b", "ch"), frozenset({"ch"})) == ";B *"
    assert tile_line(("b", "p"), frozenset()) == "B P"


def test_liblouis_reads_each_letter_tile_as_that_letter():
    need(louis.available(), "liblouis")
    cells = {to_brf(chr(code)): chr(code) for code in range(0x2800, 0x2840)}
    for letter in "abcdefghijklmnopqrstuvwxyz":
        line = tile_line((letter,), None)
        assert louis.back_translate("".join(map(cells.get, line))) == letter


def test_a_list_keeps_its_capitals_apart_from_its_words():
    found = wordlist.parse("Monday\nthen\nÉire\nMONDAY\n", "list")
    assert (found.words, found.capitals) == (("monday", "then", "eire"), ("Monday", "Eire"))


def test_a_stored_lesson_keeps_its_capitals():
    text = (FROZEN / "lesson-capitals.txt").read_text("utf-8")
    lesson = lesson_file.parse(text, "it")
    assert (lesson.words, lesson.capitals) == (("monday", "then"), ("Monday",))
    assert lesson_file.as_text(lesson) == text.replace("format 1", f"format {lesson_file.FORMAT}")


def test_with_no_liblouis_monday_is_right_and_the_teacher_hears_what_is_unknown():
    def alone(*arguments, typed=""):
        return run(*arguments, typed=typed, DOTWORDS_LIBLOUIS="none")

    made = alone("lesson", "new", "Days", "--words", "-", typed="Monday\nzorthing\n")
    assert "not known without liblouis: zorthing." in made.stdout
    shown = json.loads(alone("lesson", "show", "Days", "--json").stdout)
    assert (shown["words"], shown["unknown_ueb"]) == (["monday", "zorthing"], ["zorthing"])
    sheet = alone("export", "Days")
    assert ',MON"D' in sheet.stdout.splitlines()
    assert sheet.stderr.endswith("not known without liblouis: zorthing.\n")
    assert "<li>Monday <span" in alone("export", "Days", "--format", "html").stdout


def test_a_finished_round_keeps_its_capitals_on_paper():
    said("lesson", "new", "Days", "--words", "-", typed="Monday\n")
    said("lesson", "play", "Days", typed="go\nmonday\ndone\nquit\n")
    assert ',MON"D' in said("export", "last").splitlines()


def test_a_forfeit_is_on_the_sheet_with_its_cause():
    clues = dict.fromkeys("abcdefghijklmnop", "bed") | {"b": "cod"}
    good, bad = logic.Sheet(fill={(1, 1): "a"}), logic.Sheet(fill={(1, 1): "a", (1, 2): "b"})
    state = logic.State(logic.Setup(size=4), (good, bad), clues=clues)
    blocks = sheets.for_logic_game("Game", state, ["Ana", "Ben"], None).blocks
    told = [block.text for block in blocks if isinstance(block, Paragraph)]
    assert told == ["Ben forfeits. A is beside B, but is not in cod."]


def test_a_word_that_crosses_only_a_later_one_is_printed_after_it():
    words = ("chip", "bath", "fish", "whip", "math", "shop", "chop", "wheel", "light", "whale")
    made = rounds.make_rounds(
        words, Repertoire({"ch", "sh", "th", "wh", "gh", "and", "for", "of", "the"}), False
    )
    assert not all(builds(each.rack, each.words, [], each.words) for each in made)
    assert all(builds(each.rack, each.words, [], each.in_order) for each in made)


def test_a_word_list_has_the_teachers_sentences():
    lesson = Lesson("Week", ("sea", "see"), sentences=(("sea", "Fish swim in it."),))
    assert (
        Lines((Line("sea: Fish swim in it."),)) in sheets.for_words(lesson, None, Settings()).blocks
    )

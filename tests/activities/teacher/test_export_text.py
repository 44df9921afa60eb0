import re
import subprocess

import pytest

from dotwords.braille.cells import to_brf

from support.needs import need_programs
from support.running import refusal, run
from support.teaching import DATA, TWELVE, said
from support.web.browser import chromium, violations

POND = DATA / "passages" / "pond.txt"


def exported(*arguments):
    """The sheet, whatever the teacher is told beside it."""
    done = run("export", *arguments)
    assert done.returncode == 0, done.stderr
    return done.stdout


def lesson(name, *lines, folder):
    text = "\n".join(["Dotwords lesson, format 1", f"name: {name}", "words:", *lines])
    (folder / "lesson.txt").write_text(text)
    said("lesson", "import", folder / "lesson.txt")


def test_print_has_the_embossed_cells_under_each_word():
    said("student", "add", "Mia", "--knows", TWELVE)
    brf = run("export", "text", POND, "--student", "Mia")
    page = run("export", "text", POND, "--student", "Mia", "--format", "html").stdout
    pairs = re.findall('class="word">([^<]+)<span class="dots" role="img" aria-label="(.+?)"', page)
    assert ("brother", "⠃⠗⠕⠮⠗") in pairs
    first_page = brf.stdout.split("\f")[0].split()[:-1]
    assert [to_brf(cells) for _, cells in pairs][: len(first_page)] == first_page
    assert "Okonedo" in brf.stderr
    assert brf.stderr.splitlines()[-1] in page


def test_a_passage_comes_from_the_menu_or_a_pipe_and_stays_text(tmp_path):
    said("export", typed=["passage", POND, "points", "30", "no", tmp_path])
    by_flags = said("export", "text", POND, "--points", "30", "--no-dots")
    assert (tmp_path / "the-heron-and-the-pond.html").read_text("utf-8") == by_flags
    assert "<svg" not in by_flags
    piped = said("export", "text", "-", "--format", "html", typed="<b>Hi</b> there.")
    assert "<title>Passage</title>" in piped
    assert "<b>" not in piped


def test_words_come_in_both_forms_and_on_cards_of_their_own_page(tmp_path):
    said("student", "add", "Mia", "--knows", TWELVE)
    lesson("Week 4", "then", "cat", "little", "don't", "I", folder=tmp_path)
    listed, cards, _ = said("export", "words", "week", "4", "--student", "Mia").split("\f")
    assert "\n!N THEN\nCAT\nLITTLE\nDON'T\n,I\n" in listed
    assert re.findall(r'"33 (\S+)', cards) == ["!N", "CAT", "LITTLE", "DON'T", ",I"]
    assert "\nDON'T\n,I\n" in said("export", "week", "4", "--student", "Mia")
    said("export", typed=["word list", "no student", "week", "braille, 40", tmp_path])
    assert "LL LITTLE" in (tmp_path / "week-4-words.brf").read_text()


def test_a_beginners_sheets_keep_to_her_letters(tmp_path):
    said("student", "add", "Leo", "--knows", "a b c d e g o t")
    lesson("Pets", "cat", "dog", "fish", folder=tmp_path)
    for what in (["pets"], ["words", "pets"]):
        made = run("export", *what, "--student", "Leo")
        words = {word for word in made.stdout.splitlines() if word.isalpha()}
        assert {"CAT", "DOG"} <= words
        assert set("".join(words)) <= set("ABCDEGOT")
        assert made.stderr.endswith(
            "Left out, for letters that this student has not learned: fish.\n"
        )
    lesson("Hard", "fish", folder=tmp_path)
    assert "Every word of Hard" in refusal("export", "hard", "--student", "Leo")


@pytest.mark.parametrize("name", ["text", "words", "Words with sh"])
def test_a_lesson_named_like_these_commands_still_exports(name, tmp_path):
    lesson(name, "ship", "shop", folder=tmp_path)
    assert said("export", name.split()[0]) == said("export", "lesson", name)
    assert ",FLA% C>DS" in said("export", "words", name)
    assert ",POND" in exported("text", POND)


def test_slips(tmp_path):
    assert "Name the text or Word file" in refusal("export", "text")
    assert "cannot be read" in refusal("export", "text", tmp_path / "none.txt")
    assert "No lesson is called x" in refusal("export", "words", "x")
    assert "from 12 to 72" in refusal("export", "box", "--points", "5")
    assert "only for large print" in run("export", "box", "--no-dots", "--format", "brf").stderr
    assert "grids print as small as" in run("export", "puzzle", "--points", "48").stderr


def test_print_is_the_size_asked_for_on_a4_and_letter(tmp_path):
    """A browser shrinks the whole sheet if anything is wider than the paper."""
    need_programs("pdftotext")
    lesson("Week", "knowledge", "flower", "understanding", folder=tmp_path)
    heights = []
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 320, "height": 600})
        for what, points, paper in (
            (["text", POND], 18, "A4"),
            (["text", POND], 72, "A4"),
            (["words", "week"], 48, "Letter"),
            (["week"], 36, "A4"),
        ):
            exported(*what, "--points", points, "--out", tmp_path / "sheet.html")
            page.goto((tmp_path / "sheet.html").as_uri())
            if points == 18:
                assert violations(page) == []
                assert page.evaluate("document.documentElement.scrollWidth") == 320
            size = page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)")
            assert size == pytest.approx(points * 96 / 72, rel=0.001)
            command = ["pdftotext", "-bbox", "-", "-"]
            boxes = subprocess.check_output(command, input=page.pdf(format=paper)).decode()
            box = re.search(r'yMin="([\d.]+)"[^>]*yMax="([\d.]+)">(?:pond|flower)<', boxes)
            heights.append((float(box[2]) - float(box[1])) / points)
    assert heights == pytest.approx([heights[0]] * 4, rel=0.02)

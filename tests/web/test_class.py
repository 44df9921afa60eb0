"""A class, from the teacher's terminal and from students' browsers and terminals."""

import re

import pytest

from dotwords.braille import signs
from dotwords.braille.cells import dots_of
from dotwords.words import ueb

from support.running import refusal, run
from support.teaching import as_json, said
from support.web.browser import PHONE, violations


@pytest.fixture
def school(start):
    """The teacher, the port, and each student's code."""
    said("student", "add", "Mia", "--knows", "ch sh", "--mode", "screen")
    said("student", "add", "Sam", "--knows", "ch sh th")
    teacher = start("host", "class", "--port", 0)
    codes = {name: as_json("student", "show", name)[0]["code"] for name in ("Mia", "Sam")}
    return teacher, teacher.port(), codes


def trials(name):
    return [(it["sign"], it["result"], it["source"]) for it in as_json("report", name)]


def test_a_drill_in_a_browser_reaches_the_teacher_s_report(school, visit):
    teacher, port, codes = school
    mia = visit(port, **PHONE)
    mia.page.wait_for_selector("#code:focus")
    assert violations(mia.page) == []
    mia.page.keyboard.type(codes["Mia"] + "\n")
    mia.arrives()
    teacher.says("Mia is here")
    assert mia.buttons("#choices")[:3] == ["Play", "Today's puzzle", "Today's rack"]
    assert violations(mia.page) == []
    mia.taps("Learn", "Drill", "other options")
    mia.types("ch"), mia.types("2")
    mia.taps("write")
    teacher.types("who", "Mia, a drill")
    assert violations(mia.page) == []
    mia.types("set sixkey on")
    word = re.search(r"Write (\w+)", mia.taps("Hint"))[1]
    cells = [signs.cells_of(tile) for tile in ueb.split_using(word, {"ch", "sh"})]
    for cell in cells:
        mia.taps(*(f"Dot {dot}" for dot in dots_of(cell)), "Next cell")
    word = re.search(r"Yes. Write (\w+)", mia.taps("Enter"))[1]
    mia.page.focus("#line")
    for tile in ueb.split_using(word, {"ch", "sh"}):
        keys = ["fdsjkl"[int(dot) - 1] for dot in dots_of(signs.cells_of(tile))]
        for press in (mia.page.keyboard.down, mia.page.keyboard.up):
            for key in keys:
                press(key)
    assert "1 of 2 right unaided" in mia.types("")
    assert trials("Mia") == [("ch", "right", "drill")] * 2 and trials("Sam") == []


def test_called_students_share_a_table_and_each_keeps_their_evidence(school, start, visit):
    teacher, port, codes = school
    said("lesson", "new", "Ships", "--words", "-", typed="ship hips")
    mia = visit(port, f"code={codes['Mia']}&do=puzzle&seed=3").arrives()
    assert "Easy puzzle 3" in mia.answer()
    sam = start("join", port, "--code", codes["Sam"])
    sam.says("Menu")
    teacher.types("call\nlesson\nships\nproper", "Waiting for Mia, Sam")
    mia.sees("Your teacher calls you")
    sam.says("Your teacher calls you")
    sam.types("go", "Ready|Begin")
    mia.types("go")
    sam.says("Build")
    mia.types("sh i p")
    sam.types("s h i p", "Braille writes")
    assert mia.page.locator("#words .built").count() == 1 and violations(mia.page) == []
    teacher.types("quit", "Back with the class")
    mia.sees("Resume")
    assert trials("Mia") == [("sh", "right", "lesson Ships")]
    assert trials("Sam") == [("sh", "wrong", "lesson Ships")]


def test_no_student_s_line_or_link_reaches_another_s_data(school, visit, data_folder, tmp_path):
    _, port, codes = school
    run("lock", "--student", "Sam", "--rack", "z e b r a", typed=["go", "zebra"])
    (tmp_path / "secret.txt").write_text("Dotwords lesson, format 1\nname: Secret\nwords: zebra\n")
    (log,) = (data_folder / "students" / "sam").rglob("*.jsonl")
    (data_folder / "students" / "mia" / "games").write_text(
        ""
    )  # So that her games cannot be saved.

    def others():
        paths = (it for it in data_folder.rglob("*") if it.is_file() and "mia" not in it.parts)
        return {path: path.read_bytes() for path in paths}

    before, heard = others(), []
    links = (
        *(f"do=resume&game={name}" for name in (log, f"../../sam/games/{log.name}", 1)),
        *("do=report&name=Sam", "do=student+list", "do=host", "do=lock&student=Sam", "do=lock"),
        *("do=drill&student=Sam", f"do=lesson+play&name={tmp_path}/secret.txt"),
        *(f"do={name}={tmp_path}/secret.txt" for name in ("puzzle&file", "lock&box", "tiles&box")),
    )
    for link in links:
        mia = visit(port, f"code={codes['Mia']}&{link}")
        mia.page.wait_for_selector("#line:focus, #door-message:not(:empty)")
        heard.append(mia.page.inner_text("main"))
        if mia.page.is_visible("#leave"):
            mia.page.click("#leave")
    lines = ["teacher", "change player", "learn", "drill", "read", "done", "back", "more", "resume"]
    heard.append(
        run(
            "join", port, "--code", codes["Mia"], typed=lines, DOTWORDS_HOME=str(tmp_path / "own")
        ).stdout
    )
    for secret in ("Sam", "zebra", "Secret", "Teacher", str(data_folder), ".json"):
        assert secret not in "".join(heard)
    assert others() == before


def test_a_new_code_shuts_out_the_old_one(school):
    _, port, codes = school
    (changed,) = as_json("student", "change", "Sam", "--new-code")
    assert "code is wrong" in refusal("join", port, "--code", codes["Sam"])
    assert run("join", port, "--code", changed["code"]).stdout.startswith("Menu.")

import asyncio
import subprocess
import sys

import pytest

from dotwords.net.classroom import Pupil
from dotwords.school.students import roll

from support.consoles import Desk, doing
from support.running import refusal
from support.teaching import as_json, said

RAIN = "water that falls from clouds in drops"


def add_lesson(folder, name, sentence):
    path = folder / f"{name}.txt"
    lines = ["Dotwords lesson, format 2", f"name: {name}", "words:", "rain", "ship"]
    path.write_text("\n".join([*lines, f"sentence for rain: {sentence}"]))
    said("lesson", "import", path)


def test_json_gives_the_meaning_and_its_source():
    fie, form, unfit, unknown = as_json("define", "Fie", "liaisons", "idiot", "zzq")
    assert (fie["word"], fie["source"]) == ("fie", "model-written") and "shame" in fie["meaning"]
    assert (form["source"], form["form_of"]) == ("WordNet", "liaison")
    assert [(it["meaning"], it["source"]) for it in (unfit, unknown)] == [(None, None)] * 2


@pytest.mark.parametrize("given", [["--json"], ["123"], ["a" * 5000], ["rain", "?"]])
def test_bad_input_is_refused(given):
    assert "to define" in refusal("define", *given)


def test_the_menu_asks_for_words_until_back():
    async def scene():
        async with doing("define") as desk:
            assert RAIN in await desk.types("rain")
            assert "AI model" in await desk.types("more")
            assert "a form of boxer" in await desk.types("boxers")
            assert "opposite the front" in await desk.types("define back")
            assert "no meaning for it here" in await desk.types("idiot")
            assert "not in our word list" in await desk.types("rian")
            assert "one word at a time" in await desk.types("big red bus")
            assert RAIN in await desk.types("⠗⠁⠔")

    asyncio.run(scene())


def test_it_is_a_command_in_a_game():
    told = said("lock", "--untimed", "--bots", 0, typed=["define rain", "define", "quit"])
    assert RAIN in told and "Define which word?" in told


def test_the_teacher_s_words_come_first_and_homework_s_before_others(tmp_path, monkeypatch):
    said("student", "add", "Mia", "--knows", "ch")
    add_lesson(tmp_path, "Old", "Rain makes puddles.")
    add_lesson(tmp_path, "New", "wet weather")
    said("student", "assign", "Mia", "--lesson", "Old", "--out", tmp_path / "mia.json")
    (found,) = as_json("define", "rain")
    assert (found["meaning"], found["source"]) == ("wet weather", "teacher")
    told = said("define", typed=["rain", "more", "ship"])
    assert "rain, from your lesson: wet weather." in told and RAIN in told and "big boat" in told

    teacher = Desk().person
    pupil = Pupil(roll.find(teacher.root, "Mia"), teacher)
    assert "define" in pupil.person.rights.activities
    assert pupil.person.explain_word("rain") == "Rain makes puddles."

    monkeypatch.setenv("DOTWORDS_HOME", str(tmp_path / "home"))
    said("homework", "open", tmp_path / "mia.json")
    assert as_json("define", "rain", "--student", "Mia")[0]["meaning"] == "Rain makes puddles."


def test_nothing_is_loaded_until_a_meaning_is_wanted():
    modules = "dotwords.table.session.defining, dotwords.activities.common.identity"
    code = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"dotwords.words.meanings", "dotwords.school.lessons.shelf"}.isdisjoint(loaded)

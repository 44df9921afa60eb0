import re

import pytest

from dotwords.store import settings
from dotwords.store.settings import MODES

from support.running import run
from support.terminal import CTRL_C, CTRL_D, NO_DEVICES, Terminal

LOCK_TUTORIAL = ["go", "cat", "top", "words", "rack", "tile sh", "hint", "ship", "score", "done"]


def test_the_first_run_of_a_screen_reader_user(data_folder):
    with Terminal() as terminal:
        assert "How do you read? 1 speech, 2 braille" in terminal.wait_for_prompt()[-1]
        assert "a screen reader" in terminal.ask("what")[-1]
        tiles, offer = terminal.ask("speech")
        assert "set known all" in tiles and "tutorial" in offer
        assert terminal.ask("no")[0].startswith("Menu. 1, Lock Letters.")
        terminal.type(CTRL_D)
        assert terminal.wait_to_end() == 0
    saved = settings.load(data_folder / "settings.json")
    assert (saved.mode, saved.known) == ("speech", ())
    with Terminal() as terminal:
        assert terminal.wait_for_prompt()[0].startswith("Menu.")


@pytest.mark.parametrize(("felt", "mode"), [("bag", "braille"), ("no", "speech")])
def test_a_first_run_with_only_a_display_checks_that_cells_can_be_read(felt, mode, data_folder):
    with Terminal("lock") as terminal:
        terminal.ask("2")
        assert terminal.prompt_line == "How many cells?"
        terminal.ask("20")
        assert terminal.prompt_line.endswith("⠃⠁⠛")
        terminal.ask(felt)
        terminal.ask("none")
        terminal.type(CTRL_C)
        assert terminal.wait_to_end() == 0
    saved = settings.load(data_folder / "settings.json")
    assert (saved.mode, saved.cells, saved.known) == (mode, 20, ())


def test_a_mode_skips_the_questions():
    with Terminal("--mode", "speech") as terminal:
        assert terminal.wait_for_prompt()[0].startswith("Menu.")


def test_the_menu_names_an_unfinished_game_and_choices_have_names():
    begun = run(typed=["lock", "0", "no clock", "", "go"]).stdout.splitlines()[-2]
    menu, rack, _ = run(typed=["resume"]).stdout.splitlines()
    assert "10, Resume Lock Letters." in menu
    assert begun == f"Begin. {rack}"
    assert run(typed=["i want to resume"]).stdout.splitlines()[1] == rack


def test_every_entry_of_the_menu_opens():
    main = run().stdout
    submenus = re.findall(r"(Together|Learn|Teacher|More)\.", main)
    assert len(submenus) == 4
    paths = [["1"], ["2"], ["3"]]
    for name in submenus:
        offered = re.findall(r"(\d+), (?!Back)", run(typed=[name]).stdout.splitlines()[1])
        paths += [[name, number] for number in offered]
    for path in paths:
        done = run(typed=path, **NO_DEVICES)
        assert (done.returncode, done.stderr) == (0, ""), path
        assert len(done.stdout.splitlines()) > len(path), path


def test_settings_can_be_changed_from_the_menu(data_folder):
    run(typed=["more", "settings", "change one", "cells 20", "back", "set locator on"])
    saved = settings.load(data_folder / "settings.json")
    assert (saved.cells, saved.locator) == (20, True)


def test_the_tutorial_says_what_to_type_at_every_step():
    lines = run("tutorial", "lock", typed=LOCK_TUTORIAL).stdout.splitlines()
    tasks = [found[1] for line in lines if (found := re.search(r"Type ([^.,]+)", line))]
    assert [task.lower().replace("s h", "sh") for task in tasks[1:7]] == LOCK_TUTORIAL[1:7]
    assert lines[-2].startswith("Tutorial done.")


@pytest.mark.parametrize("game", ["lock", "logic"])
@pytest.mark.parametrize("mode", MODES)
def test_each_tutorial_can_be_skipped_through_in_every_mode(game, mode, data_folder):
    done = run("tutorial", game, "--mode", mode, typed=["go", *["skip"] * 12, "done", "1"])
    assert (done.returncode, done.stderr) == (0, "")
    assert "Tutorial done" in done.stdout or "⠙⠐⠕⠲" in done.stdout
    assert not list(data_folder.glob("games/*"))

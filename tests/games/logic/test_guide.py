"""The guide, with a child who knows only what it says and what the clues are."""

import re
from random import Random

import pytest

from dotwords.games.logic.game import GAME
from dotwords.games.logic.rules.state import Setup
from dotwords.games.logic.solver.generator import generate
from dotwords.store.settings import Settings
from dotwords.table.engine.room import Ready, Sit
from dotwords.table.engine.table import Table, begin_header

from support.consoles import Sitting
from support.teaching import said


def sit_at(puzzle):
    table = Table(begin_header(GAME, Setup.for_puzzle(puzzle), 1))
    for move in (Sit(0, "Ann"), Ready(0)):
        table.play(move)
    return table, Sitting(table, 0, Settings("screen"))


def answer(told, seen):
    """Answers the last question by the rules alone: she has no solver, and no key."""
    clues, fill, told = seen.clues, seen.sheet.fill, " ".join(told.split())
    unused = [it for it in clues if it not in fill.values()]
    if found := re.search(r"([^.]*)\. Whose word has no (\w)\?$", told):
        named = re.findall(r"(\w), ([a-z ]+)", found[1])
        return next(it for it, word in named if found[2].lower() not in word)
    if found := re.search(r"(?:Try|I suggest) (\w)\.", told):
        return found[1]
    row, column = map(int, re.findall(r"row (\d),? column (\d)", told)[-1])
    around = ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
    beside = [fill[it] for it in around if it in fill]
    could = [it for it in unused if all(it in clues[other] for other in beside)]
    if "Which unused letters" in told:
        return " ".join(could)
    offered = re.search(r"Which of (.*) goes", told)
    fitting = (it for it in could if all(other in clues[it] for other in beside))
    return next(it for it in fitting if not offered or it.upper() in offered[1])


def follow(puzzle, slips=0.0, seed=0):
    """Returns every answer that she is given, once the grid is full."""
    (table, child), rng = sit_at(puzzle), Random(seed)
    told = [child.handle("guide").text]
    while len(table.view(0).sheet.fill) < len(puzzle.clues):
        assert len(told) < 200, told[-3:]
        if rng.random() < slips:
            child.handle(rng.choice([*"abcdefghijklmnopqrstuvwxyz", "what?", "i dont know", "7"]))
            told.append(child.handle("guide").text)
        else:
            told.append(child.handle(answer(told[-1], table.view(0))).text)
    assert "with the guide" in child.handle("done").text
    return told


@pytest.mark.parametrize(("size", "seeds"), [(3, 100), (4, 100)])
def test_a_child_who_only_answers_fills_every_easy_puzzle(size, seeds):
    for seed in range(seeds):
        told = follow(generate(size, "easy", seed))
        assert not any(re.search("I suggest|^No", it) for it in told), (seed, told)


@pytest.mark.parametrize(("size", "level"), [(3, "easy"), (4, "medium"), (4, "hard"), (5, "easy")])
def test_it_leads_through_any_puzzle_despite_slips(size, level):
    for seed in range(3):
        assert follow(generate(size, level, seed), 0.2, seed)


def test_a_stuck_child_is_given_the_question_again_and_then_its_answer():
    table, child = sit_at(generate(3, "easy", 5))
    child.handle("guide")
    assert re.search("Unused.*Which unused.*guide off", child.handle("what now").text, re.S)
    while len(table.view(0).sheet.fill) < 9:
        assert "No" not in child.handle(child.handle("hint").text.removeprefix("Try ")).text
    assert "the guide and 8 hints" in child.handle("done").text


def test_a_guided_puzzle_says_how_to_go_on_when_it_is_resumed():
    said("puzzle", "--size", "3", typed=["guide"])
    assert "Type guide to go on" in said("resume")


def test_it_steps_back_as_she_gets_them_right():
    told = follow(generate(3, "easy", 5))
    assert "Which unused letters" in told[0] and "beside" not in told[-2]


@pytest.mark.parametrize("letters", ["abcdefghij", "abcdeghlnt"])
def test_a_small_puzzle_keeps_to_her_letters(letters):
    for seed in range(5):
        puzzle = generate(3, "easy", seed, letters)
        assert set("".join((*puzzle.clues, *puzzle.clues.values()))) <= {*letters, " "}
        assert follow(puzzle)


def test_three_wins_lead_to_four_by_four():
    for seed in range(3):
        puzzle = generate(3, "easy", seed)
        table, child = sit_at(puzzle)
        typed = ["guide"]
        while len(table.view(0).sheet.fill) < 9:
            told = child.handle(typed[-1]).text
            typed += [answer(told, table.view(0))] if len(table.view(0).sheet.fill) < 9 else []
        told = said("puzzle", "--size", "3", "--seed", str(seed), typed=[*typed, "done", "next"])
        assert ("4 by 4" in told) == (seed == 2)

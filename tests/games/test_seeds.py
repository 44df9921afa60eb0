"""A teacher may print a seed today and play it next year. Never rewrite the frozen answers."""

import json
from pathlib import Path

import pytest

from dotwords.games.logic.solver.generator import generate

from support.lock import Person, make_table

FROZEN = json.loads((Path(__file__).parents[1] / "data/frozen/seeds.json").read_text("utf-8"))


def dealt(seed, seats, friendly, proper_ueb):
    table = make_table("", seats, seed=seed, friendly=friendly, proper_ueb=proper_ueb)
    for seat in range(seats):
        Person(table, seat)("go")
    return [" ".join(Person(table, seat).session.seat.view().hand.rack) for seat in range(seats)]


def made(size, level, seed):
    puzzle = generate(size, level, seed)
    return " ".join(map(str, [*puzzle.start, *(f"{a}:{b}" for a, b in puzzle.clues.items())]))


@pytest.mark.parametrize("case", FROZEN["deals"], ids=lambda case: str(case["asked"]))
def test_a_seed_keeps_its_deal(case):
    assert dealt(**case["asked"]) == case["racks"]


@pytest.mark.parametrize("case", FROZEN["puzzles"], ids=lambda case: str(case["asked"]))
def test_a_seed_keeps_its_puzzle(case):
    assert made(**case["asked"]) == case["puzzle"]

"""A tutorial follows the player, whatever they do between its steps."""

import asyncio
import re
from random import Random

import pytest

from support.consoles import doing

LOCK_WORDS = "cat top ship shop tip pit coat cop atop patio topic posh pi oat taco at it zip"
LOGIC_LINES = "clues/clue t/check t r/friends t/fits 2 2/row 1 trkd/row 1 tuso/u 1 2/r 2 1/a 2 2"
ASIDES = ["undo", "undo", "redo", "hint", "board", "score", "help", "again", "qqq"]


def lock_line(rng):
    word, tile = rng.choice(LOCK_WORDS.split()), rng.choice(["c", "a", "t", "o", "p", "i", "sh"])
    square = f"{rng.randint(1, 4)} {rng.randint(1, 4)}"
    own = [f"take {word}", f"take {tile}", f"put {tile} at {square}", "clear", "words", "rack"]
    return rng.choice([word, word, word, rng.choice(own), rng.choice(ASIDES)])


def logic_line(rng):
    letter = rng.choice("abdefgiknorsuwy")
    placing = f"{letter} {rng.randint(1, 4)} {rng.randint(1, 4)}"
    ahead = rng.choice(LOGIC_LINES.split("/"))
    return rng.choice([placing, placing, ahead, f"erase {letter}", rng.choice(ASIDES)])


def asked_for(output):
    """The line that the tutor, whose words come last, says to type."""
    if hinted := re.search(r"Try (\w+)\.\nType the word", output.speech):
        return hinted[1]
    if output.speech.endswith("or hint again."):
        return "hint"
    return re.findall(r"[Tt]ype ([^.]*)\.", output.speech)[-1].replace("S H", "sh")


async def follow(desk):
    """Does as the tutor says, to the end. Gives every answer."""
    answers = [await desk.send("score")]
    while "Tutorial done" not in answers[-1].speech:
        line = asked_for(answers[-1])
        answers.append(await desk.send(line))
        assert answers[-1].earcon != "refused" and len(answers) < 50, desk.heard
    return "\n".join(answer.speech for answer in answers)


def play(game, lines):
    async def run():
        async with doing("tutorial", game=game) as desk:
            answers = [(await desk.send(line)).speech for line in ("go", *lines)]
            return answers, await follow(desk), desk.heard

    return asyncio.run(run())


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.parametrize(("game", "wander"), [("lock", lock_line), ("logic", logic_line)])
def test_a_wanderer_who_then_does_as_told_is_never_refused_and_finishes(game, wander, seed):
    rng = Random(seed)
    *_, heard = play(game, [wander(rng) for _ in range(rng.randint(1, 20))])
    lesson = "Locked means" if game == "lock" else "may touch only if"
    assert lesson in heard


def test_an_early_lock_is_explained_at_once_and_no_hint_is_asked_for():
    answers, rest, _ = play("lock", ["cat", "top", "ship"])
    assert "Locked means" in answers[-1] and "hint" not in rest


def test_an_undone_word_is_asked_for_again_without_its_lesson():
    answers, *_ = play("lock", ["cat", "undo"])
    assert answers[-1].endswith("\nType cat.")


def test_a_command_that_was_used_early_is_not_taught():
    *_, heard = play("lock", ["rack", "words"])
    assert "Type rack" not in heard and "Type words" not in heard


def test_the_mirror_image_of_the_solution_is_followed():
    _, rest, _ = play("logic", ["u 1 2"])
    assert "Type R 2 1." in rest and "Type column 1" in rest and "erase" not in rest


def test_a_letter_out_of_place_is_erased_before_it_is_needed():
    _, rest, _ = play("logic", ["r 3 3"])
    assert rest.index("Type erase R.") < rest.index("Type R 1 2.")

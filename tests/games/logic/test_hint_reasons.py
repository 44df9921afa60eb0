import re

from dotwords.games.logic.solver.generator import generate

from support.games.logic import AUTHOR, puzzle, said


def reasons(given):
    ann = puzzle(given=given)
    while "Look at" in said(ann, "hint"):
        yield said(ann, "hint")
        letter, square = re.match(r"Put (\w), ([^.]*)\.", said(ann, "hint")).groups()
        said(ann, f"put {letter} {square}")


def test_a_free_choice_in_a_made_puzzle_is_put_down_to_the_mirror_image():
    first = next(why for why in reasons(generate(4, "easy", 5)) if "will do" in why)
    assert re.search(r"fit, as friends of \w\. Any will do, because .* mirror image", first)


def test_a_free_choice_among_several_best_grids_says_so():
    assert any("because the best score has several grids" in why for why in reasons(AUTHOR))

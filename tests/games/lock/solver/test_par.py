import pytest

from dotwords.games.lock.solver.par import par_board, par_for

from support.games.crosswords import checked, drawn, laid


@pytest.mark.parametrize("seed", range(3))
def test_par_can_be_scored_by_the_rules_in_everyday_words(seed):
    rack = tuple(drawn(20, seed))
    assert checked(laid(rack, par_board(rack)), "easy") == par_for(rack) > len("".join(rack))


def test_the_order_of_the_tiles_does_not_matter():
    rack = tuple(drawn(20, 4))
    assert par_for(rack) == par_for(rack[::-1])


@pytest.mark.parametrize(("rack", "par"), [("", 0), ("a", 0), ("q z x", 0), ("c a t", 3)])
def test_small_racks(rack, par):
    assert par_for(tuple(rack.split())) == par

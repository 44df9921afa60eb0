"""The ranks of a daily result."""

import pytest

from dotwords.activities.play.ranks import name_rank, rank_rack

from support.teaching import said


@pytest.mark.parametrize(
    ("score", "rank"),
    [(12, "Starter"), (13, "Builder"), (24, "Weaver"), (25, "Ace"), (28, "Expert"), (30, "Master")],
)
def test_a_rack_against_a_par_of_25(score, rank):
    assert name_rank(rank_rack(score, 25)) == rank


@pytest.mark.parametrize("game", ["lock", "puzzle"])
def test_a_result_names_its_rank_and_the_next(game):
    told = said("daily", game, "--date", "2026-01-05", typed=["go", "done", "ranks", "share"])
    assert "Rank: Starter. Builder takes" in told and "Master: " in told
    assert "no hints. Rank: Starter.\n" in told

"""A view is all that a seat's wording, pictures and computer player are given: it has no secret."""

from dotwords.games.lock.rules.moves import Stop

from support.games.lock import company
from support.games.logic import AUTHOR_GRID, apart, said, take_turns, up_to_filling, up_to_starters

MIRRORED = "".join(AUTHOR_GRID[row : row + 4][::-1] for row in range(0, 16, 4))


def test_logic_shows_the_grid_until_filling_and_again_at_the_end():
    ann, bob = apart()
    up_to_starters(ann, bob)
    table = ann.table
    assert "".join(table.view(0).grid.values()) == AUTHOR_GRID
    take_turns((ann, bob), ["give e 4 1"] * 2)
    for session in (ann, bob):
        assert table.view(0).grid == table.view(1).grid == {}
        assert table.view(0).results == table.view(1).results == ()
        session.desk.is_piped = True
        said(session, "done")
    assert "".join(table.view(0).grid.values()) == AUTHOR_GRID


def test_while_filling_a_logic_view_depends_on_neither_the_grid_nor_the_other_sheet():
    def seen(grid, move):
        ann, bob = apart()
        up_to_filling(ann, bob, grid=grid)
        said(bob, move)
        assert len(ann.table.view(1).sheet.fill) == 2
        return ann.table.view(0)

    assert seen(AUTHOR_GRID, "q 1 1") == seen(MIRRORED, "h 2 3")


def test_no_logic_view_holds_a_starter_until_both_are_given():
    def seen(starter):
        ann, bob = apart()
        up_to_starters(ann, bob)
        said(ann, f"give {starter}")
        assert ann.table.state.sheets[1].starter
        return ann.table.view(0), ann.table.view(1)

    assert seen("e 4 1") == seen("q 2 2")


def test_a_lock_view_holds_nothing_of_another_players_board_until_the_end():
    def seen(word):
        ana, ben = company(2, "c a t d o g s")
        ben(word)
        views = [ana.table.view(0)]
        for seat in (1, 0):
            ana.table.play(Stop(seat))
            views.append(ana.table.view(0))
        return views

    *in_play, at_end = seen("cat")
    assert in_play == seen("dog")[:2]
    assert sorted(at_end.results[1].board.values()) == ["a", "c", "t"]


def test_a_lock_view_holds_neither_another_players_tiles_nor_the_box():
    def seen(tile):
        ana, ben = company(2, "c a t d o g s")
        ben(f"trash {tile}")
        return ana.table.view(0), ben.hand.rack

    (view, rack), (other_view, other_rack) = seen("c"), seen("d")
    assert rack != other_rack
    assert view == other_view

"""The wording of what is refused: the cause, and the way out."""

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, Refused, say
from dotwords.games.lock.rules.board import Tile
from dotwords.games.lock.rules.moves import Refusal
from dotwords.games.lock.rules.rules import MAX_SPAN
from dotwords.games.moves import Illegal

_REFUSALS = {
    Refusal.NOT_BEGUN: ("The game has not begun. Type go.", "Type go first."),
    Refusal.STOPPED: ("You have finished. Wait for the others.", "Finished. Wait."),
    Refusal.NO_TILE: ("No {tile} in your rack.", "No {tile} in rack."),
    Refusal.SQUARE_EMPTY: ("That square is empty.", "Empty square."),
    Refusal.TOO_WIDE: (f"A board spans at most {MAX_SPAN} squares.", "Too far."),
    Refusal.NOTHING_TO_UNDO: ("Nothing to undo.", "Nothing to undo."),
    Refusal.NOTHING_TO_REDO: ("Nothing to redo.", "Nothing to redo."),
    Refusal.TILE_TRASHED: ("That needs the {tile} that you trashed.", "{tile} was trashed."),
    Refusal.BOX_LOW: ("No Trash: the box has fewer than 3 tiles.", "Box too low."),
    Refusal.ONE_RUN_ONLY: ("You may lift only one word.", "One word only."),
    Refusal.BAD_DEALING: ("The game moved on. Try that again.", "Try again."),
}


def explain(refusal: Illegal) -> Announcement:
    assert isinstance(refusal.reason, Refusal)
    tile = str(refusal.details.get("tile", ""))
    if refusal.reason is Refusal.SQUARE_TAKEN:
        return square_taken(tile)
    return say(*_REFUSALS[refusal.reason], tile=spans.Tile(tile))


def not_a_word(word: str) -> Refused:
    return Refused("{word} is not in our word list.", "{word}: no word.", word=word)


def square_taken(tile: Tile) -> Announcement:
    return say("That square has {tile}. Take it first.", "Taken by {tile}", tile=spans.Tile(tile))

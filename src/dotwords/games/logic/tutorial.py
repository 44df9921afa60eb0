"""Three minutes of Words, Letters, & Logic."""

from collections.abc import Callable

from dotwords.announce.announcement import Announcement, say
from dotwords.announce.spans import Letter, Letters
from dotwords.games.logic.rules.board import Puzzle, Square
from dotwords.games.logic.rules.state import Setup, View
from dotwords.games.tutorial import Step, after, always

# Its solution is TRKD, UANF, SBEI, OGYW, and each step of it is forced.
_WORDS = "burnt ages fork binary wind boy few drain fake eggs tack doubt our sat city wage"
SETUP = Setup.for_puzzle(
    Puzzle(dict(zip("abdefgiknorstuwy", _WORDS.split(), strict=True)), ("t", 1, 1))
)

_NAMED = {letter: Letter(letter) for letter in "artu"}


def _is_filled(square: Square) -> Callable[[View, str | None], bool]:
    return lambda view, _: square in view.sheet.fill


def _type(line: str) -> Callable[[View], Announcement]:
    return always(f"Type {line}.", f"Type {line}", **_NAMED, row=Letters(tuple("trkd")))


STEPS = (
    Step(always(""), lambda view, _: view.phase != "waiting"),
    Step(
        _type("clue {t}"),
        after("clue", "clues"),
        say("Each letter has a word.", "Letters have words."),
    ),
    Step(
        _type("check {t} {r}"),
        after("check"),
        say(
            "Two letters may touch only if each is in the other's word.",
            "Two touch only if each is in the other's word.",
        ),
    ),
    Step(
        _type("{r} 1 2"),
        _is_filled((1, 2)),
        say("So they may touch. Place a letter by row, then column.", "Letter, row, column."),
    ),
    Step(
        _type("friends {t}"),
        after("friends"),
        say("Letters that may touch are friends.", "Friends may touch."),
    ),
    Step(
        _type("{u} below {t}"),
        _is_filled((2, 1)),
        say("You can also place a letter beside another.", ""),
    ),
    Step(
        _type("fits 2 2"),
        after("fits"),
        say("Row 2 column 2 touches both new letters. Ask what fits.", "2,2 touches both."),
    ),
    Step(_type("{a} 2 2"), _is_filled((2, 2))),
    Step(_type("hint"), after("hint"), say("When you are stuck, ask.", "Stuck?")),
    Step(
        _type("row 1 {row}"),
        _is_filled((1, 4)),
        say("You can fill a whole row at once.", "Fill a row at once."),
    ),
    Step(_type("board"), after("board"), say("You can read your grid at any time.", "")),
    Step(
        always("Go on, or type done.", "Go on, or done."),
        after("done"),
        say(
            "Each square is a point, and undo takes one back. "
            "In a match, you and your opponent first make the grid and its words.",
            "A point a square.",
        ),
    ),
)

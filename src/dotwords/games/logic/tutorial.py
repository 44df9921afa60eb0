"""Three minutes of Words, Letters, & Logic."""

from collections.abc import Callable

from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.spans import Letter, Letters
from dotwords.games.logic.rules.board import Fill, Puzzle, Square, squares
from dotwords.games.logic.rules.state import Setup
from dotwords.games.tutorial import Moment, Step, always, until

_WORDS = "burnt ages bin rain fake tack bug our sat"
SETUP = Setup.for_puzzle(Puzzle(dict(zip("abeknrstu", _WORDS.split(), strict=True)), ("t", 1, 1)))

# The solution, and its mirror image, in which rows are columns.
_SOLUTION = dict(zip(squares(3), "trkuansbe", strict=True))
_MIRRORED = {(column, row): letter for (row, column), letter in _SOLUTION.items()}
_NAMED = {letter: Letter(letter) for letter in "artu"}


def _goal(now: Moment) -> Fill:
    """The solution that the player's own letters are nearer to."""
    placed = now.view.sheet.fill.items()
    return max(_SOLUTION, _MIRRORED, key=lambda goal: len(goal.items() & placed))


def _lacks(letters: str) -> Callable[[Moment], bool]:
    """Whether any of these letters is not yet where it belongs."""

    def lacks(now: Moment) -> bool:
        fill = now.view.sheet.fill
        return any(fill.get(at) != it for at, it in _goal(now).items() if it in letters)

    return lacks


def _leads_to(letters: str, *commands: str) -> Callable[[Moment], bool]:
    """Due until a command is used, or the player has placed the letters that it would show."""
    return lambda now: until(*commands)(now) and _lacks(letters)(now)


def _type(line: str) -> Callable[[Moment], Announcement]:
    return always(f"Type {line}.", f"Type {line}", **_NAMED, row=Letters(tuple("trk")))


def _place(line: str, mirrored: str) -> Callable[[Moment], Announcement]:
    """The task of placing letters, once any that are out of place have been erased."""

    def task(now: Moment) -> Announcement:
        goal = _goal(now)
        fill: dict[Square, str] = now.view.sheet.fill
        if wrong := [Letter(it) for at, it in fill.items() if goal[at] != it]:
            why = say("{it} belongs elsewhere.", "", it=wrong[-1])
            return join([why, say("Type erase {it}.", "Type erase {it}", it=wrong[-1])])
        return _type(line if goal is _SOLUTION else mirrored)(now)

    return task


STEPS = (
    Step(always(""), lambda now: now.view.phase == "waiting"),
    Step(
        _type("clue {t}"),
        _leads_to("r", "clue", "clues"),
        say("Each letter has a word.", "Letters have words."),
    ),
    Step(
        None,
        lambda _: True,
        say(
            "Two letters may touch only if each is in the other's word.",
            "Two touch only if each is in the other's word.",
        ),
    ),
    Step(_type("check {t} {r}"), _leads_to("r", "check")),
    Step(
        _place("{r} 1 2", "{r} 2 1"),
        _lacks("r"),
        say("Place a letter by row, then column.", "Letter, row, column."),
    ),
    Step(
        _type("friends {t}"),
        _leads_to("u", "friends"),
        say("Letters that may touch are friends.", "Friends may touch."),
    ),
    Step(
        _place("{u} below {t}", "{u} after {t}"),
        _lacks("u"),
        say("You can also place a letter beside another.", ""),
    ),
    Step(
        _type("fits 2 2"),
        lambda now: "fits" not in now.used and (2, 2) not in now.view.sheet.fill,
        say("You can ask what fits a square.", "What fits there?"),
    ),
    Step(_place("{a} 2 2", "{a} 2 2"), _lacks("a")),
    Step(
        _type("hint"),
        _leads_to("".join(_SOLUTION.values()), "hint"),
        say("When you are stuck, ask.", "Stuck?"),
    ),
    Step(
        _place("row 1 {row}", "column 1 {row}"),
        _lacks("k"),
        say("You can fill a whole row or column at once.", "Fill a line at once."),
    ),
    Step(_type("board"), until("board"), say("You can read your grid at any time.", "")),
    Step(
        always("Go on, or type done.", "Go on, or done."),
        until("done"),
        say(
            "Each square is a point, and undo takes one back. "
            "In a match, you and your opponent first make the grid and its words.",
            "A point a square.",
        ),
    ),
)

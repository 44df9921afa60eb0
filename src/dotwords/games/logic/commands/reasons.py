"""The wording of a deduction: where to look, why, and the letter."""

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, join, say
from dotwords.games.logic.solver.reasoning import Deduction
from dotwords.games.logic.text import phrases

_MOST_CANDIDATES_NAMED = 6
_WHY = {
    "only letter": ("Only one unused letter is a friend of {beside}.", "Friend of {beside}"),
    "only square": ("One letter fits there and nowhere else.", "Its only home."),
    "friend count": (
        "{some} fit. Only one has enough unused friends for the empty squares beside it.",
        "Count friends.",
    ),
    "look ahead": (
        "{some} fit. Only one leaves a letter for each empty square beside it.",
        "Think one ahead.",
    ),
    "mirror": (
        "{some} fit, {why}. Any will do, because the grid also works as its mirror image.",
        "Any: mirror image.",
    ),
    "choice": (
        "{some} fit, {why}. More than one will do, because the best score has several grids.",
        "Several grids work.",
    ),
    "trial": ("{some} fit. Type mark, try one, and type back if it fails.", "Type mark. Try one."),
    "erase": ("That letter blocks the best fill.", "It blocks the best."),
}


def tell_where(step: Deduction) -> Announcement:
    wording = "Think again about {square}." if step.reason == "erase" else "Look at {square}."
    brief = "Rethink {square}." if step.reason == "erase" else wording
    return say(wording, brief, square=spans.Square(*step.square))


def tell_why(step: Deduction) -> Announcement:
    if step.reason == "only letter" and not step.beside:
        return say("Only one letter is left.", "One letter left.")
    if step.dead_ends:
        return _dead_ends(step)
    few = len(step.candidates) <= _MOST_CANDIDATES_NAMED
    some = phrases.letters(step.candidates) if few else f"{len(step.candidates)} letters"
    beside = phrases.letters(step.beside)
    why = say("as friends of {it}", it=beside) if step.beside else "as no letter is beside them"
    return say(*_WHY[step.reason], some=some, beside=beside, why=why)


def _dead_ends(step: Deduction) -> Announcement:
    ends = [
        say(
            "With {letter} there, {square} is soon left with no letter.",
            "{letter} blocks {square}.",
            letter=spans.Letter(letter),
            square=spans.Square(*square),
        )
        for letter, square in step.dead_ends
    ]
    fitting = say("{some} fit.", "", some=phrases.letters(step.candidates))
    rest = say("Either of the others will do, because the grid also works as its mirror image.", "")
    return join(
        [
            None if step.reason == "erase" else fitting,
            *ends,
            rest if step.reason == "mirror" else None,
        ]
    )


def tell_what(step: Deduction) -> Announcement:
    verb = "Erase" if step.reason == "erase" else "Put"
    return say("{verb} {it}.", verb=verb, it=phrases.placed(step.letter, step.square))

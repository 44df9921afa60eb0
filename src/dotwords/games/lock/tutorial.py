"""Three minutes of Lock Letters."""

from collections.abc import Callable

from dotwords.announce.announcement import Announcement, Refused, say
from dotwords.announce.spans import Spelled
from dotwords.games.lock.commands.parse import Order
from dotwords.games.lock.commands.planning import Planner
from dotwords.games.lock.rules.board import runs
from dotwords.games.lock.rules.state import Setup, View
from dotwords.games.tutorial import Step, after, always

_RACK = ("c", "a", "t", "o", "p", "i", "sh")
# Only q is left once the rack is dealt, so the first draw is a tile worth trashing.
SETUP = Setup(box={**dict.fromkeys(_RACK, 1), "q": 1}, rack=_RACK)


def _type(word: str) -> Callable[[View], Announcement]:
    """The task of typing a word. A player who has gone their own way is sent to the hints."""

    def task(view: View) -> Announcement:
        try:
            Planner(view, Order(())).for_word(word)
        except Refused:
            return say("Type hint, or undo, or skip.", "Type hint, or skip.")
        return say("Type {word}.", "Type {word}", word=word)

    return task


def _has_words(number: int) -> Callable[[View, str | None], bool]:
    return lambda view, _: len(runs(view.hand.board)) >= number or view.hand.called


STEPS = (
    Step(always(""), lambda view, _: view.hand.phase != "waiting"),
    Step(_type("cat"), _has_words(1), say("You build a crossword by typing words.", "Make words.")),
    Step(_type("top"), _has_words(2), say("Words join by sharing a tile.", "Words share tiles.")),
    Step(always("Type words."), after("words"), say("You can ask what is on your board.", "")),
    Step(always("Type rack."), after("rack"), say("And what is left to play.", "")),
    Step(
        always("Type tile {sign}.", "Type tile {sign}", sign=Spelled("sh")),
        after("tile"),
        say("A sign is one tile with several letters.", "A sign has letters."),
    ),
    Step(always("Type hint."), after("hint"), say("When you are stuck, ask.", "Stuck?")),
    Step(
        always("Type the word, or hint again.", "Word, or hint?"),
        lambda view, _: len(view.hand.tiles) > len(_RACK),
    ),
    Step(
        always("Type score."),
        after("score"),
        say(
            "Locked means that you used every tile, so everyone draws one. "
            "In a real game, trash swaps a hard tile for three.",
            "All used: draw one. Stuck? Try trash.",
        ),
    ),
    Step(
        always("Type done."),
        after("done"),
        say("Each letter of each word is a point. help lists the rest.", "A point a letter."),
    ),
)

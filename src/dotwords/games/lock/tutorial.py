"""Three minutes of Lock Letters."""

from collections.abc import Callable
from contextlib import suppress

from dotwords.announce.announcement import Announcement, Refused, say
from dotwords.announce.spans import Spelled
from dotwords.games.lock.commands.parse import Order
from dotwords.games.lock.commands.planning import Planner
from dotwords.games.lock.rules.state import Setup, View
from dotwords.games.tutorial import Moment, Step, always, until
from dotwords.records import replace

_RACK = ("c", "a", "t", "o", "p", "i", "sh")
# Only q is left once the rack is dealt, so the first draw is a tile worth trashing.
SETUP = Setup(box={**dict.fromkeys(_RACK, 1), "q": 1}, rack=_RACK)

# Words of this rack that a child knows, in the order in which the tutor tries them.
_WORDS = "cat top ship shop cap cot pot pit tip tap cash shot coat ash act pat it at to"


def _next_word(view: View) -> str | None:
    """A word that goes down with no question, and leaves a way to use every tile."""
    for word in _WORDS.split():
        with suppress(Refused):
            place, *others = Planner(view, Order(())).for_word(word)
            hand = replace(view.hand, board={**view.hand.board, **dict(place.put)})
            if not others and (not hand.rack or _next_word(replace(view, hand=hand))):
                return word
    return None


def _build(now: Moment) -> Announcement:
    """The task of laying a word on whatever the player has built, or else of going back."""
    view: View = now.view
    score = view.score
    is_sound = not score.bad and len(score.structure) == len(view.hand.board)
    if not (word := is_sound and _next_word(view)):
        return say("Try another way to use every tile. Type undo.", "Type undo")
    if now.command == "hint":
        return say("Type the word, or hint again.", "Word, or hint?")
    return say("Type {word}.", "Type {word}", word=word)


def _has_locked(now: Moment) -> bool:
    return len(now.view.hand.tiles) > len(_RACK)


def _lacks_words(number: int) -> Callable[[Moment], bool]:
    return lambda now: not _has_locked(now) and len(now.view.score.good) < number


STEPS = (
    Step(always(""), lambda now: now.view.hand.phase == "waiting"),
    Step(_build, _lacks_words(1), say("You build a crossword by typing words.", "Make words.")),
    Step(_build, _lacks_words(2), say("Words join by sharing a tile.", "Words share tiles.")),
    Step(
        None,
        _has_locked,
        say(
            "Locked means that you used every tile, so everyone draws one. "
            "In a real game, trash swaps a hard tile for three.",
            "All used: draw one. Stuck? Try trash.\n",
        ),
    ),
    Step(always("Type words."), until("words"), say("You can ask what is on your board.", "")),
    Step(always("Type rack."), until("rack"), say("Your rack is what is left to play.", "")),
    Step(
        always("Type tile {sign}.", "Type tile {sign}", sign=Spelled("sh")),
        until("tile"),
        say("A sign is one tile with several letters.", "A sign has letters."),
    ),
    Step(
        always("Type hint."),
        lambda now: "hint" not in now.used and not _has_locked(now),
        say("When you are stuck, ask.", "Stuck?"),
    ),
    Step(_build, lambda now: not _has_locked(now)),
    Step(always("Type score."), until("score")),
    Step(
        always("Type done."),
        until("done"),
        say("Each letter of each word is a point. help lists the rest.", "A point a letter."),
    ),
)

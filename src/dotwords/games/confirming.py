"""The question before a step that cannot be undone, and looks unintended."""

from collections.abc import Callable

from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.question import Option, Question, Reply


class Confirmation(Question, frozen=True):
    """A question that only a person is asked. For a script, the step is simply taken."""

    def go_ahead(self) -> Reply:
        return self.options[0].choose()


def are_you_sure(asked: Announcement, line: str, step: Callable[[], Reply]) -> Confirmation:
    """Typing the same line again also means yes."""
    # A contracted keyboard sends "you" for y, and "not" for n.
    yes = Option(("yes", "y", "you", "yes please", "yeah", "yep", "ok", line), step)
    no = Option(("no", "n", "not", "no thanks", "nope"), lambda: say("Play on."))
    return Confirmation(join([asked, say("1, yes. 2, no.", "yes, no")]), (yes, no), lasts=False)

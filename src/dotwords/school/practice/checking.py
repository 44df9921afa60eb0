"""Finds which letters and signs a student reads, by trying a few of each class first."""

from collections.abc import Iterator, Sequence

from dotwords.announce.announcement import Announcement, count, join, lines, say
from dotwords.announce.request import Request
from dotwords.announce.spans import Letters
from dotwords.braille import signs
from dotwords.records import replace
from dotwords.school.practice import drill_text, drills, marking
from dotwords.school.practice.attempts import find_attempt
from dotwords.school.practice.quiz import Quiz, sense_of
from dotwords.school.wording import signs_in_words
from dotwords.store.settings import Settings

MOST_QUESTIONS = 90
_EMPTY_CLASSES = 3  # In a row, and the check ends.
# In each class these are tried first: some that are taught early, and some that come late.
_SAMPLES = {
    "letter": "a l w e z i r q j f",
    "strong contraction": "the and for of with",
    "strong groupsign": "ch ing ed st ow gh ar",
    "alphabetic wordsign": "can you go rather knowledge",
    "lower groupsign": "in en ea gg dis",
    "strong wordsign": "this out which still",
    "initial-letter": "day mother time word spirit",
    "lower wordsign": "was his were enough",
    "final-letter": "tion ound ness ence",
    "shortform": "good said about oneself perceive",
}


class Check(Quiz):
    """It corrects nothing and logs no trial, since most of what it asks was never taught."""

    title = "Checking signs"
    offers = ("skip",)

    def __init__(self, settings: Settings, named: Sequence[str] | None, most: int | None) -> None:
        """With signs named, it asks just those, and the others stay as the settings have them."""
        super().__init__(None, most or (len(named) if named else MOST_QUESTIONS))
        self._before = drills.familiar(replace(settings, teaching=())) if named else set()
        self._marks: dict[str, bool] = {}
        self._assumed: set[str] = set()
        self._copied = 0
        self._order = iter(named) if named else self._signs_to_ask()
        self._sign = ""

    @property
    def progress(self) -> Announcement:
        return say("Question {n}", n=self._asked)

    @property
    def known(self) -> set[str]:
        """What she knows, or nothing if too little was found to record."""
        found = self._assumed | {sign for sign, is_right in self._marks.items() if is_right}
        found |= self._before - self._marks.keys()
        letters = set(signs.alphabet())
        is_settled = (self._before or letters <= found | self._marks.keys()) and letters & found
        return found if is_settled else set()

    def introduction(self, settings: Settings) -> Announcement:
        return say(
            "Give each sign's letters. Type skip for one that you do not know.",
            "Spell it, or skip.",
        )

    def find_attempt(self, request: Request) -> Request | None:
        return find_attempt(request, self._sign, self._sign)

    def close(self) -> Announcement | None:
        if not (known := self.known):
            is_unfinished = self.stopped_by or self._asked > self._questions
            cause = "Some letters were not asked" if is_unfinished else "No letter was read"
            return say("{cause}, so nothing is recorded.", cause=cause)
        letters = tuple(it for it in signs.alphabet() if it in known)
        others = [it for it in signs.contractions() if it in known]
        unasked = len(signs.table().keys() - known - self._marks.keys())
        doubts = {
            "taken as known, from others of their class": len(self._assumed),
            "not asked": 0 if self._before else unasked,
            "typed back as cells, which may be copying": self._copied,
        }
        told = [
            say(
                "Knows {a} and {b}.",
                a=count(len(letters), "letter"),
                b=count(len(others), "contraction"),
            ),
            say("Letters: {letters}.", letters=Letters(letters)) if len(letters) < 26 else None,
            signs_in_words(others) if others else None,
            join(say("{n} {doubt}.", n=n, doubt=doubt) for doubt, n in doubts.items() if n),
        ]
        return lines(told).sounding("end")

    def _signs_to_ask(self) -> Iterator[str]:
        empty = 0
        for name, listed in _SAMPLES.items():
            sample = listed.split()
            yield from sample
            tried = self._assumed | self._marks.keys()
            rest = [it for it in signs.table() if it in signs.in_classes(name) - tried]
            rights = sum(self._marks[sign] for sign in sample)
            if rights == len(sample):
                self._assumed.update(rest)
            elif rights or name == "letter":
                yield from rest
            empty = 0 if rights or name == "letter" else empty + 1
            if empty == _EMPTY_CLASSES:
                return

    def _ask(self, settings: Settings) -> Announcement | None:
        self._sign = next(self._order, "")
        self._asked += 1
        if not self._sign or self._asked > self._questions:
            return None
        return drill_text.sign_question(self._sign, sense_of(settings))

    def _hint(self) -> Announcement:
        return join([say("A check has no hints. Type skip.", "No hints. skip?"), self._question])

    def _skip(self, request: Request, settings: Settings) -> None:
        self._marks[self._sign] = False

    def _mark(self, request: Request, settings: Settings) -> None:
        is_right = self._marks[self._sign] = marking.mark_reading(self._sign, request).right
        self._copied += is_right and len(self._sign) == 1 and marking.in_cells(request)

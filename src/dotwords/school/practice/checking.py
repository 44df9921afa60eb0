"""Finds which letters and signs a student reads, by trying a few of each class first."""

from collections.abc import Iterator, Sequence
from itertools import islice

from dotwords.announce.announcement import Announcement, count, join, lines, say
from dotwords.announce.spans import Letters
from dotwords.braille import signs
from dotwords.school.lessons.courses import Course
from dotwords.school.practice.exercise import Exercise
from dotwords.school.practice.items import Item, ReadSign
from dotwords.school.wording import signs_in_words
from dotwords.store.settings import Settings

MOST_QUESTIONS = 90
_SAMPLE_SIZE = 4  # Of a course's step.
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


class Check:
    """It corrects nothing and logs no trial, since most of what it asks was never taught."""

    def __init__(
        self,
        settings: Settings,
        named: Sequence[str] | None,
        most: int | None,
        course: Course | None = None,
    ) -> None:
        """With signs named, it asks just those, and the others stay as the settings have them."""
        self._before = settings.repertoire.known if named else set()
        self._marks: dict[str, bool] = {}
        self._assumed: set[str] = set()
        self._copied = 0
        self._most = most or (len(named) if named else MOST_QUESTIONS)
        order = iter(named) if named else self._signs_to_ask(course)
        task = say(
            "Give each sign's letters. Type skip for one that you do not know.",
            "Spell it, or skip.",
        )
        self.exercise = Exercise("Checking signs", task, self._ask(order), None, None, is_test=True)

    @property
    def known(self) -> set[str]:
        """What she knows, or nothing if too little was found to record."""
        found = self._assumed | {sign for sign, is_right in self._marks.items() if is_right}
        found |= self._before - self._marks.keys()
        letters = set(signs.alphabet())
        is_settled = (self._before or letters <= found | self._marks.keys()) and letters & found
        return found if is_settled else set()

    def tell_result(self) -> Announcement:
        if not (known := self.known):
            is_unfinished = self.exercise.stopped_by or len(self._marks) >= self._most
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

    def _signs_to_ask(self, course: Course | None) -> Iterator[str]:
        empty = 0
        for sample, group in _list_groups(course):
            sample = [it for it in sample if it not in self._marks and it not in self._assumed]
            yield from sample
            rest = [it for it in group if it not in self._marks and it not in self._assumed]
            rights, is_letters = sum(self._marks[sign] for sign in sample), "a" in group
            if sample and rights == len(sample):
                self._assumed.update(rest)
            elif rights or is_letters:
                yield from rest
            empty = 0 if rights or is_letters else empty + bool(sample)
            if empty == _EMPTY_CLASSES:
                return

    def _ask(self, order: Iterator[str]) -> Iterator[Item]:
        for sign in islice(order, self._most):
            yield (item := ReadSign(sign, ()))
            if trial := item.trial:
                self._marks[sign] = trial.right
                self._copied += trial.right and trial.copied


def _list_groups(course: Course | None) -> list[tuple[Sequence[str], Sequence[str]]]:
    """Returns the letters, any course's steps, and then the classes: a sample of each, and all."""
    letters, *classes = (
        (listed.split(), [it for it in signs.table() if it in signs.in_classes(name)])
        for name, listed in _SAMPLES.items()
    )
    steps = [
        (taught[:: -(-len(taught) // _SAMPLE_SIZE)], taught)
        for _, taught in (course.steps if course else ())
    ]
    return [letters, *steps, *classes]

"""Teaches signs for the first time: the name, the cells and a word for each."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import closing

from dotwords.activities.common.first_run import is_looking
from dotwords.announce.announcement import Announcement, Refused, count, join, lines, say
from dotwords.announce.request import Request
from dotwords.conversation.person import Person
from dotwords.english.wording import find_core
from dotwords.english.yes_no import read_assent
from dotwords.school.practice.drill_text import new_sign
from dotwords.school.practice.drills import DrillLog, example_of
from dotwords.words import ueb


async def meet(person: Person, told: Mapping[str, Announcement], log: DrillLog) -> list[str]:
    """Gives these signs one at a time. Returns those that she came to."""
    if told:
        how = say("Press Enter after each, or type next.", "Enter after each.")
        person.tell(join([say("{n} to learn.", "{n}.", n=count(len(told), "sign")), how]))
    met = []
    for sign, teaching in told.items():
        met.append(sign)
        log.note_told([sign], "meet")
        with person.staging(kind="drill", title="New signs", offers=("ok", "next")):
            if await person.ask(teaching, _wants_to_skip, lambda it: it.phrase == "ok"):
                break
    return met


async def meet_unmet(person: Person, signs: Iterable[str]) -> list[str]:
    """Teaches those that she has not met, and returns them. The eye can take them all at once."""
    known = person.settings.repertoire.met
    told = {it: tell_sign(it, known) for it in signs if it not in known}
    if not (is_looking(person) or person.console.is_piped):
        with closing(DrillLog(person.home, {})) as log:
            await meet(person, told, log)
    elif told:
        note_met(person, told)
        person.tell(lines([say("New to you:", "New:"), *told.values()]))
    return list(told)


def tell_sign(sign: str, known: Collection[str]) -> Announcement:
    usable = {*known, sign}
    return new_sign(sign, ueb.split_using(example_of(sign, known), usable))


def note_met(person: Person, signs: Iterable[str]) -> None:
    """Notes that she was told these, so that today's answers on them count as practice."""
    with closing(DrillLog(person.home, {})) as log:
        log.note_told(signs, "meet")


def _wants_to_skip(request: Request) -> bool:
    """Reads the line typed at a new sign. Enter, a yes or the sign itself goes on to the next."""
    words = request.words[find_core(request.words)]
    if request.tone != "order" or (words[1:] and not read_assent(words)):
        raise Refused("Press Enter for the next.", "Press Enter.")
    return words in (("skip",), ("next",), ("done",))

"""The exercises that teach: signs or whole words, to read or to write."""

from collections.abc import Iterator, Sequence
from random import Random

from dotwords.announce.announcement import Announcement, count, join, say
from dotwords.errors import UserError
from dotwords.school.practice import drills
from dotwords.school.practice.drills import DrillLog
from dotwords.school.practice.exercise import Exercise
from dotwords.school.practice.items import Item, ReadSign, ReadWord, Senses, SpellWord, WriteSign
from dotwords.school.practice.word_marking import Word
from dotwords.school.progress import evidence


def drill_signs(
    log: DrillLog,
    senses: Senses,
    skill: drills.Skill,
    named: Sequence[str] | None,
    size: int,
    rng: Random,
) -> Exercise:
    """Asks one sign at a time. A sign that is missed comes back soon."""
    settings = senses.settings
    pool = drills.usual_signs(settings) if named is None else named
    if not pool:
        raise UserError("There is no sign to drill.", flags="name some with --signs")
    attempts = evidence.collect(log.home).attempts
    past = [it for it in attempts if it.trial.skill == skill and not it.is_telling]
    known = settings.repertoire.met | set(pool)
    schedule = drills.Schedule(pool, settings, past, rng)
    taught = [sign for sign in settings.teaching if sign in pool]
    schedule.owed = list(pool) if named and len(named) <= size else taught[:size]

    def ask() -> Iterator[Item]:
        for left in range(size, 0, -1):
            sign = schedule.next(left)
            item = (
                ReadSign(sign, known)
                if skill == "read"
                else WriteSign(sign, drills.word_with(sign, known, rng), known)
            )
            yield item
            if item.trial and not (item.trial.right or item.trial.nearly):
                schedule.missed(sign, item.trial.confused_with)

    title = "Reading drill" if skill == "read" else "Writing drill"
    ways = _tell_ways(count(size, "question"), "done")
    return Exercise(title, join([introduce_signs(skill, senses), ways]), ask(), size, log)


def introduce_signs(skill: drills.Skill, senses: Senses) -> Announcement:
    if skill == "write":
        return say("Write each word in UEB, by dots, cells or six keys.", "Write in UEB.")
    if senses.reading == "ear":
        return say("Give each sign's letters. With no display, you hear its dot numbers.")
    return say("Give the letters of the sign after the full cell.", "Spell each sign.")


def read_words(
    log: DrillLog, senses: Senses, words: Sequence[Word], way_on: str = "done"
) -> Exercise:
    task = say("Read each word, and type it.", "Spell each word.")
    if senses.reading == "ear":
        task = say("Type each word. With no display, you hear its dots.", "Type each word.")
    ways = _tell_ways(count(len(words), "word"), way_on)
    return Exercise("Reading words", join([task, ways]), map(ReadWord, words), len(words), log)


def spell_words(
    log: DrillLog, senses: Senses, items: Sequence[SpellWord], way_on: str = "done"
) -> Exercise:
    task = say("Spell each word that you hear.", "Spell each word.")
    if not senses.can_dictate:
        task = say("After each word, press Enter, and then write it.", "Read, Enter, write.")
    return Exercise(
        "Spelling",
        join([task, _tell_ways(count(len(items), "word"), way_on)]),
        items,
        len(items),
        log,
    )


def _tell_ways(size: str, way_on: str) -> Announcement:
    return say(f"{{n}}. Type hint, skip or {way_on}.", "", n=size)

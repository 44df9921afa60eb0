"""Tests, which measure: they cover signs evenly, in fresh words, and teach nothing."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import cycle, islice
from random import Random

from dotwords.announce.announcement import count, say
from dotwords.school.practice import drills
from dotwords.school.practice.drills import DrillLog
from dotwords.school.practice.exercise import Exercise
from dotwords.school.practice.items import Item, ReadSign, ReadWord, Senses, WriteSign
from dotwords.school.practice.practising import introduce_signs
from dotwords.school.practice.word_marking import word_in
from dotwords.school.progress import evidence
from dotwords.school.progress.evidence import Attempt
from dotwords.school.students.goals import MIN_TRIALS, Syllabus

USUAL_SIZE, LONGEST_USUAL = 10, 40  # Questions in each skill.
WHY_NOT = {
    "read": "Reading cannot be tested with no braille display or print; observe it on paper.",
    "write": "On a display alone, a letter is there to copy; observe its writing on a brailler.",
}
_RECENT = timedelta(days=7)

Parts = dict[drills.Skill, list[str]]  # The sign of each question, by skill.


def plan_test(syllabus: Syllabus, past: Sequence[Attempt], size: int | None, rng: Random) -> Parts:
    """Returns the questions of a whole test. With a `size`, the skills share that many."""
    wanted = [(skill, signs) for skill, signs in syllabus.by_skill.items() if signs]
    parts: Parts = {}
    for at, (skill, signs) in enumerate(wanted):
        rounds = -(-USUAL_SIZE // len(signs))  # Whole rounds, so that each sign is asked as often.
        share = (size + 1 - at) // 2 if size and wanted[1:] else size
        number = min(rounds * len(signs), LONGEST_USUAL) if share is None else share
        parts[skill] = list(islice(cycle(_order_by_need(signs, skill, past, rng)), number))
    return parts


def plan_opening(focus: Syllabus, past: Sequence[Attempt], senses: Senses, rng: Random) -> Parts:
    """Returns the few questions that open a lesson, on what was taught before today.

    The signs of her goals get a whole sitting, and one other sign comes with them.
    """
    today = date.today().isoformat()
    taught = find_taught(past)
    told = {
        sign
        for it in past
        if it.trial.day == today and (it.is_telling or it.is_corrected)
        for sign in it.signs_shown
    }
    parts: Parts = {}
    for skill, of_goals in focus.by_skill.items():
        pool = _order_by_need(sorted(taught - told), skill, past, rng)
        pool = [it for it in pool if can_test(it, skill, senses)]
        first = [sign for sign in pool if sign in of_goals]
        others = [sign for sign in pool if sign not in of_goals]
        parts[skill] = [
            *islice(cycle(first), MIN_TRIALS if first else 0),
            *others[: 1 if first else 3],
        ]
    return parts


def find_taught(past: Sequence[Attempt]) -> set[str]:
    """Returns the signs that her lessons have taught."""
    return {sign for it in past if it.telling == "meet" and it.lesson for sign in it.signs}


def can_test(sign: str, skill: drills.Skill, senses: Senses) -> bool:
    """Whether an answer could count. On a display alone, a letter to write is there to copy."""
    if skill == "read":
        return senses.reading != "ear"
    return len(sign) > 1 or senses.settings.mode != "braille"


def make_test(log: DrillLog, senses: Senses, parts: Parts, in_words: bool, rng: Random) -> Exercise:
    """Returns a test of these parts. Reading is first, since writing names the signs."""
    since = (date.today() - _RECENT).isoformat()
    recent = (it.trial for it in evidence.collect(log.home, since).attempts)
    seen = {word for trial in recent for word in (trial.word, trial.asked)}
    known = senses.settings.repertoire.met.union(*parts.values())

    def ask(skill: drills.Skill, signs: list[str]) -> Iterator[Item]:
        # With one sign to read, its name would be the answer every time.
        is_in_words = in_words or len(set(signs)) == 1
        task = introduce_signs(skill, senses)
        if skill == "read" and is_in_words:
            task = say("Read each word, and type it.", "Spell each word.")
        for number, sign in enumerate(rng.sample(signs, len(signs))):
            item: Item = ReadSign(sign, known)
            if skill == "write" or is_in_words:
                seen.add(word := drills.word_with(sign, known, rng, seen))
                item = (
                    WriteSign(sign, word, known)
                    if skill == "write"
                    else ReadWord(word_in(word, known))
                )
            item.lead_in = None if number else task
            yield item

    size = sum(map(len, parts.values()))
    told = say(
        "A test: {n}, with no hints. Skip any that you do not know.",
        "Test.",
        n=count(size, "question"),
    )
    items = (item for skill, signs in parts.items() for item in ask(skill, signs))
    return Exercise("Test", told, items, size, log, is_test=True)


def _order_by_need(
    signs: Sequence[str], skill: str, past: Sequence[Attempt], rng: Random
) -> list[str]:
    """Puts first the signs that have gone longest without a test."""
    tested = {
        sign: it.trial.day
        for it in past
        if it.trial.in_test and it.trial.skill == skill
        for sign in it.signs
    }
    return sorted(rng.sample(signs, len(signs)), key=lambda sign: tested.get(sign, ""))

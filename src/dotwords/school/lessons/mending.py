"""Corrects one word of a lesson, or its sentence."""

from dotwords.errors import UserError, plain
from dotwords.records import replace
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.wordlists.entries import (
    LONGEST_SENTENCE,
    MAX_WORDS,
    as_written,
    fault_of,
    with_capitals,
)


def read_word(typed: str) -> str:
    """Returns a word as a lesson keeps it, with its capitals. Raises UserError."""
    written = as_written(plain(typed, 100))
    if fault := fault_of(written.lower()):
        raise UserError(f"{plain(typed, 40) or 'That'} cannot be in a lesson: {fault}.")
    return written


def read_sentence(typed: str) -> str:
    if len(sentence := plain(typed, LONGEST_SENTENCE + 1)) > LONGEST_SENTENCE:
        raise UserError(f"A sentence has {LONGEST_SENTENCE} characters at most.")
    return sentence


def mend(lesson: Lesson, old: str | None, new: str | None, sentence: str | None = None) -> Lesson:
    """Puts a new word in an old one's place. With no old word it adds, and with no new it drops."""
    rows = list(
        zip(lesson.in_print(lesson.words), map(lesson.sentence_for, lesson.words), strict=True)
    )
    if old and old.lower() not in lesson.words:
        raise UserError(f"{lesson.name} does not have the word {old}.")
    at = lesson.words.index(old.lower()) if old else len(rows)
    if new and new.lower() in lesson.words[:at] + lesson.words[at + 1 :]:
        raise UserError(f"{lesson.name} already has the word {new}.", field="to" if old else "add")
    if sentence is None:
        sentence = rows[at][1] if old else ""
    rows[at : at + 1] = [(new, sentence)] if new else []
    if not 0 < len(rows) <= MAX_WORDS:
        raise UserError(f"A lesson has 1 to {MAX_WORDS:,} words.")
    return replace(
        lesson,
        words=tuple(word.lower() for word, _ in rows),
        capitals=with_capitals(word for word, _ in rows),
        sentences=tuple((word.lower(), it) for word, it in rows if it),
    )

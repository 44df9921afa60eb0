"""A lesson as one short text file, which a teacher may read, edit and pass on."""

import re

from dotwords.braille.signs import parse_signs
from dotwords.errors import UserError, plain
from dotwords.school import names
from dotwords.school.lessons.lesson import Lesson
from dotwords.school.wordlists.entries import (
    LONGEST_SENTENCE,
    MAX_WORDS,
    NUMBERING,
    as_written,
    bare,
    fault_of,
    with_capitals,
)
from dotwords.store.textfile import label, read_text

FORMAT = 3
_STAMP = re.compile(r"(?im)^[^\w\n]*dotwords lesson[^\w\n]+format[^\w\n]+(\d{1,9})[^\w\n]*$")
_FIELD = re.compile(r"(?i)(name|id|teaches|signs|words) *:(.*)")
_SENTENCE = re.compile(r"(?i)sentence +for +([^\s:]+) *:(.*)")


def as_text(lesson: Lesson) -> str:
    lines = [f"Dotwords lesson, format {FORMAT}", f"name: {lesson.name}"]
    if lesson.id:
        lines.append(f"id: {lesson.id}")
    if lesson.teaches:
        lines.append(f"teaches: {' '.join(lesson.teaches)}")
    if lesson.signs is not None:
        lines.append(f"signs: {' '.join(lesson.signs) or 'none'}")
    sentences = (f"sentence for {word}: {sentence}" for word, sentence in lesson.sentences)
    return "\n".join([*lines, "words:", *lesson.in_print(lesson.words), *sentences, ""])


def is_lesson(text: str) -> bool:
    return bool(_STAMP.search(text[:2000]))


def read(source: str) -> Lesson:
    return parse(read_text(source), label(source))


def parse(text: str, name: str) -> Lesson:
    stamp = _STAMP.search(text[:2000])
    if not stamp:
        raise UserError(
            f"{name}, line 1: this is not a lesson.", flags="make one from it with lesson new"
        )
    if int(stamp[1]) > FORMAT:
        raise UserError(f"{name} is from a newer Dotwords; update Dotwords to open it.")
    draft = _Draft()
    first = text.count("\n", 0, stamp.end()) + 1
    for number, line in enumerate(text[stamp.end() :].split("\n"), first):
        try:
            draft.take(line.strip())
        except UserError as error:
            raise UserError(f"{name}, line {number}: {error}") from None
    if not draft.name or not draft.words:
        raise UserError(f"{name} has no {'words' if draft.name else 'name: line'}.")
    teaches, signs = draft.signs.get("teaches", ()), draft.signs.get("signs")
    capitals = with_capitals(draft.words.values())
    # A word that was taken out by hand may have left its sentence behind.
    sentences = tuple((it, draft.sentences[it]) for it in draft.words if draft.sentences.get(it))
    return Lesson(draft.name, tuple(draft.words), teaches, signs, capitals, sentences, draft.id)


class _Draft:
    def __init__(self) -> None:
        self.name = self.id = ""
        self.words: dict[str, str] = {}
        self.signs: dict[str, tuple[str, ...]] = {}
        self.sentences: dict[str, str] = {}
        self._in_words = False

    def take(self, line: str) -> None:
        if not line or line.startswith("#"):
            return
        if found := _SENTENCE.fullmatch(line):
            self._take_sentence(as_written(found[1]).lower(), found[2])
            return
        found = _FIELD.fullmatch(line)
        field, value = (found[1].lower(), found[2]) if found else ("", line)
        if field == "name":
            self.name = names.checked(value)
        elif field == "id":
            self.id = plain(value, 40)
        elif field in ("teaches", "signs"):
            self.signs[field] = parse_signs(
                value,
                with_letters=field == "teaches",
                style="stored" if field == "signs" else "list",
            )
        elif field or self._in_words:
            self._in_words = True
            self._take_words(value)
        else:
            raise UserError("a line here begins name:, teaches:, signs: or words:.")

    def _take_sentence(self, word: str, text: str) -> None:
        self.sentences[word] = plain(text, LONGEST_SENTENCE + 1)
        if len(self.sentences[word]) > LONGEST_SENTENCE:
            raise UserError(
                f"the sentence is too long; the limit is {LONGEST_SENTENCE} characters."
            )

    def _take_words(self, line: str) -> None:
        if numbered := NUMBERING.match(line):
            line = line[numbered.end() :]
        parts = (as_written(bare(f"{part} ")) for part in re.split(r"[\s,;]+", line))
        for written in filter(None, parts):
            word = written.lower()
            if fault := fault_of(word):
                raise UserError(f"{plain(word, 40)} cannot be in a lesson ({fault}).")
            self.words.setdefault(word, written)
            if len(self.words) > MAX_WORDS:
                raise UserError(f"there are too many words; the limit is {MAX_WORDS}.")

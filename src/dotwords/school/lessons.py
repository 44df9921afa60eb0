"""Lessons. Each is one short text file, which a teacher may read, edit and pass on."""

import itertools
import re
from collections.abc import Iterable
from pathlib import Path

from dotwords.braille.signs import parse_signs
from dotwords.errors import UserError, cause_of, plain
from dotwords.records import Record, replace
from dotwords.school import names
from dotwords.school.entries import (
    LONGEST_SENTENCE,
    MAX_WORDS,
    NUMBERING,
    as_written,
    bare,
    fault_of,
    with_capitals,
)
from dotwords.store.files import write_atomically
from dotwords.store.home import Home
from dotwords.store.settings import Settings
from dotwords.store.textfile import label, read_text

FORMAT = 2
_COURSE = Path(__file__).parent / "data" / "course"
_STAMP = re.compile(r"(?im)^[^\w\n]*dotwords lesson[^\w\n]+format[^\w\n]+(\d{1,9})[^\w\n]*$")
_FIELD = re.compile(r"(?i)(name|teaches|signs|words) *:(.*)")
_SENTENCE = re.compile(r"(?i)sentence +for +([^\s:]+) *:(.*)")


class Lesson(Record, frozen=True):
    name: str
    words: tuple[str, ...]
    teaches: tuple[str, ...] = ()  # Everyone gets these signs, known or not.
    signs: tuple[str, ...] | None = None  # For a player who has no list of their own.
    capitals: tuple[str, ...] = ()  # Those of the words that have any, as they were written.
    sentences: tuple[tuple[str, str], ...] = ()  # A word, and the sentence or meaning beside it.

    @property
    def crossword_words(self) -> tuple[str, ...]:
        """The words that tiles can build: none of one letter, or with an apostrophe."""
        return tuple(word for word in self.words if len(word) > 1 and word.isalpha())

    def words_for(self, settings: Settings) -> tuple[str, ...]:
        """The words whose every letter this player knows or is being taught."""
        settings = replace(settings, teaching=(*settings.teaching, *self.teaches))
        return tuple(word for word in self.words if not letters_lacking(word, settings))

    def letters_for(self, settings: Settings) -> tuple[str, ...] | None:
        """The letters that this player's tiles may use; None is all of them."""
        if any(len(sign) == 1 for sign in self.teaches):  # So that no mirror image creeps in.
            return tuple(sorted(set("".join(self.words_for(settings))) - {"'"}))
        return settings.letters_met

    def sentence_for(self, word: str) -> str:
        return dict(self.sentences).get(word, "")

    def in_print(self, words: Iterable[str]) -> list[str]:
        """The words with the capitals that the teacher gave them."""
        written = {word.lower(): word for word in self.capitals}
        return [written.get(word, word) for word in words]

    def signs_for(self, settings: Settings, is_student: bool) -> frozenset[str] | None:
        """The contractions that this player's tiles may use; None is all of them."""
        known = settings.known
        if known is None and not is_student:
            known = self.signs
        taught = (sign for sign in settings.teaching if len(sign) > 1)
        return None if known is None else frozenset((*known, *taught, *self.teaches))


def letters_lacking(word: str, settings: Settings) -> list[str]:
    """The word's letters that this player neither knows nor is being taught."""
    met = settings.letters_met
    return [] if met is None else sorted(set(word) - {*met, "'"})


class Kept(Record, frozen=True):
    lesson: Lesson
    path: Path

    @property
    def is_starter(self) -> bool:
        return self.path.parent == _COURSE


class Shelf(Record, frozen=True):
    kept: tuple[Kept, ...]  # The teacher's own, newest first, and then the starter course.
    faults: tuple[str, ...]


def shelf(root: Home) -> Shelf:
    own = sorted(_folder(root).glob("[!.]*.txt"), key=_age)
    kept, faults = [], []
    for path in (*own, *sorted(_COURSE.glob("*.txt"))):
        try:
            kept.append(Kept(read(str(path)), path))
        except UserError as error:
            faults.append(str(error))
    return Shelf(tuple(kept), tuple(faults))


def named(root: Home, name: str) -> Kept | None:
    kept = shelf(root).kept
    index = names.index_of(name, [each.lesson.name for each in kept])
    return None if index is None else kept[index]


def find(root: Home, name: str) -> Kept:
    """A lesson on the shelf, or a lesson file anywhere."""
    if found := named(root, name):
        return found
    for source in (name, str(_folder(root) / f"{names.file_stem(name)}.txt")):
        if is_file(source):
            return Kept(read(source), Path(source))
    raise UserError(f"No lesson is called {plain(name, names.LONGEST)}; lesson list names them.")


def is_file(source: str) -> bool:
    try:
        return Path(source).expanduser().is_file()
    except (OSError, ValueError, RuntimeError):
        return False


def free_name(root: Home, typed: str) -> str:
    name = names.checked(typed)
    for other in shelf(root).kept:
        if names.key(other.lesson.name) == names.key(name):
            way_out = "use another name" + ("" if other.is_starter else ", or delete that one")
            raise UserError(f"There is already a lesson called {other.lesson.name}; {way_out}.")
    return name


def add(root: Home, lesson: Lesson) -> Kept:
    path = names.unused_path(_folder(root), free_name(root, lesson.name), ".txt")
    write_atomically(path, as_text(lesson).encode())
    return Kept(lesson, path)


def add_if_new(root: Home, lesson: Lesson) -> bool:
    """Keeps a lesson from elsewhere. If another has its name, it gets a number after it."""
    here = {names.key(kept.lesson.name): kept.lesson for kept in shelf(root).kept}
    for number in itertools.count(1):
        name = lesson.name if number == 1 else f"{lesson.name[: names.LONGEST - 6]} ({number})"
        if (other := here.get(names.key(name))) is None:
            add(root, replace(lesson, name=name))
            return True
        if other.words == lesson.words:
            break
    return False


def own(root: Home, name: str) -> Kept:
    found = find(root, name)
    if found.is_starter:
        raise UserError(f"{found.lesson.name} is in the starter course, which cannot be deleted.")
    if found.path.parent != _folder(root):
        raise UserError(f"{plain(name)} is a file of yours, not a lesson kept by Dotwords.")
    return found


def delete(kept: Kept) -> None:
    try:
        kept.path.unlink()
    except OSError as error:
        raise UserError(f"{kept.lesson.name} cannot be deleted: {cause_of(error)}.") from None


def as_text(lesson: Lesson) -> str:
    # A lesson that the first format can hold is written in it, so an older Dotwords opens it.
    is_plain = not lesson.sentences and lesson.crossword_words == lesson.words
    lines = [f"Dotwords lesson, format {1 if is_plain else FORMAT}", f"name: {lesson.name}"]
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
        raise UserError(f"{name}, line 1: this is not a lesson; make one from it with lesson new.")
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
    return Lesson(draft.name, tuple(draft.words), teaches, signs, capitals, sentences)


class _Draft:
    def __init__(self) -> None:
        self.name = ""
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


def _age(path: Path) -> tuple[float, str]:
    try:
        return -path.stat().st_mtime, path.name
    except OSError:
        return 0, path.name


def _folder(root: Home) -> Path:
    return root.path / "lessons"

"""A lesson: a list of words, and what it teaches."""

from collections.abc import Iterable

from dotwords.braille.repertoire import Repertoire
from dotwords.records import Record, replace
from dotwords.school import names
from dotwords.store.settings import Settings


class Lesson(Record, frozen=True):
    name: str
    words: tuple[str, ...]
    teaches: tuple[str, ...] = ()  # Everyone gets these signs, known or not.
    signs: tuple[str, ...] | None = None  # For a player who has no list of their own.
    capitals: tuple[str, ...] = ()  # Those of the words that have any, as they were written.
    sentences: tuple[tuple[str, str], ...] = ()  # A word, and the sentence or meaning beside it.
    id: str = ""  # It stays when the lesson is corrected or renamed.

    @property
    def identity(self) -> str:
        """What every version of it shares. One that was written by hand has only its name."""
        return self.id or names.key(self.name)

    def has_content_of(self, other: "Lesson") -> bool:
        return replace(self, name=other.name, id=other.id) == other

    @property
    def crossword_words(self) -> tuple[str, ...]:
        """The words that tiles can build: none of one letter, or with an apostrophe."""
        return tuple(word for word in self.words if len(word) > 1 and word.isalpha())

    def words_for(self, settings: Settings) -> tuple[str, ...]:
        """The words whose every letter this player knows or is being taught."""
        reader = settings.repertoire.teach(self.teaches)
        return tuple(word for word in self.words if not reader.list_letters_lacking(word))

    def sentence_for(self, word: str) -> str:
        return dict(self.sentences).get(word, "")

    def in_print(self, words: Iterable[str]) -> list[str]:
        """The words with the capitals that the teacher gave them."""
        written = {word.lower(): word for word in self.capitals}
        return [written.get(word, word) for word in words]

    def fit_repertoire(self, settings: Settings, is_student: bool) -> Repertoire:
        """Returns what this player's tiles may use."""
        reader = settings.repertoire.teach(self.teaches)
        if reader.contractions is None and not is_student:
            reader = replace(reader, contractions=self.signs)
        if any(len(sign) == 1 for sign in self.teaches):  # So that no mirror image creeps in.
            letters = set("".join(self.words_for(settings))) - {"'"}
            taught = [it for it in reader.teaching if len(it) > 1 or it in letters]
            reader = replace(reader, letters=sorted(letters), teaching=taught)
        return reader

"""A lesson: a list of words, and what it teaches."""

from collections.abc import Iterable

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

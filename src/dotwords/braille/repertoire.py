"""What a reader knows of braille."""

from collections.abc import Collection, Iterable, Sequence

from dotwords.braille import signs
from dotwords.records import Record, replace


class Repertoire(Record, frozen=True):
    """The signs that someone knows, where None is all, and those being taught."""

    contractions: Collection[str] | None = None
    letters: Collection[str] | None = None
    teaching: Collection[str] = ()

    @property
    def known(self) -> set[str]:
        contractions = signs.contractions() if self.contractions is None else self.contractions
        return {*(self.letters or signs.alphabet()), *contractions}

    @property
    def met(self) -> set[str]:
        """Every sign that they know or are being taught."""
        return self.known.union(self.teaching)

    @property
    def contractions_met(self) -> frozenset[str] | None:
        if self.contractions is None:
            return None
        return frozenset(it for it in (*self.contractions, *self.teaching) if len(it) > 1)

    @property
    def letters_met(self) -> tuple[str, ...] | None:
        return tuple(sorted(it for it in self.met if len(it) == 1)) if self.letters else None

    def teach(self, more: Iterable[str]) -> "Repertoire":
        return replace(self, teaching=sorted({*self.teaching, *more}))

    def list_letters_lacking(self, word: str) -> list[str]:
        met = self.letters_met
        return [] if met is None else sorted(set(word) - {*met, "'"})


def find_shared(readers: Sequence[Repertoire]) -> Repertoire:
    """Returns what every one of them has met, with whatever of it any is being taught."""
    contractions = _intersect(it.contractions_met for it in readers)
    shared = Repertoire(contractions, _intersect(it.letters_met for it in readers) or None)
    return shared.teach(sign for it in readers for sign in it.teaching if sign in shared.known)


def _intersect(lists: Iterable[Collection[str] | None]) -> tuple[str, ...] | None:
    sets = [set(it) for it in lists if it is not None]
    return tuple(sorted(set.intersection(*sets))) if sets else None

"""Decides whether tiles in a line are a good word at this table."""

from collections.abc import Sequence

from dotwords.games.lock.rules.board import Run, Tile
from dotwords.games.lock.rules.state import Setup, Verdict, Verdicts
from dotwords.words import lexicon, ueb


class Judge:
    def __init__(self, setup: Setup, verdicts: Verdicts) -> None:
        self._setup = setup
        self._verdicts = verdicts

    def is_word(self, word: str) -> bool:
        ruling = self._verdicts.rulings.get(word)
        return self._in_dictionary(word) if ruling is None else ruling

    def verdict(self, tiles: Sequence[Tile]) -> Verdict:
        """The referee's verdict on the tiles, or else the dictionary's."""
        ruling = self._verdicts.rulings.get("".join(tiles))
        if ruling is None:
            return self.dictionary_verdict(tiles)
        return "good" if ruling else "not a word"

    def dictionary_verdict(self, tiles: Sequence[Tile]) -> Verdict:
        """The dictionary's verdict.

        One already given stands, so a new list changes no saved game.
        """
        if given := self._verdicts.given.get(" ".join(tiles)):
            return given
        word = "".join(tiles)
        if not self._in_dictionary(word):
            return "not a word"
        is_judged = self._setup.proper_ueb and ueb.is_known(word)
        if is_judged and tuple(tiles) != self.proper_tiles(word):
            return "not ueb"
        return "good"

    def is_good(self, run: Run) -> bool:
        return self.verdict(run.tiles) == "good"

    def proper_tiles(self, word: str) -> tuple[Tile, ...]:
        """The tiles that UEB uses, as far as this game has them."""
        return ueb.split_using(word, {*self._setup.box, *self._setup.rack})

    def _in_dictionary(self, word: str) -> bool:
        return lexicon.is_word(word) or word in (*self._setup.words, *self._setup.also_good)

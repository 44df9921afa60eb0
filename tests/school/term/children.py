"""Scripted children. Each knows the alphabet but for e and i, and has only her console to go by.

All take a question's wording from its print. Its cells come only by her own way of reading.
"""

import re
from random import Random
from typing import NamedTuple

from dotwords.braille import signs
from dotwords.braille.cells import dots_of, from_dots

NEW = ("ch", "sh", "e", "i")
_CELLS = "[⠁-⣿]+"
_OLD = {it: signs.cells_of(it) for it in signs.alphabet() if it not in NEW}
_KEYS = str.maketrans("123456-", "fdsjkl ")


class Way(NamedTuple):
    mode: str
    reads: str  # By touch, sight or ear.
    types: str  # Cells, dots, keys or tiles.


class Learner:
    """She remembers each sign once she has been taught it."""

    lacks = ()  # The new signs that she does not have at the end of term.

    def __init__(self, way, seed=0):
        self.way, self.rng = way, Random(seed)
        self.known = {}
        self._word = ""

    def wake(self, day):
        """A new day begins, counted from 0."""

    def reply(self, output):
        for name, cells in re.findall(rf"\b([a-z-]+)(?: is )?({_CELLS})", output.text):
            if (sign := name.replace("-", "")) in NEW:
                self.known[sign] = cells
        question, title = output.text.splitlines()[-1], output.scene.title.text
        if title == "New signs":
            return ""
        if found := re.search(r"Which (sign|word)", question):
            return self.read(self.find_cells(output), is_sign=found[1] == "sign")
        if found := re.search(r"Write (\w+):", question):
            self._word = found[1]
        elif question.endswith("Now in full."):
            return self.spell(self._word)
        elif title == "Spelling" and re.search(r"(?:^|\. |Spell )\w+\.?$", question):
            self._word = question.split()[-1].rstrip(".")
            return self.look_away()
        elif not question.endswith(("Write it.", "Now with signs.")):
            return "skip"  # Her answer was refused, and she has no other.
        return self.write(self._word)

    def find_cells(self, output):
        if self.way.reads == "ear":
            heard = re.findall(r"dots? ([1-6 ]+)", output.speech.splitlines()[-1])
            return from_dots("-".join(it.replace(" ", "") for it in heard))
        line = output.pages[-1].cells if self.way.reads == "touch" else output.text
        return re.findall(_CELLS, line)[-1]

    def look_away(self):
        return ""

    def read(self, cells, *, is_sign):
        old = {cell: letter for letter, cell in _OLD.items()}
        named = [old.get(cell) or self.name(cell) for cell in cells]
        return "".join(named) if all(named) else "skip"

    def spell(self, word):
        return word

    def write(self, word):
        tiles = re.findall("ch|sh|.", word)
        cells = [_OLD.get(tile) or self.form(tile) for tile in tiles]
        return self.type(cells) if all(cells) else "skip"

    def name(self, cell):
        return next((sign for sign, it in self.known.items() if it == cell), "")

    def form(self, sign):
        return self.known.get(sign, "")

    def type(self, cells):
        dots = dots_of("".join(cells))
        names = {cell: sign for sign, cell in (_OLD | self.known).items()}
        return {
            "cells": "".join(cells),
            "dots": dots.replace("-", " "),
            "keys": dots.translate(_KEYS),
            "tiles": " ".join(names.get(cell, "x") for cell in cells),
        }[self.way.types]


class Guesser(Learner):
    """She knows which four signs are new, and not which is which."""

    lacks = NEW

    def name(self, cell):
        return self.rng.choice(NEW)

    def form(self, sign):
        return signs.cells_of(self.rng.choice(NEW))


class Parrot(Learner):
    """She has what she was told today. Failing that, she gives the last sign that she was told."""

    lacks = NEW
    _last = "ch"

    def wake(self, day):
        self._last = next(reversed(self.known), self._last)
        self.known = {}

    def name(self, cell):
        return super().name(cell) or self._last

    def form(self, sign):
        return super().form(sign) or signs.cells_of(self._last)


class Copier(Learner):
    """She gives back whatever is in front of her, and never puts a word away."""

    lacks = NEW
    _given = None

    def reply(self, output):
        self._output = output
        self._given = "skip" if (line := super().reply(output)) == self._given else line
        return self._given if line else line

    def look_away(self):
        return self.write(self._word)

    def read(self, cells, *, is_sign):
        return cells

    def write(self, word):
        if self.way.reads == "touch":
            return re.findall(_CELLS, self._output.pages[-1].cells)[-1]
        return " ".join(re.findall("ch|sh|.", word))


class Skipper(Learner):
    """She is never wrong: she learns two of the signs, and skips whatever has the others."""

    lacks = ("sh", "i")

    def name(self, cell):
        return "" if (sign := super().name(cell)) in self.lacks else sign

    def form(self, sign):
        return "" if sign in self.lacks else super().form(sign)


class Reverser(Learner):
    lacks = ("e", "i")
    _MIRROR = {"e": "i", "i": "e"}

    def name(self, cell):
        return self._MIRROR.get(sign := super().name(cell), sign)

    def form(self, sign):
        return super().form(self._MIRROR.get(sign, sign))


class Forgetter(Learner):
    """She does well until half term. After that, nothing stays with her overnight."""

    lacks = NEW
    HALF_TERM = 4

    def wake(self, day):
        if day >= self.HALF_TERM:
            self.known = {}

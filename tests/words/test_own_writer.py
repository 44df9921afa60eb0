"""With no liblouis, as in a browser, Dotwords writes the same braille as with it."""

import re

import pytest

from dotwords.braille import louis, signs
from dotwords.words import lexicon, ueb
from dotwords.words.writing import write

from support.cells import fields_of, templates
from support.needs import need

EVERY = signs.in_classes(*signs.CLASSES[1:])


@pytest.fixture(autouse=True)
def _liblouis():
    need(louis.available(), "liblouis")


def differences(texts):
    both = ((text, write(text, EVERY)[0], ueb.transcribe(text).cells) for text in texts)
    return {text: (ours, theirs) for text, ours, theirs in both if ours != theirs}


@pytest.mark.parametrize("value", ["cat", "12"])
def test_every_message(value):
    filled = (it.format(**dict.fromkeys(fields_of(it), value)) for it in templates())
    # The renderer never gives liblouis two numbers together, which it would join.
    parts = (part for text in filled for part in re.split(r"\n|(?<=\d) (?=\d)", text))
    assert differences(part.strip().lower() for part in parts) == {}


def test_the_whole_word_list():
    assert differences(lexicon.words("safe")) == {}

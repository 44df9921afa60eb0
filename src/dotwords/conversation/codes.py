"""Join codes: three words that a child can hear once and spell."""

import secrets

from dotwords.announce.announcement import Refused
from dotwords.announce.request import parse
from dotwords.errors import UserError, plain
from dotwords.words import lexicon

MAX_CODE = 60

# Things, so that no three make a remark. None sounds like another word, or is a command.
_THINGS = """
acorn apple bag banjo basket bath bed belt bench bike bird blanket boat book boot box brick broom
brush bus cabin cake camel camp candle cap car cart cat chair clam cliff
cloud coat coin cook corn crab crop crown cup desk dish dog doll door dragon dream dress drum egg
elbow farm fern fish flag flute fork frog game garden gift glass globe glove goat gold grape grass
hand harp hat hill home hook house ice insect jacket jar jet jug jump kite kitten lake lamp
land leaf lemon lid lime lion lunch magnet mango map mask melon milk mint moon mop moth mud muffin
mug music nest net ocean olive orange panda paper park pasta path peach pen pencil piano
picnic pilot pizza planet plant plate pocket pond pony pumpkin puppy rabbit radio raft
river robin robot rocket rope rug salad sand scarf seven shark sheep shell ship shop silver
sink skate sky sled smile snack snail snake snow soap sock sofa song soup spider spoon spring
stamp star stick stone storm street sugar swan swim swing table taco tent tiger toast tomato town
toy train tree truck trumpet tub tulip turtle twig van vest wagon water window wing winter
yard zebra zoo
"""
WORDS = tuple(_THINGS.split())


def new_code() -> str:
    return " ".join(secrets.SystemRandom().sample(WORDS, 3))


def chosen_code(typed: str) -> str:
    if len(typed) > MAX_CODE or not _letters(typed):
        raise UserError(f"A code is some words, up to {MAX_CODE} characters in all.")
    return plain(parse(typed).text)


def matches(typed: str, code: str) -> bool:
    return secrets.compare_digest(_letters(typed).encode(), _letters(code).encode())


def _letters(typed: str) -> str:
    """A code without its case, spacing and punctuation. Cells are read as UEB."""
    try:
        return "".join(char for char in lexicon.fold(parse(typed).text) if char.isalnum())
    except Refused:
        return ""

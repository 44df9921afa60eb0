"""Makes a journey's level: a small rack that needs one new sign, proved by its crossword."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from random import Random

from dotwords.announce.instructions import is_command
from dotwords.braille import signs
from dotwords.errors import UserError
from dotwords.games.lock.rules.board import Board, Tile
from dotwords.games.lock.rules.state import Setup
from dotwords.records import Record
from dotwords.school.lessons.rounds import Round, Spelling, add_words, lay_first
from dotwords.words import lexicon, ueb

WORDS = 3
# In letters: any other word, one that brings an older sign back, and the new sign's own.
_LONGEST_PLAIN, _LONGEST_OLDER, _LONGEST_KEY = 4, 6, 11
_CHOSEN_FROM = 6
_TRIED = 30


class Level(Record, frozen=True):
    sign: Tile
    setup: Setup
    board: Board  # It makes par, with the signs that stand alone.


def make_first_level(
    wanted: Sequence[Tile], met: Collection[Tile], needs: Mapping[Tile, int], seed: int
) -> Level:
    """Returns the level of the first of these signs that can have one. Raises UserError."""
    if level := next(filter(None, (make_level(it, met, needs, seed) for it in wanted)), None):
        return level
    raise UserError("Your letters make no word yet, so the journey cannot begin. Try a drill.")


def make_level(
    sign: Tile, met: Collection[Tile], needs: Mapping[Tile, int], seed: int
) -> Level | None:
    """Returns a level in only these signs, or None if they make no word with the new one.

    Each word is in proper UEB. An older sign comes back as often as `needs` says.
    """
    rng, usable = Random(seed), {*met, sign}
    letters = {it for it in usable if len(it) == 1}
    keys = _list_keys(sign, usable, letters)
    if not keys and not (sign in signs.whole_words() and letters.issuperset(sign)):
        return None
    alone = [] if keys else [sign]
    words = [
        it
        for it in _list_spellings("child")
        if _count_letters(it) <= _LONGEST_OLDER and _is_read(it, usable, letters)
    ]
    rng.shuffle(words)
    # She meets it in its usual example, where it has its usual sound.
    usual = [it for it in keys if "".join(it) == signs.table()[sign].example and sign not in met]
    made = lay_first(rng.choice(usual or keys[:_CHOSEN_FROM])) if keys else None
    for older in (*(it for it in _choose_older(needs, rng) if it != sign), *[""] * WORDS):
        if made and len(made.spellings) + (sign in alone) >= WORDS:
            break
        holding = [
            it for it in words if (older in it if older else _count_letters(it) <= _LONGEST_PLAIN)
        ]
        holding.sort(key=lambda it: max(_count_letters(it), _LONGEST_PLAIN))
        if not holding and older in signs.whole_words() and len(alone) == (sign in alone):
            alone += [older] if _are_distinct([*alone, older, *(made.rack if made else ())]) else []
        made = next(_list_grown(made, holding, alone), made)
    if made is None:
        return None
    rack = tuple(sorted((*made.rack, *alone)))
    par = len("".join((*made.words, *alone)))
    setup = Setup(dict(Counter(rack)), rack, words=made.words, alone=tuple(alone), par=par)
    return Level(sign, setup, made.board)


def _list_keys(sign: Tile, usable: set[Tile], letters: set[str]) -> list[Spelling]:
    """Returns the words for the new sign, shortest first, from the plainest list that has any."""
    for tier in ("child", "easy", "common"):
        found = [
            it
            for it in _list_spellings(tier, sign)
            if sign in it and _is_read(it, usable, letters) and _are_distinct(it)
        ]
        if found or sign in signs.whole_words():  # It is better alone than in a hard word.
            return sorted(found, key=_count_letters)
    return []


def _choose_older(needs: Mapping[Tile, int], rng: Random) -> list[Tile]:
    """Returns a few signs, each as likely to be early as it is needed."""
    return sorted(needs, key=lambda it: rng.expovariate(needs[it]))[: 2 * WORDS]


def _list_grown(
    made: Round | None, words: Sequence[Spelling], alone: list[Tile]
) -> Iterator[Round]:
    rack, laid = (made.rack, made.spellings) if made else ((), ())
    fresh = (
        it
        for it in words
        if (not made or not set(it).isdisjoint(rack))
        and not any("".join(it)[:3] == "".join(other)[:3] for other in laid)
        and _are_distinct((*it, *rack, *alone))
    )
    for tiles in islice(fresh, _TRIED):
        if grown := add_words(made, tiles) if made else lay_first(tiles):
            yield grown


def _count_letters(tiles: Spelling) -> int:
    return sum(map(len, tiles))


def _is_read(tiles: Spelling, usable: set[Tile], letters: set[str]) -> bool:
    return usable.issuperset(tiles) and letters.issuperset("".join(tiles))


def _are_distinct(tiles: Collection[Tile]) -> bool:
    """Whether no two of them feel the same, as c and can do."""
    return len({signs.cells_of(it) for it in tiles}) == len(set(tiles))


@cache
def _list_spellings(tier: str, holding: str = "") -> list[Spelling]:
    words = (
        lexicon.child_words()
        if tier == "child"
        else lexicon.words("easy" if tier == "easy" else "common")
    )
    fit = (
        it for it in words if holding in it and 3 <= len(it) <= _LONGEST_KEY and not is_command(it)
    )
    return [tiles for tiles in map(ueb.split, fit) if tiles[1:]]

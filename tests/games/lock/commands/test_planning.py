"""Each claim in a refusal to lay a word is true, by a search of every square."""

import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from dotwords.announce import spans
from dotwords.announce.announcement import Refused
from dotwords.announce.request import parse
from dotwords.games.lock.commands.parse import parse_order
from dotwords.games.lock.commands.planning import Planner
from dotwords.games.lock.rules.board import runs
from dotwords.games.lock.text.phrases import unnumbered
from dotwords.words import lexicon

from support.games.lock import solo
from support.running import run

RACK = "a a e e e i o o d n r r s s t t ar ed er for in ow st st th"
WORDS = (
    "for fore forest rest store stare star tar tore snow now row rows stow in tin into thin then "
    "the other dear read reads are red nest nose one dot toe east seat eat dinner tattoo zoo ants"
)
WORDS = WORDS.split()
STEPS = {"across": (0, 1), "down": (1, 0)}


def test_a_word_that_would_run_into_a_tile_says_so():
    typed = ["go", "sighed", "stows", "stare", "within", "2", "ideas", "snow", "owe", "fore"]
    flags = ("--seed", 4101, "--bots", 3, "--level", "hard", "--minutes", 5)
    heard = run("lock", *flags, typed=[*typed, "forest"]).stdout
    assert "forest would run into another tile, making " in heard
    assert "forestgh" in re.sub("[^a-z]", "", heard.lower())


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (("disallow rain", "rain"), "The referee disallowed rain."),
        (("string", "ring at 1 2 across"), "ring is on your board already."),
        (("string", "rain", "top on rain at 9 9"), "No place for top there. Try free."),
    ],
)
def test_answers(lines, answer):
    assert solo()(*lines) == answer


def ways_to_spell(word, tiles):
    if not word:
        return [()]
    return [
        (tile, *rest)
        for tile in tiles
        if word.startswith(tile)
        for rest in ways_to_spell(word[len(tile) :], tiles - Counter([tile]))
    ]


def boards_after(word, hand, order):
    """Each board that laying the word as ordered could leave, with the word's squares."""
    board = hand.board
    near = {(r + dr, c + dc) for r, c in board for dr in range(-7, 2) for dc in range(-7, 2)}
    starts = [unnumbered(board, order.square)] if order.square else near
    steps = [STEPS[order.direction]] if order.direction else STEPS.values()
    for tiles, (r, c), (dr, dc) in product(ways_to_spell(word, Counter(hand.tiles)), starts, steps):
        laid = {(r + n * dr, c + n * dc): tile for n, tile in enumerate(tiles)}
        if len(tiles) > 1 and all(board.get(at, tile) == tile for at, tile in laid.items()):
            new = [tile for at, tile in laid.items() if at not in board]
            if new and not Counter(new) - Counter(hand.rack):
                yield {**board, **laid}, set(laid)


def check_claim(told, word, hand, order):
    """Returns the kind of claim."""
    text = "".join(span for span in told.full if isinstance(span, str))
    tiles = [span.letters for span in told.full if isinstance(span, spans.Tile)]
    letters = [span.text for span in told.full if isinstance(span, spans.Spelled)]
    held, rack, down = Counter(hand.tiles), Counter(hand.rack), Counter(hand.board.values())
    ways = ways_to_spell(word, held)
    before = set(runs(hand.board))
    options = [(laid, set(runs(after)) - before) for after, laid in boards_after(word, hand, order)]
    for laid, made in options:
        is_joined = any(set(each.squares) & hand.board.keys() for each in made)
        is_whole = any(set(each.squares) == laid for each in made)
        assert not (is_joined and is_whole and all(lexicon.is_word(each.word) for each in made))
    if "would" in text:
        named = letters[0] if letters else text.rstrip(".").split()[-1]
        assert any(each.word == named for _, made in options for each in made)
        assert "not a word" not in text or not lexicon.is_word(named)
        return "runs on" if "run into" in text else "makes"
    if "is not a word" in text:
        assert not lexicon.is_word(letters[0])
        assert any(each.word == letters[0] for _, made in options for each in made)
        return "makes"
    if "from the board" in text:
        assert not ways_to_spell(word, rack) and not Counter(tiles) - down
        assert ways_to_spell(word, rack + Counter(tiles))
        return "needs"
    if "does not fit" in text:
        (at,) = (span for span in told.full if isinstance(span, spans.Square))
        assert hand.board[unnumbered(hand.board, (at.row, at.column))] == tiles[0] and not options
        return "in the way"
    if "already" in text:
        assert any(word in each.word for each in before)
        return "already"
    if "shares no tile" in text:
        assert not any(down[tile] for way in ways if len(way) > 1 for tile in way)
        return "apart"
    if text.startswith(("No place", "No room")):
        return "no place"
    if "is one tile" in text:
        assert ways == [(word,)]
        return "one tile"
    assert not options
    if "is inside" in text:
        assert not held[tiles[0]] and down[tiles[1]] and tiles[0] in tiles[1]
    elif "in your rack" in text:
        assert not rack[tiles[0]]
    elif "Not enough" in text:
        assert 0 < rack[tiles[0]] < word.count(tiles[0])
    else:
        assert text.startswith("No ") and tiles and not any(held[tile] for tile in tiles)
    return "lacks"


def test_every_claim_is_true():
    kinds = Counter()
    for seed in range(6):
        rng = Random(seed)
        player = solo(" ".join(rng.sample(RACK.split(), 18)))
        for word in rng.choices(WORDS, k=60):
            square = f"at {rng.randint(1, 3)} {rng.randint(1, 3)}"
            line = f"{word} {rng.choice(['', '', '', 'down', square, f'{square} down'])}"
            order, view = parse_order(parse(line)), player.table.view(0)
            try:
                Planner(view, order).for_word(word)
            except Refused as refusal:
                kinds[check_claim(refusal.announcement, word, view.hand, order)] += 1
            else:
                player(f"put {line}", "1")
    every = {"runs on", "makes", "needs", "in the way", "already", "no place", "lacks"}
    assert every <= kinds.keys(), kinds

"""Times the crossword builder on seeded deals from the standard box, beside a greedy builder.

The peer has the same words and the same move finder, and lays the word that scores most until
none goes down. Times are processor times. A search for "one second" gets a second of the wall
clock, so scores are lower on a busy computer.
"""

from collections import Counter
from random import Random
from statistics import mean, median
from time import process_time

from dotwords.braille import boxes
from dotwords.games.lock.rules.board import runs
from dotwords.games.lock.rules.scoring import score
from dotwords.games.lock.rules.state import Hand, Setup, Verdicts, View
from dotwords.games.lock.solver import building, suggesting, vocabulary
from dotwords.games.lock.solver.budget import Budget
from dotwords.games.lock.solver.placing import Finder
from dotwords.games.lock.solver.search import moved
from dotwords.games.lock.solver.tearing import unplaced
from dotwords.games.lock.solver.vocabulary import Vocabulary
from dotwords.words import lexicon

BOX = boxes.builtin("standard")
TILES = sorted(Counter(BOX).elements())
RACKS = 1000
SCORED_RACKS = 60
PEER_RACKS = 30
HINT_BOARDS = 40


def verdict(is_met):
    return "met" if is_met else "missed"


def percentile(values, share):
    return sorted(values)[int(share * len(values))]


def timed(function, *arguments):
    """Its result, and milliseconds."""
    began = process_time()
    return function(*arguments), 1000 * (process_time() - began)


def usable_racks(count, size, seed):
    rng, racks = Random(seed), []
    while len(racks) < count:
        if not Vocabulary("safe").unusable(rack := rng.sample(TILES, size)):
            racks.append(rack)
    return racks


def judged(board, rack):
    """Whether it is locked, and its share of the ceiling, by the rules alone."""
    scored = score(board, lambda run: lexicon.is_word(run.word))
    if scored.bad or scored.structure != board or Counter(board.values()) - Counter(rack):
        raise SystemExit(f"An illegal board for {' '.join(rack)}.")
    return len(board) == len(rack), scored.total / (2 * len("".join(rack)))


def greedy(rack):
    board = {}
    while True:
        finder = Finder(board, unplaced(rack, board), Vocabulary("safe"), Budget())
        best = max(finder.placements(finder.slots()), key=finder.gain, default=None)
        if best is None:
            return board
        board = {**board, **dict(best.put)}


def locks(racks):
    built, times = zip(*(timed(building.build, rack) for rack in racks), strict=True)
    locked = mean(judged(b.board, rack)[0] for b, rack in zip(built, racks, strict=True))
    slow = percentile(times, 0.95)
    print(f"Locked, of {len(racks)} racks: {locked:.1%}. Target 99%: {verdict(locked >= 0.99)}.")
    print(
        f"Time to lock: median {median(times):.1f} ms, 95 in 100 within {slow:.0f} ms. "
        f"Target 100 ms: {verdict(slow <= 100)}."
    )
    return [b.board for b in built if b.locked]


def relocks(boards):
    rng, times, lifted = Random(2), [], []
    for board in boards:
        tiles = [*board.values(), rng.choice(unplaced(TILES, board))]
        if not Vocabulary("safe").unusable(tiles):
            built, took = timed(building.relock, board, tiles)
            times.append(took)
            if judged(built.board, tiles)[0]:
                lifted.append(moved(board, built.board))
    print(
        f"Re-locks after one draw: {len(lifted)} of {len(times)}, lifting {mean(lifted):.2f} tiles "
        f"on average, and none in {lifted.count(0) / len(lifted):.0%}. "
        f"Median {median(times):.1f} ms, slowest {max(times):.0f} ms. "
        f"Target 200 ms: {verdict(max(times) <= 200)}."
    )


def scores(racks):
    locked, shares = zip(*(judged(building.build(r, 1).board, r) for r in racks), strict=True)
    share = mean(shares)
    print(
        f"With one second, {len(racks)} racks: {sum(locked)} locked, {share:.1%} of the ceiling. "
        f"Target 92%: {verdict(share >= 0.92)}. Aim 95%: {verdict(share >= 0.95)}."
    )


def peer(racks):
    boards, times = zip(*(timed(greedy, rack) for rack in racks), strict=True)
    locked, shares = zip(*map(judged, boards, racks), strict=True)
    print(
        f"Greedy peer, {len(racks)} racks: {mean(locked):.0%} locked, "
        f"{mean(shares):.1%} of the ceiling, median {median(times):.0f} ms."
    )


def all_words(racks):
    found, times = zip(*(timed(vocabulary.all_words, rack) for rack in racks), strict=True)
    print(f"All words of a rack: median {median(map(len, found)):.0f}, in {median(times):.1f} ms.")


def hint_times():
    rng, times = Random(3), []
    for tiles in usable_racks(HINT_BOARDS, 60, 3):
        board = building.build(tiles).board
        verdicts = Verdicts({run.spelling: "good" for run in runs(board)})
        for size in (1, 2, 3, 8, 20):
            hand = Hand("playing", (*board.values(), *rng.sample(TILES, size)), board)
            times.append(
                timed(suggesting.find, View(0, Setup(BOX), hand, verdicts, 100, (size,), ()))[1]
            )
    slow = percentile(times, 0.99)
    print(
        f"Hints on 60-tile boards: median {median(times):.1f} ms, 99 in 100 within {slow:.0f} ms. "
        f"Target 20 ms: {verdict(slow <= 20)}."
    )


def main():
    building.warm_up("safe")
    building.warm_up("common")
    racks = usable_racks(RACKS, 20, 11)
    relocks(locks(racks))
    scores(racks[:SCORED_RACKS])
    peer(racks[:PEER_RACKS])
    all_words(racks[:PEER_RACKS])
    hint_times()


if __name__ == "__main__":
    main()

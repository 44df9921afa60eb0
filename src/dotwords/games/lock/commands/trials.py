"""Evidence for a teacher, from the tiles that a student chooses."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime
from itertools import accumulate

from dotwords.games.lock.commands.player import LockPlayer
from dotwords.games.lock.rules.board import Tile
from dotwords.games.lock.rules.judge import Judge
from dotwords.store.gamelog import Trial
from dotwords.words import ueb


def record_choice(
    player: LockPlayer, chosen: Sequence[Tile], held: Counter[Tile], typed: str
) -> None:
    """Saves a trial for each sign of the word, if the game asks for proper UEB."""
    view, word = player.view(), "".join(chosen)
    judge = Judge(view.setup, view.verdicts)
    attempt = tuple(chosen)
    if not view.setup.proper_ueb or not judge.is_word(word) or attempt in player.attempts:
        return
    if not ueb.is_known(word):
        return
    player.attempts.add(attempt)
    used = _by_position(chosen)
    trials = [
        Trial(
            day=date.today().isoformat(),
            sign=sign,
            skill="write",
            right=used.get(at) == sign,
            prompted=word in player.prompted,
            confused_with=_other_sign(used, at, sign),
            typed=typed,
            time=datetime.now().strftime("%H:%M:%S"),
        )
        for at, sign in _by_position(judge.proper_tiles(word)).items()
        if len(sign) > 1 and sign in held
    ]
    player.seat.record(trials)
    player.prompted.add(word)  # The answer shows the right tiles, one way or the other.


def _by_position(tiles: Sequence[Tile]) -> dict[int, Tile]:
    return dict(zip(accumulate(map(len, tiles), initial=0), tiles, strict=False))


def _other_sign(used: dict[int, Tile], at: int, sign: Tile) -> Tile:
    overlapping = (t for start, t in used.items() if start < at + len(sign) and at < start + len(t))
    return next((tile for tile in overlapping if len(tile) > 1 and tile != sign), "")

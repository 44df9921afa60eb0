"""A player's best scores at Lock Letters, from their saved games."""

from pathlib import Path

from dotwords.announce.announcement import Announcement, count, lines, say
from dotwords.host.narration import duration
from dotwords.host.table import Table
from dotwords.net.terms import was_hosted
from dotwords.store.gamelog import Header
from dotwords.store.saved import saved_games

# Only games of one length, and from one deal if it was fixed, are compared.
Kind = tuple[float | None, str]


def compare(folder: Path, table: Table) -> Announcement | None:
    """How a game that has just ended stands beside the earlier ones."""
    before = _bests(folder, table.log.path if table.log else None).get(_kind(table.header))
    if before is None or table.scores is None:
        return None
    if table.scores[0] > before:
        return say("A personal best, up from {n}.", "Your best yet!", n=before)
    return say("Your best is {n}.", "Record {n}.", n=before)


def list_bests(folder: Path) -> Announcement:
    dealt = {seconds or 0: best for (seconds, rack), best in _bests(folder).items() if not rack}
    told = [
        say(
            "{clock}: {p}.", clock=duration(seconds) if seconds else "No clock", p=count(n, "point")
        )
        for seconds, n in sorted(dealt.items())
    ]
    return lines(told) if told else say("No finished game yet.", "None yet.")


def _kind(header: Header) -> Kind:
    return header.seconds, " ".join(map(str, header.setup.get("rack") or ()))


def _bests(folder: Path, skipping: Path | None = None) -> dict[Kind, int]:
    bests: dict[Kind, int] = {}
    for saved in saved_games(folder):
        if not (saved.header and saved.header.game == "lock" and saved.scores):
            continue
        # In a hosted game the first seat may be anyone's.
        if saved.path != skipping and not was_hosted(saved.path):
            kind = _kind(saved.header)
            bests[kind] = max(saved.scores[0], bests.get(kind, saved.scores[0]))
    return bests

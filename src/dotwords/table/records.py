"""Best scores, worked out from the saved games. Only games on the same terms are compared."""

from collections.abc import Sequence
from pathlib import Path

from dotwords.announce.announcement import Announcement, join, lines, points, say, text
from dotwords.games.protocol import Game
from dotwords.records import encode
from dotwords.store.gamelog import Header
from dotwords.store.saved import saved_games
from dotwords.table.narration import duration
from dotwords.table.table import Table
from dotwords.table.terms import was_hosted

_Kind = tuple[float, tuple[tuple[str, bytes], ...]]  # A game's length, and its setup's terms.


class Records:
    """The bests of those who play one game in one folder: alone, or else at hosted tables."""

    def __init__(self, game: Game, folder: Path, *, is_hosted: bool) -> None:
        self._game = game
        self._folder = folder
        self._is_hosted = is_hosted
        self._bests: dict[str, dict[_Kind, int]] | None = None  # By person.

    def note(self, table: Table) -> None:
        """Counts a game that is being put away."""
        if self._bests is not None and table.scores is not None:
            self._count(self._bests, table.header, table.scores, _people(table))

    def compare(self, table: Table, seat: int) -> Announcement | None:
        """How a game that has just ended stands beside the earlier ones."""
        before = self._of(table, seat).get(self._kind(table.header))
        if before is None or table.scores is None or table.scores[seat] == before:
            return None
        if table.scores[seat] > before:
            return say("A personal best, up from {n}.", "Your best yet!", n=before)
        return say("Your best is {n}.", "Record {n}.", n=before)

    def listed(self, table: Table, seat: int) -> Announcement:
        bests = dict(self._of(table, seat))
        if table.scores is not None:
            kind = self._kind(table.header)
            bests[kind] = max(table.scores[seat], bests.get(kind, table.scores[seat]))
        told = [
            say("{terms}: {points}.", terms=_in_words(kind, self._game), points=points(best))
            for kind, best in sorted(bests.items())
        ]
        return lines(told) if told else say("No finished game yet.", "None yet.")

    def _of(self, table: Table, seat: int) -> dict[_Kind, int]:
        if self._bests is None:
            self._bests = {}
            for saved in saved_games(self._folder):
                is_other = not table.log or saved.path != table.log.path
                if (
                    saved.header
                    and saved.scores
                    and is_other
                    and self._is_hosted == was_hosted(saved.path)
                ):
                    self._count(self._bests, saved.header, saved.scores, saved.people)
        return self._bests.get(table.names[seat].casefold() if self._is_hosted else "", {})

    def _count(
        self,
        bests: dict[str, dict[_Kind, int]],
        header: Header,
        scores: Sequence[int],
        people: Sequence[str],
    ) -> None:
        if header.game != self._game.name or header.lesson:
            return
        named = {name.casefold(): n for name, n in zip(people, scores, strict=False) if name}
        if not self._is_hosted:
            named = {"": scores[0]} if len(named) < 2 else {}  # Two at a keyboard set no record.
        for name, score in named.items():
            own, kind = bests.setdefault(name, {}), self._kind(header)
            own[kind] = max(score, own.get(kind, score))

    def _kind(self, header: Header) -> _Kind:
        """What sets a game apart. Every term counts, so a new option cannot be overlooked."""
        setup = self._game.comparable(header.setup)
        return header.seconds or 0, tuple(sorted((key, encode(it)) for key, it in setup.items()))


def _people(table: Table) -> list[str]:
    return [seat.name if seat.is_person else "" for seat in table.seats]


def _in_words(kind: _Kind, game: Game) -> Announcement:
    seconds, terms = kind
    named = (
        key
        if value == b"true"
        else f"{key} {value.decode()}"
        if value.isdigit()
        else f"a set {key}"
        for key, value in terms
    )
    clock = duration(seconds) if seconds else say("No clock" if game.is_race else "Game")
    return join([clock, *(text(term.replace("_", " ")) for term in named)], ", ")

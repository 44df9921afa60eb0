"""The tiles that a player has earned, read from her saved games."""

from contextlib import suppress
from pathlib import Path

from dotwords.activities.common.first_run import is_looking
from dotwords.activities.learn.meeting import tell_sign
from dotwords.announce.announcement import Announcement, count, in_parts, join, lines, say
from dotwords.announce.spans import Grid, Spelling
from dotwords.braille import signs
from dotwords.conversation.activity import activity
from dotwords.conversation.option import Values, switch
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.records import replace
from dotwords.school.practice.journey import count_stars
from dotwords.store.saved import saved_games
from dotwords.table.engine.table import Table

_IN_A_ROW, _TOLD_AT_ONCE = 6, 6


@activity(switch("--feel", "give their exact cells, in any mode"))
async def collection(person: Person, values: Values) -> None:
    person.tell(Collection(person).tell(to_feel=values.feel))


class Collection:
    def __init__(self, person: Person) -> None:
        self._person = person
        self._results: dict[Path, int] = {}  # So that each game is replayed only once.

    def read_stars(self, but: Table | None = None) -> dict[str, int]:
        """Returns the most stars for each tile, in the order earned."""
        stars, left_out = dict[str, int](), but and but.log and but.log.path
        for it in reversed(list(saved_games(self._person.home.games))):
            sign = it.header.journey if it.header else ""
            if sign not in signs.table() or not it.scores or it.path == left_out:
                continue
            with suppress(UserError):
                if it.path not in self._results:
                    self._results[it.path] = count_stars(sign, Table.read(it.path).view(0))
                if number := self._results[it.path]:
                    stars[sign] = max(number, stars.get(sign, 0))
        return stars

    def tell(self, *, to_feel: bool) -> Announcement:
        if not (stars := self.read_stars()):
            return say("No tiles yet. Each level of the journey earns one.", "No tiles yet.")
        settings, tiles = self._person.settings, tuple(stars)
        known = settings.repertoire.known.union(tiles)
        total = count(sum(stars.values()), "star")
        head = say("{tiles}, {stars}.", tiles=count(len(tiles), "tile"), stars=total)
        listed = say("{tiles}.", "{tiles}", tiles=Spelling(tiles))
        told = join([head, listed]).briefly(lines([head, listed]).brief)
        if is_looking(self._person):
            told = lines([head, say("{tiles}", tiles=_lay_in_rows(tiles))])
        each = [
            join([tell_sign(it, known), say("{it}.", it=count(stars[it], "star"))]) for it in tiles
        ]
        return replace(told, to_feel=to_feel, detail=in_parts(each, _TOLD_AT_ONCE))


def _lay_in_rows(tiles: tuple[str, ...]) -> Grid:
    width = min(_IN_A_ROW, len(tiles))
    padded = (*tiles, *[""] * (-len(tiles) % width))
    return Grid(tuple(padded[at : at + width] for at in range(0, len(padded), width)))

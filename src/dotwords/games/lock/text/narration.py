"""The wording of what happens in Lock Letters."""

from collections.abc import Sequence

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, count, join, points, say
from dotwords.games.lock.rules import moves
from dotwords.games.lock.rules.board import (
    DIRECTIONS,
    Board,
    Direction,
    Square,
    groups,
    runs,
    top_left,
    unshared,
)
from dotwords.games.lock.rules.places import Place, place_of
from dotwords.games.lock.rules.state import View
from dotwords.games.lock.text import results
from dotwords.games.lock.text.phrases import Wording, listed, whole_rack
from dotwords.games.moves import Event
from dotwords.games.protocol import Seat
from dotwords.records import Record, replace

_CALLS = {
    moves.Locked: "{name} calls Locked.",
    moves.Trashed: "{name} calls Trash.",
    moves.Finished: "{name} is done.",
}


class Memory(Record):
    """What the wording of a move depends on, besides the board."""

    uses_squares: bool = False  # Only then is renumbering worth a word.
    last_laid: tuple[Square, ...] = ()
    meant_direction: Direction | None = None  # One tile can make two words.


def overhear(event: Event, names: Sequence[str]) -> Announcement | None:
    """Words an event for the whole room, or returns None if it is a player's own business."""
    if isinstance(event, moves.Locked | moves.Trashed | moves.Finished):
        return say(_CALLS[type(event)], name=names[event.seat])
    return _ruling(event) if isinstance(event, moves.Ruled) and event.seat == 0 else None


class Narrator:
    """Words one batch of events. Calls and draws that come together are merged."""

    def __init__(self, seat: Seat[View], memory: Memory, events: Sequence[Event]) -> None:
        self._seat = seat
        self._memory = memory
        self._events = events
        self._view = seat.view()
        self._wording = Wording(self._view)
        self._names = seat.names

    def told(self) -> Announcement | None:
        during = [self._own(event) for event in self._events]
        parts = [*during, self._calls(), self._draws(), *map(self._closing, self._events)]
        return join(parts) if any(parts) else None

    def _own(self, event: Event) -> Announcement | None:
        match event:
            case moves.Dealt():
                begin = say("Begin. {rack}", rack=whole_rack(self._view)).sounding("begin")
                return replace(begin, urgent=True, shows_board=True)
            case moves.Arranged():
                return self._arranged(event).with_board()
            case moves.SetAside():
                left = len(self._view.hand.rack)
                told = say(
                    "{it} stands alone. {n} left.", "{it} alone. {n}.", it=event.tile, n=left
                )
                return told.sounding("placed").with_board()
            case moves.Ruled():
                is_over = self._view.results and not self._of(moves.Ended)
                return join([_ruling(event), results.standings(self._seat) if is_over else None])
        return None

    def _closing(self, event: Event) -> Announcement | None:
        view = self._view
        match event:
            case moves.Stopped():
                time_up = replace(say("Time is up.", "Time up."), urgent=True, earcon="end")
                question = results.lifting_question(view) if view.hand.phase == "lifting" else None
                parts = [time_up if event.time_up else None, question]
                return join(parts) if any(parts) else None
            case moves.Finished() if view.results:
                return None
            case moves.Finished() if event.seat == view.seat:
                return waiting(view, self._names)
            case moves.Finished() if view.hand.phase == "playing":
                return say("{name} is done.", name=self._names[event.seat]).sounding("news")
            case moves.Ended():
                is_said = any(isinstance(it, moves.Stopped) and it.time_up for it in self._events)
                over = None if is_said else results.OVER
                return replace(join([over, results.results(self._seat)]), urgent=True)
        return None

    def _of(self, kind: type[Event]) -> list[int]:
        """The seats that had such an event."""
        return list(dict.fromkeys(e.seat for e in self._events if isinstance(e, kind)))

    def _calls(self) -> Announcement | None:
        told = []
        for kind, call in ((moves.Trashed, "Trash"), (moves.Locked, "Locked")):
            seats = self._of(kind)
            if self._view.seat in seats:
                seats.remove(self._view.seat)
                own = say("{call}.", call=call).tersely("Locked" if call == "Locked" else "")
                told.append(own.sounding(call.lower()))
            if seats:
                who = listed([say("{name}", name=self._names[seat]) for seat in seats])
                full = "{who} calls {call}." if len(seats) == 1 else "{who} call {call}."
                told.append(say(full, "{who} {call}.", who=who, call=call).sounding(call.lower()))
        return join(told) if told else None

    def _draws(self) -> Announcement | None:
        drawn = tuple(t for e in self._events if isinstance(e, moves.Drew) for t in e.tiles)
        if drawn:
            told = say("You draw {tiles}.", "{tiles}", tiles=spans.Rack(drawn))
            return replace(told, new_tiles=drawn, shows_board=True)
        if self._of(moves.Locked) and self._view.hand.phase == "playing":
            return say("The box is empty.", "Box empty.")
        return None

    def _arranged(self, event: moves.Arranged) -> Announcement:
        before, after = event.before, event.after
        laid = {square: tile for square, tile in after.items() if before.get(square) != tile}
        lifted = [square for square in before if square not in after]
        self._memory.last_laid = tuple(laid)
        locks = not event.in_rack and self._view.seat in self._of(moves.Locked)
        if lifted and not laid:
            told = self._lifted(before, lifted).sounding("lifted")
        elif not lifted and (place := self._as_place(before, laid)):
            told = self._laid(before, place, locks).sounding("placed")
        else:
            told = say("{tiles} laid.", tiles=count(len(laid), "tile")).sounding("placed")
        left = (
            None
            if locks
            else say("{n} left.", "{n}.", n=event.in_rack).tersely("{n}", n=event.in_rack)
        )
        return join([told, *self._remarks(before, after), left, self._renumbering(before, after)])

    def _as_place(self, before: Board, laid: dict[Square, str]) -> Place | None:
        """The one line that holds all the new tiles, if there is one."""
        if not laid or any(square in before for square in laid):
            return None
        meant = self._memory.meant_direction
        places = [place_of(before, laid, direction) for direction in DIRECTIONS]
        whole = [place for place in places if laid.keys() <= set(place.run.squares)]
        return max(
            whole,
            key=lambda p: (len(p.run.tiles) > 1, p.run.direction == meant, len(p.run.word)),
            default=None,
        )

    def _laid(self, before: Board, place: Place, locks: bool) -> Announcement:
        run = place.run
        if len(run.tiles) == 1 or (self._wording.remarks and not self._wording.is_good(run)):
            tiles = spans.Spelling(tuple(tile for _, tile in place.put))
            one = spans.Tile(place.put[0][1])
            return say("{tiles} put down.", "{tiles} put.", tiles=tiles if place.put[1:] else one)
        told = say("{laid}.", laid=self._wording.laid(before, place))
        told = told.tersely("{way}", way=run.direction)  # She has just typed the word.
        if locks:  # The new tile matters more, and all must fit a short display.
            told = told.briefly(say("{word}.", word=run.word).brief).tersely("")
        return told.with_detail(say("Tiles: {tiles}.", "{tiles}", tiles=spans.Spelling(run.tiles)))

    def _lifted(self, before: Board, squares: list[Square]) -> Announcement:
        whole = [run for run in runs(before) if set(unshared(before, run)) == set(squares)]
        if whole:
            return say("{word} lifted.", word=self._wording.name(whole[0])).tersely("lifted")
        if len(squares) == 1:
            return say("{tile} lifted.", tile=spans.Tile(before[squares[0]]))
        return say(
            "{tiles} lifted.", "{n} lifted.", tiles=count(len(squares), "tile"), n=len(squares)
        )

    def _remarks(self, before: Board, after: Board) -> list[Announcement]:
        if not self._wording.remarks:
            return []
        old = set(runs(before))
        new = [run for run in runs(after) if run not in old]
        told = [self._wording.fault(run) for run in new if not self._wording.is_good(run)]
        parts = len(list(groups(after)))
        if parts > 1 and parts != len(list(groups(before))):
            told.append(say("Your board is in {n} parts.", "{n} parts.", n=parts))
        return told

    def _renumbering(self, before: Board, after: Board) -> Announcement | None:
        if not self._memory.uses_squares or not after:
            return None
        shifts = zip(("Row", "Column"), top_left(before), top_left(after), strict=True)
        told = [
            say(
                "{line} {old} is now {new}.",
                "{line} {old} now {new}.",
                line=line,
                old=max(1, 1 + now - was),
                new=max(1, 1 + was - now),
            )
            for line, was, now in shifts
            if was != now
        ]
        return join([say("Renumbered:", ""), *told]) if told else None


def waiting(view: View, names: Sequence[str]) -> Announcement:
    who = ", ".join(names[seat] for seat in view.unfinished)
    return say("{p}. Waiting for {who}.", "{p}. Wait.", p=points(view.score.total), who=who)


def _ruling(event: moves.Ruled) -> Announcement:
    verb = "allowed" if event.allowed else "disallowed"
    return say("{word} is {verb}.", "{word} {verb}.", word=event.word, verb=verb)

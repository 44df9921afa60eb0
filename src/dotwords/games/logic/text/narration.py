"""The wording of what happens in a game."""

from collections.abc import Sequence

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, join, say
from dotwords.games.logic.rules import moves
from dotwords.games.logic.rules.board import Fill, Square
from dotwords.games.logic.rules.state import View
from dotwords.games.logic.text import phrases, prompts, results
from dotwords.games.moves import Event
from dotwords.games.protocol import Seat
from dotwords.records import replace

Turn = moves.Wrote | moves.Clued | moves.Gave

_MOST_TURNS_TOLD = 3  # More than this at once, and the grid and the list say it better.
_HIDDEN = say("The grid is hidden, and the screen cleared.", "Grid gone.")


def narrate(events: Sequence[Event], seat: Seat[View]) -> Announcement | None:
    kinds = {type(event) for event in events}
    view = seat.view()
    if moves.Ended in kinds:
        return results.outcome(seat)
    if moves.Began in kinds and view.phase == "letters":
        return replace(prompts.situation(seat), urgent=True)
    if moves.Hidden in kinds:
        return _hidden(events, seat)
    if view.has_own_grid:
        # Whatever came before the hiding is never told after it.
        told = [part for event in events if (part := _while_filling(event, seat))]
        return join(told) if told else None
    return _turns(events, seat)


def overhear(event: Event, names: Sequence[str]) -> Announcement | None:
    """Words an event for the whole room, or returns None if it is a player's own business."""
    return replace(_HIDDEN, clears=True) if isinstance(event, moves.Hidden) else None


def changed_squares(before: Fill, after: Fill) -> list[Square]:
    return sorted(square for square in {*before, *after} if before.get(square) != after.get(square))


def _turns(events: Sequence[Event], seat: Seat[View]) -> Announcement | None:
    """The first three phases: what was played, then what is wanted next."""
    view = seat.view()
    turns = [event for event in events if isinstance(event, Turn)]
    has_moved = any(_is_own(event, seat) for event in events)
    if not turns and not has_moved:
        return None
    told = _played(turns, seat)
    # A reply that comes with the player's own letter shows that it is their turn again.
    is_plain = view.phase == "letters" and has_moved and phrases.is_you(view.awaited[0], seat)
    if seat.is_held and not is_plain:
        wanted = prompts.prompt(seat)
        told = join([told, wanted])
        if view.phase != "letters" and view.is_awaited and not _has_remark(turns):
            told = told.briefly(wanted.brief)  # One line has room for the task alone.
    told = told.sounding("placed" if has_moved else "turn" if view.is_awaited else "news")
    kinds = {type(turn) for turn in turns}
    is_drawn = moves.Wrote in kinds or (view.phase == "starters" and moves.Clued in kinds)
    return told.with_board() if is_drawn else told


def _played(turns: Sequence[Turn], seat: Seat[View]) -> Announcement:
    view = seat.view()
    if not turns:
        return say("The computer will give your letters and words.", "Auto on.")
    if len(turns) > _MOST_TURNS_TOLD:
        if view.phase == "starters":
            return say("The grid and its words are made.", "Grid, words made.")
        return say("{n} turns were played.", "{n} turns.", n=len(turns))
    told = [_turn(turn, seat) for turn in turns]
    if view.phase == "clues" and view.clues:
        told.append(say("{n} to go.", "", n=len(view.grid) - len(view.clues)))
    elif view.phase == "clues":
        told.append(say("The grid is full.", ""))
    return join(told)


def _is_own(event: Event, seat: Seat[View]) -> bool:
    return seat.shares_keyboard or phrases.is_you(event.seat, seat)


def _has_remark(turns: Sequence[Turn]) -> bool:
    return any(isinstance(turn, moves.Clued) and turn.unknown for turn in turns)


def _turn(event: Turn, seat: Seat[View]) -> Announcement:
    match event:
        case moves.Wrote():
            told = say("{it}.", "{it}", it=phrases.placed(event.letter, event.square))
        case moves.Clued():
            told = join([phrases.with_clue(event.letter, seat.view().clues), _remark(event)])
        case moves.Gave():
            letter, square = spans.Letter(event.letter), spans.Square(*event.square)
            told = say("{letter} given, {square}.", "{letter} given.", letter=letter, square=square)
    if _is_own(event, seat):
        return told
    return say("{name}: {told}", "{name} {told}", name=phrases.name_of(event.seat, seat), told=told)


def _remark(event: moves.Clued) -> Announcement | None:
    if not event.unknown:
        return None
    words = spans.Clue(", ".join(event.unknown))
    return say("Our list lacks {words}, but it counts.", "Not in our list; ok.", words=words)


def _hidden(events: Sequence[Event], seat: Seat[View]) -> Announcement:
    given = [_turn(event, seat) for event in events if isinstance(event, moves.Gave)]
    last = replace(given[-1], brief=()) if given else None
    return _after_clearing(join([last, _HIDDEN]), seat)


def _after_clearing(told: Announcement, seat: Seat[View]) -> Announcement:
    between = "\n" if seat.settings.mode == "screen" else " "
    return replace(join([told, prompts.situation(seat)], between), clears=True, earcon="turn")


def _while_filling(event: Event, seat: Seat[View]) -> Announcement | None:
    match event:
        case moves.Began():
            return replace(prompts.situation(seat), urgent=True)
        case moves.Changed():
            return _changed(event, seat.view())
        case moves.Marked():
            return join(
                [say("Marked."), seat.reminder("back", say("Type back to return here.", ""))]
            )
        case moves.Finished() if phrases.is_you(event.seat, seat):
            return prompts.situation(seat).sounding("end")
        case moves.Finished():
            done = say("{name} is done.", "{name} done.", name=phrases.name_of(event.seat, seat))
            if seat.shares_keyboard:
                return _after_clearing(join([done, say("Screen cleared.", "")]), seat)
            return done.sounding("news")
    return None


def _changed(event: moves.Changed, view: View) -> Announcement:
    before, after = event.before, event.after
    what = {
        "undo": say("Undone."),
        "redo": say("Redone."),
        "back": say("Back at the mark.", "Back."),
    }.get(event.by) or _arranged(before, after)
    if len(after) == len(view.clues):
        tally = say("{n} filled. Type done.", "Full: done?", n=len(after))
    else:
        tally = say("{n} filled.", "{n}", n=len(after))
    if event.by in ("undo", "redo"):
        what = join([what, _arranged(before, after).briefly(())])
    earcon = "lifted" if len(after) < len(before) else "placed"
    return join([what, tally]).sounding(earcon).with_board()


def _arranged(before: Fill, after: Fill) -> Announcement:
    changed = changed_squares(before, after)
    if not changed:
        return say("No change.")
    if not any(square in after for square in changed):
        gone = phrases.letters(before[square] for square in changed)
        if len(changed) > 5:
            return say("{n} erased.", n=len(changed))
        return say("{letters} erased.", letters=gone)
    if len(changed) == 1:
        square = changed[0]
        new, at = spans.Letter(after[square]), spans.Square(*square)
        if square in before:
            old = spans.Letter(before[square])
            return say("{new} replaces {old}.", "{new} for {old}.", new=new, old=old)
        return (
            say("{new} placed.", new=new)
            .tersely("{new}", new=new)
            .with_detail(say("At {at}.", at=at))
        )
    rows, columns = ({square[axis] for square in changed} for axis in (0, 1))
    if len(rows) == 1:
        return say("Row {n} set.", n=rows.pop())
    if len(columns) == 1:
        return say("Column {n} set.", "Col {n} set.", n=columns.pop())
    return say("{n} squares changed.", "{n} changed.", n=len(changed))

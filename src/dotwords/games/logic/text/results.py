"""The wording of scores, forfeits and the best fill."""

from dotwords.announce.announcement import Announcement, count, join, points, say
from dotwords.games.logic.rules.board import Clues
from dotwords.games.logic.rules.state import Sheet, View
from dotwords.games.logic.text import phrases
from dotwords.games.protocol import Seat
from dotwords.records import replace

_OVER = say("Game over.")


def outcome(seat: Seat[View]) -> Announcement:
    """The winner first, then each player's score."""
    view = seat.view()
    if len(view.results) == 1:
        is_best = view.sheet.best is not None and len(view.sheet.best.fill) == len(view.sheet.fill)
        if is_best and view.sheet.best and view.sheet.best.proved:
            return _solved(seat)
        way_on = seat.reminder("board", say("Type board best to read it.", ""))
        return join([_OVER, own_score(view), way_on]).sounding("end")
    scores = [sheet.points(view.clues) for sheet in view.results]
    winners = [number for number, score in enumerate(scores) if score == max(scores) > 0]
    order = sorted(range(len(scores)), key=lambda number: not phrases.is_you(number, seat))
    told = [score_of(number, seat) for number in order]
    grids = seat.reminder(
        "board", say("To read a grid, type board, then original, best or a name.", "")
    )
    whole = join([_OVER, _winner(winners, seat), *told, grids])
    is_won = bool(winners) and (order[0] in winners or not phrases.is_you(order[0], seat))
    return replace(whole.sounding("win" if is_won else "end"), urgent=True)


def _solved(seat: Seat[View]) -> Announcement:
    sheet = seat.view().sheet
    return say(
        "Solved in {time}, with {hints}. {points}.",
        "Solved! {time}, {hints}.",
        time=seat.time_played,
        hints=name_help(sheet.hints, sheet.is_guided),
        points=points(len(sheet.fill)),
    ).sounding("win")


def name_help(hints: int, is_guided: bool) -> str:
    """Returns what follows "with" in a result."""
    had = [*(["the guide"] if is_guided else []), *([count(hints, "hint")] if hints else [])]
    return " and ".join(had) or "no hints"


def own_score(view: View) -> Announcement:
    """The score or forfeit of a player who is done."""
    sheet = view.sheet
    hints = say("{hints}.", "", hints=count(sheet.hints, "hint")) if sheet.hints else None
    if sheet.mistakes(view.clues):
        return join([say("You forfeit."), _mistakes(sheet, view.clues), _best(sheet)])
    score = say("{points}.", "Score {n}", points=points(len(sheet.fill)), n=len(sheet.fill))
    return join([score, _best(sheet), hints])


def _winner(winners: list[int], seat: Seat[View]) -> Announcement:
    if not winners:
        return say("Nobody wins.")
    if len(winners) > 1:
        return say("A tie.", "Tie.")
    if phrases.is_you(winners[0], seat):
        return say("You win.")
    return say("{name} wins.", name=phrases.name_of(winners[0], seat))


def score_of(number: int, seat: Seat[View]) -> Announcement:
    view = seat.view()
    if phrases.is_you(number, seat):
        forfeits = view.sheet.mistakes(view.clues)
        return join([None if forfeits else say("You have", ""), own_score(view)])
    sheet, name = view.results[number], phrases.name_of(number, seat)
    if sheet.mistakes(view.clues):
        return join([say("{name} forfeits.", name=name), _mistakes(sheet, view.clues)])
    filled = len(sheet.fill)
    score = say("{name}: {points}.", "{name} {n}.", name=name, points=points(filled), n=filled)
    return join([score, None if phrases.is_you(seat.number, seat) else _best(sheet)])


def _best(sheet: Sheet) -> Announcement | None:
    if sheet.best is None:
        return None
    filled = len(sheet.best.fill)
    if sheet.best.proved:
        return say("Best possible: {n}.", "Best {n}.", n=filled)
    return say("Best possible: at least {n}, not proved.", "Best {n} or more.", n=filled)


def _mistakes(sheet: Sheet, clues: Clues) -> Announcement:
    named = dict.fromkeys(phrases.mistake(found, clues) for found in sheet.mistakes(clues))
    return join(named)

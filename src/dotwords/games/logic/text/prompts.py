"""What a player is to do next, and where things stand for one who has just arrived."""

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, count, join, say
from dotwords.games.logic.rules import rules
from dotwords.games.logic.rules.state import View, opponent
from dotwords.games.logic.text import phrases, results
from dotwords.games.protocol import Seat
from dotwords.records import replace

_GUIDE_OFFER = say("Type guide to be led through it, or clues.", "Type guide.")


def prompt(seat: Seat[View]) -> Announcement:
    view = seat.view()
    if view.phase == "waiting":
        return say("The game has not begun. Type go.", "Type go first.")
    if view.phase == "over":
        return say("The game is over.", "Game over.")
    if not view.is_awaited or not seat.is_held:
        names = join((phrases.name_of(number, seat) for number in view.awaited), " and ")
        return replace(say("Waiting for {names}.", "Wait: {names}.", names=names), waits=True)
    if view.phase == "letters":
        if seat.shares_keyboard:
            return say(
                "{name}, your letter.", "{name} letter?", name=phrases.name_of(seat.number, seat)
            )
        return say("Your letter.", "Letter?")
    task = {"clues": _word_wanted, "starters": _starter_wanted, "filling": _fill_wanted}
    return join([_called(seat), task[view.phase](seat)])


def situation(seat: Seat[View]) -> Announcement:
    view = seat.view()
    if view.phase == "over":
        return results.outcome(seat)
    if view.phase == "letters" and len(view.grid) < rules.PLAYERS:
        return _match_begins(seat)
    if view.phase == "filling" and view.is_awaited and not view.sheet.past:
        return _own_grid_begins(seat)
    if view.phase == "letters":
        written = say("{letters} written.", "", letters=count(len(view.grid), "letter"))
        return join([written, prompt(seat)]).with_board()
    if view.phase == "filling" and view.sheet.is_done and seat.is_held:
        return join([results.own_score(view), prompt(seat)])
    return prompt(seat).with_board()


def _own_grid_begins(seat: Seat[View]) -> Announcement:
    view = seat.view()
    puzzle = view.setup.puzzle
    told: list[Announcement | None] = []
    if puzzle:
        title = say("{title}.", "", title=puzzle.title.rstrip(".")) if puzzle.title else None
        told += [say("Begin.").sounding("begin"), title, say("{n} by {n}.", "", n=view.size)]
    told.append(_called(seat))
    whose = "Your" if seat.is_held else "The"
    for square, letter in view.sheet.given.items():
        starter = phrases.placed(letter, square)
        told.append(say("{whose} starter is {it}.", "{it}", whose=whose, it=starter))
    if seat.is_held and view.size == 3 and (offer := seat.reminder("guide", _GUIDE_OFFER)):
        told.append(offer)
    elif seat.is_held:
        told.append(say("Fill your grid from the clues.", "Type clues."))
        told.append(seat.reminder("help", say("For commands, type help.", "")))
    return join(told).with_board()


def _match_begins(seat: Seat[View]) -> Announcement:
    view = seat.view()
    theirs = not view.is_awaited or not seat.is_held
    writer = phrases.name_of(opponent(view.awaited[0]), seat)
    written = (
        say("{name}: {it}.", "{it}", name=writer, it=phrases.placed(letter, square))
        for square, letter in view.grid.items()
    )
    way = "Type it, with a row and column if you like. Or type auto to skip ahead."
    return join(
        [
            say("Begin. {n} by {n}.", "Begin.", n=view.size).sounding("begin"),
            say("Take turns to write letters.", ""),
            *written,
            prompt(seat),
            None if theirs else seat.reminder("auto", say(way, "")),
        ]
    ).with_board()


def _called(seat: Seat[View]) -> Announcement | None:
    name = phrases.name_of(seat.number, seat)
    return say("{name}:", "{name}", name=name) if seat.shares_keyboard else None


def _word_wanted(seat: Seat[View]) -> Announcement:
    view = seat.view()
    letter = rules.next_to_clue(view.grid, view.clues)
    return say(
        "Word for {letter}. Needs {needs}.",
        "{letter}: {needs}" if seat.shares_keyboard else "{letter} needs {needs}",
        letter=spans.Letter(letter),
        needs=phrases.letters(rules.needed_by(letter, view.grid, view.size)),
    )


def _starter_wanted(seat: Seat[View]) -> Announcement:
    return say(
        "Give {name} a starter, like give {letter} 1 2. Then the grid is hidden.",
        "Try: give {letter} 1 2",
        name=phrases.name_of(opponent(seat.number), seat),
        letter=spans.Letter(seat.view().grid[1, 1]),
    )


def _fill_wanted(seat: Seat[View]) -> Announcement:
    view = seat.view()
    return say(
        "Fill your grid. {n} of {all} filled.",
        "{n} of {all} filled.",
        n=len(view.sheet.fill),
        all=len(view.clues),
    )

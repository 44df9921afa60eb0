"""The commands that make moves."""

from functools import partial
from typing import TYPE_CHECKING

from dotwords.announce import spans
from dotwords.announce.announcement import Refused, join, say
from dotwords.announce.question import Reply
from dotwords.announce.request import Request
from dotwords.games.confirming import are_you_sure
from dotwords.games.logic import moves, pleas, prompts, rules, typed
from dotwords.games.logic.grid import Square, letters_in, squares
from dotwords.games.logic.moves import Refusal
from dotwords.games.logic.state import Phase, View
from dotwords.games.moves import Illegal
from dotwords.games.naming import number_in
from dotwords.words import lexicon

if TYPE_CHECKING:
    from dotwords.games.logic.player import LogicPlayer


def in_turn(player: "LogicPlayer", *phases: Phase) -> View:
    view = player.seat.view()
    if view.phase not in phases or not view.is_awaited:
        raise Illegal(Refusal.NOT_NOW)
    return view


def read(player: "LogicPlayer", request: Request) -> Reply:
    """A line that is no command: a letter for the grid, a clue or a starter."""
    view = player.seat.view()
    words = typed.words_of(request)
    if len(words) == 2 and all(word.number is not None for word in words):
        return player.describe(*typed.square_meant(request, view, "2 2"))
    if view.phase == "clues":
        return _answer_plea(player, request) if pleas.is_plea(request) else word(player, request)
    if view.phase == "filling" and request.phrase == "clear":
        return _erase_all(player)  # It is no command, so that it can be typed as a clue.
    return put(player, request)


def put(player: "LogicPlayer", request: Request) -> Reply:
    view = in_turn(player, "letters", "starters", "filling")
    if view.phase == "starters":
        return give(player, request)
    placing = typed.placing_in(request, view)
    if placing is None:
        raise Refused("Type a letter, row and column, like g 2 3. Or type help.", "Try: g 2 3")
    letter, square = placing[0], placing[1] or _next_empty(view)
    if view.phase == "letters":
        player.seat.play(moves.Write(view.seat, letter, square))
        return None
    player.seat.play(moves.Arrange(view.seat, put=((square, letter),)))
    # Only a square that the game chose is news to the player.
    return None if placing[1] else say("At {square}:", "{square}:", square=spans.Square(*square))


def word(player: "LogicPlayer", request: Request) -> Reply:
    view = in_turn(player, "clues")
    label, clue = typed.clue_in(request.text)
    if not letters_in(clue):
        raise Refused(prompts.prompt(player.seat))
    if label and label != rules.next_to_clue(view.grid, view.clues):
        wrong = say("Not {letter} now.", "Not {letter}.", letter=spans.Letter(label))
        raise Refused(join([wrong, prompts.prompt(player.seat)]))
    player.seat.play(moves.Clue(view.seat, clue))
    return None


def give(player: "LogicPlayer", request: Request) -> Reply:
    view = in_turn(player, "starters")
    letter, square = typed.placing_in(request, view) or ("", None)
    if square is None:
        raise Refused(prompts.prompt(player.seat))
    player.seat.play(moves.Give(view.seat, letter, square))
    return None


def auto(player: "LogicPlayer", _: Request) -> None:
    seat = player.seat
    seat.play(moves.Delegate(seat.number, for_both=seat.shares_keyboard))


def set_line(player: "LogicPlayer", line: list[Square], request: Request) -> None:
    """Takes a letter or a gap for every square, or a letter for each empty one."""
    if player.seat.view().phase == "letters":
        raise Refused("Write one letter a turn.", "One letter a turn.")
    view = in_turn(player, "filling")
    fill, letters = view.sheet.fill, typed.line_of_letters(request) or []
    empty = [square for square in line if square not in fill]
    if request.text.endswith(".") and len(letters) not in (len(line), len(empty)):
        letters = letters[:-1]  # It ended a sentence, and marked no gap.
    if not letters or len(letters) not in (len(line), len(empty)):
        raise Refused(
            "Give {n} letters, with gap for an empty square.", "Give {n} letters.", n=len(line)
        )
    wanted = list(zip(line if len(letters) == len(line) else empty, letters, strict=True))
    erased = (at for at, letter in wanted if not letter and at in fill and at != view.sheet.starter)
    written = ((at, letter) for at, letter in wanted if letter)
    player.seat.play(moves.Arrange(view.seat, tuple(erased), tuple(written)))


def erase(player: "LogicPlayer", request: Request) -> Reply:
    view = _changeable(player)
    first, words = request.words[:1], typed.words_of(request)
    if request.phrase == "all":
        return _erase_all(player)
    number = number_in(Request(tuple(words)))
    if first in (("row",), ("column",), ("col",)) and number is not None:
        axis = first != ("row",)
        typed.on_grid((number, 1), view)
        return _erase(player, [at for at in view.sheet.fill if at[axis] == number])
    if words and (letters := typed.letters_in_words(words)):
        chosen = [typed.square_of(letter, view) for letter in letters]
    else:
        chosen = [typed.square_meant(request, view, "erase 2 3")]
    player.seat.play(moves.Arrange(view.seat, erase=tuple(chosen)))
    return None


def undo(player: "LogicPlayer", _: Request) -> None:
    player.seat.play(moves.Undo(_changeable(player).seat))


def redo(player: "LogicPlayer", _: Request) -> None:
    player.seat.play(moves.Redo(player.seat.number))


def mark(player: "LogicPlayer", _: Request) -> None:
    player.seat.play(moves.Bookmark(player.seat.number))


def back(player: "LogicPlayer", _: Request) -> None:
    player.seat.play(moves.Back(player.seat.number))


def done(player: "LogicPlayer", _: Request) -> Reply:
    view, seat = player.seat.view(), player.seat
    if view.sheet.is_done:
        return player.situation()
    finish = partial(seat.play, moves.Finish(seat.number))
    filled, every = len(view.sheet.fill), view.size**2
    if view.phase == "filling" and seat.is_held and 2 * filled <= every:
        asked = say("Finish with {n} of {all} filled?", "Finish?", n=filled, all=every)
        return are_you_sure(asked, "done", finish)
    finish()
    return None


def hint(player: "LogicPlayer", request: Request) -> Reply:
    if player.seat.view().phase != "filling":
        return suggest(player, request)
    if not in_turn(player, "filling").setup.helped:
        raise Illegal(Refusal.NO_HELP)
    return player.helper.hint()


def suggest(player: "LogicPlayer", request: Request) -> Reply:
    view = in_turn(player, "letters", "clues", "starters", "filling")
    if view.phase == "filling":
        return hint(player, request)
    if view.phase == "starters":
        return say(
            "A letter where it stands now is kind. A corner letter in the middle is hard.",
            "Any letter, square.",
        )
    return player.helper.suggestion()


def _answer_plea(player: "LogicPlayer", request: Request) -> Reply:
    """A clue stays for good, so a call for help is not taken for one."""
    view, phrase = in_turn(player, "clues"), request.phrase
    needs = rules.needed_by(rules.next_to_clue(view.grid, view.clues), view.grid, view.size)
    way_on = say("For an idea, type suggest.", "Type suggest.")
    if not letters_in(phrase).issuperset(needs):
        raise Refused(way_on)
    if lexicon.is_word(phrase):  # It may well be meant.
        asked = say("{way_on} Or is {it} your clue?", "Clue {it}?", way_on=way_on, it=phrase)
        return are_you_sure(asked, phrase, partial(word, player, request))
    line = spans.Typed(f"word {phrase}")
    raise Refused(join([way_on, say("To give that clue, type {line}.", "Or: {line}", line=line)]))


def _changeable(player: "LogicPlayer") -> View:
    if player.seat.view().phase in ("letters", "clues", "starters"):
        raise Refused("Letters and words stay once they are played.", "It stays.")
    return in_turn(player, "filling")


def _erase_all(player: "LogicPlayer") -> Reply:
    return _erase(player, list(in_turn(player, "filling").sheet.fill))


def _erase(player: "LogicPlayer", chosen: list[Square]) -> Reply:
    view = player.seat.view()
    erased = tuple(square for square in chosen if square != view.sheet.starter)
    if not erased:
        raise Refused("Nothing to erase.")
    player.seat.play(moves.Arrange(view.seat, erase=erased))
    return None


def _next_empty(view: View) -> Square:
    for square in squares(view.size):
        if square not in view.in_front:
            return square
    raise Refused("Your grid is full. Type done, or erase.", "Full: done?")

"""The commands that make moves."""

from functools import partial

from dotwords.announce import spans
from dotwords.announce.announcement import Refused, join, say
from dotwords.announce.request import Request, Token, number_in
from dotwords.braille.signs import stands_for
from dotwords.conversation.command import Commands
from dotwords.conversation.interpreting import NO_CHANGE
from dotwords.conversation.question import BY_EVENTS, Reply, are_you_sure, ask_if_meant
from dotwords.english.pleas import read_plea
from dotwords.english.tone import is_noise
from dotwords.games.logic.commands import hints, parse
from dotwords.games.logic.commands.player import LogicPlayer
from dotwords.games.logic.rules import moves, rules
from dotwords.games.logic.rules.board import Square, letters_in, squares
from dotwords.games.logic.rules.state import View
from dotwords.games.logic.solver.choosing import finishing
from dotwords.games.logic.text import phrases, prompts
from dotwords.games.logic.text.help import WAY_FORWARD
from dotwords.games.protocol import Seat
from dotwords.words import lexicon

COMMANDS = Commands("filling")
_ABOUT_WORDS = ("spell ", "word ", "clue ", "help ")  # What follows these is no phrase.


def read(player: LogicPlayer, request: Request) -> Reply:
    """Answers a line that is no command: a letter for the grid, a clue or a starter."""
    view = player.seat.view()
    words = parse.words_of(request)
    if len(words) == 2 and all(word.number is not None for word in words):
        return player.describe(*parse.square_meant(request, view, "2 2"))
    if view.phase == "clues":
        if request.tone != "order":  # A contracted keyboard's talk gets this far.
            raise Refused(player.tell_way_forward(request))
        is_plea = read_plea(request.words) or is_noise(request.words)
        return _answer_plea(player, request) if is_plea else word(player, request)
    if reply := _answer_guide(player, request):
        return reply
    if view.phase == "filling" and request.phrase == "clear":
        return _erase_all(player)  # It is no command, so that it can be typed as a clue.
    letter = parse.letter_in(request.words[0])
    if letter in stands_for(request.phrase) and not (request.uses_cells or request.words[0].cells):
        # A contracted keyboard sends "so" for s, but anyone else who types it is only talking.
        player.in_turn("letters", "starters", "filling")
        return ask_if_meant(f"letter {letter}", partial(put, player, request), lambda: NO_CHANGE)
    return put(player, request)


def _answer_guide(player: LogicPlayer, request: Request) -> Reply | None:
    """Gives the guide a line that is only letters, or the word of one that it has named."""
    if not (player.guide and player.guide.is_asking):
        return None
    view, words = player.seat.view(), parse.words_of(request)
    named = [it for it in player.guide.answers if view.clues[it].lower() == request.phrase]
    letters = parse.letters_in_words(words) or (named if len(named) == 1 else None)
    if not letters and len(words) == 1 and set(words[0]) <= set(player.guide.answers):
        letters = list(words[0])  # They were typed with no spaces.
    return player.guide.take(letters) if letters else None


def as_move(player: LogicPlayer, word: str) -> str | None:
    """What to type to play a clue or letter that is also a command, if it could be played."""
    view = player.seat.view()
    if not view.is_awaited:
        return None
    if view.phase == "clues":
        is_phrase = all(map(lexicon.is_word, word.split())) and not word.startswith(_ABOUT_WORDS)
        return f"word {word}" if is_phrase and player.could_be_clue(word) else None
    # A contracted keyboard sends go for G, and more for M.
    is_letter = parse.letter_in(Token(word)) in phrases.unused_letters(view)
    is_wanted = (view.phase == "letters" or player.guide) and player.seat.settings.uses_cells
    return f"letter {word}" if is_letter and is_wanted else None


@COMMANDS.add(
    "letter g 2 3",
    "Write G on row 2 column 3. With no square: the next empty one, or the cursor's.",
    also="put place",
    topic="making",
    cues="_, row column _, stick _, goes _, comes _, write _, try _, add _, "
    "how about _, what about _",
    cued_in=("game",),
)
def put(player: LogicPlayer, request: Request) -> Reply:
    view = player.in_turn("letters", "starters", "filling")
    if view.phase == "starters":
        return give(player, request)
    if not request.here and (reply := _answer_guide(player, request)):
        return reply
    placing = parse.placing_in(request, view)
    if placing is None:
        raise Refused((player.guide and player.guide.ask()) or WAY_FORWARD)
    letter, square = placing[0], placing[1] or _next_empty(view)
    if view.phase == "letters":
        return player.seat.play(moves.Write(view.seat, letter, square))
    player.seat.play(moves.Arrange(view.seat, put=((square, letter),)))
    # Only a square that the game chose is news to the player.
    is_named = placing[1] and not {"next", "beside", "by"}.intersection(request.words)
    return BY_EVENTS if is_named else say("At {square}:", "{square}:", square=spans.Square(*square))


@COMMANDS.add(
    "word back", "Give a clue that is also a command.", topic="making", takes_text=True, cued_in=()
)
def word(player: LogicPlayer, request: Request) -> Reply:
    view = player.in_turn("clues")
    label, clue = parse.clue_in(request.text)
    if not letters_in(clue):
        raise Refused(prompts.prompt(player.seat))
    if label and label != rules.next_to_clue(view.grid, view.clues):
        wrong = say("Not {letter} now.", "Not {letter}.", letter=spans.Letter(label))
        raise Refused(join([wrong, prompts.prompt(player.seat)]))
    return player.seat.play(moves.Clue(view.seat, clue))


@COMMANDS.add("give e 4 1", "Your opponent's starter.", topic="making", cued_in=())
def give(player: LogicPlayer, request: Request) -> Reply:
    view = player.in_turn("starters")
    letter, square = parse.placing_in(request, view) or ("", None)
    if square is None:
        raise Refused(prompts.prompt(player.seat))
    return player.seat.play(moves.Give(view.seat, letter, square))


@COMMANDS.add(
    "auto",
    "The computer gives the rest of your letters and words.",
    topic="making",
    asks_first=True,
    cues="you do, you write clue, yourself, clue yourself, clues yourself, automatically, "
    "do for me, you choose, you pick, you finish, computer, automatic, do rest, skip ahead",
    cued_in=("game",),
)
def auto(player: LogicPlayer, _: Request) -> Reply:
    seat = player.seat
    return seat.play(moves.Delegate(seat.number, for_both=seat.shares_keyboard))


def set_line(player: LogicPlayer, line: list[Square], request: Request) -> Reply:
    """Fills a line from a letter or gap for every square, or a letter for each empty one."""
    if player.seat.view().phase == "letters":
        raise Refused("Write one letter a turn.", "One letter a turn.")
    view = player.in_turn("filling")
    fill, letters = view.sheet.fill, parse.line_of_letters(request) or []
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
    return player.seat.play(moves.Arrange(view.seat, tuple(erased), tuple(written)))


@COMMANDS.add(
    "erase g",
    "Erase a letter, a square, a row, a column, or all.",
    also="take delete",
    cues="remove _, pick up _, dont want _, take back _, take all > all, delete all > all, "
    "remove all > all, erase all > all, lift _, rid _, rub _, clear _, undo _, take away _, "
    "start over > all, start beginning > all, start scratch > all, wipe > all, start again > all, "
    "begin again > all, restart > all, reset > all, clear > all, clear board > all, "
    "clear grid > all, clear everything > all, erase everything > all, remove everything > all, "
    "delete everything > all",
    cued_in=("game",),
)
def erase(player: LogicPlayer, request: Request) -> Reply:
    view = _changeable(player)
    first, words = request.words[:1], parse.words_of(request)
    if request.phrase == "all":
        return _erase_all(player)
    number = number_in(Request(tuple(words)))
    if first in (("row",), ("column",), ("col",)) and number is not None:
        axis = first != ("row",)
        parse.on_grid((number, 1), view)
        return _erase(player, [at for at in view.sheet.fill if at[axis] == number])
    if words and (letters := parse.letters_in_words(words)):
        chosen = [parse.square_of(letter, view) for letter in letters]
    else:
        chosen = [parse.square_meant(request, view, "erase 2 3")]
    return player.seat.play(moves.Arrange(view.seat, erase=tuple(chosen)))


@COMMANDS.add(
    "undo",
    "Take back the last change.",
    cues="oops, didnt want, whoops, take back, go back, put back, mistake, wrong, didnt mean, "
    "reverse, "
    "remove last, take last, undo last, undo move, undo word, delete last, erase last",
    cued_in=("game",),
)
def undo(player: LogicPlayer, _: Request) -> Reply:
    return player.seat.play(moves.Undo(_changeable(player).seat))


@COMMANDS.add("redo", "Make it again.")
def redo(player: LogicPlayer, _: Request) -> Reply:
    return player.seat.play(moves.Redo(player.seat.number))


@COMMANDS.add("mark", "Remember your grid before trying a line.")
def mark(player: LogicPlayer, _: Request) -> Reply:
    return player.seat.play(moves.Bookmark(player.seat.number))


@COMMANDS.add("back", "Return to the mark.")
def back(player: LogicPlayer, _: Request) -> Reply:
    return player.seat.play(moves.Back(player.seat.number))


@COMMANDS.add(
    "done",
    "Finish, and be scored.",
    asks_first=True,
    cues="finish, finished, give up, end, over, enough, surrender, forfeit, complete, submit, "
    "hand in, thats it, thats all, too hard, solved",
    cued_in=("game",),
)
def done(player: LogicPlayer, request: Request) -> Reply:
    view, seat = player.seat.view(), player.seat
    if view.sheet.is_done:
        return player.situation()
    if view.phase != "filling" or not seat.is_held:
        return seat.play(moves.Finish(seat.number))  # It is refused, with the reason.

    async def step() -> Reply:
        await finish(seat)
        return BY_EVENTS

    filled, every = len(view.sheet.fill), view.size**2
    if 2 * filled <= every or (request.is_button and filled < every):
        asked = say("Finish with {n} of {all} filled?", "Finish?", n=filled, all=every)
        return are_you_sure(asked, "done", step)
    return step()


async def finish(seat: Seat[View]) -> None:
    """Hands in the seat's grid, if it is being filled."""
    view = seat.view()
    if view.phase == "filling" and view.is_awaited:
        seat.play(await seat.think(finishing, view))


def _answer_plea(player: LogicPlayer, request: Request) -> Reply:
    """Answers a call for help. It is not taken for a clue, since a clue stays for good."""
    player.in_turn("clues")
    phrase = request.phrase
    way_on = say("For an idea, type suggest.", "Type suggest.")
    if lexicon.is_word(phrase) and player.could_be_clue(phrase):  # It may well be meant.
        asked = say("{way_on} Or is {it} your clue?", "Clue {it}?", way_on=way_on, it=phrase)
        return are_you_sure(asked, phrase, partial(word, player, request))
    return hints.suggest(player, request)


def _changeable(player: LogicPlayer) -> View:
    if player.seat.view().phase in ("letters", "clues", "starters"):
        raise Refused("Letters and words stay once they are played.", "It stays.")
    return player.in_turn("filling")


def _erase_all(player: LogicPlayer) -> Reply:
    return _erase(player, list(player.in_turn("filling").sheet.fill))


def _erase(player: LogicPlayer, chosen: list[Square]) -> Reply:
    view = player.seat.view()
    erased = tuple(square for square in chosen if square != view.sheet.starter)
    if not erased:
        raise Refused("Nothing to erase.")
    return player.seat.play(moves.Arrange(view.seat, erase=erased))


def _next_empty(view: View) -> Square:
    for square in squares(view.size):
        if square not in view.in_front:
            return square
    raise Refused("Your grid is full. Type done, or erase.", "Full: done?")

"""The commands that read the grid and the clues, and judge nothing."""

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, Refused, count, join, lines, points, say
from dotwords.announce.request import Request
from dotwords.conversation.command import ANY_WORDS, Commands
from dotwords.conversation.question import Reply
from dotwords.games.logic.commands import moves, parse
from dotwords.games.logic.commands.player import LogicPlayer
from dotwords.games.logic.rules.board import Fill, Square, neighbours
from dotwords.games.logic.rules.moves import Refusal
from dotwords.games.logic.rules.state import View
from dotwords.games.logic.text import phrases, prompts, results
from dotwords.games.moves import Illegal
from dotwords.games.naming import seat_of, seat_to_score

COMMANDS = Commands("reading", reads=True)

_SIDES = {(-1, 0): "Above", (0, -1): "Left", (0, 1): "Right", (1, 0): "Below"}


def _names_one_line(_: LogicPlayer, request: Request) -> bool:
    return len(request.words) < 2


def _names_letters(player: LogicPlayer, request: Request) -> bool:
    """Whether `clue` is asked about letters or a square, and not given a clue."""
    is_clue_wanted = player.seat.view().phase == "clues"
    return not is_clue_wanted or parse.letters_in_words(parse.words_of(request)) is not None


@COMMANDS.add(
    "board",
    "The grid. After the game, also board best, board original, or board and a name.",
    also="grid",
    takes=ANY_WORDS,
    cues="where am, crossword, grid, puzzle, table, whole board, look, rows, solution > best, "
    "best > best, answer > best, answers > best",
)
def board(player: LogicPlayer, request: Request) -> Announcement:
    view = player.seat.view()
    fill = _board_named(player, request) if request.words else view.in_front
    return say("{grid}", grid=phrases.grid_span(fill, view.size))


@COMMANDS.add(
    "row 4 edcs",
    "Fill a row, with gap for an empty square. With no letters, read it.",
    topic="filling",
    reads=_names_one_line,
    cues="row _, what row _, top row > 1, bottom row > last",
)
def row(player: LogicPlayer, request: Request) -> Reply:
    return _line(player, request, is_row=True)


@COMMANDS.add(
    "column 1",
    "The same for a column.",
    also="col",
    topic="filling",
    reads=_names_one_line,
    cues="column _, what column _, left column > 1, right column > last",
)
def column(player: LogicPlayer, request: Request) -> Reply:
    return _line(player, request, is_row=False)


@COMMANDS.add(
    "clue e",
    "A letter's word. Then more spells it.",
    reads=_names_letters,
    cues="what _, about _, clue _, what word _, word _, what clue _",
)
def clue(player: LogicPlayer, request: Request) -> Reply:
    view = player.seat.view()
    words = parse.words_of(request)
    letters = parse.letters_in_words(words)
    if view.phase == "clues" and not letters:
        return moves.word(player, request) if words else prompts.prompt(player.seat)
    if not words and request.here not in view.in_front:
        return clues(player, request)
    if not letters:
        square = parse.square_meant(request, view, "clue e")
        if square not in view.in_front:
            raise Illegal(Refusal.SQUARE_EMPTY)
        letters = [view.in_front[square]]
    check_clued(letters, view)
    spelled = (say("{it}.", it=spans.Spelled(view.clues[letter])) for letter in letters)
    told = join(phrases.with_clue(letter, view.clues) for letter in letters)
    return told.with_detail(join(spelled))


@COMMANDS.add(
    "clues",
    "Every word. Or clues left, for the unused letters.",
    also="words",
    takes=ANY_WORDS,
    cues="list, list clues, list words, clues again, clues havent used > left, "
    "clues unused > left, clues letters havent used > left, words again",
)
def clues(player: LogicPlayer, request: Request) -> Reply:
    view = player.seat.view()
    if not view.clues:
        return say("No clues yet.")
    if request.phrase == "left":
        unused = {letter: view.clues[letter] for letter in phrases.unused_letters(view)}
        return phrases.clue_list(unused) if unused else left(player, request)
    if request.words and parse.letters_in_words(request.words):
        return clue(player, request)
    if request.words:
        raise Refused("Type clues alone, or clues left, or clue and a letter.", "Type clues alone.")
    return phrases.clue_list(view.clues)


@COMMANDS.add(
    "around 2 2",
    "A square's neighbours and their words.",
    cues="neighbours _, neighbors _, touching _, what touching _, what around _",
)
def around(player: LogicPlayer, request: Request) -> Announcement:
    view = player.seat.view()
    return read_around(parse.square_meant(request, view, "around 2 2"), view)


def read_around(square: Square, view: View) -> Announcement:
    fill = view.in_front
    told = [
        say(
            "{side}: {it}",
            "{side} {it}",
            side=_SIDES[near[0] - square[0], near[1] - square[1]],
            it=phrases.with_clue(fill[near], view.clues),
        )
        for near in neighbours(square, view.size)
        if near in fill
    ]
    if square in fill:
        told.insert(
            0, say("Here: {it}", "Here {it}", it=phrases.with_clue(fill[square], view.clues))
        )
    return lines(told) if told else say("Nothing is beside that square.", "Nothing beside.")


@COMMANDS.add(
    "where e",
    "A letter's square.",
    also="find",
    cues="where _, where put _, is below _, is above _, is under _, is left _, did put _, "
    "where did go _",
)
def where(player: LogicPlayer, request: Request) -> Announcement:
    view = player.seat.view()
    letters = parse.letters_in_words([word for word in request.words if word != "is"])
    if not letters:
        raise Refused("Name a letter: where e.", "Try: where e")
    return join(say("{it}.", it=phrases.placed(x, parse.square_of(x, view))) for x in letters)


@COMMANDS.add(
    "left",
    "The unused letters.",
    also="letters",
    cues="unused, remaining, remain, rack, tiles, what have, what got, letters left, still need, "
    "letters still need, letters need put, havent used, not used",
)
def left(player: LogicPlayer, _: Request) -> Announcement:
    view = player.seat.view()
    if view.phase == "clues":
        unused = sorted(set(view.grid.values()).difference(view.clues))
    else:
        unused = phrases.unused_letters(view)
    if not unused:
        return say("No letters left.", "None left.")
    return say("{n} left: {letters}.", "{letters}", n=len(unused), letters=phrases.letters(unused))


@COMMANDS.add(
    "score",
    "Your points. After the game, add a player's name.",
    takes=ANY_WORDS,
    cues="points, point, total, how doing, "
    "how did, points have, score have, score _, points _, filled, many in, many filled, "
    "many placed",
)
def score(player: LogicPlayer, request: Request) -> Announcement:
    view = player.seat.view()
    is_over = view.phase == "over"
    seat = seat_to_score(request.text, player.seat.names, view.seat, are_open=is_over)
    if is_over and request.words:
        return results.score_of(seat, player.seat)
    filled = len(view.sheet.fill)
    if not view.has_own_grid:
        return say("No points until you fill your own grid.", "No points yet.")
    if view.sheet.is_done:
        return player.situation()
    if view.gives_verdicts:
        return say("{points}.", points=points(filled))
    return say(
        "{points}, if there is no mistake.", "{n} filled.", points=count(filled, "point"), n=filled
    )


def check_clued(letters: list[str], view: View) -> None:
    for letter in letters:
        if letter in view.clues:
            continue
        if view.phase in ("waiting", "letters") or letter in view.grid.values():
            raise Refused("No word for {letter} yet.", "No word yet.", letter=spans.Letter(letter))
        raise Illegal(Refusal.NOT_IN_GRID, letter=letter)


def _line(player: LogicPlayer, request: Request, *, is_row: bool) -> Reply:
    view = player.seat.view()
    if is_row and request.words[1:2] in (("col",), ("column",)):  # As in "row 1 column 2 is b".
        return moves.read(player, request)
    number = request.words[0].spoken_number if request.words else None
    if request.here and not request.words:
        number = request.here[0 if is_row else 1]
    if request.words[:1] == ("last",):
        number = view.size
    if number is None:
        usage = "row 2" if is_row else "column 2"
        raise Refused("Give its number: {usage}.", "Try: {usage}", usage=usage)
    parse.on_grid((number, 1), view)
    line = spans.Line(phrases.grid_span(view.in_front, view.size), number, is_row)
    if len(request.words) < 2:
        return say("{line}", line=line)
    return moves.set_line(player, line.squares, request.rest())


def _board_named(player: LogicPlayer, request: Request) -> Fill:
    view = player.seat.view()
    if view.phase != "over":
        raise Refused("Other grids can be read when the game is over.", "After the game.")
    names = player.seat.names
    if (seat := seat_of(request.text, names)) is not None:
        return view.results[seat].fill
    if request.phrase == "original" and view.grid:
        return view.grid
    if request.words[0] == "best":
        seat = seat_of(request.rest().text, names) if request.words[1:] else view.seat
        if seat is not None and (best := view.results[seat].best):
            return dict(best.fill)
    choices = ["best", *(["original", *map(str.casefold, names)] if view.grid else [])]
    raise Refused("Type board and one of: {choices}.", "{choices}?", choices=", ".join(choices))

"""The commands that change a board or a rack."""

from collections.abc import Callable, Sequence
from functools import partial

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, Refused, count, in_parts, join, say
from dotwords.announce.request import Request, number_in, parse
from dotwords.braille.signs import stands_for
from dotwords.conversation.command import Commands
from dotwords.conversation.interpreting import NO_CHANGE
from dotwords.conversation.question import (
    Choice,
    Question,
    Reply,
    are_you_sure,
    ask_if_meant,
    numbered,
)
from dotwords.english.yes_no import read_assent
from dotwords.games.lock.commands import queries, trials
from dotwords.games.lock.commands.parse import (
    Order,
    one_tile,
    parse_order,
    square_in,
    square_meant,
    tile_meant,
    tiles_in_cells,
)
from dotwords.games.lock.commands.planning import Planner, no_tile
from dotwords.games.lock.commands.player import LockPlayer
from dotwords.games.lock.rules import moves
from dotwords.games.lock.rules.board import Run, Square, runs, unshared
from dotwords.games.lock.rules.judge import Judge
from dotwords.games.lock.rules.places import Place, Site, Spelling
from dotwords.games.lock.rules.spelling import LONGEST_WORD, spellings
from dotwords.games.lock.rules.state import View
from dotwords.games.lock.text.help import WAY_FORWARD
from dotwords.games.lock.text.phrases import Wording, as_numbered, square_span, whereabouts
from dotwords.games.lock.text.refusals import not_a_word
from dotwords.games.lock.text.results import liftable, lifting_question
from dotwords.games.protocol import Seat
from dotwords.records import replace

COMMANDS = Commands("building")

_CHOICES_AT_ONCE = 5
_MOST_CHOICES = 30
_KEEP = ("keep", "keepeverything", "none", "nothing", "done")


def read(player: LockPlayer, request: Request) -> Reply:
    """Answers a line that is no command: a word, a square, or which word to lift."""
    if player.view().hand.phase == "lifting":
        return settle(player, request)
    player.playing()
    first, *rest = request.words
    if square_in(request.words):
        return queries.read(player, request)
    if first.number is not None:
        raise Refused("There is no choice to make. Type a word.", "Type a word.")
    if len(first) == 1 and first.isalpha() and not rest:
        raise Refused("For one tile, type put {t}.", "put {t}?", t=spans.Spelled(first))
    return put(player, request, is_bare=True)


def as_move(player: LockPlayer, line: str) -> str | None:
    """What to type to lay a word that is also a command, if it could be laid."""
    view, request = player.view(), parse(line)
    word = request.words[0]
    if view.hand.phase != "playing" or not Judge(view.setup, view.verdicts).is_word(word):
        return None
    if _find_lone_sign(view, request):
        return f"put {line}"
    try:
        order = parse_order(request)
        planner = Planner(view, order)
        if not any(len(tiles) > 1 for tiles in spellings(word, planner.site.rack)):
            planner.for_word(word)
    except Refused:
        return None
    says_where = len(order.what) == 1 and (order.direction or order.host)
    return f"put {line}" if line == word or says_where else None


@COMMANDS.add(
    "put th en",
    "Choose the tiles, or put one. Add down, on a word, or at 1 2.",
    cues="_, play _, put down _, my word is _, next word is _, lay _, place _, make _, add _, "
    "try _, use _, word _, build _, write _, how about _, what about _",
    cued_in=("game",),
)
def put(player: LockPlayer, request: Request, *, is_bare: bool = False) -> Reply:
    """Lays a word or a tile, or asks where. A bare line, without `put`, is always a word."""
    if tile := _find_lone_sign(player.playing(), request):
        return player.seat.play(moves.Aside(player.seat.number, tile))
    places = _places_for(player, request, is_bare)
    return _lay(player, places[0]) if len(places) == 1 else _offer(player, places)


def _find_lone_sign(view: View, request: Request) -> str | None:
    """Returns the sign that the line names, if she holds it and it may stand alone."""
    held = [it for it in view.setup.alone if it in view.hand.rack]
    meant = one_tile(request.words, held) if held else None
    return meant if meant in held else None


@COMMANDS.add(
    "places rain",
    "Where a word can go.",
    reads=True,
    cues="where _, where go _, where put _, where fit _, where play _, fit _",
    cued_in=("game",),
)
def list_places(player: LockPlayer, request: Request) -> Reply:
    return _offer(player, _places_for(player, request, is_bare=False))


def _places_for(player: LockPlayer, request: Request, is_bare: bool) -> list[Place]:
    """The first reading of the line that has a place. If none has, the first says why."""
    player.playing()
    if not request.words:
        raise Refused("Name a word, or tiles.", "Which word?")
    order = parse_order(request)
    if order.square and not request.is_button:  # A tapped square has no number to change.
        player.memory.uses_squares = True
    refusals = []
    for reading in _readings(player, order, is_bare, request.typed):
        try:
            return reading()
        except Refused as refusal:
            refusals.append(refusal)
    raise refusals[0]


def _readings(
    player: LockPlayer, order: Order, is_bare: bool, typed: str
) -> list[Callable[[], list[Place]]]:
    """What the player may have meant, likeliest first: chosen tiles, a word, or one tile."""
    view = player.view()
    planner, judge = Planner(view, order), Judge(view.setup, view.verdicts)
    token, *others = order.what
    if others:
        return [partial(_for_chosen, player, planner, _chosen_tiles(order, planner.site), typed)]
    as_word: list[Callable[[], list[Place]]] = []
    for tiles in tiles_in_cells(token, planner.site.held):
        if len(tiles) > 1 and judge.is_word("".join(tiles)):
            as_word.append(partial(_for_chosen, player, planner, tiles, typed))
            break
        if "".join(tiles[:-1]) == token:  # The last cell is a tile that she holds, not a stop.
            return [partial(_for_chosen, player, planner, tiles, typed)]
    if not (as_word and view.setup.proper_ueb):
        as_word.append(lambda: planner.for_word(letters_of(token)))
    tile = tile_meant(token, planner.site.rack)
    if tile is None or (is_bare and judge.is_word(token)):
        return as_word
    as_tile = partial(planner.for_tile, tile)
    if not judge.is_word(token):
        return [as_tile] if len(token) == 1 else [as_tile, *as_word]
    if tile not in planner.site.rack:
        return as_word
    # A contracted keyboard sends "so" for s, but so is also a word.
    is_named = tile == token or bool(token.cells)
    return [as_tile, *as_word] if is_named and not order.direction else [*as_word, as_tile]


def letters_of(word: str) -> str:
    if not (word.isascii() and word.isalpha()) or len(word) > LONGEST_WORD:
        raise not_a_word(word[:LONGEST_WORD])
    return str(word)


@COMMANDS.add(
    "take rain",
    "Lift a word, or with take 2 3 a tile.",
    also="remove erase delete lift",
    cues="undo _, take board _, pick up _, dont want _, take away _, take back _, take word _, "
    "rid word _, rid _",
    cued_in=("game",),
)
def take(player: LockPlayer, request: Request) -> Reply:
    if player.view().hand.phase == "lifting":
        return settle(player, request)
    view = player.playing()
    board, wording = view.hand.board, Wording(view)
    if square := square_meant(request):
        return _lift(player, [player.absolute(square)])
    if not request.words:
        raise Refused("Take which word? Type take and the word.", "take what?")
    word, *rest = request.words
    spelled = "".join(request.words)  # A word may come tile by tile, as when they are tapped.
    named = [run for run in runs(board) if spelled in (run.word, run.word + run.direction)]
    if len(named) == 1:
        return _lift_run(player, named[0])
    if named:
        labels = [whereabouts(board, run) for run in named]
        return _ask(labels, [partial(_lift_run, player, run) for run in named])
    tile = tile_meant(word, set(board.values()))
    squares = [square for square, there in board.items() if there == tile]
    if not squares or rest:
        raise Refused("{word} is not on your board.", "No {word} down.", word=request.phrase)
    if len(squares) == 1 and _is_wordsign_in_print(tile, request):
        lift = partial(_lift, player, squares)
        return ask_if_meant(f"take {tile}", lift, lambda: NO_CHANGE)
    if len(squares) == 1:
        return _lift(player, squares)
    homes = [(wording.names(player.runs_at(s)), square_span(board, s)) for s in squares]
    labels = [say("in {word}, {at}", "{at}", word=names, at=at) for names, at in homes]
    return _ask(labels, [partial(_lift, player, [square]) for square in squares])


@COMMANDS.add(
    "clear",
    "Lift everything.",
    asks_first=True,
    cues="start over, pick up all, start beginning, start scratch, start again, begin again, "
    "restart, reset, wipe, clear board, clear everything, remove all, remove everything, "
    "erase all, erase everything, delete all, delete everything, take all, take everything, "
    "empty board",
    cued_in=("game",),
)
def clear(player: LockPlayer, _: Request) -> Reply:
    if not (board := player.playing().hand.board):
        raise Refused("Your board is empty.", "Board empty.")
    return _lift(player, list(board))


@COMMANDS.add(
    "trash q",
    "Swap a tile for three.",
    cues="swap _, exchange else _, put in trash _, trade _, change new letter _, "
    "swap different tile _, discard _, exchange _, dump _, change _, switch _, replace _, drop _, "
    "toss _, bin _, rid _, throw _, throw away _, dont want _, trash tile _, trash letter _",
    cued_in=("game",),
)
def trash(player: LockPlayer, request: Request) -> Reply:
    hand = player.playing().hand
    if (tile := one_tile(request.words, hand.rack)) is None:
        raise Refused("Name one tile, as in trash q.", "trash which tile?")
    if tile not in hand.tiles:
        raise Refused(no_tile([tile], Site({}, hand.rack)))
    step = partial(player.seat.play, moves.Trash(player.seat.number, tile))
    if request.phrase == "a tile" or _is_wordsign_in_print(tile, request):
        asked = say("Trash {tile}?", tile=spans.Tile(tile))
        return are_you_sure(asked, f"trash {request.phrase}", step)
    return step()


def _is_wordsign_in_print(tile: str | None, request: Request) -> bool:
    """A contracted keyboard sends "it" for x, but anyone else who types it means something else."""
    word = request.words[0]
    return tile in stands_for(word) and not (word.cells or request.words[1:] or request.uses_cells)


@COMMANDS.add(
    "undo",
    "Take back your last change.",
    cues="oops, back one, whoops, take back, go back, put back, mistake, wrong, didnt mean, "
    "reverse, remove last, take last, undo last, undo move, undo word, delete last, erase last, "
    "=back, back up, didnt want",
    says="u",
    cued_in=("game",),
)
def undo(player: LockPlayer, _: Request) -> Reply:
    return player.seat.play(moves.Undo(player.seat.number))


@COMMANDS.add("redo", "Make it again.")
def redo(player: LockPlayer, _: Request) -> Reply:
    return player.seat.play(moves.Redo(player.seat.number))


@COMMANDS.add(
    "done",
    "Finish now.",
    topic="scoring",
    asks_first=True,
    cues="finish, finished, give up, end, over, enough, surrender, forfeit, complete, submit, "
    "hand in, thats it, thats all, no more words, no more moves",
    cued_in=("game",),
)
def done(player: LockPlayer, request: Request) -> Reply:
    hand, seat = player.view().hand, player.seat
    move = moves.Settle if hand.phase == "lifting" else moves.Stop
    finish = partial(seat.play, move(seat.number))
    if (
        hand.phase == "playing"
        and seat.is_held
        and len(hand.rack) > (0 if request.is_button else len(hand.board))
    ):
        left = count(len(hand.rack), "tile")
        return are_you_sure(say("Finish with {left} unused?", "Finish?", left=left), "done", finish)
    return finish()


async def finish(seat: Seat[View]) -> None:
    """Stops the seat's game, and keeps its whole board."""
    for phase, move in (("playing", moves.Stop), ("lifting", moves.Settle)):
        if seat.view().hand.phase == phase:
            seat.play(move(seat.number))


def settle(player: LockPlayer, request: Request) -> Reply:
    """The answer to the last question of a game: which run to lift, if any."""
    view = player.view()
    offered = liftable(view)
    typed = str(number_in(request) or "".join(request.words))
    assent = read_assent(request.words)
    named = [run for n, run in enumerate(offered, 1) if typed in (str(n), run.word)]
    if (assent == "yes" or typed == "lift") and len(offered) == 1:
        named = offered
    if not named and assent != "no" and typed not in (*_KEEP, str(len(offered) + 1)):
        raise Refused(lifting_question(view))
    lift = unshared(view.hand.board, named[0]) if named else ()
    return player.seat.play(moves.Settle(player.seat.number, lift))


@COMMANDS.add("allow rain", "Make a word count. For the referee.", topic="scoring", is_public=True)
def allow(player: LockPlayer, request: Request) -> Reply:
    return rule(player, request, allowed=True)


@COMMANDS.add(
    "disallow rain", "Stop a word counting. For the referee.", topic="scoring", is_public=True
)
def disallow(player: LockPlayer, request: Request) -> Reply:
    return rule(player, request, allowed=False)


def rule(player: LockPlayer, request: Request, *, allowed: bool) -> Reply:
    if not player.seat.is_referee:
        raise Refused("Only the referee can rule on a word.", "Referee only.")
    word = "".join(request.words)
    if len(word) < 2:
        raise Refused("Name the word.", "Which word?")
    return player.seat.play(moves.Rule(letters_of(word), allowed))


def _chosen_tiles(order: Order, site: Site) -> Spelling:
    tiles = []
    for token in order.what:
        if not (tile := tile_meant(token, site.held)):
            if len(token) < 3 and all(
                tile_meant(it, site.held) for it in order.what if it != token
            ):
                raise Refused("{word} is not a tile.", "{word}: no tile.", word=token)
            raise Refused(WAY_FORWARD)
        tiles.append(tile)
    return tuple(tiles)


def _for_chosen(player: LockPlayer, planner: Planner, tiles: Spelling, typed: str) -> list[Place]:
    trials.record_choice(player, tiles, planner.site.held, typed)
    return planner.for_word("".join(tiles), tiles)


def _lay(player: LockPlayer, place: Place) -> Reply:
    player.prompted.add(place.run.word)  # The board shows its tiles.
    player.memory.meant_direction = (
        place.run.direction if len(place.put) < len(place.run.tiles) else None
    )
    return player.seat.play(moves.Arrange(player.seat.number, put=place.put))


def _lift(player: LockPlayer, squares: Sequence[Square]) -> Reply:
    return player.seat.play(moves.Arrange(player.seat.number, lift=tuple(squares)))


def _lift_run(player: LockPlayer, run: Run) -> Reply:
    if squares := unshared(player.view().hand.board, run):
        return _lift(player, squares)
    raise Refused(
        "Every tile of {word} is shared. Take a word that crosses it.",
        "All shared.",
        word=run.word,
    )


def _offer(player: LockPlayer, places: list[Place]) -> Question:
    view = player.view()
    board, wording = view.hand.board, Wording(view)
    places = places[:_MOST_CHOICES]
    if len({place.run.word for place in places}) == len(places) > 1:
        labels = [wording.names(place.made) for place in places]  # One tile, in several words.
    else:
        labels = wording.choices(board, places)
    names = [
        (
            place.run.direction,
            *(run.word for run in place.made),
            *(
                f"{at}{board[square]}"
                for square in place.shared
                for at in ("", "at ", "at the ", "on ")
            ),
            *(f"{on}{run.word}" for run in wording.hosts(board, place) for on in ("", "on ")),
        )
        for place in places
    ]
    asked = _ask(labels, [partial(_lay, player, place) for place in places], names)
    lays = (
        tuple((*as_numbered(board, square), tile) for square, tile in place.put) for place in places
    )
    choices = (replace(it, lays=laid) for it, laid in zip(asked.choices, lays, strict=True))
    return replace(asked, choices=tuple(choices))


def _ask(
    labels: Sequence[Announcement],
    actions: Sequence[Callable[[], Reply]],
    names: Sequence[tuple[str, ...]] = (),
) -> Question:
    heading = say("{places}.", "", places=count(len(labels), "place"))
    choices = tuple(map(Choice, labels, actions, names or [()] * len(actions)))
    return Question(join([heading, in_parts(numbered(labels), _CHOICES_AT_ONCE, " ")]), choices)

"""The commands that tell a player about their rack and board. They change nothing."""

import random
from collections.abc import Sequence

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, Refused, count, join, lines, points, say
from dotwords.announce.request import Request, number_in
from dotwords.braille import signs
from dotwords.braille.cells import dots_of
from dotwords.conversation.command import ANY_WORDS, Commands
from dotwords.games.lock.commands import hints
from dotwords.games.lock.commands.parse import one_tile, square_in, square_meant
from dotwords.games.lock.commands.player import LockPlayer
from dotwords.games.lock.rules.board import (
    Board,
    Run,
    Tile,
    crosswise,
    run_through,
    runs,
)
from dotwords.games.lock.rules.judge import Judge
from dotwords.games.lock.text import results
from dotwords.games.lock.text.phrases import Wording, grid_of, square_span, whole_rack, words_on
from dotwords.games.lock.text.refusals import not_a_word
from dotwords.games.naming import seat_meant, seat_to_score
from dotwords.records import replace

COMMANDS = Commands("reading", reads=True)


@COMMANDS.add(
    "rack",
    "Your tiles.",
    also="tiles letters",
    topic="tiles",
    cues="letter, hand, what in hand, in my hand, what have, what got, left, remaining, remain, "
    "holding, list letters, letters again, tiles again, rack again",
    says="r",
)
def rack(player: LockPlayer, _: Request) -> Announcement:
    return whole_rack(player.begun())


@COMMANDS.add(
    "shuffle",
    "Your tiles in another order.",
    topic="tiles",
    gives_way=True,
    cues="mix, different order, scramble, jumble, rearrange, reorder, shuffle letters, "
    "shuffle tiles, shuffle rack, mix letters, mix tiles",
)
def shuffle(player: LockPlayer, _: Request) -> Announcement:
    held = player.begun().hand.rack
    mixed = spans.Spelling(tuple(random.sample(held, len(held))))
    return say("{tiles}.", tiles=mixed) if held else whole_rack(player.view())


@COMMANDS.add("vowels", "Only your vowels.", topic="tiles", cues="vowel, vowels have", says="v")
def vowels(player: LockPlayer, _: Request) -> Announcement:
    return _some([tile for tile in player.begun().hand.rack if tile in set("aeiou")], "vowels")


@COMMANDS.add(
    "consonants",
    "Only your other letters.",
    topic="tiles",
    cues="consonant, consonants have",
    says="c",
)
def consonants(player: LockPlayer, _: Request) -> Announcement:
    held = player.begun().hand.rack
    return _some([tile for tile in held if len(tile) == 1 and tile not in "aeiou"], "consonants")


@COMMANDS.add(
    "signs",
    "Only your signs: the tiles with several letters, such as ing.",
    topic="tiles",
    cues="contractions, signs have, contractions left, signs left",
)
def signs_held(player: LockPlayer, _: Request) -> Announcement:
    return _some([tile for tile in player.begun().hand.rack if len(tile) > 1], "signs")


@COMMANDS.add(
    "tile ing", "Its letters, dots and an example.", topic="tiles", cues="dots _, braille _, sign _"
)
def tile(player: LockPlayer, request: Request) -> Announcement:
    hand = player.view().hand
    square = square_meant(request)
    if square:
        meant = hand.board.get(player.absolute(square))
        if meant is None:
            return player.describe(*square)
    else:
        meant = one_tile(request.words, hand.tiles)
    if meant is None:
        raise Refused("Name a letter or a sign, as in tile a.", "Which tile?")
    sign = signs.table()[meant]
    return say(
        "{letters}, {cells}, as in {example}.",
        "{tile} {letters} {dots} {example}",
        letters=spans.Spelled(meant),
        cells=spans.Cells(sign.cells),
        tile=spans.Tile(meant),
        dots=", ".join(dots_of(cell) for cell in sign.cells) + ",",
        example=sign.example,
    )


@COMMANDS.add(
    "feel",
    "Exact cells of your rack, a word or the board.",
    topic="tiles",
    takes=ANY_WORDS,
    cues="feel _",
)
async def feel(player: LockPlayer, request: Request) -> Announcement:
    hand = player.begun().hand
    if request.phrase in ("", "rack"):
        told = whole_rack(player.view())
    elif request.phrase == "board":
        told = await board(player, Request(()))
    elif found := [run for run in runs(hand.board) if run.word == request.phrase]:
        told = say("{tiles}", tiles=spans.Spelling(found[0].tiles))
    elif meant := one_tile(request.words, hand.tiles):
        told = say("{tile}", tile=spans.Tile(meant))
    else:
        raise Refused("Feel your rack, your board, a tile, or a word on the board.", "Feel what?")
    return replace(told, to_feel=True)


@COMMANDS.add(
    "words",
    "The words on your board.",
    takes=ANY_WORDS,
    cues="played, made, built, did make, words did make, words have, words down, words board, "
    "list words",
    says="w",
)
async def words(player: LockPlayer, request: Request) -> Announcement:
    return words_on(player.view(), await _board_of(player, request))


@COMMANDS.add("read rain", "One word's tiles and crossings.")
def read(player: LockPlayer, request: Request) -> Announcement:
    view = player.begun()
    if square := square_in(request.words):
        player.memory.uses_squares = True
        return player.describe(*square)
    every = runs(view.hand.board)
    if request.words:
        found = [run for run in every if run.word == "".join(request.words)]
    else:
        here = player.runs_at(player.absolute(request.here)) if request.here else []
        found = here or every[-1:]
    if not found:
        raise Refused(
            "{word} is not on your board.", "No {word} down.", word=request.phrase or "A word"
        )
    return lines(_spelled_out(player, run) for run in found)


@COMMANDS.add(
    "board",
    "Every row. After the game, add a player's name.",
    takes=ANY_WORDS,
    cues="where am, have put down, crossword, grid, puzzle, table, whole board, look, rows",
    says="b",
)
async def board(player: LockPlayer, request: Request) -> Announcement:
    tiles = await _board_of(player, request)
    if not tiles:
        return say("The board is empty.", "Board empty.")
    return say("{grid}", grid=grid_of(tiles, () if request.words else player.memory.last_laid))


@COMMANDS.add("row 2", "One row.", cues="row _, top row > 1, bottom row > last")
def row(player: LockPlayer, request: Request) -> Announcement:
    return line(player, request, is_row=True)


@COMMANDS.add("column 2", "One column.", cues="column _, left column > 1, right column > last")
def column(player: LockPlayer, request: Request) -> Announcement:
    return line(player, request, is_row=False)


def line(player: LockPlayer, request: Request, *, is_row: bool) -> Announcement:
    grid = grid_of(player.begun().hand.board)
    noun, last = ("row", len(grid.rows)) if is_row else ("column", grid.width)
    number = last if request.phrase == "last" else number_in(request)
    if not request.words and request.here:
        number = request.here[0 if is_row else 1]
    if not last:
        return say("The board is empty.", "Board empty.")
    if number is None or not 1 <= number <= last:
        raise Refused("Give a {noun} from 1 to {n}.", "{noun} 1 to {n}.", noun=noun, n=last)
    player.memory.uses_squares = True
    return say("{line}", line=spans.Line(grid, number, is_row))


@COMMANDS.add(
    "score",
    "Your points, or a named player's. more gives each word's.",
    topic="scoring",
    takes=ANY_WORDS,
    cues="points, point, total, how doing, how did, what score, score again, points have, "
    "score have, score _, points _, "
    "points have _, worth _, get for _",
    says="s",
)
def score(player: LockPlayer, request: Request) -> Announcement:
    view, names = player.begun(), player.seat.names
    totals = player.seat.points_so_far
    seat = seat_to_score(request.text, names, view.seat, are_open=totals is not None)
    if totals and seat != view.seat and not view.results:
        return say("{name}: {points}.", name=names[seat], points=points(totals[seat]))
    if view.results and not request.words:
        return player.standings()
    scored = view.verdicts.score_hand(view.results[seat]) if view.results else view.score
    whose = say("{name}:", name=names[seat]) if request.words else None
    made = (*(run.word for run in scored.good), *scored.aside)
    worth = [say("{word} {n}", word=it, n=len(it)) for it in made]
    penalty = say("Penalty {n}.", n=scored.penalty) if scored.penalty else None
    detail = join([say("{words}.", words=join(worth, ", ")) if worth else None, penalty])
    total = say("{points}.", points=points(scored.total))
    return join([whose, total]).with_detail(detail if detail.full else None)


@COMMANDS.add(
    "check",
    "Any bad words or loose tiles.",
    topic="scoring",
    takes=ANY_WORDS,
    cues="mistakes, errors, is right, is wrong, anything wrong, is ok, words ok, correct, "
    "check board, check words",
)
def check(player: LockPlayer, request: Request) -> Announcement:
    if request.words:
        return lookup(player, request)
    view = player.begun()
    scored = view.score
    told = results.faults(replace(view, setup=replace(view.setup, strict=False)), scored)
    if apart := len(view.hand.board) - len(scored.structure):
        told.append(
            say("{tiles} not joined.", "{n} not joined.", tiles=count(apart, "tile"), n=apart)
        )
    if told:
        return join(told)
    return say("All good: {words}.", "All good.", words=count(len(scored.good), "word"))


@COMMANDS.add(
    "lookup rain",
    "Whether a word is in our list.",
    topic="scoring",
    is_public=True,
    cues="is word _, is word right _, check is word _, real _, real word _, look up _, count _, "
    "allowed _, valid _, dictionary _",
)
def lookup(player: LockPlayer, request: Request) -> Announcement:
    view, word = player.view(), "".join(request.words)
    if not word:
        raise Refused("Look up which word? Type lookup and the word.", "lookup what?")
    is_word = Judge(view.setup, view.verdicts).is_word(word)
    are_tiles = all(len(it) == 1 or it in signs.table() for it in request.words)
    if request.words[1:] and not are_tiles and not is_word:
        raise Refused("Look up one word at a time.", "One word only.")
    if word in view.verdicts.rulings:
        verb = "allowed" if view.verdicts.rulings[word] else "disallowed"
        return say("The referee {verb} {word}.", "{word} {verb}.", verb=verb, word=word)
    if is_word:
        return say("{word} is a word.", "{word}: yes.", word=word)
    return not_a_word(word).announcement.sounding("")


@COMMANDS.add(
    "locked",
    "Called for you when all your tiles are down. Everyone draws one.",
    topic="scoring",
    gives_way=True,
)
def locked(player: LockPlayer, _: Request) -> Announcement:
    return say(
        "Locked is called for you, when every tile is in your crossword.", "Use all tiles first."
    )


@COMMANDS.add(
    "box",
    "How many tiles are in the box and other racks.",
    topic="tiles",
    gives_way=True,
    cues="bag, box tiles, box left, bag left, bag tiles",
)
def box(player: LockPlayer, _: Request) -> Announcement:
    view = player.view()
    others = [
        say("{name} holds {n}.", "{name} {n}.", name=player.seat.names[seat], n=held)
        for seat, held in enumerate(view.in_racks)
        if seat != view.seat and view.hand.phase != "waiting"
    ]
    in_box = say("{tiles} in the box.", "Box {n}.", tiles=count(view.in_box, "tile"), n=view.in_box)
    return join([in_box, *others])


def _some(tiles: Sequence[Tile], kind: str) -> Announcement:
    if not tiles:
        return say("No {kind}.", kind=kind)
    return say("{tiles}.", tiles=spans.Rack(tuple(tiles)))


async def _board_of(player: LockPlayer, request: Request) -> Board:
    """The player's own board, or after the game the one that they name."""
    view = player.begun()
    if not request.words:
        return view.hand.board
    seat = None if request.phrase == "best" else seat_meant(request.text, player.seat.names)
    if seat == view.seat:
        return view.hand.board
    if not view.results:
        raise Refused("Other boards can be read after the game.", "After the game.")
    return (await hints.best_built(player)).board if seat is None else view.results[seat].board


def _spelled_out(player: LockPlayer, run: Run) -> Announcement:
    view = player.view()
    tiles, wording = view.hand.board, Wording(view)
    crossing = (run_through(tiles, square, crosswise(run.direction)) for square in run.squares)
    crossings = [
        say(
            "{tile} is in {word}.",
            "{tile} in {word}.",
            tile=spans.Tile(there),
            word=wording.name(other),
        )
        for there, other in zip(run.tiles, crossing, strict=True)
        if len(other.tiles) > 1
    ]
    start = say("Starts at {square}.", "At {square}", square=square_span(tiles, run.squares[0]))
    head = say(
        "{word} {way}: {tiles}.",
        "{tiles} {way}.",
        word=wording.name(run),
        way=run.direction,
        tiles=spans.Spelling(run.tiles),
    )
    told = join([head, *crossings, start if player.memory.uses_squares else None])
    return told.with_detail(start)

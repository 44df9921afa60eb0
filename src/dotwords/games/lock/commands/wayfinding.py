"""The commands that find the way round a board by its words, with no row or column."""

from collections.abc import Iterator

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, in_parts, join, say
from dotwords.announce.request import Request
from dotwords.conversation.command import Commands
from dotwords.games.lock.commands.player import LockPlayer
from dotwords.games.lock.rules.board import (
    Board,
    Direction,
    Run,
    Square,
    beside,
    crosswise,
    run_through,
    runs,
    runs_at,
    step,
)
from dotwords.games.lock.text.phrases import Wording, listed

COMMANDS = Commands("reading", reads=True)

_ROOM = 2  # Clear squares that make a tile worth building on.
_WORDS_AT_ONCE = 3
_EMPTY = say("Your board is empty. Type any word.", "Board empty.")


@COMMANDS.add(
    "free",
    "Each word's tiles with room to build on.",
    cues="room, space, open, where build, build off, build on, build from, letters build, "
    "where play, where go, where put, where put word, "
    "where word go, free letters, free tiles",
    says="f",
)
def free(player: LockPlayer, _: Request) -> Announcement:
    view = player.begun()
    board, wording = view.hand.board, Wording(view)
    if not board:
        return _EMPTY
    alone = (run_through(board, it, "across") for it in board if not runs_at(board, it))
    told = [
        say("{word}: {room}", word=wording.name(run), room=room)
        for run in (*reversed(runs(board)), *alone)
        if (room := _tell_room(board, run))
    ]
    no_room = say("No tile has room. Take a word back.", "No room.")
    return in_parts(told, _WORDS_AT_ONCE) if told else no_room


@COMMANDS.add(
    "walk",
    "Step to the next word on your board. walk back steps back.",
    takes=("back",),
    gives_way=True,
    says="next word",
    cues="next word, step, word by word, each word, previous word > back, word before > back",
)
def walk(player: LockPlayer, request: Request) -> Announcement:
    view = player.begun()
    board, wording = view.hand.board, Wording(view)
    if not (route := _find_route(board)):
        return _EMPTY
    way = -1 if request.words else 1
    at = route.index(player.walked_to) + way if player.walked_to in route else min(way, 0)
    player.walked_to = run = route[at % len(route)]
    has_turned = route[1:] and at == len(route)
    crossings = [
        say(
            "{word} at {tile}",
            "{word} {tile}",
            word=wording.name(other),
            tile=spans.Tile(board[it]),
        )
        for it, other in _list_crossings(board, run)
    ]
    return join(
        [
            say("Back at the first word.", "").sounding("edge") if has_turned else None,
            say("{word}, {way}.", "{word} {way}.", word=wording.name(run), way=run.direction),
            say("It crosses {it}.", "On {it}.", it=listed(crossings)) if crossings else None,
            say("\n{room}", room=room) if (room := _tell_room(board, run, is_first=True)) else None,
        ]
    )


def _find_route(board: Board) -> list[Run]:
    """Returns every word, so that each follows one that it crosses wherever it can."""
    route: dict[Run, None] = {}
    waiting = runs(board)[::-1]
    while waiting:
        if (run := waiting.pop()) not in route:
            route[run] = None
            waiting += reversed([other for _, other in _list_crossings(board, run)])
    return list(route)


def _list_crossings(board: Board, run: Run) -> Iterator[tuple[Square, Run]]:
    return ((it, other) for it in run.squares for other in runs_at(board, it) if other != run)


def _tell_room(board: Board, run: Run, *, is_first: bool = False) -> Announcement | None:
    """Tells which of a word's tiles another word could start on or cross, and which only end on."""
    way = crosswise(run.direction)
    open_tiles, ends = dict[str, None](), dict[str, None]()
    for square in (it for it in run.squares if not run_through(board, it, way).tiles[1:]):
        before, after = (_measure_room(board, square, way, sense) for sense in (-1, 1))
        if before + after >= _ROOM:
            (open_tiles if after else ends)[board[square]] = None
    told = []
    if open_tiles:
        full = (
            "{tiles} are free, {ward}." if len(open_tiles) > 1 else "the {tiles} is free, {ward}."
        )
        told.append(
            say(
                full.capitalize() if is_first else full,
                "Free {tiles}" if is_first else "{tiles} {way}",
                tiles=spans.Spelling(tuple(open_tiles)),
                ward="downward" if way == "down" else "across",
                way=way,
            )
        )
    if only_ends := tuple(it for it in ends if it not in open_tiles):
        full = "A word going {way} can end on {tiles}."
        told.append(say(full, "end on {tiles}", tiles=spans.Spelling(only_ends), way=way))
    return join(told) if told else None


def _measure_room(board: Board, square: Square, way: Direction, sense: int) -> int:
    """Returns how many tiles could follow in that direction and touch nothing else."""
    for distance in range(1, _ROOM + 1):
        near = step(square, way, sense * distance)
        if any(other in board and other != square for other in (near, *beside(near))):
            return distance - 1
    return _ROOM

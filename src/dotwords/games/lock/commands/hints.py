"""The commands that help: hints in three grades, and what could have been built."""

from typing import TYPE_CHECKING

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, Refused, join, points, say
from dotwords.announce.request import Request
from dotwords.conversation.command import Commands
from dotwords.games.hinting import add_hints_command
from dotwords.games.lock.commands.player import Given, LockPlayer
from dotwords.games.lock.rules.board import Tile, runs
from dotwords.games.lock.rules.places import place_of
from dotwords.games.lock.rules.rules import TRASH_DRAW
from dotwords.games.lock.text.phrases import Wording

if TYPE_CHECKING:  # The solver is slow to load.
    from dotwords.games.lock.solver.building import Built
    from dotwords.games.lock.solver.suggesting import WordHint

COMMANDS = Commands("building")

_LAST_GRADE = 3


@COMMANDS.add(
    "hint",
    "Where a word fits; again for more. hint trash picks a tile.",
    takes=("trash",),
    cues="stuck, idea, ideas, tip, suggestion, another hint, cant find, "
    "cant think, no idea, clue, clues, suggest, what make, what play, what spell, "
    "what word, what words make, what build, find word, help find word, give word, dont know what, "
    "what trash > trash, "
    "new tiles > trash, new letters > trash",
    says="h",
    pleas=("stuck",),
    cued_in=("game",),
)
async def hint(player: LockPlayer, request: Request) -> Announcement:
    from dotwords.games.lock.solver import suggesting

    view, given = player.playing(), player.last_hint
    if request.phrase == "trash":
        can_trash = view.in_box >= TRASH_DRAW
        tile = await player.seat.think(suggesting.worst_tile, view) if can_trash else None
        return _trash(player, tile) if tile else say("Nothing to trash.")
    if given and given.holds_for(view):
        return _word(player, given.hint, min(given.grade + 1, _LAST_GRADE))
    match await player.seat.think(suggesting.find, view):
        case suggesting.WordHint() as found:
            return _word(player, found, 1)
        case suggesting.TrashHint(tile):
            return join([say("No common word fits.", ""), _trash(player, tile)])
        case suggesting.StuckHint(run):
            player.charge_hint(run.word, _LAST_GRADE)
            name = Wording(view).name(run)
            return say("No common word fits. Try take {word}.", "Try take {word}", word=name)
    return say("No hint. Rearrange, or type done.", "No hint.")


add_hints_command(COMMANDS, lambda player: player.view().hand.hints)


@COMMANDS.add(
    "best",
    "After the game, what your tiles could have made.",
    topic="scoring",
    gives_way=True,
    reads=True,
    cues="missed, miss, better, could made, could have, best word, answer, solution",
    cued_in=("result",),
)
async def best(player: LockPlayer, _: Request) -> Announcement:
    from dotwords.games.lock.solver.suggesting import longest_missed

    view = player.view()
    if not view.results:
        raise Refused("That comes after the game. Try hint.", "After the game.")
    word = await player.seat.think(longest_missed, view)
    missed = say("You could have spelled {word}.", "Missed: {word}.", word=word) if word else None
    built = await best_built(player)
    if built.score <= view.score.total:
        none = say("The computer found no better score than yours.", "No better score.")
        return join([missed, none])
    words = sorted({run.word for run in runs(built.board)}, key=lambda it: (-len(it), it))
    board = say(
        "Your tiles could make {p}. Type board best to read how.",
        "Best: {p}.",
        p=points(built.score),
    )
    listed = join((say("{word}", word=it) for it in words), ", ")
    return join([missed, board]).with_detail(say("Its words: {words}.", "{words}", words=listed))


async def best_built(player: LockPlayer) -> "Built":
    """The best board that the computer finds for the player's tiles. It is sought only once."""
    from dotwords.games.lock.solver.building import best_for

    player.best = player.best or await player.seat.think(best_for, player.view())
    return player.best


def _trash(player: LockPlayer, tile: Tile) -> Announcement:
    player.charge_hint(tile, _LAST_GRADE)
    return say("Try trash {tile}.", tile=spans.Spelled(tile))


def _word(player: LockPlayer, found: "WordHint", grade: int) -> Announcement:
    view = player.view()
    board = view.hand.board
    is_first = not view.hand.hints
    if grade > 1:
        player.seat.note_use("hint again")
    player.charge_hint(found.word, grade)
    player.last_hint = Given(board, found, grade)
    player.prompted.add(found.word)
    if grade == 2:
        first = spans.Tile(found.tiles[0])
        return say(
            "{n} letters, starting with {t}.", "{n} letters: {t}", n=len(found.word), t=first
        )
    if not board:
        where = say("Your rack makes a word.", "There is a word.")
    else:
        place = place_of(board, dict(found.put), found.direction)
        where = Wording(view).nameless(board, place)
    if grade == 1:
        more = player.seat.reminder("hint again", say("Hint again for more.", "Try hint again."))
        return join([where, more if is_first else None])
    wording = "Try put {word}" if player.seat.is_command(found.word) else "Try {word}"
    return say(f"{wording}.", wording, word=found.word).with_detail(
        say("Tiles: {tiles}.", "{tiles}", tiles=spans.Spelling(found.tiles))
    )

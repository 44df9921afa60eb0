"""Leads one player through a round: which word is next, and when the rest can no longer fit."""

from collections.abc import Collection, Iterator, Sequence

from dotwords.announce.announcement import Announcement, Refused, join, say
from dotwords.announce.request import Request
from dotwords.announce.spans import Clue, Tile
from dotwords.conversation.command import Commands
from dotwords.conversation.question import Reply, are_you_sure
from dotwords.games.lock.commands import hints
from dotwords.games.lock.commands.moves import trash
from dotwords.games.lock.commands.parse import Order, one_tile
from dotwords.games.lock.commands.planning import Planner
from dotwords.games.lock.commands.player import LockPlayer
from dotwords.games.lock.rules.board import Board, runs, unshared, without
from dotwords.games.lock.rules.places import Place
from dotwords.games.lock.rules.state import View
from dotwords.games.lock.text.phrases import Wording
from dotwords.records import replace
from dotwords.words import ueb

COMMANDS = Commands("game")

_MOST_BOARDS = 150  # A search that needs more gives no verdict, so that no answer is late.


class _TooHard(Exception):
    pass


def to_go(view: View) -> list[str]:
    built = {run.word for run in runs(view.hand.board) if Wording(view).is_good(run)}
    return [word for word in view.setup.words if word not in built]


def plan(view: View) -> list[Place] | None:
    """Places for the words still to go, as the game would offer them. None if there is no way."""
    tried: set[object] = set()

    def finish(board: Board, words: Sequence[str]) -> list[Place] | None:
        if not words:
            return []
        if (seen := frozenset(board.items())) in tried:
            return None
        tried.add(seen)
        if len(tried) > _MOST_BOARDS:
            raise _TooHard
        for place in _places(_with_board(view, board), words):
            grown = {**board, **dict(place.put)}
            left = to_go(_with_board(view, grown))
            # Making rain into train gains one word and loses another.
            if len(left) < len(words) and (rest := finish(grown, left)) is not None:
                return [place, *rest]
        return None

    try:
        return finish(view.hand.board, to_go(view))
    except _TooHard:
        return []


def _needing(view: View, tile: str) -> str:
    """A word still to build that needs this tile, if the rack has none to spare."""
    spare = view.hand.tiles.count(tile) - view.setup.rack.count(tile)
    signs = set(view.setup.rack)
    needing = (word for word in to_go(view) if tile in ueb.split_using(word, signs - {word}))
    return next(needing, "") if spare <= 0 and tile in view.hand.rack else ""


def _places(view: View, words: Sequence[str]) -> Iterator[Place]:
    planner = Planner(view, Order(()))
    for word in words:
        try:
            yield from planner.for_word(word)
        except Refused:
            continue


def _with_board(view: View, board: Board) -> View:
    return replace(view, hand=replace(view.hand, board=board))


class Guide:
    def __init__(self, player: LockPlayer, way_on: Announcement, extras: Collection[str]) -> None:
        self._player = player
        self._way_on = way_on  # What to type once every word is built.
        self._extras = extras
        self._spoiled = ""  # A word that has just lost a tile.
        self._board: Board | None = None  # As it was at the last remark.
        self._was_on_course = True
        self._has_praised = False

    def remark(self) -> Announcement | None:
        """Something to add to an answer, if the board has changed since the last."""
        view = self._player.view()
        is_first = self._board is None
        if spoiled := self._spoiled:
            self._spoiled = ""
            return say("{word} needed that tile.", word=self._named(spoiled))
        if view.hand.phase != "playing" or view.hand.board == self._board:
            return None
        self._board = view.hand.board
        if not (words := to_go(view)):
            praise = say("Every word is built.", "All built.")
            is_news, self._has_praised = not self._has_praised, True
            return join([praise, self._way_on]).sounding("win") if is_news else None
        places = plan(view)
        was_on_course, self._was_on_course = self._was_on_course, places is not None
        if is_first:
            return join([say("\n"), self._words(words, places)], "")
        if places is None:
            stuck = say("The rest will not all fit now. Type undo, or hint.", "Stuck. undo?")
            return stuck if was_on_course else None
        word = places[0].run.word if places else words[0]
        is_extra = word in self._extras
        return say("Extra: {word}." if is_extra else "Next: {word}.", word=self._named(word))

    @COMMANDS.add("trash q", "Swap a tile for three.", topic="building")
    def _trash(self, request: Request) -> Reply:
        view = self._player.playing()
        tile = one_tile(request.words, view.hand.rack)
        if tile is None or not (word := _needing(view, tile)):
            return trash(self._player, request)

        def go_ahead() -> Reply:
            reply = trash(self._player, request)
            self._spoiled = word
            return reply

        asked = say(
            "{word} needs {tile}. Trash it?",
            "For {word}. Trash?",
            word=self._named(word),
            tile=Tile(tile),
        )
        return are_you_sure(asked, f"trash {request.phrase}", go_ahead)

    @COMMANDS.add("list", "The lesson's words still to build.", reads=True)
    def _list(self, _: Request) -> Announcement:
        view = self._player.begun()
        words = to_go(view)
        return self._words(words, plan(view)) if words else say("All built.")

    @COMMANDS.add("hint", "The next word, and where it goes.", takes=("trash",))
    async def hint(self, request: Request) -> Announcement:
        view = self._player.playing()
        places = await self._player.seat.think(plan, view)
        if request.words or places == [] or not (places or view.hand.board):
            return await hints.hint(self._player, request)
        told = self._try(view, places[0]) if places else self._way_back(view)
        self._player.charge_hint(places[0].run.word if places else "", 1)
        return told

    def _try(self, view: View, place: Place) -> Announcement:
        """Suggests a word, and names its place as the game's own list of places does."""
        board, word = view.hand.board, place.run.word
        offered = list(_places(view, [word]))
        if len(offered) == 1:
            return say("Try {word}.", word=self._named(word))
        at = offered.index(place)
        return say(
            "Try {word}, then {n}, {where}.",
            "{word}, then {n}",
            word=self._named(word),
            n=at + 1,
            where=Wording(view).choices(board, offered)[at],
        )

    def _way_back(self, view: View) -> Announcement:
        board = view.hand.board
        for run in reversed(runs(board)):
            lifted = unshared(board, run)
            if lifted and plan(_with_board(view, without(board, lifted))):
                return say("Try take {word}.", word=Wording(view).name(run))
        return say("Try clear, and begin again.", "Try clear.")

    def _words(self, words: Sequence[str], places: list[Place] | None) -> Announcement:
        in_order = dict.fromkeys([*(place.run.word for place in places or ()), *words])
        own = [self._named(word) for word in in_order if word not in self._extras]
        extras = [self._named(word) for word in in_order if word in self._extras]
        listed = (("Build: {words}.", own), ("Extra: {words}.", extras))
        return join(say(wording, words=join(words, ", ")) for wording, words in listed if words)

    def _named(self, word: str) -> Announcement:
        # Contracted, the word would show the very tiles that proper UEB asks the student for.
        shown = Clue(word) if self._player.view().setup.proper_ueb else word
        return say("put {word}" if self._player.seat.is_command(word) else "{word}", word=shown)

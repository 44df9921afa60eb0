"""The scorekeeper's conversation: it reads each line, and watches the clock between them."""

import asyncio
from collections.abc import Callable
from functools import partial

from dotwords.activities.play.scorekeeper.commands import COMMANDS
from dotwords.activities.play.scorekeeper.keeper import Keeper
from dotwords.announce.announcement import Announcement, Refused, join, say
from dotwords.announce.request import Request, number_in
from dotwords.announce.spans import Typed
from dotwords.announce.stage import Stage
from dotwords.conversation.command import Command, bound, command_named
from dotwords.conversation.guessing import Guess
from dotwords.conversation.help import HELP_CUES, help_on
from dotwords.conversation.interpreting import Interpreter
from dotwords.conversation.person import LISTENING, Back, Place
from dotwords.conversation.question import (
    YES_OR_NO,
    Confirmation,
    Reply,
    YesOrNo,
    ask_yes_or_no,
)
from dotwords.english.tone import is_sentence
from dotwords.games.lock.rules.evening import MOST_WASTED, Claim
from dotwords.games.lock.rules.spelling import LONGEST_WORD
from dotwords.games.naming import seat_of
from dotwords.records import replace
from dotwords.table.engine.table import WARNINGS
from dotwords.table.session import defining
from dotwords.table.session.narration import duration

PLACE = "scorekeeper"
_PULSE_SECONDS = 0.25
_MOST_OFFERED = 4
_NO_WORDS = ("no words", "none", "nothing", "zero", "nil", "no")
_NO_LETTERS = ("", "no letters", "none", "nothing", "nil")
_ESCAPE = "words"  # Before words that would be taken for a command.


async def referee(keeper: Keeper) -> None:
    """Answers lines until the person quits."""
    person, reader = keeper.person, _Reader(keeper)
    watching = asyncio.create_task(_watch_clock(keeper, reader))
    try:
        with person.visiting(reader):
            keeper.keep(keeper.evening)
            person.tell(keeper.call_time() or keeper.ask())
            while True:
                request = await person.listen()
                # A line that was begun in play is no player's words.
                if call := keeper.call_time():
                    person.tell(call)
                    continue
                with person.answering_refusals():
                    person.tell(reader.keep_question(await reader.interpret(request)))
    except Back:
        person.tell(say("Thanks for playing.", "Bye."))
    finally:
        watching.cancel()


async def _watch_clock(keeper: Keeper, reader: Interpreter) -> None:
    before = keeper.seconds_left
    while keeper.evening.seconds:
        await asyncio.sleep(_PULSE_SECONDS)
        left = keeper.seconds_left or 0
        passed = [it for it in WARNINGS if left <= it < (before or 0)]
        if call := keeper.call_time():
            reader.question = None
            keeper.person.notify(replace(call, urgent=True), is_answer=True)
        elif passed and keeper.step == "playing":
            warning = duration(left, is_warning=True)
            keeper.person.notify(say("{time} left.", time=warning).sounding("warning"))
        before = left


class _Reader(Interpreter, Place):
    def __init__(self, keeper: Keeper) -> None:
        helping = Command(
            ("help", "?"), "help fix", "Help on a command.", self._help, "game", cues=HELP_CUES
        )
        shared = bound((*LISTENING, *defining.COMMANDS), keeper.person)
        super().__init__([*bound(COMMANDS, keeper), *shared, replace(helping, reads=True)])
        self._keeper = keeper

    def stage(self) -> Stage:
        keeper = self._keeper
        allowing = [f"allow {it}" for it in keeper.list_bad()[:_MOST_OFFERED]]
        offers = {
            "ready": ("go", "rules"),
            "playing": ("time", "pause", "done"),
            "paused": ("go", "done"),
            "words": ("no words",),
            "letters": (*"0123", *allowing),
            "result": ("next", *(f"fix {it}" for it in keeper.evening.players), *allowing),
        }[keeper.step]
        if isinstance(self.question, YesOrNo):
            offers = ("yes", "no")
        is_on = keeper.game.phase == "playing"
        return Stage(
            kind="question" if keeper.step in ("words", "letters") else "lobby",
            title="Scorekeeper",
            offers=(*offers, *(["undo"] if keeper.earlier else []), "quit"),
            seconds_left=keeper.seconds_left if is_on else None,
            clock_runs=keeper.step == "playing",
            back="quit",
            place=PLACE,
            stays_awake=True,
        )

    def is_talk(self, request: Request) -> bool:
        # A board may well hold "what" and "no", so `_take_words` must see every line.
        return self._keeper.step != "words" and super().is_talk(request)

    def is_final(self, refusal: Refused, request: Request) -> bool:
        is_command = bool(request.words) and self._find_command(request) is not None
        return is_command or super().is_final(refusal, request)

    def list_guesses(self, request: Request) -> list[Guess]:
        guesses = super().list_guesses(request)
        return [it for it in guesses if it.only_reads] if self._keeper.step == "words" else guesses

    def take_exactly(self, request: Request) -> Reply:
        keeper = self._keeper
        if request.words and (command := self._find_command(request)):
            return self._run_exactly(command, request)
        if keeper.step == "words":
            return self._take_words(request)
        if keeper.step == "letters":
            return self._take_letters(request)
        if not request.words:
            return keeper.ask()
        if request.words[1:] or request.words[0].number is not None or self._find_synonym(request):
            raise Refused(self.tell_way_forward(request))
        lookup = command_named("lookup", self.commands)
        if not lookup or keeper.game.phase != "playing":
            raise Refused(self.tell_way_forward(request))
        return lookup.run(request)

    def tell_way_forward(self, request: Request) -> Announcement:
        if self._keeper.step == "playing":
            return say("Type a word to look it up, or time, pause or done.", "time, pause, or done")
        return self._keeper.ask()

    def decline(self) -> Reply:
        return self._keeper.ask()

    def _help(self, request: Request) -> Reply:
        if request.words:
            return help_on(self.commands, self.tell_way_forward(request), request)
        asked = self.tell_way_forward(request)
        return join([asked, asked.detail, say("For every command, type help all.", "Or help all")])

    def _find_command(self, request: Request) -> Command | None:
        command, rest = command_named(request.words[0], self.commands), request.rest()
        if not command or not command.accepts(rest.phrase) or request.has_question_mark:
            return None
        if self._keeper.step != "words" or request.is_button:
            return command
        # Among a player's words, only a command's own name and form will do.
        players, claims = self._keeper.evening.players, self._keeper.game.claims
        match command.name:
            case _ if command.name != request.words[0] or command.name in ("go", "next"):
                return None
            case "allow" | "disallow":
                return command if any(rest.phrase in it.words for it in claims) else None
            case "fix":
                return command if rest.words and seat_of(rest.text, players) is not None else None
            case "lookup" | "define":
                return command if len(rest.words) == 1 else None
            case "set":
                return None
        return None if rest.words and rest.phrase != "all" else command

    async def _run_exactly(self, command: Command, request: Request) -> Reply:
        is_at_words = self._keeper.step == "words" and not request.is_button
        line = Typed(f"{_ESCAPE} {request.phrase}")
        escape = say("If that is on the board, type {it}.", "", it=line) if is_at_words else None
        try:
            reply = await self.settle(command.run(request.rest()))
        except Refused as refusal:
            raise Refused(join([refusal.announcement, escape])) from None
        is_unchanged = command.reads and command.name != "help"
        return join([reply, escape]) if isinstance(reply, Announcement) and is_unchanged else reply

    def _take_words(self, request: Request) -> Reply:
        keeper, words = self._keeper, list(request.words)
        wasted = words.pop().number if words and words[-1].number is not None else None
        if wasted is not None:
            _check_wasted(wasted)
        rest = " ".join(words[1:])
        is_escaped = (
            rest
            and words[0] == _ESCAPE
            and (rest in _NO_WORDS or self._find_command(request.rest()))
        )
        claimed = tuple(map(str, words[1:] if is_escaped else words))
        is_typed = not (keeper.person.console.is_piped or request.is_button)
        name = keeper.evening.players[keeper.seat]
        if " ".join(words) in _NO_WORDS:
            take_none = partial(self._claim, Claim((), wasted))
            if not is_typed or words[1:]:
                return take_none()
            asked = say("Did {name} build no words?", "No words?", name=name)
            return _confirm(asked, take_none, partial(self._claim, Claim(claimed, wasted)))
        if keeper.fixing is not None and not claimed:  # A number alone mends only her letters.
            claimed = keeper.game.claims[keeper.seat].words
        if wrong := [it for it in claimed if not _could_be_laid(it)]:
            why = say("{it} cannot be a word on a board.", "{it}: no word.", it=wrong[0][:20])
            raise Refused(join([why, keeper.ask()]))
        if request.has_question_mark or (is_typed and not request.words and keeper.fixing is None):
            raise Refused(keeper.ask())
        take = partial(self._claim, Claim(claimed, wasted))
        if is_typed and claimed and (request.tone != "order" or is_sentence(request.words)):
            asked = say("Are those {name}'s words?", "On the board?", name=name)
            return _confirm(asked, take, keeper.ask)
        return take()

    def _take_letters(self, request: Request) -> Announcement:
        keeper = self._keeper
        wasted = 0 if request.phrase in _NO_LETTERS else number_in(request)
        if wasted is None:
            raise Refused(join([say("Type a number.", "A number."), keeper.ask()]))
        return self._claim(replace(keeper.game.claims[keeper.seat], wasted=_check_wasted(wasted)))

    def _claim(self, claim: Claim) -> Announcement:
        keeper, seat = self._keeper, self._keeper.seat
        is_at_once = keeper.step == "words"
        keeper.change(keeper.game.with_claim(seat, claim))
        if claim.wasted is None:
            return keeper.ask()
        bad = keeper.name_bad(claim) if is_at_once else None
        if keeper.step == "result":
            return join([bad, keeper.ask()]).sounding("win")
        return join([bad, keeper.tell_score(seat), keeper.ask()])


def _confirm(
    asked: Announcement, yes: Callable[[], Reply], no: Callable[[], Reply]
) -> Confirmation:
    """Asks a question that stands until it is answered, so that no words are lost unsaid."""
    return Confirmation(join([asked, YES_OR_NO]), ask_yes_or_no(asked, yes, no).choices, False)


def _could_be_laid(word: str) -> bool:
    return word.isascii() and word.isalpha() and 2 <= len(word) <= LONGEST_WORD


def _check_wasted(letters: int) -> int:
    if not 0 <= letters <= MOST_WASTED:
        raise Refused("Type a number, 0 to {n}.", "0 to {n}?", n=MOST_WASTED)
    return letters

"""What an exact line does at a table: a step of the cursor, a command or a move."""

import re
from collections.abc import Callable
from contextlib import suppress

from dotwords.announce.announcement import Announcement, Refused, join, refusal_of, say
from dotwords.announce.request import Request, Token, parse
from dotwords.announce.spans import Typed
from dotwords.braille import signs
from dotwords.braille.signs import stands_for
from dotwords.conversation.command import Command, command_named
from dotwords.conversation.guessing import Guess
from dotwords.conversation.interpreting import NO_CHANGE, Interpreter, Outcome
from dotwords.conversation.question import ByEvents, Choice, Question, Reply
from dotwords.english.tone import is_noise, is_sentence
from dotwords.english.wording import PLACING
from dotwords.english.yes_no import read_assent
from dotwords.errors import UserError
from dotwords.games.moves import Illegal
from dotwords.records import replace
from dotwords.table.session import narration
from dotwords.table.session.rehearsal import rehearse_command
from dotwords.table.session.seat import TableSeat
from dotwords.words import lexicon

_REMINDED_OF = ("help", "auto", "back", "board")
_NEVER_WORDS = ("help", "again", "more")  # Whoever types these wants the command.


class TableInterpreter(Interpreter):
    seat: TableSeat

    def __init__(self) -> None:
        super().__init__()
        self.is_practice = False  # Nothing can be lost, so no exact step is questioned.
        self.way_on: Callable[[], Announcement | None] = lambda: None  # Once the game is over.
        # Of the last line.
        self.command_run: str | None = None
        self.afterword: Announcement | None = None
        self._was_refused = False
        self._words_mentioned: set[str] = set()

    async def carry_out(self, request: Request) -> Announcement | Question | None:
        """Carries out a line. Returns None if the events of a move are its answer."""
        self.command_run = self.afterword = None
        try:
            reply = await self.interpret(replace(request, here=self.seat.cursor))
        except (Refused, UserError) as error:
            is_late = self.command_run == "" and self.seat.table.scores is not None
            self._was_refused = self.command_run is not None
            is_idle = is_noise(request.words) or read_assent(request.words)
            if (
                is_idle
                and len(request.phrase) > 1
                and self.command_run == ""
                and not self._as_move(request.phrase)
            ):
                return self.tell_way_forward(request).sounding("refused")
            self.command_run = None
            return join([refusal_of(error), self.way_on() if is_late else None])
        self._was_refused = False
        return None if isinstance(reply, ByEvents) else reply

    def take_exactly(self, request: Request) -> Reply:
        seat, listener = self.seat, self.seat.person.listener
        if not request.words:
            return listener.news() if listener.has_unread else listener.again()
        if request.phrase == "g" and self._phase == "lobby" and seat.settings.uses_cells:
            request = replace(request, words=(Token("go"),))  # It is the wordsign for go.
        return self._take(request)

    def is_talk(self, request: Request) -> bool:
        seat, words = self.seat, request.words
        if _is_spelling(request):
            return False  # A contracted keyboard sends "can above more" for c above m.
        if super().is_talk(request):
            return True
        # Any phrase could be a clue, and a clue stays for good.
        if (
            not words[1:]
            or seat.is_command(words[0])
            or not (line := self._as_move(request.phrase))
        ):
            return False
        if is_cued := is_sentence(words) or any(
            it.is_sure and not it.rest.words for it in self.list_guesses(request)[:1]
        ):
            self._mention(line)
        return is_cued

    def is_final(self, refusal: Refused, request: Request) -> bool:
        if super().is_final(refusal, request):
            return True
        seat, word = self.seat, request.words[0]
        if request.words[1:]:
            return False
        if seat.is_command(word) or self._as_move(word):
            return True
        is_in_play = isinstance(refusal.__cause__, Illegal) and self._phase == "game"
        return is_in_play and (
            len(word) == 1 or (lexicon.is_word(word) and seat.table.awaits(seat.number))
        )

    def list_cued(self) -> list[Command]:
        now = self._phase
        return [
            it if now in it.cued_in else replace(it, says="", cues="", pleas=())
            for it in self.commands
            if it.cued_in
        ]

    def list_guesses(self, request: Request) -> list[Guess]:
        guesses, cancel = super().list_guesses(request), command_named("cancel", self.commands)
        is_regret = guesses and guesses[0].line == "undo" and "undo" not in request.words
        # She regrets the question or the refused line, and not the last good move.
        if cancel and is_regret and (self.question or self._was_refused):
            return [Guess(cancel, Request(()))]
        # "Maybe undo" names a command, and is no wish to lay that word.
        return [
            it
            for it in guesses
            if (it.only_reads and it.weight > 2)
            or it.command.name == "help"
            or it.rest.phrase in it.command.takes
            or not self.seat.is_command(it.rest.phrase)
        ]

    def tell_way_forward(self, request: Request) -> Announcement:
        self.command_run = None
        if self._phase == "lobby":
            return say("Type go, or help.")
        is_playing = self._phase == "game" and self.seat.is_held
        told = self.seat.player.tell_way_forward(request) if is_playing else self.way_on()
        return told or say("Type help.")

    async def run(self, command: Command, rest: Request) -> Reply:
        if not command.is_public:
            self._require_view()
        self.command_run = command.name
        return command.run(rest)

    async def rehearse(self, guess: Guess) -> None:
        self.command_run = None
        if not guess.command.is_public:
            self._require_view()
        await self.settle(rehearse_command(self.seat, guess.command.name, guess.rest))

    def decline(self) -> Reply:
        return self.way_on() or NO_CHANGE

    async def choose(self, question: Question, index: int) -> Reply:
        self.command_run = ""
        return question.choices[index].choose()

    async def settle(self, reply: Reply, *, is_agreed: bool = False) -> Outcome:
        seat, table = self.seat, self.seat.table
        is_agreed = is_agreed or seat.person.console.is_piped or self.is_practice
        try:
            return await super().settle(reply, is_agreed=is_agreed)
        except Illegal as illegal:
            is_early = not table.has_begun and table.seats[seat.number].ready
            why = narration.tell_waiting_for(table) if is_early else seat.player.explain(illegal)
            raise Refused(why) from illegal

    @property
    def _phase(self) -> str:
        table = self.seat.table
        is_waiting = not table.has_begun or table.paused
        return "result" if table.scores is not None else "lobby" if is_waiting else "game"

    def _as_move(self, phrase: str) -> str | None:
        seat = self.seat
        return seat.table.game.as_move(seat.player, phrase) if seat.is_held else None

    async def _take(self, request: Request) -> Reply:
        seat, command = self.seat, command_named(request.words[0], self.commands)
        if command and request.is_button:
            return self._run_typed(command, request)
        if seat.explorer and (moved := seat.explorer.read(request)):
            self.command_run = "step"
            return moved
        # A contracted keyboard sends "go 2 2" for g 2 2, and "more 2 2" for m 2 2.
        if command is None or (request.words[1:] and stands_for(request.words[0])):
            return self._read_as_move(request)
        return await self._take_command_or_word(command, request)

    async def _take_command_or_word(self, command: Command, request: Request) -> Reply:
        """Runs a command, unless the player may mean the word of that name."""
        name, line = request.words[0], self._as_move(request.phrase)
        if line and command.asks_first:
            return self._ask_which(command, request, line)
        is_rare = command.gives_way or name != command.name
        if is_rare and self._as_move(name):
            with suppress(Refused):
                return self._read_as_move(request)
        if line and (request.words[1:] or not (is_rare or self._was_told_to_type(name))):
            with suppress(Refused, Illegal):
                played = parse(line)
                await rehearse_command(self.seat, played.words[0], played.rest())
                self._mention(line)
        return self._run_typed(command, request)

    def _was_told_to_type(self, name: str) -> bool:
        told = (self.seat.player.basics, self.seat.person.listener.again())
        said = " ".join(it for each in told for it in each.full if isinstance(it, str))
        return name in _NEVER_WORDS or name in re.findall("[a-z]+", said.lower())

    def _mention(self, line: str) -> None:
        if line not in self._words_mentioned:
            self._words_mentioned.add(line)
            self.afterword = say("To play the word, type {it}.", "Play: {it}", it=Typed(line))

    async def _run_typed(self, command: Command, request: Request) -> Reply:
        if not command.accepts(request.rest().phrase):
            raise _refuse_extra_words(command, request)
        outcome = await self.settle(self.run(command, request.rest()))
        if command.name in _REMINDED_OF and not self.seat.person.console.is_piped:
            self.seat.note_use(command.name)
        return outcome

    def _ask_which(self, command: Command, request: Request, line: str) -> Question:
        def run() -> Reply:
            return self.settle(self.run(command, request.part(slice(0))), is_agreed=True)

        word = request.phrase
        choices = (
            Choice(say("the command", "{word}", word=word), run, (word, "command", "yes", "y")),
            Choice(
                say("play the word", "play it"),
                lambda: self._take(parse(line)),
                ("play", "word", "play the word", "play it"),
            ),
        )
        asked = say(
            "{word} is also a word you can play. 1, the command. 2, play the word.",
            "1 {word}, 2 play it?",
            word=word,
        )
        return Question(asked, choices, lasts=False)

    def _require_view(self) -> None:
        if not self.seat.may_read:
            raise Refused("You have no seat. Type watch and a name, or help.", "watch whom?")

    def _read_as_move(self, request: Request) -> Reply:
        self._require_view()
        word = request.words[0]
        if self.seat.explorer:
            raise Refused(
                "You are exploring. Type put and what to place here, or stop.", "put, or stop."
            )
        if not self.seat.is_held and word.number is None:
            raise Refused("You are only watching. Type help.", "Watching. Try help.")
        self.command_run = ""
        return self.seat.table.game.read(self.seat.player, request)


def _is_spelling(request: Request) -> bool:
    """Whether a line is tiles, or what a contracted keyboard makes of letters and a place."""
    if request.has_question_mark or request.words[1:2] == ("not",):
        return False
    parts = signs.table().keys() - signs.whole_words()
    return all(
        len(word) == 1
        or word in parts
        or (request.uses_cells and (word.number is not None or word in PLACING or stands_for(word)))
        for word in request.words
    )


def _refuse_extra_words(command: Command, request: Request) -> Refused:
    name = command.name
    others = [say(", or {line}", line=Typed(f"{name} {words}")) for words in command.takes]
    return Refused(
        "{typed} does not take {words}. Type {name} alone{others}.",
        "Type {name} alone.",
        typed=request.words[0],
        words=request.rest().phrase,
        name=Typed(name),
        others=join(others, ""),
    )

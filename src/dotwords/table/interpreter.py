"""Finds what one person's line means at a table, and carries it out."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial

from dotwords.announce.announcement import Announcement, Refused, join, refusal_of, say
from dotwords.announce.request import Request, Token, parse
from dotwords.announce.spans import Typed
from dotwords.braille.signs import stands_for
from dotwords.conversation.command import Command, command_named
from dotwords.conversation.question import (
    YES,
    ByEvents,
    Choice,
    Confirmation,
    Question,
    Reply,
    chosen,
    yes_or_no,
)
from dotwords.conversation.understanding import Meaning, meanings_of
from dotwords.errors import UserError
from dotwords.games.moves import Illegal
from dotwords.records import replace
from dotwords.table import narration
from dotwords.table.seat import TableSeat
from dotwords.words import lexicon

_REREADING = ("again", "more")  # They give the question again, so it still stands.
_NEARLY_AS_LIKELY = 3  # In the weights of meanings.
_REMINDED_OF = ("help", "auto", "back", "board")


class Interpreter:
    """A line is first taken as it stands. Only if that is refused is it taken as everyday words."""

    seat: TableSeat

    def __init__(self) -> None:
        self.commands: list[Command] = []
        self.question: Question | None = None
        self.is_practice = False  # Nothing can be lost, so no step is questioned.
        self.way_on: Callable[[], Announcement | None] = lambda: None  # Once the game is over.
        # Of the last line.
        self.command_run: str | None = None
        self.afterword: Announcement | None = None
        self._was_choice = False
        self._words_mentioned: set[str] = set()

    async def carry_out(self, request: Request) -> Announcement | Question | None:
        self.command_run = self.afterword = None
        self._was_choice = False
        try:
            reply = await self._understood(replace(request, here=self.seat.cursor))
            return None if isinstance(reply, ByEvents) else reply
        except (Refused, UserError) as error:
            told = refusal_of(error)
        except Illegal as refusal:
            is_early = (
                not self.seat.table.has_begun and self.seat.table.seats[self.seat.number].ready
            )
            why = narration.waiting_for(self.seat.table) if is_early else None
            told = (why or self.seat.player.explain(refusal)).sounding("refused")
        if self.command_run == "" and self.seat.table.scores is not None:
            told = join([told, self.way_on()])
        self.command_run = None
        return told

    async def _understood(self, request: Request) -> Announcement | Question | ByEvents:
        seat = self.seat
        is_command = bool(request.words) and seat.is_command(request.words[0])
        as_move = partial(seat.table.game.as_move, seat.player, request.phrase)
        # Any phrase could be a clue, and a clue stays for good.
        is_phrase = request.words[1:] and not is_command and not self.question and seat.is_held
        meant = self._meanings(request) if is_phrase and as_move() else []
        if meant and meant[0].is_sure and not meant[0].rest.words:
            self._mention(as_move() or "")
            return await self._awaited(self._follow(meant[0], request))
        try:
            return await self._awaited(self._reply(request))
        except (Refused, Illegal) as refusal:
            meant = [] if self._stands(refusal, request) else self._meanings(request)
            if is_command:  # It has been tried as it stands.
                meant = [it for it in meant if it.rest.words != request.words[1:]]
            if not meant or (is_command and not _is_better(meant[0], request)):
                raise
        return await self._follow_first(meant, request)

    async def _follow_first(
        self, meant: Sequence[Meaning], request: Request
    ) -> Announcement | Question | ByEvents:
        """Follows the likeliest meaning, or if its words are refused, the next that is sure."""
        try:
            return await self._awaited(self._follow(meant[0], request))
        except Refused:
            for other in meant[1:]:
                if other.is_sure and other.weight >= meant[0].weight - _NEARLY_AS_LIKELY:
                    with suppress(Refused, Illegal):
                        return await self._awaited(self._follow(other, request))
            raise

    def _stands(self, refusal: Refused | Illegal, request: Request) -> bool:
        """Whether a refused line was plainly a command or a move, and so means nothing else."""
        seat, table, word = self.seat, self.seat.table, request.words[0]
        if self._was_choice:
            return True
        if request.words[1:] and not request.is_button:
            return False
        if seat.is_command(word) or (seat.is_held and table.game.as_move(seat.player, word)):
            return True
        is_in_play = isinstance(refusal, Illegal) and table.has_begun and table.scores is None
        return is_in_play and (
            len(word) == 1 or (lexicon.is_word(word) and table.awaits(seat.number))
        )

    def _meanings(self, request: Request) -> list[Meaning]:
        table = self.seat.table
        is_waiting = not table.has_begun or table.paused
        now = "result" if table.scores is not None else "lobby" if is_waiting else "game"
        commands = [
            it if now in it.cued_in else replace(it, cues="")
            for it in self.commands
            if now in it.cued_in or (it.cued_in and not it.is_costly)
        ]
        if len(request.words) == 1 and self.seat.settings.uses_cells:
            # A contracted keyboard sends "rather" for r.
            letter = next((it for it in stands_for(request.words[0]) if len(it) == 1), "")
            request = replace(request, words=(Token(letter),)) if letter else request
        meant = meanings_of(request, commands)
        cancel = command_named("cancel", commands)
        if meant and meant[0].command.name == "undo" and self.question and cancel:
            return [replace(meant[0], command=cancel)]  # It is the question that she would undo.
        is_question = request.words[0] in ("is", "has", "did", "what", "who", "when", "why")
        return [
            it
            for it in meant
            if not it.command.is_costly
            or not (is_question or any(map(self.seat.is_command, it.rest.words)))
        ]

    def _follow(self, meant: Meaning, request: Request) -> Reply:
        """Runs what a line was taken to mean, or asks first if that is unsure or costly."""
        command, rest = meant.command, meant.rest
        line = replace(rest, words=(Token(command.name), *rest.words), text=meant.line)
        is_costly = command.is_costly or rest.phrase == "all"
        if meant.is_sure and (not is_costly or request.words[0] == command.name):
            return self._run(command, line)
        choices = yes_or_no(
            lambda: self._awaited(self._run(command, line), is_sure=True),
            lambda: self.way_on() or say("Nothing changed.", "No change."),
        )
        self.command_run = None
        asked = say("Did you mean {line}?", "Mean {line}?", line=Typed(meant.line))
        return Question(asked, choices, lasts=False)

    async def _awaited(
        self, reply: Reply, *, is_sure: bool = False
    ) -> Announcement | Question | ByEvents:
        while isinstance(reply, Awaitable):
            reply = await reply
        is_sure = is_sure or self.seat.person.console.is_piped or self.is_practice
        if isinstance(reply, Confirmation) and is_sure:
            return await self._awaited(reply.go_ahead())
        return reply

    def _reply(self, request: Request) -> Reply:
        """Takes a line as a choice, a step of the cursor, a command or a move, in that order."""
        seat, listener = self.seat, self.seat.person.listener
        if not request.words:
            return listener.news() if listener.has_unread else listener.again()
        is_stopped = not self.seat.table.has_begun or self.seat.table.paused
        if request.phrase == "g" and is_stopped and seat.settings.uses_cells:
            request = replace(request, words=(Token("go"),))  # It is the wordsign for go.
        command = command_named(request.words[0], self.commands)
        if command and request.is_button:
            self.question = self.question if self.question and self.question.lasts else None
            return self._run(command, request)
        is_last = request.phrase == "last"  # At a question, it is the last choice.
        if (question := self.question) and (is_last or not (command and question.lasts)):
            if not question.lasts and not (command and command.name in _REREADING):
                self.question = None
            index = chosen(request, [choice.names for choice in question.choices])
            if index is not None:
                self.command_run, self.question, self._was_choice = "", None, True
                return question.choices[index].choose()
        if seat.explorer and (moved := seat.explorer.read(request)):
            self.command_run = "step"
            return moved
        # A contracted keyboard sends "go 2 2" for g 2 2, and "more 2 2" for m 2 2.
        if command is None or (request.words[1:] and stands_for(request.words[0])):
            return self._read_as_move(request)
        return (self._command_or_word if seat.is_held else self._run)(command, request)

    async def _command_or_word(self, command: Command, request: Request) -> Reply:
        """Runs a command, unless the player may mean the word of that name."""
        name, as_move = request.words[0], partial(self.seat.table.game.as_move, self.seat.player)
        line = as_move(request.phrase)
        if line and command.asks_first:
            return self._ask_which(command, request, line)
        if command.gives_way or name != command.name:
            if as_move(name):
                with suppress(Refused):
                    return self._read_as_move(request)
        elif line and line not in self._words_mentioned:
            self._mention(line)
        try:
            return await self._awaited(self._run(command, request))
        except Refused:
            if request.words[1:] and line:
                self._mention(line)
            raise

    def _mention(self, line: str) -> None:
        self._words_mentioned.add(line)
        self.afterword = say("To play the word, type {it}.", "Play: {it}", it=Typed(line))

    def _run(self, command: Command, request: Request) -> Reply:
        if not command.is_public:
            self._require_view()
        if not command.accepts(request.rest().phrase):
            raise _too_many_words(command, request)
        self.command_run = command.name
        if command.name in _REMINDED_OF and not self.seat.person.console.is_piped:
            self.seat.note_use(command.name)
        return command.run(request.rest())

    def _ask_which(self, command: Command, request: Request, line: str) -> Question:
        def run() -> Reply:
            alone = replace(request, words=request.words[:1], text="")
            return self._awaited(self._run(command, alone), is_sure=True)

        word = request.phrase
        choices = (
            Choice(
                say("the command", "{word}", word=word), run, (word, "command", "the command", *YES)
            ),
            Choice(
                say("play the word", "play it"),
                lambda: self._reply(parse(line)),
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


def _is_better(meant: Meaning, request: Request) -> bool:
    """Whether to follow a meaning, though the line begins with a command and was refused."""
    if not meant.is_sure or meant.rest.words == request.words[:1]:
        return False
    has_dropped_all = request.words[0] in meant.command.names and not meant.rest.words
    return not (has_dropped_all and " " in meant.command.usage and not meant.has_two_cue_words)


def _too_many_words(command: Command, request: Request) -> Refused:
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

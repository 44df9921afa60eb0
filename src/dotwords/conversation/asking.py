"""One question outside a game, and the lines that are typed at it."""

from collections.abc import Callable, Sequence
from typing import Generic, NoReturn, TypeVar

from dotwords.announce.announcement import Announcement, Refused, refusal_of
from dotwords.announce.request import Request
from dotwords.conversation.command import Command, command_named
from dotwords.conversation.guessing import Guess
from dotwords.conversation.interpreting import Interpreter
from dotwords.conversation.question import Reply
from dotwords.english.tone import is_noise, is_sentence
from dotwords.english.wording import count_wish, find_core
from dotwords.errors import UserError, plain
from dotwords.records import Record

T = TypeVar("T")
_PLAINLY = 6  # In the weights of guesses.


class Perhaps(Record, Generic[T], frozen=True):
    """What a reader returns for a line that it could only guess at."""

    value: T
    line: str  # For "Did you mean ...?"
    only_reads: bool = False


Read = Callable[[Request], T | Perhaps[T]]


class Answered(Exception):
    """Carries the answer out of the interpreter."""

    def __init__(self, value: object) -> None:
        self.value = value


class Asking(Interpreter):
    """Takes each line as one of the commands, or else gives it to `read`.

    Unless `read` sees through talk itself, what it makes of a question or of chatter is a guess.
    """

    def __init__(
        self,
        asked: Announcement,
        read: Read[object],
        commands: Sequence[Command],
        *,
        reads_talk: bool,
        has_more: Callable[[], bool],
    ) -> None:
        super().__init__(commands)
        self._asked = asked
        self._read = read
        self._reads_talk = reads_talk
        self._has_more = has_more
        self._is_answer = self._is_talk = False
        self._perhaps: Perhaps[object] | None = None

    async def answer(self, request: Request, *, is_answer: bool) -> Announcement:
        """Returns what to tell, or raises Answered. A line that `is_answer` is nothing else."""
        self._is_answer, self._perhaps = is_answer and not request.is_button, None
        self._is_talk = False
        return self.keep_question(await self.interpret(request))

    def is_talk(self, request: Request) -> bool:
        return False  # `take_exactly` must see it, to learn what `read` makes of it.

    def is_final(self, refusal: Refused, request: Request) -> bool:
        is_asked_again = refusal.announcement.full == self._asked.full and not self._is_talk
        return self._is_answer or is_asked_again or request.words[:1] in ((), ("set",))

    def take_exactly(self, request: Request) -> Reply:
        if not self._is_answer and (command := self._find_command(request)):
            return command[0].run(command[1])
        words = request.words
        is_talk = request.tone != "order" or is_sentence(words) or is_noise(words)
        try:
            value = self._read(request)
        except UserError as error:
            self._is_talk = is_talk and not self._is_answer
            raise Refused(self._asked if self._is_talk else refusal_of(error)) from None
        if is_talk and not (self._is_answer or self._reads_talk or isinstance(value, Perhaps)):
            value = Perhaps(value, "")
        if not isinstance(value, Perhaps):
            raise Answered(value)
        self._perhaps, self._is_talk = self._perhaps or value, True
        raise Refused(self._asked)

    def list_guesses(self, request: Request) -> list[Guess]:
        guesses = super().list_guesses(request)
        if not (perhaps := self._perhaps):
            return guesses

        def give(_: Request) -> NoReturn:
            raise Answered(perhaps.value)

        name = perhaps.line or f'"{plain(request.text, 60)}" as your answer'
        answer = Guess(Command((name,), "", "", give, "", reads=perhaps.only_reads), Request(()))
        # A choice that she named comes before an aside, unless that is plainly asked for.
        least = _PLAINLY if perhaps.line else 1
        return [*(it for it in guesses if it.is_sure and it.weight >= least), answer]

    def decline(self) -> Reply:
        return self._asked

    def tell_way_forward(self, request: Request) -> Announcement:
        return self._asked

    def _find_command(self, request: Request) -> tuple[Command, Request] | None:
        line = request.part(find_core(request.words))
        line = line.part(slice(count_wish(line.words), None))
        command = command_named(line.words[0], self.commands) if line.words else None
        if command is None or not command.accepts(line.rest().phrase):
            return None
        is_idle = command.name == "more" and not self._has_more()
        is_exact = line.tone == "order" or command.reads is True
        return (command, line.rest()) if is_exact and not is_idle else None

"""The one rule for every typed line: only an exact line changes anything.

A line is exact if it is a command, move, choice or answer, once its politeness is dropped. Any
other line is a guess. A guess may run what only reads; what would change something is asked first.
"""

from collections.abc import Awaitable, Iterator, Sequence
from functools import partial

from dotwords.announce.announcement import Announcement, Refused, say
from dotwords.announce.request import Request
from dotwords.braille.signs import stands_for
from dotwords.conversation.command import Command, command_named
from dotwords.conversation.guessing import Guess, guess_commands
from dotwords.conversation.question import (
    YES_OR_NO,
    ByEvents,
    Confirmation,
    Question,
    Reply,
    YesOrNo,
    ask_if_meant,
    find_choice,
    guess_choice,
    read_yes_or_no,
)
from dotwords.english.wording import count_wish, find_core, simplify
from dotwords.records import replace

Outcome = Announcement | Question | ByEvents

NO_CHANGE = say("Nothing changed.", "No change.")

_REREADING = ("again", "more")  # They give the question again, so it still stands.
_NEARLY_AS_LIKELY = 3  # In the weights of guesses.


class Interpreter:
    """Carries out one person's lines. A subclass says what an exact line does where they are."""

    def __init__(self, commands: Sequence[Command] = ()) -> None:
        self.commands = list(commands)
        self.question: Question | None = None  # The one that is open.

    async def interpret(self, request: Request) -> Outcome:
        """Carries out a line, and returns its answer. Raises Refused."""
        if request.words and (reply := self._answer_question(request)):
            return await self.settle(reply)
        refusal = None
        for line in self._list_exact_lines(request):
            try:
                return await self.settle(self.take_exactly(line))
            except Refused as refused:
                if self.is_final(refused, line):
                    raise
                refusal = refused
        if command := self._find_synonym(request):
            return await self.settle(self.run(command, Request(())))
        if self.question and (reply := self._guess_choice(request, self.question)):
            return await self.settle(reply)
        guesses = self.list_guesses(request)
        for guess in guesses:
            is_near = guess.is_sure and guess.weight >= guesses[0].weight - _NEARLY_AS_LIKELY
            if is_near or guess.command is guesses[0].command or not guesses[0].is_sure:
                try:
                    return await self._follow(guess)
                except Refused as refused:
                    is_idle = request.tone == "chatter" and guess.only_reads
                    if guess is guesses[0] and guess.is_sure and not is_idle:
                        refusal = refused
        raise refusal or Refused(self.tell_way_forward(request))

    def keep_question(self, outcome: Outcome) -> Announcement:
        """Returns what to tell, and leaves any question open. For lines away from a table."""
        if isinstance(outcome, Question):
            # There a number already means a choice, a quantity or dots.
            is_doubt = isinstance(outcome, YesOrNo)
            self.question = replace(outcome, is_numbered=False) if is_doubt else outcome
            return outcome.asked
        assert isinstance(outcome, Announcement)
        return outcome

    def take_exactly(self, request: Request) -> Reply:
        """Carries out a line as it stands. Raises Refused, having changed nothing, if it cannot."""
        raise NotImplementedError

    def tell_way_forward(self, request: Request) -> Announcement:
        """Returns the answer to talk that asks for nothing."""
        raise NotImplementedError

    def is_talk(self, request: Request) -> bool:
        """Whether a line is a question, a negation or chatter, and so is never exact."""
        command = command_named(request.words[0], self.commands) if request.words else None
        return request.tone != "order" and not (
            command and command.takes_text and request.words[1:]
        )

    def is_final(self, refusal: Refused, request: Request) -> bool:
        """Whether a refused line was plainly meant as it stood, so that nothing else is tried."""
        return request.is_button or not request.words

    def list_cued(self) -> list[Command]:
        """Returns the commands that everyday words can reach now."""
        return self.commands

    def list_guesses(self, request: Request) -> list[Guess]:
        """Returns what a line may ask for, likeliest first."""
        return guess_commands(request, self.list_cued())

    def run(self, command: Command, rest: Request) -> Reply:
        return command.run(rest)

    async def rehearse(self, guess: Guess) -> None:
        """Raises Refused if a guess could not be carried out, so that she is not asked in vain."""

    def decline(self) -> Reply:
        """Returns the answer to a no."""
        return NO_CHANGE

    async def settle(self, reply: Reply, *, is_agreed: bool = False) -> Outcome:
        """Waits for a reply. A step that has just been agreed to is not questioned again."""
        while isinstance(reply, Awaitable):
            reply = await reply
        if isinstance(reply, Confirmation) and is_agreed:
            return await self.settle(reply.go_ahead())
        return reply

    async def _follow(self, guess: Guess) -> Outcome:
        run = partial(self.run, guess.command, guess.rest)
        if guess.only_reads:
            return await self.settle(run())
        await self.rehearse(guess)
        return ask_if_meant(guess.line, lambda: self.settle(run(), is_agreed=True), self.decline)

    def _list_exact_lines(self, request: Request) -> Iterator[Request]:
        """Yields the line as it stands, and then with less and less politeness."""
        core = request.part(find_core(request.words))
        lines = [request, core]
        wished = core.part(slice(count_wish(core.words), None))
        # "I want to quit" is an order, but "I want to eat" is no move.
        if wished.words and command_named(wished.words[0], self.commands):
            lines.append(wished)
        return (it for it in {it.words: it for it in lines}.values() if not self.is_talk(it))

    def _find_synonym(self, request: Request) -> Command | None:
        words = simplify(request.words[find_core(request.words)])
        # A contracted keyboard sends "rather" for r.
        letters = [it for it in stands_for(request.phrase) if len(it) == 1 and request.uses_cells]
        said = set() if request.has_question_mark else {" ".join(words), *letters}
        return next((it for it in self.list_cued() if said.intersection(it.synonyms)), None)

    def _answer_question(self, request: Request) -> Reply | None:
        """Returns the reply if the line answers the open question, which may lapse if not."""
        question, command = self.question, command_named(request.words[0], self.commands)
        if question is None:
            return None
        index = None
        if command and request.is_button:
            pass
        elif isinstance(question, YesOrNo):
            index = read_yes_or_no(request, question)
        elif request.phrase == "last" or not (command and question.lasts):
            index = find_choice(request, [[choice.names for choice in question.choices]])
        if index is not None:
            self.question = None
            return self.choose(question, index)
        if isinstance(question, Confirmation) and (not command or self.is_talk(request)):
            raise Refused(question.asked if request.words[1:] else YES_OR_NO)
        if not question.lasts and not (command and command.name in _REREADING):
            self.question = None
        return None

    def choose(self, question: Question, index: int) -> Reply:
        return question.choices[index].choose()

    def _guess_choice(self, request: Request, question: Question) -> Reply | None:
        """Asks whether a line such as "can I have the first one" meant that choice."""
        index = guess_choice(request, [choice.names for choice in question.choices])
        if index is None or not request.words or command_named(request.words[0], self.commands):
            return None
        choose = partial(self.choose, question, index)
        return ask_if_meant(str(index + 1), choose, lambda: question, is_numbered=False)

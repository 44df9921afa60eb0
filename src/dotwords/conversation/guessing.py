"""Guesses which command an everyday line asks for. `interpreting.py` says what a guess may do."""

from collections.abc import Sequence

from dotwords.announce.request import Request, Token
from dotwords.conversation.command import Command, command_named
from dotwords.english.cues import Cue, Match, find_matches, find_mentioned, parse_cues
from dotwords.english.pleas import read_plea
from dotwords.english.tone import find_subject
from dotwords.english.wording import QUESTIONING
from dotwords.records import Record

_READING_BONUS = 2  # In a question, what only reads is the likelier.


class Guess(Record, frozen=True):
    command: Command
    rest: Request  # What it is to act on.
    is_sure: bool = True
    weight: int = 0

    @property
    def line(self) -> str:
        return f"{self.command.name} {self.rest.phrase}".strip()

    @property
    def only_reads(self) -> bool:
        reads = self.command.reads
        return reads if isinstance(reads, bool) else reads(self.rest)


def guess_commands(request: Request, commands: Sequence[Command]) -> list[Guess]:
    """Returns the commands that a line may ask for, likeliest first.

    A question about a command that changes things is taken as asking for its help.
    """
    if about := _find_asked_about(request, commands):
        return _ask_help(about, commands)
    sets = [_list_cues(command) for command in commands]
    doubt = ("maybe",) if request.has_question_mark else ()
    matches = find_matches((*doubt, *request.words), sets)
    if request.tone == "order" and (named := command_named(request.words[0], commands)):
        matches = [it for it in matches if _improves(it, commands[it.index], named, request)]
    found = [(it, _make_guess(it, commands[it.index], request)) for it in matches]
    if request.tone == "how":
        for match, guess in found[:1]:
            if (
                guess.is_sure
                and guess.only_reads
                and ("how" in match.cue.words or (match.rest and "what" not in match.cue.words))
            ):
                return [guess]
        index = find_mentioned(request.words, sets)
        return _ask_help(None if index is None else commands[index], commands)
    if request.tone == "question":
        found.sort(key=lambda it: _rank_in_question(it[1]), reverse=True)
    guesses = []
    for match, guess in found:
        if request.tone != "question" or guess.only_reads or match.cue.words & QUESTIONING:
            guesses.append(guess)
        elif guess.is_sure and (match.cue.is_name or not match.rest):
            guesses += _ask_help(guess.command, commands)
    plea = read_plea(request.words)
    for pleaded in (Guess(it, Request(())) for it in commands if plea in it.pleas):
        guesses.insert(0 if pleaded.only_reads else sum(it.is_sure for it in guesses), pleaded)
    return guesses


def _rank_in_question(guess: Guess) -> tuple[bool, int]:
    return guess.is_sure, guess.weight + _READING_BONUS * guess.only_reads


def _list_cues(command: Command) -> tuple[Cue, ...]:
    return parse_cues(command.names, " " in command.usage, command.takes, command.cues)


def _make_guess(match: Match, command: Command, request: Request) -> Guess:
    typed = {word: word for word in request.words}  # These keep their cells.
    words = tuple(typed.get(Token(word), Token(word)) for word in match.rest)
    rest = Request(words, " ".join(words), request.here, uses_cells=request.uses_cells)
    return Guess(command, rest, match.is_sure, match.weight)


def _improves(match: Match, command: Command, named: Command, request: Request) -> bool:
    """Whether a match is worth following, though the line began with a command and was refused."""
    if not match.is_sure or match.rest in (request.words[:1], request.words[1:]):
        return False
    if command.name != named.name:
        return not match.is_mended or request.words[0] in match.cue.words
    return bool(match.rest) or " " not in command.usage or len(match.cue.words) > 1


def _find_asked_about(request: Request, commands: Sequence[Command]) -> Command | None:
    """Finds the command in a line such as "what does clear do"."""
    if not (subject := find_subject(request.words)):
        return None
    name, may_want_value = subject
    about = command_named(name, commands) or command_named(f"{name}s", commands)
    return None if about and may_want_value and about.reads is True else about


def _ask_help(about: Command | None, commands: Sequence[Command]) -> list[Guess]:
    helping = command_named("help", commands)
    if helping is None:
        return []
    name = about.name if about and about is not helping and helping.accepts(about.name) else ""
    return [Guess(helping, Request((Token(name),) if name else (), name))]

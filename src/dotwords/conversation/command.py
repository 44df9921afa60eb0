"""Commands: each is declared on its handler, with its help."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from dotwords.conversation.question import Reply
from dotwords.english.pleas import Plea
from dotwords.records import Record, replace

Handler = TypeVar("Handler", bound=Callable[..., Reply])

ANY_WORDS = ("...",)  # For `Command.takes`, when its handler reads the words itself.


class Command(Record, frozen=True):
    """A command and its help. Help gives the first name; the others give way to a word.

    If its usage shows words after the name, its handler must use or refuse every word that it is
    given. If not, it is never run with words that `takes` does not list.
    """

    names: tuple[str, ...]
    usage: str
    help: str
    run: Callable[..., Reply]  # Given what it was bound to, and then the rest of the line.
    topic: str
    is_public: bool = False  # It tells no seat's secrets, so someone with no seat may use it.
    asks_first: bool = False  # It is costly, so ask when it might be meant as a word.
    gives_way: bool = False  # It is a common word and a rare command, so the word wins.
    takes: tuple[str, ...] = ()
    takes_text: bool = False  # What follows its name is free text, even a question.
    # Whether it changes nothing, so that a guess may run it. A function is called as `run` is.
    reads: bool | Callable[..., bool] = False
    says: str = ""  # Whole lines that mean exactly this, with commas between.
    cues: str = ""  # Everyday ways to ask for it, with commas between: see english/cues.py.
    pleas: tuple[Plea, ...] = ()  # These are cues too.
    cued_in: tuple[str, ...] = ("lobby", "game", "result")  # When those three mean it.

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def synonyms(self) -> list[str]:
        return self.says.split(", ") if self.says else []

    def accepts(self, phrase: str) -> bool:
        """Whether this may follow its name."""
        return " " in self.usage or self.takes == ANY_WORDS or phrase in ("", *self.takes)


class Commands(list[Command]):
    """One module's commands. Each has the fields given here, unless `add` is given others."""

    def __init__(self, topic: str, **usual: Any) -> None:
        self._usual = {"topic": topic, **usual}

    def add(
        self, usage: str, help: str, also: str = "", **fields: Any
    ) -> Callable[[Handler], Handler]:
        """Declares a command, named by the first word of its usage and by the words in `also`."""

        def declare(run: Handler) -> Handler:
            names = (usage.split()[0], *also.split())
            self.append(Command(names, usage, help, run, **self._usual | fields))
            return run

        return declare


def bound(commands: Iterable[Command], *to: object) -> list[Command]:
    """The commands, with the first arguments of their handlers filled in."""
    return [
        replace(
            it,
            run=partial(it.run, *to),
            reads=it.reads if isinstance(it.reads, bool) else partial(it.reads, *to),
        )
        for it in commands
    ]


def by_topic(topics: Sequence[str], *tables: Commands) -> list[Command]:
    """The commands of several modules, in the order that help gives them."""
    return sorted((each for table in tables for each in table), key=lambda c: topics.index(c.topic))


def command_named(name: str, commands: Iterable[Command]) -> Command | None:
    """The command that answers to a name. One whose first name it is comes before the others."""
    named = (command for command in commands if name in command.names)
    return min(named, key=lambda command: command.names.index(name), default=None)

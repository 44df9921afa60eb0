"""Holds an evening, saves each change to it, and says where it stands."""

import time
from collections.abc import Sequence
from typing import Literal

from dotwords.announce.announcement import Announcement, count, join, lines, points, say
from dotwords.announce.spans import Spelled, Typed
from dotwords.conversation.person import Person
from dotwords.errors import UserError
from dotwords.games.lock.rules.evening import Claim, Evening, RealGame
from dotwords.games.lock.rules.rules import deal_size
from dotwords.games.lock.text.phrases import listed
from dotwords.records import encode, replace
from dotwords.store.files import write_atomically
from dotwords.table.session.narration import duration
from dotwords.table.session.standing import in_order
from dotwords.words.lexicon import is_word

FILE_NAME = "scorekeeper.json"

Step = Literal["ready", "playing", "paused", "words", "letters", "result"]


class Keeper:
    def __init__(self, person: Person, evening: Evening) -> None:
        self.person = person
        self.evening = evening
        self.fixing: int | None = None  # The player whose words are being taken again.
        self.earlier: list[Evening] = []
        self._is_unsaved = False

    @property
    def game(self) -> RealGame:
        return self.evening.game

    @property
    def seat(self) -> int:
        """The player who is being asked."""
        awaited = self.evening.find_awaited(self.game) or 0
        return awaited if self.fixing is None else self.fixing

    @property
    def step(self) -> Step:
        game = self.game
        if game.phase != "counting":
            return "paused" if game.phase == "playing" and game.since is None else game.phase
        if self.fixing is None and self.evening.find_awaited(game) is None:
            return "result"
        return "letters" if self.fixing is None and game.claims[self.seat :] else "words"

    @property
    def seconds_left(self) -> float | None:
        seconds = self.evening.seconds
        return seconds and max(0, seconds - self.game.find_elapsed(time.time()))

    def change(self, game: RealGame, *, is_new: bool = False) -> None:
        """Changes the present game, or adds one. It can be undone, with the clock stopped."""
        evening = self.evening
        self.earlier.append(evening.with_game(self.game.stop_clock(time.time())))
        self.keep(
            replace(evening, games=(*evening.games, game)) if is_new else evening.with_game(game)
        )

    def keep(self, evening: Evening) -> None:
        self.evening, self.fixing = replace(evening, changed=round(time.time())), None
        try:
            write_atomically(self.person.home.path / FILE_NAME, encode(self.evening))
        except UserError as error:
            if not self._is_unsaved:
                self.person.tell(f"These scores last only until you quit. {error}")
            self._is_unsaved = True

    def call_time(self) -> Announcement | None:
        """Ends the game if its time has run out, and returns the call."""
        if self.step != "playing" or self.seconds_left != 0:
            return None
        self.earlier.clear()
        self.keep(self.evening.with_game(replace(self.game, phase="counting", since=None)))
        return self.call_end(say("Time is up.", "Time up."))

    def call_end(self, call: Announcement) -> Announcement:
        lift = say("Each player may lift one unfinished word.", "")
        return join([call, lift, self.ask()]).sounding("end")

    def ask(self) -> Announcement:
        """Returns where things stand, and what is wanted next."""
        name = self.evening.players[self.seat]
        match self.step:
            case "ready":
                return self._tell_deal()
            case "playing" | "paused":
                return self.tell_time()
            case "words" if self.fixing is not None:
                had = ", ".join(self.game.claims[self.seat].words) or "none"
                full = "{name} had: {had}. Type the words again, or press Enter to keep them."
                return say(full, "{name}: words? Had {had}", name=name, had=had)
            case "words":
                how = say("Put them on one line, or type 0 for none.", "")
                asked = say("What are {name}'s words?", "{name}: words?", name=name)
                return join([asked, None if self.seat or self.evening.games[1:] else how])
            case "letters":
                return self._ask_letters(name, self.game.claims[self.seat])
        return self._tell_result()

    def tell_time(self) -> Announcement:
        left = self.seconds_left
        clock = say("No clock.") if left is None else say("{t} left.", t=duration(left))
        paused = say("Paused. Type go to play on.", "Paused.")
        return join([clock, paused if self.step == "paused" else None])

    def tell_score(self, seat: int) -> Announcement:
        scored = self.game.score(self.game.claims[seat], is_word)
        name = self.evening.players[seat]
        return say("{name}, {p}.", "{name} {n}.", name=name, p=points(scored), n=scored)

    def tell_totals(self) -> Announcement:
        if not (games := self.evening.list_scores(is_word)):
            return say("No scores yet.")
        totals = [sum(it) for it in zip(*games, strict=True)]
        head = say("Totals after {n}:", "Totals:", n=count(len(games), "game"))
        return join([head, in_order(totals, self.evening.players, None)])

    def name_bad(self, claim: Claim) -> Announcement | None:
        bad = [
            say("{it}", it=Spelled(it)) for it in dict.fromkeys(self.game.list_bad(claim, is_word))
        ]
        return say("Not good: {it}.", "Bad: {it}.", it=join(bad, "; ")) if bad else None

    def list_bad(self) -> list[str]:
        """Returns the words of this game that are not good, each once."""
        game = self.game
        return list(
            dict.fromkeys(it for each in game.claims for it in game.list_bad(each, is_word))
        )

    def _tell_deal(self) -> Announcement:
        players, seconds = self.evening.players, self.evening.seconds
        tiles = count(deal_size(len(players)), "tile")
        return join(
            [
                say("Game {n}.", "", n=len(self.evening.games)) if self.evening.games[1:] else None,
                say("{names}:", "", names=_list_names(players)),
                say("take {tiles} each, face down.", "{tiles} each.", tiles=tiles),
                say("{time}.", "", time=duration(seconds)) if seconds else None,
                say("Type go to begin.", "go?"),
            ]
        )

    def _ask_letters(self, name: str, claim: Claim) -> Announcement:
        bad = self.game.list_bad(claim, is_word)
        asked = say(
            "How many of {name}'s letters are in no good word?", "Letters wasted?", name=name
        ).with_detail(
            say(
                "Count the letters on the crossword that are in no good word. "
                "Tiles that were never laid cost nothing."
            )
        )
        if not bad:
            all_good = say("{n}, all good.", n=count(len(claim.words), "word"))
            return join([all_good if claim.words else say("No words."), asked])
        way = say("To count one, type {it}.", "", it=Typed(f"allow {bad[0]}"))
        return lines([join([self.name_bad(claim), way]), asked])

    def _tell_result(self) -> Announcement:
        players, scores = self.evening.players, self.evening.list_scores(is_word)[-1]
        best = max(scores)
        winners = [it for it, score in zip(players, scores, strict=True) if score == best]
        head = say(
            "{who} {verb} with {p}.",
            "{who} {verb}, {n}.",
            who=_list_names(winners),
            verb="tie" if winners[1:] else "wins",
            p=points(best),
            n=best,
        )
        rest = sorted((n for n, it in enumerate(scores) if it < best), key=lambda n: -scores[n])
        ruled = {it for claim in self.game.claims for it in claim.words} & self.game.rulings.keys()
        rulings = (
            say(
                "{word} {verb}.", word=it, verb="allowed" if self.game.rulings[it] else "disallowed"
            )
            for it in sorted(ruled)
        )
        return lines(
            [
                join([head, *map(self.tell_score, rest), *rulings]),
                self.tell_totals() if self.evening.games[1:] else None,
                say("Type next, fix and a name, or quit.", "next, fix, or quit"),
            ]
        )


def _list_names(names: Sequence[str]) -> Announcement:
    return listed([say("{it}", it=it) for it in names])

"""Whole games of Lock Letters at a real table, on a simulated clock."""

from dataclasses import dataclass, field
from random import Random

from dotwords.braille import boxes
from dotwords.games.lock.rules import moves, rules
from dotwords.games.lock.rules.state import Setup
from dotwords.games.lock.solver.budget import Budget
from dotwords.games.lock.solver.choosing import Choices
from dotwords.games.lock.solver.vocabulary import Vocabulary, awkwardness
from dotwords.table.engine.catalogue import find_game
from dotwords.table.engine.room import Ready, Sit
from dotwords.table.engine.table import Table, begin_header

CHILD = "child"
CHILD_PACE = 40  # Mean seconds a word.


@dataclass
class Played:
    table: Table
    moves: list = field(default_factory=list)  # When, the mover's view, and the move.
    calls: list = field(default_factory=list)  # When, and the LOCKED or TRASH event.

    def locks_against(self, seat):
        """When another player's call forced this seat to draw."""
        return [at for at, e in self.calls if isinstance(e, moves.Locked) and e.seat != seat]


def child_move(view, rng):
    """Any short easy word that goes down, with no planning. With none, TRASH an awkward tile."""
    if view.hand.phase == "lifting":
        return moves.Settle(view.seat)
    choices = Choices(view, Vocabulary("easy", view.setup, view.verdicts), Budget())
    for shortest, longest in ((3, 5), (2, 6)):
        words = choices.words(shortest, longest)
        rng.shuffle(words)
        for way in choices.placing(words):
            return moves.Arrange(view.seat, put=way.put)
    if view.hand.rack and view.in_box >= rules.TRASH_DRAW:
        return moves.Trash(view.seat, max(view.hand.rack, key=awkwardness))
    return None


def play_game(players, seed, seconds=600, setup=None, child=child_move):
    """Each player is CHILD or a level. Computer players are asked as the host asks them."""
    rng, now = Random(seed), 0.0
    game = find_game("lock")
    setup = setup or Setup(boxes.builtin("standard"))
    table = Table(begin_header(game, setup, len(players), seconds), None, Random(seed), lambda: now)
    played = Played(table)
    kinds = (moves.Locked, moves.Trashed)
    table.listeners.append(
        lambda events: played.calls.extend((now, e) for e in events if isinstance(e, kinds))
    )
    for seat, player in enumerate(players):
        table.play(Sit(seat, f"Player {seat}", None if player == CHILD else player))
    for seat in table.people:
        table.play(Ready(seat))

    def pause(seat):
        if players[seat] == CHILD:
            return CHILD_PACE * rng.uniform(0.5, 1.5)
        return game.pause(table.view(seat), players[seat], rng, seconds, table.people)

    due = {seat: pause(seat) for seat in range(len(players))}
    while table.scores is None:
        seat = min(due, key=due.get)
        now = max(now, due.pop(seat))
        table.tick()
        if not table.awaits(seat):
            continue
        view = table.view(seat)
        if players[seat] == CHILD:
            move = child(view, rng)
        else:
            move = game.think(view, players[seat], rng.getrandbits(32))
        if move:
            table.play(move)
            played.moves.append((now, view, move))
        if table.awaits(seat):
            due[seat] = now + pause(seat)
    return played


def share_won(games):
    """By the first seat. A shared win counts as half."""
    leads = [game.table.scores[0] - max(game.table.scores[1:]) for game in games]
    return sum(1 if lead > 0 else 0.5 * (lead == 0) for lead in leads) / len(leads)

"""The wording of a game's end."""

from dotwords.announce.announcement import Announcement, count, join, lines, points, say
from dotwords.conversation.question import numbered
from dotwords.games.lock.rules.board import Run, unshared
from dotwords.games.lock.rules.scoring import Score
from dotwords.games.lock.rules.state import View
from dotwords.games.lock.text import coaching
from dotwords.games.lock.text.phrases import Wording, listed
from dotwords.games.protocol import Seat

OVER = say("Game over.")


def liftable(view: View) -> list[Run]:
    return [run for run in view.score.bad if unshared(view.hand.board, run)]


def lifting_choices(view: View) -> list[Announcement]:
    return [*map(Wording(view).name, liftable(view)), say("keep everything", "keep")]


def lifting_question(view: View) -> Announcement:
    return join(
        [say("You may lift one unfinished word.", "Lift?"), *numbered(lifting_choices(view))]
    )


def results(me: Seat[View]) -> Announcement:
    view = me.view()
    score = view.score
    head = join([standings(me), *faults(view, score), _rulings(view), _hints(view)])
    totals = _totals(view)
    has_won = len(totals) > 1 and totals[view.seat] == max(totals)
    told = lines([head, *coaching.differences(score.good, view.setup, me.settings)])
    return told.sounding("win" if has_won else "end")


def standings(me: Seat[View]) -> Announcement:
    """The scores, the winner first. Someone who only watches hears every name."""
    totals, own = _totals(me.view()), me.number if me.is_held else None
    if len(totals) == 1:
        return say("{points}.", points=points(totals[0]))
    called = ["You" if seat == own else name for seat, name in enumerate(me.names)]
    order = sorted(range(len(totals)), key=lambda seat: (-totals[seat], seat != own))
    winners = [seat for seat in order if totals[seat] == max(totals)]
    verb = "tie" if len(winners) > 1 else "win" if winners == [own] else "wins"
    who = listed([say("{name}", name=called[seat]) for seat in winners])
    best = max(totals)
    told = [
        say(
            "{who} {verb} with {p}.",
            "{who} {verb}, {n}.",
            who=who,
            verb=verb,
            p=points(best),
            n=best,
        )
    ]
    for seat in order[len(winners) :]:
        full = "You have {p}." if seat == own else "{name}, {p}."
        total = totals[seat]
        told.append(say(full, "{name} {n}.", name=called[seat], p=points(total), n=total))
    return join(told)


def faults(view: View, score: Score) -> list[Announcement]:
    told = [Wording(view).fault(run) for run in score.bad]
    if score.penalty:
        told.append(say("Penalty {n}.", n=score.penalty))
    return told


def _totals(view: View) -> list[int]:
    return [view.verdicts.score_hand(hand).total for hand in view.results]


def _rulings(view: View) -> Announcement:
    told = []
    for allowed, verb in ((True, "allowed"), (False, "disallowed")):
        if words := [word for word, ruling in view.verdicts.rulings.items() if ruling == allowed]:
            told.append(say("Referee {verb} {words}.", verb=verb, words=", ".join(words)))
    return join(told)


def _hints(view: View) -> Announcement | None:
    return say("{hints}.", hints=count(view.hand.hints, "hint")) if view.hand.hints else None

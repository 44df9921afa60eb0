"""Words how two plays of one challenge compare."""

from dotwords.activities.play.challenge.contents import Challenge, Outcome
from dotwords.announce.announcement import Announcement, join, lines, points, say
from dotwords.games.lock.text.phrases import grid_of
from dotwords.games.logic.text.phrases import grid_span
from dotwords.games.logic.text.results import name_help
from dotwords.table.session.narration import duration

YOU = "You"


def find_winner(challenge: Challenge, named: dict[str, Outcome]) -> str:
    """Returns a name, or "" for a tie. Of two full grids less help wins, and then less time."""

    def rank(name: str) -> tuple[int, ...]:
        it = named[name]
        is_solved = challenge.puzzle and it.score == len(challenge.puzzle.clues)
        effort = -it.play.is_guided, -it.play.hints, -it.play.seconds
        return (it.score, *(effort if is_solved else ()))

    return max(named, key=rank) if len(set(map(rank, named))) > 1 else ""


def tell_winner(challenge: Challenge, named: dict[str, Outcome]) -> Announcement:
    winner = find_winner(challenge, named)
    best, other = (named[it] for it in sorted(named, key=lambda it: it != winner))
    if not winner:
        return say("A tie, {n} each.", "Tie, {n} each.", n=best.score)
    wins = say("{who} {verb}", who=winner, verb="win" if winner == YOU else "wins")
    if best.score > other.score:
        full, brief = "{wins}, {most} to {fewer}.", "{wins} {most} to {fewer}."
        return say(full, brief, wins=wins, most=best.score, fewer=other.score)
    is_alike = (best.play.hints, best.play.is_guided) == (other.play.hints, other.play.is_guided)
    how = "on time" if is_alike else "with less help"
    return say("{wins}, {how}.", "{wins}.", wins=wins, how=how)


def tell_play(challenge: Challenge, name: str, it: Outcome) -> Announcement:
    did = points(it.score)
    if challenge.puzzle and it.score == len(challenge.puzzle.clues):
        did = say("solved in {time}", "{time}", time=duration(it.play.seconds))
    has_help = challenge.puzzle or it.play.hints
    helped = name_help(it.play.hints, it.play.is_guided)
    wording = "{name}: {did}, with {help}." if has_help else "{name}: {did}."
    return say(wording, wording.replace(" with", ""), name=name, did=did, help=helped)


def compare_words(named: dict[str, Outcome]) -> Announcement | None:
    """Tells the words that both built, and those that only one did."""
    first, second = (dict.fromkeys(it.words) for it in named.values())
    groups = {"Both": [it for it in first if it in second]}
    for name, own, others in zip(named, (first, second), (second, first), strict=True):
        groups[name] = [it for it in own if it not in others]
    told = [
        say("{who} built {words}.", "{who}: {words}", who=who, words=", ".join(words))
        for who, words in groups.items()
        if words
    ]
    return lines(told) if told else None


def tell_board(challenge: Challenge, it: Outcome) -> Announcement:
    if not it.board:
        return say("The board is empty.", "Board empty.")
    grid = grid_span(it.board, challenge.puzzle.size) if challenge.puzzle else grid_of(it.board)
    return say("{grid}", grid=grid)


def tell_both(challenge: Challenge, named: dict[str, Outcome]) -> Announcement:
    each = (tell_play(challenge, name, it) for name, it in named.items())
    is_told = challenge.puzzle or any(it.play.hints for it in named.values())
    return lines(
        [join([tell_winner(challenge, named), *(each if is_told else ())]), compare_words(named)]
    )

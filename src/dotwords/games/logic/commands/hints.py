"""Graded hints: where to look, why, then the letter. And suggestions for the first two phases."""

from functools import partial

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, join, say
from dotwords.announce.request import Request
from dotwords.conversation.command import Commands
from dotwords.conversation.question import Question, Reply, ask_yes_or_no
from dotwords.games.hinting import add_hints_command
from dotwords.games.logic.commands.player import Hinted, LogicPlayer
from dotwords.games.logic.rules import moves
from dotwords.games.logic.rules.moves import Refusal
from dotwords.games.logic.solver.choosing import choose_move
from dotwords.games.logic.solver.deduction import next_step
from dotwords.games.logic.solver.reasoning import Deduction
from dotwords.games.logic.text import phrases
from dotwords.games.moves import Illegal

COMMANDS = Commands("checking")

_LAST_GRADE = 3
_TRIES = 12
_MOST_CANDIDATES_NAMED = 6
_WHY = {
    "only letter": ("Only one unused letter is a friend of {beside}.", "Friend of {beside}"),
    "only square": ("One letter fits there and nowhere else.", "Its only home."),
    "friend count": (
        "{some} fit. Only one has enough unused friends for the empty squares beside it.",
        "Count friends.",
    ),
    "look ahead": (
        "{some} fit. Only one leaves a letter for each empty square beside it.",
        "Think one ahead.",
    ),
    "mirror": (
        "{some} fit, {why}. Any will do, because the grid also works as its mirror image.",
        "Any: mirror image.",
    ),
    "choice": (
        "{some} fit, {why}. More than one will do, because the best score has several grids.",
        "Several grids work.",
    ),
    "trial": ("{some} fit. Type mark, try one, and type back if it fails.", "Type mark. Try one."),
    "erase": ("That letter blocks the best fill.", "It blocks the best."),
}


def _only_suggests(player: LogicPlayer, _: Request) -> bool:
    return player.seat.view().phase != "filling"


@COMMANDS.add(
    "hint",
    "Where to look, then why, then the letter. Helped play.",
    reads=_only_suggests,
    pleas=("stumped", "stuck"),
    cues="stuck, idea, ideas, tip, suggestion, another hint, cant find, "
    "cant think, no idea, give clue, need clue, dont know what",
    cued_in=("game",),
)
async def hint(player: LogicPlayer, request: Request) -> Reply:
    seat, view = player.seat, player.seat.view()
    if view.phase != "filling":
        return suggest(player, request)
    if not player.in_turn("filling").setup.helped:
        raise Illegal(Refusal.NO_HELP)
    fill, given = view.sheet.fill, player.hinted
    if given is None or given.fill != fill:
        step = await seat.think(next_step, view.clues, fill, view.sheet.starter)
        given = player.hinted = Hinted(fill, step)
    if given.step is None:
        return say("No fuller grid was found. Type done.", "No better. done?")
    grade = min(given.grade + 1, _LAST_GRADE)
    about = "{} {} {}".format(given.step.letter, *given.step.square)
    if (about, grade) not in view.sheet.hinted:
        seat.play(moves.Hint(view.seat, grade, about))
    given.grade = grade
    told = (_where, _why, _what)[given.grade - 1](given.step)
    if given.grade > 1:
        seat.note_use("hint again")
    more = seat.reminder("hint again", say("Type hint again for more.", ""))
    return join([told, None if view.sheet.hints else more])


add_hints_command(COMMANDS, lambda player: player.seat.view().sheet.hints)


@COMMANDS.add(
    "suggest",
    "An idea for your letter or word.",
    topic="making",
    reads=_only_suggests,
    cues="you suggest, suggest word, give word, what word",
    cued_in=("game",),
)
def suggest(player: LogicPlayer, request: Request) -> Reply:
    view = player.in_turn("letters", "clues", "starters", "filling")
    if view.phase == "filling":
        return hint(player, request)
    if view.phase == "starters":
        return say(
            "A letter where it stands now is kind. A corner letter in the middle is hard.",
            "Any letter, square.",
        )
    return _suggestion(player)


async def _suggestion(player: LogicPlayer) -> Question:
    """Offers a letter or a word, another each time. Yes plays it."""
    seat = player.seat
    for _ in range(_TRIES):
        move = await seat.think(choose_move, seat.view(), "easy", player.ideas.getrandbits(32))
        if not isinstance(move, moves.Write | moves.Clue):
            raise Illegal(Refusal.NOT_NOW)
        if move not in player.suggested:
            break
    assert isinstance(move, moves.Write | moves.Clue)
    player.suggested.add(move)
    if isinstance(move, moves.Write):
        idea = phrases.placed(move.letter, move.square)
    else:
        idea = say("{clue}", clue=spans.Clue(move.text))
    asked = say("Try {idea}. Yes or no?", "{idea}, yes?", idea=idea)
    return ask_yes_or_no(asked, partial(seat.play, move), partial(_suggestion, player))


def _where(step: Deduction) -> Announcement:
    wording = "Think again about {square}." if step.reason == "erase" else "Look at {square}."
    brief = "Rethink {square}." if step.reason == "erase" else wording
    return say(wording, brief, square=spans.Square(*step.square))


def _why(step: Deduction) -> Announcement:
    if step.reason == "only letter" and not step.beside:
        return say("Only one letter is left.", "One letter left.")
    if step.dead_ends:
        return _dead_ends(step)
    few = len(step.candidates) <= _MOST_CANDIDATES_NAMED
    some = phrases.letters(step.candidates) if few else f"{len(step.candidates)} letters"
    beside = phrases.letters(step.beside)
    why = say("as friends of {it}", it=beside) if step.beside else "as no letter is beside them"
    return say(*_WHY[step.reason], some=some, beside=beside, why=why)


def _dead_ends(step: Deduction) -> Announcement:
    ends = [
        say(
            "With {letter} there, {square} is soon left with no letter.",
            "{letter} blocks {square}.",
            letter=spans.Letter(letter),
            square=spans.Square(*square),
        )
        for letter, square in step.dead_ends
    ]
    fitting = say("{some} fit.", "", some=phrases.letters(step.candidates))
    rest = say("Either of the others will do, because the grid also works as its mirror image.", "")
    return join(
        [
            None if step.reason == "erase" else fitting,
            *ends,
            rest if step.reason == "mirror" else None,
        ]
    )


def _what(step: Deduction) -> Announcement:
    verb = "Erase" if step.reason == "erase" else "Put"
    return say("{verb} {it}.", verb=verb, it=phrases.placed(step.letter, step.square))

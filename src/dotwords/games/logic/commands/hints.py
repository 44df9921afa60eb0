"""The commands that help: graded hints, the guide, and suggestions for the first two phases."""

from functools import partial

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, join, lines, say
from dotwords.announce.request import Request
from dotwords.conversation.command import Commands
from dotwords.conversation.question import Question, Reply, ask_yes_or_no
from dotwords.games.hinting import add_hints_command
from dotwords.games.logic.commands import reasons
from dotwords.games.logic.commands.guide import Guide
from dotwords.games.logic.commands.player import Hinted, LogicPlayer
from dotwords.games.logic.rules import moves
from dotwords.games.logic.rules.moves import Refusal
from dotwords.games.logic.rules.state import GUIDE
from dotwords.games.logic.solver.choosing import choose_move
from dotwords.games.logic.solver.deduction import next_step
from dotwords.games.logic.solver.reasoning import Deduction
from dotwords.games.logic.solver.solving import solve
from dotwords.games.logic.text import phrases
from dotwords.games.moves import Illegal

COMMANDS = Commands("checking")

_LAST_GRADE = 3
_TRIES = 12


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
    if player.guide and player.guide.is_asking:
        asked, told = player.guide.give_away()
        _charge(player, asked, _LAST_GRADE)
        return told
    fill, given = view.sheet.fill, player.hinted
    if given is None or given.fill != fill:
        step = await seat.think(next_step, view.clues, fill, view.sheet.starter)
        given = player.hinted = Hinted(fill, step)
    if given.step is None:
        return say("No fuller grid was found. Type done.", "No better. done?")
    grade = min(given.grade + 1, _LAST_GRADE)
    _charge(player, given.step, grade)
    given.grade = grade
    told = (reasons.tell_where, reasons.tell_why, reasons.tell_what)[given.grade - 1](given.step)
    if given.grade > 1:
        seat.note_use("hint again")
    more = seat.reminder("hint again", say("Type hint again for more.", ""))
    return join([told, None if view.sheet.hints else more])


def _charge(player: LogicPlayer, step: Deduction, grade: int) -> None:
    """Counts a hint, unless it has been given already."""
    view, about = player.seat.view(), "{} {} {}".format(step.letter, *step.square)
    if (about, grade) not in view.sheet.hinted:
        player.seat.play(moves.Hint(view.seat, grade, about))


@COMMANDS.add(
    "guide",
    "Questions that lead you through the grid. guide off ends them. Helped play.",
    takes=("off",),
    gives_way=True,
    cues="guide me, lead, walk through, step by step, show how, stop guide > off, no guide > off",
    cued_in=("game",),
)
async def guide(player: LogicPlayer, request: Request) -> Announcement:
    seat, view = player.seat, player.in_turn("filling")
    if request.words:
        player.guide = None
        return say("The guide is off.", "Guide off.")
    if not view.setup.helped:
        raise Illegal(Refusal.NO_HELP)
    if not view.sheet.is_guided:
        seat.play(moves.Hint(view.seat, 1, GUIDE))
    seat.note_use("guide")
    if not (player.guide and player.guide.is_asking):
        step = await seat.think(next_step, view.clues, view.sheet.fill, view.sheet.starter)
        if step and step.reason == "erase":
            letter = spans.Letter(step.letter)
            return say(
                "{it} blocks the best fill. Type erase {it}, then guide.",
                "erase {it}, then guide",
                it=letter,
            )
        player.guide = Guide(seat, (await seat.think(solve, view.clues, view.sheet.fill)).fill)
    if asked := player.guide.ask():
        return lines([player.guide.tell_unused(), asked])
    return say("Your grid is full. Type done.", "Full: done?")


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

"""The commands that give verdicts. In a plain match they only read the words out."""

from dotwords.announce import spans
from dotwords.announce.announcement import Announcement, Refused, count, in_parts, join, lines, say
from dotwords.announce.request import Request
from dotwords.conversation.command import Commands
from dotwords.games.logic.commands import parse, queries
from dotwords.games.logic.commands.player import LogicPlayer
from dotwords.games.logic.rules import board
from dotwords.games.logic.rules.board import Clues, Square
from dotwords.games.logic.rules.moves import Refusal
from dotwords.games.logic.rules.state import View
from dotwords.games.logic.text import phrases
from dotwords.games.moves import Illegal
from dotwords.records import replace

COMMANDS = Commands("checking", reads=True)

_PAIRS_AT_ONCE = 4
_FRIENDS_AT_ONCE = 8
_MOST_SQUARES_NAMED = 4


@COMMANDS.add(
    "check d a",
    "Test two letters, a square, or the whole grid. A plain match only reads the words.",
    cues="right, correct, look ok, anything wrong, check answer, check answers, mistakes, "
    "errors, mistake, make mistake, "
    "wrong, check grid, check board, check work, good, can touch _, is next _, touch _, "
    "allowed touch _, would be ok _, be next _, together _, can next _, "
    "can go _, could go _, does go _, should go _, can fit _, does fit _, would fit _, will fit _, "
    "should put _, can put _, can be _, would work _, does work _, is ok _, is right _",
)
def check(player: LogicPlayer, request: Request) -> Announcement:
    """Checks a pair of letters, a square, a letter on a square, or the whole grid."""
    view = _with_all_clues(player)
    words = parse.words_of(request)
    if not words and request.here is None:
        return _check_grid(view)
    letters = parse.letters_in_words([it for it in words if it not in parse.BESIDE])
    if letters and len(letters) == 2:
        queries.check_clued(letters, view)
        return _check_pair(letters[0], letters[1], view)
    if len(words) == 3 and (placing := parse.placing_in(request, view)) and placing[1]:
        queries.check_clued([placing[0]], view)
        return _check_square(placing[0], placing[1], view)
    square = parse.square_meant(request, view, "check 2 2")
    if not view.gives_verdicts:
        return queries.read_around(square, view)
    if square not in view.in_front:
        return _fits_square(square, view)
    return _check_square(view.in_front[square], square, view)


@COMMANDS.add(
    "friends e",
    "The letters that may stand beside it. Helped play.",
    also="friend",
    cues="what next _, which beside _, which can touch _, who friends _, what go with _, "
    "what by _, what put next _, what goes next _, what beside _, what goes beside _, "
    "what goes with _, what go next _, what touch _, what touches _, which next _, who is next _, "
    "what is next _, who next _, what letters next _, which letters next _, what fits next _, "
    "what near _, who touch _, who can touch _, what can touch _, like _, friends _, "
    "who go next _, who can go next _, what can go next _, "
    "which can go next _, "
    "what can go beside _, who can go beside _, which can go beside _, what can go with _",
)
def friends(player: LogicPlayer, request: Request) -> Announcement:
    view = _with_verdicts(player)
    letters = parse.letters_in_words(parse.words_of(request))
    if letters is None:
        raise Refused("Name a letter: friends e.", "Try: friends e")
    if not letters and request.here and request.here in view.in_front:
        letters = [view.in_front[request.here]]
    queries.check_clued(letters, view)
    if len(letters) != 1:
        each = [_friends_of(letter, view.clues) for letter in letters or view.clues]
        return in_parts(each, _FRIENDS_AT_ONCE)
    found = board.friends(view.clues, letters[0])
    unused = [letter for letter in found if letter not in view.in_front.values()]
    note = None
    if view.has_own_grid and unused != found:
        note = say("Unused: {it}.", "", it=phrases.letters(unused) if unused else "none")
    return join([_friends_of(letters[0], view.clues), note])


@COMMANDS.add(
    "fits 2 2",
    "The letters that fit a square, or the squares that fit a letter. Helped play.",
    also="fit",
    cues="what goes _, what row column _, which row column _, which go _, what put _, "
    "what work _, options _, what go _, what fits _, what belongs _, what letter _, "
    "which letter _, where go _, where goes _, where fit _, where can _, "
    "where can go _, where can put _, where should put _, where does go _, where should go _, "
    "what can go _, what can put _, which can go _, what should put _, what could go _, "
    "which could go _",
)
def fits(player: LogicPlayer, request: Request) -> Announcement:
    view = _with_verdicts(player)
    if not view.has_own_grid:
        raise Illegal(Refusal.NOT_NOW)
    letters = parse.letters_in_words(parse.words_of(request))
    if letters and len(letters) == 1:
        queries.check_clued(letters, view)
        return _fits_letter(letters[0], view)
    return _fits_square(parse.square_meant(request, view, "fits 2 2"), view)


def _with_all_clues(player: LogicPlayer) -> View:
    view = player.seat.view()
    if len(view.clues) < view.size**2:
        raise Refused("That needs all the clues first.", "Clues first.")
    return view


def _with_verdicts(player: LogicPlayer) -> View:
    if not player.seat.view().gives_verdicts:
        raise Illegal(Refusal.NO_HELP)
    return _with_all_clues(player)


def _friends_of(letter: str, clues: Clues) -> Announcement:
    found = board.friends(clues, letter)
    return say(
        "Friends of {letter}: {found}.",
        "{letter}: {found}",
        letter=spans.Letter(letter),
        found=phrases.letters(found) if found else "none",
    )


def _fits_square(square: Square, view: View) -> Announcement:
    if square == view.sheet.starter:
        raise Illegal(Refusal.STARTER_FIXED, square=square, letter=view.sheet.fill[square])
    found = board.fits(view.clues, view.in_front, square)
    if not found:
        return say("Nothing fits there.", "Nothing fits.")
    if not board.letters_beside(view.in_front, square, view.size):
        return say("Any unused letter fits there.", "Any letter fits.")
    return say("Fits: {letters}.", letters=phrases.letters(found))


def _fits_letter(letter: str, view: View) -> Announcement:
    fill, named = view.in_front, spans.Letter(letter)
    if letter in fill.values():
        at = spans.Square(*parse.square_of(letter, view))
        return say("{letter} is already at {at}.", "{letter} is at {at}", letter=named, at=at)
    homes = [
        square
        for square in board.squares(view.size)
        if square not in fill and letter in board.fits(view.clues, fill, square)
    ]
    if not homes:
        return say("{letter} fits nowhere.", letter=named)
    listed = join((say("{at}", at=spans.Square(*square)) for square in homes), "; ")
    told = say("{letter} fits at {listed}.", "{letter}: {listed}", letter=named, listed=listed)
    if len(homes) <= _MOST_SQUARES_NAMED:
        return told
    summary = say(
        "{letter} fits {n} squares. Type more.", "{n} squares. More?", letter=named, n=len(homes)
    )
    return summary.with_detail(told)


def _both_ways(one: str, other: str, clues: Clues) -> list[tuple[bool, Announcement]]:
    """Whether each letter is in the other's word, and the sentence that says so."""
    return [
        (is_in, phrases.in_clue(letter, owner, clues, is_in=is_in))
        for letter, owner in ((other, one), (one, other))
        for is_in in [letter in board.letters_in(clues[owner])]
    ]


def _check_pair(one: str, other: str, view: View) -> Announcement:
    if one == other:
        raise Refused("Name two different letters.", "Two letters.")
    if not view.gives_verdicts:
        return join(phrases.with_clue(letter, view.clues) for letter in (one, other))
    return _verdict(_both_ways(one, other, view.clues))


def _check_square(letter: str, square: Square, view: View) -> Announcement:
    if not view.gives_verdicts:
        others = {at: x for at, x in view.in_front.items() if at != square}
        sheet = replace(view.sheet, fill=others | {square: letter})
        return queries.read_around(square, replace(view, sheet=sheet))
    faults = board.mistakes_at(view.clues, view.in_front, square, letter)
    if faults and faults[0].kind != "not in clue":
        return join([say("No."), phrases.mistake(faults[0], view.clues)])
    beside = [x for x in board.letters_beside(view.in_front, square, view.size) if x in view.clues]
    if not beside:
        return say("Yes. Nothing is beside it.", "Yes. No neighbour.")
    return _verdict([test for other in beside for test in _both_ways(letter, other, view.clues)])


def _verdict(tests: list[tuple[bool, Announcement]]) -> Announcement:
    """Yes or no, with failures first. One line has room for the verdict and the first failure."""
    failed = [told for passes, told in tests if not passes]
    passed = [told for passes, told in tests if passes]
    whole = join([say("No." if failed else "Yes."), *failed, *passed])
    brief = failed[0] if failed else say("Yes, both ways.")
    return whole.briefly(brief.brief).with_detail(lines([*failed, *passed]))


def _check_grid(view: View) -> Announcement:
    fill, clues = view.in_front, view.clues
    pairs = [
        (fill[square], fill[near])
        for square in sorted(fill)
        for near in board.neighbours(square, view.size)
        if near > square and near in fill
    ]
    if view.gives_verdicts and (found := board.mistakes(clues, fill)):
        named = (phrases.mistake(mistake, clues) for mistake in found)
        return join([say("{n}.", n=count(len(found), "mistake")), *named])
    if not pairs:
        return say("No two letters touch yet.", "No pairs yet.")
    if view.gives_verdicts:
        each = [join(told for _, told in _both_ways(*pair, clues)) for pair in pairs]
        summary = say(
            "No mistakes in {n}. Type more to hear them.",
            "No mistakes.",
            n=count(len(pairs), "pair"),
        )
        return summary.with_detail(in_parts(each, _PAIRS_AT_ONCE))
    each = [join(phrases.with_clue(letter, clues) for letter in pair) for pair in pairs]
    heading = say("{n} to judge yourself.", "{n}:", n=count(len(pairs), "pair"))
    return lines([heading, in_parts(each, _PAIRS_AT_ONCE)])

"""The commands of Lock Letters. Help is made from this table."""

from functools import partial

from dotwords.announce.announcement import in_parts, say
from dotwords.games.lock import advice, laying, reading
from dotwords.games.protocol import ANY_WORDS, Command

BASICS = say(
    "Type a word to lay it. rack reads your tiles, and words your board. "
    "Also undo, hint, rules and done.",
    "Type a word. Or rack, words, undo, hint, rules, done.",
)

BASICS_FOR_READING = say(
    "words, board and score read the game. quit leaves.", "words, board, score, quit."
)

_RULES = (
    "Lock Letters is by Richard Gibbs. Everyone builds their own crossword, all at once.",
    "Words go across or down, and must join. A sign tile is worth all its letters. "
    "Any tiles that spell the word will do, proper braille or not.",
    "Use every tile and you are Locked: then everyone draws one more.",
    "Stuck with a tile? Trash it, and draw three. You may rearrange at any time.",
    "When time is up you may lift one unfinished word. Then each letter of each good word scores "
    "1, so a shared tile scores twice. No names or abbreviations.",
    "A letter on your crossword that is in no good word costs 1. Tiles in your rack cost nothing. "
    "The most points wins.",
)
RULES = in_parts([say(rule) for rule in _RULES], 3)


COMMANDS = (
    Command(
        ("put",),
        "put th en",
        "Choose the tiles, or put one. Add down, on a word, or at 1 2.",
        laying.put,
        "building",
    ),
    Command(("places",), "places rain", "Where a word can go.", laying.list_places, "building"),
    Command(
        ("take", "remove", "erase", "delete", "lift"),
        "take rain",
        "Lift a word, or with take 2 3 a tile.",
        laying.take,
        "building",
    ),
    Command(("undo",), "undo", "Take back your last change.", laying.undo, "building"),
    Command(("redo",), "redo", "Make it again.", laying.redo, "building"),
    Command(("clear",), "clear", "Lift everything.", laying.clear, "building", asks_first=True),
    Command(("trash",), "trash q", "Swap a tile for three.", laying.trash, "building"),
    Command(
        ("hint",),
        "hint",
        "Where a word fits; again for more. hint trash picks a tile.",
        advice.hint,
        "building",
        takes=("trash",),
    ),
    Command(("rack", "tiles", "letters"), "rack", "Your tiles.", reading.rack, "tiles"),
    Command(("vowels",), "vowels", "Only your vowels.", reading.vowels, "tiles"),
    Command(("consonants",), "consonants", "Only your other letters.", reading.consonants, "tiles"),
    Command(("signs",), "signs", "Only your signs.", reading.signs_held, "tiles"),
    Command(("tile",), "tile ing", "Its letters, dots and an example.", reading.tile, "tiles"),
    Command(
        ("feel",),
        "feel",
        "Exact cells of your rack, a word or the board.",
        reading.feel,
        "tiles",
        takes=ANY_WORDS,
    ),
    Command(
        ("box",),
        "box",
        "How many tiles are in the box and other racks.",
        reading.box,
        "tiles",
        gives_way=True,
    ),
    Command(
        ("words",), "words", "The words on your board.", reading.words, "reading", takes=ANY_WORDS
    ),
    Command(("read",), "read rain", "One word's tiles and crossings.", reading.read, "reading"),
    Command(("free",), "free", "Tiles with room to build on.", reading.free, "reading"),
    Command(
        ("board",),
        "board",
        "Every row. After the game, add a player's name.",
        reading.board,
        "reading",
        takes=ANY_WORDS,
    ),
    Command(("row",), "row 2", "One row.", partial(reading.line, is_row=True), "reading"),
    Command(("column",), "column 2", "One column.", partial(reading.line, is_row=False), "reading"),
    Command(
        ("score",),
        "score",
        "Your points. more gives each word's. After the game, add a player's name.",
        reading.score,
        "scoring",
        takes=ANY_WORDS,
    ),
    Command(
        ("check",),
        "check",
        "Any bad words or loose tiles.",
        reading.check,
        "scoring",
        takes=ANY_WORDS,
    ),
    Command(
        ("lookup",), "lookup rain", "Whether a word is in our list.", reading.lookup, "scoring"
    ),
    Command(
        ("allow",),
        "allow rain",
        "Make a word count. For the referee.",
        partial(laying.rule, allowed=True),
        "scoring",
    ),
    Command(
        ("disallow",),
        "disallow rain",
        "Stop a word counting. For the referee.",
        partial(laying.rule, allowed=False),
        "scoring",
    ),
    Command(
        ("locked",), "locked", "It is called for you.", reading.locked, "scoring", gives_way=True
    ),
    Command(("done",), "done", "Finish now.", laying.done, "scoring", asks_first=True),
    Command(
        ("best",),
        "best",
        "After the game, what your tiles could have made.",
        advice.best,
        "scoring",
        gives_way=True,
    ),
)

"""The command table, from which help is made, and the rules in our own words."""

from dotwords.announce.announcement import in_parts, say
from dotwords.games.logic import acting, checking, looking
from dotwords.games.protocol import ANY_WORDS, Command

_MAKING, _FILLING, _READING, _CHECKING = "making", "filling", "reading", "checking"

COMMANDS = (
    Command(
        ("letter", "put", "place"),
        "letter g 2 3",
        "Write G on row 2 column 3. With no square: the next empty one, or the cursor's.",
        acting.put,
        _MAKING,
    ),
    Command(("word",), "word back", "Give a clue that is also a command.", acting.word, _MAKING),
    Command(("suggest",), "suggest", "An idea for your letter or word.", acting.suggest, _MAKING),
    Command(
        ("auto",),
        "auto",
        "The computer gives the rest of your letters and words.",
        acting.auto,
        _MAKING,
        asks_first=True,
    ),
    Command(("give",), "give e 4 1", "Your opponent's starter.", acting.give, _MAKING),
    Command(
        ("row",),
        "row 4 edcs",
        "Fill a row, with gap for an empty square. With no letters, read it.",
        looking.row,
        _FILLING,
    ),
    Command(("column", "col"), "column 1", "The same for a column.", looking.column, _FILLING),
    Command(
        ("erase", "take", "delete"),
        "erase g",
        "Erase a letter, a square, a row, a column, or all.",
        acting.erase,
        _FILLING,
    ),
    Command(("undo",), "undo", "Take back the last change.", acting.undo, _FILLING),
    Command(("redo",), "redo", "Make it again.", acting.redo, _FILLING),
    Command(("mark",), "mark", "Remember your grid before trying a line.", acting.mark, _FILLING),
    Command(("back",), "back", "Return to the mark.", acting.back, _FILLING),
    Command(("done",), "done", "Finish, and be scored.", acting.done, _FILLING, asks_first=True),
    Command(
        ("board", "grid"),
        "board",
        "The grid. After the game, also board best, board original, or board and a name.",
        looking.board,
        _READING,
        takes=ANY_WORDS,
    ),
    Command(("clue",), "clue e", "A letter's word. Then more spells it.", looking.clue, _READING),
    Command(
        ("clues", "words"),
        "clues",
        "Every word. Or clues left, for the unused letters.",
        looking.clues,
        _READING,
        takes=ANY_WORDS,
    ),
    Command(
        ("around",),
        "around 2 2",
        "A square's neighbours and their words.",
        looking.around,
        _READING,
    ),
    Command(("where", "find"), "where e", "A letter's square.", looking.where, _READING),
    Command(("left", "letters"), "left", "The unused letters.", looking.left, _READING),
    Command(
        ("score",),
        "score",
        "Your points. After the game, add a player's name.",
        looking.score,
        _READING,
        takes=ANY_WORDS,
    ),
    Command(
        ("check",),
        "check d a",
        "Test two letters, a square, or the whole grid. A plain match only reads the words.",
        checking.check,
        _CHECKING,
    ),
    Command(
        ("friends", "friend"),
        "friends e",
        "The letters that may stand beside it. Helped play.",
        checking.friends,
        _CHECKING,
    ),
    Command(
        ("fits", "fit"),
        "fits 2 2",
        "The letters that fit a square, or the squares that fit a letter. Helped play.",
        checking.fits,
        _CHECKING,
    ),
    Command(
        ("hint",),
        "hint",
        "Where to look, then why, then the letter. Helped play.",
        acting.hint,
        _CHECKING,
    ),
)

BASICS = {
    "letters": say(
        "Type a letter, or a letter, row and column, like g 2 3. Type board to read the grid.",
        "Type: g 2 3",
    ),
    "clues": say(
        "Type a word or phrase with the letters needed. Or type suggest.", "Word, or suggest."
    ),
    "starters": say(
        "Type give, a letter from the grid, and any row and column.", "Type: give e 4 1"
    ),
    "filling": say(
        "Letters may touch only if each is in the other's word. Type clue and a letter to hear "
        "its word. Place a letter like g 2 3, or g above m. Type done to finish.",
        "Type: clue e. g 2 3. done.",
    ),
    "over": say("Type score, board, or quit.", "score, board, quit."),
}

_LAST_PHASE = (
    "Fill your own grid from the list of words, using each letter at most once.",
    "Two letters may be side by side, or one above the other, only if each is in the other's word.",
    "Each filled square is a point. You may leave squares empty, and not every grid can be filled.",
)
_CREDIT = "The game is by Leroy Quet."
_MATCH = (
    "First, take turns to write different letters in one grid.",
    "Next, take turns to give each letter a word or phrase. It must hold the letters above, "
    "below, left and right of it.",
    "Then each gives the other one of the letters, on any square of an empty grid. "
    "The first grid is hidden.",
    *_LAST_PHASE,
    "In a plain match one mistake loses the game. Helped play refuses mistakes.",
    "The higher score wins.",
)
MATCH_RULES = in_parts([say(sentence) for sentence in (*_MATCH, _CREDIT)], 3)
PUZZLE_RULES = in_parts([say(sentence) for sentence in (*_LAST_PHASE, _CREDIT)], 4)

"""What help says first, and the rules in our own words."""

from dotwords.announce.announcement import in_parts, say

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

WAY_FORWARD = say("Type a letter, row and column, like g 2 3.", "Try: g 2 3")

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

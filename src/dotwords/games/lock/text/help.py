"""What help says first, and the rules in our own words."""

from dotwords.announce.announcement import in_parts, say

BASICS = say(
    "Type a word to lay it. rack reads your tiles, and words your board. "
    "Also undo, hint, rules and done.",
    "Type a word. Or rack, words, undo, hint, rules, done.",
)

WAY_FORWARD = say("Type a word, or help.", "A word, or help.")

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

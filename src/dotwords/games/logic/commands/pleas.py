"""What a stuck player types when asked for a clue, and does not mean as one."""

import re

from dotwords.announce.request import Request
from dotwords.conversation.wording import plain_words

_PLEA = re.compile(
    r"(?:(?:um+|uh+|sorry|please) )?(?:i |im |i am )?(?:really )?"
    r"(?:(?:dont|do not) (?:know|no|get it|understand)(?: (?:one|any|a word|what to \w+))?"
    r"|(?:cant|cannot|can not) (?:think(?: of (?:one|any|anything|a word))?|do (?:it|this))"
    r"|(?:have )?no (?:idea|clue)|not sure|give up|need (?:help|a hint)"
    r"|what(?: now| do i do)?|(?:pass|skip)(?: it| this)?"
    r"|idk|dunno|stuck|huh|hm+|um+|uh+)"
    r"(?: please| sorry)?"
)
_OPENING = re.compile(r"(?:i (?:dont|do not|cant|cannot)|please|(?:can|how do) (?:i|you)) \w")


def is_plea(request: Request) -> bool:
    """Whether the line is a plea, or begins like one."""
    return is_whole_plea(request) or bool(_OPENING.match(" ".join(plain_words(request))))


def is_whole_plea(request: Request) -> bool:
    return bool(_PLEA.fullmatch(" ".join(plain_words(request))))

"""What a stuck player types when asked for a clue, and does not mean as one."""

import re

from dotwords.announce.request import Request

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
    phrase = re.sub("['’]", "", request.phrase)
    return bool(_PLEA.fullmatch(phrase) or _OPENING.match(phrase))

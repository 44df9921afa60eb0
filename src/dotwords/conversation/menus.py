"""Reads the answer to a menu, or to a question of yes or no."""

from collections.abc import Sequence
from contextlib import suppress

from dotwords.announce.announcement import Announcement, Refused
from dotwords.announce.request import Request, number_in
from dotwords.conversation.asking import Perhaps
from dotwords.conversation.question import Label, find_choice, guess_choice
from dotwords.english.choosing import split_labels
from dotwords.english.wording import find_core
from dotwords.english.yes_no import read_assent


def read_choice(
    asked: Announcement,
    labels: Sequence[str],
    unlisted: Sequence[str],
    default: int | None,
    request: Request,
) -> int | Perhaps[int]:
    """Returns the index of the label that a line names. The unlisted follow the labels."""
    if not request.words:
        if default is None:
            raise Refused(asked)
        return default
    every = [*labels, *unlisted]
    whole, *in_part = split_labels(every)
    is_worded = len(request.phrase) > 2 and not any(it.spoken_number for it in request.words)
    for among in (whole[: len(labels)], whole) if is_worded else ():
        with suppress(Refused):
            if (index := find_choice(request, [among])) is not None and request.phrase != "last":
                return index
    index = find_choice(request, [tier[: len(labels)] for tier in (whole, *in_part)])
    if index is not None:
        return index
    for among in (whole, whole[: len(labels)]) if is_worded else (whole[: len(labels)],):
        if (index := guess_choice(request, among)) is not None:
            label = every[index]
            return Perhaps(index, label, isinstance(label, Label) and label.only_opens)
    raise Refused("Type a number from 1 to {n}, or help.", "Choose 1 to {n}.", n=len(labels))


def read_consent(asked: Announcement, request: Request, *, is_offer: bool) -> bool:
    """Returns whether a line says yes. If it says neither yes nor no, the question is repeated."""
    assent = read_assent(request.words)
    number = number_in(request.part(find_core(request.words)))
    if assent == "no" or number == 2:
        return False
    is_yes = assent == "yes" or number == 1 or (is_offer and assent == "casual")
    if not is_yes or request.has_question_mark:
        raise Refused(asked)
    return True

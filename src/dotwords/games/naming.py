"""Finds the player that a line names, in the same way for every game and command."""

from collections.abc import Sequence

from dotwords.announce.announcement import Refused
from dotwords.announce.request import number_in, parse


def seat_of(typed: str, names: Sequence[str]) -> int | None:
    """The seat meant by a name as written, or without accents and hyphens, or by a number."""
    if not typed:
        return None
    exact = [name.casefold() for name in names]
    if typed.casefold() in exact:
        return exact.index(typed.casefold())
    request = parse(typed)
    if typed.casefold().removesuffix("s") in exact:  # As in "foxs score".
        return exact.index(typed.casefold().removesuffix("s"))
    alike = [seat for seat, name in enumerate(names) if parse(name).words == request.words]
    if len(alike) == 1:
        return alike[0]
    number = number_in(request)
    return number - 1 if number and 1 <= number <= len(names) else None


def seat_meant(typed: str, names: Sequence[str]) -> int:
    if (seat := seat_of(typed, names)) is None:
        raise Refused("Name a player: {names}.", names=", ".join(names))
    return seat


def seat_to_score(typed: str, names: Sequence[str], own: int, *, are_open: bool) -> int:
    """Whose points `score` is asked for. Unless all are open, only one's own are told."""
    if not typed or seat_of(typed, names) == own:
        return own
    if not are_open:
        raise Refused(
            "Other scores can be read after the game. For yours, type score.", "After the game."
        )
    return seat_meant(typed, names)
